"""The operations that share one name in one domain, tallied so that adding one costs the same at any size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from chatbot.catalogue.meaning import nouns_of, verb_of
from chatbot.catalogue.shapes import Shapes, loosest
from chatbot.catalogue.tally import Tally
from chatbot.dialogue.alignment import align, sketch
from chatbot.dialogue.world import Businesses, Intent, comparable
from pptalk.spec.model import Field, Json, Kind, Operation, Service, Tag
from pptalk.spec.words import split_name

MOST_FORMS = 12
MOST_FIELDS = 24
MOST_EXAMPLES = 40
K = TypeVar("K")


@dataclass(slots=True)
class Group:
    key: str
    name: str
    domain: str
    explicit: bool
    members: Businesses = 0
    summaries: Tally[str] = field(default_factory=Tally)
    examples: Tally[str] = field(default_factory=lambda: Tally(MOST_EXAMPLES))
    shapes: Shapes = field(default_factory=Shapes)
    forms: dict[tuple[str, ...], Businesses] = field(default_factory=dict)  # by their fields' shapes
    offering: dict[str, Businesses] = field(default_factory=dict)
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
        summary = (
            operation.summary.replace(service.name, service.domain) if service.domain else operation.summary
        )
        self.summaries.count(summary, summary, change)
        # Ties go by the key, so this keeps the owner's order.
        for position, text in enumerate(operation.examples[:MOST_EXAMPLES]):
            self.examples.count(f"{position:02} {text}", text, change)
        asked = [(self.shapes.count(f, change), f) for f in operation.fields.values() if f.internal is None]
        _toggle(self.forms, [tuple(shape for shape, f in asked if not f.offered)], bit)
        _toggle(self.offering, [shape for shape, f in asked if f.offered], bit)
        _toggle(self.tagged, {Tag(tag.name, synonyms=tag.synonyms) for tag in service.tags}, bit)
        for tag in service.tags:
            if tag.question:
                self.tag_questions.setdefault(tag.name, Tally()).count(tag.question, tag.question, change)

    def tags(self) -> Iterator[tuple[Tag, Businesses]]:
        for tag, businesses in self.tagged.items():
            questions = self.tag_questions.get(tag.name)
            yield replace(tag, question=questions.leaders()[0] if questions else None), businesses


def merged(groups: Sequence[Group]) -> Intent:
    leader = min(groups, key=lambda g: (not g.explicit, not g.is_general, not nouns_of(g.name), g.key))
    offering = [(g.shapes.typical(s), businesses) for g in groups for s, businesses in g.offering.items()]
    fields, offers, aliases = _discriminative(offering)
    forms = [([*map(g.shapes.typical, form)], who) for g in groups for form, who in g.forms.items()]
    forms.sort(key=lambda form: (-form[1].bit_count(), [f.name for f in form[0]]))
    takes_any: dict[str, Businesses] = {}
    for form, businesses in forms:
        for own in (f for f in form if f.name in aliases):
            name = aliases[own.name]
            fields[name] = replace(fields[name], options=_union(fields[name].options, own.options))
            for option in map(comparable, own.options):
                offers[name][option] = offers[name].get(option, 0) | businesses
            takes_any[name] = takes_any.get(name, 0) | (0 if own.options else businesses)
    fields |= _common([[f for f in form if f.name not in aliases] for form, _ in forms[:MOST_FORMS]])
    tags, tagged = _tags(pair for g in groups for pair in g.tags())
    return Intent(
        key=leader.key,
        name=leader.name,
        domain=leader.domain,
        summary=leader.summary,
        verb=verb_of(leader.name),
        examples=tuple(text for g in groups for text in g.examples.leaders())[:MOST_EXAMPLES],
        members=sum(g.members for g in groups),  # no business is in two groups of one intent
        fields=fields,
        offers=offers,
        takes_any=takes_any,
        aliases=aliases,
        tags=tags,
        tagged=tagged,
    )


def _toggle(tally: dict[K, Businesses], keys: Iterable[K], bit: Businesses) -> None:
    for key in keys:
        tally[key] = tally.get(key, 0) ^ bit
        if not tally[key]:
            del tally[key]


def _discriminative(
    offering: list[tuple[Field, Businesses]],
) -> tuple[dict[str, Field], dict[str, dict[Json, Businesses]], dict[str, str]]:
    fields: dict[str, Field] = {}
    offers: dict[str, dict[Json, Businesses]] = {}
    aliases: dict[str, str] = {}
    for own, businesses in sorted(offering, key=lambda pair: (pair[0].name, pair[0].question)):
        if own.name not in aliases:
            aliases[own.name] = _same_as(own, businesses, fields, offers) or own.name
        name = aliases[own.name]
        known = fields.get(name, own)
        options = _union(known.options, own.options, own.offered)
        if name not in fields or options is not known.options or own.synonyms:
            kind = known.kind if known.kind in (Kind.BOOLEAN, Kind.INTEGER, Kind.NUMBER) else Kind.CHOICE
            synonyms = {**own.synonyms, **known.synonyms}
            fields[name] = replace(
                known, kind=kind, options=options, synonyms=synonyms, schema={}, many=False, required=False
            )
        for value in map(comparable, own.offered):
            offers.setdefault(name, {})[value] = offers.get(name, {}).get(value, 0) | businesses
    return fields, offers, aliases


def _same_as(
    own: Field,
    businesses: Businesses,
    fields: Mapping[str, Field],
    offers: Mapping[str, Mapping[Json, Businesses]],
) -> str | None:
    """A field already seen that is this one spelt differently, or has much the same options."""
    ours = {comparable(value) for value in (*own.options, *own.offered) if isinstance(value, str)}
    for name, other in fields.items():
        if any(businesses & others for others in offers[name].values()):
            continue
        theirs = set(map(comparable, other.options))
        alike = ours and 2 * len(ours & theirs) > min(len(ours), len(theirs))
        if alike or "".join(split_name(name)) == "".join(split_name(own.name)):
            return name
    return None


def _union(first: tuple[Json, ...], *others: tuple[Json, ...]) -> tuple[Json, ...]:
    extra = [value for values in others if values != first for value in values if value not in first]
    if not extra:
        return first
    return tuple({comparable(value): value for value in (*first, *extra)}.values())


def _common(forms: list[list[Field]]) -> dict[str, Field]:
    """One field for each thing that the members ask. Limits wait until it is known whose apply."""
    common: dict[str, Field] = {}
    for form in forms:
        pairs = align({f.name: sketch(f) for f in form}, {name: sketch(f) for name, f in common.items()})
        for own in form:
            known = common.get(pairs.get(own.name, ""))
            if known and known.kind is own.kind:
                options = _union(known.options, own.options) if known.options and own.options else ()
                common[known.name] = replace(known, options=options, schema=loosest(known.schema, own.schema))
            elif not known and not own.lookup and len(common) < MOST_FIELDS:
                common[own.name] = replace(own, after=pairs.get(own.after or "", own.after))
    return common


def _tags(pairs: Iterable[tuple[Tag, Businesses]]) -> tuple[dict[str, Tag], dict[str, Businesses]]:
    tags: dict[str, Tag] = {}
    tagged: dict[str, Businesses] = {}
    names: dict[str, str] = {}
    for tag, businesses in sorted(pairs, key=lambda pair: (pair[0].name, pair[0].question or "")):
        name = names.setdefault("".join(split_name(tag.name)), tag.name)
        known = tags.get(name, tag)
        synonyms = _union(known.synonyms, tag.synonyms)
        tags[name] = replace(known, question=known.question or tag.question, synonyms=synonyms)
        tagged[name] = tagged.get(name, 0) | businesses
    return tags, tagged
