"""A message in a service's own terms, and what it asks to be done, whatever the thing."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from chatbot.catalogue.offers import Vectors
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.judge import Facts, Row
from chatbot.understanding.decide.records.manual import Manual
from chatbot.understanding.evidence.identifiers import ONESELF, PLACES, POINTERS
from chatbot.understanding.evidence.likeness import vector_of
from chatbot.understanding.spans import SMALL_WORDS, Chunk, chunks_in
from chatbot.understanding.values.spelling import fold, is_english
from pptalk.spec.words import is_plural, singular

_OPENING = 4  # tokens, where the verb mostly is
_MOST_STRANGERS = 4
_SHORTEST_CLAUSE = 2  # terms
_BREAKS = frozenset({*".,;!?-–—", "so"})
_NAMING = frozenset({"called", "named"})


@dataclass(frozen=True, slots=True)
class Term:
    chunk: Chunk
    stem: str  # empty unless the word could be one of the service's own
    general: str  # THING, NAME, NUMBER, TEXT or the like, so that cues hold at any service


@dataclass(frozen=True, slots=True)
class Request:
    terms: list[Term]
    vector: Vectors  # of the message without its dictated text
    facts: Facts
    last_clause: int  # the term that opens it; a reason often stands before a request

    @property
    def stems(self) -> list[str]:
        return [term.stem for term in self.terms if term.stem]


def request_in(heard: Heard, manual: Manual) -> Request:
    return heard.scene.once(("request", heard.text, id(manual)), lambda: _request(heard, manual))


def deed_row(heard: Heard, manual: Manual) -> Row:
    request = request_in(heard, manual)
    said = ["^", *(word for word, _ in groupby(term.general for term in request.terms)), "$"]
    threes = (" ".join(said[at : at + 3]) for at in range(len(said) - 2))
    cues = [*said, *map(" ".join, pairwise(said)), *(run for run in threes if run != run.lower())]
    first = next((term.stem for term in request.terms if term.stem and term.general != "NAME"), "")
    own = set(request.stems) - manual.nouns
    facts = {
        "first word is a field": first in manual.fields,
        "first word is a state": first in manual.options,
        "first word is a deed": first in manual.deeds,
        "first word is a thing": first in manual.nouns,
        "fields said": len(own & manual.fields),
        "states said": len(own & manual.options),
        "deeds said": len(own & manual.deeds),
    }
    [answer] = heard.scene.read(heard.text, [heard.scene.act_probe()])
    assert answer.states is not None
    start = request.terms[request.last_clause].chunk.start if request.terms else 0
    firsts = 0, sum(end <= start for _, end in answer.states.offsets)
    runs = (answer.states.tokens[at : at + _OPENING] for at in firsts)
    openings = [run.mean(axis=0) if len(run) else answer.states.whole for run in runs]
    return Row([heard.facts, request.facts, facts], cues, np.concatenate([request.vector, *openings]))


def synonyms(heard: Heard, manual: Manual) -> Vectors:
    """For each operation, how like its noun is to a word that the service does not use: client, customer."""
    terms = request_in(heard, manual).terms
    words = [
        singular(t.chunk.plain)
        for t in terms
        if t.stem and t.general.islower() and len(t.stem) > 2 and t.stem not in manual.weights
    ]
    vectors = [vector_of(heard.scene.reader, word) for word in list(dict.fromkeys(words))[-_MOST_STRANGERS:]]
    likeness = (
        manual.noun_vectors @ np.stack(vectors).T if vectors else np.zeros((len(manual.noun_vectors), 1))
    )
    best: Vectors = likeness.max(axis=1)[manual.noun_rows]
    return best


def _request(heard: Heard, manual: Manual) -> Request:
    text, chunks = heard.text, chunks_in(heard.text)
    terms = [
        _term(chunk, before, text, manual) for before, chunk in zip([None, *chunks], chunks, strict=False)
    ]
    kinds = [term.general for term in terms]
    shown = (
        "…" if dictated else text[(run := list(own))[0].start : run[-1].end]
        for dictated, own in groupby(chunks, lambda c: c.is_dictated)
    )
    plain = " ".join(shown) if any(not chunk.is_dictated for chunk in chunks) else text
    names = [kind for kind, _ in groupby(kinds) if kind in ("NAME", "NUMBER", "SLUG", "PATH")]
    said = {chunk.plain for chunk in chunks if not chunk.is_dictated}
    facts = {
        **{
            f"holds a {kind.lower()}": float(kind in kinds)
            for kind in ("TEXT", "NAME", "NUMBER", "SLUG", "PATH")
        },
        "names": len(names),
        "things": len({term.stem for term in terms if term.general.startswith("THING")}),
        "points": not said.isdisjoint(POINTERS),
        "says a place": not said.isdisjoint(PLACES),
        "says my": not said.isdisjoint(ONESELF - {"me", "i"}),
    }
    breaks = [at + 1 for at, kind in enumerate(kinds[:-_SHORTEST_CLAUSE]) if kind in _BREAKS]
    vector = heard.scene.vector(plain if "TEXT" in kinds else text)
    return Request(terms, vector, facts | {"clauses": len(breaks)}, max(breaks, default=0))


def _term(chunk: Chunk, before: Chunk | None, text: str, manual: Manual) -> Term:
    word = chunk.plain
    if chunk.is_dictated:
        return Term(chunk, "", "TEXT")
    if chunk.is_an_identifier:
        return Term(
            chunk, "", "NUMBER" if word.lstrip("#").isdecimal() else "PATH" if "/" in word else "SLUG"
        )
    if word in SMALL_WORDS or not word.isalpha() or len(word) < 2:
        return Term(chunk, "", word)
    own = manual.stem(word)
    is_capitalised = before is not None and text[chunk.start].isupper() and before.plain not in ".!?"
    if before and before.plain in _NAMING:
        return Term(chunk, "", "NAME")
    if own in manual.nouns and before is not None:
        return Term(chunk, own, "THINGS" if is_plural(word) else "THING")
    return Term(
        chunk, own, "NAME" if is_capitalised or not (is_english(fold(word)) or word.endswith("s")) else word
    )
