"""Lengths of time: "3 nights", "an hour and a half", "1h30"."""

from __future__ import annotations

import re
from datetime import timedelta

from chatbot.understanding.values.fractions import AND_FRACTION, FRACTION, TAIL, fraction
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, simplify

_UNITS = {
    "seconds?|secs?": timedelta(seconds=1),
    "minutes?|mins?": timedelta(minutes=1),
    "hours?|hrs?|h": timedelta(hours=1),
    "days?|nights?": timedelta(days=1),
    "weeks?": timedelta(weeks=1),
    "fortnights?": timedelta(weeks=2),
    "months?": timedelta(days=30),
    "years?|yrs?": timedelta(days=365),
}
_AMOUNTS = {
    "(?:a )?couple(?: of)?": 2.0,
    "an?(?: single| whole| full)?|another|the whole": 1.0,
}
_DURATION = re.compile(
    rf"(?<![\w$£€])(?<!\d[:./])(?:(?!a 3th (?!of))(?P<part>{FRACTION})(?:(?: of)? an?)?[ -]?"
    rf"|(?P<words>{'|'.join(_AMOUNTS)})[ -]|(?P<digits>\d{{1,4}}(?:\.\d\d?)?)"
    rf"(?P<tail>{TAIL})?(?: more| extra| full| whole)?[ -]?)"
    rf"(?P<unit>{'|'.join(_UNITS)})(?![a-z])(?P<and_part>{AND_FRACTION}(?![ -](?:hour|day)))?"
    r"(?:(?:(?<=h)|(?<=hour )|(?<=hr))(?P<minutes>[0-5]\d)(?:m|min|mins)?\b)?"
    r"|\b(?P<overnight>overnight)\b"
)
_RATE = re.compile(r"(?:[$£€][\d.,]+|\b(?:dollars|pounds|euros|bucks|quid|times|once|twice|have|what)) $")
_ADDS = re.compile(r",? (?:and )?")


def find_durations(text: str) -> list[Mention[timedelta]]:
    """A night counts as a day, a month as 30 days and a year as 365."""
    plain = simplify(text)
    return [Mention(*plain.span(start, end), length) for start, end, length in durations_in(plain)]


def durations_in(plain: Plain) -> list[tuple[int, int, timedelta]]:
    """(start, end, length), with offsets into the plain text."""
    found: list[tuple[int, int, timedelta]] = []
    last_unit = timedelta()
    for match in _DURATION.finditer(plain.text):
        if match["overnight"]:
            found.append((*match.span(), timedelta(days=1)))
            continue
        if match["words"] in ("a", "an") and plain.before(match.start(), _RATE):  # "$90 a night"
            continue
        if match["unit"] == "h" and _amount(match) > 6:  # "19h30" is a time of day
            continue
        unit = next(length for name, length in _UNITS.items() if re.fullmatch(name, match["unit"]))
        length = unit * _amount(match) + timedelta(minutes=int(match["minutes"] or 0))
        start = match.start()
        if found and unit < last_unit and _ADDS.fullmatch(plain.text, found[-1][1], start):
            start, _, larger = found.pop()
            length += larger
        found.append((start, match.end(), length))
        last_unit = unit
    return found


def _amount(match: re.Match[str]) -> float:
    part = float(fraction(match["part"] or match["tail"] or match["and_part"]))
    if not match["words"]:
        return float(match["digits"] or 0) + part
    return next(amount for words, amount in _AMOUNTS.items() if re.fullmatch(words, match["words"])) + part
