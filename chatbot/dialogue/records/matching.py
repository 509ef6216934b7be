"""Which records some words name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from chatbot.dialogue.state import Record, Sought
from pptalk.spec.words import root

_ALIKE = 80  # per cent, for two spellings of one word
_NEAR = 0.5  # the share of the words that a record must have, to be suggested


class Matches(NamedTuple):
    exact: list[Record]  # the words are one of its names
    partial: list[Record]  # all the words are in one of its names or, failing that, describe it
    near: list[Record]  # only to be suggested


def matches(sought: Sought, records: Iterable[Record]) -> Matches:
    said, terms = _tokens(sought.words), [root(term) for word in sought.terms for term in _tokens(word)]
    found, near = Matches([], [], []), list[tuple[float, Record]]()
    described = []
    for record in records:
        names = [_tokens(name) for name in record.names]
        roots = [[root(word) for word in name] for name in names]
        if said in names or (terms and terms in roots):
            found.exact.append(record)
        elif terms and any(set(terms) <= set(name) for name in roots):
            found.partial.append(record)
        elif _describes(sought, record):
            described.append(record)
        elif terms and (share := _share(terms, [word for name in roots for word in name])) >= _NEAR:
            near.append((share, record))
    found.partial.extend(() if found.partial or found.exact else described)
    found.near.extend(record for _, record in sorted(near, key=lambda pair: -pair[0]))
    return found._replace(exact=[r for r in found.exact if sought.words in r.names] or found.exact)


def said_in(texts: Sequence[str], records: Iterable[Record]) -> list[Record]:
    """Those whose whole name occurs, the longest name alone."""
    padded = [f" {' '.join(map(root, _tokens(text)))} " for text in texts]

    def length(record: Record) -> int:
        names = (" ".join(map(root, _tokens(name))) for name in record.names if not name.isdecimal())
        return max(
            (len(name) for name in names if len(name) > 2 and any(f" {name} " in t for t in padded)),
            default=0,
        )

    measured = [(length(record), record) for record in records]
    longest = max((own for own, _ in measured), default=0)
    return [record for own, record in measured if own == longest > 0]


def told_of(sought: Sought, records: Iterable[Record]) -> list[Record]:
    """Those whose other texts hold the most of the words, and at least half."""
    terms = {root(word) for term in sought.terms for word in _tokens(term) if word.isalpha()}
    shared = [(len(terms & set(map(root, _tokens(record.told)))), record) for record in records]
    most = max((count for count, _ in shared), default=0)
    return [record for count, record in shared if count == most and 2 * count >= max(len(terms), 1)]


def _describes(sought: Sought, record: Record) -> bool:
    """As in "the failed one from 3 May". What it belongs to may be named too."""
    facts = [value for name, value in record.brief.items() if name != "description"]
    texts = (*facts, *record.names, *(name for parent in record.parents for name in parent.names))
    known = {root(word) for text in texts for word in _tokens(text)}
    terms = [root(word) for term in sought.undated for word in _tokens(term)]
    # A bare number is a key, however many dates and amounts hold it.
    is_telling = bool(sought.day) or not all(map(str.isdecimal, terms))
    return (
        is_telling and known.issuperset(terms) and any(sought.day in fact for fact in (*facts, record.label))
    )


def _share(terms: Sequence[str], words: Sequence[str]) -> float:
    def is_there(term: str) -> bool:
        close = (word for word in words if word[0] == term[0] and abs(len(word) - len(term)) < 3)
        return term in words or (term.isalpha() and any(fuzz.ratio(term, w) >= _ALIKE for w in close))

    return sum(map(is_there, terms)) / len(terms)


def _tokens(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold()))
