"""Whether a booking fits, and which would. The bookings themselves are the only count of places."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Literal

from pptalk.hosted.clock import (
    Span,
    is_in_reach,
    joined,
    moment_of,
    oddity_of,
    on_the_clock,
    span_of,
    zone_of,
)
from pptalk.hosted.occupancy import Occupancy
from pptalk.hosted.records import HOLDING, HostedRequest, Timing
from pptalk.spec.booking_fields import BookingFields, booking_fields
from pptalk.spec.capacity import LONGEST_DAYS, RANGES, Capacity
from pptalk.spec.checking import why_invalid
from pptalk.spec.hosting import makers_of
from pptalk.spec.model import Json, Kind, Operation, Service

Obstacle = Literal[
    "too_many", "too_long", "backwards", "skipped", "past", "notice", "too_far", "closed",
    "last_start", "blocked", "full",
]  # fmt: skip
MOST_OFFERED = 4
_FURTHEST_OFFER = 21  # days from the one that was wanted
_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
_NO_LIMIT = Capacity(places=RANGES["places"][1], minutes=60)


def maker_of(booking: HostedRequest, service: Service) -> Operation | None:
    """Whose places it takes. An operation that has been given another id keeps its bookings."""
    if own := service.operations.get(booking.operation):
        return own if own.hosting and own.hosting.role == "book" else None
    given = booking.values.keys()
    alike = (own for own in makers_of(service) if booking_fields(own).names[0] in given)
    return max(
        alike, key=lambda own: (own.summary == booking.task, len(given & own.fields.keys())), default=None
    )


def places_of(values: Mapping[str, Json], maker: Operation) -> int:
    counter = maker.fields.get(maker.capacity.counts) if maker.capacity else None
    count = values.get(counter.name) if counter else None
    count = counter.schema.get("default") if counter and count is None else count
    return max(math.ceil(count), 1) if isinstance(count, int | float) else 1


def booked_span(booking: HostedRequest, service: Service) -> Span:
    maker = maker_of(booking, service)
    return span_of(booking.timing, ((maker and maker.capacity) or _NO_LIMIT).minutes, zone_of(service))


@dataclass
class _Claims:
    """What has been read so far."""

    days: set[int] = field(default_factory=set)  # as ordinals
    keys: set[str] = field(default_factory=set)
    held: Occupancy = field(default_factory=Occupancy)
    blocked: Occupancy = field(default_factory=Occupancy)


@dataclass(frozen=True)
class Availability:
    """Of one operation's places. `on` gives the business's bookings that touch a day, and is asked once."""

    service: Service
    maker: Operation
    now: datetime
    on: Callable[[date], Iterable[HostedRequest]]
    besides: str = ""  # the key of a booking that is being moved, and so is not in its own way
    assumed: int = 0  # minutes that a booking is taken to last, while its end is still to be given
    _claims: _Claims = field(default_factory=_Claims, init=False)

    @property
    def capacity(self) -> Capacity:
        return self.maker.capacity or _NO_LIMIT

    @cached_property
    def fields(self) -> BookingFields:
        return booking_fields(self.maker)

    def obstacle(self, timing: Timing, places: int, *, is_the_owners: bool = False) -> Obstacle | None:
        """An owner may book outside the rules, but never past the places."""
        return (
            self._on_any_day(timing, places)
            or (None if is_the_owners else self._against_the_rules(timing))
            or self._in_the_way(timing, places)
        )

    def obstacle_to_every_time(self, day: Timing, places: int) -> Obstacle | None:
        if obstacle := self._on_any_day(day, places) or self._against_the_rules(day):
            return obstacle
        is_full = False
        for timing in self._choices(date.fromisoformat(day.start), day):
            if (obstacle := self.obstacle(timing, places)) is None:
                return None
            is_full |= obstacle == "full"
        return "full" if is_full else "blocked"

    def lack_of_room(self, timing: Timing, places: int) -> Obstacle | None:
        return self.obstacle(timing, places, is_the_owners=True)

    def taken(self, span: Span, *, unblocked: Span | None = None) -> int | None:
        """The most places that are held at any one moment of it. None if a part of `unblocked` is blocked."""
        claims = self._near(span)
        return None if unblocked and claims.blocked.peak(unblocked) else claims.held.peak(span)

    def span(self, timing: Timing) -> Span:
        return span_of(timing, self.assumed or self.capacity.minutes, zone_of(self.service))

    def free_on(self, day: date, like: Timing, places: int) -> Iterator[Timing]:
        """In order, and each as long as `like`."""
        is_possible = is_in_reach(f"{day}") and not self._on_any_day(like, places)
        choices = self._choices(day, like) if is_possible else ()
        return (timing for timing in choices if not self.obstacle(timing, places))

    def nearest_times(self, wanted: Timing, places: int) -> list[Timing]:
        return sorted(self._by_nearness(wanted, places)[:MOST_OFFERED])

    def nearest_days(self, wanted: Timing, places: int, *, at_any_time: bool) -> list[Timing]:
        """With `at_any_time`, each day comes with its nearest time."""
        today = on_the_clock(self.now, self.service).date()
        first, last = today + self.capacity.notice // 1440 * _DAY, today + self.capacity.furthest * _DAY
        middle, found = max(first, min(last, date.fromisoformat(wanted.start[:10]))), list[Timing]()
        for distance in sorted(range(-_FURTHEST_OFFER, _FURTHEST_OFFER + 1), key=lambda n: (abs(n), -n)):
            if not first <= (day := middle + distance * _DAY) <= last:
                continue
            same = _moved(wanted, f"{day}{wanted.start[10:]}")
            if at_any_time:
                found += self._by_nearness(same, places)[:1]
            elif self._can_be_chosen(same.start) and not self.obstacle(same, places):
                found.append(same)
            if len(found) == MOST_OFFERED:
                break
        return sorted(found)

    def _by_nearness(self, wanted: Timing, places: int) -> list[Timing]:
        moment = datetime.fromisoformat(wanted.start)
        free = self.free_on(moment.date(), wanted, places)
        return sorted(free, key=lambda timing: abs(datetime.fromisoformat(timing.start) - moment))

    def _on_any_day(self, timing: Timing, places: int) -> Obstacle | None:
        if places > self.capacity.places:
            return "too_many"
        if timing.end and timing.end < timing.start[: len(timing.end)]:
            return "backwards"
        start, end = (datetime.fromisoformat(own) for own in (timing.start, timing.end or timing.start))
        if end - start > LONGEST_DAYS * _DAY:
            return "too_long"
        return None if is_in_reach(timing.start) else "past" if start.year < self.now.year else "too_far"

    def _in_the_way(self, timing: Timing, places: int) -> Obstacle | None:
        if oddity_of(timing.start, zone_of(self.service)) == "skipped":
            return "skipped"
        span = self.span(timing)
        taken = self.taken(Span(span.start, span.end + self.capacity.gap * _MINUTE), unblocked=span)
        return "blocked" if taken is None else "full" if taken + places > self.capacity.places else None

    def _against_the_rules(self, timing: Timing) -> Obstacle | None:
        now, capacity, hours = on_the_clock(self.now, self.service), self.capacity, self.service.hours
        start = datetime.fromisoformat(timing.start)
        # A day with no time can be booked until it is over.
        latest = self.span(timing).start + (_DAY - _MINUTE) * ("T" not in timing.start)
        if latest < now.replace(second=0, microsecond=0):
            return "past"
        if capacity.notice and latest - now < capacity.notice * _MINUTE:
            return "notice"
        if (start.date() - now.date()).days > capacity.furthest:
            return "too_far"
        if hours is None:
            return None
        if "T" not in timing.start:
            return "closed" if hours.is_closed_on(start.date()) else None
        until = start + max(capacity.last_start, 1) * _MINUTE
        periods = hours.not_closed(start, until)
        if not periods or periods[0][0] > start:
            return "closed"
        return "last_start" if periods[0][1] < until else None

    def _choices(self, day: date, like: Timing) -> Iterator[Timing]:
        starts = self._starts(day) if self.fields.clock else [day.isoformat()]
        return (_moved(like, start) for start in starts if self._can_be_chosen(start))

    def _can_be_chosen(self, start: str) -> bool:
        """The document's own limits allow it, and it needs no question about the clocks."""
        day, clock = self.fields[:2]
        parts = [(day, start if day and day.kind is Kind.DATETIME else start[:10])]
        parts += [(clock, start[11:])] if "T" in start else []
        is_invalid = any(own and why_invalid(own, value) for own, value in parts)
        return not is_invalid and not oddity_of(start, zone_of(self.service))

    def _starts(self, day: date) -> list[str]:
        """Round times, those that the document names, and those that fit just beside another booking."""
        capacity, hours, zone = self.capacity, self.service.hours, zone_of(self.service)
        step = (15 if capacity.minutes % 30 or capacity.gap % 30 else 30) * _MINUTE
        midnight = datetime.combine(day, time.min)
        periods = hours.not_closed(midnight, midnight + _DAY) if hours else [(midnight, midnight + _DAY)]
        starts = {begin + n * step for begin, end in periods for n in range(-((begin - end) // step))}
        if capacity.places == 1:
            claims = self._near(Span(moment_of(f"{day}", zone), moment_of(f"{day + _DAY}", zone)))
            length = ((self.assumed or capacity.minutes) + capacity.gap) * _MINUTE
            for taken, freed in (claims.held.edges(), claims.blocked.edges()):
                edges = (*freed, *(moment - length for moment in taken))
                starts |= {edge.astimezone(zone).replace(tzinfo=None) for edge in edges}
        written = {f"{start:%Y-%m-%dT%H:%M}" for start in starts if start.date() == day}
        return sorted(written | set(self._named_starts(day)))

    def _named_starts(self, day: date) -> Iterator[str]:
        clock = self.fields.clock
        assert clock
        for named in (*clock.options, clock.schema.get("x-earliest", "")):
            start = joined(str(named), "") or joined(f"{day}", str(named))
            if start.startswith(f"{day}T"):
                yield start

    def _near(self, span: Span) -> _Claims:
        """One with no end of its own is listed under its first day only, so earlier days are read too."""
        zone, capacity, claims = zone_of(self.service), self.capacity, self._claims
        first = (span.start - (capacity.minutes + capacity.gap) * _MINUTE).astimezone(zone).toordinal()
        for day in set(range(first, span.end.astimezone(zone).toordinal() + 1)) - claims.days:
            for booking in self.on(date.fromordinal(day)):
                if booking.state in HOLDING and booking.key != self.besides:
                    self._count(booking)
            claims.days.add(day)
        return claims

    def _count(self, booking: HostedRequest) -> None:
        if booking.key in self._claims.keys:
            return
        self._claims.keys.add(booking.key)
        span = span_of(booking.timing, self.capacity.minutes, zone_of(self.service))
        if booking.state == "blocked":
            if booking.operation in ("", self.maker.id):
                self._claims.blocked.add(span, 1)
        elif (maker := maker_of(booking, self.service)) and maker.id == self.maker.id:
            held = Span(span.start, span.end + self.capacity.gap * _MINUTE)
            self._claims.held.add(held, places_of(booking.values, maker))


def _moved(timing: Timing, start: str) -> Timing:
    if not timing.end:
        return Timing(start)
    known = min(len(start), len(timing.start), len(timing.end))
    shift = datetime.fromisoformat(start[:known]) - datetime.fromisoformat(timing.start[:known])
    return Timing(start, (datetime.fromisoformat(timing.end) + shift).isoformat()[: len(timing.end)])
