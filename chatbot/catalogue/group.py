"""The operations that share one name in one domain, tallied so that adding one costs the same at any size."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from chatbot.catalogue.meaning import nouns_of, summary_of
from chatbot.catalogue.shapes import Shapes
from chatbot.catalogue.tally import Tally
from chatbot.dialogue.world import Businesses
from pptalk.spec.limits.patterns import is_small
from pptalk.spec.model import Kind, Operation, Service, Tag

MOST_EXAMPLES = 40
MOST_SUMMARIES = 8
MOST_PATTERNS = 3  # of one operation, by which a reference finds its business
K = TypeVar("K")


@dataclass(slots=True)
class Group:
    key: str
    name: str
    domain: str
    explicit: bool
    members: Businesses = 0
    summaries: Tally[str] = field(default_factory=lambda: Tally(MOST_SUMMARIES))
    summarised: dict[str, Businesses] = field(default_factory=dict)
    examples: dict[str, Tally[str]] = field(default_factory=dict)  # by summary
    shapes: Shapes = field(default_factory=Shapes)
    forms: dict[tuple[str, ...], Businesses] = field(default_factory=dict)  # by their fields' shapes
    offering: dict[str, Businesses] = field(default_factory=dict)  # by the shape of a field with `x-value`
    patterned: dict[tuple[str, str], Businesses] = field(default_factory=dict)  # by shape and pattern
    tagged: dict[Tag, Businesses] = field(default_factory=dict)  # by name and synonyms alone
    tag_questions: dict[str, Tally[str]] = field(default_factory=dict)

    @property
    def summary(self) -> str:
        return self.summaries.leaders()[0]

    @property
    def is_general(self) -> bool:
        """Named only for its domain, like BookHotel: it stands for whatever the domain books."""
        return nouns_of(self.name) <= set(self.domain.split())

    def toggle(self, service: Service, operation: Operation, bit: Businesses) -> None:
        """Count the operation in, or out if it is in."""
        self.members ^= bit
        change = 1 if self.members & bit else -1
        summary = summary_of(service, operation)
        self.summaries.count(summary, summary, change)
        _toggle(self.summarised, [summary], bit)
        examples = self.examples.setdefault(summary, Tally(MOST_EXAMPLES))
        # Ties go by the key, so this keeps the owner's order.
        for position, text in enumerate(operation.examples[:MOST_EXAMPLES]):
            examples.count(f"{position:02} {text}", text, change)
        if summary not in self.summarised:
            del self.examples[summary]
        asked = [(self.shapes.count(f, change), f) for f in operation.fields.values() if f.internal is None]
        _toggle(self.forms, [tuple(shape for shape, f in asked if not f.offered)], bit)
        _toggle(self.offering, [shape for shape, f in asked if f.offered], bit)
        references = [(shape, f.schema.get("pattern")) for shape, f in asked if f.kind is Kind.REFERENCE]
        small = [(shape, pattern) for shape, pattern in references if pattern and is_small(pattern)]
        _toggle(self.patterned, small[:MOST_PATTERNS], bit)
        _toggle(self.tagged, {Tag(tag.name, synonyms=tag.synonyms) for tag in service.tags}, bit)
        for tag in service.tags:
            if tag.question:
                self.tag_questions.setdefault(tag.name, Tally()).count(tag.question, tag.question, change)


def _toggle(tally: dict[K, Businesses], keys: Iterable[K], bit: Businesses) -> None:
    for key in keys:
        tally[key] = tally.get(key, 0) ^ bit
        if not tally[key]:
            del tally[key]
