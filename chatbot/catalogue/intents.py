"""Joins groups of operations that do the same job under one intent."""

from __future__ import annotations

from collections import defaultdict

from chatbot.catalogue.common import intent_of
from chatbot.catalogue.group import Group
from chatbot.catalogue.meaning import domain_of, key_of, nouns_of, verb_of
from chatbot.catalogue.offers import OfferIndex, Vectors
from chatbot.dialogue.world import Businesses, Intent
from pptalk import effort
from pptalk.spec.model import Operation, Service

JOINT = "+"  # between the keys of intents that one request fitted alike
_MOST_JOINED = 256
# Cosine similarity from which two operations with the same kind of verb are one intent.
ALIKE = 0.8
ALIKE_IF_ONE_IS_GENERAL = 0.55


class IntentIndex:
    """The outcome depends on what is registered, not on the order, so every worker agrees."""

    def __init__(self, offers: OfferIndex) -> None:
        self._offers = offers
        self._groups: dict[str, Group] = {}
        self._by_verb: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._vectors: dict[str, Vectors] = {}  # of the commonest summary
        self._links: dict[str, dict[str, float]] = {}
        self._stale: set[str] = set()
        self._left: set[str] = set()  # by a business, so they may now be linked to its other groups
        self._intents: dict[str, Intent] = {}  # by the key of each of its groups
        self._joined: dict[str, Intent] = {}

    def get(self, key: str) -> Intent | None:
        return self._intents.get(key) or self._joined.get(key)

    def join(self, key: str) -> Intent | None:
        """The intent of a key that names several."""
        parts = [intent for part in key.split(JOINT) if (intent := self._intents.get(part))]
        if not parts:
            return None
        if len(self._joined) >= _MOST_JOINED:
            self._joined = {}
        groups = [self._groups[own] for own in sorted({own for part in parts for own in part.groups})]
        self._joined[key] = intent_of(groups, key)
        return self._joined[key]

    def offering(self, offer: str) -> Businesses:
        key, _, summary = offer.partition("\n")
        return self._groups[key].summarised.get(summary, 0) if key in self._groups else 0

    def all(self) -> list[Intent]:
        return [intent for key, intent in self._intents.items() if key == intent.key]

    def toggle(self, service: Service, operation: Operation, bit: Businesses) -> None:
        key = key_of(service, operation)
        if key not in self._groups:
            self._groups[key] = Group(key, operation.intent, domain_of(service), operation.explicit_intent)
        if self._groups[key].members & bit:
            self._left.add(key)
        self._groups[key].toggle(service, operation, bit)
        self._stale.add(key)

    def settle(self) -> None:
        """Rebuild the intents that the latest changes touched, and no others."""
        touched = self._connected(self._stale)
        for key in sorted(self._stale):
            self._relink(self._groups[key])
        stale, self._stale, self._left = self._stale, set(), set()
        touched = self._connected(touched)
        rebuilt: dict[str, Intent] = {}
        for cluster in self._clusters(touched & self._groups.keys()):
            effort.checkpoint()
            keys, old = {group.key for group in cluster}, self._intents.get(cluster[0].key)
            is_as_it_was = old is not None and old.groups == keys and stale.isdisjoint(keys)
            rebuilt |= dict.fromkeys(sorted(keys), old if old and is_as_it_was else intent_of(cluster))
        # Replaced whole, since other threads read it without a lock.
        intents = {**self._intents, **rebuilt}
        for key in touched - self._groups.keys():
            intents.pop(key, None)
        self._intents, self._joined = intents, {}

    def _relink(self, group: Group) -> None:
        key, domains = group.key, self._by_verb[verb_of(group.name)]
        effort.checkpoint()
        self._offers.update(group)
        offers = self._offers.of_group(key)
        if offers and offers[0].vectors is self._vectors.get(key) and key not in self._left:
            return
        for other in self._links.pop(key, {}):
            del self._links[other][key]
        domains[group.domain].discard(key)
        if not offers:
            del self._groups[key]
            self._vectors.pop(key, None)
            return
        self._vectors[key], self._links[key] = offers[0].vectors, {}
        peers = domains[group.domain] | domains[""] if group.domain else set().union(*domains.values())
        # Two operations of one business are never one intent, so a large service is not compared with itself.
        for other in (other for other in peers if not self._groups[other].members & group.members):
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
