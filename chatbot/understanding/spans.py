"""Places in a message."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from chatbot.understanding.values.vocabulary import words
from pptalk.spec.words import root, singular, split_name

MOST_WORDS = 160  # of one message; the rest can only be part of a free text
SMALL_WORDS = words(
    """a an the of to from for at on in by is are be it its this that with and or as if i id im we me my our
    us you your please can could would will do does like want need some any there"""
)
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*|[^\w\s]")
_CHUNK = re.compile(r"[#@]?[^\W_]+(?:(?:[-_./:@+]+|['’](?!s\b))[^\W_]+)*|['’]s\b|[^\w\s]")
_DICTATED = re.compile(
    r"[\"“][^\"“”]+[\"”]|(?<!\w)['‘].+?['’](?!\w)|(?<=\S): .*|(?:(?<=\bsaying )|(?<=\btitled )).*", re.DOTALL
)
_QUOTED = re.compile(r"[\"“]([^\"“”]+)[\"”]|(?<!\w)['‘](.+?)['’](?!\w)|`([^`]+)`", re.DOTALL)
_MOST_CHUNKS = 60


class Placed(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Place(NamedTuple):
    start: int
    end: int


class Word(NamedTuple):
    """A word or a mark."""

    start: int
    end: int
    plain: str  # in lower case, with no apostrophe, and 0 for any number


@lru_cache(maxsize=8)  # a turn asks many times
def words_in(text: str) -> list[Word]:
    found = list(_WORD.finditer(text))[:MOST_WORDS]
    return [
        Word(*word.span(), re.sub(r"\d+", "0", re.sub(r"\b['’]\b", "", word[0].casefold()))) for word in found
    ]


class Chunk(NamedTuple):
    """A word, a mark, or a whole identifier such as team/site-2."""

    start: int
    end: int
    plain: str
    is_dictated: bool  # quoted, or after a colon
    is_quoted: bool

    @property
    def is_an_identifier(self) -> bool:
        return not self.plain.isalpha() and any(map(str.isalnum, self.plain))


@lru_cache(maxsize=8)
def chunks_in(text: str) -> list[Chunk]:
    dictated = [found.span() for found in _DICTATED.finditer(text)]
    return [
        Chunk(
            *found.span(),
            re.sub("['’]", "", found[0].casefold()) or "'",
            any(a <= found.start() < b for a, b in dictated),
            any(a <= found.start() < b for a, b in quotations(text)),
        )
        for found in list(_CHUNK.finditer(text))[:_MOST_CHUNKS]
    ]


@lru_cache(maxsize=8)
def quotations(text: str) -> list[Place]:
    """Without their marks."""
    return [Place(*found.span(found.lastindex or 0)) for found in _QUOTED.finditer(text)]


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold()))


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """The telling words of a name or a description, cut so that their forms meet."""
    return frozenset(stem(word) for word in split_name(text) if word not in SMALL_WORDS)


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    return root(_KIN.get(singular(word), word))[:6]


_KIN = {"kid": "child", "children": "child", "toddler": "child", "baby": "infant", "grown": "adult"}


def overlaps(one: Placed, other: Placed) -> bool:
    return one.start < other.end and other.start < one.end


def blanked(text: str, places: Iterable[Placed]) -> str:
    """The text with spaces in these places, so that offsets into it still hold."""
    for place in places:
        text = text[: place.start] + " " * (place.end - place.start) + text[place.end :]
    return text
