"""Every number in plain text with its sign, fraction and scale, before asking what it counts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from chatbot.understanding.values.fractions import FRACTION, SIGNS, TAIL, fraction
from chatbot.understanding.values.plain import Plain, simplify
from chatbot.understanding.values.spelled import SCALES
from chatbot.understanding.values.units import CURRENCY_CODE, CURRENCY_SIGN, DOUBTFUL, UNITS, unit_at

_MULTIPLIERS = {**SCALES, "hundred": 100, "dozen": 12, "k": 1_000, "grand": 1_000, "lakh": 100_000}
_MONEY_MULTIPLIERS = {"m": 1_000_000, "bn": 1_000_000_000}
_IDIOMS = {
    **{"half a dozen": 6, "a dozen": 12, "dozen": 12, "a couple": 2, "couple of": 2, "a pair": 2},
    **{"a grand": 1_000, "hundred": 100, "thousand": 1_000, "a single": 1, "twice": 2, "none": 0, "nil": 0},
}
_SCALE = "|".join(_MULTIPLIERS)
_AMOUNT = re.compile(
    rf"\b(?:a )?couple (?:of )?(?P<two>hundred|thousand|grand|dozen)\b|\b(?P<idiom>{'|'.join(_IDIOMS)})\b"
    rf"|(?<![\w/:.])(?P<part>{FRACTION})"
    r"(?:(?: of)? (?:(?P<of>10{2,9})\b(?![,.]\d)|a (?P<of_scale>grand)\b))?"
    r"|(?P<sign>(?<![\w)%-])(?<!\d )-(?=[$£€]?\d)|\b(?:minus|negative) )?(?:[$£€](?<=-.))?"
    r"(?<!\d)(?<!\d[:./])"
    r"(?P<digits>\d{1,3}(?:\.\d{3}){1,5},\d\d(?!\d)"
    r"|\d{1,3}(?:,\d{3}){1,5}(?:\.\d+)?|\d+(?:\.\d+|,\d\d(?!\d))?|(?<![\w.])\.\d+)(?![:/.]?\d)"
    rf"(?: point (?P<decimals>\d+(?: \d\b){{0,5}})|(?P<tail>{TAIL}))?(?: ?(?P<multiplier>{_SCALE})\b)?"
)
_GLUED = re.compile(r"[^\W\d]-?$")
_MAY_BE_GLUED = re.compile(rf"(?:(?<![a-z])x|\b{CURRENCY_CODE})$")
_CURRENCY_BEFORE = re.compile(rf"{CURRENCY_SIGN}$")
_MONEY_SCALE = re.compile(r"(?:m|bn)\b")
_OF_SOMETHING = re.compile(r"(?: of)? an? (?!\d)")
_PARTY = re.compile(r"\b(?:for|of) $")
_RANGE = re.compile(r" ?(?P<word>[^\d-]{0,12}?) ?(?P<link>-|\b(?:to|or|and)\b) ?(?:[$£€¥₹] ?)?")
_BETWEEN = re.compile(r"\bbetween (?:about |around )?\W?$")
_LAST_WORD = re.compile(r"[a-z]+$")


class Amount(NamedTuple):
    start: int  # in the plain text
    end: int
    value: Fraction
    scale: int = 1  # of the word that it ends in: 100 for "three hundred"
    idiom: str = ""
    closes_range: bool = False


@lru_cache(maxsize=8)
def amounts_in(text: str) -> tuple[Amount, ...]:
    """In "two to three hundred" the first end takes the scale of the second."""
    plain = simplify(text)
    found: list[Amount] = []
    for match, amount in _candidates(plain):
        last = found[-1] if found else None
        if last and match["sign"] == "-" and _is_range(plain, last, match.start("digits")):  # "20 kg -35 kg"
            amount = amount._replace(start=match.start("digits"), value=-amount.value)
        if last and _is_range(plain, last, amount.start):
            if last.scale == 1 < amount.scale and 0 < last.value * amount.scale < amount.value:
                found[-1] = last._replace(value=last.value * amount.scale)
            amount = amount._replace(closes_range=True)
        elif match["digits"] and _is_in_a_word(plain, amount.start):
            continue
        found.append(amount)
    return tuple(found)


def as_number(value: Fraction | float) -> int | float:
    """A third has no exact decimal, so it is cut at six places."""
    if value == int(value):
        return int(value)
    endless = isinstance(value, Fraction) and value.denominator % 3 == 0
    return round(float(value), 6) if endless else float(value)


def has_unit(plain: Plain, end: int) -> bool:
    name = unit_at(plain.text, end + (plain.text[end : end + 1] in (" ", "-")))
    return name is not None and (name not in DOUBTFUL or name == '"')


def _candidates(plain: Plain) -> Iterator[tuple[re.Match[str], Amount]]:
    for match in _AMOUNT.finditer(plain.text):
        if match["two"]:
            scale = _MULTIPLIERS[match["two"]]
            yield match, Amount(*match.span(), Fraction(2 * scale), scale)
        elif idiom := match["idiom"]:
            yield match, Amount(*match.span(), Fraction(_IDIOMS[idiom]), idiom=idiom)
        elif match["digits"]:
            yield match, _written(plain, match)
        elif _is_a_share(plain, match):
            whole = int(match["of"] or _MULTIPLIERS.get(match["of_scale"], 1))
            yield match, Amount(*match.span(), fraction(match["part"]) * whole)


def _is_a_share(plain: Plain, match: re.Match[str]) -> bool:
    """Not so in "half past", "half board", "a third person" or the date "3/4"."""
    part = match["part"]
    if part in SIGNS or match["of"] or match["of_scale"]:
        return True
    if part.endswith("3th") and not plain.text.startswith(" of a", match.end()):
        return False
    if "/" in part and plain.text.startswith(" a", match.end()):  # "on 3/4 a table for two"
        following = plain.after(match.end(), _OF_SOMETHING)
        return has_unit(plain, following.end() - 1 if following else match.end())
    alone = match[0] == plain.text.rstrip(".!") and ("/" not in part or part == "1/2")
    return alone or has_unit(plain, match.end()) or bool(plain.after(match.end(), _OF_SOMETHING))


def _written(plain: Plain, match: re.Match[str]) -> Amount:
    start, end = match.span()
    digits = match["digits"]
    if digits[-3:-2] == ",":  # "1.200,50"
        digits = digits.replace(".", "").replace(",", ".")
    value = Fraction(digits.replace(",", ""))
    if match["decimals"]:
        value += Fraction("0." + match["decimals"].replace(" ", "")[:20])
    if "/" in (match["tail"] or "") and plain.before(start, _PARTY) and not has_unit(plain, end):
        end = match.start("tail")  # "a table for 2 3/4" ends in a date
    else:
        value += fraction(match["tail"])
    scale = _MULTIPLIERS.get(match["multiplier"], 1)
    if (short := plain.after(end, _MONEY_SCALE)) and plain.before(start, _CURRENCY_BEFORE):
        scale, end = _MONEY_MULTIPLIERS[short[0]], short.end()
    value *= -scale if match["sign"] else scale
    if scale == 1 and value >= 100 and (word := _LAST_WORD.search(plain.typed(start, end).lower())):
        scale = _MULTIPLIERS.get(word[0], 1)
    return Amount(start, end, value, scale)


def _is_range(plain: Plain, first: Amount, second: int) -> bool:
    gap = _RANGE.fullmatch(plain.text, first.end, second) if second - first.end < 24 else None
    if not gap or (gap["word"] and gap["word"] != "%" and gap["word"] not in UNITS):
        return False
    return gap["link"] != "and" or bool(plain.before(first.start, _BETWEEN))


def _is_in_a_word(plain: Plain, start: int) -> bool:
    return bool(
        _GLUED.search(plain.text, max(0, start - 2), start) and not plain.before(start, _MAY_BE_GLUED)
    )
