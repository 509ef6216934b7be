"""What a call's outcome does to its task."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from chatbot.calls import Outcome
from chatbot.dialogue import memory
from chatbot.dialogue.actions import Answered, Interrupted, Note, Request, TaskEvent
from chatbot.dialogue.advance import Step, advance
from chatbot.dialogue.records.holding import with_reply
from chatbot.dialogue.records.pages import item_in
from chatbot.dialogue.refusals import after_refusal, as_failed
from chatbot.dialogue.state import Result, State, Task
from chatbot.dialogue.visit.bookings import after_call, with_booking
from chatbot.dialogue.visit.listed import bookings_in
from chatbot.dialogue.world import World

MOST_RESULTS = 4


def settle(state: State, request: Request, outcome: Outcome, world: World, notes: list[Note]) -> Step:
    task = next(task for task in state.tasks if task.number == request.task)
    notes = [*notes, Answered(request, outcome)]
    # Undo must not bring back a task whose request has gone out.
    state = replace(state, earlier=(), in_doubt=task if outcome.kind == "unknown" else None)
    if outcome.kind == "unavailable":
        return advance(_swap(state, as_failed(replace(task, attempts=task.attempts + 1))), world, notes)
    form = world.form(task)
    if (
        outcome.kind == "refused"
        and form
        and (waiting := after_refusal(task, request, outcome, form, world.now))
    ):
        return advance(_swap(state, waiting), world, notes)
    if form and memory.is_the_users_own(form):
        state = replace(state, about_user=memory.with_details(state.about_user, form, task.values))
    if outcome.kind in ("done", "accepted"):
        facts, items = memory.digest_reply(outcome.body, request.operation)
        result = Result(
            request.intent, request.service.id, request.values, request.operation.confirm, facts, items
        )
        state, result = with_reply(state, replace(result, records=task.records), task, request, outcome)
        # Only the latest list is pointed into.
        earlier = (
            replace(each, listed=(), items=each.items[: max(each.picked or 0, 1) + 1])
            for each in state.results
        )
        state = replace(state, results=(*earlier, result)[-MOST_RESULTS:])
        notes[-1] = Answered(request, outcome, result, " ".join(said.text for said in task.said), task.unused)
        if form:
            reply = item_in(outcome.body, request.operation) or {}
            state, more = after_call(state, task, form, reply, world, is_pending=outcome.kind == "accepted")
            notes += more
            listed = bookings_in(items, request.operation, request.values, request.service, world)
            state = replace(state, bookings=reduce(with_booking, listed, state.bookings))
    if task is state.task:
        notes += [
            TaskEvent("resumed", other.intent) for other in state.tasks[-2:-1] if not other.has_searched
        ]
    return advance(_without(state, task.number), world, notes)


def abandon(state: State, task_number: int, world: World) -> tuple[State, list[Note]]:
    """The worker that was making this task's call is gone, so nobody knows what came of it."""
    pin = next((task.pin for task in state.tasks if task.number == task_number), None)
    service = world.directory.service(pin.service) if pin else None
    return replace(_without(state, task_number), earlier=(), question=None), [Interrupted(service)]


def _swap(state: State, task: Task) -> State:
    return replace(state, tasks=(*_without(state, task.number).tasks, task))


def _without(state: State, task_number: int) -> State:
    return replace(state, tasks=tuple(task for task in state.tasks if task.number != task_number))
