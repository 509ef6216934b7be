"""The times that a message speaks of, each placed against the clock."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Literal

from sample_services.assistant.focus.triage.sentences import around, clauses, either, plain, sentences
from sample_services.assistant.focus.triage.verdict import Found, Recognisers

WINDOW = timedelta(hours=24)
Standing = Literal["past", "soon", "later"]

_MONTH = either("january february march april may june july august september october november december")
_SEASON = either("spring summer autumn fall winter new_year holidays half[-\\s]term easter")
_LONG = either("week fortnight month term semester quarter year season")
_SOME = either(r"a an \d+ a_few a_couple_of several two three four five six seven eight nine ten")
_PERIOD_WORDS: tuple[tuple[Standing, str], ...] = (
    (
        "past",
        rf"last (?:{_LONG}|{_SEASON}|{_MONTH})|(?:{_SOME} )?(?:{_LONG}|day)s? (?:ago|back)|the other day",
    ),
    (
        "later",
        rf"(?:(?:the )?(?:end|start|beginning|middle) of )?next (?:{_LONG}|{_SEASON}|{_MONTH})"
        rf"|the {_LONG} after next|(?:in|within|for"
        rf"|over) (?:the (?:next|coming) )?(?:{_SOME} |few )?{_LONG}s"
        rf"|(?:within|over) (?:the next|a) {_LONG}"
        r"|(?:the )?end of (?:the )?(?:term|semester|quarter|year)"
        rf"|(?:later )?this (?:{_SEASON}|month|term|year)"
        rf"|(?:in|until|till|by|for|from|before|after|over|during) (?:the |early |late |mid[- ])?"
        rf"(?:{_MONTH}|{_SEASON})(?! \d)",
    ),
)
_PERIODS = [(standing, re.compile(rf"\b(?:{words})\b", re.IGNORECASE)) for standing, words in _PERIOD_WORDS]
_THIS_DAY = re.compile(
    r"\b(?:(?:the )?end of (?:the )?day|eod|cob|close of (?:business|play)|within (?:the|an) hour"
    r"|(?:in|within) the next (?:[\w-]+ ){0,3}(?:minutes|mins|hours?))\b",
    re.IGNORECASE,
)
_AT_ONCE = re.compile(
    r"(?:right |just )?now|(?:right|straight) ?away|immediately|at once|asap|as soon as .*", re.I
)
_POSSESSIVE = re.compile(
    r"(?:(?<=day)|(?<=morrow)|(?<=night)|(?<=evening)|(?<=noon)|(?<=morning))['’]s\b", re.I
)
_HABIT = re.compile(r"\b(?:every|each) (?:other )?$", re.IGNORECASE)
_LEADS_TO_DAY = re.compile(r"\b(?:on|by|for|until|till|before|from|to|is|due|off|have) $", re.IGNORECASE)
_LEADS_TO_TIME = re.compile(r"\b(?:at|by|until|till|before|around|from|after) $", re.IGNORECASE)
_PART_OF_DAY = re.compile(r"\b(morning|breakfast|lunch|afternoon|evening|night|dinner)", re.IGNORECASE)
_PART_STARTS = {
    "morning": 6,
    "breakfast": 6,
    "lunch": 12,
    "afternoon": 12,
    "evening": 17,
    "night": 18,
    "dinner": 18,
}
_PAST_TENSE = re.compile(
    r"\b"
    + either(
        """was were had did didnt went came saw ate met took got left made gave sent spoke told said found
        lost bought brought paid ran won wrote fell broke thought heard forgot since thanks?_(?:you_)?for
        (?!need|feed|speed|indeed|hundred)[a-z]{3,}ed"""
    )
    + r"\b"
)
# "Moved to Friday" and "I was hoping for Friday" have a past verb, and still look ahead.
_LOOKS_AHEAD = re.compile(
    r"\b"
    + either(
        r"""will shall can could would should is are am its im isnt arent going_to next this until till by due
        wonder\w* hop\w+ think\w* if whether need please ive weve has have"""
    )
    + r"\b|\b(?:to|for|about) (?:the )?$"
)
_PUT_ASIDE = re.compile(
    r"\b(?:not|instead of|rather than|no longer|(?:was|were)(?: \w+){0,4}|(?:moved|changed|postponed) from)"
    r"(?: on| for)? $",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Moment:
    start: int
    end: int
    standing: Standing
    day: date | None = None  # None for a period, such as "next week"
    clock: time | None = None
    names_day: bool = True  # false for a time of day on its own


def find_moments(text: str, sent: datetime, now: datetime, recognisers: Recognisers) -> list[Moment]:
    """In the order of the text. What lay ahead when it was sent and has since passed is overdue: soon."""
    text = _POSSESSIVE.sub("  ", text)
    sent, now = sent.replace(tzinfo=None), now.replace(tzinfo=None)
    horizon = max(sent, now) + WINDOW
    moments = list(_days(text, sent, horizon, recognisers))
    others = [Moment(*m.span(), standing) for standing, pattern in _PERIODS for m in pattern.finditer(text)]
    others += [
        Moment(*match.span(), "soon", sent.date(), names_day=False) for match in _THIS_DAY.finditer(text)
    ]
    for other in others:
        if not any(_overlap(other, moment) for moment in moments):
            moments.append(other)
    for found in recognisers.times(text, sent.time()):
        is_time = not found.weak or _LEADS_TO_TIME.search(text[: found.start])
        if is_time and not any(m.start < found.end and found.start < m.end for m in moments):
            _add_time(found, moments, text, sent, horizon)
    return sorted(moments, key=lambda moment: moment.start)


def main_moment(text: str, moments: list[Moment]) -> Moment | None:
    """The one that the message is about: ahead rather than past, and not one that it puts aside."""

    def rank(moment: Moment) -> tuple[bool, bool, bool]:
        aside = len(moments) > 1 and bool(_PUT_ASIDE.search(text[max(0, moment.start - 50) : moment.start]))
        return moment.day is None, aside, moment.standing == "past"

    return min(named(text, moments), key=rank, default=None)


def named(text: str, moments: list[Moment]) -> list[Moment]:
    """Without "now" and its like, which say how pressing something is and name no day."""
    return [moment for moment in moments if not _AT_ONCE.fullmatch(text, moment.start, moment.end)]


def against_the_clock(text: str, moments: list[Moment]) -> str:
    """The text with each date reworded by how far off it is, which is all that urgency depends on."""
    for moment in reversed(moments):
        words = text[moment.start : moment.end]
        if moment.standing == "soon":
            keeps = not moment.names_day or re.match(r"(?i)today|tonight|this [mae]", words)
            words = words if keeps else "today"
        elif moment.names_day:
            words = "last week" if moment.standing == "past" else "next month"
        text = text[: moment.start] + words + text[moment.end :]
    return text


def _overlap(one: Moment, other: Moment) -> bool:
    return one.start < other.end and other.start < one.end


def _looks_back(text: str, position: int) -> bool:
    start, end = around(clauses(text), position)
    before, clause = plain(text[start:position]), plain(text[start:end])
    if before.endswith("since "):
        return True
    return bool(_PAST_TENSE.search(clause)) and not _LOOKS_AHEAD.search(before) and " will " not in clause


def _days(text: str, sent: datetime, horizon: datetime, recognisers: Recognisers) -> Iterator[Moment]:
    today = sent.date()
    behind = {found.start: found.value for found in recognisers.dates(text, today, direction="past")}
    for found in recognisers.dates(text, today, direction="any"):
        before = text[: found.start]
        if _HABIT.search(before) or (found.weak and not _LEADS_TO_DAY.search(before)):
            continue
        day = found.value
        is_close = timedelta(0) <= today - behind.get(found.start, day) <= timedelta(31)
        if is_close and _looks_back(text, found.start):
            day = behind.get(found.start, day)
        elif today in found.alternatives:
            day = today  # "on Wednesday", said on a Wednesday: in doubt, the sooner
        part = _PART_OF_DAY.search(text[found.start : found.end + len(" afternoon")])
        begins = datetime.combine(day, time(_PART_STARTS[part[1].lower()] if part else 0))
        standing: Standing = "past" if day < today else "soon" if begins <= horizon else "later"
        yield Moment(found.start, found.end, standing, day)


def _add_time(
    found: Found[time], moments: list[Moment], text: str, sent: datetime, horizon: datetime
) -> None:
    """Give the time to the day that it belongs with, or else add it as the next such time."""
    readings = sorted((found.value, *found.alternatives), key=lambda clock: not 8 <= clock.hour < 20)
    index = _owner(found, moments, text)
    if index is None:
        coming = [clock for clock in readings if clock >= sent.time().replace(second=0, microsecond=0)]
        clock = (coming or readings)[0]
        if not coming and _looks_back(text, found.start):
            moments.append(Moment(found.start, found.end, "past", sent.date(), clock, names_day=False))
            return
        # A time just gone is somebody running late. One long gone is tomorrow's, but midnight ends today.
        gone = sent - datetime.combine(sent.date(), clock) > timedelta(hours=3) and clock != time(0)
        day = sent.date() + timedelta(days=gone)
        moments.append(Moment(found.start, found.end, "soon", day, clock, names_day=False))
    elif (owner := moments[index]).clock is None:
        if owner.day == sent.date():
            readings.sort(key=lambda clock: clock < sent.time())
        earliest = min((clock for clock in readings if clock.hour >= 6), default=readings[0])  # in doubt
        beyond = owner.day is not None and datetime.combine(owner.day, earliest) > horizon
        moments[index] = replace(owner, clock=readings[0], standing="later" if beyond else owner.standing)


def _owner(found: Found[time], moments: list[Moment], text: str) -> int | None:
    def gap(moment: Moment) -> int:
        return max(moment.start - found.end, found.start - moment.end)

    if re.match(r"(?i)in\b", text[found.start :]):  # "in 20 minutes" counts from now, whatever else is said
        return None
    start, end = around(clauses(text), found.start)
    opening, closing = around(sentences(text), found.start)
    # "It's for Saturday, but I need to know by noon": a deadline does not borrow another clause's day.
    is_deadline = re.search(r"(?i)\b(?:by|before|until|(?:closes?|shuts?|due) at) $", text[: found.start])
    near = [
        index
        for index, moment in enumerate(moments)
        if moment.names_day
        and (
            (start <= moment.start < end and (moment.standing != "past" or gap(moment) < 15))
            or (
                moment.day
                and moment.standing != "past"
                and not is_deadline
                and "but" not in text[opening:closing]
            )
        )
    ]
    return min(near, key=lambda index: gap(moments[index]), default=None)
