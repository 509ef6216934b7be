"""The bookings that new hours, closed dates or fewer places leave standing against the rules."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, datetime
from functools import cache, partial
from typing import NamedTuple

from pptalk.hosted.availability import Availability, Obstacle, booked_span, maker_of
from pptalk.hosted.clock import on_the_clock
from pptalk.hosted.needs import need_of
from pptalk.hosted.records import STANDING, HostedRequest
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.waiting import Diary
from pptalk.spec.bookings.booking_fields import booking_fields
from pptalk.spec.bookings.capacity import RANGES
from pptalk.spec.bookings.hosting import makers_of
from pptalk.spec.model import Service

_MONTHS = RANGES["furthest"][1] // 30 + 2


class Misfit(NamedTuple):
    booking: HostedRequest
    obstacle: Obstacle


def misfits(shelf: Shelf, before: Service, after: Service, now: datetime) -> list[Misfit]:
    """The soonest first. What was already against the rules is left out, since its owner chose that."""
    if not makers_of(after) or _rules(before) == _rules(after):
        return []
    shelf.make_ready(before)
    diary: Diary = cache(partial(shelf.on, after.id))
    old, new = (
        {own.id: Availability(service, own, now, diary) for own in makers_of(service)}
        for service in (before, after)
    )
    found = (
        Misfit(booking, obstacle)
        for booking in _ahead(shelf, after, now)
        if (obstacle := _obstacle(booking, after, new)) and obstacle != _obstacle(booking, before, old)
    )
    return sorted(found, key=lambda own: own.booking.timing)


def _rules(service: Service) -> object:
    return service.hours, [(own.capacity, booking_fields(own)) for own in makers_of(service)]


def _ahead(shelf: Shelf, service: Service, now: datetime) -> Iterator[HostedRequest]:
    now = on_the_clock(now, service)
    months = (divmod(now.year * 12 + now.month - 2 + n, 12) for n in range(_MONTHS))
    days = (date(year, month + 1, 1) for year, month in months)
    found = {own.key: own for day in days for own in shelf.in_month(service.id, day)}
    holding = (own for own in found.values() if own.state in {*STANDING, "offered"})
    return (own for own in holding if booked_span(own, service).end > now)


def _obstacle(booking: HostedRequest, service: Service, kinds: dict[str, Availability]) -> Obstacle | None:
    if (maker := maker_of(booking, service)) is None:
        return None
    free, timing = kinds[maker.id], booking.timing
    if obstacle := free.against_the_hours(timing) or (None if free.is_allowed(timing.start) else "closed"):
        return obstacle
    # It is among those that are counted, so it needs no place more.
    return "full" if free.is_full(timing, need_of(booking.values, maker)._replace(places=0)) else None
