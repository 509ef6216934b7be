"""What businesses say that they do, indexed by meaning so that a message finds the nearest few."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from chatbot.catalogue import voting
from chatbot.catalogue.group import MOST_EXAMPLES, Group
from chatbot.catalogue.meaning import domain_of, key_of, summary_of
from chatbot.dialogue.world import Businesses
from pptalk.models.vectors import Embed, KnownVectors, Vectors
from pptalk.spec.model import Operation, Service
from pptalk.spec.words import split_name

__all__ = ["MOST_EMBEDDED_OPTIONS", "Embed", "Offer", "OfferIndex", "Vectors", "as_words", "texts_of"]

MOST_EMBEDDED_OPTIONS = 100  # a longer list is shortened by its words first
_FEW_OPTIONS, _MOST_TEXTS = 12, 4000


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    """The candidates that describe one operation in the same words. They are scored once for all."""

    group: str
    domain: str
    name: str
    summary: str
    members: Businesses
    examples: tuple[str, ...]
    vectors: Vectors  # of its name and summary, then of each example

    @property
    def key(self) -> str:
        return f"{self.group}\n{self.summary}"


class OfferIndex:
    def __init__(self, vectors: KnownVectors) -> None:
        self._vectors = vectors
        self._by_group: dict[str, list[Offer]] = {}
        self._search: tuple[list[tuple[str, int, int]], Vectors] | None = None

    def of_group(self, key: str) -> list[Offer]:
        """The commonest first."""
        return self._by_group.get(key, [])

    def of_business(self, service: Service, operation: Operation, bit: Businesses) -> Offer:
        """In this business's words alone."""
        names = key_of(service, operation), domain_of(service), operation.intent
        return self._offer(*names, summary_of(service, operation), bit, operation.examples[:MOST_EXAMPLES])

    def update(self, group: Group) -> None:
        before = self.of_group(group.key)  # left in place, since other threads read it without a lock
        offers = [
            self._offer(
                group.key, group.domain, group.name, summary, group.summarised[summary],
                group.examples[summary].leaders(), before,
            )
            for summary in group.summaries.leaders()
        ]  # fmt: skip
        if offers:
            self._by_group[group.key] = offers
        else:
            self._by_group.pop(group.key, None)
        if [id(offer.vectors) for offer in offers] != [id(offer.vectors) for offer in before]:
            self._search = None

    def nearest(self, vector: Vectors) -> Iterator[tuple[Offer, int]]:
        """Each text of each offer, as a row of its vectors, the nearest first."""
        if self._search is None and self._by_group:
            placed = [(key, at, o) for key, offers in self._by_group.items() for at, o in enumerate(offers)]
            rows = [(key, at, row) for key, at, offer in placed for row in range(len(offer.vectors))]
            self._search = rows, np.concatenate([offer.vectors for _, _, offer in placed])
        rows, matrix = self._search or ([], np.zeros((0, len(vector)), np.float32))
        for position in np.argsort(-(matrix @ vector), kind="stable"):
            key, at, row = rows[position]
            yield self._by_group[key][at], row

    def _offer(
        self, group: str, domain: str, name: str, summary: str, members: Businesses, examples: Iterable[str],
        known: Sequence[Offer] = (),
    ) -> Offer:  # fmt: skip
        texts = _as_voters(examples)
        if len(texts) >= voting.ENOUGH_EXAMPLES:
            voting.other_talk(self._vectors.embed)  # now, rather than while somebody waits for a reply
        if same := next((o for o in known if (o.summary, o.examples) == (summary, texts)), None):
            return replace(same, members=members)
        return Offer(
            group, domain, name, summary, members, texts, self._vectors([_title(name, summary), *texts])
        )


def texts_of(service: Service) -> list[str]:
    """Those whose vectors its offers and its requests need."""
    operations = [operation for operation in service.operations.values() if operation.chat]
    texts = [_title(operation.intent, summary_of(service, operation)) for operation in operations]
    texts += [text for operation in operations for text in _as_voters(operation.examples[:MOST_EXAMPLES])]
    texts += [operation.resource.noun for operation in operations if operation.resource]
    lists = (field.options for operation in operations for field in operation.fields.values())
    embedded = (options for options in lists if _FEW_OPTIONS < len(options) <= MOST_EMBEDDED_OPTIONS)
    texts += [as_words(option) for options in embedded for option in options if isinstance(option, str)]
    return list(dict.fromkeys(texts))[:_MOST_TEXTS]


def as_words(name: str) -> str:
    return " ".join(split_name(name))


def _title(name: str, summary: str) -> str:
    return f"{as_words(name)}: {summary}"


def _as_voters(examples: Iterable[str]) -> tuple[str, ...]:
    texts = tuple(sorted(examples))
    return tuple(map(voting.unnamed, texts)) if len(texts) >= voting.ENOUGH_EXAMPLES else texts
