"""The reads that nobody confirms: a field's options, and records."""

from __future__ import annotations

import secrets
from dataclasses import replace

from chatbot.calls import Call, Caller, Outcome
from chatbot.dialogue.actions import Look
from chatbot.dialogue.records import pages
from chatbot.dialogue.world import Choices, Found, World, needs_user
from pptalk.spec.model import Json, Lookup, Operation, Service

MOST_CHOICES = 2000
MOST_LOOKS = 24  # in one turn


def fetch_choices(service: Service, operation: Operation, world: World, caller: Caller | None) -> None:
    """Put the choices into the world, unless they are there. A preview has no caller, and so no choices."""
    found: dict[str, Outcome | None] = {}
    for field in operation.fields.values():
        key = (service.id, operation.id, field.name)
        if field.lookup is None or key in world.choices:
            continue
        source = service.operations.get(field.lookup.operation)
        if source and source.id not in found:
            found[source.id] = _ask(service, source, {}, world, caller)
        outcome = found.get(field.lookup.operation)
        is_done = outcome is not None and outcome.kind == "done"
        world.choices[key] = (
            _choices(outcome.body, field.lookup, source) if source and outcome and is_done else None
        )


def fetch_records(look: Look, world: World, caller: Caller | None) -> None:
    """Put what the look finds into the world."""
    items, values = list[Json](), look.values if len(world.found) < MOST_LOOKS else None
    found = Found(has_failed=True)
    for _ in range(look.pages):
        outcome = None if values is None else _ask(look.service, look.operation, values, world, caller)
        if values is None or outcome is None or outcome.kind != "done" or outcome.is_clipped:
            found = found if items else _nothing(outcome, caller)
            found = replace(found, refusal=outcome) if outcome and outcome.kind == "refused" else found
            break
        page = pages.items_in(outcome.body, look.operation)
        items += [pages.item_in(outcome.body, look.operation) or {}] if page is None else page
        values = pages.following(look.operation, values, outcome, len(items))
        is_cut_short = (pages.total_of(outcome) or 0) > len(items) if page else False
        found = Found(tuple(items[:MOST_CHOICES]), is_whole=values is None and not is_cut_short)
    world.found[look.key] = found


def _nothing(outcome: Outcome | None, caller: Caller | None) -> Found:
    if outcome is None:
        return Found(has_failed=True, why="" if caller else "A preview looks nothing up, so give its number.")
    if outcome.status == 404:
        return Found(is_whole=True)
    return Found(
        has_failed=True, why=outcome.detail, is_barred=outcome.kind == "blocked" and bool(outcome.detail)
    )


def _ask(
    service: Service, source: Operation, values: dict[str, Json], world: World, caller: Caller | None
) -> Outcome | None:
    # Nobody confirms a lookup, so it must be an operation that needs no confirming.
    if caller is None or source.confirm or (needs_user(source) and world.user is None):
        return None
    return caller.call(Call(service, source, values, secrets.token_hex(16), world.now, world.user))


def _choices(body: Json, lookup: Lookup, source: Operation) -> Choices | None:
    items = (
        body.get(lookup.items) if lookup.items and isinstance(body, dict) else pages.items_in(body, source)
    )
    if not isinstance(items, list):
        return None
    pairs = (
        (item.get(lookup.value), item.get(lookup.label)) if isinstance(item, dict) else (item, item)
        for item in items[:MOST_CHOICES]
    )
    return {value: str(label or value)[:200] for value, label in pairs if isinstance(value, str | int)}
