"""How many of one kind of booking's places are taken through a day."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import dropwhile
from typing import NamedTuple

from pptalk.hosted.availability import Availability
from pptalk.hosted.clock import Span, moment_of, zone_of
from pptalk.spec.booking_fields import booking_fields
from pptalk.spec.model import Operation

_DAY = timedelta(days=1)
_MOST_SLOTS = 40


class Slot(NamedTuple):
    start: str  # as 2031-02-03T19:30, or the day alone where bookings have no time
    taken: int  # at its busiest moment
    is_blocked: bool
    is_open: bool = True


@dataclass(frozen=True, slots=True)
class Places:
    maker: Operation
    total: int
    most: int  # taken at any one moment
    slots: list[Slot]  # those in which the business is open, or a place is taken

    def load(self, slot: Slot) -> str:
        if slot.is_blocked:
            return "blocked"
        if slot.taken >= self.total:
            return "full"
        return "busy" if slot.taken * 2 > self.total else "some" if slot.taken else "free"


def places_on(free: Availability, day: date) -> Places:
    zone, capacity = zone_of(free.service), free.capacity
    whole = Span(moment_of(f"{day}", zone), moment_of(f"{day + _DAY}", zone))
    if booking_fields(free.maker).clock:
        steps = (15, 30, 60) if capacity.minutes % 30 or capacity.gap % 30 else (30, 60)
        open_spans = _open_spans(free, day)
        for minutes in steps:
            slots = _slots(free, whole, timedelta(minutes=minutes), open_spans)
            if len(slots) <= _MOST_SLOTS:
                break
    else:
        slots = [Slot(f"{day}", free.taken(whole) or 0, free.taken(whole, unblocked=whole) is None)]
    return Places(free.maker, capacity.places, max((slot.taken for slot in slots), default=0), slots)


def _slots(free: Availability, whole: Span, step: timedelta, open_spans: list[Span]) -> list[Slot]:
    """Counted in real time, so that the night on which the clocks change has its true hours."""
    slots = []
    for start in (whole.start + n * step for n in range((whole.end - whole.start) // step)):
        span, written = Span(start, start + step), f"{start.astimezone(zone_of(free.service)):%Y-%m-%dT%H:%M}"
        is_open = any(own.start < span.end and start < own.end for own in open_spans)
        slots.append(Slot(written, free.taken(span) or 0, free.taken(span, unblocked=span) is None, is_open))
    # What last night left over matters only once the doors are open.
    own = dropwhile(lambda slot: slot.taken and not slot.is_open, slots)
    return [slot for slot in own if slot.is_open or slot.taken]


def _open_spans(free: Availability, day: date) -> list[Span]:
    hours, zone, midnight = free.service.hours, zone_of(free.service), datetime.combine(day, time.min)
    periods = hours.not_closed(midnight, midnight + _DAY) if hours else [(midnight, midnight + _DAY)]
    return [Span(moment_of(f"{begin}", zone), moment_of(f"{end}", zone)) for begin, end in periods]
