"""Whether a booking fits, and which would. The bookings themselves are the only count of places."""

from __future__ import annotations

from collections import defaultdict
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
from pptalk.hosted.closures import Closure, closure_within
from pptalk.hosted.needs import Need, need_of
from pptalk.hosted.occupancy import Occupancy
from pptalk.hosted.records import HOLDING, HostedRequest, Timing
from pptalk.spec.bookings.booking_fields import BookingFields, booking_fields
from pptalk.spec.bookings.capacity import LONGEST_DAYS, RANGES, Capacity
from pptalk.spec.bookings.hosting import makers_of
from pptalk.spec.bookings.sharing import pool_of
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Kind, Operation, Service

Obstacle = Literal[
    "too_many", "too_long", "backwards", "skipped", "past", "notice", "too_far", "closed",
    "closure", "last_start", "blocked", "full",
]  # fmt: skip
MOST_OFFERED = 4
FURTHEST_OFFER = 21  # days from the one that was wanted
_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
_NOON = time(12)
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


def booked_span(booking: HostedRequest, service: Service) -> Span:
    maker = maker_of(booking, service)
    return span_of(booking.timing, ((maker and maker.capacity) or _NO_LIMIT).minutes, zone_of(service))


@dataclass
class _Claims:
    """What has been read so far."""

    days: set[int] = field(default_factory=set)  # as ordinals
    keys: set[str] = field(default_factory=set)
    # By option, and all together under "". Places are used, and then still held for the gap.
    used: defaultdict[str, Occupancy] = field(default_factory=lambda: defaultdict(Occupancy))
    held: defaultdict[str, Occupancy] = field(default_factory=lambda: defaultdict(Occupancy))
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

    @cached_property
    def pool(self) -> Mapping[str, Capacity]:
        """By id, of each operation that takes these places."""
        return {own.id: own.capacity or _NO_LIMIT for own in pool_of(self.maker, self.service)}

    def obstacle(self, timing: Timing, need: Need, *, is_the_owners: bool = False) -> Obstacle | None:
        """An owner may book outside the rules, but never past the places."""
        return (
            self._on_any_day(timing, need)
            or (None if is_the_owners else self._against_the_rules(timing))
            or self._in_the_way(timing, need)
        )

    def obstacle_to_every_time(self, day: Timing, need: Need) -> Obstacle | None:
        if obstacle := self._on_any_day(day, need) or self._against_the_rules(day):
            return obstacle
        is_full = False
        for timing in self._choices(date.fromisoformat(day.start), day):
            if (obstacle := self.obstacle(timing, need)) is None:
                return None
            is_full |= obstacle == "full"
        return "full" if is_full else "blocked"

    def lack_of_room(self, timing: Timing, need: Need) -> Obstacle | None:
        return self.obstacle(timing, need, is_the_owners=True)

    def taken(self, span: Span, option: str = "", *, with_gaps: bool = True) -> int:
        """The most places that are held at any one moment of it."""
        claims = self._near(span)
        return (claims.held if with_gaps else claims.used)[option].peak(span)

    def is_blocked(self, span: Span) -> bool:
        return self._near(span).blocked.peak(span) > 0

    def is_full(self, timing: Timing, need: Need) -> bool:
        start, end = self.span(timing)
        held, capacity = Span(start, end + self.capacity.gap * _MINUTE), self.capacity
        if self.taken(held) + need.places > capacity.places:
            return True
        left = (capacity.places_of.get(own, 0) - self.taken(held, own) for own in self._options(need))
        return need.places > max(left, default=need.places)

    def most_for(self, need: Need) -> int:
        """The places that it could have if nothing else were booked."""
        own = (self.capacity.places_of.get(option, 0) for option in self._options(need))
        return min(self.capacity.places, max(own, default=self.capacity.places))

    def against_the_hours(self, timing: Timing) -> Obstacle | None:
        hours, start = self.service.hours, datetime.fromisoformat(timing.start)
        if hours is None:
            return None
        if "T" in timing.start:
            until = start + max(self.capacity.last_start, 1) * _MINUTE
            periods = hours.not_closed(start, until)
            if not periods or periods[0][0] > start:
                return "closed"
            if periods[0][1] < until:
                return "last_start"
        elif hours.is_closed_on(start.date()):
            return "closed"
        return "closure" if self.closure_in(timing) else None

    def closure_in(self, timing: Timing, *, beyond: Timing | None = None) -> Closure | None:
        """Among the days that it has after its first, or after all those of `beyond`."""
        known = self._last_day(beyond) if beyond else date.min
        first = max(date.fromisoformat(timing.start[:10]), known) + _DAY
        hours = self.service.hours
        return closure_within(hours, first, self._last_day(timing)) if hours else None

    def is_allowed(self, start: str) -> bool:
        """By the limits that the document gives its day and its time."""
        day, clock = self.fields[:2]
        parts = [(day, start if day and day.kind is Kind.DATETIME else start[:10])]
        parts += [(clock, start[11:])] if "T" in start else []
        return not any(own and why_invalid(own, value) for own, value in parts)

    def span(self, timing: Timing) -> Span:
        return span_of(timing, self.assumed or self.capacity.minutes, zone_of(self.service))

    def free_on(self, day: date, like: Timing, need: Need) -> Iterator[Timing]:
        """In order, and each as long as `like`."""
        is_possible = is_in_reach(f"{day}") and not self._on_any_day(like, need)
        choices = self._choices(day, like) if is_possible else ()
        return (timing for timing in choices if not self.obstacle(timing, need))

    def nearest_times(self, wanted: Timing, need: Need) -> list[Timing]:
        return sorted(self.by_nearness(wanted, need)[:MOST_OFFERED])

    def nearest_days(self, wanted: Timing, need: Need, *, at_any_time: bool) -> list[Timing]:
        """With `at_any_time`, each day comes with its nearest time."""
        today = on_the_clock(self.now, self.service).date()
        first, last = today + self.capacity.notice // 1440 * _DAY, today + self.capacity.furthest * _DAY
        middle, found = max(first, min(last, date.fromisoformat(wanted.start[:10]))), list[Timing]()
        for distance in sorted(range(-FURTHEST_OFFER, FURTHEST_OFFER + 1), key=lambda n: (abs(n), -n)):
            if not first <= (day := middle + distance * _DAY) <= last:
                continue
            same = _moved(wanted, f"{day}{wanted.start[10:]}")
            if at_any_time:
                found += self.by_nearness(same, need)[:1]
            elif self._can_be_chosen(same.start) and not self.obstacle(same, need):
                found.append(same)
            if len(found) == MOST_OFFERED:
                break
        return sorted(found)

    def by_nearness(self, wanted: Timing, need: Need) -> list[Timing]:
        moment = datetime.fromisoformat(wanted.start)
        free = self.free_on(moment.date(), wanted, need)
        return sorted(free, key=lambda timing: abs(datetime.fromisoformat(timing.start) - moment))

    def _on_any_day(self, timing: Timing, need: Need) -> Obstacle | None:
        if need.places > self.most_for(need):
            return "too_many"
        if timing.end and timing.end < timing.start[: len(timing.end)]:
            return "backwards"
        start, end = (datetime.fromisoformat(own) for own in (timing.start, timing.end or timing.start))
        if end - start > LONGEST_DAYS * _DAY:
            return "too_long"
        return None if is_in_reach(timing.start) else "past" if start.year < self.now.year else "too_far"

    def _in_the_way(self, timing: Timing, need: Need) -> Obstacle | None:
        if oddity_of(timing.start, zone_of(self.service)) == "skipped":
            return "skipped"
        return (
            "blocked"
            if self.is_blocked(self.span(timing))
            else "full"
            if self.is_full(timing, need)
            else None
        )

    def _options(self, need: Need) -> Iterable[str]:
        return [need.option] if need.option else self.capacity.places_of if self.capacity.each else ()

    def _last_day(self, timing: Timing) -> date:
        """Whoever has left by noon has had only the night before."""
        end = self.span(timing).end.astimezone(zone_of(self.service))
        return end.date() - _DAY * (end.time() <= _NOON)

    def _against_the_rules(self, timing: Timing) -> Obstacle | None:
        now, capacity = on_the_clock(self.now, self.service), self.capacity
        start = datetime.fromisoformat(timing.start)
        # A day with no time can be booked until it is over.
        latest = self.span(timing).start + (_DAY - _MINUTE) * ("T" not in timing.start)
        if latest < now.replace(second=0, microsecond=0):
            return "past"
        if capacity.notice and latest - now < capacity.notice * _MINUTE:
            return "notice"
        if (start.date() - now.date()).days > capacity.furthest:
            return "too_far"
        return self.against_the_hours(timing)

    def _choices(self, day: date, like: Timing) -> Iterator[Timing]:
        starts = self._starts(day) if self.fields.clock else [day.isoformat()]
        return (_moved(like, start) for start in starts if self._can_be_chosen(start))

    def _can_be_chosen(self, start: str) -> bool:
        """It needs no question about the clocks either."""
        return self.is_allowed(start) and not oddity_of(start, zone_of(self.service))

    def _starts(self, day: date) -> list[str]:
        """Round times, those that the document names, and those that fit just beside another booking."""
        capacity, hours, zone = self.capacity, self.service.hours, zone_of(self.service)
        step = (15 if capacity.minutes % 30 or capacity.gap % 30 else 30) * _MINUTE
        midnight = datetime.combine(day, time.min)
        periods = hours.not_closed(midnight, midnight + _DAY) if hours else [(midnight, midnight + _DAY)]
        starts = {begin + n * step for begin, end in periods for n in range(-((begin - end) // step))}
        if 1 in (capacity.places, *capacity.places_of.values()):
            claims = self._near(Span(moment_of(f"{day}", zone), moment_of(f"{day + _DAY}", zone)))
            length = ((self.assumed or capacity.minutes) + capacity.gap) * _MINUTE
            for taken, freed in map(Occupancy.edges, (*claims.held.values(), claims.blocked)):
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
        zone, claims = zone_of(self.service), self._claims
        longest = max(own.minutes + own.gap for own in self.pool.values())
        first = (span.start - longest * _MINUTE).astimezone(zone).toordinal()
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
        zone = zone_of(self.service)
        if booking.state == "blocked":
            if not booking.operation or booking.operation in self.pool:
                self._claims.blocked.add(span_of(booking.timing, self.capacity.minutes, zone), 1)
        elif (maker := maker_of(booking, self.service)) and (capacity := self.pool.get(maker.id)):
            span, need = span_of(booking.timing, capacity.minutes, zone), need_of(booking.values, maker)
            for option in {"", need.option}:
                self._claims.used[option].add(span, need.places)
                self._claims.held[option].add(
                    Span(span.start, span.end + capacity.gap * _MINUTE), need.places
                )


def _moved(timing: Timing, start: str) -> Timing:
    if not timing.end:
        return Timing(start)
    known = min(len(start), len(timing.start), len(timing.end))
    shift = datetime.fromisoformat(start[:known]) - datetime.fromisoformat(timing.start[:known])
    return Timing(start, (datetime.fromisoformat(timing.end) + shift).isoformat()[: len(timing.end)])
