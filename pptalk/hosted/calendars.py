"""Bookings as iCalendar, for a customer's mail and for an owner's feed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from icalendar import Calendar, Event

from pptalk.hosted.availability import booked_span
from pptalk.hosted.records import STANDING, HostedRequest
from pptalk.spec.model import Service

# iCalendar forbids them, and a strict reader drops the whole file for one.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def event_of(booking: HostedRequest, service: Service, summary: str, description: str = "") -> Event:
    """One UID for the booking's whole life, so that a calendar moves its entry rather than adds another."""
    event, (start, end) = Event(), _extent(booking, service)
    status = "CONFIRMED" if booking.state in ("booked", "blocked") else "CANCELLED"
    is_tentative = booking.state in {*STANDING, "waiting", "offered"} - {"booked"}
    properties = {
        "uid": f"{booking.key}@pptalk",
        "sequence": booking.sequence,
        "dtstamp": datetime.fromtimestamp(int(booking.history[-1].at), UTC),
        "dtstart": start,
        "dtend": end,
        "summary": summary,
        "description": description,
        "location": next((text for name, text in service.facts.items() if name.casefold() == "address"), ""),
        "status": "TENTATIVE" if is_tentative else status,
    }
    for name, value in properties.items():
        if value != "":
            event.add(name, _CONTROLS.sub(" ", value) if isinstance(value, str) else value)
    return event


def calendar_of(events: Iterable[Event], *, name: str = "", method: str = "") -> bytes:
    calendar = Calendar()
    for key, value in {
        "prodid": "-//PPTalk//EN",
        "version": "2.0",
        "method": method,
        "x-wr-calname": name,
    }.items():
        if value:
            calendar.add(key, _CONTROLS.sub(" ", value))
    for event in events:
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _extent(booking: HostedRequest, service: Service) -> tuple[date, date]:
    """Whole days where it has no time, and a floating time where the business has no zone."""
    start, end = booked_span(booking, service)
    if "T" not in booking.timing.start:
        first = date.fromisoformat(booking.timing.start)
        return first, first + timedelta(days=max(round((end - start) / timedelta(days=1)), 1))
    return (start, end) if service.zone else (start.replace(tzinfo=None), end.replace(tzinfo=None))
