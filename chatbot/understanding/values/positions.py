"""A pick from a list by its place: "the second one", "number 3", "the last"."""

from __future__ import annotations

import re

from chatbot.understanding.values.date_phrases import MONTH, ORDINAL
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.plain import simplify
from chatbot.understanding.values.vocabulary import COUNTED, any_of

_ITEM = any_of("1 option choice result item entry suggestion place on_the_list in_the_list of_those of_them")
_POLITE = any_of(
    "ok okay yes yeah um hmm please thanks thank_you then ill_take ill_have take pick choose go_with"
)
_PICK = re.compile(
    rf"^(?:{_POLITE}\W+){{0,3}}\W?(?P<bare>\d\d?)(?:\W+{_POLITE}){{0,3}}\W*$"
    rf"|(?:\b(?:number|option|choice|item|no\.|nr\.?) |#)(?P<numbered>\d\d?)\b(?![:.]\d| ?[ap]m| {COUNTED})"
    rf"|(?P<the>\bthe )?\b(?:(?P<from_end>\d){ORDINAL}[ -](?:to[ -]|from )?last|(?P<nth>\d\d?){ORDINAL}"
    r"|(?P<word>last but 1|next to last|penultimate|last|final|bottom|latter|former|top|middle))\b"
)
_NAMES_ITEM = re.compile(rf" {_ITEM}\b")
_OPENS = re.compile(rf"(?:{_POLITE}\W+){{0,3}}")
_CLOSES = re.compile(rf"(?:\W+{_POLITE}){{0,3}}\W*")
_DATE_BEFORE = re.compile(rf"\b(?:on|from|until|till|by|at|{MONTH}|[a-z]+day),? $")
_NOT_A_PICK = re.compile(
    rf" (?:of )?(?:{MONTH}|(?:this|next|the) month|[a-z]+day"
    r"|night|name|class|time|floor|week|month|year|all|thing)\b"
)
_FROM_END = {
    "last but 1": 2,
    "next to last": 2,
    "penultimate": 2,
    "last": 1,
    "final": 1,
    "bottom": 1,
    "latter": 1,
}


def find_position(text: str, count: int) -> int | None:
    """The zero-based place picked from `count` items; None for no pick, several, or one off the list."""
    plain = simplify(text)
    picks = set()
    for match in _PICK.finditer(plain.text):
        start, end = match.span()
        if not (match["bare"] or match["numbered"] or plain.after(end, _NAMES_ITEM)):
            if plain.after(end, _NOT_A_PICK) or plain.before(start, _DATE_BEFORE):
                continue
            alone = _OPENS.fullmatch(plain.text, 0, start) and _CLOSES.fullmatch(plain.text, end)
            if not (match["the"] or alone) or (match["word"] in ("top", "bottom", "middle") and not alone):
                continue
        if match["bare"] or not is_negated(text, plain.span(start, end)[0]):
            picks.add(_place(match, count))
    place = picks.pop() if len(picks) == 1 else -1
    return place if 0 <= place < count else None


def _place(match: re.Match[str], count: int) -> int:
    if digits := match["bare"] or match["numbered"] or match["nth"]:
        return int(digits) - 1
    if match["from_end"] or match["word"] in _FROM_END:
        return count - int(match["from_end"] or _FROM_END[match["word"]])
    if match["word"] == "middle":
        return count // 2 if count % 2 else -1
    return 0
