"""Tells a slip of the keyboard from a different word."""

from __future__ import annotations

import gzip
import unicodedata
from collections.abc import Collection
from functools import cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST_TYPO = 5  # nearly every shorter word is one slip away from another


@cache
def _english() -> frozenset[str]:
    packed = files(__package__).joinpath("english/words.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode().split())


def is_english(word: str) -> bool:
    """Is this folded word in the dictionary, as a word or a well-known name?"""
    return word in _english()


def fold(word: str) -> str:
    """The word without case, accents or apostrophes."""
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    return word.casefold().replace("'", "").replace("’", "")


def nearest(typed: str, candidates: Collection[str]) -> list[str]:
    """The candidates that `typed` could be a misspelling of, all equally close."""
    found = process.extract(typed, candidates, scorer=OSA.distance, score_cutoff=2, limit=8)
    close = [(word, slips) for word, slips, _ in found if slips <= _slips_allowed(typed, word)]
    return [word for word, slips in close if slips == close[0][1]]


def _slips_allowed(typed: str, word: str) -> int:
    if len(word) < SHORTEST_TYPO:
        return 0
    return 2 if min(len(typed), len(word)) >= 8 and typed[0] == word[0] else 1
