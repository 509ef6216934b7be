"""Quantities in digits or words, and the other readers of counts."""

from __future__ import annotations

import re
from decimal import Decimal

from chatbot.understanding.values.durations import find_durations
from chatbot.understanding.values.head_counts import find_head_counts
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, simplify
from chatbot.understanding.values.positions import find_position
from chatbot.understanding.values.spelled import SCALES
from chatbot.understanding.values.vocabulary import COUNTED, any_of

__all__ = ["find_durations", "find_head_counts", "find_numbers", "find_position"]

_MULTIPLIERS = {**SCALES, "hundred": 100, "dozen": 12, "k": 1_000, "grand": 1_000}
_IDIOMS = {
    **{"half a dozen": 6, "a dozen": 12, "dozen": 12, "a couple": 2, "couple of": 2, "a pair": 2},
    **{"a grand": 1_000, "hundred": 100, "thousand": 1_000, "a single": 1, "twice": 2, "none": 0, "nil": 0},
}
_DOUBTFUL_IDIOMS = ("a grand", "a single", "a pair", "twice", "none")
_MONEY = any_of("dollars? bucks? pounds? quid euros?")
_NUMBER = re.compile(
    r"(?P<sign>(?<![\w)-])(?<!\d )-(?=[$£€]?\d)|\b(?:minus|negative) )?(?:[$£€](?<=-.))?"
    r"(?:(?<![^\W\d]|\d)|(?<=\bx)|(?<=usd|gbp|eur))(?<!\d[:./])(?<![a-z]-)"
    r"(?P<digits>\d{1,3}(?:,\d{3}){1,5}(?:\.\d+)?|\d+(?:\.\d+|,\d\d(?!\d))?|(?<![\w.])\.\d+)(?![:/.]?\d)"
    r"(?: point (?P<decimals>\d+(?: \d\b){0,5})|(?P<half> and a half\b| ?half\b(?<=\dhalf)))?"
    rf"(?: ?(?P<multiplier>{'|'.join(_MULTIPLIERS)})\b)?"
    rf"(?: {_MONEY} (?:and )?(?P<cents>\d\d?)(?: ?(?:cents?|pence|p)\b|$))?"
    rf"|\b(?P<idiom>{'|'.join(_IDIOMS)})\b"
)
_NOT_A_QUANTITY = re.compile(r"(?:st|nd|rd|th|h\d\d)\b| ?(?:[ap]\.?m|o[ \"]?clock)\b|[a-z]+\d|-\d+-\d")
_IN_A_CODE = re.compile(r"\d-\d+-$|\d{4}-$")
_PRONOUN_BEFORE = re.compile(
    r"\b(?:the|that|this|which|another|any|no|each|every|some|other|last|next|\d+th|\d(?:st|nd|rd)"
    r"|(?:the|an?|that|this) (?!for\b)[a-z]+(?<!table)) $"
)
_COUNT_BEFORE = re.compile(r"(?:^|\b(?:for|just|only|of|it|to|is|be)) ?$")
_COUNT_AFTER = re.compile(rf"[ -](?:{COUNTED}|night\b)")
_PRONOUN_AFTER = re.compile(r"[ -](?:that|which|with|in|near|of (?:the|those|these|your)|way|moment|sec)\b")


def find_numbers(text: str) -> list[Mention[int | float]]:
    """Ordinals, clock times and the digits inside codes and numeric dates are not quantities."""
    plain = simplify(text)
    mentions: list[Mention[int | float]] = []
    for match in _NUMBER.finditer(plain.text):
        span = plain.span(*match.span())
        if idiom := match["idiom"]:
            mentions.append(Mention(*span, _IDIOMS[idiom], weak=idiom in _DOUBTFUL_IDIOMS))
        elif not plain.after(match.end(), _NOT_A_QUANTITY) and not plain.before(match.start(), _IN_A_CODE):
            weak = _may_be_pronoun(plain, match) if text[slice(*span)].lower() == "one" else False
            if weak is not None:
                mentions.append(Mention(*span, _value(match), weak=weak))
    return mentions


def _may_be_pronoun(plain: Plain, match: re.Match[str]) -> bool | None:
    """None when this "one" surely is a pronoun."""
    start, end = match.span()
    if plain.after(end, _PRONOUN_AFTER):
        return False if plain.text.endswith("for ", 0, start) and plain.text.startswith(" in", end) else None
    if plain.after(end, _COUNT_AFTER):
        return False
    if plain.before(start, _PRONOUN_BEFORE) and not plain.text.endswith(("of ", "just ", "only "), 0, start):
        return None
    return not plain.before(start, _COUNT_BEFORE)


def _value(match: re.Match[str]) -> int | float:
    digits = re.sub(r",(?=\d\d$)", ".", match["digits"]).replace(",", "")
    value = Decimal(digits)
    if match["decimals"]:
        value += Decimal("0." + match["decimals"].replace(" ", ""))
    if match["half"]:
        value += Decimal("0.5")
    value = value * _MULTIPLIERS.get(match["multiplier"], 1) + Decimal(match["cents"] or 0) / 100
    if match["sign"]:
        value = -value
    return int(value) if value == int(value) else float(value)
