"""Stretches of a message that its layout or its small words set apart, and that may be a worded value."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set

from chatbot.understanding.spans import Place, Word, quotations, stem
from chatbot.understanding.values.vocabulary import words

Extent = tuple[str, Place]  # how it was found, and where

_DICTATED = re.compile(r"(?<=\w) ?:\s+(?=\S)|\b(?:saying|says?|that|reads?|write|put)\b[:,]?\s+", re.I)
_PROPER = r"(?:\d+[a-zA-Z]{0,2}|(?!I\b|I['’])(?:St|Dr|Mrs?|Ms|Mt|[A-Z])\.|[^\W\d_a-z][\w'’-]*)"
_CAPITALISED = re.compile(rf"(?<![\w'’]){_PROPER}(?: (?:(?:of|upon|&|and|de|van|the) )?{_PROPER})*(?!\w)")
_ADDRESS = re.compile(
    r"(?P<street>(?:(?:flat|apt|unit) \w+,? )?\b\d+[a-z]? [^\W\d_]+(?:[ '’][^\W\d_]+){0,3}), ?"
    r"(?P<city>[^\W\d_]{3,}(?:[ -][^\W\d_]{3,}){0,2})"
    r"(?:,? (?P<postcode>[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|\d{4,5}(?:-\d{4})?)\b|\W*$)",
    re.IGNORECASE,
)
_ANNOUNCED = re.compile(
    r"(?: (?:is|of|as|to|be|being|called|named|should be|set to)\b)?(?: ?[:=] ?| )"
    r"(?![\"'“‘]|(?:an?|the|my|and|for|in|on|with|from|that)\b)(\w.{0,160}?)(?=[,;?!.)](?: |$)| and |$)"
)
_MOST_ANNOUNCED = 2
_TECHNICAL = re.compile(r"(?<![^\s(=])(?:[~.]?/)?\w+(?:[-_./:\\@?=&]+\w+)+/?|\b[A-Za-z]+\d\w*")
_LEADS = words("from to at in under is its im am called named for name s")
_STOPS = words(
    "and at on for with my i im we please thanks thank but by from to is not tomorrow today tonight"
)
_OPENERS = words("oh and also ok okay well so yes yeah no um erm just its it is hi hello btw ps please sure")
_CLOSERS = words("please pls thanks thank you cheers thx ta btw")
_JOINS = words("and but so because")
_PAUSES = frozenset(",.;!?:—–()\n")
_LONGEST_PHRASE = 6


def short_extents(text: str, tokens: Sequence[Word]) -> Iterator[Extent]:
    """For names, places, titles and codes."""
    yield from _quoted(text)
    yield from (
        ("capitalised", Place(*run.span()))
        for run in _CAPITALISED.finditer(text[:800])
        if not run[0].isdecimal()
    )
    yield from (("technical", Place(*found.span())) for found in _TECHNICAL.finditer(text[:800]))
    if address := _ADDRESS.search(text[:800]):
        yield from ((part, Place(*address.span(part))) for part, said in address.groupdict().items() if said)
    for at, token in enumerate(tokens):
        if token.plain in _LEADS or token.plain == ":":
            following = tokens[at + 1 : at + 2 + _LONGEST_PHRASE]
            stop = next(
                (n for n, w in enumerate(following) if w.plain in _STOPS or w.plain in _PAUSES),
                len(following),
            )
            if 0 < stop <= _LONGEST_PHRASE:
                yield "led in", Place(following[0].start, following[stop - 1].end)


def long_extents(text: str, tokens: Sequence[Word]) -> Iterator[Extent]:
    """For the user's own sentences."""
    yield from _quoted(text)
    for lead in list(_DICTATED.finditer(text))[:3]:
        yield "after a colon" if ":" in lead[0] else "dictated", Place(lead.end(), len(text))
    for how, breaks in (("sentence", frozenset(".!?;")), ("clause", _PAUSES), ("part", _PAUSES | _JOINS)):
        start = 0
        for at in range(len(tokens) + 1):
            if at == len(tokens) or _breaks_at(text, tokens[at], breaks):
                yield from ((how, place) for place in _trimmed(tokens[start:at]))
                start = at + 1


def announced_extents(text: str, tokens: Sequence[Word], names: Set[str]) -> Iterator[Extent]:
    """What follows a field's own name: one unbroken word, and all up to the next pause."""
    named = [at for at, token in enumerate(tokens) if stem(token.plain) in names or token.plain == "using"]
    for at in [at for at in named if at + 1 not in named][-_MOST_ANNOUNCED:]:
        if found := _ANNOUNCED.match(text, tokens[at].end):
            yield (
                "announced word",
                Place(found.start(1), found.start(1) + len(found[1].split()[0].rstrip(".,;:?!)"))),
            )
            yield "announced", Place(*found.span(1))


def answer_extents(text: str, tokens: Sequence[Word]) -> Iterator[Extent]:
    """For a field that was just asked for."""
    yield "whole", Place(0, len(text))
    yield from (("trimmed", place) for place in _trimmed(tokens))


def _breaks_at(text: str, token: Word, breaks: frozenset[str]) -> bool:
    return token.plain in breaks and not text[token.end : token.end + 1].isalnum()


def _quoted(text: str) -> Iterator[Extent]:
    return (("quoted", place) for place in quotations(text))


def _trimmed(tokens: Sequence[Word]) -> Iterator[Place]:
    telling = [at for at, w in enumerate(tokens) if w.plain[0].isalnum()]
    first = next((at for at in telling if tokens[at].plain not in _OPENERS), None)
    last = next((at for at in reversed(telling) if tokens[at].plain not in _CLOSERS), None)
    if first is not None and last is not None and first <= last:
        yield Place(tokens[first].start, tokens[last].end)


def letter_in(text: str) -> Place | None:
    """Several lines after a colon. They end with their own thanks or farewell."""
    lead, colon, rest = text.rstrip().partition(":")
    is_one = colon and "\n" not in lead and rest[:1].isspace() and "\n" in rest.strip()
    return Place(len(text.rstrip()) - len(rest.lstrip()), len(text.rstrip())) if is_one else None
