"""The weekly grid, the closed dates and the time zone as `x-hours` and `x-timezone`, and back."""

from __future__ import annotations

import calendar
import re
from datetime import date
from itertools import groupby

from oas_converter.studio.answers import Answers, Closure, Day, Mistakes, Opening
from oas_converter.studio.business import put
from oas_converter.studio.details import TIME
from pptalk.spec.bookings.hours import LONGEST, is_a_zone
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.pointers import Node, as_text

HOURS, ZONE = "x-hours", "x-timezone"
_DAYS = [day[:2].title() for day in WEEKDAYS]
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_DAY, _MONTH = "|".join(_DAYS), "|".join(_MONTHS)
_WEEKLY_RULE = re.compile(rf"(?P<days>(?:{_DAY})(?:[-,](?:{_DAY}))*)? ?(?P<times>off|closed|[0-9:,-]+)")
_PERIOD = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])-([0-3]?[0-9]|4[0-7]):([0-5][0-9])")
_DATES = re.compile(
    rf"(?:([0-9]{{4}}) )?({_MONTH}) ([0-9]{{1,2}})(?:-(?:([0-9]{{4}}) )?(?:({_MONTH}) )?([0-9]{{1,2}}))?"
)


def changed_keys(answers: Answers) -> list[str]:
    """What the owner left alone stays as it was written, also if it has been changed elsewhere since."""
    typed, was = answers.opening, answers.opening_before
    if typed is None:
        return []
    is_redrawn = typed.mode == "weekly" and (typed.days, typed.closures) != (was.days, was.closures)
    has_other_hours = typed.mode != "kept" and (typed.mode != was.mode or is_redrawn)
    return [HOURS] * has_other_hours + [ZONE] * (typed.zone != was.zone)


def write_opening(info: Node, answers: Answers, mistakes: Mistakes) -> None:
    opening, changed = answers.opening or Opening(), changed_keys(answers)
    if HOURS in changed:
        put(info, HOURS, _hours(opening, mistakes) if opening.mode == "weekly" else None)
    if ZONE in changed:
        put(info, ZONE, opening.zone)
        if opening.zone and not is_a_zone(opening.zone):
            mistakes["opening.zone"] = "Pick a time zone from the list."


def read_opening(info: Node) -> Opening:
    written, zone = info.get(HOURS), as_text(info.get(ZONE))
    if written is None:
        return Opening(zone=zone)
    try:
        opening = _grid(as_text(written))
    except ValueError:
        return Opening(mode="kept", zone=zone, written=str(written))
    return opening.model_copy(update={"zone": zone})


def _hours(opening: Opening, mistakes: Mistakes) -> str:
    week = [_periods(opening.days.get(day, Day()), f"opening.days.{day}", mistakes) for day in WEEKDAYS]
    rules = []
    for periods, alike in groupby(zip(_DAYS, week, strict=True), key=lambda pair: pair[1]):
        first, *rest = (day for day, _ in alike)
        if periods:
            rules.append(f"{first}-{rest[-1]} {periods}" if rest else f"{first} {periods}")
    if not rules:
        mistakes["opening.days"] = "Tick at least one day on which you are open, or choose “No set hours”."
    for index, closure in enumerate(opening.closures):
        if closure.first or closure.last:
            rules.append(f"{_dates(closure, f'opening.closures.{index}', mistakes)} off")
    written = "; ".join(rules)
    if len(written) > LONGEST:
        mistakes["opening.closures"] = "That is more closed dates than fit. Remove those that have passed."
    return written


def _periods(day: Day, at: str, mistakes: Mistakes) -> str:
    if not day.open:
        return ""
    names = [("start", "end"), ("second_start", "second_end")][: 1 + day.twice]
    found = {
        name: "Give a time, such as 18:30."
        for pair in names
        for name in pair
        if not TIME.fullmatch(getattr(day, name))
    }
    periods = [(getattr(day, start), getattr(day, end).replace("00:00", "24:00")) for start, end in names]
    for (start, end), (_, name) in zip(periods, names, strict=True):
        if start == end:
            found.setdefault(name, "This closes as it opens. For all day, go from midnight to midnight.")
    if day.twice and not found:
        (start, end), (again, last) = periods
        if not start < end < again:
            found["second_start"] = "The second period must begin after the first has ended, before midnight."
        elif start < last < again:
            found["second_end"] = (
                "This would last past the next day's opening time. Is it morning or evening?"
            )
    mistakes.update({f"{at}.{name}": message for name, message in found.items()})
    return ",".join(f"{start}-{end}" for start, end in periods)


def _dates(closure: Closure, at: str, mistakes: Mistakes) -> str:
    first, last = _date(closure.first), _date(closure.last or closure.first)
    if first is None:
        mistakes[f"{at}.first"] = "Pick the first day on which you are closed, with its year."
    elif last is None:
        mistakes[f"{at}.last"] = "Pick a day with its year, or leave this empty for a single day."
    elif last < first:
        mistakes[f"{at}.last"] = "This is before the first day. Check its year too."
    elif closure.yearly and (last.year - 1, last.month, last.day) >= (first.year, first.month, first.day):
        mistakes[f"{at}.last"] = "Every year, this would leave no day open. Check the year."
    else:
        return "-".join(
            f"{day.year} " * (not closure.yearly) + f"{_MONTHS[day.month - 1]} {day.day:02}"
            for day in dict.fromkeys((first, last))
        )
    return ""


def _date(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if 2000 <= day.year < 3000 else None


def _grid(written: str) -> Opening:
    """Raises ValueError for hours that say anything which the grid cannot."""
    opening = Opening(mode="weekly", days={day: Day() for day in WEEKDAYS})
    for rule in re.sub(r" ?([-,;]) ?", r"\1", written[: LONGEST + 1]).split(";"):
        weekly = _WEEKLY_RULE.fullmatch("00:00-24:00" if rule == "24/7" else rule)
        dates, _, state = rule.rpartition(" ")
        if weekly and not opening.closures:  # after a closed date, a rule would open it again
            for day in _days(weekly["days"] or "Mo-Su"):
                opening.days[day] = _day(weekly["times"])
        elif state in ("off", "closed"):
            opening.closures += map(_closure, dates.split(","))
        else:
            raise ValueError(rule)
    mistakes: Mistakes = {}
    _hours(opening, mistakes)
    if mistakes or len(written) > LONGEST:
        raise ValueError(written)
    return opening


def _days(written: str) -> list[str]:
    days = []
    for part in written.split(","):
        first, last = map(_DAYS.index, part.split("-") if "-" in part else (part, part))
        days += [WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1)]
    return days


def _day(written: str) -> Day:
    if written in ("off", "closed"):
        return Day()
    times = []
    for part in written.split(","):
        if (period := _PERIOD.fullmatch(part)) is None:
            raise ValueError(part)
        start, end = (int(period[1]), period[2]), (int(period[3]), period[4])
        if start == end or end > (start[0] + 24, start[1]):
            raise ValueError(part)
        times += [f"{hour % 24:02}:{minute}" for hour, minute in (start, end)]
    if len(times) == 2:
        return Day(open=True, start=times[0], end=times[1])
    start_at, end_at, again, last = times
    return Day(open=True, start=start_at, end=end_at, twice=True, second_start=again, second_end=last)


def _closure(written: str) -> Closure:
    if (dates := _DATES.fullmatch(written)) is None or (dates[4] and not dates[1]):
        raise ValueError(written)
    begins = _MONTHS.index(dates[2]) + 1, int(dates[3])
    ends = _MONTHS.index(dates[5] or dates[2]) + 1, int(dates[6] or dates[3])
    passes_new_year = ends < begins and bool(dates[5]) and not dates[1]
    year = int(dates[1] or date.today().year)
    # A date box needs a year, and for 29 February a leap year.
    while not dates[1] and (2, 29) in (begins, ends):
        if calendar.isleap(year + (passes_new_year and ends == (2, 29))):
            break
        year += 1
    first, last = date(year, *begins), date(int(dates[4] or year + passes_new_year), *ends)
    return Closure(first=str(first), last=str(last) * (last != first), yearly=not dates[1])
