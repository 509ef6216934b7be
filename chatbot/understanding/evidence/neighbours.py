"""What stands round some words of a message, and what they look like."""

from __future__ import annotations

import re
from collections.abc import Sequence, Set

from chatbot.understanding.spans import SMALL_WORDS, Placed, Word, quotations, stem
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.spelling import fold, is_english

_UP_TO = re.compile(r"\s*,?\s*(to|until|till?|through|thru|and|[-–—])\s*(the\s+)?", re.IGNORECASE)
_OR_ELSE = re.compile(r"\b(or|otherwise|else|failing that|alternatively|if not)\b", re.IGNORECASE)
_SENTENCE_REST = re.compile(r"[^.!?]*(.?)")
_SIDE = re.compile(r"(?i)\b(?:(?P<end>until|till?|through|thru)|from|starting|beginning)(?: on)?(?: the)? $")
_REACH = 4  # words


def surroundings(text: str, place: Placed, inside: Sequence[Word], total: int) -> dict[str, float]:
    said, before = text[place.start : place.end], text[: place.start]
    lettered = [text[w.start : w.end] for w in inside if w.plain[0].isalpha()]
    quoted = quotations(text)
    rest = _SENTENCE_REST.match(text, place.end)
    return {
        "length": len(inside),
        "share of the message": len(inside) / max(total, 1),
        "opens the message": not re.search(r"\w", before),
        "closes the message": not re.search(r"\w", text[place.end :]),
        "opens a sentence": not re.search(r"[\w,]\W?\s*$", before[-3:]) or before.rstrip()[-1:] in ".!?",
        "in a question": rest is not None and rest[1] == "?",
        "in quotes": before.count('"') % 2 == 1 or before.count("“") > before.count("”"),
        "is a quotation": (place.start, place.end) in quoted,
        "cuts a quotation": any(
            a < place.end and place.start < b and (a < place.start or place.end < b - 1) for a, b in quoted
        ),
        "holds a quotation": any(place.start < a and b < place.end for a, b in quoted),
        "after a sign": before.rstrip()[-1:] in (":", "="),
        "after a colon": ": " in before,
        "after an or": _OR_ELSE.search(before) is not None,
        "negated": is_negated(text, place.start),
        "capitals": sum(word[0].isupper() for word in lettered) / max(len(lettered), 1),
        "unknown words": sum(not is_english(fold(word)) for word in lettered) / max(len(lettered), 1),
        "small words": sum(w.plain in SMALL_WORDS for w in inside),
        "marks": sum(not w.plain[0].isalnum() for w in inside),
        "has digits": any(map(str.isdigit, said)),
        "is a number": said.isdecimal(),
        "capital before": re.search(r"\w [A-Z][\w'’-]+ $", before[-30:]) is not None,
        "capital after": re.match(r" [A-Z][a-z]", text[place.end : place.end + 3]) is not None,
        "cuts a word": before[-1:].strip() not in ("", *"\"“('‘#")
        or text[place.end : place.end + 1] in (*"-/@",),
    }


def side_of_a_span(text: str, place: Placed) -> int:
    """1 after a word such as "until", -1 after one such as "from", else 0."""
    found = _SIDE.search(text, max(0, place.start - 30), place.start)
    return 0 if found is None else 1 if found["end"] else -1


def nearness(own: Set[str], before: Sequence[Word], after: Sequence[Word]) -> tuple[float, float]:
    """How closely one of these stems precedes and follows, within the clause: 1 if it is adjacent."""

    def along(tokens: Sequence[Word]) -> float:
        for distance, token in enumerate(tokens[:_REACH]):
            if token.plain in ",.;!?0":
                break
            if stem(token.plain) in own:
                return 1 / (1 + distance)
        return 0.0

    return along(before[::-1]), along(after)


def among_its_kind(text: str, place: Placed, others: Sequence[Placed]) -> dict[str, float]:
    """Where it stands among the other finds of one recogniser, and whether it is one end of a range."""
    earlier, later = [o for o in others if o.end <= place.start], [o for o in others if o.start >= place.end]
    return {
        "finds before": len(earlier),
        "finds after": len(later),
        "ends a range": bool(earlier and _UP_TO.fullmatch(text, earlier[-1].end, place.start)),
        "starts a range": bool(later and _UP_TO.fullmatch(text, place.end, later[0].start)),
    }
