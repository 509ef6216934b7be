"""The unit that a numeric field is held in, from what its document calls it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from chatbot.understanding.values.units import (
    CURRENCY_CODE,
    DOUBTFUL,
    MONEY,
    UNITS,
    Unit,
    unit_at,
)
from chatbot.understanding.values.vocabulary import any_of, words
from pptalk.spec.words import split_name

_CUES = {
    dimension: re.compile(rf"\b{any_of(cues)}\b")
    for dimension, cues in {
        MONEY: "price cost fee budget fare balance salary income pay payment rent deposit charge tip spend",
        "mass": "weight weighs? mass heavy load payload",
        "length": "length height width depth distance radius diameter size altitude elevation tall long",
        "area": "area size",
        "volume": "volume capacity",
        "duration": "duration time timeout length delay interval wait period eta ttl long",
        "temperature": "temp temperature heat thermostat setpoint",
        "data": "storage disk memory data size",
    }.items()
}
# In a name these are units as they stand. Any other singular may be a thing: `day`, `meter_reading`.
_PLAIN_IN_A_NAME = words(
    """mg kg lb oz mm cm km ft feet ml cl kb mb gb tb kib mib gib tib sqm sqft m2 m3 ft2 ms pence sterling yen
    fahrenheit centigrade kelvin"""
) | {"sq m", "sq ft", "square feet", "cubic feet", "fl oz", "deg c", "deg f", "degrees c", "degrees f"}
_WORD = re.compile(r"\S+")
_RATE = re.compile(r"(?:\b(?:per|each|every|a)|\d) $")
_NO_SINGLE_UNIT = re.compile(
    r" of (?:the )?(?:week|month|year)| since (?:the )?(?:unix )?epoch| ?(?:per |/)h"
)
_INTRODUCES = re.compile(
    r"(?:^|\b(?:in|number of|how many|units?:|total) |[(\[]|, )(?:(?:whole|full|total|decimal|calendar"
    r"|business|working|extra|additional) )?"
)
_STANDS_APART = re.compile(r" ?(?:[)\].,;]|$)")
_MINOR = re.compile(
    r"\b(?:minor (?:currency )?units?|minor$|(?:smallest|lowest) (?:\w+ ){0,2}(?:unit|denomination)|subunits)"
)
_CURRENCY = re.compile(rf"\b(?!rs\b){CURRENCY_CODE}\b|\b(?:euro|us(?= cents))\b")
_EXAMPLE = re.compile(r"\b(?:e\.g\.|eg|for example|such as|like) .*")
_SUM = re.compile(r"\b(?:amount|total|value|sum)\b")
_COINS_OF = re.compile(r"\bin (?:us|\w{3}|euro) ?cents\b")


@lru_cache(maxsize=4096)
def unit_of(name: str, description: str) -> str | None:
    """A measure such as "kilogram" or "night", a currency such as "GBP", or None if the field states none.

    Money held in hundredths is "GBP minor", or "money minor" when no currency is stated.
    """
    name, description = " ".join(split_name(name)), " ".join(description[:500].lower().split())
    description = _EXAMPLE.sub("", description)
    about = f"{name} . {description}"
    stated = [_meant(word, about) for word in (*_in_name(name, about), *_in_description(description))]
    unit = next((unit for unit in stated if unit.name != "degree"), None)
    if unit and unit.dimension != MONEY:
        return unit.name
    # "Price in GBP (pence)" is held in pence.
    minor = bool(_MINOR.search(name) or _MINOR.search(description) or _COINS_OF.search(description))
    minor = minor or any(other.minor for other in stated)
    major = next((other for other in stated if other.dimension == MONEY and not other.minor), None)
    is_money = minor or _CUES[MONEY].search(about) or _SUM.search(about)
    if not major and is_money and (named := _CURRENCY.search(about)):
        major = UNITS["usd" if named[0] == "us" else named[0]][0]
    if not major and unit and len(unit.currencies) == 1:
        major = unit
    if not (major or minor):
        return None
    return (major.currencies[0] if major else MONEY) + " minor" * minor


def _in_name(name: str, about: str) -> Iterator[str]:
    reached = 0
    for word in _WORD.finditer(name):
        start = word.start()
        unit = unit_at(name, start) if start >= reached else None
        if not unit:
            continue
        reached = start + len(unit)
        if _RATE.search(name, 0, start) or _NO_SINGLE_UNIT.match(name, reached):
            continue
        plural = len(unit) > 2 and unit.endswith("s") and unit not in DOUBTFUL
        is_cued = start and reached == len(name) and _is_cued(unit, name if unit == "min" else about)
        if plural or unit in _PLAIN_IN_A_NAME or re.fullmatch(CURRENCY_CODE, unit) or is_cued:
            yield unit


def _is_cued(unit: str, about: str) -> bool:
    """`height_m` and `duration_min` end in a unit; `price_min` and `start_time_hour` do not."""
    if unit in ("hour", "minute", "second", "day", "night", "week", "month", "year"):
        return False
    if unit == "min" and re.search(r"\blength\b", about):
        return False
    return any(_CUES[meaning.dimension].search(about) for meaning in UNITS[unit])


def _in_description(description: str) -> Iterator[str]:
    for lead in _INTRODUCES.finditer(description):
        unit = unit_at(description, lead.end())
        if not unit:
            continue
        end = lead.end() + len(unit)
        apart = _STANDS_APART.match(description, end)
        if _NO_SINGLE_UNIT.match(description, end) or description.startswith(("-", "'"), end):
            continue
        plain = unit in _PLAIN_IN_A_NAME or (len(unit) > 2 and unit.endswith("s"))
        if not lead[0]:
            if plain:
                yield unit
        elif lead[0][0].isalpha():
            if plain or apart or UNITS[unit][0].dimension == MONEY:
                yield unit
        elif apart and (plain or not unit.isalpha() or _is_cued(unit, description)):
            yield unit


def _meant(word: str, about: str) -> Unit:
    """Pounds are a mass if the field speaks of weight before it speaks of price."""

    def first_cue(unit: Unit) -> int:
        cue = _CUES[unit.dimension].search(about)
        return cue.start() if cue else len(about)

    return min(UNITS[word], key=first_cue)
