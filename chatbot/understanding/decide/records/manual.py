"""A service's own vocabulary, indexed once so that hundreds of operations cost a message what ten do."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.meaning import key_of
from chatbot.catalogue.offers import Offer, Vectors
from chatbot.catalogue.things import prominence
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import stem, stems
from pptalk import effort
from pptalk.spec.model import Field, Kind, Operation, Resource, Service
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare
from pptalk.spec.words import first_sentence, split_name

ACTIONS = ("list", "read", "create", "update", "delete", "link", "unlink", "do")
Stems = frozenset[str]
_MOST_ENTRIES = 4000  # in the manuals that are kept
_NO_NOUNS = frozenset({"search", "list", "all", "id", "new", "find", "me", "self", "current", "my"})


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    offer: Offer
    operation: Operation
    resource: Resource
    noun: Stems  # what its thing is called
    path: Stems  # the other words of its path
    parents: tuple[tuple[str, Stems], ...]  # each one's type and noun
    summary: Stems
    verb: str
    fields: Stems  # the names of what it takes besides its path
    options: Stems
    referred: Stems  # the nouns of the things that those fields take
    properties: Stems
    facts: dict[str, float]

    @property
    def vocabulary(self) -> Stems:
        return self.noun | self.path | self.summary | self.fields | self.options | self.referred


class Manual:
    def __init__(self, service: Service, catalogue: Catalogue) -> None:
        offers = {offer.group: offer for offer in catalogue.offers_of(service)}
        own = [
            (offer, op, op.resource)
            for op in service.operations.values()
            if op.chat and op.resource and (offer := offers.pop(key_of(service, op), None))
        ]
        self.service = service
        self.clippings = {
            stem(word): stem(resource.noun)
            for _, _, resource in own
            for word in resource.nouns
            if len(word) > 2 and resource.noun.startswith(word) and " " not in resource.noun
        }
        self._ranks = prominence(service)
        self.entries = [self._entry(*each) for each in own]
        self.nouns = frozenset[str]().union(*(entry.noun for entry in self.entries))
        self.fields = frozenset[str]().union(*(e.fields for e in self.entries if e.resource.action != "list"))
        self.options = frozenset[str]().union(
            *(e.options for e in self.entries if e.resource.action == "update")
        )
        self.deeds = frozenset(entry.verb for entry in self.entries if entry.resource.action == "do")
        self.vocabularies = [entry.vocabulary for entry in self.entries]
        counts = Counter(word for words in self.vocabularies for word in words)
        self.weights = {word: 1 - math.log(count) / math.log(len(own) + 20) for word, count in counts.items()}
        by_prominence = sorted(self.entries, key=lambda entry: entry.facts["prominence"])
        self.importance = {word: entry.facts["prominence"] for entry in by_prominence for word in entry.noun}
        nouns = sorted({entry.resource.noun for entry in self.entries})
        self.noun_vectors: Vectors = catalogue.vectors(nouns)
        self.noun_rows = np.array([nouns.index(entry.resource.noun) for entry in self.entries])
        self.vectors: Vectors = np.stack([entry.offer.vectors[0] for entry in self.entries])
        self.actions = np.array([ACTIONS.index(entry.resource.action) for entry in self.entries])
        self.are_bulk = np.array([entry.resource.is_bulk for entry in self.entries])
        self.things = np.array([entry.resource.thing for entry in self.entries])
        self.priors = np.array(
            [e.facts["prominence"] - 0.15 * len(e.path) - e.facts["deprecated"] for e in self.entries]
        )
        self.postings = self._postings()

    def stem(self, word: str) -> str:
        return self.clippings.get(own := stem(word), own)

    def stems(self, text: str) -> Stems:
        return frozenset(self.clippings.get(own, own) for own in stems(text))

    def _entry(self, offer: Offer, operation: Operation, resource: Resource) -> Entry:
        effort.checkpoint()
        fields = [f for f in operation.fields.values() if not (f.internal or f.is_unasked)]
        others = [f for f in fields if f.name not in (resource.target, *resource.parents)][:60]
        parents = [f.refers for f in fields if f.refers and f.name in resource.parents]
        target = next((f for f in fields if f.name == resource.target), None)
        noun, summary = self.stems(resource.noun), first_sentence(operation.summary)
        ids = [f for f in fields if f.refers and f.required]
        facts = {
            f"action {resource.action}": 1.0,
            "deprecated": resource.is_deprecated,
            "mine": resource.is_mine,
            "prominence": self._ranks.get(resource.noun, 0),
            "parents": len(resource.parents),
            "has a target": target is not None,
            "identifiers": len(ids),
            "can be found": all(f.refers and f.refers.sources for f in ids),
            "other fields": len(others),
            "other needs": sum(f.required for f in others),
            "takes a number": any(_is_numbered(f) for f in ids),
            "target takes a number": target is not None and _is_numbered(target),
            "takes a slash": any(f.refers and f.refers.also for f in ids),
            "takes a search": any(bare(f.name) in naming.SEARCHES for f in others),
            "is a search": "search" in resource.nouns,
            "takes a text": any(f.kind in (Kind.TEXT, Kind.FREE_TEXT) and not f.refers for f in others),
            "takes a moment": any(f.kind in (Kind.DATE, Kind.DATETIME, Kind.TIME) for f in others),
            "noun is its type": resource.noun == resource.thing,
            "for administrators": "admin" in resource.nouns,
            "replaces a list": resource.action == "update" and not target and any(f.many for f in others),
            "summary words": len(stems(summary)),
        }
        return Entry(
            offer, operation, resource, noun - _NO_NOUNS,
            self._all(resource.nouns) - noun - _NO_NOUNS,
            tuple((parent.thing, self.stems(parent.noun)) for parent in parents),
            self.stems(summary) | self.stems(operation.intent),
            stem("".join(split_name(summary)[:1])),
            self._all(f.name.removeprefix("body.") for f in others) - {"id"},
            self._all(str(option) for f in others for option in f.options[:12]),
            self._all(f"{f.refers.noun} {f.refers.thing}" for f in others if f.refers),
            self._all(resource.properties) - {"id"}, facts,
        )  # fmt: skip

    def _all(self, texts: Iterable[str]) -> Stems:
        return frozenset[str]().union(*map(self.stems, texts))

    def _postings(self) -> dict[str, Vectors]:
        """How much each word speaks for each operation. It only shortlists."""
        found: dict[str, Vectors] = {}
        for at, entry in enumerate(self.entries):
            effort.checkpoint()
            read = entry.properties if entry.resource.action == "read" else frozenset()
            parts = (
                (read, 0.4),
                (entry.fields | entry.options | entry.referred, 0.6),
                (entry.path, 0.6),
                (entry.summary, 0.7),
                (entry.noun, 1.2),
            )
            for words, weight in parts:
                for word in words:
                    row = found.setdefault(word, np.zeros(len(self.entries), np.float32))
                    row[at] = weight * (0.5 + self.weights.get(word, 0.5))
        return found


def _is_numbered(own: Field) -> bool:
    return own.schema.get("type") == "integer"


def manual_of(service: Service, scene: Scene) -> Manual:
    return manual_in(service, scene.catalogue)


# A service is replaced whole when it changes, and its manual keeps it alive, so its identity will do.
@cached(
    LRUCache(_MOST_ENTRIES, lambda manual: len(manual.entries) + 20), lambda service, _: id(service), Lock()
)
def manual_in(service: Service, catalogue: Catalogue) -> Manual:
    return Manual(service, catalogue)
