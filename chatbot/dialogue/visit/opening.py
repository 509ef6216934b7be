"""A business is not booked for a time at which it is closed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from chatbot.dialogue import selection
from chatbot.dialogue.actions import Closed, Note
from chatbot.dialogue.editing import revise
from chatbot.dialogue.state import Task
from chatbot.dialogue.world import Businesses, Form, World
from pptalk.spec.model import Field, Json, Kind


class Wanted(NamedTuple):
    day: date
    time: str  # empty while only the day is known
    day_field: Field
    time_field: Field | None


def visit_fields(form: Form) -> tuple[Field | None, Field | None]:
    """Those of the day and of the time, which may be one."""
    starts = [f for f in form.fields.values() if not (f.after or f.many or f.offered)]
    day = next((f for f in starts if f.kind in (Kind.DATE, Kind.DATETIME) and f.direction != "past"), None)
    return day, day if day and day.kind is Kind.DATETIME else next(
        (f for f in starts if f.kind is Kind.TIME), None
    )


def wanted(values: Mapping[str, Json], form: Form) -> Wanted | None:
    """When the customer would come. A date that is no visit's, such as a payment's, has no time beside it."""
    day, clock = visit_fields(form)
    is_a_visit = form.intent.verb in ("book", "order") or (
        clock is not None and form.intent.verb not in ("cancel", "find", "get")
    )
    if (
        day is None
        or not is_a_visit
        or (form.operation and not form.operation.confirm)
        or values.get(day.name, "T").startswith("T")
    ):
        return None
    time = values.get(clock.name, "").rpartition("T")[2] if clock else ""
    return Wanted(date.fromisoformat(values[day.name][:10]), time, day, clock)


def closed_for(task: Task, form: Form, world: World) -> Businesses:
    when = wanted(task.values, form)
    return world.directory.closed(form.intent.members, when.day, when.time) if when else 0


def within_hours(task: Task, form: Form, world: World, notes: list[Note]) -> Task:
    """The task less its day or time, if the chosen business or every candidate is closed then."""
    when, directory = wanted(task.values, form), world.directory
    if when is None:
        return task
    left = (
        directory.bit(task.pin.service)
        if task.pin and task.pin.picked
        else selection.suiting(task, form.intent)
    )
    if not left or left & ~directory.closed(left, when.day, when.time):
        return task
    is_all_day = left == directory.closed(left, when.day, "")
    alone = next(directory.services(left), None) if left.bit_count() == 1 else None
    notes.append(Closed(alone, when.day, "" if is_all_day else when.time))
    field = when.day_field if is_all_day or when.time_field is None else when.time_field
    half = f"T{when.time}" if is_all_day else f"{when.day}T"
    without = replace(revise(task, field.name), agreed="")
    return (
        replace(without, values={**without.values, field.name: half})
        if field.kind is Kind.DATETIME and half != "T"
        else without
    )
