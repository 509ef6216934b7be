"""Counts, for owners, how far people get with their service, and keeps what it could not answer."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from chatbot.dialogue.actions import Answered, Note, TaskEvent
from chatbot.dialogue.commands import Tell
from chatbot.dialogue.state import State
from pptalk import usage
from pptalk.store.contract import Store, StoreUnavailable
from pptalk.unanswered import Unanswered


def count_progress(store: Store, before: State, after: State, notes: Sequence[Note]) -> None:
    pinned = {(task.number, task.pin.service) for task in before.tasks if task.pin}
    started = {
        task.pin.service for task in after.tasks if task.pin and (task.number, task.pin.service) not in pinned
    }
    answered = [note for note in notes if isinstance(note, Answered)]
    started |= {
        n.request.service.id for n in answered if (n.request.task, n.request.service.id) not in pinned
    }
    completed = {n.request.service.id for n in answered if n.outcome.kind in ("done", "accepted")}
    left, reached = _waiting_at(before), _waiting_at(after)
    if left == reached:
        left = reached = {}
    if any(isinstance(note, TaskEvent) and note.event in ("cancelled", "restarted") for note in notes):
        left = {}  # this is the question at which they gave up
    # The turn is saved already, and a lost count is not worth failing it for.
    with suppress(StoreUnavailable):
        for told in (note for note in notes if isinstance(note, Tell) and not (note.is_sure or note.items)):
            Unanswered(store).record(told.service, told.question)
        for service in started | completed | left.keys() | reached.keys():
            usage.record(
                store, service, started=service in started, completed=service in completed,
                reached=reached.get(service), passed=left.get(service),
            )  # fmt: skip


def _waiting_at(state: State) -> dict[str, str]:
    question, task = state.question, state.task
    if (
        question is None
        or task is None
        or task.pin is None
        or question.kind not in ("field", "confirmation", "change")
    ):
        return {}
    return {task.pin.service: question.name or usage.CONFIRMATION}
