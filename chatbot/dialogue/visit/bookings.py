"""The user's bookings: what a task knows of the one that it is about, and what its call does to them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from chatbot.dialogue.actions import LeftStanding, Note
from chatbot.dialogue.alignment import refit, sketch
from chatbot.dialogue.editing import without
from chatbot.dialogue.memory import own_detail, reference_of
from chatbot.dialogue.records.finding import fetched
from chatbot.dialogue.state import Booking, Pin, State, Task
from chatbot.dialogue.visit.replies import halves, value_for
from chatbot.dialogue.visit.upkeep import Upkeep, as_upkeep, makes_bookings, upkeep_for, upkeep_of
from chatbot.dialogue.world import Form, World
from pptalk.spec.model import Json, Operation, Service

MOST_BOOKINGS = 30


def standing(bookings: Sequence[Booking]) -> list[Booking]:
    return [booking for booking in bookings if booking.status != "cancelled"]


def still_ahead(bookings: Sequence[Booking], now: datetime) -> tuple[Booking, ...]:
    """Those with no day, and those whose last day is not long past."""
    since = f"{now - timedelta(days=1):%Y-%m-%d}"
    days = (
        [day for value in (*own.values.values(), *own.item.values()) if (day := halves(value, now)[0])]
        for own in bookings
    )
    return tuple(own for own, its in zip(bookings, days, strict=True) if max(its, default=since) >= since)


def is_same(one: Booking, other: Booking) -> bool:
    if one.reference is None or one.service != other.service:
        return (one.service, one.values, other.reference) == (other.service, other.values, None)
    return str(one.reference).casefold() == str(other.reference).casefold()


def with_booking(bookings: Sequence[Booking], booking: Booking) -> tuple[Booking, ...]:
    """One that is known keeps its place, which is the order of making."""
    known = [booking if is_same(booking, other) else other for other in bookings]
    return tuple(known if booking in known else [*known, booking])[-MOST_BOOKINGS:]


def as_booked(task: Task, form: Form) -> dict[str, Json]:
    """What a task that changes or replaces a booking starts from, by this form's names."""
    booking = task.booking
    if (
        booking is None
        or form.intent.verb in ("cancel", "delete")
        or not (form.operation and form.operation.confirm)
    ):
        return {}
    values = refit(Task(0, "", values=booking.values, sketches=booking.sketches), form).values
    return {name: value for name, value in values.items() if name in form.fields}


def starting_values(task: Task, form: Form, world: World) -> dict[str, Json]:
    upkeep = upkeep_in(form, world)
    if task.booking is None or upkeep is None or task.booking.reference is None:
        return as_booked(task, form)
    reference = value_for(upkeep.reference, task.booking.reference, world.now)
    values = as_booked(task, form) if upkeep.deed == "change" else {}
    # A cancellation may want the name or email that the booking was made under.
    needed = {
        name: own
        for name, own in task.booking.values.items()
        if name in form.fields and form.fields[name].required
    }
    return {**needed, **values, upkeep.reference.name: reference}


def about(task: Task, booking: Booking, world: World) -> Task:
    """The task at the booking's business, and holding what the booking holds."""
    service = world.directory.service(booking.service)
    pin = Pin(booking.service, service.revision if service else 0, picked=True, named=True)
    task = replace(task, booking=booking, pin=pin)
    form = world.form(task)
    if form is None:
        return task
    values = starting_values(task, form, world)
    return replace(task, values=values, sketches={name: sketch(form.fields[name]) for name in values})


def upkeep_in(form: Form, world: World) -> Upkeep | None:
    return (
        as_upkeep(form.service, form.operation, world.directory) if form.service and form.operation else None
    )


def referred_to(task: Task, state: State, form: Form, world: World) -> Booking | None:
    """What the task's reference names, from memory or else from its business. Raises NotFetched."""
    upkeep, service = upkeep_in(form, world), form.service
    if upkeep is None or service is None or upkeep.deed == "read" or upkeep.reference.name not in task.values:
        return task.booking
    named = Booking(service.id, service.name, reference=task.values[upkeep.reference.name])
    if known := next((own for own in (task.booking, *state.bookings) if own and is_same(named, own)), None):
        return known
    look = look_up(task, service, upkeep, world)
    if look is None:
        return None
    found = fetched(service, look[0].id, look[1], world)
    read = (_from_a_reply(named.reference, item, service, upkeep, world) for item in found.items[:1])
    return next((booking for booking in read if booking.values), None)


def look_up(
    task: Task, service: Service, upkeep: Upkeep, world: World
) -> tuple[Operation, dict[str, Json]] | None:
    """The read of the booking that the task is about, once the task holds all that it needs."""
    reader = upkeep_for(service, upkeep.maker.id if upkeep.maker else "", "read", world.directory)
    if reader is None:
        return None
    needed = {name: task.values.get(name) for name, own in reader.operation.fields.items() if own.required}
    needed[reader.reference.name] = task.values.get(upkeep.reference.name)
    details = (
        name for name, own in reader.operation.fields.items() if own_detail(own) and name in task.values
    )
    return (
        None if None in needed.values() else (reader.operation, needed | {n: task.values[n] for n in details})
    )


def after_call(
    state: State, task: Task, form: Form, reply: Mapping[str, Json], world: World, *, is_pending: bool
) -> tuple[State, list[Note]]:
    """`reply` is the record that the business answered with."""
    service, operation, upkeep = form.service, form.operation, upkeep_in(form, world)
    if service is None or operation is None:
        return state, []
    if upkeep is None:
        if not makes_bookings(operation, form.intent.verb):
            return _with_what_is_confirmed(state, service, reply), []
        operation = _standing_for(operation, service)
        values = {name: value for name, value in task.values.items() if name in operation.fields}
        made = Booking(
            service.id, service.name, operation.id, _reference_in(reply, operation, service, world), values,
            {name: sketch(operation.fields[name]) for name in values}, task.item,
            "pending" if is_pending else "made",
        )  # fmt: skip
        state = replace(state, bookings=with_booking(state.bookings, made))
        return (
            _with_the_old_one_to_cancel(state, task.booking, service, world) if task.booking else (state, [])
        )
    told = _from_a_reply(task.values.get(upkeep.reference.name), reply, service, upkeep, world)
    known = task.booking or next((own for own in state.bookings if is_same(told, own)), None)
    if known is None and (upkeep.deed != "read" or not told.values):
        return state, []
    known = known or told
    if upkeep.deed == "read":
        known = replace(known, values=known.values | told.values, sketches=known.sketches | told.sketches)
        known = replace(known, status="cancelled") if told.status == "cancelled" else known
        known = replace(known, status="made") if _is_confirmed(reply) else known
    elif upkeep.deed == "cancel":
        known = known if is_pending else replace(known, status="cancelled")
    else:
        known = _changed(known, task, form, service, upkeep)
    return replace(state, bookings=with_booking(state.bookings, known)), []


def _reference_in(reply: Mapping[str, Json], maker: Operation, service: Service, world: World) -> Json:
    """A reply may hold other ids too, so the name by which the booking is asked for later counts first."""
    names = (own.reference.name for own in upkeep_of(service, world.directory) if own.maker is maker)
    known = (reply[name] for name in names if name != "id" and isinstance(reply.get(name), str | int))
    return next(known, None) or reference_of(reply, service)


def _standing_for(operation: Operation, service: Service) -> Operation:
    """A place on a waiting list is looked after like the booking that it waits for."""
    above = (
        own
        for own in service.operations.values()
        if own.confirm
        and operation.path.rpartition("/")[0] == own.path.rstrip("/")
        and operation.fields.keys() <= own.fields.keys()
    )
    return next(above, operation)


def _is_confirmed(reply: Mapping[str, Json]) -> bool:
    return str(reply.get("status")).casefold() in ("booked", "confirmed")


def _with_what_is_confirmed(state: State, service: Service, reply: Mapping[str, Json]) -> State:
    told = Booking(service.id, service.name, reference=reference_of(reply))
    known = (own for own in state.bookings if _is_confirmed(reply) and is_same(told, own))
    own = next(known, None)
    return (
        replace(state, bookings=with_booking(state.bookings, replace(own, status="made"))) if own else state
    )


def _changed(booking: Booking, task: Task, form: Form, service: Service, upkeep: Upkeep) -> Booking:
    fields = service.operations.get(booking.operation, upkeep.operation).fields
    sent = Task(0, "", values=without(task.values, upkeep.reference.name), sketches=task.sketches)
    new = {n: value for n, value in refit(sent, replace(form, fields=fields)).values.items() if n in fields}
    sketches = booking.sketches | {name: sketch(fields[name]) for name in new}
    return replace(booking, values=booking.values | new, sketches=sketches, item=task.item or booking.item)


def _with_the_old_one_to_cancel(
    state: State, old: Booking, service: Service, world: World
) -> tuple[State, list[Note]]:
    cancelling = upkeep_for(service, old.operation, "cancel", world.directory)
    if cancelling is None or old.reference is None:
        return state, [LeftStanding(old, can_be_cancelled=False)]
    task = about(Task(state.started + 1, cancelling.key), old, world)
    return replace(state, tasks=(*state.tasks, task), started=task.number), [
        LeftStanding(old, can_be_cancelled=True)
    ]


def _from_a_reply(reference: Json, reply: Json, service: Service, upkeep: Upkeep, world: World) -> Booking:
    maker = upkeep.maker
    changing = upkeep_for(service, maker.id if maker else "", "change", world.directory)
    fields = maker.fields if maker else changing.operation.fields if changing else {}
    told = reply if isinstance(reply, dict) else {}
    held = {
        name: value_for(own, told.get(name), world.now) for name, own in fields.items() if not own.internal
    }
    values = {n: value for n, value in held.items() if value is not None and n != upkeep.reference.name}
    is_cancelled = str(told.get("status", told.get("state"))).casefold().startswith("cancel")
    return Booking(
        service.id, service.name, maker.id if maker else "", reference, values,
        {name: sketch(fields[name]) for name in values}, status="cancelled" if is_cancelled else "made",
    )  # fmt: skip
