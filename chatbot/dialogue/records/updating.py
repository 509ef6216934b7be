"""An update reads the record, changes only what was asked, and sends the rest back as it was."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from chatbot.dialogue.records.facts import label_of, record_of
from chatbot.dialogue.records.finding import MOST_PAGES, fetched
from chatbot.dialogue.records.matching import matches
from chatbot.dialogue.state import Sought, Task
from chatbot.dialogue.world import Form, World, as_list, comparable
from pptalk.spec.model import Field, Json, Operation
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of
from pptalk.spec.words import plural, singular

_ABSENT = object()


@dataclass(frozen=True, slots=True)
class Update:
    values: dict[str, Json]  # of the fields that change; None empties one
    old: dict[str, Json] = field(default_factory=dict)  # what those fields hold now, as the service gave it
    kept: dict[str, Json] = field(default_factory=dict)
    is_blind: bool = False  # the record could not be read
    has_failed: bool = False  # although there is a way to read it


def changeable(form: Form) -> list[Field]:
    resource = form.operation.resource if form.operation else None
    if resource is None or resource.action != "update":
        return []
    own = (f for f in form.fields.values() if f.name not in (resource.target, *resource.parents))
    return [f for f in own if not (f.is_unasked or f.offered) and f.wire.place in ("body", "query")]


def update_of(task: Task, form: Form, world: World, unchanged: Collection[str] = ()) -> Update | None:
    """None unless the task is an update. Raises NotFetched."""
    if not (fields := changeable(form)) or form.operation is None or form.operation.resource is None:
        return None
    changing = [
        f for f in fields if f.name in (*task.values, *task.cleared) or (f.many and f.name in task.excluded)
    ]
    changing = [f for f in changing if f.name not in unchanged]
    record, has_failed = _record(task, form, world) if changing else (None, False)
    old = {f.name: held for f in changing if (held := _held(record or {}, f)) is not _ABSENT}
    values = {f.name: _changed(form.operation.fields[f.name], task, old.get(f.name)) for f in changing}
    # Taking an item out of a list that cannot be seen would empty it.
    values = {name: value for name, value in values.items() if name in (*old, *task.values, *task.cleared)}
    kept = _kept(record, form.operation) if record else {}
    return Update(values, old, kept, record is None, has_failed)


def _record(task: Task, form: Form, world: World) -> tuple[Mapping[str, Json] | None, bool]:
    assert form.service and form.operation and form.operation.resource
    resource = form.operation.resource
    own = form.fields[resource.target].refers if resource.target in form.fields else None
    source = resource.reader or (own.sources[0] if own and own.sources else None)
    if (
        source is None
        or source.operation not in form.service.operations
        or any(name not in task.values for name in source.scope.values())
    ):
        return None, False
    values = {theirs: task.values[ours] for theirs, ours in source.scope.items()}
    is_a_list = source is not resource.reader
    found = fetched(
        form.service, source.operation, {**source.fixed, **values}, world, MOST_PAGES if is_a_list else 1
    )
    items = [item for item in found.items if isinstance(item, dict)]
    if is_a_list and own:
        items = [item for item in items if item.get(own.key) == task.values.get(resource.target)]
    return (items[0], False) if items else (None, found.has_failed and bool(resource.writable))


def _held(record: Mapping[str, Json], own: Field) -> Json:
    """A body's `customer_id` may be the record's `customer`."""
    held: Json = record
    for step in (step for step in own.wire.path if step is not None):
        name = _namesake(step, held) if isinstance(held, dict) else ""
        if not name:
            return _ABSENT
        held = held[name]
    return held


def _namesake(name: str, record: Mapping[str, Json]) -> str:
    stem = bare(name).removesuffix("ids").removesuffix("id")
    return first_of([bare(name), *([stem, plural(stem)] if stem and stem != bare(name) else [])], record)


def _changed(own: Field, task: Task, old: Json) -> Json:
    if own.name in task.cleared:
        is_text = own.schema.get("type") == "string" and not own.schema.get("format") and not own.options
        return [] if own.many else "" if is_text and not own.nullable else None
    if not own.many or task.booking:
        return task.values[own.name]
    kept = (
        [] if own.name in task.replaced else [i for i in as_list(old or []) if not _is_dropped(i, own, task)]
    )
    key = own.refers.key if own.refers else ""
    items = [
        *(_as_a_key(item, key, own.schema.get("type", "")) for item in kept),
        *task.values.get(own.name, []),
    ]
    return list({comparable(item): item for item in items if item is not None}.values())


def _is_dropped(item: Json, own: Field, task: Task) -> bool:
    record = record_of(item, "", "")
    record = replace(record, names=record.names or (record.label,))
    said = [str(words) for words in task.excluded.get(own.name, ())]
    return any(any(matches(Sought(words, tuple(words.split())), [record])[:2]) for words in said)


def _kept(record: Mapping[str, Json], operation: Operation) -> dict[str, Json]:
    assert operation.resource is not None
    kept: dict[str, Json] = {}
    for name, type in operation.resource.writable.items():
        own = operation.fields.get(name) or operation.fields.get(f"body.{name}")
        key, held = own.refers.key if own and own.refers else "", record.get(_namesake(name, record))
        if held is None:
            kept |= {name: None} if own and own.nullable and own.required else {}
        elif type.endswith("[]"):
            kept[name] = [_as_a_key(item, key, type[:-2]) for item in as_list(held)]
        else:
            kept[name] = _as_a_key(held, key, type)
    wrapper = next(iter(operation.resource.writable), "")
    if not kept and operation.resource.writable.get(wrapper) == "object" and singular(wrapper) == wrapper:
        inner = {
            f.wire.path[1]
            for f in operation.fields.values()
            if f.wire.path[:1] == (wrapper,) and f.wire.path[1:]
        }
        return {wrapper: {name: record[name] for name in inner if record.get(name) is not None}}
    return kept


def _as_a_key(held: Json, key: str, type: str) -> Json:
    """A reply gives another record whole where a request takes its id or its name."""
    if not isinstance(held, dict) or type == "object":
        return held
    key = key or first_of(naming.IDS if type == "integer" else (*naming.HANDLES, *naming.IDS), held)
    return held.get(key, label_of(held) or None)
