"""A booking that does not fit is refused in words, with the nearest that would."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from pptalk.hosted.availability import Availability, Obstacle, places_of
from pptalk.hosted.clock import in_words, oddity_of, timing_of, when_in_words, zone_of
from pptalk.hosted.records import Timing
from pptalk.hosted.refusals import HostedRefusal
from pptalk.spec.capacity import LONGEST_DAYS
from pptalk.spec.hosting import CLOCKS_FIELD
from pptalk.spec.model import Json
from pptalk.spec.words import listed

_SHORTEST_MINUTES = 15


def require_room(
    free: Availability, values: Mapping[str, Json], *, is_the_owners: bool = False, may_wait: bool = False
) -> None:
    """Raises HostedRefusal if no way of completing these values would fit."""
    free, values = as_far_as_told(free, values)
    timing, places = timing_of(free.maker, values), places_of(values, free.maker)
    if not (free.fields.clock and timing.start) or "T" in timing.start:
        require_places(free, values, is_the_owners=is_the_owners, may_wait=may_wait)
    elif (obstacle := free.obstacle_to_every_time(timing, places)) and not (may_wait and obstacle == "full"):
        raise refusal(free, obstacle, timing, places)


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
    timing, places = timing_of(free.maker, values), places_of(values, free.maker)
    if not timing.start:
        if free.maker.capacity is None:
            return
        raise HostedRefusal("A booking needs a day.", free.fields.names[0], 422)
    obstacle = free.obstacle(timing, places, is_the_owners=is_the_owners)
    comes_twice = oddity_of(timing.start, zone_of(free.service)) == "repeated"
    if comes_twice and not values.get(CLOCKS_FIELD) and obstacle in (None, "full"):
        detail = f"The clocks go back that night, so {timing.start[11:]} comes twice."
        raise HostedRefusal(detail, CLOCKS_FIELD, 422)
    if obstacle and not (may_wait and obstacle == "full"):
        raise refusal(free, obstacle, timing, places)


def refusal(free: Availability, obstacle: Obstacle, timing: Timing, places: int) -> HostedRefusal:
    fields, detail = free.fields, _reason(free, obstacle, timing, places)
    if obstacle == "too_many":
        return HostedRefusal(detail, free.capacity.counts, 422)
    if obstacle in ("too_long", "backwards"):
        return HostedRefusal(detail, fields.names[-1], 422)
    has_a_time, field = "T" in timing.start, fields.names[0]
    if fields.clock and (times := free.nearest_times(timing, places)):
        field, others = fields.clock.name, [t.start if fields.time is None else t.start[11:] for t in times]
        detail = detail if has_a_time else f"{free.service.name} is free for only a part of that day."
    else:
        days = [] if fields.clock and not has_a_time else free.nearest_days(timing, places, at_any_time=False)
        days = days or (free.nearest_days(timing, places, at_any_time=True) if fields.clock else [])
        others = [day.start if fields.time is None else day.start[:10] for day in days]
    waiting = f"{free.maker.id}.wait"
    can_wait = obstacle == "full" and not free.besides and waiting in free.service.operations
    return HostedRefusal(
        detail, field, 409, alternatives=others, **({"instead": waiting} if can_wait else {})
    )


def _reason(free: Availability, obstacle: Obstacle, timing: Timing, places: int) -> str:
    name, capacity = free.service.name, free.capacity
    hours = _hours(free, timing) if obstacle in ("closed", "last_start") else ""
    ahead = (
        f"up to {length_in_words(capacity.furthest * 1440)} ahead" if capacity.furthest else "only on the day"
    )
    when = f"{'from' if timing.end else 'on'} {when_in_words(timing)}"
    return {
        "too_many": f"{name} has {capacity.places} {'place' if capacity.places == 1 else 'places'} in all.",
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
        "full": f"{name} has no room for {places} {when}."
        if places > 1
        else f"{name} is fully booked {when}.",
    }[obstacle]


def length_in_words(minutes: int) -> str:
    size, unit = next(each for each in ((1440, "day"), (60, "hour"), (1, "minute")) if minutes % each[0] == 0)
    return f"{minutes // size} {unit}{'s' * (minutes != size)}"


def _hours(free: Availability, timing: Timing) -> str:
    periods = free.service.hours.on(date.fromisoformat(timing.start[:10])) if free.service.hours else []
    spans = listed((f"{begin:%H:%M}–{end:%H:%M}" for begin, end in periods), "and")
    return f" That day it is open {spans}." if periods else ""
