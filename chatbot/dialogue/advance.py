"""Decides what comes next: a question, a lookup or the call."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace

from chatbot.dialogue import binding, memory, rules, selection
from chatbot.dialogue.actions import (
    Effect,
    Fetch,
    Look,
    Note,
    Noted,
    NothingToChoose,
    Rebind,
    Request,
    ServiceEvent,
    TaskEvent,
)
from chatbot.dialogue.alignment import refit
from chatbot.dialogue.editing import revise, with_value
from chatbot.dialogue.records.finding import NotFetched
from chatbot.dialogue.records.identifying import fallback, identified
from chatbot.dialogue.records.updating import Update, changeable, update_of
from chatbot.dialogue.state import Pin, Question, State, Task
from chatbot.dialogue.world import Form, World, is_among, needs_user, own_options
from pptalk.spec.model import Field, Json, Operation, Service


@dataclass(frozen=True, slots=True)
class Step:
    state: State
    notes: list[Note]
    effect: Effect | None = None


def advance(state: State, world: World, notes: list[Note]) -> Step:
    notes = list(notes)
    while state.tasks:
        # "Yes, and I need a taxi too": the task that was agreed to goes first.
        current = next((task for task in state.tasks if task.agreed), state.tasks[-1])
        task, outcome = _decide(current, state, world, notes)
        if outcome is None:
            state = replace(state, tasks=tuple(other for other in state.tasks if other is not current))
            continue
        if not isinstance(outcome, Fetch | Look | Rebind):
            task = replace(task, agreed="")
        is_in_hand = current is state.task
        state = replace(state, tasks=tuple(task if other is current else other for other in state.tasks))
        if not isinstance(outcome, Question):
            return Step(replace(state, question=None), notes, outcome)
        if is_in_hand:
            return Step(replace(state, question=outcome), notes)
    return Step(replace(state, question=None), notes)


def request_values(task: Task, form: Form) -> dict[str, Json]:
    """Exactly what a call would send, by the operation's own names."""
    sent: dict[str, Json] = {}
    for own in form.operation.fields.values() if form.operation else ():
        value = task.values.get(own.name)
        if own.offered:
            value = _own_spelling(own, value, task, form)
        if value is not None and own.internal is None and rules.applies(own, task.values):
            sent[own.name] = value
    return sent


def _own_spelling(own: Field, wished: Json, task: Task, form: Form) -> Json:
    """A wish as this business writes it, or one of its values where it must be told and any will do."""
    found = [] if wished is None else own_options(own, wished)
    left = [value for value in own.offered if not is_among(value, task.excluded.get(own.name, ()))]
    if not found and own.required and (len(left) == 1 or own.name in map(form.own_name, task.settled)):
        found = left[:1]
    return None if not found else found if own.many else found[0]


def _decide(
    task: Task, state: State, world: World, notes: list[Note]
) -> tuple[Task, Question | Effect | None]:
    """None: the task cannot go on, and a note says why."""
    form = world.form(task)
    if form is None:
        notes.append(TaskEvent("withdrawn"))
        return task, None
    task, question = _choose(refit(task, form), form, world, notes)
    form = world.form(task) or form
    task = refit(task, form)
    if question and question.reason == "no_match":
        question = selection.no_match_question(task, form.intent)  # by the names that the wishes have now
    if question or form.service is None or form.operation is None:
        return task, _doubt(task, form) or question
    if needs_user(form.operation) and world.user is None:
        return task, Question("sign_in")
    lookups = [(form.service.id, form.operation.id, f.name) for f in form.fields.values() if f.lookup]
    if any(key not in world.choices for key in lookups):
        return task, Fetch(form.service, form.operation)
    if any(world.choices[key] is None for key in lookups):
        notes.append(ServiceEvent("lookup_failed", form.service))
        return task, None
    if not binding.is_bound(task, form):
        return task, Rebind(task.number)
    task = _recheck(_with_ends(task, form, notes), form, world, notes)
    try:
        task, question = identified(task, state, form, world, told := list[Note]())
        update = None if question else update_of(task, form, world)
    except NotFetched as needed:
        return task, needed.look
    if question and (sibling := fallback(task, question, told, form)):
        return _decide(sibling, state, world, notes)
    is_barred = question is not None and any(found.is_barred for found in world.found.values())
    notes += () if is_barred and told else told
    if told:
        task = replace(task, failed_with=task.values)  # so that a new request takes its place
    if (update and update.has_failed) or (is_barred and told):
        notes.append(ServiceEvent("lookup_failed", form.service))
        return task, None
    task = _recall(task, state, form, world)
    question = question or _doubt(task, form) or _missing(task, form) or _unchanged(form, update)
    if question and (field := form.fields.get(question.name)) and field.lookup and not field.options:
        notes.append(NothingToChoose(field))
        return task, None
    return task, question or _confirm_or_call(task, form, form.service, form.operation, update)


def _choose(task: Task, form: Form, world: World, notes: list[Note]) -> tuple[Task, Question | None]:
    intent, directory = form.intent, world.directory
    left = selection.candidates(task, intent, directory)
    if task.pin:
        service = directory.service(task.pin.service)
        bit = directory.bit(task.pin.service) & intent.members
        if service and bit and _still_fits(task, form, bit, left):
            revising_wish = any(intent.aliases.get(name) in intent.discriminative for name in task.revising)
            if task.pin.picked or not revising_wish:
                if service.revision != task.pin.revision and task.agreed:
                    notes.append(ServiceEvent("updated", service))
                return replace(task, pin=replace(task.pin, revision=service.revision)), None
        elif not bit or task.pin.picked:
            notes.append(ServiceEvent("does_not_fit" if bit else "gone", service))
        task = replace(task, pin=None)
    if not left:
        return task, selection.no_match_question(task, intent)
    if left.bit_count() > 1:
        return task, selection.next_question(task, intent, left, directory)
    service = next(directory.services(left), None)
    if service is None:
        notes.append(TaskEvent("withdrawn"))
        return task, None
    if intent.members.bit_count() > 1:
        notes.append(ServiceEvent("chosen", service))
    return replace(task, pin=Pin(service.id, service.revision)), None


def _still_fits(task: Task, form: Form, bit: int, left: int) -> bool:
    if form.is_named:
        wishes = [f for f in form.fields.values() if f.offered and f.name in task.values]
        return all(own_options(field, task.values[field.name]) for field in wishes)
    return bool(bit & (selection.suiting(task, form.intent) if task.pin and task.pin.picked else left))


def _with_ends(task: Task, form: Form, notes: list[Note]) -> Task:
    """A length stays as it was given, so the end moves whenever the start does."""
    ends = [field for field in form.fields.values() if field.after]
    for name, minutes in task.lengths.items():
        end = form.fields.get(name) or (ends[0] if len(ends) == 1 else None)
        if end and (value := rules.later(end, task.values.get(end.after or ""), minutes)):
            if value != task.values.get(end.name):
                notes.append(Noted(end, value, "changed" if end.name in task.values else "given"))
            task = replace(with_value(task, end, value), lengths={end.name: minutes}, disputed=task.disputed)
    return task


def _recheck(task: Task, form: Form, world: World, notes: list[Note]) -> Task:
    """Values given earlier meet this business's limits, the time now and each other."""
    for field in form.fields.values():
        if field.name not in task.values:
            continue
        value = task.values[field.name]
        if field.offered and field.name in form.intent.aliases:
            continue  # the choice of business has seen to it
        own = replace(field, options=field.offered) if field.offered else field
        if rejected := rules.objection(own, value, form, task.values, world.now):
            notes.append(rejected)
            task = replace(revise(task, field.name), revising=task.revising, agreed="")
    return task


def _recall(task: Task, state: State, form: Form, world: World) -> Task:
    for field in form.fields.values():
        is_open = field.name not in task.values and field.name not in (*task.revising, *task.doubts)
        if not is_open or field.offered or field.refers or not rules.is_needed(field, form, task.values):
            continue
        value = memory.recalled(field, state, form, world.directory)
        if value is None and field.lookup and len(field.options) == 1 and field.name not in task.excluded:
            value = list(field.options) if field.many else field.options[0]
        left = [option for option in field.options if option not in task.excluded.get(field.name, ())]
        if value is None and len(left) == 1 < len(field.options) and not field.many:
            value = left[0]  # the user has ruled out every other
        if value is not None and not rules.objection(field, value, form, task.values, world.now):
            task = replace(with_value(task, field, value), disputed=task.disputed)
    return task


def _doubt(task: Task, form: Form) -> Question | None:
    name = next((name for name in task.doubts if name in form.fields), None)
    return None if name is None else Question("field", name, task.doubts[name], "doubt")


def _missing(task: Task, form: Form) -> Question | None:
    sent = request_values(task, form)
    for own in form.operation.fields.values() if form.operation else ():
        if own.offered and own.required and own.name not in sent and own.internal is None:
            return Question("field", own.name, own.offered)
    ordered = sorted(form.fields.values(), key=lambda field: field.name not in task.revising)
    for field in ordered:
        if not field.offered and (field.name in task.revising or rules.is_missing(field, form, task.values)):
            refused = task.excluded.get(field.name, ())
            return Question("field", field.name, tuple(o for o in field.options if o not in refused))
    return None


def _unchanged(form: Form, update: Update | None) -> Question | None:
    """An empty change is never sent. Nor is one that lacks what neither user nor record gave."""
    if update is None:
        return None
    fields = changeable(form)
    if not update.values:
        return Question("field", fields[0].name, fields[0].options) if len(fields) == 1 else Question("what")
    known = (*update.values, *update.kept)
    needed = (f for f in fields if f.required and f.name not in known and f.wire.path[0] not in known)
    return next((Question("field", field.name, field.options) for field in needed), None)


def _confirm_or_call(
    task: Task, form: Form, service: Service, operation: Operation, update: Update | None
) -> Question | Request:
    if task.disputed:
        return Question("change")
    values = request_values(task, form) | (update.values if update else {})
    described = [task.number, task.attempts, service.id, service.revision, operation.id, values]
    described += [update.old] if update else []
    digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()[:16]
    # A second attempt needs a yes even where the first did not: nothing is retried unasked.
    if (operation.confirm or task.attempts) and task.agreed != digest:
        return Question("confirmation", digest=digest)
    return Request(
        task.number, form.intent.key, service, operation, values, update.kept if update else {}, task.records
    )
