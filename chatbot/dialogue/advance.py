"""Decides what comes next: a question, a lookup or the call."""

from __future__ import annotations

from dataclasses import dataclass, replace

from chatbot.dialogue import binding, memory, rules, selection
from chatbot.dialogue.actions import (
    Closed,
    Effect,
    Fetch,
    Look,
    Note,
    Noted,
    NothingToChoose,
    Rebind,
    ServiceEvent,
    TaskEvent,
)
from chatbot.dialogue.alignment import refit
from chatbot.dialogue.commands import Standing
from chatbot.dialogue.editing import revise, with_value
from chatbot.dialogue.records.finding import NotFetched
from chatbot.dialogue.records.identifying import fallback, identified
from chatbot.dialogue.sending import (
    change_of,
    confirm_or_call,
    is_untouched,
    lacking_a_change,
    request_values,
    unchanged,
    with_the_move_opened,
)
from chatbot.dialogue.state import Pin, Question, State, Task
from chatbot.dialogue.visit.bookings import as_booked, referred_to, starting_values, upkeep_in
from chatbot.dialogue.visit.checking import check_of, checked, proven
from chatbot.dialogue.visit.opening import closed_for, wanted, within_hours
from chatbot.dialogue.visit.picking import found_nothing, search_before
from chatbot.dialogue.world import Form, World, needs_user, own_options
from pptalk.spec.model import Operation, Service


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
        if isinstance(outcome, Task):  # a search that this one needs goes first
            waiting = (task if other is current else other for other in state.tasks)
            state = replace(state, tasks=(*waiting, outcome), started=outcome.number)
            continue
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


def _decide(
    task: Task, state: State, world: World, notes: list[Note]
) -> tuple[Task, Question | Effect | Task | None]:
    """None: the task cannot go on, and a note says why."""
    form = world.form(task)
    if form is None:
        notes.append(TaskEvent("withdrawn"))
        return task, None
    task = refit(task, form)
    is_open_to_several = form.service is None and selection.suiting(task, form.intent).bit_count() > 1
    if is_open_to_several and (earlier := within_hours(task, form, world, notes)) is not task:
        return earlier, Question("field", earlier.revising[0])
    task, question = _choose(task, form, world, notes)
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
    try:
        return _collect(task, state, form, form.service, form.operation, world, notes)
    except NotFetched as needed:
        return task, needed.look


def _collect(
    task: Task,
    state: State,
    form: Form,
    service: Service,
    operation: Operation,
    world: World,
    notes: list[Note],
) -> tuple[Task, Question | Effect | Task | None]:
    """For a task that is bound to its operation. Raises NotFetched, leaving the notes as they were."""
    news: list[Note] = []
    if (booking := referred_to(task, state, form, world)) != task.booking:
        if booking and booking.status == "cancelled":
            notes.append(Standing(booking))
            return task, None
        task = replace(task, booking=booking)
        if as_booked(task, form):  # "an hour later" can only be read against what is booked
            return task, Rebind(task.number)
    if task.booking is None:
        task = proven(task, form, world, news)
    task = _recheck(_with_ends(task, form, news), form, world, news)
    if task.values != starting_values(task, form, world):
        check = check_of(form)
        task = checked(task, form, check, world, news) if check else within_hours(task, form, world, news)
    task, question = identified(task, state, form, world, told := list[Note]())
    recalled = _recall(task, state, form, world)  # what it adds is part of the change
    update = None if question else change_of(recalled, form, world)
    if question and (sibling := fallback(task, question, told, form)):
        return _decide(sibling, state, world, notes)
    notes += news
    is_barred = bool(question and told) and any(found.is_barred for found in world.found.values())
    if is_barred or (update and update.has_failed):
        notes.append(ServiceEvent("lookup_failed", service))
        return task, None
    notes += told
    # A task that has failed makes way for a new request.
    task = replace(recalled, failed_with=task.values) if told else recalled
    task = task if question else with_the_move_opened(task, form)
    question = question or _doubt(task, form) or _missing(task, form) or lacking_a_change(task, form, update)
    if question and is_untouched(task, form):
        task = replace(task, failed_with=task.values)  # so that a new request takes its place
    field = form.fields.get(question.name) if question else None
    if field and (search := search_before(task, field, service, state, world.directory)):
        return replace(task, has_searched=True), search
    if field and ((field.lookup and not field.options) or found_nothing(task, field, state, world.directory)):
        notes.append(NothingToChoose(field))
        return task, None
    return task, question or confirm_or_call(task, form, service, operation, update)


def _choose(task: Task, form: Form, world: World, notes: list[Note]) -> tuple[Task, Question | None]:
    intent, directory = form.intent, world.directory
    left = selection.candidates(task, intent, directory, closed := closed_for(task, form, world))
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
        elif bit & closed and (when := wanted(task.values, form)):
            notes.append(Closed(service, when.day, when.time))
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
    booked = unchanged(task, form) if upkeep_in(form, world) else ()
    for field in form.fields.values():
        if field.name not in task.values or (field.name in booked and not field.after):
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
    first = check.fields if (check := check_of(form)) else {}
    ordered = sorted(form.fields.values(), key=lambda f: (f.name not in task.revising, f.name not in first))
    for field in ordered:
        if not field.offered and (field.name in task.revising or rules.is_missing(field, form, task.values)):
            refused = task.excluded.get(field.name, ())
            options = tuple(option for option in field.options if option not in refused)
            return Question("field", field.name, task.suggested.get(field.name) or options)
    return None
