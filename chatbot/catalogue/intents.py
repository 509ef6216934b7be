"""Joins groups of operations that mean the same into intents, and finds the intents nearest to a message."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from chatbot.catalogue import voting
from chatbot.catalogue.group import Group, merged
from chatbot.catalogue.meaning import domain_of, key_of, nouns_of, verb_of
from chatbot.dialogue.world import Businesses, Intent
from pptalk.spec.model import Operation, Service
from pptalk.spec.words import split_name

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]

# Cosine similarity from which two operations with the same kind of verb are one intent.
ALIKE = 0.8
ALIKE_IF_ONE_IS_GENERAL = 0.55


class IntentIndex:
    """The outcome depends on what is registered, not on the order, so every worker agrees."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._groups: dict[str, Group] = {}
        self._by_verb: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._texts: dict[str, tuple[str, ...]] = {}
        self._vectors: dict[str, Vectors] = {}  # the operation's own, then its examples'
        self._links: dict[str, dict[str, float]] = {}
        self._stale: set[str] = set()
        self._intents: dict[str, Intent] = {}  # by the key of each of its groups
        self._search: tuple[list[tuple[str, str]], Vectors] | None = None

    def get(self, key: str) -> Intent | None:
        return self._intents.get(key)

    def all(self) -> list[Intent]:
        return [intent for key, intent in self._intents.items() if key == intent.key]

    def toggle(self, service: Service, operation: Operation, bit: Businesses) -> None:
        key = key_of(service, operation)
        if key not in self._groups:
            self._groups[key] = Group(key, operation.intent, domain_of(service), operation.explicit_intent)
        self._groups[key].toggle(service, operation, bit)
        self._stale.add(key)

    def settle(self) -> None:
        """Rebuild the intents that the latest changes touched, and no others."""
        touched = self._connected(self._stale)
        for key in sorted(self._stale):
            self._relink(self._groups[key])
        self._stale.clear()
        touched = self._connected(touched)
        rebuilt: dict[str, Intent] = {}
        for cluster in self._clusters(touched & self._groups.keys()):
            rebuilt |= dict.fromkeys((group.key for group in cluster), merged(cluster))
        # Replaced whole, since other threads read it without a lock.
        intents = {**self._intents, **rebuilt}
        for key in touched - self._groups.keys():
            intents.pop(key, None)
        self._intents = intents

    def nearest(self, vector: Vectors, count: int) -> list[tuple[Intent, float]]:
        if not self._vectors:
            return []
        texts, matrix = self._rows()
        similarities = matrix @ vector
        found: dict[str, tuple[Intent, float]] = {}
        for row in np.argsort(-similarities):
            intent = self._intents[texts[row][0]]
            found.setdefault(intent.key, (intent, float(similarities[row])))
            if len(found) == count:
                break
        return list(found.values())

    def voters(self, vector: Vectors) -> list[voting.Voter]:
        """The nearest texts, whether they ask for an intent or are other talk."""
        texts, matrix = self._rows()
        near = [
            voting.Voter(self._intents[texts[row][0]].key, texts[row][1], matrix[row])
            for row in np.argsort(-(matrix @ vector))[: voting.VOTERS]
        ]
        near += _other_talk(self._embed)
        return sorted(near, key=lambda voter: -float(voter.vector @ vector))[: voting.VOTERS]

    def _rows(self) -> tuple[list[tuple[str, str]], Vectors]:
        """Every text with its group's key, and their vectors."""
        if self._search is None:
            texts = [(key, text) for key in self._vectors for text in self._texts[key]]
            self._search = texts, np.concatenate(list(self._vectors.values()))
        return self._search

    def _relink(self, group: Group) -> None:
        key, domains = group.key, self._by_verb[verb_of(group.name)]
        texts = _texts(group) if group.members else ()
        if texts and texts == self._texts.get(key):
            return
        self._search = None
        for other in self._links.pop(key, {}):
            del self._links[other][key]
        domains[group.domain].discard(key)
        if not texts:
            del self._groups[key]
            self._texts.pop(key, None)
            self._vectors.pop(key, None)
            return
        self._texts[key], self._vectors[key], self._links[key] = texts, self._embed(texts), {}
        if len(texts) > voting.ENOUGH_EXAMPLES:
            _other_talk(self._embed)  # now, rather than while somebody waits for a reply
        peers = domains[group.domain] | domains[""] if group.domain else set().union(*domains.values())
        for other in peers:
            if strength := self._likeness(group, self._groups[other]):
                self._links[key][other] = self._links[other][key] = strength
        domains[group.domain].add(key)

    def _likeness(self, one: Group, other: Group) -> float:
        if (one.explicit or other.explicit) and one.name != other.name:
            return 0.0
        similarity = float(self._vectors[one.key][0] @ self._vectors[other.key][0])
        same_nouns = nouns_of(one.name) == nouns_of(other.name)
        if same_nouns and one.domain and one.domain == other.domain:
            return 1 + similarity
        lenient = same_nouns or (one.domain == other.domain != "" and (one.is_general or other.is_general))
        return similarity if similarity >= (ALIKE_IF_ONE_IS_GENERAL if lenient else ALIKE) else 0.0

    def _connected(self, keys: set[str]) -> set[str]:
        found, queue = set(keys), list(keys)
        while queue:
            new = self._links.get(queue.pop(), {}).keys() - found
            found |= new
            queue += new
        return found

    def _clusters(self, keys: set[str]) -> list[list[Group]]:
        cluster_of = {key: [self._groups[key]] for key in keys}
        links = sorted((-strength, a, b) for a in keys for b, strength in self._links[a].items() if a < b)
        for _, a, b in links:
            ours, theirs = cluster_of[a], cluster_of[b]
            # A business that offers both operations means two things by them.
            overlap = sum(g.members for g in ours) & sum(g.members for g in theirs)
            if not overlap and len({g.domain for g in ours + theirs} - {""}) <= 1:
                ours += theirs
                cluster_of |= dict.fromkeys((g.key for g in theirs), ours)
        return [sorted(c, key=lambda g: g.key) for c in {id(c): c for c in cluster_of.values()}.values()]


@lru_cache(maxsize=4)
def _other_talk(embed: Embed) -> list[voting.Voter]:
    rows = zip(voting.OTHER_TALK, embed(voting.OTHER_TALK), strict=True)
    return [voting.Voter(voting.NO_TASK, text, vector) for text, vector in rows]


def _texts(group: Group) -> tuple[str, ...]:
    examples = sorted(group.examples.leaders())
    if len(examples) >= voting.ENOUGH_EXAMPLES:
        examples = [voting.unnamed(example) for example in examples]
    return (f"{' '.join(split_name(group.name))}: {group.summary}", *examples)
