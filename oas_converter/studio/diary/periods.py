"""The form that blocks a period, read into a timing."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, time, timedelta

from oas_converter.studio.answers import Mistakes
from pptalk.hosted.forms.booking_form import YEARS
from pptalk.hosted.records import Timing
from pptalk.spec.bookings.capacity import LONGEST_DAYS

LONGEST_NOTE = 100  # characters


def day_in(text: str) -> date | None:
    with suppress(ValueError):
        return day if (day := date.fromisoformat(text)).year in YEARS else None
    return None


def read_period(typed: Mapping[str, str]) -> tuple[Timing, Mistakes]:
    """The timing is of use only if there are no mistakes."""
    mistakes: Mistakes = {}
    first = day_in(typed.get("first", ""))
    last = day_in(typed["last"]) if typed.get("last") else first
    begin, until = (_time_in(typed, name, mistakes) for name in ("from", "until"))
    if len(typed.get("note", "").strip()) > LONGEST_NOTE:
        mistakes["note"] = f"Keep this to {LONGEST_NOTE} characters."
    if first is None:
        return Timing(), mistakes | {"first": "Pick the first day to block."}
    if last is None:
        return Timing(), mistakes | {"last": "Pick a real date, or leave this empty for one day."}
    if last < first:
        mistakes["last"] = "The last day cannot be before the first."
    elif (last - first).days >= LONGEST_DAYS:
        mistakes["last"] = f"A period can last at most {LONGEST_DAYS} days. Block the rest as another."
    after = last + timedelta(days=1)
    if not (begin or until):
        return Timing(f"{first}", f"{after}"), mistakes
    is_to_midnight = until in ("", "00:00")
    timing = Timing(f"{first}T{begin or '00:00'}", f"{after}T00:00" if is_to_midnight else f"{last}T{until}")
    if timing.end <= timing.start and not mistakes:
        mistakes["until"] = "It must end after it starts. To go past midnight, give the last day too."
    return timing, mistakes


def _time_in(typed: Mapping[str, str], name: str, mistakes: Mistakes) -> str:
    try:
        return time.fromisoformat(typed[name]).isoformat()[:5] if typed.get(name) else ""
    except ValueError:
        mistakes[name] = "Write a time on the 24-hour clock, such as 18:30."
        return ""
