"""Digits and letters as they are read aloud: "double five", "nine hundred", "bravo", "m for mother"."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.understanding.values.spelled import CARDINALS

_NATO = """alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november
    oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"""
_NAMES = """a:ay b:bee c:see c:cee d:dee e:ee f:eff g:gee h:aitch h:haitch i:eye j:jay k:kay l:el l:ell m:em
    n:en p:pee q:cue q:queue r:ar r:are s:ess t:tee t:tea u:you v:vee x:ex y:why z:zed z:zee"""

NATO = {word: word[0].upper() for word in _NATO.split()}
LETTER_NAMES = {pair[2:]: pair[0].upper() for pair in _NAMES.split()}
DIGITS = {word: str(value) for word, value in CARDINALS.items()} | {
    "nought": "0",
    "naught": "0",
    "niner": "9",
}
REPEATS = {"double": 2, "triple": 3, "treble": 3, "quadruple": 4}
ZEROS = {"hundred": "00", "thousand": "000"}
MARKS = {"dash": "-", "hyphen": "-", "minus": "-", "slash": "/", "stroke": "/", "dot": ".", "underscore": "_"}


def read_aloud(words: Sequence[str], noughts: Sequence[str] = ("oh", "o")) -> list[str]:
    """What each group of words stands for; any other word stays as it is. `noughts` are read as 0."""
    lowered = [*(word.lower() for word in words), "", "", "", ""]
    pieces: list[str] = []
    index = 0
    while index < len(words):
        times = 1
        if lowered[index] in REPEATS and len(_piece(words, lowered, index + 1, noughts)[0]) == 1:
            times, index = REPEATS[lowered[index]], index + 1
        piece, following = _piece(words, lowered, index, noughts)
        pieces.append("W" if times == 2 and lowered[index] == "you" else piece * times)
        index = following
    return pieces


def _piece(words: Sequence[str], lowered: list[str], index: int, noughts: Sequence[str]) -> tuple[str, int]:
    word, following = lowered[index], lowered[index + 1]
    if not word:
        return "", index + 1
    if len(word) == 1 and word.isalpha():
        example = index + (
            2 if following == "for" else 3 if lowered[index + 1 : index + 3] == ["as", "in"] else 0
        )
        if example > index and lowered[example].startswith(word):
            return word.upper(), example + 1
    if word in ("capital", "letter", "number") and (len(following) == 1 or following in DIGITS):
        return DIGITS.get(following, following.upper()), index + 2
    if word in noughts:
        return "0", index + 1
    if word in DIGITS or (word.isdecimal() and following in ZEROS):
        return _number(lowered, index)
    known = NATO.get(word) or LETTER_NAMES.get(word) or MARKS.get(word) or {"oh": "O", "space": " "}.get(word)
    return known or words[index], index + 1


def _number(lowered: list[str], index: int) -> tuple[str, int]:
    """Said aloud, "nine hundred one two" is 900 and then 1 and 2, but "nine hundred and twelve" is 912."""
    digits, index = _below_hundred(lowered, index)
    while zeros := ZEROS.get(lowered[index]):
        digits, index = digits + zeros, index + 1
        joined = lowered[index] == "and"
        if lowered[index + joined] in CARDINALS:
            rest, end = _below_hundred(lowered, index + joined)
            if zeros == "000" and lowered[end] == "hundred":
                digits, index = digits[:-3] + rest, end
            elif joined or len(rest) == 2:
                return digits[: -len(rest)] + rest, end
    return digits, index


def _below_hundred(lowered: list[str], index: int) -> tuple[str, int]:
    tens, ones = CARDINALS.get(lowered[index], 0), CARDINALS.get(lowered[index + 1], 0)
    if tens >= 20 and 0 < ones < 10:
        return str(tens + ones), index + 2
    return DIGITS.get(lowered[index], lowered[index]), index + 1
