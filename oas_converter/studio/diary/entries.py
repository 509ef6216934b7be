"""One booking as a line of the diary."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from oas_converter.studio.diary.places import tasks_in
from pptalk.hosted.availability import maker_of
from pptalk.hosted.records import HostedRequest, Timing
from pptalk.hosted.summaries import (
    Detail,
    count_of,
    details_of,
    end_of,
    ends_within_a_day,
    name_of,
    short_day,
)
from pptalk.spec.bookings.hosting import CLOCKS_FIELD, makers_of
from pptalk.spec.bookings.sharing import pool_of
from pptalk.spec.model import Kind, Service

_SPEAK_FOR_THEMSELVES = (Kind.PHONE, Kind.EMAIL, Kind.CHOICE, Kind.FREE_TEXT)


@dataclass(frozen=True, slots=True)
class Entry:
    booking: HostedRequest
    at: str  # its time, or what it does that day
    until: str
    name: str
    count: str
    more: str


def entry_of(booking: HostedRequest, service: Service, day: date) -> Entry:
    if booking.state == "blocked":
        return Entry(
            booking,
            _blocked_part(booking.timing, f"{day}"),
            "",
            booking.task,
            "",
            blocked_tasks(booking, service),
        )
    name, count, maker = name_of(booking, service), count_of(booking, service), maker_of(booking, service)
    counted = maker.capacity.counts if maker and maker.capacity else ""
    details = [
        _in_short(own)
        for own in details_of(booking, service)
        if (own.kind, own.text) != (Kind.PERSON, name) and own.name != counted
    ]
    kind = booking.task * bool(name and len(makers_of(service)) > 1)
    more = " · ".join(filter(None, [booking.values.get(CLOCKS_FIELD), kind, *details]))
    at, until = _times(booking.timing.start, end_of(booking, service), f"{day}")
    return Entry(booking, at, until, name or booking.task, count, more)


def blocked_tasks(period: HostedRequest, service: Service) -> str:
    """Empty if it holds for every kind of booking."""
    maker = service.operations.get(period.operation)
    return tasks_in(pool_of(maker, service)) if maker else ""


def _times(start: str, end: str, day: str) -> tuple[str, str]:
    until = ""
    if end not in ("", start):
        until = f"to {end[11:] if ends_within_a_day(start, end) else _day_in(end)}"
    if start[:10] == day:
        return start[11:] or ("Starts" if until else "All day"), until
    if end[:10] == day:
        return "Ends", f"at {end[11:]}" if "T" in end else f"from {_day_in(start)}"
    return "All day", until


def _blocked_part(timing: Timing, day: str) -> str:
    begin, end = (
        moment[11:] if moment[:10] == day and moment[11:] != "00:00" else "" for moment in timing[:2]
    )
    if begin and end:
        return f"{begin}–{end}"
    return f"from {begin}" if begin else f"until {end}" if end else "all day"


def _day_in(moment: str) -> str:
    return short_day(date.fromisoformat(moment[:10]))[4:]


def _in_short(detail: Detail) -> str:
    return detail.text if detail.kind in _SPEAK_FOR_THEMSELVES else f"{detail.label}: {detail.text}"
