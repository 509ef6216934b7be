"""Numbers written as words: "twenty-one", "twelve hundred", "the thirty first"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

_CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"""

CARDINALS = dict(zip(_CARDINALS.split(), [*range(20), *range(20, 100, 10)], strict=True))
ORDINALS = dict(zip(_ORDINALS.split(), [*range(1, 21), 30], strict=True))
SCALES = {"thousand": 1_000, "million": 1_000_000, "billion": 1_000_000_000}


class Spelled(NamedTuple):
    value: int
    end: int  # the index after its last word
    ordinal: bool = False


def read_spelled(words: Sequence[str], start: int) -> Spelled | None:
    """The longest number that begins at this word. "Seven thirty" is two numbers."""
    group = _below_thousand(words, start)
    total, ceiling = 0, float("inf")
    while group and not group.ordinal and (scale := SCALES.get(_at(words, group.end), ceiling)) < ceiling:
        total, ceiling = total + group.value * int(scale), scale
        end = group.end + 1
        group = _below_thousand(words, end + (_at(words, end) == "and")) or Spelled(0, end)
        if _at(words, end) == "and" and SCALES.get(_at(words, group.end)) == scale:
            group = Spelled(0, end)  # "one thousand and two thousand" are two
    if group is None or (not total and group.end == start + 1 and words[start] == "a"):
        return None
    return group._replace(value=total + group.value)


def _below_thousand(words: Sequence[str], start: int) -> Spelled | None:
    counts_one = _at(words, start) == "a" and _at(words, start + 1) in ("hundred", *SCALES)
    head = Spelled(1, start + 1) if counts_one else _below_hundred(words, start)
    if head is None or head.ordinal or _at(words, head.end) != "hundred":
        return head
    end = head.end + 1
    rest = _below_hundred(words, end + (_at(words, end) == "and"))
    if rest is None or _at(words, rest.end) == "hundred":  # "one hundred and two hundred" are two
        rest = Spelled(0, end)
    return rest._replace(value=head.value * 100 + rest.value)


def _below_hundred(words: Sequence[str], start: int) -> Spelled | None:
    word = _at(words, start)
    if word in ORDINALS:
        return Spelled(ORDINALS[word], start + 1, ordinal=True)
    if word not in CARDINALS:
        return None
    value = CARDINALS[word]
    if value >= 20:
        position = start + 1 + (_at(words, start + 1) == "-")
        unit = _at(words, position)
        if 0 < (ones := CARDINALS.get(unit) or ORDINALS.get(unit, 0)) < 10:
            return Spelled(value + ones, position + 1, ordinal=unit in ORDINALS)
    return Spelled(value, start + 1)


def _at(words: Sequence[str], index: int) -> str:
    return words[index] if index < len(words) else ""
