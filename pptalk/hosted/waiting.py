"""The waiting list: who is offered the places that a change frees."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime, timedelta
from functools import cache, partial

from pptalk.hosted.availability import Availability, booked_span, maker_of
from pptalk.hosted.clock import is_in_reach, on_the_clock
from pptalk.hosted.needs import need_of
from pptalk.hosted.records import HOLDING, Event, HostedRequest, Timing
from pptalk.hosted.refusals import HostedRefusal
from pptalk.spec.bookings.hosting import makers_of
from pptalk.spec.model import Operation, Service

MOST_WAITING = 100  # parties for one day
_DAY = timedelta(days=1)
Diary = Callable[[date], Iterable[HostedRequest]]


def require_a_place_in_line(timing: Timing, stored: Diary) -> None:
    if any(sum(own.state == "waiting" for own in stored(day)) >= MOST_WAITING for day in timing.days[:1]):
        raise HostedRefusal("The waiting list for that day is full. Try another day.", status=409)


def offered(booking: HostedRequest, maker: Operation) -> HostedRequest:
    minutes = (maker.capacity and maker.capacity.offer) or 60  # the list may have been closed since
    event = Event("offered", time.time(), "platform")
    return booking.after(event, state="offered", offered_until=event.at + 60 * minutes)


def offers_after(
    old: HostedRequest, new: HostedRequest, service: Service, stored: Diary, now: datetime
) -> Iterator[HostedRequest]:
    """Each party that now fits, in the order in which they asked. `stored` still holds `old`."""
    changed = (old if old.state in HOLDING else new).timing
    if not (
        changed.start and is_in_reach(changed.start) and (old.state in HOLDING or new.state == "waiting")
    ):
        return
    read, revised = cache(stored), {new.key: new}
    near = (own for day in _around(changed, service) for own in _on(read, revised, day))
    waiting = {own.key: own for own in near if own.state == "waiting"}
    yield from _offers(waiting.values(), service, read, revised, now)


def offers_to(
    waiting: Iterable[HostedRequest], service: Service, stored: Diary, now: datetime
) -> Iterator[HostedRequest]:
    """Each of these parties that fits as things stand, in the order in which they asked."""
    return _offers(waiting, service, cache(stored), {}, now)


def _offers(
    waiting: Iterable[HostedRequest], service: Service, stored: Diary, revised: dict[str, HostedRequest],
    now: datetime,
) -> Iterator[HostedRequest]:  # fmt: skip
    on, free = partial(_on, stored, revised), dict[str, Availability]()
    for party in sorted(waiting, key=lambda own: own.received):
        maker = maker_of(party, service)
        if maker is None or _is_too_late(party, service, now):
            continue
        own = free.setdefault(maker.id, Availability(service, maker, now, on))
        if not own.lack_of_room(party.timing, need_of(party.values, maker)):
            revised[party.key] = offered(party, maker)
            free.clear()  # none of them has seen this offer
            yield revised[party.key]


def _on(stored: Diary, revised: Mapping[str, HostedRequest], day: date) -> list[HostedRequest]:
    others = [own for own in stored(day) if own.key not in revised]
    return others + [own for own in revised.values() if day in own.timing.days]


def _around(timing: Timing, service: Service) -> list[date]:
    """The days under which any booking that could be in its way is listed."""
    lengths = (own.capacity.minutes + own.capacity.gap for own in makers_of(service) if own.capacity)
    reach, days = math.ceil(max(lengths, default=0) / 1440) + 1, timing.days
    return [days[0] + n * _DAY for n in range(-reach, len(days) + reach)]


def _is_too_late(party: HostedRequest, service: Service, now: datetime) -> bool:
    """A day with no time can be had until it is over."""
    latest = booked_span(party, service).start + _DAY * ("T" not in party.timing.start)
    return latest <= on_the_clock(now, service)
