"""Dates in everyday British and American English: single days, offsets from them, and ranges."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import zip_longest

from dateutil.relativedelta import relativedelta

from chatbot.understanding.values.date_phrases import (
    MONTH,
    NOT_A_QUANTITY,
    ORDINAL,
    PERIOD,
    Phrase,
    find_phrases,
    period,
)
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, longest_first, simplify
from chatbot.understanding.values.viewpoint import WEEK, Direction, Viewpoint, existing
from chatbot.understanding.values.vocabulary import MOVED_FROM, PHRASE_ENDS

_UNTIL = r"(?:-|to|till?|until|through(?: to)?|thru)"
_RANGE_GAP = re.compile(
    rf"(?: (?:morning|afternoon|evening|night|(?:at )?[\d:.]+ ?[ap]m))?,? ?(?:up )?{_UNTIL} ?"
    r"|.{0,30}\b(?:back|return|returning|(?:check|checking)[ -]?out|out|until|till) (?:on |is )?"
)
_AND_GAP = re.compile(r" (?:and|or) ")
_BETWEEN = re.compile(r"\bbetween $")
_OPENING_DAY = re.compile(
    rf"(?<![\w:./-])(?P<words>(?:the )?(?P<day>\d\d?)(?P<ordinal>{ORDINAL})?) ?(?P<link>{_UNTIL}|and|or) ?$"
)
_CLOSING_DAY = re.compile(
    rf" ?(?:{_UNTIL}|or) ?(?P<words>(?P<day>\d\d?)(?:{ORDINAL})?(?:,? (?P<year>20\d\d))?)\b(?!/)"
    rf"{NOT_A_QUANTITY}{PHRASE_ENDS}"
)
_NOT_A_DAY = re.compile(r"\b(?:at|for|of) $")
_STARTS_WITH_DAY = re.compile(r"(?:the )?\d\d?(?![\d/.-])")
_STARTS_WITH_MONTH = re.compile(MONTH)
_OFFSET = re.compile(
    rf"\b(?P<lasting>for )?(?P<words>(?:in )?(?:{PERIOD}|the (?P<one>day|night|week)) "
    r"(?:(?P<way>from|after|before|on) )?)$"
)
_WAY = re.compile(r" (after|before) ")
_NOT = re.compile(r"\b(?:not|of|than) (?:on )?$")
_LEAP_YEAR = date(2024, 1, 1)


def find_dates(
    text: str,
    today: date,
    *,
    direction: Direction = "future",
    anchor: date | None = None,
    asked: bool = False,
) -> list[Mention[date]]:
    """`anchor` is a date that these follow; `asked` says that the message answers a question for a date."""
    plain = simplify(text)
    mentions: list[Mention[date]] = []
    previous: Phrase | None = None
    phrases = list(_phrases(plain, asked))
    for phrase, following in zip_longest(phrases, phrases[1:]):
        # A range brings its own start, which is not counted from an earlier one.
        opens_range = following is not None and _is_range(plain, phrase, following)
        view = Viewpoint(today, direction, None if opens_range else anchor)
        closes_range = previous is not None and _is_range(plain, previous, phrase)
        readings = _read(phrase, replace(view, anchor=mentions[-1].value) if closes_range else view)
        previous = phrase if readings else None
        if readings:
            weak = mentions[-1].weak and phrase.weak if closes_range else phrase.weak
            mentions.append(
                Mention(*plain.span(phrase.start, phrase.end), readings[0], tuple(readings[1:]), weak)
            )
    return mentions


def impossible_date(text: str) -> str | None:
    """The words of a date that no calendar has, such as "31 February"."""
    plain = simplify(text)
    for phrase in longest_first(find_phrases(plain, False), _span):
        words = plain.text[phrase.start : phrase.end]
        depends_on_today = "month" in words or words.endswith("year")
        if phrase.form == "calendar" and not phrase.weak and not depends_on_today:
            exists = _read(phrase, Viewpoint(_LEAP_YEAR, "future"))
            if not exists:
                return plain.typed(phrase.start, phrase.end)
    return None


def _span(phrase: Phrase) -> tuple[int, int]:
    return phrase.start, phrase.end


def _read(phrase: Phrase, view: Viewpoint) -> list[date]:
    try:
        return list(dict.fromkeys(phrase.read(view)))
    except (OverflowError, ValueError):  # beyond the years that `date` holds
        return []


def _phrases(plain: Plain, asked: bool) -> list[Phrase]:
    single = longest_first(find_phrases(plain, asked), _span)
    ends = [end for phrase in single for end in _with_other_end(plain, phrase)]
    joined = _join_weekdays(plain, longest_first([*ends, *single], _span))
    return longest_first((_with_offset(plain, phrase) for phrase in joined), _span)


def _is_range(plain: Plain, first: Phrase, second: Phrase) -> bool:
    if _AND_GAP.fullmatch(plain.text, first.end, second.start):
        return second.form == "day" or bool(plain.before(first.start, _BETWEEN))
    # "Move it from Friday to Thursday" names no stretch of time.
    linked = _RANGE_GAP.fullmatch(plain.text, first.end, second.start)
    return bool(linked) and not plain.before(first.start, MOVED_FROM)


def _with_other_end(plain: Plain, phrase: Phrase) -> Iterator[Phrase]:
    """The end of a range that borrows this phrase's month: the 3 of "3-6 March", the 6 of "March 3-6"."""
    if phrase.form not in ("calendar", "day"):
        return
    opening = plain.after(phrase.start, _STARTS_WITH_DAY) and plain.before(phrase.start, _OPENING_DAY)
    if opening and (opening["ordinal"] or _is_bare_day(plain, opening)):
        first = int(opening["day"])

        def read_first(view: Viewpoint) -> list[date]:
            return [
                day for last in phrase.read(view)[:1] for day in Viewpoint(last, "past").day_of_month(first)
            ]

        if phrase.form == "calendar":
            yield Phrase(*opening.span("words"), read_first, "calendar")
        else:
            yield Phrase(*opening.span("words"), lambda view: view.day_of_month(first), "day", phrase.weak)
    if plain.after(phrase.start, _STARTS_WITH_MONTH) and (closing := plain.after(phrase.end, _CLOSING_DAY)):
        last = int(closing["day"])
        yield Phrase(*closing.span("words"), lambda view: view.day_of_month(last), "day")
        if year := closing["year"]:
            yield replace(
                phrase,
                read=lambda view: [
                    d for day in phrase.read(view) for d in existing(int(year), day.month, day.day)
                ],
            )


def _is_bare_day(plain: Plain, opening: re.Match[str]) -> bool:
    if opening["link"] == "and":
        return bool(plain.before(opening.start(), _BETWEEN))
    return ("-" in opening[0] and " " not in opening[0]) or not plain.before(opening.start(), _NOT_A_DAY)


def _join_weekdays(plain: Plain, phrases: list[Phrase]) -> list[Phrase]:
    """Make one phrase of "Friday 14 March" and of "tomorrow, Thursday"."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined else None
        if last and last.form == "weekday" and (way := _WAY.fullmatch(plain.text, last.end, phrase.start)):
            joined[-1] = _weekday_beside(last, phrase, 1 if way[1] == "after" else -1)
        elif (
            last
            and (last.form == "weekday") != (phrase.form == "weekday")
            and (gap := plain.text[last.end : phrase.start].strip()) in ("", ",", "(", ".", ", on", "on")
            and not (gap and plain.before(last.start, _NOT))
            and not (gap == "." and last.end - last.start > len("wed"))
        ):
            weekday, dated = (last, phrase) if last.form == "weekday" else (phrase, last)
            joined[-1] = _checked_by_weekday(dated, weekday)
        else:
            joined.append(phrase)
    return joined


def _weekday_beside(weekday: Phrase, dated: Phrase, step: int) -> Phrase:
    def read(view: Viewpoint) -> list[date]:
        named = weekday.read(view)[0].weekday()
        return [view.first_weekday(named, day + timedelta(step), step) for day in dated.read(view)]

    return Phrase(weekday.start, dated.end, read)


def _checked_by_weekday(dated: Phrase, weekday: Phrase) -> Phrase:
    def read(view: Viewpoint) -> list[date]:
        days, named = dated.read(view), weekday.read(view)[0]
        if agreeing := [day for day in days if day.weekday() == named.weekday()]:
            return agreeing
        if not days:
            return []
        closest = view.first_weekday(named.weekday(), days[0] - timedelta(3))
        passed = view.direction == "future" and closest < view.today <= days[0]
        return [*days, closest + WEEK if passed else closest]

    return Phrase(min(dated.start, weekday.start), max(dated.end, weekday.end), read, "calendar")


def _with_offset(plain: Plain, phrase: Phrase) -> Phrase:
    """Take in the "three days from" or "a week on" before a phrase."""
    offset = plain.before(phrase.start, _OFFSET)
    if not offset:
        return phrase
    way, one = offset["way"], offset["one"]
    if offset["unit"] == "night" or (one and way not in ("after", "before")):
        return phrase
    if way in (None, "on") and (
        offset["unit"] not in ("week", "fortnight") or phrase.form in ("calendar", "day")
    ):
        return phrase
    shift = relativedelta(days=7 if one == "week" else 1) if one else period(offset)
    if way == "before":
        shift = -shift
    if way == "from" and offset["unit"] == "day" and phrase.form in ("calendar", "day"):
        return phrase  # "3 days from 5 May" says how long: nobody names the 8th that way
    if way == "from" and offset["lasting"]:
        if offset["unit"] == "day" and phrase.form == "weekday":
            return phrase
        # "For a week from Friday" is likelier to say how long than when.
        if offset["unit"] == "day" or not plain.text.startswith("today", phrase.start):
            return replace(
                phrase, read=lambda view: [d for day in phrase.read(view)[:1] for d in (day, day + shift)]
            )
    readings = 1 if phrase.form == "weekday" else 2
    return Phrase(
        offset.start("words"), phrase.end, lambda view: [day + shift for day in phrase.read(view)[:readings]]
    )
