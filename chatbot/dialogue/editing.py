"""How each command changes the task that it is about."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from chatbot.dialogue import commands as do
from chatbot.dialogue import rules, selection
from chatbot.dialogue.actions import Note, Noted, Rejected, ServiceEvent, Unplaced
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.state import Pin, Question, Sought, Task
from chatbot.dialogue.world import Form, World, as_list, comparable
from pptalk.spec.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind

Edited = tuple[Task, list[Note]]
T = TypeVar("T")


def edit(task: Task, command: do.TaskCommand, form: Form, asked: Question | None, world: World) -> Edited:
    match command:
        case do.Agree(digest):
            # It counts only if the values still have this digest once every other command is applied.
            return replace(task, agreed=digest, disputed=False), []
        case do.Dispute():
            return replace(task, agreed="", disputed=True), []
        case do.SetTag(name, wanted):
            known = name in form.intent.tagged or name in task.tags
            return replace(task, tags={**task.tags, name: wanted}) if known else task, []
        case do.Wish(words) if form.service:
            return task, [Unplaced(words, form.service)]
        case do.Wish():
            # Whoever is chosen may have a place for it, so the words must be read again then.
            return replace(task, said=tuple(replace(said, shape="") for said in task.said)), []
        case do.Unused(words):
            return replace(task, unused=words), []
        case do.ChooseService():
            return _choose(task, command, form, world)
        case do.OtherServices(services):
            return _pass_over(task, services, form, asked, world)
    field = form.fields.get(form.own_name(command.name))
    if field is None:
        return task, []
    match command:
        case do.Refer(sought=sought):
            return _refer(task, field, sought, add=command.add), []
        case do.PickRecord(record=record):
            task = _refer(task, field, (Sought(record.label, how="pointer"),), add=True)
            return replace(
                task, records={**task.records, field.name: (*task.records.get(field.name, ()), record)}
            ), []
        case do.Clear():
            return replace(_cleared(task, field.name), cleared=(*task.cleared, field.name)), []
        case do.Replace():
            return replace(task, replaced=(*task.replaced, field.name)), []
        case do.SetField():
            return _set(task, field, command, form, world)
        case do.SetLength(minutes=minutes):
            return replace(_cleared(task, field.name), lengths={**task.lengths, field.name: minutes}), []
        case do.Exclude(value=value):
            return _exclude(task, field, value, form), []
        case do.AnyValue():
            return _any_value(task, field, form)
        case do.Doubt(values=values):
            return replace(task, doubts={**task.doubts, field.name: values}), []
        case do.Unusable(words=words):
            if field.lookup and field.name not in task.values:
                task = revise(task, field.name)  # or the only choice would be filled in
            return task, [Rejected(field, "unusable", words, task.values.get(field.name))]
        case do.Revise() if field.kind in (Kind.TIME, Kind.DATETIME):
            # The old value stays to settle what the new one leaves out: its day, or a.m. or p.m.
            return replace(task, revising=(field.name,), disputed=False), []
        case do.Revise():
            return revise(task, field.name), []


def with_value(task: Task, field: Field, value: Json) -> Task:
    return replace(
        task,
        values={**task.values, field.name: value},
        sketches={**task.sketches, field.name: sketch(field)},
        excluded=task.excluded if field.many else without(task.excluded, field.name),
        doubts=without(task.doubts, field.name),
        revising=tuple(name for name in task.revising if name != field.name),
        cleared=tuple(name for name in task.cleared if name != field.name),
        disputed=False,
    )


def _refer(task: Task, field: Field, sought: tuple[Sought, ...], *, add: bool) -> Task:
    """In a list, an answer to "which one?" joins those that were found."""
    is_kept = field.many and (add or field.name in task.revising)
    found = task.records.get(field.name, ()) if is_kept else ()
    earlier = task.sought.get(field.name, ()) if is_kept else ()
    task = _cleared(task, field.name)
    return replace(
        task,
        sought={**task.sought, field.name: (*earlier[: len(found)], *sought, *earlier[len(found) :])},
        records={**task.records, field.name: found} if found else task.records,
    )


def revise(task: Task, name: str) -> Task:
    settled = tuple(other for other in task.settled if other != name)
    return replace(_cleared(task, name), revising=(name,), settled=settled)


def without(mapping: Mapping[str, T], name: str) -> dict[str, T]:
    return {other: value for other, value in mapping.items() if other != name}


def _kept(task: Task, name: str) -> Task:
    revising = tuple(other for other in task.revising if other != name)
    return replace(task, doubts=without(task.doubts, name), revising=revising)


def _cleared(task: Task, name: str) -> Task:
    return replace(
        task,
        values=without(task.values, name),
        sought=without(task.sought, name),
        records=without(task.records, name),
        cleared=tuple(other for other in task.cleared if other != name),
        lengths=without(task.lengths, name),
        doubts=without(task.doubts, name),
        revising=tuple(other for other in task.revising if other != name),
        disputed=False,
    )


def _set(task: Task, field: Field, command: do.SetField, form: Form, world: World) -> Edited:
    old, value = task.values.get(field.name), command.value
    if field.many and old and (command.add or rules.is_missing(field, form, task.values)):
        value = [*old, *(one for one in as_list(value) if field.row or one not in old)]
    elif rules.is_partial(field, value):
        halves = zip(value.split("T"), (old or f"T{field.time_of_a_day}").split("T"), strict=True)
        value = "T".join(new or was for new, was in halves)
    rejected = rules.objection(field, value, form, task.values, world.now)
    if rejected and not _leads_elsewhere(task, field, value, form):
        return task, [replace(rejected, kept=old)]
    if value == old:
        return _kept(task, field.name), []
    is_change = old is not None and not rules.is_partial(field, old)
    task = replace(task, lengths=without(task.lengths, field.name))
    return with_value(task, field, value), [Noted(field, value, "changed" if is_change else "given")]


def _leads_elsewhere(task: Task, field: Field, value: Json, form: Form) -> bool:
    """An option that this form lacks, or a reference of another pattern, stands if it is a competitor's."""
    if field.kind is Kind.REFERENCE and not form.is_named and isinstance(value, str):
        return any(not why_invalid(theirs, value) for theirs, _ in form.intent.references)
    if form.elsewhere.get(field.name) is None or not any(
        v in form.elsewhere[field.name] for v in as_list(value)
    ):
        return False
    return bool(field.offered) or selection.takes(task, form.intent, field.name, value)


def _exclude(task: Task, field: Field, value: Json, form: Form) -> Task:
    held = [] if field.refers else as_list(task.values.get(field.name, []))
    kept = [one for one in held if comparable(one) != comparable(value)]
    if field.row and len(kept) < len(held):
        task = _drop_row(task, field, held.index(value), form)
    elif kept != held:
        task = with_value(task, field, kept) if kept else _cleared(task, field.name)
    refused = (*task.excluded.get(field.name, ()), value)
    return replace(task, excluded={**task.excluded, field.name: refused})


def _drop_row(task: Task, field: Field, position: int, form: Form) -> Task:
    for column in form.fields.values():
        if column.row == field.row and column.name in task.values:
            kept = [one for i, one in enumerate(task.values[column.name]) if i != position]
            task = with_value(task, column, kept) if kept else _cleared(task, column.name)
    return task


def _any_value(task: Task, field: Field, form: Form) -> Edited:
    must_answer = rules.is_needed(field, form, task.values) and form.operation is not None
    if not must_answer or (field.offered and field.name not in task.settled):
        task = _cleared(task, field.name)
        # "Anything but that" stands until it is the wish that nothing meets.
        excluded = (
            task.excluded if selection.fitting(task, form.intent) else without(task.excluded, field.name)
        )
        return replace(task, settled=(*task.settled, field.name), excluded=excluded), []
    if field.name in task.values:
        return _kept(task, field.name), []
    # Picking for the user is only safe among the business's own options, and the summary shows the pick.
    allowed = [o for o in field.options if o not in task.excluded.get(field.name, ())]
    first = allowed[0] if allowed and field.kind is Kind.CHOICE and not field.lookup else None
    if field.refers:
        return task, [Rejected(field, "needed")]
    value = field.schema.get("default", False if field.kind is Kind.BOOLEAN else first)
    if value is None:
        return task, [Rejected(field, "needed")]
    value = as_list(value) if field.many else value
    return with_value(task, field, value), [Noted(field, value, "chosen_for_user")]


def _choose(task: Task, command: do.ChooseService, form: Form, world: World) -> Edited:
    service_id = command.service
    service = world.directory.service(service_id)
    if service is None or not world.directory.bit(service_id) & form.intent.members:
        return task, []
    # Naming a business outranks whatever was wished for before.
    for (kind, name), businesses in selection.wishes(task, form.intent).items():
        if not businesses & world.directory.bit(service_id):
            if kind == "tag":
                task = replace(task, tags={**task.tags, name: None})
            else:
                task = replace(_cleared(task, name), excluded=without(task.excluded, name))
    is_new = task.pin is None or task.pin.service != service_id
    named = command.named or (form.is_named and not is_new)
    task = replace(task, pin=Pin(service_id, service.revision, picked=True, named=named), disputed=False)
    return task, [ServiceEvent("chosen", service)] if is_new and form.intent.members.bit_count() > 1 else []


def _pass_over(
    task: Task, services: tuple[str, ...], form: Form, asked: Question | None, world: World
) -> Edited:
    on_offer = asked.options if asked and asked.kind == "service" else (task.pin.service,) if task.pin else ()
    passed_over = (*task.passed_over, *(services or on_offer))
    left = selection.fitting(task, form.intent)
    for service_id in passed_over:
        left &= ~world.directory.bit(service_id)
    if not left:
        return replace(task, passed_over=()), [ServiceEvent("no_others")]
    pin = task.pin if task.pin and task.pin.service not in passed_over else None
    return replace(task, passed_over=passed_over, pin=pin, disputed=False), []
