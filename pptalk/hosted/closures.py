"""The days on which a business is closed by date. A day that is closed every week is none of them."""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from pptalk.spec.bookings.capacity import LONGEST_DAYS
from pptalk.spec.bookings.hours import Hours, hours_of

_DAY = timedelta(days=1)
_BETWEEN_RULES = re.compile(r";|\|\||(?:(?<=:\d\d)|(?<=off)|(?<=closed)) *, *(?=[A-Z]|\d{4})")
_AFTER_THE_DATES = re.compile(
    r"\b(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|SH|off|closed|open|unknown|dawn|sunrise|sunset|dusk)\b|\d?\d:\d\d|24/7|\(|$"
)


class Closure(NamedTuple):
    first: date
    last: date


def closure_within(hours: Hours, first: date, last: date) -> Closure | None:
    """From the first closed day among these, to the day before the business opens again."""
    seasons = _by_date_alone(hours.written) if first <= last else None
    if seasons is None:
        return None
    start, end = (datetime.combine(day, time.min) for day in (first, last + _DAY))
    periods = seasons.not_closed(start, end)
    closes = periods[0][1] if periods and periods[0][0] == start else start
    if closes >= end:
        return None
    horizon = closes + LONGEST_DAYS * _DAY
    opens = next((begin for begin, _ in seasons.not_closed(closes, horizon)), horizon)
    return Closure(closes.date(), opens.date() - _DAY)


@lru_cache(maxsize=4096)
def _by_date_alone(written: str) -> Hours | None:
    """The same rules less their weekdays and times: the library does not say which rule closed a day."""
    rules = []
    for rule in filter(None, map(str.strip, _BETWEEN_RULES.split(re.sub(r'"[^"]*"', "", written)))):
        dates = _AFTER_THE_DATES.split(rule)[0]
        rest, dates = rule.removeprefix(dates), dates.strip(" :")
        if not rest.endswith(("off", "closed")):
            rules.append(f"{dates} 00:00-24:00".strip())
        elif dates and rest in ("off", "closed"):
            rules.append(f"{dates} off")
    return hours_of("; ".join(rules))
