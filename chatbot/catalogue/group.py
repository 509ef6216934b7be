"""The operations that share one name in one domain, tallied so that adding one costs the same at any size."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from chatbot.catalogue.meaning import nouns_of, verb_of
from chatbot.dialogue.alignment import align, sketch
from chatbot.dialogue.world import Businesses, Intent, comparable
from pptalk.spec.model import Field, Json, Kind, Operation, Service, Tag
from pptalk.spec.words import split_name

MOST_FORMS = 12
MOST_FIELDS = 24
MOST_EXAMPLES = 12
K = TypeVar("K")


@dataclass(slots=True)
class Group:
    key: str
    name: str
    domain: str
    explicit: bool
    members: Businesses = 0
    summaries: Counter[str] = field(default_factory=Counter)
    examples: Counter[str] = field(default_factory=Counter)
    # Fields are interned, so their ids stand for them.
    forms: dict[tuple[int, ...], Businesses] = field(default_factory=dict)
    offering: dict[int, Businesses] = field(default_factory=dict)
    fields: dict[int, Field] = field(default_factory=dict)
    tagged: dict[Tag, Businesses] = field(default_factory=dict)

    @property
    def summary(self) -> str:
        return min(self.summaries, key=lambda text: (-self.summaries[text], text))

    @property
    def is_general(self) -> bool:
        """Named only for its domain, like BookHotel: it stands for whatever the domain books."""
        return nouns_of(self.name) <= set(self.domain.split())

    def toggle(self, service: Service, operation: Operation, bit: Businesses) -> None:
        """Count the operation in, or out if it is in."""
        self.members ^= bit
        joining = bool(self.members & bit)
        summary = (
            operation.summary.replace(service.name, service.domain) if service.domain else operation.summary
        )
        for counter, texts in ((self.summaries, [summary]), (self.examples, operation.examples)):
            for text in texts:
                counter[text] += 1 if joining else -1
                if not counter[text]:
                    del counter[text]
        asked = [f for f in operation.fields.values() if f.internal is None]
        self.fields.update({id(f): f for f in asked})
        _toggle(self.forms, [tuple(id(f) for f in asked if not f.offered)], bit)
        _toggle(self.offering, [id(f) for f in asked if f.offered], bit)
        _toggle(self.tagged, set(service.tags), bit)


def merged(groups: Sequence[Group]) -> Intent:
    leader = min(groups, key=lambda g: (not g.explicit, not g.is_general, not nouns_of(g.name), g.key))
    offering = [(g.fields[i], businesses) for g in groups for i, businesses in g.offering.items()]
    fields, offers, aliases = _discriminative(offering)
    forms = [([g.fields[i] for i in ids], businesses) for g in groups for ids, businesses in g.forms.items()]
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
    tags, tagged = _tags(pair for g in groups for pair in g.tagged.items())
    return Intent(
        key=leader.key,
        name=leader.name,
        domain=leader.domain,
        summary=leader.summary,
        verb=verb_of(leader.name),
        examples=tuple(text for g in groups for text, _ in g.examples.most_common(MOST_EXAMPLES))[
            :MOST_EXAMPLES
        ],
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
                common[known.name] = replace(
                    known, options=options, schema=_loosest(known.schema, own.schema)
                )
            elif not known and not own.lookup and len(common) < MOST_FIELDS:
                common[own.name] = replace(own, after=pairs.get(own.after or "", own.after))
    return common


def _loosest(ours: Mapping[str, Json], theirs: Mapping[str, Json]) -> dict[str, Json]:
    schema = {key: value for key, value in ours.items() if theirs.get(key) == value}
    for key, widest in (("minimum", min), ("maximum", max)):
        if key in ours and key in theirs:
            schema[key] = widest(ours[key], theirs[key])
    return schema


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
