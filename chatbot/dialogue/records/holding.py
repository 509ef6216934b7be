"""The records that a conversation has in hand, and what a call that worked adds to them."""

from __future__ import annotations

from dataclasses import replace
from urllib.parse import unquote

from chatbot.calls import Outcome
from chatbot.dialogue.actions import Request
from chatbot.dialogue.records import pages
from chatbot.dialogue.records.facts import facts_of, record_of
from chatbot.dialogue.state import Record, Result, State, Task
from chatbot.dialogue.world import Form
from pptalk.spec.model import Json, Reference, Resource
from pptalk.spec.records import naming
from pptalk.spec.records.naming import first_of

MOST_IN_HAND = 8


def in_hand(state: State, service: str, reference: Reference) -> list[Record]:
    """The latest first."""
    own = (r for r in reversed(state.records) if (r.service, r.thing) == (service, reference.thing))
    return [record for record in own if reference.key in record.keys]


def is_same(one: Record, other: Record) -> bool:
    shared = one.keys.keys() & other.keys.keys()
    telling = [key] if (key := first_of(naming.ids_of(one.thing), shared)) else shared
    return (
        one.thing == other.thing
        and bool(telling)
        and all(one.keys[name] == other.keys[name] for name in telling)
    )


def as_if_done(state: State, form: Form) -> State:
    """With a stand-in for each record that this task will have in hand."""
    assert form.service and form.operation and form.operation.resource
    service, resource = form.service.id, form.operation.resource
    own = (form.fields[name].refers for name in (*resource.parents, resource.target) if name in form.fields)
    held = [(reference.thing, reference.key) for reference in own if reference]
    held += [(resource.thing, resource.key)] if resource.action == "create" else []
    records = (Record(service, thing, "", keys={key: ""}) for thing, key in held)
    done = Result(form.intent.key, service, {}, form.operation.confirm)
    return replace(state, records=(*state.records, *records), results=(*state.results, done))


def with_reply(
    state: State, result: Result, task: Task, request: Request, outcome: Outcome
) -> tuple[State, Result]:
    resource, operation = request.operation.resource, request.operation
    parents = [r for name in (resource.parents if resource else ()) for r in task.records.get(name, ())]
    thing, items = resource.thing if resource else "", pages.items_in(outcome.body, operation)
    held = [*parents, *(task.records.get(resource.target, ()) if resource else ())]
    if items is not None and not operation.confirm:
        listed = [record_of(item, request.service.id, thing, parents) for item in items[: pages.MOST_LISTED]]
        seen, total = task.earlier + len(items), pages.total_of(outcome)
        # Past what is kept of one page, the next page would skip some.
        following = (
            pages.following(operation, request.values, outcome, seen)
            if len(items) <= pages.MOST_LISTED
            else None
        )
        result = replace(
            result, listed=tuple(listed if resource else ()), shown=min(len(items), pages.AT_A_TIME),
            earlier=task.earlier, following=following,
            total=total if total and total > seen else None if following else seen,
        )  # fmt: skip
        held += listed if len(listed) == 1 else []
    if resource is None:
        return state, result
    if resource.action in ("delete", "unlink") and resource.target:
        gone = held[len(parents) :] if resource.action == "delete" else []
        kept = [r for r in state.records if not any(is_same(own, g) for g in gone for own in (r, *r.parents))]
        return _holding(replace(state, records=tuple(kept)), held[: len(held) - len(gone)]), result
    if items is None and (item := _made(request, resource, outcome)):
        record = record_of(item, request.service.id, thing, parents)
        result = replace(result, facts=facts_of(item), about=record)
        held += [record] if resource.key in record.keys and resource.action != "do" else []
    return _holding(state, held), result


def _made(request: Request, resource: Resource, outcome: Outcome) -> dict[str, Json] | None:
    """A `Location` header names what was made, where the reply does not."""
    item = pages.item_in(outcome.body, request.operation)
    key = unquote(outcome.headers.get("location", "").partition("?")[0].rstrip("/").rpartition("/")[2])
    if resource.action != "create" or (item and resource.key in item) or not key:
        return item
    sent = {
        name: value for name, value in request.values.items() if not request.operation.fields[name].refers
    }
    return {
        **sent,
        **(item or {}),
        resource.key or "id": int(key) if key.isdecimal() and len(key) < 30 else key,
    }


def _holding(state: State, records: list[Record]) -> State:
    held = list(state.records)
    for record in records:
        held = [*(other for other in held if not is_same(other, record)), record]
    return replace(state, records=tuple(held[-MOST_IN_HAND:]))
