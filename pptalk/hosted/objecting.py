"""A booking that does not fit is refused in words, with the nearest that would."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from pptalk.hosted.availability import Availability, Obstacle
from pptalk.hosted.clock import in_words, oddity_of, timing_of, when_in_words, zone_of
from pptalk.hosted.closures import Closure
from pptalk.hosted.needs import Need, need_of
from pptalk.hosted.records import Timing
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.summaries import sentence
from pptalk.spec.bookings.capacity import LONGEST_DAYS
from pptalk.spec.bookings.hosting import CLOCKS_FIELD
from pptalk.spec.model import Json, Operation
from pptalk.spec.words import listed

ON_EVERY_DAY: tuple[Obstacle, ...] = ("too_many", "too_long", "backwards")
_SHORTEST_MINUTES = 15


def require_room(
    free: Availability, values: Mapping[str, Json], *, is_the_owners: bool = False, may_wait: bool = False
) -> None:
    """Raises HostedRefusal if no way of completing these values would fit."""
    free, values = as_far_as_told(free, values)
    timing, need = timing_of(free.maker, values), need_of(values, free.maker)
    if not (free.fields.clock and timing.start) or "T" in timing.start:
        require_places(free, values, is_the_owners=is_the_owners, may_wait=may_wait)
    elif (obstacle := free.obstacle_to_every_time(timing, need)) and not (may_wait and obstacle == "full"):
        raise refusal(free, obstacle, timing, need)


def as_far_as_told(free: Availability, values: Mapping[str, Json]) -> tuple[Availability, Mapping[str, Json]]:
    """A booking whose end is still to be given may yet be short."""
    ends = [own for own in (free.fields.end_day, free.fields.end_time) if own]
    if free.assumed or not any(own.required and values.get(own.name) is None for own in ends):
        return free, values
    return replace(free, assumed=_SHORTEST_MINUTES), {**values, **{own.name: None for own in ends}}


def require_places(
    free: Availability, values: Mapping[str, Json], *, is_the_owners: bool = False, may_wait: bool = False
) -> None:
    """Raises HostedRefusal unless it fits as it would be kept: with no time, it takes the whole day."""
    timing, need = timing_of(free.maker, values), need_of(values, free.maker)
    if not timing.start:
        if free.maker.capacity is None:
            return
        raise HostedRefusal("A booking needs a day.", free.fields.names[0], 422)
    obstacle = free.obstacle(timing, need, is_the_owners=is_the_owners)
    comes_twice = oddity_of(timing.start, zone_of(free.service)) == "repeated"
    if comes_twice and not values.get(CLOCKS_FIELD) and obstacle in (None, "full"):
        detail = f"The clocks go back that night, so {timing.start[11:]} comes twice."
        raise HostedRefusal(detail, CLOCKS_FIELD, 422)
    if obstacle and not (may_wait and obstacle == "full"):
        raise refusal(free, obstacle, timing, need)


def require_an_option(maker: Operation, values: Mapping[str, Json]) -> None:
    """Where each has its own places, a booking that is kept must say whose it takes."""
    field = maker.fields.get(maker.capacity.each) if maker.capacity else None
    if field and values.get(field.name) is None:
        raise HostedRefusal(f"A booking needs its {field.label}.", field.name, 422)


def require_open_days(free: Availability, longer: Timing, booked: Timing) -> None:
    """The days that a booking already has stay its own, though the business have closed on them since."""
    if closure := free.closure_in(longer, beyond=booked):
        raise HostedRefusal(_closed_for(free, closure), free.fields.names[-1], 409)


def refusal(free: Availability, obstacle: Obstacle, timing: Timing, need: Need) -> HostedRefusal:
    fields, capacity = free.fields, free.capacity
    options = other_options(free, timing, need) if need.option and obstacle in ("full", "too_many") else []
    detail = reason_for(free, obstacle, timing, need, options)
    waiting = waiting_list_of(free) if obstacle == "full" else ""
    instead = {"instead": waiting} if waiting else {}
    if options:
        return HostedRefusal(detail, capacity.each, 409, alternatives=options, **instead)
    if obstacle == "too_many":
        return HostedRefusal(detail, capacity.counts if free.most_for(need) else capacity.each, 422)
    if obstacle in ON_EVERY_DAY:
        return HostedRefusal(detail, fields.names[-1], 422)
    has_a_time, field = "T" in timing.start, fields.names[0]
    if fields.clock and (times := free.nearest_times(timing, need)):
        field, others = fields.clock.name, [t.start if fields.time is None else t.start[11:] for t in times]
        detail = detail if has_a_time else f"{free.service.name} is free for only a part of that day."
    else:
        days = [] if fields.clock and not has_a_time else free.nearest_days(timing, need, at_any_time=False)
        days = days or (free.nearest_days(timing, need, at_any_time=True) if fields.clock else [])
        others = [day.start if fields.time is None else day.start[:10] for day in days]
    return HostedRefusal(detail, field, 409, alternatives=others, **instead)


def waiting_list_of(free: Availability) -> str:
    waiting = f"{free.maker.id}.wait"
    return waiting if not free.besides and waiting in free.service.operations else ""


def other_options(free: Availability, timing: Timing, need: Need) -> list[str]:
    """Those that have room just then."""
    field = free.maker.fields.get(free.capacity.each)
    options = (own for own in map(str, field.options if field else ()) if own != need.option)
    is_any_time = free.fields.clock and "T" not in timing.start
    obstacle = free.obstacle_to_every_time if is_any_time else free.obstacle
    return [own for own in options if not obstacle(timing, need._replace(option=own))]


def reason_for(
    free: Availability, obstacle: Obstacle, timing: Timing, need: Need, options: Sequence[str] = ()
) -> str:
    """`options` are those that are free instead."""
    name, capacity, most = free.service.name, free.capacity, free.most_for(need)
    hours = _hours(free, timing) if obstacle in ("closed", "last_start") else ""
    ahead = (
        f"up to {length_in_words(capacity.furthest * 1440)} ahead" if capacity.furthest else "only on the day"
    )
    when, wanted = on_or_from(timing), sentence(need.option) or name
    but = f", but {being_free(options)}" if options else ""
    if obstacle == "closure" and (closure := free.closure_in(timing)):
        return _closed_for(free, closure)
    together = "in all" if need.option or most == capacity.places else "together"
    return {
        "too_many": f"{wanted} has {most} {'place' if most == 1 else 'places'} {together}{but}."
        if most
        else f"{wanted} cannot be booked{but}.",
        "too_long": f"A booking can last at most {LONGEST_DAYS} days.",
        "backwards": "A booking cannot end before it starts.",
        "skipped": f"The clocks go forward that night, so there is no {timing.start[11:]}.",
        "past": f"{in_words(timing.start)} has already passed at {name}.",
        "notice": f"{name} needs {length_in_words(capacity.notice)} of notice.",
        "too_far": f"{name} takes bookings {ahead}.",
        "closed": f"{name} is closed on {in_words(timing.start if hours else timing.start[:10])}.{hours}",
        "last_start": (
            f"The last booking starts {length_in_words(capacity.last_start)} before closing.{hours}"
        ),
        "blocked": f"{name} is not taking bookings {when}.",
        "full": f"{wanted} has no room for {need.places} {when}{but}."
        if need.places > 1
        else f"{wanted} is fully booked {when}{but}.",
    }[obstacle]


def on_or_from(timing: Timing) -> str:
    return f"{'from' if timing.end else 'on'} {when_in_words(timing)}"


def being_free(options: Sequence[str]) -> str:
    return f"{listed(options, 'and')} {'is' if len(options) == 1 else 'are'} free"


def length_in_words(minutes: int) -> str:
    size, unit = next(each for each in ((1440, "day"), (60, "hour"), (1, "minute")) if minutes % each[0] == 0)
    return f"{minutes // size} {unit}{'s' * (minutes != size)}"


def _closed_for(free: Availability, closure: Closure) -> str:
    first, last = (in_words(f"{day}") for day in closure)
    days = f"on {first}" if first == last else f"from {first} to {last}"
    return f"{free.service.name} is closed {days}, and a booking cannot run into that."


def _hours(free: Availability, timing: Timing) -> str:
    periods = free.service.hours.on(date.fromisoformat(timing.start[:10])) if free.service.hours else []
    spans = listed((f"{begin:%H:%M}–{end:%H:%M}" for begin, end in periods), "and")
    return f" That day it is open {spans}." if periods else ""
