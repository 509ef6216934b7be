"""When a business is open, from `x-hours` in OpenStreetMap's syntax. Times are on its own clock."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

from opening_hours import OpeningHours, State, validate

LONGEST = 1000  # characters
_DAY = timedelta(days=1)
_FURTHEST = timedelta(days=62)  # that the next opening is looked for
_SPAN = re.compile(r"(\d?\d):(\d\d) ?- ?(\d?\d):(\d\d)")
Period = tuple[datetime, datetime]
_Stretch = tuple[datetime, datetime, State]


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
        return not self.not_closed(moment, moment + timedelta(minutes=1))

    def is_closed_on(self, day: date) -> bool:
        start = datetime.combine(day, time.min)
        return not self.not_closed(start, start + _DAY)

    def not_closed(self, start: datetime, end: datetime) -> list[Period]:
        return [(begin, until) for begin, until, _ in self._states(start, end)]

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

    def _states(self, start: datetime, end: datetime) -> list[_Stretch]:
        """All but the closed stretches."""
        by_day, by_night = _split_at_midnight(self.written)
        found = _stretches(by_day, start, end)
        for begin, until, state in _stretches(by_night, start - 2 * _DAY, end + _DAY) if by_night else ():
            is_the_small_hours = begin.time() == time.min and until - begin < _DAY
            if is_the_small_hours and begin + _DAY < end and until + _DAY > start:
                found.append((max(begin + _DAY, start), min(until + _DAY, end), state))
        joined: list[_Stretch] = []
        for begin, until, state in sorted(found, key=lambda stretch: stretch[0]):
            if joined and joined[-1][1] >= begin and joined[-1][2] == state:
                joined[-1] = (joined[-1][0], max(joined[-1][1], until), state)
            else:
                joined.append((begin, until, state))
        return joined


def hours_of(written: str, zone: str = "") -> Hours | None:
    """None unless the hours can be read. A zone that is unknown is left out."""
    return None if why_unreadable(written) else Hours(written, zone if is_a_zone(zone) else "")


def why_unreadable(written: str) -> str:
    if not written.strip() or len(written) > LONGEST:
        return f"it must have 1 to {LONGEST} characters"
    return "" if validate(written) else "it is not in OpenStreetMap's opening_hours syntax"


def is_a_zone(name: str) -> bool:
    return name in _zones()


def _stretches(written: str, start: datetime, end: datetime) -> list[_Stretch]:
    # The library takes a bare remark, such as "by appointment", for open.
    return [
        (begin, until or end, State.UNKNOWN if remark and state == State.OPEN else state)
        for begin, until, state, remark in _parsed(written).intervals(start, end)
        if state != State.CLOSED
    ]


@lru_cache(maxsize=4096)
def _split_at_midnight(written: str) -> tuple[str, str]:
    """The hours up to midnight, and those past it as if they lay on the day before. The second may be empty.

    A night belongs to the day on which it begins, but the library lets "Su off" end Saturday's at midnight.
    """

    def halves(span: re.Match[str]) -> tuple[str, str]:
        begin, end = (int(span[at]) * 60 + int(span[at + 1]) for at in (1, 3))
        past = end - 1440 if end > 1440 else end if end <= begin else 0
        if not 0 < past < 1438:
            return span[0], "23:58-23:59"  # it must still override earlier rules, and is then passed over
        return f"{span[1]}:{span[2]}-24:00", f"00:00-{past // 60:02}:{past % 60:02}"

    by_day, by_night = _SPAN.sub(lambda s: halves(s)[0], written), _SPAN.sub(lambda s: halves(s)[1], written)
    return (
        (by_day, by_night) if by_day != written and validate(by_day) and validate(by_night) else (written, "")
    )


@lru_cache(maxsize=1)
def _zones() -> frozenset[str]:
    return frozenset(available_timezones())


@lru_cache(maxsize=4096)
def _parsed(written: str) -> OpeningHours:
    return OpeningHours(written)
