"""Decides what comes next: a question, a lookup or the call."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace

from chatbot.dialogue import memory, rules, selection
from chatbot.dialogue.actions import (
    Effect,
    Fetch,
    Note,
    Noted,
    NothingToChoose,
    Request,
    ServiceEvent,
    TaskEvent,
)
from chatbot.dialogue.alignment import refit
from chatbot.dialogue.editing import revise, with_value
from chatbot.dialogue.state import Pin, Question, State, Task
from chatbot.dialogue.world import Form, World, as_list, comparable, needs_user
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
        if not isinstance(outcome, Fetch):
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
        value = task.values.get(form.intent.aliases.get(own.name, own.name))
        if own.offered or own.name in form.intent.aliases:
            value = _own_spelling(own, value)
        if value is not None and own.internal is None and rules.applies(own, task.values):
            sent[own.name] = value
    return sent


def _own_spelling(own: Field, wished: Json) -> Json:
    """A wish as this business writes it, or its only value where it must be told."""
    allowed = own.offered or own.options
    wanted = [] if wished is None else as_list(wished)
    found = (
        [value for value in allowed if comparable(value) in map(comparable, wanted)] if allowed else wanted
    )
    if not found and own.required and len(own.offered) == 1:
        found = list(own.offered)
    return None if not found else found if own.many else found[0]


def _decide(
    task: Task, state: State, world: World, notes: list[Note]
) -> tuple[Task, Question | Effect | None]:
    """None: the task cannot go on, and a note says why."""
    form = world.form(task)
    if form is None:
        notes.append(TaskEvent("withdrawn"))
        return task, None
    task, question = _choose(refit(task, form.fields), form, world, notes)
    form = world.form(task) or form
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
    task = _recheck(_with_ends(refit(task, form.fields), form, notes), form, world, notes)
    task = _recall(task, state, form, world)
    question = _doubt(task, form) or _missing(task, form)
    if question and (field := form.fields[question.name]).lookup and not field.options:
        notes.append(NothingToChoose(field))
        return task, None
    return task, question or _confirm_or_call(task, form, form.service, form.operation)


def _choose(task: Task, form: Form, world: World, notes: list[Note]) -> tuple[Task, Question | None]:
    intent, directory = form.intent, world.directory
    left = selection.candidates(task, intent, directory)
    if task.pin:
        service = directory.service(task.pin.service)
        bit = directory.bit(task.pin.service) & intent.members
        if service and bit & (selection.fitting(task, intent) if task.pin.picked else left):
            revising_wish = any(name in intent.offers for name in task.revising)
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
        if field.name in task.values and (
            rejected := rules.objection(field, task.values[field.name], form, task.values, world.now)
        ):
            notes.append(rejected)
            task = replace(revise(task, field.name), revising=task.revising, agreed="")
    return task


def _recall(task: Task, state: State, form: Form, world: World) -> Task:
    for field in form.fields.values():
        is_open = field.name not in task.values and field.name not in (*task.revising, *task.doubts)
        if not is_open or field.offered or not rules.is_needed(field, form, task.values):
            continue
        value = memory.recalled(field, state, form, world.directory)
        if value is None and field.lookup and len(field.options) == 1 and field.name not in task.excluded:
            value = list(field.options) if field.many else field.options[0]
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
            return Question("field", form.intent.aliases.get(own.name, own.name), own.offered)
    ordered = sorted(form.fields.values(), key=lambda field: field.name not in task.revising)
    for field in ordered:
        if not field.offered and (field.name in task.revising or rules.is_missing(field, form, task.values)):
            refused = task.excluded.get(field.name, ())
            return Question("field", field.name, tuple(o for o in field.options if o not in refused))
    return None


def _confirm_or_call(task: Task, form: Form, service: Service, operation: Operation) -> Question | Request:
    if task.disputed:
        return Question("change")
    values = request_values(task, form)
    described = [task.number, task.attempts, service.id, service.revision, operation.id, values]
    digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()[:16]
    # A second attempt needs a yes even where the first did not: nothing is retried unasked.
    if (operation.confirm or task.attempts) and task.agreed != digest:
        return Question("confirmation", digest=digest)
    return Request(task.number, form.intent.key, service, operation, values)
