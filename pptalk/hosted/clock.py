"""A booking's place in time: from its values to the business's clock, and from that to real moments."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from pptalk.hosted.records import Timing
from pptalk.spec.bookings.booking_fields import booking_fields
from pptalk.spec.bookings.hosting import CLOCKS, CLOCKS_FIELD
from pptalk.spec.model import Json, Operation, Service

_DAY = timedelta(days=1)
# Far enough from the calendar's own ends that no sum overflows.
_FIRST, _LAST = datetime(1901, 1, 1), datetime(9000, 1, 1)


class Span(NamedTuple):
    """In UTC, so that an hour is an hour on any night. The end is not part of it."""

    start: datetime
    end: datetime


def zone_of(service: Service) -> tzinfo:
    """Without a zone, 19:00 must still be one moment for every customer."""
    return ZoneInfo(service.zone) if service.zone else UTC


def timing_of(operation: Operation, values: Mapping[str, Json]) -> Timing:
    day, hour, end_day, end_hour = (
        value if field and isinstance(value := values.get(field.name), str) else ""
        for field in booking_fields(operation)
    )
    if not (start := joined(day, hour)):
        return Timing()
    end = joined(end_day, end_hour)
    if not end and is_in_reach(start) and "T" in (same_day := joined(start[:10], end_hour)):
        end = same_day if same_day > start else joined(f"{_bounded(start).date() + _DAY}", end_hour)
    return Timing(start, end, int(values.get(CLOCKS_FIELD) == CLOCKS[1]))


def joined(day: str, hour: str) -> str:
    """In one spelling, of the many that ISO 8601 allows. Empty unless the day is one."""
    day = day.rstrip("T")
    with suppress(ValueError):
        moment = datetime.fromisoformat(day)
        with suppress(ValueError):
            clock = moment.time() if len(day) > 10 else time.fromisoformat(hour)
            return f"{moment.date()}T{clock:%H:%M}"
        return f"{moment.date()}"
    return ""


def is_in_reach(written: str) -> bool:
    return _FIRST <= datetime.fromisoformat(written) < _LAST


def span_of(timing: Timing, minutes: int, zone: tzinfo) -> Span:
    """One that ends on the day of its start, at no stated time, lasts to the end of that day."""
    start = moment_of(timing.start, zone, timing.fold)
    if not timing.end:
        return Span(
            start, start + timedelta(minutes=minutes) if "T" in timing.start else _days(timing, minutes, zone)
        )
    end = moment_of(timing.end, zone, timing.fold)
    return Span(start, end if end > start else _days(timing, 1, zone))


def moment_of(written: str, zone: tzinfo, fold: int = 0) -> datetime:
    return _bounded(written).replace(tzinfo=zone, fold=fold).astimezone(UTC)


def on_the_clock(now: datetime, service: Service) -> datetime:
    """Now, in the frame of this business's spans. One with no zone goes by the clock of whoever asks."""
    return now.astimezone(zone_of(service)) if service.zone else now.replace(tzinfo=UTC)


def oddity_of(written: str, zone: tzinfo) -> Literal["skipped", "repeated", ""]:
    if "T" not in written:
        return ""
    first, second = (moment_of(written, zone, fold) for fold in (0, 1))
    return "" if first == second else "repeated" if first < second else "skipped"


def in_words(written: str) -> str:
    moment = datetime.fromisoformat(written)
    return f"{moment:%A} {moment.day} {moment:%B}" + f" at {moment:%H:%M}" * ("T" in written)


def when_in_words(timing: Timing) -> str:
    if not timing.end:
        return in_words(timing.start)
    is_the_same_day = timing.end[:10] == timing.start[:10] and "T" in timing.end
    return f"{in_words(timing.start)} until {timing.end[11:] if is_the_same_day else in_words(timing.end)}"


def _days(timing: Timing, minutes: int, zone: tzinfo) -> datetime:
    """The midnight that ends the last day which so many minutes touch."""
    return moment_of(f"{_bounded(timing.start).date() - _DAY * (-minutes // 1440)}", zone)


def _bounded(written: str) -> datetime:
    return min(max(datetime.fromisoformat(written), _FIRST), _LAST)
