"""Answers what is free: at a time, on a day, or next. That nothing is, is an answer too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import islice

from pptalk.hosted.availability import FURTHEST_OFFER, Availability, Obstacle
from pptalk.hosted.clock import on_the_clock, timing_of, when_in_words
from pptalk.hosted.needs import Need, need_of
from pptalk.hosted.objecting import (
    ON_EVERY_DAY,
    as_far_as_told,
    being_free,
    on_or_from,
    other_options,
    reason_for,
    refusal,
    waiting_list_of,
)
from pptalk.hosted.records import Timing
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.summaries import sentence
from pptalk.spec.bookings.hosting import wanted_time_field
from pptalk.spec.model import Json, Kind

_OF_EACH_COMING_DAY = 3
Body = dict[str, Json]


def free_times(free: Availability, asked: Mapping[str, Json]) -> Body:
    """Raises HostedRefusal only for what would fit on no day."""
    values = _as_a_booking(free, asked)
    if not timing_of(free.maker, values).end:
        free, values = as_far_as_told(free, values)
    wanted, need = timing_of(free.maker, values), need_of(values, free.maker)
    if not wanted.start:
        raise HostedRefusal("That is not a day.", free.fields.names[0], 422)
    is_any_time = free.fields.clock is not None and "T" not in wanted.start
    obstacle = free.obstacle_to_every_time(wanted, need) if is_any_time else free.obstacle(wanted, need)
    if obstacle in ON_EVERY_DAY:
        raise refusal(free, obstacle, wanted, need)
    if not asked.get(free.fields.names[0]):
        return _coming(free, wanted, need)
    if not (obstacle or is_any_time or free.is_allowed(wanted.start)):
        obstacle = "blocked"
    if obstacle:
        return _instead(free, obstacle, wanted, need)
    if is_any_time:
        times = list(free.free_on(date.fromisoformat(wanted.start), wanted, need))
        first, last = times[0].start[11:], times[-1].start[11:]
        reach = f", from {first} to {last}" * (first != last)
        return _answer(
            f"{_has_room(free, Timing(wanted.start), need)}{reach}.", _items(free, times, of_one_day=True)
        )
    if free.fields.clock:
        times = list(dict.fromkeys([wanted, *free.by_nearness(wanted, need)]))
        return _answer(f"{_has_room(free, wanted, need)}.", _items(free, times, of_one_day=True))
    options = [] if need.option else other_options(free, wanted, need)
    if not options:
        return {"message": f"{_has_room(free, wanted, need)}."}
    message = f"{sentence(being_free(options))} {on_or_from(wanted)}."
    return _answer(message, _of_each(free, options, wanted) if len(options) > 1 else [])


def _as_a_booking(free: Availability, asked: Mapping[str, Json]) -> Mapping[str, Json]:
    """With no day, it is for today. An end means nothing without its start."""
    (day, _, end_day, end_time), clock = free.fields, wanted_time_field(free.maker)
    assert day
    time = asked.get(clock.name) if clock else None
    start = asked.get(day.name) or f"{on_the_clock(free.now, free.service).date()}"
    loose = [
        end.name for end, begin in ((end_day, asked.get(day.name)), (end_time, time)) if end and not begin
    ]
    is_one_field = day.kind is Kind.DATETIME and time
    return {**asked, **dict.fromkeys(loose), day.name: f"{str(start)[:10]}T{time}" if is_one_field else start}


def _coming(free: Availability, today: Timing, need: Need) -> Body:
    found, name = _nearest_days(free, today, need), free.service.name
    if not found:
        return {"message": f"{name} has nothing free in the next {FURTHEST_OFFER} days. Try a later day."}
    if free.fields.clock and "T" not in today.start:
        days = (free.free_on(date.fromisoformat(own.start[:10]), own, need) for own in found)
        found = [timing for times in days for timing in islice(times, _OF_EACH_COMING_DAY)]
    time = today.start[11:]
    is_another_time = time and found[0].start[11:] != time
    denial = f"{time} is not free in the coming days. " if is_another_time else ""
    message = f"{denial}The next free {'time' if free.fields.clock else 'day'} at {name} is "
    return _answer(f"{message}{when_in_words(found[0])}.", _items(free, found))


def _instead(free: Availability, obstacle: Obstacle, wanted: Timing, need: Need) -> Body:
    options = other_options(free, wanted, need) if obstacle == "full" and need.option else []
    said = [reason_for(free, obstacle, wanted, need, options)]
    said += ["You can ask to join the waiting list."] * (obstacle == "full" and bool(waiting_list_of(free)))
    if "T" in wanted.start and (times := free.by_nearness(wanted, need)):
        nearest, items = "times", _items(free, times, of_one_day=True)
    else:
        days = _nearest_days(free, wanted, need)
        is_the_day_enough = free.fields.time is not None and "T" not in wanted.start
        days = [own._replace(start=own.start[:10]) for own in days] if is_the_day_enough else days
        nearest, items = "days", _items(free, days)
    said += [f"These are the nearest {nearest} with room."] * bool(items and not options)
    return _answer(" ".join(said), _of_each(free, options, wanted) + items)


def _nearest_days(free: Availability, wanted: Timing, need: Need) -> list[Timing]:
    """At the same time, if there is one and any day has it free."""
    is_any_time = free.fields.clock is not None and "T" not in wanted.start
    days = free.nearest_days(wanted, need, at_any_time=is_any_time)
    return days or (free.nearest_days(wanted, need, at_any_time=True) if "T" in wanted.start else [])


def _has_room(free: Availability, timing: Timing, need: Need) -> str:
    who = sentence(being_free([need.option])) if need.option else f"{free.service.name} has room"
    return f"{who} {on_or_from(timing)}"


def _items(free: Availability, timings: Sequence[Timing], *, of_one_day: bool = False) -> list[Body]:
    is_brief = of_one_day and free.fields.time is not None
    return [_item(free, own, own.start[11:] if is_brief else when_in_words(own)) for own in timings]


def _of_each(free: Availability, options: Sequence[str], timing: Timing) -> list[Body]:
    summaries = {option: f"{sentence(option)}, {when_in_words(timing)}" for option in options}
    return [_item(free, timing, words) | {free.capacity.each: own} for own, words in summaries.items()]


def _item(free: Availability, timing: Timing, summary: str) -> Body:
    """Its values go by the booking's own names, so that picking it fills them in."""
    moments = zip(free.fields, (timing.start, timing.start, timing.end, timing.end), strict=True)
    values = {
        field.name: {Kind.DATE: moment[:10], Kind.TIME: moment[11:]}.get(field.kind, moment)
        for field, moment in moments
        if field
    }
    return {"summary": summary} | {name: value for name, value in values.items() if value}


def _answer(message: str, items: list[Body]) -> Body:
    return {"message": message, "items": items} if items else {"message": message}
