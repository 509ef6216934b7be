"""What a task would send, and whether the user has agreed to just that."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import replace

from chatbot.dialogue import rules
from chatbot.dialogue.actions import Request
from chatbot.dialogue.records.updating import Update, changeable, update_of
from chatbot.dialogue.refusals import has_failed
from chatbot.dialogue.state import Question, Task
from chatbot.dialogue.visit.bookings import as_booked
from chatbot.dialogue.visit.opening import visit_fields
from chatbot.dialogue.world import Form, World, is_among, own_options
from pptalk.spec.model import Field, Json, Kind, Operation, Service

_MOVES = re.compile(
    r"(?i)\b(?:moved?|reschedul\w+|rearrang\w+|postpon\w+|(?:another|different) (?:day|date))\b"
)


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


def unchanged(task: Task, form: Form) -> set[str]:
    """The fields that a task has left as its booking holds them."""
    return {name for name, value in as_booked(task, form).items() if task.values.get(name) == value}


def change_of(task: Task, form: Form, world: World) -> Update | None:
    """Raises NotFetched."""
    return update_of(task, form, world, unchanged(task, form))


def to_send(task: Task, form: Form, update: Update | None) -> dict[str, Json]:
    """A change to a booking holds what changes, and what the operation cannot do without."""
    values, operation = request_values(task, form), form.operation
    if operation and task.booking and operation.id != task.booking.operation:
        for own in (operation.fields[name] for name in unchanged(task, form) & values.keys()):
            is_kept = update is not None and own.wire.path[0] in update.kept
            if is_kept or not (own.required or operation.method == "PUT"):
                del values[own.name]
    return values | (update.values if update else {})


def lacking_a_change(task: Task, form: Form, update: Update | None) -> Question | None:
    """An empty change is never sent. Nor is one that lacks what neither user nor record gave."""
    if is_untouched(task, form):
        return Question("change")
    if update is None:
        return None
    fields = changeable(form)
    if not update.values:
        return Question("field", fields[0].name, fields[0].options) if len(fields) == 1 else Question("what")
    known = (*update.values, *update.kept, *task.values)
    needed = (f for f in fields if f.required and f.name not in known and f.wire.path[0] not in known)
    return next((Question("field", field.name, field.options) for field in needed), None)


def with_the_move_opened(task: Task, form: Form) -> Task:
    """Whoever only said that a booking must move is asked to when, not what is to change."""
    is_fresh = is_untouched(task, form) and not (task.revising or task.disputed or has_failed(task))
    if not (is_fresh and any(_MOVES.search(said.text) for said in task.said)):
        return task
    return replace(task, revising=tuple(dict.fromkeys(own.name for own in visit_fields(form) if own)))


def is_untouched(task: Task, form: Form) -> bool:
    """It is to change a booking, and nothing has been said of how."""
    booked = as_booked(task, form)
    told = {
        name: value
        for name, value in task.values.items()
        if name in booked or (name in form.fields and not _identifies(form.fields[name]))
    }
    return bool(booked) and told == booked and not task.cleared


def confirm_or_call(
    task: Task, form: Form, service: Service, operation: Operation, update: Update | None
) -> Question | Request:
    if task.disputed:
        return Question("change")
    values = to_send(task, form, update)
    described = [task.number, task.attempts, service.id, service.revision, operation.id, values]
    described += [update.old] if update else []
    digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()[:16]
    # A second attempt needs a yes even where the first did not: nothing is retried unasked.
    if (operation.confirm or task.attempts) and task.agreed != digest:
        return Question("confirmation", digest=digest)
    return Request(
        task.number, form.intent.key, service, operation, values, update.kept if update else {}, task.records
    )


def _identifies(field: Field) -> bool:
    return field.kind is Kind.REFERENCE or field.wire.place == "path"
