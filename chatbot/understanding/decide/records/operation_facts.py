"""The few operations of a service that a message may ask for, and the facts on which each is judged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from itertools import pairwise

import numpy as np

from chatbot.dialogue.records.matching import matches
from chatbot.dialogue.state import Record, Sought
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.decide.records.manual import Entry, Manual
from chatbot.understanding.decide.records.terms import Request, Term, deed_row, request_in, synonyms
from chatbot.understanding.evidence.identifiers import speaks_of_many
from chatbot.understanding.evidence.mentions import states_named
from pptalk.spec.model import Kind

SHORTLIST = 24
_UNRELATED = 0.35  # the likeness of two words at random
_COMPARED = (
    "shortlisting", "deed", "likeness", "noun likeness", "message covered", "summary covered",
    "nouns uncovered", "fields said", "path unsaid", "general", "prominence",
    "noun said", "identifiers", "named nouns taken", "synonym", "mine", "pointed at",
    "no named noun is left", "noun in the last clause",
)  # fmt: skip
_INDEFINITE = frozenset({"a", "an", "new", "another"})
_NAMES = frozenset({"NAME", "NUMBER", "SLUG", "PATH"})


def operation_rows(
    heard: Heard, manual: Manual, general: Mapping[str, float]
) -> tuple[list[Entry], list[Row]]:
    """`general` holds the `offer` judge's chances, by group, for those that it has seen."""
    request, hand = request_in(heard, manual), _Hand(heard, manual)
    deeds = heard.decider["deed"].chances([deed_row(heard, manual)])[0]
    likeness, of_nouns = (
        manual.vectors @ request.vector,
        (manual.noun_vectors @ request.vector)[manual.noun_rows],
    )
    scores = 3 * likeness + of_nouns + 1.5 * np.sqrt(deeds[manual.actions]) + manual.priors
    alike = synonyms(heard, manual)
    scores += 3 * np.maximum(alike - _UNRELATED, 0)
    scores += sum(manual.postings[word] for word in set(request.stems) if word in manual.postings)
    scores += 1.2 * np.isin(manual.things, list(hand.things)[:2])
    ranked = np.argsort(-scores, kind="stable")
    best = ranked[~manual.are_bulk[ranked] | speaks_of_many(heard.text)][:SHORTLIST].tolist()
    own = [
        {
            "shortlisting": float(scores[at]),
            "place": place,
            "deed": float(deeds[manual.actions[at]]),
            "likeness": float(likeness[at]),
            "noun likeness": float(of_nouns[at]),
            "synonym": float(alike[at]),
            "general": general.get(manual.entries[at].offer.group, -0.1),
            **manual.entries[at].facts,
            **_words(manual.entries[at], manual.vocabularies[at], request, manual, heard.text),
            **hand.facts(manual.entries[at]),
        }
        for place, at in enumerate(best)
    ]
    entries = [manual.entries[at] for at in best]
    _compare(entries, own)
    message = {
        **heard.facts,
        **request.facts,
        "best deed": float(deeds.max()),
        "operations": np.log(len(manual.entries)),
    }
    return entries, [
        Row([message, facts], _cues(entry, request)) for entry, facts in zip(entries, own, strict=True)
    ]


def _compare(entries: Sequence[Entry], own: Sequence[dict[str, float]]) -> None:
    table = np.array([[facts[name] for name in _COMPARED] for facts in own])
    table[:, [_COMPARED.index("nouns uncovered"), _COMPARED.index("path unsaid")]] *= -1
    others = ~np.eye(len(own), dtype=bool)
    actions, nouns = (np.array([getattr(e.resource, name) for e in entries]) for name in ("action", "noun"))
    for whose, among in (
        ("any", others),
        ("its action", others & (actions[:, None] == actions)),
        ("its noun", others & (nouns[:, None] == nouns)),
    ):
        leads = np.minimum(table - np.where(among[:, :, None], table[None], -99).max(axis=1), 5)
        names = [f"{name} over {whose}" for name in _COMPARED]
        for facts, row in zip(own, leads.tolist(), strict=True):
            facts.update(zip(names, row, strict=True))


def _words(
    entry: Entry, vocabulary: Set[str], request: Request, manual: Manual, text: str
) -> dict[str, float]:
    said, action = set(request.stems), entry.resource.action
    nouns = list(dict.fromkeys(word for word in request.stems if word in manual.nouns))
    covered = vocabulary | (entry.properties if action in ("read", "list") else frozenset())
    first = next((term.stem for term in request.terms if term.stem and term.general != "NAME"), "")
    last = next((t.stem for t in request.terms[request.last_clause :] if t.stem and t.general != "NAME"), "")
    places = [at for at, term in enumerate(request.terms) if term.stem in entry.noun]
    told = said - entry.noun - entry.path
    states = (f for f in entry.operation.fields.values() if f.kind in (Kind.CHOICE, Kind.BOOLEAN))
    named = [mention for field in states for mention in states_named(field, text)]

    is_my_noun = any(t.stem in entry.noun and b.general in ("my", "our") for b, t in pairwise(request.terms))
    with_names = [word for word in nouns if _has_a_name({word}, request.terms)]
    identified = frozenset[str]().union(
        entry.noun if entry.resource.target else (), *(own for _, own in entry.parents)
    )
    taken = identified | entry.referred | (entry.noun if action in ("create", "link") else frozenset())

    def weight(words: Set[str]) -> float:
        return sum(manual.weights.get(word, 0) for word in words)

    return {
        "noun said": len(entry.noun & said) / max(len(entry.noun), 1),
        "noun unsaid": len(entry.noun - said),
        "named nouns taken": sum(word in taken for word in with_names),
        "no named noun is left": -sum(word not in taken for word in with_names),
        "its record is named first": bool(with_names) and with_names[0] in identified,
        "mine for my noun": (1 if entry.resource.is_mine else -1)
        * (is_my_noun and action in ("list", "create") and not entry.parents),
        "has something to seek": (
            1
            if weight(said - covered) or request.facts["names"] or said - manual.weights.keys() - {first}
            else -1
        )
        * entry.facts["is a search"],
        "named nouns in fields": sum(word in entry.referred - identified for word in with_names),
        "identifiers unsaid": sum(own.isdisjoint(said) for _, own in entry.parents),
        "mine and says my": entry.resource.is_mine and request.facts["says my"],
        "my noun": is_my_noun,
        "a noun": any(t.stem in entry.noun and b.general in _INDEFINITE for b, t in pairwise(request.terms)),
        "noun only describes": bool(places) and all(_describes(at, request.terms, entry) for at in places),
        "noun in the last clause": any(at >= request.last_clause for at in places),
        "verb in the last clause": any(t.stem == entry.verb for t in request.terms[request.last_clause :]),
        "last clause opens with its word": last in entry.summary | entry.fields | entry.options,
        "noun's place": next((at for at, word in enumerate(nouns) if word in entry.noun), -1),
        "noun is the last said": bool(nouns) and nouns[-1] in entry.noun,
        "noun is plural": any(t.stem in entry.noun and t.general == "THINGS" for t in request.terms),
        "noun is the verb": first in entry.noun,
        "noun has a name": _has_a_name(entry.noun, request.terms),
        "path said": len(entry.path & said),
        "path unsaid": weight(entry.path - said),
        "parents said": sum(not own.isdisjoint(said) for _, own in entry.parents),
        "parents named": sum(_has_a_name(own, request.terms) for _, own in entry.parents),
        "names left over": request.facts["names"] - entry.facts["identifiers"],
        "verb is its own": first in entry.summary or first in entry.fields or first in entry.options,
        "nouns uncovered": sum(manual.importance[word] for word in nouns if word not in covered),
        "nouns outside the path": sum(
            manual.importance[word] for word in nouns if word not in entry.noun | entry.path
        ),
        "nouns in fields": len(told & entry.referred),
        "message covered": weight(said & covered) / (weight(said) + 0.3),
        "most uncovered": max((manual.weights.get(word, 0) for word in said - covered), default=0),
        "summary covered": weight(said & entry.summary) / (weight(entry.summary) + 0.1),
        "summary said": weight(told & entry.summary),
        "summary unsaid": weight(entry.summary - said - entry.path - {entry.verb}),
        "verb said": entry.verb in said,
        "verb is first": entry.verb == first,
        "first word in the summary": first in entry.summary,
        "first word is a field": first in entry.fields or first in entry.options,
        "fields said": weight(told & entry.fields),
        "options said": weight(told & entry.options),
        "states named": len(named),
        "state is the verb": any(not text[: mention.start].strip() for mention in named),
        "properties said": len(told & entry.properties),
    }


def _describes(at: int, terms: Sequence[Term], entry: Entry) -> bool:
    """As in "I imported it" and "the billing contact"."""
    following = [term for term in terms[at + 1 : at + 2] if term.general.startswith("THING")]
    is_a_participle = terms[at].chunk.plain.endswith(("ed", "ing"))
    is_its_name = terms[at].chunk.plain in entry.resource.noun
    return (is_a_participle and not is_its_name) or any(term.stem not in entry.noun for term in following)


def _has_a_name(noun: Set[str], terms: Sequence[Term]) -> bool:
    """As in "ticket 3" and "the Beta sprint"."""
    for at in (at for at, term in enumerate(terms) if term.stem in noun):
        beside = [*terms[max(at - 1, 0) : at], *terms[at + 1 : at + 2]]
        is_described = at > 1 and terms[at - 1].stem and terms[at - 2].general in ("the", "my", "our")
        if is_described or any(term.general in _NAMES for term in beside):
            return True
    return False


def _cues(entry: Entry, request: Request) -> list[str]:
    action = entry.resource.action
    said = [
        "^",
        "^",
        *(
            "OWN" if t.stem in entry.noun else "PARENT" if t.stem in entry.path else t.general
            for t in request.terms
        ),
        "$",
    ]
    cues = [f"{action} {word}" for word in said[2:14] if word.islower()] + [f"{entry.verb} for {said[2]}"]
    for at in (at for at, word in enumerate(said) if word in ("OWN", "PARENT")):
        near = (f"{said[at - 1]} {said[at]}", f"{said[at]} {said[at + 1]}", f"{said[at - 2]} . {said[at]}")
        cues += [*near, *(f"{action} {cue}" for cue in near)]
    return cues


class _Hand:
    """What the conversation has been about."""

    def __init__(self, heard: Heard, manual: Manual) -> None:
        state, service = heard.scene.state, manual.service.id
        latest = state.results[-1] if state.results and state.results[-1].service == service else None
        listed = latest.listed if latest else ()
        held = [record.thing for record in reversed(state.records) if record.service == service]
        self.listed = listed[0].thing if listed else ""
        self.things = {
            thing: at for at, thing in enumerate(dict.fromkeys([*filter(None, [self.listed]), *held]))
        }
        self.named = _named([*listed, *state.records], request_in(heard, manual))
        self.said = set(request_in(heard, manual).stems)
        self.points = any(request_in(heard, manual).facts[name] for name in ("points", "says a place"))
        self.tasks = [task.intent for task in state.tasks]
        self.done = latest.intent if latest else ""

    def facts(self, entry: Entry) -> dict[str, float]:
        thing, parents = entry.resource.thing, [thing for thing, _ in entry.parents]
        return {
            "things in hand": len(self.things),
            "thing in hand": 1 / (1 + self.things[thing]) if thing in self.things else 0,
            "parent in hand": 1 / (1 + self.things[parents[-1]])
            if parents and parents[-1] in self.things
            else 0,
            "parents neither said nor in hand": sum(
                t not in self.things and own.isdisjoint(self.said) for t, own in entry.parents
            ),
            "parents not in hand": sum(parent not in self.things for parent in parents),
            "pointed at": self.points
            * max(
                1 / (1 + self.things[own]) if own in self.things else 0
                for own in (thing if entry.resource.target else "", *parents[-1:])
            ),
            "target is pointed at": self.points
            and bool(entry.resource.target)
            and self.things.get(thing) == 0,
            "target is a stranger": bool(entry.resource.target)
            and thing not in self.things
            and entry.noun.isdisjoint(self.said),
            "thing is listed": thing == self.listed,
            "parent is listed": self.listed in parents,
            "one in hand is named": thing in self.named,
            "its parent in hand is named": not self.named.isdisjoint(parents),
            "in hand": entry.offer.group in self.tasks[-1:],
            "just done": entry.offer.group == self.done,
        }


def _named(records: Sequence[Record], request: Request) -> set[str]:
    """The types of those that a word of the message names."""
    said = [
        t.chunk.plain
        for t in request.terms
        if (t.stem and not t.general.startswith("THING")) or t.general == "SLUG"
    ]
    merged = {record.thing: record for record in records}
    pooled = [
        replace(r, names=tuple(o.label for o in records if o.thing == thing)) for thing, r in merged.items()
    ]
    found = (matches(Sought(word, (word,)), pooled) for word in said[1:8] if pooled)
    return {record.thing for each in found for record in (*each.exact, *each.partial)}
