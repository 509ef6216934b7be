"""The private address at which an owner's calendar subscribes to their diary, and what it gives."""

from __future__ import annotations

import secrets
from contextlib import suppress
from datetime import date, timedelta

from icalendar import Event

from pptalk.hosted.calendars import calendar_of, event_of
from pptalk.hosted.records import HOLDING, HostedRequest
from pptalk.hosted.replies import LINK_PREFIX, STATES
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.summaries import count_of, details_of, name_of
from pptalk.spec.bookings.hosting import makers_of
from pptalk.spec.model import Service
from pptalk.store.contract import Conflict, Store

FEEDS = "hosted_feeds"
_BACK, _AHEAD = timedelta(days=31), timedelta(days=366)


def feed_path(store: Store, service_id: str) -> str:
    """Made when it is first asked for."""
    while not (record := store.get(FEEDS, service_id)):
        with suppress(Conflict):
            _put_new_token(store, service_id, 0)
    return f"{LINK_PREFIX}/feeds/{record.document['token']}.ics"


def replace_feed(store: Store, service_id: str) -> None:
    record = store.get(FEEDS, service_id)
    with suppress(Conflict):  # it has just been replaced
        _put_new_token(store, service_id, record.version if record else 0)


def forget_feed(store: Store, service_id: str) -> None:
    store.delete(FEEDS, service_id)


def service_behind(store: Store, token: str) -> str | None:
    return next((record.key for record in store.find(FEEDS, {"token": token}, limit=1)), None)


def feed_of(shelf: Shelf, service: Service, today: date) -> bytes:
    """Only what holds places: a subscribed calendar drops whatever the feed no longer lists."""
    first, last = today - _BACK, today + _AHEAD
    months = sorted({(first + timedelta(days=n)).replace(day=1) for n in range((last - first).days + 1)})
    shelf.make_ready(service)
    found = {own.key: own for month in months for own in shelf.in_month(service.id, month)}
    events = (
        _entry(own, service)
        for own in found.values()
        if own.state in HOLDING and own.timing.days[-1] >= first and own.timing.days[0] <= last
    )
    return calendar_of(events, name=service.name, method="PUBLISH")


def _entry(booking: HostedRequest, service: Service) -> Event:
    if booking.state == "blocked":
        kind = service.operations.get(booking.operation)
        summary = f"Blocked: {booking.task}" if booking.task else "Blocked"
        return event_of(booking, service, summary, f"Only for: {kind.summary}" if kind else "")
    name = name_of(booking, service)
    parts = [name, count_of(booking, service), booking.task * (not name or len(makers_of(service)) > 1)]
    summary = ", ".join(filter(None, parts)) + f" ({STATES['offered']})" * (booking.state == "offered")
    lines = [f"{detail.label}: {detail.text}" for detail in details_of(booking, service)]
    return event_of(booking, service, summary, "\n".join([*lines, f"Reference: {booking.reference}"]))


def _put_new_token(store: Store, service_id: str, version: int) -> None:
    token = secrets.token_urlsafe(24)
    store.put(
        FEEDS, service_id, {"format": 1, "token": token}, expected_version=version, index={"token": token}
    )
