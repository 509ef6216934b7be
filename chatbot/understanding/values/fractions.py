"""Fractions in plain text: "¾", "3/4", "3 quarters", and the tail of "2 and a half"."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

SIGNS = "½¼¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_PARTS = {"half": 2, "3th": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fifths": 5, "eighths": 8}

# Only these denominators are in everyday use, so "3/7" and "5/12" are left to be dates.
SLASHED = r"(?:1/2|[12]/3|[13]/4|[1357]/8|(?:[13579]|1[135])/16)(?![/.:]?\d)"
_COUNTED = r"(?:(?:a|1)[ -](?:half|quarter|3th)|[2-7][ -](?:thirds|quarters?|fifths|eighths))\b"
FRACTION = rf"(?:[{SIGNS}]|{SLASHED}|{_COUNTED}|(?:half|quarter)\b)"
AND_FRACTION = rf"(?:[ -]and[ -](?:a )?{FRACTION}(?! (?:past|to) \d| an? | board))"
TAIL = rf"(?:{AND_FRACTION}| ?[{SIGNS}]|[ -]{SLASHED})"


def fraction(words: str | None) -> Fraction:
    """The value of what one of the patterns above matched."""
    if not words:
        return Fraction(0)
    if words[-1] in SIGNS:
        return Fraction(unicodedata.numeric(words[-1])).limit_denominator(8)
    *before, last = re.split("[ -]", words)
    if "/" in last:
        return Fraction(last)
    return Fraction(int(before[-1]) if before and before[-1].isdecimal() else 1, _PARTS[last])
