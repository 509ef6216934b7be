"""Which of the things that a document says answer a question."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from chatbot.catalogue.offers import Vectors
from chatbot.dialogue.commands import Fact
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.evidence.likeness import vector_of
from chatbot.understanding.evidence.mentions.options import named_among
from chatbot.understanding.evidence.questions import about_the_question, telling_words
from chatbot.understanding.reader.probes import IntentProbe
from chatbot.understanding.spans import Place, Placed, blanked, stem, stems
from chatbot.understanding.values.negation import is_negated
from pptalk.spec.model import Service
from pptalk.spec.words import split_name

MOST_EMBEDDED, MOST_JUDGED = 40, 8
_MOST_WORDS = 6  # of a question or a name, that are compared one by one
_HOURS = "When are you open, and what time do you close?"
_TOLD = {
    "is of a price": re.compile(r"[£$€]|\b(?:free|pounds?|euros?|dollars?)\b"),
    "is of a time": re.compile(r"\d:\d\d|\d ?[ap]m"),
    "is of a count": re.compile(r"\b(?:at most|at least|up to|max\w*)\b"),
}
_COMPARED = (
    "likeness",
    "name likeness",
    "text likeness",
    "question covered",
    "least matched",
    "reader",
    "name said",
)


class Answer(NamedTuple):
    fact: Fact
    chance: float
    yes: float  # that the fact makes "yes" the true reply


def called_in(heard: Heard, service: Service) -> Placed | None:
    """Where a question names the business, by its name or by its trade."""
    names = (name for name in names_in(heard) if name.service is service)
    trade = stems(service.domain)
    pairs = (
        (a, b) for a, b in pairwise(heard.words) if a.plain in ("the", "your") and trade == {stem(b.plain)}
    )
    return next(names, None) or next((Place(a.start, b.end) for a, b in pairs), None)


def answers(heard: Heard, facts: Sequence[Fact], name: Placed | None = None) -> list[Answer]:
    """The likeliest first. `name` is where the question names the business."""
    judged, rows = answer_rows(heard, facts, name)
    chances = heard.decider["answer"].chances(rows).tolist()
    return sorted(
        (Answer(fact, *own) for fact, own in zip(judged, chances, strict=True)), key=lambda a: -a.chance
    )


def answer_rows(heard: Heard, facts: Sequence[Fact], name: Placed | None) -> tuple[list[Fact], list[Row]]:
    text, reader = heard.text, heard.scene.reader
    question = f"{text[: name.start]}it{text[name.end :]}" if name else text
    words = telling_words(blanked(text, [name]) if name else text)[:_MOST_WORDS]
    said, vector = set(map(stem, words)), heard.scene.vector(question)
    named = named_among([(fact, _names(fact)) for fact in facts if fact.kind in ("tag", "option")], question)
    shared = {fact: len(said & stems(f"{fact.name} {fact.text}")) + 2 * (fact in named) for fact in facts}
    near = sorted(facts, key=lambda fact: (fact.kind != "hours", -shared[fact], fact.kind == "option"))[
        :MOST_EMBEDDED
    ]
    likeness = {fact: float(vector_of(reader, _whole(fact)) @ vector) for fact in near}
    judged = sorted(near, key=lambda fact: (fact.kind != "hours", -likeness[fact] - 0.1 * shared[fact]))[
        :MOST_JUDGED
    ]
    if not judged:
        return [], []
    probe = IntentProbe(tuple(("", "ask", " ".join(_whole(fact).split()[:9])) for fact in judged))
    beliefs = heard.scene.read(question, [probe])[0].options
    vectors = np.stack([vector_of(reader, word) for word in words]) if words else None
    message = about_the_question(question, heard.scene.world.now)
    forms = {key for key, holds in message.items() if holds and key.startswith("is of")}

    def likeness_of(fact: Fact, part: str) -> float:
        return float(vector_of(reader, part) @ vector) if part else likeness[fact]

    own = [
        {
            f"is a {fact.kind}": 1.0,
            "likeness": likeness[fact],
            "name likeness": likeness_of(fact, _spaced(fact.name)),
            "text likeness": likeness_of(fact, fact.text[:200] * (fact.kind in ("fact", "faq"))),
            "reader": belief.wanted,
            "named": fact in named,
            "named loosely": fact in named and named[fact].weak,
            "negated": fact in named and _is_denied(question, named[fact]),
            **{f"tells {key[6:]}": bool(pattern.search(fact.text)) for key, pattern in _TOLD.items()},
            "shares its form": len(forms & _forms(fact, heard)),
            "holds a number": any(map(str.isdigit, fact.text)),
            **_overlap(fact, said),
            **_matched(fact, words, vectors, heard),
        }
        for fact, belief in zip(judged, beliefs, strict=True)
    ]  # fmt: skip
    for facts_of_one in own:
        others = [other for other in own if other is not facts_of_one]
        facts_of_one |= {
            f"{key} over others": facts_of_one[key] - max((o[key] for o in others), default=0)
            for key in _COMPARED
        }
    return judged, [
        Row([message, each], _cues(fact, question)) for fact, each in zip(judged, own, strict=True)
    ]


def _overlap(fact: Fact, said: set[str]) -> dict[str, float]:
    name = [stem(word) for word in telling_words(_spaced(fact.name))]
    name = [*said & stems(" ".join(fact.synonyms))] or name if fact.kind == "fact" else name
    known = {*name, *stems(fact.text), *stems(" ".join(fact.synonyms))}
    return {
        "name said": len(said.intersection(name)) / max(len(name), 1),
        "name unsaid": len(set(name) - said),
        "its last word is said": bool(name) and name[-1] in said,
        "text said": len(said & stems(fact.text)),
        "question covered": len(said & known) / max(len(said), 1),
        "question uncovered": len(said - known),
    }


def _matched(fact: Fact, words: Sequence[str], vectors: Vectors | None, heard: Heard) -> dict[str, float]:
    """How near each word comes to one on the other side: parking is no room, and bags are luggage."""
    names = telling_words(_spaced(fact.name) or fact.text)[:_MOST_WORDS]
    if vectors is None or not names:
        return dict.fromkeys(
            ("least matched", "mean matched", "best matched", "least of its own", "its last matched"), -1
        )
    table = vectors @ np.stack([vector_of(heard.scene.reader, word) for word in names]).T
    told = stems(f"{fact.text} {' '.join(fact.synonyms)}")
    ours = np.maximum(table.max(axis=1), [stem(word) in told for word in words])
    return {
        "least matched": float(ours.min()),
        "mean matched": float(ours.mean()),
        "best matched": float(table.max()),
        "last matched": float(ours[-1]),
        "least of its own": float(table.max(axis=0).min()),
        "its last matched": float(table[:, -1].max()),
    }


def _cues(fact: Fact, question: str) -> list[str]:
    said = [stem(word) for word in split_name(question)][:14]
    names = [stem(word) for word in telling_words(_spaced(fact.name))][-3:] if fact.kind != "hours" else []
    openings = (" ".join(said[:length]) for length in (1, 2))
    return [
        *(f"{fact.kind} ^{words}" for words in openings),
        *(f"{who} {word}" for who in (fact.kind, *names) for word in said),
    ]


def _forms(fact: Fact, heard: Heard) -> set[str]:
    """What it is of: a price, a time, a place and so on."""
    told = about_the_question(_spaced(fact.name), heard.scene.world.now)
    return {key for key, holds in told.items() if holds} | {
        key for key, pattern in _TOLD.items() if pattern.search(fact.text)
    }


def _is_denied(question: str, name: Placed) -> bool:
    """As in "no smoking" and "smoke-free"."""
    return is_negated(question, name.start) or bool(re.match(r"(?i)\w*[ -]free\b", question[name.end :]))


def _names(fact: Fact) -> tuple[str, ...]:
    return fact.name, *fact.synonyms


def _whole(fact: Fact) -> str:
    if fact.kind == "hours":
        return _HOURS
    return ": ".join(filter(None, [_spaced(fact.name), fact.text[:200]]))


def _spaced(name: str) -> str:
    return name if " " in name else " ".join(split_name(name))
