"""Times of day in everyday English."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import time
from itertools import pairwise
from typing import Literal

from chatbot.understanding.values.date_phrases import MONTH, find_phrases
from chatbot.understanding.values.durations import durations_in
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, longest_first, simplify
from chatbot.understanding.values.vocabulary import COUNTED, MOVED_FROM, PHRASE_ENDS, any_of
from chatbot.understanding.values.zones import stated_zone

_HALF_DAY = 12 * 60
_DAY = 24 * 60

# The hour that starts the twelve in which each part of the day puts a time: "1 at night" is 01:00.
_FIRST_HOUR = {
    **{
        "am": 0,
        "morning": 0,
        "breakfast": 1,
        "brunch": 6,
        "lunch": 10,
        "lunchtime": 10,
    },
    **{"afternoon": 11, "pm": 12, "evening": 15, "dinner": 13, "supper": 13, "night": 17, "tonight": 16},
}
_PART = r"(?:morning|afternoon|evening|night|tonight)"
_SUFFIX = re.compile(
    r"(?:[ -]?ish\b)?(?P<oclock> ?o[ \"`'’]?clock\b)?"
    r"(?: ?(?P<meridiem>[ap])(?:\.m\b\.?| ?m\b)|(?P<letter>p)\b(?<=\dp))?(?:[ -]?ish\b)?"
    rf"(?: (?:in the|at(?= night)|of the) (?P<part>{_PART})\b)?"
)
_PART_AFTER = re.compile(
    rf",? (?:this |tomorrow |(?:on )?[a-z]+day )(?P<part>{_PART})\b| (?P<tonight>tonight)\b"
)
_PART_BEFORE = re.compile(
    rf"(?<!good )(?!(?<=\d[ -])night)\b(?P<part>{_PART}),? (?P<link>(?:(?:at|around|about|by|say) ){{0,2}})$"
)
_PART_ANYWHERE = re.compile(
    r"(?<!good )(?<!with )(?<!and )(?<!no )(?<!per )(?<!a )(?<!after )(?<!before )"
    r"(?!(?<=\d[ -])night)"
    rf"\b({_PART}|breakfast|brunch|lunch|lunchtime|dinner|supper)\b(?! included)|^(morning|evening)\b"
    r"|(?:^|\bthe )([ap])\.?m\b(?! i\b)|(?<![\d.] )(?<![\d.])\b(p)\.?m\b"
)

_NUMBER_START = r"(?<![\w$£€#+])(?<!\d[:.,/])(?<!utc-)(?<!gmt-)"
_CLOCK = re.compile(
    rf"(?:{_NUMBER_START}|(?<=\dt))(?P<hour>\d\d?)"
    r"(?:(?P<mark>[:.h;])(?P<minute>\d\d)(?::\d\d)?|(?P<run>\d\d)|(?P<h>h)(?:rs?)?\b"
    r"|[ -](?P<spoken>oh? \d|[0-5]\d)(?![:./]\d|st|nd|rd|th))?(?!\d|[:.,/]\d)"
)
_PAST_OR_TO = re.compile(
    r"\b(?:(?:a )?(?P<fraction>quarter|half|[¼½])|(?P<minutes>\d\d?)(?P<unit> min(?:ute)?s?)?)[ -]"
    r"(?:(?P<way>past|after|to|till?|before|of)[ -])?(?P<hour>\d\d?|noon|midday|midnight)(?![:.]?\d)"
)
_NAMED = re.compile(r"\b(?:12(?::00)? (?:oclock )?)?(?P<name>noon|mid-?day|midnight)(?:ish)?\b")
_AT_ONCE = re.compile(r"\b(?:right now|right away|straight away|asap|as soon as possible|immediately|now)\b")
_DECLINED = re.compile(r"\b(?:no|not|nothing|dont|all)\b[^.,;]*$")
# "Book it now" says when to book, not when to come.
_OF_THE_ASKING = re.compile(
    r"\b(?:it|that|this|them|one|yes|ahead|book\w*|reserv\w+|confirm|send|know|by|until|till|right|fine|good)"
    r",? $|\b(?:book|reserve|make|buy|cancel|change|check|find|tell|can|could)\b.*$"
)
_ONLY_POLITENESS = re.compile(r"\W*(?:(?:please|pls|thanks|thank you|if possible)\W*)?")
_IN = re.compile(r"\bin (?:about |around |roughly )?$")
_FROM_NOW = re.compile(r" (?:from now|time|(?P<ago>ago))\b")

_TIME_FOLLOWS = re.compile(
    r"(?:\b(?:at|by|around|at about|around about|say|before|after|(?:earlier|later) than)|@) ?$"
)
_TIME_MAY_FOLLOW = re.compile(r"\b(?:about|until|till|for|from) $")
_FROM = re.compile(r"\b(?:from|between) $")
_DAY_BEFORE = re.compile(r"(?:day|tomorrow),? $")
_QUANTITY = re.compile(rf" ?%|[ -]{COUNTED}|(?:st|nd|rd|th)\b| (?:of )?{MONTH}\b(?! \d| i\b| we\b)")
_OTHER_NUMBER = re.compile(rf"\b(?:{MONTH}|party of|for|the|room|number|table|are) $")
_FOR = re.compile(r"\b(?:for|of) $")
_IN_PART = re.compile(rf" (?:in the|at) {_PART}")
_OWN_HOUR = re.compile(r"(?:,? (?:at|around|about) \d| \d\d?[:.]\d)")
_HOURS = re.compile(r" ?(?:hrs|hours|h)\b")
_ENDS = re.compile(rf"{PHRASE_ENDS}| {any_of('slot sitting showing appointment booking reservation')}\b")
_BARE_PART = re.compile(rf" (?!tonight)(?P<part>{_PART})\b(?! (?:at|around|stay))")
_NIGHT = re.compile(
    r"(?<!good )(?<!per )(?<!\ba )(?<!\d-)(?<!\b\d )\b(?:night|evening)\b|\b(?:tonight|2nite)\b|\bat night\b"
)
_WITHIN_ONE_DAY = re.compile(r"(?: night| evening)?,? (?:on |of )?")
_SMALL_HOURS_END = time(6)
_LINK = re.compile(rf" ?(?P<link>-|{any_of('to till til until through and or')}) ?")


@dataclass(frozen=True, slots=True)
class _Clock:
    start: int  # in the plain text
    end: int
    minutes: int  # since midnight, as written
    certain: bool  # which half of the day it is
    evidence: Literal["clear", "weak", "none"]  # that it is a time at all; a range can still give some
    possible: bool = True


def find_times(text: str, now: time, *, asked: bool = False) -> list[Mention[time]]:
    """With no half of the day given, the value is the a.m. reading and the alternative the p.m. one.

    The exception is 12, which is noon unless the message says otherwise.
    """
    plain = simplify(text)
    found = [*_clocks(plain, asked), *_relative(plain, now, asked)]
    clocks = _link_ranges(plain, [clock for clock in longest_first(found, _span) if clock.possible], asked)
    clocks = [clock for clock in clocks if clock.evidence != "none"]
    parts = _parts_of_day(plain) if clocks else []
    mentions = []
    for clock in clocks:
        if clock.certain:
            readings = [clock.minutes]
        elif parts:
            readings = sorted({_within(clock.minutes, _FIRST_HOUR[part] * 60) for part in parts})
        elif clock.minutes // 60 in (0, 12):
            readings = [_within(clock.minutes, _HALF_DAY)]
        else:
            readings = [clock.minutes, clock.minutes + _HALF_DAY]
        value, *others = (time(*divmod(minutes % _DAY, 60)) for minutes in readings)
        mentions.append(Mention(*plain.span(*_span(clock)), value, tuple(others), clock.evidence == "weak"))
    return mentions


def day_half(text: str) -> Literal["am", "pm"] | None:
    """The half of the day that words such as "tonight", "breakfast" or a lone "pm" point to."""
    mornings = {_FIRST_HOUR[part] < _FIRST_HOUR["lunch"] for part in _parts_of_day(simplify(text))}
    if len(mornings) != 1:
        return None
    return "am" if mornings.pop() else "pm"


def is_after_midnight(text: str, time: time) -> bool:
    """Whether this time falls on the day after the one named: "Friday night at 1", "midnight on Friday"."""
    if time >= _SMALL_HOURS_END:
        return False
    plain = simplify(text)
    days = _named_days(plain)
    nights = [plain.span(*match.span()) for match in _NIGHT.finditer(plain.text)]
    if not days:
        return False
    said = [
        found for found in find_times(text, time, asked=True) if time in (found.value, *found.alternatives)
    ]
    if not said:
        return bool(nights)

    def day_of(start: int, end: int) -> tuple[int, int]:
        return min(days, key=lambda day: max(day[0] - end, start - day[1]))

    start, end = said[0].start, said[0].end
    day = day_of(start, end)
    nearby = [night for night in nights if abs(night[0] - start) < 200]
    return "midnight" in simplify(text[start:end]).text or any(day_of(*night) == day for night in nearby)


def _named_days(plain: Plain) -> list[tuple[int, int]]:
    """Where the message names a day, with "Friday night, 5 June" as one."""
    spans: list[tuple[int, int]] = []
    for start, end in longest_first(
        ((day.start, day.end) for day in find_phrases(plain, False)), lambda s: s
    ):
        joined = spans and _WITHIN_ONE_DAY.fullmatch(plain.text, spans[-1][1], start)
        spans.append((spans.pop()[0] if joined else start, end))
    return [plain.span(*span) for span in spans]


def impossible_time(text: str) -> str | None:
    """The words of a time that no clock shows, such as "25:00"."""
    plain = simplify(text)
    for clock in longest_first(_clocks(plain, False), _span):
        if not clock.possible and clock.evidence == "clear":
            return plain.typed(*_span(clock))
    return None


def _span(clock: _Clock) -> tuple[int, int]:
    return clock.start, clock.end


def _within(minutes: int, earliest: int) -> int:
    """The reading that falls in the twelve hours from `earliest`."""
    return (earliest + (minutes - earliest) % _HALF_DAY) % _DAY


def _parts_of_day(plain: Plain) -> list[str]:
    names = (match[match.lastindex or 0] for match in _PART_ANYWHERE.finditer(plain.text))
    return list({name + "m" if len(name) == 1 else name for name in names})


def _clocks(plain: Plain, asked: bool) -> Iterator[_Clock]:
    for match in _PAST_OR_TO.finditer(plain.text):
        if clock := _past_or_to(plain, match, asked):
            yield clock
    for match in _NAMED.finditer(plain.text):
        yield _Clock(*match.span(), 0 if match["name"] == "midnight" else _HALF_DAY, True, "clear")
    position = 0
    while found := _CLOCK.search(plain.text, position):
        position = found.end()
        if found["spoken"] and not _is_spoken_time(plain, found):
            position = found.end("hour")
            found = _CLOCK.match(plain.text, found.start(), position) or found
        if clock := _digits(plain, found, asked):
            yield clock


def _is_spoken_time(plain: Plain, match: re.Match[str]) -> bool:
    """Is "7 30" one time, rather than a count and an hour ("for 2 10 pm") or a range ("7-10")?"""
    if plain.after(match.end(), _QUANTITY) or int(match["hour"]) > 23:
        return False
    minute = match["spoken"]
    if plain.is_spelled(match.start()) and plain.is_spelled(match.end() - 1):
        return True
    return "-" not in match[0] and (not minute.isdigit() or minute[0] == "0" or int(minute) > 12)


def _digits(plain: Plain, match: re.Match[str], asked: bool) -> _Clock | None:
    start, end = match.span()
    hour = int(match["hour"])
    minute = int((match["minute"] or match["run"] or match["spoken"] or "0").split()[-1])
    military = plain.after(end, _HOURS) if len(match[0]) >= 4 and not match["spoken"] else None
    if military and (match["mark"] != "." or minute in (0, 15, 30, 45)):
        clock = _Clock(start, military.end(), hour * 60 + minute, True, "clear")
        return replace(clock, possible=hour < 24 and minute < 60) if hour < 24 or match["mark"] else None
    certain = hour > 12 or hour == 0 or match["hour"][0] == "0" or "h" in (match["mark"], match["h"])
    certain = certain or (len(match[0]) == 4 and bool(match["run"]))
    clock, marked = _with_part_of_day(plain, _Clock(start, end, hour * 60 + minute, certain, "none"))
    # "For 2 in the evening" counts something; "for 7 in the evening" may.
    may_count = match[0] == match["hour"] and plain.after(end, _IN_PART) and plain.before(start, _FOR)
    if may_count and (
        plain.after(clock.end, _OWN_HOUR) or (hour <= 3 and "afternoon" not in plain.text[end : clock.end])
    ):
        return None
    zoned = (
        not marked
        and not plain.before(start, _OTHER_NUMBER)
        and stated_zone(plain.source, plain.span(start, end)[1])
    )
    marked = marked or bool(zoned)
    if not marked and (plain.after(end, _QUANTITY) or plain.text[end : end + 1].isalpha()):
        return None
    cued = bool(plain.before(start, _TIME_FOLLOWS))
    ends = bool(plain.after(end, _ENDS))
    evidence: Literal["clear", "weak", "none"] = "none"
    if may_count:
        evidence = "weak" if marked else "none"
    elif marked or match["mark"] in (":", "h") or (match["h"] and _is_hour(match, cued, asked)):
        evidence = "clear"
    elif match["mark"] or match["spoken"]:
        spoken = match["spoken"] and plain.is_spelled(start)
        hinted = plain.before(start, _TIME_MAY_FOLLOW) or plain.before(start, _DAY_BEFORE) or spoken
        hinted = hinted or match[0] == plain.text or plain.before(start, _FROM)
        if ends and (cued or asked):
            evidence = "clear" if minute < 60 and hour < 24 else "weak"
        elif ends and (hinted or match["mark"]) and minute % 5 == 0:
            evidence = "weak"
    elif ends and not match["h"] and _may_be_bare_time(plain, match, cued, asked):
        evidence = "weak"
    possible = clock.possible and minute < 60 and hour * 60 + minute <= _DAY
    return replace(clock, evidence=evidence, possible=possible)


def _is_hour(match: re.Match[str], cued: bool, asked: bool) -> bool:
    """As a rule "19h" is a time, and "19hrs" a length."""
    late = int(match["hour"]) > 12
    return cued or late if match[0].endswith("h") else late and (cued or asked)


def _may_be_bare_time(plain: Plain, match: re.Match[str], cued: bool, asked: bool) -> bool:
    start, end = match.span()
    if cued:
        return True
    if plain.typed(start, end).lower() == "one" and len(plain.text) > len("about 1 please"):
        return False
    if match["run"] and int(match["run"]) % 15 == 0 and plain.before(start, _DAY_BEFORE):
        return True
    other = plain.before(start, _OTHER_NUMBER)
    # Asked for a time, "for 8" gives one, but not in "8 for 2".
    return asked and (
        not other
        or (
            other[0] == "for " and not re.search(r"\d", plain.text[:start][-40:] + plain.text[end : end + 40])
        )
    )


def _with_part_of_day(plain: Plain, clock: _Clock) -> tuple[_Clock, bool]:
    """Take in the "pm" or "evening" beside a clock. Also says whether any word marked it as a time."""
    suffix = plain.after(clock.end, _SUFFIX)
    assert suffix  # every part of the pattern is optional
    letter = suffix["meridiem"] or (suffix["letter"] if clock.minutes <= 13 * 60 else None)
    part = f"{letter}m" if letter else suffix["part"]
    marked = bool(suffix[0]) and bool(letter or not suffix["letter"])
    clock = replace(clock, end=suffix.end() if marked else clock.end)
    # In "6 55 morning" the minutes show that the number does not count mornings.
    has_minutes = not plain.text[clock.start : clock.end].isdecimal()
    if not part and has_minutes and (bare := plain.after(clock.end, _BARE_PART)):
        part, marked, clock = bare["part"], True, replace(clock, end=bare.end())
    counts = not marked and plain.before(clock.start, _OTHER_NUMBER)  # "for 2 tonight"
    if not part and (later := plain.after(clock.end, _PART_AFTER)):
        part = later["part"] or later["tonight"]
        marked = marked or bool(plain.before(clock.start, _TIME_FOLLOWS))
        # "8 tonight" is a time, but "2 tonight at 7" starts with a count.
        marked = marked or (
            clock.start == 0 and clock.minutes >= 5 * 60 and not plain.after(later.end(), _OWN_HOUR)
        )
    elif not part and (earlier := plain.before(clock.start, _PART_BEFORE)):
        part = earlier["part"]
        if plain.after(clock.end, _ENDS) and not plain.after(clock.end, _QUANTITY) and not counts:
            marked = True
            if not earlier["link"] and part != "tonight":
                clock = replace(clock, start=earlier.start())
    if not part:
        return clock, marked
    if clock.minutes >= 13 * 60:
        return replace(clock, possible=part != "am"), marked
    if clock.certain and not (letter or suffix["part"]):
        return clock, marked
    return replace(clock, minutes=_within(clock.minutes, _FIRST_HOUR[part] * 60), certain=True), marked


def _past_or_to(plain: Plain, match: re.Match[str], asked: bool) -> _Clock | None:
    way, named = match["way"], not match["hour"].isdigit()
    hour = (0 if match["hour"] == "midnight" else 12) if named else int(match["hour"])
    minutes = {"quarter": 15, "¼": 15, "half": 30, "½": 30}.get(match["fraction"]) or int(match["minutes"])
    if hour > 23 or minutes > 30 or plain.after(match.end(), _QUANTITY):
        return None
    if (not way and match["fraction"] != "half") or (way == "of" and match["fraction"] != "quarter"):
        return None
    forward = way in (None, "past", "after")
    if not forward and match["fraction"] == "half":
        return None
    # The half of the day belongs to the hour named: a quarter to 12 p.m. is in the morning.
    clock, marked = _with_part_of_day(plain, _Clock(*match.span(), hour * 60, named or hour > 12, "clear"))
    cued = plain.before(match.start(), _TIME_FOLLOWS)
    if match["minutes"] and not match["unit"] and way != "past":
        # "5 to 7" is a range and "2 after 6" a count, unless the words say otherwise.
        spoken = plain.is_spelled(match.start()) or minutes >= 20
        if minutes % 5 or plain.before(match.start(), _FROM):
            return None
        if not (cued or (spoken and (asked or marked or named))):
            if minutes < 20 or hour > 12 or not plain.after(match.end(), _ENDS):
                return None
            clock = replace(clock, evidence="weak")  # no range runs from 25 down to 4
    if not way and not (marked or plain.after(match.end(), _ENDS)):
        return None
    if not forward and hour == 12 and "morning" in plain.text[clock.start : clock.end]:
        clock = replace(clock, minutes=_HALF_DAY)
    return replace(clock, minutes=(clock.minutes + (minutes if forward else -minutes)) % _DAY)


def counts_from_now(words: str) -> bool:
    """As "now" and "in 20 minutes" do, which therefore give the day too."""
    return any(_relative(simplify(words), time.min, asked=True))


def _relative(plain: Plain, now: time, asked: bool) -> Iterator[_Clock]:
    minutes = now.hour * 60 + now.minute
    for match in _AT_ONCE.finditer(plain.text):
        if plain.before(match.start(), _DECLINED):
            continue
        is_last = _ONLY_POLITENESS.fullmatch(plain.text, match.end()) is not None
        is_the_visits = is_last and not plain.before(match.start(), _OF_THE_ASKING)
        if match[0] != "now" or is_the_visits or (asked and is_last):
            yield _Clock(*match.span(), minutes, True, "clear" if asked or is_the_visits else "weak")
    for start, end, length in durations_in(plain):
        opening, closing = plain.before(start, _IN), plain.after(end, _FROM_NOW)
        if (opening or closing) and not length.days:
            span = (opening.start() if opening else start, closing.end() if closing else end)
            past = closing and closing["ago"]  # "a minute ago" is seldom meant as a time
            away = length.seconds // 60 * (-1 if past else 1)
            yield _Clock(*span, (minutes + away) % _DAY, True, "weak" if past else "clear")


def _are_bare_hours(plain: Plain, first: _Clock, second: _Clock) -> bool:
    """As in "tomorrow between 8 and 9", where nothing else says what the numbers count."""
    before = plain.before(first.start, _FROM)
    is_on_a_day = before and plain.before(before.start(), _DAY_BEFORE)
    return bool(is_on_a_day and plain.after(second.end, _ENDS))


def _link_ranges(plain: Plain, clocks: list[_Clock], asked: bool) -> list[_Clock]:
    """In "7-9pm" and "from 9am to 5", one end says what the other is."""
    for index, _ in enumerate(pairwise(clocks)):
        first, second = clocks[index], clocks[index + 1]
        link = _LINK.fullmatch(plain.text, first.end, second.start)
        if not link or (link["link"] == "and" and not plain.before(first.start, _FROM)):
            continue
        if first.evidence == second.evidence == "none" and _are_bare_hours(plain, first, second):
            first, second = replace(first, evidence="weak"), replace(second, evidence="weak")
        if first.evidence == "none":
            counts = link[0] != "-" and link["link"] != "or" and plain.before(first.start, _OTHER_NUMBER)
            if counts or second.evidence == "none" or (first.certain and not second.certain):
                continue
            first = replace(first, evidence=second.evidence)
        elif second.evidence == "none":
            if not plain.after(second.end, _ENDS):
                continue
            second = replace(second, evidence=first.evidence)
        # A choice or a change stays near the other time; a range runs forwards.
        lead = 6 * 60 if link["link"] == "or" or plain.before(first.start, MOVED_FROM) else 0
        if second.certain and not first.certain:
            first = replace(
                first, minutes=_within(first.minutes, second.minutes - _HALF_DAY + lead), certain=True
            )
        elif first.certain and not second.certain:
            second = replace(second, minutes=_within(second.minutes, first.minutes + 1 - lead), certain=True)
        clocks[index : index + 2] = first, second
    return clocks
