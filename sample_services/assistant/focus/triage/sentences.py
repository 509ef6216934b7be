"""Cuts a message into sentences and clauses, and spells its shorthand out."""

from __future__ import annotations

import re
from itertools import pairwise

_SENTENCE_END = re.compile(r"(?<!\b[DM][rs])(?<!\bMrs)(?<!\bProf)(?<!\bSt)(?<!\b[ap]\.m)[.!?…]+(?=\s|$)|\n")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|[,;:](?!\d)|\s[-–—]+\s|[—()]|\s(?=but\b)")
_SHORTHAND = {
    **{"u": "you", "ya": "you", "r": "are", "ur": "your", "pls": "please", "plz": "please", "cn": "can"},
    **{
        "rn": "right now",
        "thx": "thanks",
        "ty": "thanks",
        "lmk": "let me know",
        "wat": "what",
        "wen": "when",
    },
    **{"wanna": "want to", "gonna": "going to", "dya": "do you", "abt": "about", "b4": "before"},
    **{"cud": "could", "wud": "would", "shud": "should", "any1": "anyone", "mins": "minutes", "wot": "what"},
}


def either(words: str) -> str:
    """A pattern for any of these space-separated words or patterns, in which `_` stands for a space."""
    return "(?:" + "|".join(sorted(words.split(), key=len, reverse=True)).replace("_", " ") + ")"


def plain(text: str) -> str:
    """Lower case without apostrophes, since people type "cant" as often as "can't"."""
    text = re.sub(r"\b([wW]e)['’]re\b", r"\1 are", text)
    folded = re.sub(r"['’`]", "", re.sub(r"\b([wW]e|[iI]|[sS]he|[hH]e)['’]ll\b", r"\1 will", text)).casefold()
    return re.sub(r"\w+", lambda word: _SHORTHAND.get(word[0], word[0]), folded)


def sentences(text: str) -> list[tuple[int, int]]:
    return _spans(text, _SENTENCE_END)


def clauses(text: str) -> list[tuple[int, int]]:
    return _spans(text, _CLAUSE_END)


def around(spans: list[tuple[int, int]], position: int) -> tuple[int, int]:
    return next((span for span in spans if span[0] <= position < span[1]), (position, position))


def _spans(text: str, end: re.Pattern[str]) -> list[tuple[int, int]]:
    cuts = [0, *(match.end() for match in end.finditer(text)), len(text)]
    return [(left, right) for left, right in pairwise(cuts) if text[left:right].strip()]
