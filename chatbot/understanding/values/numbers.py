"""Quantities in digits or words, and the other readers of counts."""

from __future__ import annotations

import re
from fractions import Fraction

from chatbot.understanding.values.amounts import Amount, amounts_in, as_number
from chatbot.understanding.values.durations import find_durations
from chatbot.understanding.values.head_counts import counts_the_speaker, find_head_counts
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, simplify
from chatbot.understanding.values.positions import find_position
from chatbot.understanding.values.vocabulary import COUNTED, any_of

__all__ = ["counts_the_speaker", "find_durations", "find_head_counts", "find_numbers", "find_position"]

_DOUBTFUL_IDIOMS = ("a grand", "a single", "a pair", "twice", "none")
_CENTS = re.compile(
    rf" {any_of('dollars? bucks? pounds? quid euros?')} (?:and )?(\d\d?)(?: ?(?:cents?|pence|p)\b|$)"
)
_NOT_A_QUANTITY = re.compile(
    r"(?:st|nd|rd|th|h\d\d)\b| ?(?:[ap]\.?m|o[ \"]?clock)\b|(?!x\d|m[23]\b)[a-z]+\d|-\d+-\d"
)
_IN_A_CODE = re.compile(r"\d-\d+-$|(?P<year>\d{4})-$")
_PRONOUN_BEFORE = re.compile(
    r"\b(?:the|that|this|which|another|any|no|each|every|some|other|last|next|\d+th|\d(?:st|nd|rd)"
    r"|(?:the|an?|that|this) (?!for\b)[a-z]+(?<!table)) $"
)
_COUNT_BEFORE = re.compile(r"(?:^|\b(?:for|just|only|of|it|to|is|be)) ?$")
_COUNT_AFTER = re.compile(rf"[ -](?:{COUNTED}|night\b)")
_WHICH_ONE = re.compile(r" (?:that|which|with|on|in|at|from|i|we|you)\b")
_PRONOUN_AFTER = re.compile(r"[ -](?:that|which|with|in|near|of (?:the|those|these|your)|way|moment|sec)\b")


def find_numbers(text: str) -> list[Mention[int | float]]:
    """Ordinals, clock times and the digits inside codes and numeric dates are not quantities."""
    plain = simplify(text)
    mentions: list[Mention[int | float]] = []
    reached = 0
    for amount in amounts_in(text):
        start, end, value = amount[:3]
        if start < reached or (not amount.idiom and _is_something_else(plain, amount)):
            continue
        if cents := plain.after(end, _CENTS):
            end, value = cents.end(), value + Fraction(int(cents[1]), -100 if value < 0 else 100)
        reached = end
        is_one = plain.typed(start, end).lower() == "one" and value == 1
        weak = _may_be_pronoun(plain, start, end) if is_one else amount.idiom in _DOUBTFUL_IDIOMS
        if weak is not None:
            mentions.append(Mention(*plain.span(start, end), as_number(value), weak=weak))
    return mentions


def _is_something_else(plain: Plain, amount: Amount) -> bool:
    code = plain.before(amount.start, _IN_A_CODE)
    # "1000-2000" rises, as a range does and "2026-07" does not.
    in_code = code and not (code["year"] and int(code["year"]) < amount.value)
    return bool(in_code or plain.after(amount.end, _NOT_A_QUANTITY))


def _may_be_pronoun(plain: Plain, start: int, end: int) -> bool | None:
    """None when this "one" surely is a pronoun."""
    if plain.text.endswith(("just the ", "only the "), 0, start) and not plain.after(end, _WHICH_ONE):
        return False
    if plain.after(end, _PRONOUN_AFTER):
        return False if plain.text.endswith("for ", 0, start) and plain.text.startswith(" in", end) else None
    if plain.after(end, _COUNT_AFTER):
        return False
    if plain.before(start, _PRONOUN_BEFORE) and not plain.text.endswith(("of ", "just ", "only "), 0, start):
        return None
    return not plain.before(start, _COUNT_BEFORE)
