"""Amounts said with a unit or a currency, in the unit that a field is held in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from chatbot.understanding.values.amounts import Amount, amounts_in, as_number
from chatbot.understanding.values.conversion import convert, warm_up
from chatbot.understanding.values.field_units import unit_of
from chatbot.understanding.values.fractions import AND_FRACTION, TAIL, fraction
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, simplify
from chatbot.understanding.values.units import (
    CURRENCY_CODE,
    CURRENCY_SIGN,
    DOUBTFUL,
    MEASURES,
    MONEY,
    UNITS,
    Unit,
    unit_at,
    unit_named,
)
from chatbot.understanding.values.vocabulary import PHRASE_ENDS

__all__ = ["find_quantities", "unit_of", "warm_up"]

_ARTICLE = re.compile(r"\b(?:an?|another)(?= [a-z])|\b(?:an? )?(?P<note>fiver|tenner)\b")
_RATE = re.compile(r"(?:\d|\b(?:times|once|twice|have|what|wait|just|quite)) $")
_CURRENCY_BEFORE = re.compile(rf"(?:{CURRENCY_SIGN}|\b{CURRENCY_CODE}\.?) ?$")
_SIGNED_CURRENCY = re.compile(r"-([$£€])")
_BEFORE_UNIT = re.compile(r"(?: of)?(?: an?(?= ))?(?: (?:more|extra|full|whole))?[ -]?")
_AND_FRACTION = re.compile(AND_FRACTION)
_NEXT_PART = re.compile(
    rf"(?P<gap>,? (?:and )?|)(?P<digits>\d{{1,3}}(?:\.\d\d?)?)(?P<tail>{TAIL})?(?![:/.,]?\d)"
)
_ENDS = re.compile(rf"{PHRASE_ENDS}(?! ?(?:[ap]\.?m\b|%|-\d))| (?:tall|high|long|wide|deep|each|per|max)\b")
_ENDS_INCHES = re.compile(r" ?(?:$|[^\w ]|x ?\d)| (?:by|and|or|to|tall|high|long|wide|deep)\b")
_BY = re.compile(r" ?(?:x|by) ?")
_BELOW_ZERO = re.compile(r" below(?: 0| freezing)?(?! ?\w)")
# What the bare number is in "5 foot 10", and what it must stay under.
_SMALLER = {
    **{"foot": ("inch", 12), "stone": ("pound", 14), "pound": ("ounce", 16), "meter": ("centimeter", 100)},
    **{"hour": ("minute", 60), "minute": ("second", 60)},
}
_WITHOUT_COINS = ("JPY", "KRW")
_ANY_MONEY = Unit(MONEY, MONEY)


@dataclass(frozen=True, slots=True)
class _Said:
    start: int  # in the plain text
    end: int
    value: Fraction
    unit: Unit | None
    closes_range: bool = False


def find_quantities(text: str, unit: str | None) -> list[Mention[int | float]]:
    """`unit` comes from `unit_of`. An amount that cannot be held in it is weak, and is not converted.

    Where British and American measures differ, the value is the British one and the other an alternative.
    """
    plain = simplify(text)
    target = unit_named(unit) if unit else None
    found = _share_units(plain, list(_everything_said(plain, target)))
    mentions: list[Mention[int | float]] = []
    for said in found:
        if not said.unit:
            continue
        span = plain.span(said.start, said.end)
        if target and _fits(said.unit, target):
            value, *others = dict.fromkeys(_held(said.value, said.unit, target))
            mentions.append(Mention(*span, value, tuple(others)))
        else:
            bare = said.value / 100 if said.unit.minor else said.value
            mentions.append(Mention(*span, as_number(bare), weak=unit is not None))
    return mentions


def _everything_said(plain: Plain, target: Unit | None) -> Iterator[_Said]:
    articles = [
        Amount(*match.span(), Fraction({"fiver": 5, "tenner": 10}.get(match["note"], 1)), idiom=match[0])
        for match in _ARTICLE.finditer(plain.text)
    ]
    reached, last_unit = 0, None
    for amount in sorted([*amounts_in(plain.source), *articles], key=lambda found: (found.start, -found.end)):
        if amount.start < reached:
            continue
        is_article = amount.idiom in ("a", "an", "another")
        if is_article and ((last_unit and amount.start == reached + 1) or plain.before(amount.start, _RATE)):
            continue  # "90 euros a night"
        said = _with_unit(plain, amount, target, reached)
        if is_article and not (said.unit and _is_one_of(plain.text[amount.end : said.end].strip())):
            continue
        said = _with_smaller_parts(plain, said)
        reached, last_unit = said.end, said.unit
        yield said


def _is_one_of(unit: str) -> bool:
    """Not so in "a stones throw", "a m" or "wait a second"."""
    return len(unit) > 1 and not unit.endswith(("s", "2th"))


def _with_unit(plain: Plain, amount: Amount, target: Unit | None, reached: int) -> _Said:
    said = _Said(amount.start, amount.end, amount.value, None, amount.closes_range)
    words = plain.text[amount.start : amount.end]
    if words.endswith(("fiver", "tenner")):
        return replace(said, unit=UNITS["gbp"][0])
    if (
        (sign := plain.before(amount.start, _CURRENCY_BEFORE))
        and sign.start() >= reached
        and not amount.idiom
    ):
        said = replace(said, start=sign.start(), unit=UNITS[sign[0].rstrip(". ")][0])
    elif sign := _SIGNED_CURRENCY.match(words):
        said = replace(said, unit=UNITS[sign[1]][0])
    gap = plain.after(amount.end, _BEFORE_UNIT)
    assert gap  # every part of the pattern is optional
    is_share = 0 < amount.value < 1 or "couple" in amount.idiom
    name = unit_at(plain.text, gap.end()) if is_share or not gap[0].startswith((" of", " a")) else None
    if name and name[-1].isdecimal() and target and target.dimension == "length":  # "5ft2" is no area
        name = name[:-1]
    end = gap.end() + len(name or "")
    unit = _meant(plain, name, end, target) if name else None
    if name and _is_not_a_measure(plain, amount, name, end):
        unit = None
    if said.unit:  # "$20 CAD" says which dollars, and "£1.50p" is in pounds
        if not unit or not set(unit.currencies) & set(said.unit.currencies):
            return said
        return replace(said, end=end, unit=min(said.unit, unit, key=lambda u: (u.minor, len(u.currencies))))
    if not unit:
        is_money = words.endswith("grand") and (not amount.idiom or plain.after(amount.end, _ENDS))
        return replace(said, unit=_ANY_MONEY) if is_money else said
    if unit.dimension == "temperature" and (below := plain.after(end, _BELOW_ZERO)):
        return replace(said, end=below.end(), value=-said.value, unit=unit)
    return replace(said, end=end, unit=unit)


def _meant(plain: Plain, name: str, end: int, target: Unit | None) -> Unit | None:
    units = UNITS[name]
    fitting = next((unit for unit in units if target and unit.dimension == target.dimension), None)
    following = plain.after(end, _NEXT_PART)
    if name in ("pound", "pounds") and following and not fitting:
        after = unit_at(plain.text, following.end() + plain.text.startswith(" ", following.end()))
        return MEASURES["pound"] if after in ("oz", "ounce", "ounces") else units[0]
    if name == "in" and not plain.after(end, _ENDS_INCHES):
        return None
    if name in DOUBTFUL and not (name == "'" and following and not following["gap"]):
        return fitting
    return fitting or units[0]


def _is_not_a_measure(plain: Plain, amount: Amount, name: str, end: int) -> bool:
    following = plain.text[end : end + 2]
    if name == "h":  # "19h30" is a time of day
        return amount.value > 6 and following.isdecimal()
    if name in ("'", '"'):  # a number in quotation marks
        return plain.text[: amount.start].endswith((name, "“", "‘"))
    if name == "st":
        return plain.text[amount.end] != " " and amount.value in (1, 21, 31)
    if name == "2th":
        return not plain.is_spelled(end - 1) or plain.text.startswith(" of", end)
    if name == "p":
        return following in (".m", " m")
    # A sign between two numbers belongs to the second, and letters between digits make a code.
    if UNITS[name][0].dimension == MONEY and plain.text[amount.end] in " -" and not name.isalpha():
        return following[:1].isdecimal()
    return (
        following[:1].isdecimal() and not any(unit.name in _SMALLER for unit in UNITS[name]) and name != "€"
    )


def _with_smaller_parts(plain: Plain, said: _Said) -> _Said:
    """Take in the rest of "2 hours and 15 minutes", "5 foot 10" or "a kilo and a half"."""
    whole = last = said.unit
    if not whole or not last:
        return said
    sign = -1 if said.value < 0 else 1
    if (part := plain.after(said.end, _AND_FRACTION)) and not unit_at(plain.text, part.end() + 1):
        return replace(said, end=part.end(), value=said.value + sign * fraction(part[0]))
    while said.value.denominator == 1 or last is not whole:
        match = plain.after(said.end, _NEXT_PART)
        smaller = _smaller_part(plain, match, last) if match else None
        if not match or not smaller:
            break
        last, end = smaller
        value = Fraction(match["digits"]) + fraction(match["tail"])
        share = Fraction(1, 100) if last.minor else Fraction(convert(1, last.name, whole.name))
        said = replace(said, end=end, value=said.value + sign * value * share.limit_denominator(10**9))
    return said


def _smaller_part(plain: Plain, match: re.Match[str], larger: Unit) -> tuple[Unit, int] | None:
    """The unit of the number that follows and where it ends, if that number is a part of the same amount."""
    start = match.end() + plain.text.startswith(" ", match.end())
    name, value = unit_at(plain.text, start), float(match["digits"])
    units = [unit for unit in UNITS.get(name or "", ()) if unit.dimension == larger.dimension]
    if name and units and (name != "in" or plain.after(start + 2, _ENDS_INCHES)):
        unit, end = units[0], start + len(name)
        if larger.dimension == MONEY:
            return (unit, end) if unit.minor and not larger.minor and value < 100 else None
        if larger.dimension == "temperature" or convert(1, unit.name, larger.name) >= 1:
            return None
        is_part = convert(value, unit.name, larger.name) < 1 and _is_metric(unit) == _is_metric(larger)
        return (unit, end) if is_part else None
    if match["gap"] not in ("", " ") or not plain.after(match.end(), _ENDS):
        return None
    two_digits = len(match["digits"]) == 2
    if larger.dimension == MONEY:
        in_words = not plain.text[match.start() - 1].isdecimal()
        return (
            (larger._replace(minor=True), match.end())
            if two_digits and in_words and not larger.minor
            else None
        )
    part, limit = _SMALLER.get(larger.name, ("", 0))
    return (MEASURES[part], match.end()) if value < limit and (two_digits or limit < 60) else None


def _is_metric(unit: Unit) -> bool:
    return unit.name.endswith(("gram", "tonne", "meter", "liter", "hectare"))


def _share_units(plain: Plain, found: list[_Said]) -> list[_Said]:
    """One unit serves both ends of "20 to 35 kg" and "£20-35", and every side of "30 x 40 x 50 cm"."""
    for index in range(len(found) - 1, 0, -1):
        first, second = found[index - 1], found[index]
        if not first.unit and (second.closes_range or _BY.fullmatch(plain.text, first.end, second.start)):
            # "2 x 5 kg" is two bags, and in "for 2 or $30" only the second is money.
            sides = second.unit and second.unit.dimension == "length"
            if sides or (second.closes_range and plain.text[second.start] not in "$£€¥₹"):
                found[index - 1] = replace(first, unit=second.unit)
        elif first.unit and not second.unit and second.closes_range and _is_upper_end(plain, first, second):
            found[index] = replace(second, unit=first.unit)
    return found


def _is_upper_end(plain: Plain, first: _Said, second: _Said) -> bool:
    """Not so in "£20 to 3 people", nor in "£20 to 12345678", which is an account."""
    near = first.value < second.value <= 20 * max(first.value, Fraction(5))
    return near and bool(plain.after(second.end, _ENDS))


def _fits(said: Unit, target: Unit) -> bool:
    if said.dimension != target.dimension:
        return False
    return not (said.currencies and target.currencies) or not set(said.currencies).isdisjoint(
        target.currencies
    )


def _held(value: Fraction, said: Unit, target: Unit) -> Iterator[int | float]:
    if target.dimension == MONEY:
        currency = (target.currencies or said.currencies or ("",))[0]
        coins = Fraction(1 if currency in _WITHOUT_COINS else 100)
        yield as_number(value * coins ** (target.minor - said.minor))
    elif said.name == target.name and 10**6 % value.denominator == 0:
        yield as_number(value)
    else:
        yield from (_rounded(convert(float(value), said.name, target.name, british=b)) for b in (True, False))


def _rounded(value: float) -> int | float:
    """1,234 g are exactly 1.234 kg, but nobody who says 5 lb means 2.26796185 kg."""
    if abs(value - round(value, 3)) < 1e-9 and abs(value) >= 0.001:
        return as_number(round(value, 3))
    return as_number(round(value, 2) if abs(value) >= 1 or abs(value) < 1e-12 else float(f"{value:.3g}"))
