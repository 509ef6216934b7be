"""Works out what a reply asks, from its words and its buttons alone."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from pptalk.spec.model import Field, Kind
from user_simulator.equality import mentions
from user_simulator.world import Task


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


# How anyone asks for a value of a kind, or for one of the three wishes that most trades share.
_KIND_CUES = {
    Kind.PERSON: _cue(r"name|who|whom|surname"),
    Kind.PHONE: _cue(r"(tele)?phone|mobile|(call|reach|ring|contact|text) you|(contact|your) number"),
    Kind.EMAIL: _cue(r"e-?mail"),
    Kind.DATE: _cue(r"day|date|when"),
    Kind.TIME: _cue(r"time|hour|o'clock|how (early|late)"),
    Kind.DATETIME: _cue(r"day|date|when|time"),
    Kind.INTEGER: _cue(r"how (many|large|big)|number of|size|headcount"),
}
_FAMILIES = (
    _cue(r"price|prices|pricerange|budget|spend|cost|pay|afford"),
    _cue(r"food|cuisine|cooking|dishes"),
    _cue(r"area|where|whereabouts|neighbou?rhood|district|(part|side) of (the )?(town|city)"),
)
_NONE_FOUND = _cue(
    r"nothing|none|nobody|nowhere|no \w+|(can't|cannot|couldn't|could not|didn't) find"
    r"|(don't|doesn't|do not|does not|isn't|aren't) \w+"
)
_ASKS_TO_RELAX = _cue(r"change|instead|give up|drop|relax|let go|(do|go) without|different|flexible")
_SUGGESTS = _cue(r"nearest|closest|alternatives?")
_DOUBTS = _cue(r"(do|did) you mean")
_ASKS_TO_PROCEED = _cue(r"confirm|go ahead|proceed|correct|right|book|send|submit|ok|okay|good|do (it|that)")
_ASKS_FOR_A_TASK = _cue(r"help|anything else|do for you|(like|want) to do|rephrase|another way")
_YES_OR_NO = re.compile(r"(^|[,:;—] ?)(do|does|did|is|are|shall|should|will|would|can|may|all|ok)\b", re.I)
_LIST_START = re.compile(r"(?:^|(?<=[:.?!]) +)\(?1[.)] ", re.MULTILINE)
_NUMBERED = re.compile(r"(?:^|\s)\(?(\d{1,2})[.)]\s+(.+?)(?=\s+\(?\d{1,2}[.)]\s|\n|$)")
_FILLER = _cue(
    r"a|an|the|of|for|to|in|on|at|be|is|are|it|or|and|i|we|you|your|do|would|like|what|which|please|shall"
    r"|should|will|can|want|need|with|that|this|have|any|one|me"
)
_ENOUGH = 1.0  # one word that belongs to a single topic


@dataclass(frozen=True, slots=True)
class Heard:
    kind: Literal[
        "field", "tag", "list", "summary", "nothing fits", "doubt", "yes or no", "no question", "unclear"
    ]
    question: str
    topic: str = ""
    businesses: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class _Topic:
    kind: Literal["field", "tag"]
    name: str
    words: frozenset[str]
    cues: Sequence[re.Pattern[str]]
    yes_or_no: bool


class Ear:
    """Knows a task's vocabulary as a customer of that trade would, and nothing of the bot's state."""

    def __init__(self, task: Task) -> None:
        self._names = sorted({service.name for service, _ in task.offers}, key=len, reverse=True)
        self._topics = [_field_topic(variants) for variants in task.variants.values()]
        for tag in task.tags.values():
            words = _stems([tag.name, tag.question or "", *tag.synonyms])
            self._topics.append(_Topic("tag", tag.name, words, [_cue(re.escape(tag.name))], True))
        self._spread = Counter(word for topic in self._topics for word in topic.words)

    def hear(self, reply: str, buttons: Sequence[str] = ()) -> Heard:
        reply = reply.replace("’", "'")
        question = _closing_question(reply)
        before = reply[: reply.rfind(question)]
        if _NONE_FOUND.search(before) and (_ASKS_TO_RELAX.search(question) or _SUGGESTS.search(before)):
            return Heard("nothing fits", question)
        if listed := self._listed(reply):
            return Heard("list", question, businesses=listed)
        if _DOUBTS.search(question):
            return Heard("doubt", question)
        # "Can I have your number?" only looks like a yes-or-no question. A Yes button settles it.
        closed = any(re.match(r"yes\b", label, re.I) for label in buttons)
        # A business's name says nothing of the question: "Pizza Hut City Centre" is not about the area.
        plain = question
        for name in self._names:
            plain = plain.replace(name, "")
        candidates = [topic for topic in self._topics if topic.yes_or_no or not closed]
        best = max(candidates, key=lambda topic: self._fit(topic, plain), default=None)
        fit = self._fit(best, plain) if best else 0.0
        if fit <= _ENOUGH and not closed and any(mentions(question, f"like to {each}") for each in buttons):
            return Heard("no question", question)  # It offers a task, so the user says what it came for.
        if fit <= _ENOUGH and (closed or _YES_OR_NO.search(question)) and _ASKS_TO_PROCEED.search(question):
            return Heard("summary", question)
        if fit <= _ENOUGH and _ASKS_FOR_A_TASK.search(question):
            return Heard("no question", question)
        if best and fit >= _ENOUGH and (fit > _ENOUGH or "?" in question):
            return Heard(best.kind, question, best.name)
        if closed or (_YES_OR_NO.search(question) and "?" in question):
            return Heard("yes or no", question)
        return Heard("unclear" if "?" in question else "no question", question)

    def _fit(self, topic: _Topic, question: str) -> float:
        shared = sum(1 / self._spread[word] for word in sorted(_stems([question]) & topic.words))
        return shared + 2 * any(cue.search(question) for cue in topic.cues)

    def _listed(self, reply: str) -> list[str]:
        # "I've changed the number of people to 2. Casa Bellini fits." is no list.
        start = _LIST_START.search(reply)
        items = (item for _, item in _NUMBERED.findall(reply[start.start() :])) if start else ()
        # The name that an item starts with, before one in its description.
        named = (
            next((name for name in self._names if item.casefold().startswith(name.casefold())), None)
            for item in items
        )
        return [name for name in named if name]


def _closing_question(reply: str) -> str:
    """The last sentence, together with the question before it when it is only a hint to that one."""
    sentences = re.split(r"(?<=[.!?])\s+|\n+", reply.strip())
    if len(sentences) > 1 and "?" not in sentences[-1] and sentences[-2].endswith("?"):
        return reply[reply.rfind(sentences[-2]) :].strip()
    return sentences[-1]


def _field_topic(variants: Sequence[Field]) -> _Topic:
    field = variants[0]
    about = f"{field.name} {field.label} {field.description}".replace("_", " ")
    cues = [cue for cue in _FAMILIES if field.kind in (Kind.CHOICE, Kind.TEXT) and cue.search(about)]
    if field.kind in _KIND_CUES:
        cues.append(_KIND_CUES[field.kind])
    if not any(mentions(field.label, word) for word in ("name", "number")):
        cues.append(_cue(re.escape(field.label)))
    texts = {text for each in variants for text in (each.name, each.label, each.description, each.question)}
    texts |= {str(value) for each in variants for value in each.offered or each.options}
    return _Topic("field", field.name, _stems(texts), cues, field.kind is Kind.BOOLEAN)


def _stems(texts: Iterable[str]) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]{2,}", _FILLER.sub(" ", " ".join(texts)).casefold())
    return frozenset(re.sub(r"(?<=...)(ing|ed|es|s|e)$", "", word) for word in words)
