"""How many of a business's places are taken through a day."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import dropwhile
from typing import NamedTuple

from pptalk.hosted.availability import Availability
from pptalk.hosted.clock import Span, moment_of, zone_of
from pptalk.hosted.needs import Need
from pptalk.spec.bookings.booking_fields import booking_fields
from pptalk.spec.bookings.hosting import makers_of
from pptalk.spec.bookings.sharing import pool_of
from pptalk.spec.model import Operation, Service

_DAY = timedelta(days=1)
_MOST_SLOTS = 40


class Slot(NamedTuple):
    start: str  # as 2031-02-03T19:30, or the day alone where bookings have no time
    taken: int  # at its busiest moment
    in_the_gap: int  # more that nobody has, and nobody can have yet
    is_blocked: bool
    is_open: bool = True


@dataclass(frozen=True, slots=True)
class Places:
    maker: Operation
    tasks: str  # all that take these places
    option: str  # empty for those of all options together
    total: int
    slots: list[Slot]  # those in which the business is open, or a place is held

    @property
    def most(self) -> int:
        """Taken at any one moment."""
        return max((slot.taken for slot in self.slots), default=0)

    def load(self, slot: Slot) -> str:
        if slot.is_blocked:
            return "blocked"
        if slot.in_the_gap and not slot.taken:
            return "gap"
        held = slot.taken + slot.in_the_gap
        return (
            "full" if held >= self.total else "busy" if held * 2 > self.total else "some" if held else "free"
        )


def pools_of(service: Service) -> dict[str, str]:
    """For each set of places, one operation that takes them, by id, and the names of all that do."""
    pools = (pool_of(maker, service) for maker in makers_of(service))
    # One with a time of day comes first, so that the diary shows the hours.
    firsts = ((min(pool, key=lambda own: not booking_fields(own).clock), pool) for pool in pools)
    return {first.id: tasks_in(pool) for first, pool in firsts}


def tasks_in(pool: list[Operation]) -> str:
    return " / ".join(own.summary or own.intent for own in pool)


def places_on(free: Availability, day: date) -> Iterator[Places]:
    """All of them, and then those of each option."""
    capacity, tasks = free.capacity, tasks_in(pool_of(free.maker, free.service))
    yield Places(free.maker, tasks, "", capacity.places, _slots_on(free, day, ""))
    for option in capacity.places_of:
        places = Places(
            free.maker, tasks, option, free.most_for(Need(1, option)), _slots_on(free, day, option)
        )
        if places.total or places.most:
            yield places


def _slots_on(free: Availability, day: date, option: str) -> list[Slot]:
    zone = zone_of(free.service)
    whole = Span(moment_of(f"{day}", zone), moment_of(f"{day + _DAY}", zone))
    if not free.fields.clock:
        return [_slot(free, f"{day}", whole, option)]
    is_fine = any(own.minutes % 30 or own.gap % 30 for own in free.pool.values())
    open_spans = _open_spans(free, day)
    for minutes in (15, 30, 60) if is_fine else (30, 60):
        slots = _slots(free, whole, timedelta(minutes=minutes), open_spans, option)
        if len(slots) <= _MOST_SLOTS:
            break
    return slots


def _slots(
    free: Availability, whole: Span, step: timedelta, open_spans: list[Span], option: str
) -> list[Slot]:
    """Counted in real time, so that the night on which the clocks change has its true hours."""
    slots = []
    for start in (whole.start + n * step for n in range((whole.end - whole.start) // step)):
        span, written = Span(start, start + step), f"{start.astimezone(zone_of(free.service)):%Y-%m-%dT%H:%M}"
        is_open = any(own.start < span.end and start < own.end for own in open_spans)
        slots.append(_slot(free, written, span, option)._replace(is_open=is_open))
    # What last night left over matters only once the doors are open.
    own = dropwhile(lambda slot: slot.taken and not slot.is_open, slots)
    return [slot for slot in own if slot.is_open or slot.taken]


def _slot(free: Availability, written: str, span: Span, option: str) -> Slot:
    taken = free.taken(span, option, with_gaps=False)
    return Slot(written, taken, free.taken(span, option) - taken, free.is_blocked(span))


def _open_spans(free: Availability, day: date) -> list[Span]:
    hours, zone, midnight = free.service.hours, zone_of(free.service), datetime.combine(day, time.min)
    periods = hours.not_closed(midnight, midnight + _DAY) if hours else [(midnight, midnight + _DAY)]
    return [Span(moment_of(f"{begin}", zone), moment_of(f"{end}", zone)) for begin, end in periods]
