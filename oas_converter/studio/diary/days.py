"""A business's days as its diary shows them, on its own clock."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache, partial

from oas_converter.studio.diary.entries import Entry, entry_of
from oas_converter.studio.diary.places import Places, places_on, pools_of
from pptalk.hosted.availability import Availability, booked_span, maker_of
from pptalk.hosted.clock import Span
from pptalk.hosted.records import STANDING, HostedRequest, State
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.summaries import end_of, ends_within_a_day
from pptalk.spec.bookings.booking_fields import booking_fields
from pptalk.spec.bookings.hosting import makers_of
from pptalk.spec.bookings.sharing import pool_of
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.model import Service

_DAY = timedelta(days=1)
CLOSED = "Closed"


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    hours: str  # empty where the business has not said
    places: list[Places]
    entries: list[Entry]

    @property
    def is_closed(self) -> bool:
        return self.hours == CLOSED

    @property
    def booked(self) -> list[Entry]:
        return self._in(*STANDING, "no_show")

    @property
    def waiting(self) -> list[Entry]:
        """Open offers first, then in the order in which they asked."""
        return sorted(
            self._in("offered", "waiting"), key=lambda e: (e.booking.state != "offered", e.booking.received)
        )

    @property
    def gone(self) -> list[Entry]:
        return self._in("cancelled", "lapsed")

    @property
    def blocks(self) -> list[Entry]:
        return self._in("blocked")

    def _in(self, *states: State) -> list[Entry]:
        return [entry for entry in self.entries if entry.booking.state in states]


class Diary:
    """For one page: it reads each day from the store once."""

    def __init__(self, shelf: Shelf, service: Service, now: datetime) -> None:
        shelf.make_ready(service)
        self._service, self._makers = service, makers_of(service)
        self._on = cache(partial(shelf.on, service.id))
        firsts = (service.operations[id] for id in pools_of(service))
        self._counted = [Availability(service, own, now, self._on) for own in firsts if own.capacity]

    def day(self, day: date) -> Day:
        entries = [entry_of(own, self._service, day) for own in self._near(day, day) if self._is_on(own, day)]
        places = [own for free in self._counted for own in places_on(free, day)]
        return Day(day, self._hours(day), places, entries)

    def week_of(self, day: date) -> list[Day]:
        return [self.day(day + (n - day.weekday()) * _DAY) for n in range(7)]

    def within(self, block: HostedRequest) -> list[HostedRequest]:
        """The bookings that hold places in a blocked period."""
        service, days = self._service, block.timing.days
        named = service.operations.get(block.operation)
        pool = pool_of(named, service) if named else []
        return [
            own
            for own in self._near(days[0], days[-1])
            if own.state in {*STANDING, "offered"} and self._overlaps(own, booked_span(block, service))
            if not block.operation or maker_of(own, service) in pool
        ]

    def _near(self, first: date, last: date) -> list[HostedRequest]:
        """One with no end of its own is listed under its first day only, so earlier days are read too."""
        longest = max((own.capacity.minutes for own in self._makers if own.capacity), default=0)
        days = (first + n * _DAY for n in range(-longest // 1440, (last - first).days + 1))
        found = {own.key: own for day in days for own in self._on(day) if own.state != "note"}
        return sorted(found.values(), key=lambda own: (booked_span(own, self._service).start, own.received))

    def _is_on(self, booking: HostedRequest, day: date) -> bool:
        """A stay is also on the day on which it ends, when it takes no place."""
        start, end = booking.timing.start, end_of(booking, self._service)
        if start[:10] >= f"{day}":
            return start[:10] == f"{day}"
        if end[:10] < f"{day}" or end == f"{day}T00:00":
            return False
        if self._service.hours and not booking.timing.end and ends_within_a_day(start, end):
            # Last night's last table is no part of this day, unless the doors are open while it lasts.
            return bool(self._service.hours.not_closed(*map(datetime.fromisoformat, (f"{day}", end))))
        return True

    def _overlaps(self, booking: HostedRequest, period: Span) -> bool:
        start, end = booked_span(booking, self._service)
        return start < period.end and period.start < end

    def _hours(self, day: date) -> str:
        hours = self._service.hours
        if hours is None:
            fields = (booking_fields(maker).day for maker in self._makers)
            return CLOSED * all(f and WEEKDAYS[day.weekday()] in f.schema.get("x-closed", ()) for f in fields)
        periods = hours.on(day)
        if not periods:
            return "" if hours.is_unknown_on(day) else CLOSED
        if periods[0][1] - periods[0][0] >= _DAY:
            return "all day"
        return ", ".join(f"{begin:%H:%M}–{end:%H:%M}" for begin, end in periods)
