"""When a business can take someone: within its document's `x-hours`, while it has a unit free.

A refusal's `alternatives` are values for its `field` that would be accepted.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import islice

from pptalk.spec.bookings.hours import Hours
from pptalk.web.problems import ApiError
from sample_services.sample import load_document
from sample_services.words import day_in_words, moment_in_words

OFFERS = 2
_DAY = timedelta(days=1)
_DAYS_SEARCHED = 60


def published_hours(slug: str) -> Hours:
    return Hours(load_document(slug)["info"]["x-hours"])


def later_days(start: datetime, is_free: Callable[[datetime], object]) -> list[datetime]:
    """Never earlier ones, which may be past: a business does not know the customer's today."""
    days = (start + number * _DAY for number in range(1, _DAYS_SEARCHED + 1))
    return list(islice(filter(is_free, days), OFFERS))


@dataclass(frozen=True, slots=True)
class Timetable:
    hours: Hours
    free_unit: Callable[[datetime], str | None]
    wanted: str  # such as "table for 2"
    step: timedelta  # between the times that are offered. Those in between can be booked too.

    def unit_at(self, start: datetime) -> str | None:
        return self.free_unit(start) if self.hours.is_open_at(start) else None

    def free_times(self, day: date) -> list[datetime]:
        midnight = datetime.combine(day, time.min)
        times = (midnight + number * self.step for number in range(_DAY // self.step))
        return [each for each in times if self.unit_at(each)]

    def take_day_and_time(self, day: str, clock: str) -> tuple[str, datetime]:
        """A unit and its start, for an API with the fields `date` and `time`."""
        start = datetime.combine(date.fromisoformat(day), time.fromisoformat(clock), tzinfo=None)
        if unit := self.unit_at(start):
            return unit, start
        if free := self.free_times(start.date()):
            nearest = sorted(sorted(free, key=lambda other: abs(other - start))[:OFFERS])
            times = [f"{other:%H:%M}" for other in nearest]
            raise _refusal(self._why_not(start), "time", times, (f"at {each}" for each in times))
        days = later_days(start, self.unit_at)
        reason = self._closed_all_day(start) or f"We have no {self.wanted} left on {day_in_words(start)}."
        raise _refusal(reason, "date", [f"{each:%Y-%m-%d}" for each in days], map(moment_in_words, days))

    def take_moment(self, field: str, written: str) -> tuple[str, datetime]:
        """A unit and its start, for an API with one date-time field."""
        asked = datetime.fromisoformat(written)
        start = asked.replace(tzinfo=None)
        if unit := self.unit_at(start):
            return unit, start
        before = [each for each in self.free_times(start.date()) if each < start][-1:]
        days = (start.date() + number * _DAY for number in range(_DAYS_SEARCHED))
        after = (each for day in days for each in self.free_times(day) if each > start)
        nearest = [*before, *islice(after, OFFERS - len(before))]
        raise _refusal(
            self._why_not(start),
            field,
            [each.replace(tzinfo=asked.tzinfo).isoformat() for each in nearest],
            (
                f"at {each:%H:%M}" if each.date() == start.date() else moment_in_words(each)
                for each in nearest
            ),
        )

    def _why_not(self, start: datetime) -> str:
        if self.hours.is_open_at(start):
            return f"We have no {self.wanted} at {start:%H:%M}."
        periods = " and ".join(f"{begin:%H:%M} to {end:%H:%M}" for begin, end in self.hours.on(start.date()))
        return self._closed_all_day(start) or f"We are closed at {start:%H:%M}: our hours are {periods}."

    def _closed_all_day(self, start: datetime) -> str | None:
        if not self.hours.is_closed_on(start.date()):
            return None
        is_weekly = self.hours.is_closed_on(start.date() + 7 * _DAY)
        return f"We are closed on {start:%A}s." if is_weekly else f"We are closed on {day_in_words(start)}."


def _refusal(reason: str, field: str, alternatives: list[str], in_words: Iterable[str]) -> ApiError:
    offer = f" We have room {' or '.join(in_words)}." if alternatives else ""
    return ApiError(409, reason + offer, field=field, alternatives=alternatives)
