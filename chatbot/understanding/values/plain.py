"""A message rewritten so that patterns can be simple, with the way back to its own offsets.

"Tomorow at  Seven-Thirty, OK?" becomes "tomorrow at 7-30, ok?": lower case, no accents or
apostrophes, single spaces, numbers in digits, and words of the calendar spelt right.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from chatbot.understanding.values.fractions import SIGNS
from chatbot.understanding.values.spelled import CARDINALS, ORDINALS, read_spelled
from chatbot.understanding.values.spelling import SHORTEST_TYPO, fold, is_english, nearest
from chatbot.understanding.values.visible import visible
from chatbot.understanding.values.vocabulary import MONTHS, WEEKDAYS

T = TypeVar("T")

WORD = r"(?:[^\W\d_][\u0300-\u036f]*)+(?:['’][^\W\d_]+)*"
_KEPT = {**{sign: sign for sign in f"{SIGNS}²³'"}, "’": "'", "℃": "°c", "℉": "°f"}
_TOKEN = re.compile(rf"(?:[^\W\d_{SIGNS}²³][\u0300-\u036f]*)+(?:['’][^\W\d_]+)*|\d+|\S")
_THOUSANDS_GAP = re.compile(r"(?<=\d)(?<!\d{4})[\u2009\u202f](?=\d{3}(?!\d))")
_LONGEST_WORD = 24
_CONTEXT = 60  # characters; bounding every look around keeps a huge message linear
_SHORTHAND = {
    **dict.fromkeys(("tmrw", "tmr", "tmw", "tmrow", "tomoz", "tomoro", "tomorro", "tommorow"), "tomorrow"),
    **dict.fromkeys(("tues", "tue"), "tuesday"),
    **dict.fromkeys(("weds", "wensday", "wendsday"), "wednesday"),
    **dict.fromkeys(("thurs", "thur"), "thursday"),
    **{"fourty": "forty", "ninty": "ninety", "eigth": "eighth", "nineth": "ninth", "twelth": "twelfth"},
    **{f"{word}ish": f"{hour}ish" for word, hour in CARDINALS.items() if 1 <= hour <= 12},
    **dict.fromkeys(("–", "—"), "-"),
    **{"tonite": "tonight", "tdy": "today", "nxt": "next", "wk": "week", "wks": "weeks", "nite": "night"},
    **{"nites": "nights", "xmas": "christmas", "arvo": "afternoon", "wknd": "weekend", "&": "and"},
}
_CORRECTED = (
    *WEEKDAYS,
    *MONTHS,
    *CARDINALS,
    *ORDINALS,
    *("today", "tonight", "tomorrow", "yesterday", "weekend", "fortnight", "christmas", "morning"),
    *("afternoon", "evening", "midnight", "quarter", "minutes", "nights", "oclock", "hundred", "thousand"),
    "people",
)


@dataclass(frozen=True, slots=True)
class Plain:
    text: str
    source: str
    starts: tuple[int, ...]  # of each token in `text`
    origins: tuple[tuple[int, int], ...]  # of each token in `source`

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where these characters of `text` came from."""
        first = bisect_right(self.starts, start) - 1
        last = bisect_left(self.starts, end) - 1
        return self.origins[first][0], self.origins[last][1]

    def typed(self, start: int, end: int) -> str:
        left, right = self.span(start, end)
        return self.source[left:right]

    def is_spelled(self, position: int) -> bool:
        """Was the number at this position typed as a word?"""
        return self.typed(position, position + 1)[0].isalpha()

    def before(self, position: int, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Match a pattern ending in `$` against the words that lead up to this position."""
        return pattern.search(self.text, max(0, position - _CONTEXT), position)

    def after(self, position: int, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, position)


@lru_cache(maxsize=8)  # every recogniser asks about the same message
def simplify(source: str) -> Plain:
    seen, places = visible(_THOUSANDS_GAP.sub(",", source))
    tokens = list(_TOKEN.finditer(seen))
    spelt = [_respell(token[0]) if len(token[0]) <= _LONGEST_WORD else "_" for token in tokens]
    pieces: list[str] = []
    starts: list[int] = []
    origins: list[tuple[int, int]] = []
    index = length = 0
    while index < len(tokens):
        piece, following = spelt[index], index + 1
        if number := read_spelled(spelt, index):
            piece, following = f"{number.value}{'th' if number.ordinal else ''}", number.end
        start = tokens[index].start()
        if origins and (start > tokens[index - 1].end() or (piece[0] + pieces[-1][-1]).isdecimal()):
            pieces.append(" ")
            length += 1
        pieces.append(piece)
        starts.append(length)
        origins.append((places[start], places[tokens[following - 1].end() - 1] + 1))
        length += len(piece)
        index = following
    return Plain("".join(pieces), source, tuple(starts), tuple(origins))


@lru_cache(maxsize=4096)
def _respell(token: str) -> str:
    if token.isdecimal():
        return "".join(str(int(digit)) for digit in token)
    if token in _KEPT:
        return _KEPT[token]
    word = fold(token)
    if token[-2:-1] in ("'", "’") and word[:-1] in (*WEEKDAYS, "tomorrow", "yesterday"):
        return word[:-1]  # "Friday's show" is on one day, unlike "Fridays"
    if not word.isalpha() and (len(word) != 1 or word.isdigit() or word.isspace()):
        return "_"  # "…" folds to three characters, and "⁴" to a digit that is no number
    if word in _SHORTHAND:
        return _SHORTHAND[word]
    if len(word) < SHORTEST_TYPO or is_english(word):
        return word
    meant = [candidate for candidate in nearest(word, _CORRECTED) if candidate[0] == word[0]]
    # A capital marks a name ("Sevan", "Frida") unless the word meant takes one too.
    if len(meant) != 1 or (token.istitle() and len(word) < 7 and meant[0] not in WEEKDAYS + MONTHS):
        return word
    return meant[0]


def longest_first(found: Iterable[T], span: Callable[[T], tuple[int, int]]) -> list[T]:
    """In text order, what is left when each overlap goes to the longer, or else the earlier listed."""
    taken: set[int] = set()
    kept = []
    for item in sorted(found, key=lambda item: span(item)[0] - span(item)[1]):
        characters = range(*span(item))
        if taken.isdisjoint(characters):
            taken.update(characters)
            kept.append(item)
    return sorted(kept, key=span)
