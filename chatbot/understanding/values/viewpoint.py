"""Which day is meant by a date that leaves out its year, month or week."""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

Direction = Literal["future", "past", "any"]

WEEK = timedelta(weeks=1)
_RECENT = timedelta(days=60)
_HALF_YEAR = timedelta(days=183)
_LEAP_YEAR_GAP = 8


def existing(year: int, month: int, day: int) -> list[date]:
    """That day, or nothing when the calendar lacks it."""
    if 1 <= year <= 9999 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]:
        return [date(year, month, day)]
    return []


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """Methods return every reading, the likeliest first, and none for a day that does not exist."""

    today: date
    direction: Direction
    anchor: date | None = None  # a date that the one being read follows

    @property
    def step(self) -> int:
        return -1 if self.direction == "past" and not self.anchor else 1

    def weekday(self, weekday: int) -> list[date]:
        origin = self.anchor or self.today
        day = self.first_weekday(weekday, origin + timedelta(self.step), self.step)
        return [day, origin] if not self.anchor and weekday == origin.weekday() else [day]

    def next_weekday(self, weekday: int) -> list[date]:
        """That day of next week. Where speakers differ by a week, both."""
        day = self.in_week(weekday, 1)
        if self.anchor and day <= self.anchor:
            return self.weekday(weekday)
        if (day - self.today).days == 1:
            return [day + WEEK, day]
        return [day, day - WEEK] if (day - WEEK - self.today).days >= 4 else [day]

    def in_week(self, weekday: int, weeks_ahead: int) -> date:
        return self.today + timedelta(weekday - self.today.weekday(), weeks=weeks_ahead)

    @staticmethod
    def first_weekday(weekday: int, origin: date, step: int = 1) -> date:
        return origin + timedelta(step * (step * (weekday - origin.weekday()) % 7))

    def day_of_month(self, day: int) -> list[date]:
        origin = self.anchor or self.today
        for months in range(3):
            month = origin + relativedelta(months=months * self.step)
            for found in existing(month.year, month.month, day):
                if (found - origin).days * self.step >= 0:
                    return [found]
        return []

    def day_of_year(self, month: int, day: int, year: int | None = None) -> list[date]:
        if year is not None:
            return existing(year, month, day)
        return self.yearly(lambda year: existing(year, month, day))

    def yearly(self, in_year: Callable[[int], list[date]]) -> list[date]:
        origin, step = self.today, self.step
        if self.anchor:
            # A day shortly before the anchor is a mistake to point out, not a stay of a year.
            origin = self.anchor - _HALF_YEAR
            if self.direction == "future":
                origin = max(origin, min(self.today, self.anchor) - _RECENT)
        elif self.direction == "any":
            origin -= _RECENT
        for years in range(_LEAP_YEAR_GAP + 1):
            for found in in_year(origin.year + years * step):
                if (found - origin).days * step >= 0:
                    return [found]
        return []

    def full_year(self, digits: str) -> int:
        if len(digits) > 2:
            return int(digits)
        latest = self.today.year + {"past": 0, "any": 20, "future": 50}[self.direction]
        return latest - (latest - int(digits)) % 100

    def plausible(self, readings: list[date]) -> list[date]:
        """Without the readings on the wrong side of today, unless all are."""
        if self.direction == "any":
            return readings
        sign = -1 if self.direction == "past" else 1
        return [day for day in readings if (day - self.today).days * sign >= 0] or readings
