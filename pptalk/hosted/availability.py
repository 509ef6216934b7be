"""Whether a booking fits, and which would. The bookings themselves are the only count of places."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Literal

from pptalk.hosted.clock import Span, moment_of, oddity_of, on_the_clock, span_of, zone_of
from pptalk.hosted.records import HOLDING, HostedRequest, Timing
from pptalk.spec.booking_fields import booking_fields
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
    alike = (own for own in makers_of(service) if set(booking_fields(own).names[:2]) <= booking.values.keys())
    return next(alike, None)


def places_of(values: Mapping[str, Json], maker: Operation) -> int:
    count = values.get(maker.capacity.counts) if maker.capacity else None
    return max(count, 1) if isinstance(count, int) else 1


def booked_span(booking: HostedRequest, service: Service) -> Span:
    maker = maker_of(booking, service)
    return span_of(booking.timing, ((maker and maker.capacity) or _NO_LIMIT).minutes, zone_of(service))


@dataclass(frozen=True)
class Availability:
    """Of one operation's places. `on` gives the business's bookings that touch a day."""

    service: Service
    maker: Operation
    now: datetime
    on: Callable[[date], Iterable[HostedRequest]]
    besides: str = ""  # the key of a booking that is being moved, and so is not in its own way
    _claims: dict[date, dict[str, tuple[Span, int | None]]] = field(default_factory=dict)

    @property
    def capacity(self) -> Capacity:
        return self.maker.capacity or _NO_LIMIT

    def obstacle(self, timing: Timing, places: int, *, is_the_owners: bool = False) -> Obstacle | None:
        """An owner may book outside the rules, but never past the places."""
        return (None if is_the_owners else self._against_the_rules(timing)) or self.lack_of_room(
            timing, places
        )

    def lack_of_room(self, timing: Timing, places: int) -> Obstacle | None:
        span = self.span(timing)
        if places > self.capacity.places:
            return "too_many"
        if timing.end and timing.end < timing.start[: len(timing.end)]:
            return "backwards"
        if span.end - span.start > LONGEST_DAYS * _DAY:
            return "too_long"
        if oddity_of(timing.start, zone_of(self.service)) == "skipped":
            return "skipped"
        taken = self.taken(Span(span.start, span.end + self.capacity.gap * _MINUTE), unblocked=span)
        return "blocked" if taken is None else "full" if taken + places > self.capacity.places else None

    def taken(self, span: Span, *, unblocked: Span | None = None) -> int | None:
        """The most places that are held at any one moment of it. None if a part of `unblocked` is blocked."""
        steps = []
        for held, places in self._near(span):
            if places is None and unblocked and held.start < unblocked.end and unblocked.start < held.end:
                return None
            if places and held.start < span.end and span.start < held.end:
                steps += [(held.start, places), (held.end, -places)]
        most = held_now = 0
        for _, change in sorted(steps):
            held_now += change
            most = max(most, held_now)
        return most

    def span(self, timing: Timing) -> Span:
        return span_of(timing, self.capacity.minutes, zone_of(self.service))

    def free_on(self, day: date, like: Timing, places: int) -> Iterator[Timing]:
        """In order, and each as long as `like`."""
        starts = self._starts(day) if booking_fields(self.maker).clock else [day.isoformat()]
        return (timing for start in starts if self._is_on_offer(timing := _moved(like, start), places))

    def nearest_times(self, wanted: Timing, places: int) -> list[Timing]:
        moment = datetime.fromisoformat(wanted.start)
        free = self.free_on(moment.date(), wanted, places)
        return sorted(
            sorted(free, key=lambda t: abs(datetime.fromisoformat(t.start) - moment))[:MOST_OFFERED]
        )

    def nearest_days(self, wanted: Timing, places: int, *, at_any_time: bool) -> list[Timing]:
        today = on_the_clock(self.now, self.service).date()
        first, last = today + self.capacity.notice // 1440 * _DAY, today + self.capacity.furthest * _DAY
        middle, found = max(first, min(last, date.fromisoformat(wanted.start[:10]))), list[Timing]()
        for distance in sorted(range(-_FURTHEST_OFFER, _FURTHEST_OFFER + 1), key=lambda n: (abs(n), -n)):
            day = middle + distance * _DAY
            same = _moved(wanted, f"{day}{wanted.start[10:]}")
            if at_any_time:
                found += [same] * any(self.free_on(day, wanted, places))
            elif self._is_on_offer(same, places):
                found.append(same)
            if len(found) == MOST_OFFERED:
                break
        return sorted(found)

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
        return (
            "closed"
            if not periods or periods[0][0] > start
            else "last_start"
            if periods[0][1] < until
            else None
        )

    def _is_on_offer(self, timing: Timing, places: int) -> bool:
        day, clock = booking_fields(self.maker)[:2]
        parts = [(day, timing.start if day and day.kind is Kind.DATETIME else timing.start[:10])]
        parts += [(clock, timing.start[11:])] if "T" in timing.start else []
        if any(own and why_invalid(own, value) for own, value in parts):
            return False
        return not oddity_of(timing.start, zone_of(self.service)) and not self.obstacle(timing, places)

    def _starts(self, day: date) -> list[str]:
        """Round times, and those that fit just before or after another booking."""
        capacity, hours, zone = self.capacity, self.service.hours, zone_of(self.service)
        step = (15 if capacity.minutes % 30 or capacity.gap % 30 else 30) * _MINUTE
        midnight = datetime.combine(day, time.min)
        periods = hours.not_closed(midnight, midnight + _DAY) if hours else [(midnight, midnight + _DAY)]
        starts = {begin + n * step for begin, end in periods for n in range(-((begin - end) // step))}
        whole_day = Span(moment_of(f"{day}", zone), moment_of(f"{day + _DAY}", zone))
        length = (capacity.minutes + capacity.gap) * _MINUTE
        for held, _ in self._near(whole_day) if capacity.places == 1 else ():
            starts |= {edge.astimezone(zone).replace(tzinfo=None) for edge in (held.end, held.start - length)}
        return [f"{start:%Y-%m-%dT%H:%M}" for start in sorted(starts) if start.date() == day]

    def _near(self, span: Span) -> Iterable[tuple[Span, int | None]]:
        """One with no end of its own is listed under its first day only, so earlier days are read too."""
        zone, capacity = zone_of(self.service), self.capacity
        first = (span.start - (capacity.minutes + capacity.gap) * _MINUTE).astimezone(zone).date()
        near: dict[str, tuple[Span, int | None]] = {}
        for n in range((span.end.astimezone(zone).date() - first).days + 1):
            if (day := first + n * _DAY) not in self._claims:
                self._claims[day] = dict(self._claims_on(day))
            near |= self._claims[day]
        return near.values()

    def _claims_on(self, day: date) -> Iterator[tuple[str, tuple[Span, int | None]]]:
        """With no number for a period that the owner has blocked."""
        for booking in self.on(day):
            if booking.state not in HOLDING or booking.key == self.besides:
                continue
            span = self.span(booking.timing)
            if booking.state == "blocked":
                if booking.operation in ("", self.maker.id):
                    yield booking.key, (span, None)
            elif (maker := maker_of(booking, self.service)) and maker.id == self.maker.id:
                held = Span(span.start, span.end + self.capacity.gap * _MINUTE)
                yield booking.key, (held, places_of(booking.values, maker))


def _moved(timing: Timing, start: str) -> Timing:
    if not timing.end:
        return Timing(start)
    known = min(len(start), len(timing.start), len(timing.end))
    shift = datetime.fromisoformat(start[:known]) - datetime.fromisoformat(timing.start[:known])
    return Timing(start, (datetime.fromisoformat(timing.end) + shift).isoformat()[: len(timing.end)])
