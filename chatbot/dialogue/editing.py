"""How each command changes the task that it is about."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from chatbot.dialogue import commands as do
from chatbot.dialogue import rules, selection
from chatbot.dialogue.actions import Note, Noted, Rejected, ServiceEvent, TaskEvent, Unplaced
from chatbot.dialogue.alignment import refit, sketch
from chatbot.dialogue.lines import Columns
from chatbot.dialogue.state import Pin, Question, Sought, Task
from chatbot.dialogue.world import Form, World, as_list, comparable
from pptalk.spec.limits.checking import why_invalid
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
            task = _insisting(task, name, asked) if wanted else task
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
        case do.KeepLength():
            start, end = (
                task.values.get(name, task.former.get(name)) for name in (field.after or "", field.name)
            )
            minutes = rules.minutes_between(field, start, end)
            return replace(task, lengths={**task.lengths, field.name: minutes}) if minutes else task, []
        case do.Recall():
            return _recall(task, field, form, world)
        case do.Replace():
            return replace(task, replaced=(*task.replaced, field.name)), []
        case do.SetField() if both := _with_its_suggested_half(task, field, command.value, form):
            notes: list[Note] = []
            for own, value in both:
                task, said = _set(task, own, do.SetField(own.name, value), form, world)
                notes += said
            return task, notes
        case do.SetField(value=value):
            task = _insisting(task, field.name, asked) if value == task.values.get(field.name) else task
            return _set(task, field, command, form, world)
        case do.SetLength(minutes=minutes):
            return replace(_cleared(task, field.name), lengths={**task.lengths, field.name: minutes}), []
        case do.Exclude(value=value):
            return _exclude(task, field, value), []
        case do.AnyValue():
            return _any_value(task, field, form)
        case do.Doubt(values=values):
            return replace(task, doubts={**task.doubts, field.name: values}), []
        case do.Unusable(words=words):
            if field.lookup and field.name not in task.values:
                task = revise(task, field.name)  # or the only choice would be filled in
            return task, [Rejected(field, "unusable", words, task.values.get(field.name))]
        case do.Revise() if field.row:  # no line is lost: the user says what is to become of it
            return replace(task, disputed=True), []
        case do.Revise() if field.kind in (Kind.TIME, Kind.DATETIME):
            # The old value stays to settle what the new one leaves out: its day, or a.m. or p.m.
            return replace(task, revising=_also(task, field.name), disputed=False), []
        case do.Revise():
            return replace(revise(task, field.name), revising=_also(task, field.name)), []


def _with_its_suggested_half(task: Task, field: Field, value: Json, form: Form) -> list[tuple[Field, Json]]:
    """Where a business suggested days with their times, either half is enough to pick one."""
    day = next(
        (form.fields[n] for n in task.suggested if n in form.fields and form.fields[n].kind is Kind.DATE),
        None,
    )
    time = next((own for own in form.fields.values() if own.kind is Kind.TIME and not own.after), None)
    if day is None or time is None or field not in (day, time):
        return []
    meant = [one for one in task.suggested[day.name] if "T" in one and value in (one, *one.split("T"))]
    return list(zip((day, time), meant[0].split("T"), strict=True)) if len(meant) == 1 else []


def _insisting(task: Task, name: str, asked: Question | None) -> Task:
    is_to_give_way = asked is not None and asked.reason == "no_match" and asked.name == name
    return replace(task, insisted=tuple(dict.fromkeys([*task.insisted, name]))) if is_to_give_way else task


def _also(task: Task, name: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*task.revising, name]))


def _recall(task: Task, field: Field, form: Form, world: World) -> Edited:
    """From before it was asked for again, else from the latest booking that has such a value."""
    earlier = (
        refit(Task(0, "", values=b.values, sketches=b.sketches), form).values
        for b in reversed(world.bookings)
    )
    known = (values[field.name] for values in (task.former, *earlier, task.values) if field.name in values)
    value = task.values.get(field.name) if field.name in task.revising else None
    value = next(known, None) if value is None else value
    if value is None:
        return task, [TaskEvent("nothing_to_recall")]
    return _set(task, field, do.SetField(field.name, value), form, world)


def with_value(task: Task, field: Field, value: Json) -> Task:
    return replace(
        task,
        values={**task.values, field.name: value},
        sketches={**task.sketches, field.name: sketch(field)},
        excluded=task.excluded if field.many else without(task.excluded, field.name),
        doubts=without(task.doubts, field.name),
        former=without(task.former, field.name),
        suggested=without(task.suggested, field.name),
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
    former = task.former | {name: task.values[name]} if name in task.values else task.former
    return replace(_cleared(task, name), revising=(name,), settled=settled, former=former)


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
    if field.row:
        return _set_column(task, field, value, form, world)
    if field.many and old and (command.add or rules.is_missing(field, form, task.values)):
        value = [*old, *(one for one in as_list(value) if one not in old)]
    elif rules.is_partial(field, value):
        before = old or task.former.get(field.name) or f"T{field.time_of_a_day}"
        halves = zip(value.split("T"), before.split("T"), strict=True)
        value = "T".join(new or was for new, was in halves)
    rejected = rules.objection(field, value, form, task.values, world.now)
    if rejected and not _leads_elsewhere(task, field, value, form):
        return task, [replace(rejected, kept=old)]
    if value == old:
        return _kept(task, field.name), []
    is_change = old is not None and not rules.is_partial(field, old)
    task = replace(task, lengths=without(task.lengths, field.name))
    task = _with_the_other_half(with_value(task, field, value), field, form)
    return task, [Noted(field, value, "changed" if is_change else "given")]


def _set_column(task: Task, field: Field, value: Json, form: Form, world: World) -> Edited:
    """A list is the whole column. One value answers for the line that lacks it."""
    column = (
        value
        if isinstance(value, list)
        else Columns.of(field.row, form.fields).answered(field, value, task.values)
    )
    if field.max_items is not None and len(column) > field.max_items:
        return task, [Rejected(field, "too_many")]
    faults = [rules.objection(field, [one], form, task.values, world.now) for one in column]
    column = [None if fault else one for one, fault in zip(column, faults, strict=True)]
    task = (
        with_value(task, field, column)
        if any(one is not None for one in column)
        else _cleared(task, field.name)
    )
    return task, [*[fault for fault in faults if fault][:1], Noted(field, column, "given")]


def _with_the_other_half(task: Task, field: Field, form: Form) -> Task:
    """A time that was refused may do on another day, a day at another time, and either for fewer people."""
    was_refused = task.attempts or task.suggested or task.instead
    others = {
        Kind.DATE: (Kind.TIME,),
        Kind.TIME: (Kind.DATE,) if was_refused else (),
        Kind.INTEGER: (Kind.DATE, Kind.TIME, Kind.DATETIME) if was_refused else (),
    }.get(field.kind, ())
    for name, value in task.former.items():
        if name in form.fields and form.fields[name].kind in others and name not in task.values:
            task = with_value(task, form.fields[name], value)
    return task


def _leads_elsewhere(task: Task, field: Field, value: Json, form: Form) -> bool:
    """An option that this form lacks, or a reference of another pattern, stands if it is a competitor's."""
    if field.kind is Kind.REFERENCE and not form.is_named and isinstance(value, str):
        return any(not why_invalid(theirs, value) for theirs, _ in form.intent.references)
    if form.service is None and field.offered and field.kind is Kind.CHOICE and isinstance(value, str):
        return True  # a wish that nobody meets, for which the nearest are then offered
    if form.elsewhere.get(field.name) is None or not any(
        v in form.elsewhere[field.name] for v in as_list(value)
    ):
        return False
    return bool(field.offered) or selection.takes(task, form.intent, field.name, value)


def _exclude(task: Task, field: Field, value: Json) -> Task:
    held = [] if field.refers else as_list(task.values.get(field.name, []))
    kept = [one for one in held if comparable(one) != comparable(value)]
    if kept != held:
        task = with_value(task, field, kept) if kept else _cleared(task, field.name)
    refused = (*task.excluded.get(field.name, ()), value)
    return replace(task, excluded={**task.excluded, field.name: refused})


def _any_value(task: Task, field: Field, form: Form) -> Edited:
    must_answer = rules.is_needed(field, form, task.values) and form.operation is not None
    if not must_answer or (field.offered and field.name not in task.settled):
        task = _cleared(task, field.name)
        # "Anything but that" stands until it is the wish that nothing meets.
        excluded = (
            task.excluded if selection.fitting(task, form.intent) else without(task.excluded, field.name)
        )
        return replace(task, settled=(*task.settled, field.name), excluded=excluded), []
    if field.name in task.values and not rules.is_missing(field, form, task.values):
        return _kept(task, field.name), []
    # Picking for the user is only safe among the business's own options, and the summary shows the pick.
    allowed = [o for o in field.options if o not in task.excluded.get(field.name, ())]
    first = allowed[0] if allowed and field.kind is Kind.CHOICE and not field.lookup else None
    if field.refers:
        return task, [Rejected(field, "needed")]
    value = field.schema.get("default", False if field.kind is Kind.BOOLEAN else first)
    if value is None:
        return task, [Rejected(field, "needed")]
    held = (
        Columns.of(field.row, form.fields).answered(field, value, task.values)
        if field.row
        else as_list(value)
        if field.many
        else value
    )
    return with_value(task, field, held), [Noted(field, value, "chosen_for_user")]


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
