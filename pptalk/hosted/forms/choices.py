"""The times that a form offers in place of one that does not fit. Each can be booked as it stands."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from pptalk.hosted.availability import Availability
from pptalk.hosted.needs import Need
from pptalk.hosted.records import Timing
from pptalk.hosted.summaries import ends_within_a_day, short_day
from pptalk.spec.bookings.booking_fields import BookingFields
from pptalk.spec.model import Kind


class Choice(NamedTuple):
    words: str
    value: str  # its start and its end, with a slash between


def nearest(free: Availability, wanted: Timing, need: Need) -> list[Timing]:
    """On the same day, else at the same time, else as near to both as there is room."""
    if "T" not in wanted.start:
        return free.nearest_days(wanted, need, at_any_time=False)
    return (
        free.nearest_times(wanted, need)
        or free.nearest_days(wanted, need, at_any_time=False)
        or free.nearest_days(wanted, need, at_any_time=True)
    )


def as_choice(timing: Timing, wanted: Timing) -> Choice:
    start, end = timing.start, timing.end
    is_brief = not end or ends_within_a_day(start, end)
    words = start[11:] if is_brief and start[:10] == wanted.start[:10] else _in_short(start)
    if end:
        words += f"–{end[11:]}" if is_brief else f" to {_in_short(end)}"
    return Choice(words, f"{start}/{end}")


def as_typed_into(fields: BookingFields, choice: str) -> dict[str, str]:
    start, _, end = choice.partition("/")
    return {
        field.name: {Kind.DATE: moment[:10], Kind.TIME: moment[11:]}.get(field.kind, moment)
        for field, moment in zip(fields, (start, start, end, end), strict=True)
        if field
    }


def _in_short(moment: str) -> str:
    return f"{short_day(date.fromisoformat(moment[:10]))}, {moment[11:]}".rstrip(", ")
