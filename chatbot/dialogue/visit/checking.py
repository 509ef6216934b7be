"""Asks a business whether it would take a request, before the user is asked for the rest of it."""

from __future__ import annotations

from dataclasses import replace

from chatbot.dialogue import rules
from chatbot.dialogue.actions import Note, Objected, Request
from chatbot.dialogue.records.finding import fetched
from chatbot.dialogue.refusals import after_refusal
from chatbot.dialogue.sending import request_values
from chatbot.dialogue.state import Task
from chatbot.dialogue.visit.bookings import look_up, upkeep_in
from chatbot.dialogue.world import Form, World
from pptalk.spec.model import Json, Operation


def check_of(form: Form) -> Operation | None:
    check = form.service.operations.get(form.operation.check) if form.service and form.operation else None
    return None if check is None or check.confirm else check


def checked(task: Task, form: Form, check: Operation, world: World, notes: list[Note]) -> Task:
    """The task less whatever the business objects to. Raises NotFetched."""
    values = {
        name: value
        for name, value in request_values(task, form).items()
        if name in check.fields and not rules.is_partial(check.fields[name], value)
    }
    is_ready = all(own.name in values for own in check.fields.values() if own.required and not own.internal)
    if not is_ready or values == task.checked or any(name in check.fields for name in task.revising):
        return task
    return _objected_to(task, form, check, values, world, notes) or replace(task, checked=values)


def proven(task: Task, form: Form, world: World, notes: list[Note]) -> Task:
    """The task less a reference and a detail that open no booking together. Raises NotFetched."""
    upkeep = upkeep_in(form, world)
    look = (
        look_up(task, form.service, upkeep, world)
        if form.service and upkeep and upkeep.deed != "read"
        else None
    )
    needs_proof = look is not None and len(look[1]) > 1
    return (look and needs_proof and _objected_to(task, form, *look, world, notes)) or task


def _objected_to(
    task: Task, form: Form, read: Operation, values: dict[str, Json], world: World, notes: list[Note]
) -> Task | None:
    """None where there is nothing to mend: the request itself will tell."""
    assert form.service
    refusal = fetched(form.service, read.id, values, world).refusal
    request = Request(task.number, form.intent.key, form.service, read, values)
    waiting = after_refusal(task, request, refusal, form, world.now) if refusal else None
    if refusal is None or waiting is None or not waiting.revising:
        return None
    notes.append(Objected(request, refusal))
    return replace(waiting, agreed="")
