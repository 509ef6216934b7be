"""When a business is open, from `x-hours` in OpenStreetMap's syntax. Times are on its own clock."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

from opening_hours import OpeningHours, State, validate

LONGEST = 1000  # characters
_DAY = timedelta(days=1)
_FURTHEST = timedelta(days=62)  # that the next opening is looked for
Period = tuple[datetime, datetime]


@dataclass(frozen=True, slots=True)
class Hours:
    written: str
    zone: str = ""  # else the user's

    def clock(self, now: datetime) -> datetime:
        return (now.astimezone(ZoneInfo(self.zone)) if self.zone else now).replace(tzinfo=None)

    def on(self, day: date) -> list[Period]:
        """Those that begin on this day. One that runs past midnight is given whole."""
        start = datetime.combine(day, time.min)
        periods = self._open(start - _DAY, start + 2 * _DAY)
        # Round the clock, a period has no beginning of its own, so it is cut at the day's ends.
        return [
            (max(begin, start), end if end - begin < _DAY else min(end, start + _DAY))
            for begin, end in periods
            if begin.date() == day or (begin < start < end and end - begin >= _DAY)
        ]

    def is_closed_at(self, moment: datetime) -> bool:
        return _parsed(self.written).is_closed(moment)

    def is_closed_on(self, day: date) -> bool:
        start = datetime.combine(day, time.min)
        return all(state == State.CLOSED for *_, state in self._states(start, start + _DAY))

    def is_unknown_on(self, day: date) -> bool:
        start = datetime.combine(day, time.min)
        return any(state == State.UNKNOWN for *_, state in self._states(start, start + _DAY))

    def is_open_at(self, moment: datetime) -> bool:
        """Hours may also say "unknown", which is neither open nor closed."""
        return bool(self._open(moment, moment + timedelta(minutes=1)))

    def next_opening(self, after: datetime) -> datetime | None:
        return next((begin for begin, _ in self._open(after, after + _FURTHEST) if begin > after), None)

    def _open(self, start: datetime, end: datetime) -> list[Period]:
        return [(begin, until) for begin, until, state in self._states(start, end) if state == State.OPEN]

    def _states(self, start: datetime, end: datetime) -> list[tuple[datetime, datetime, State]]:
        found = _parsed(self.written).intervals(start, end)
        # The library takes a bare remark, such as "by appointment", for open.
        return [
            (begin, until or end, State.UNKNOWN if remark and state == State.OPEN else state)
            for begin, until, state, remark in found
        ]


def hours_of(written: str, zone: str = "") -> Hours | None:
    """None unless the hours can be read. A zone that is unknown is left out."""
    return None if why_unreadable(written) else Hours(written, zone if is_a_zone(zone) else "")


def why_unreadable(written: str) -> str:
    if not written.strip() or len(written) > LONGEST:
        return f"it must have 1 to {LONGEST} characters"
    return "" if validate(written) else "it is not in OpenStreetMap's opening_hours syntax"


def is_a_zone(name: str) -> bool:
    return name in _zones()


@lru_cache(maxsize=1)
def _zones() -> frozenset[str]:
    return frozenset(available_timezones())


@lru_cache(maxsize=4096)
def _parsed(written: str) -> OpeningHours:
    return OpeningHours(written)
