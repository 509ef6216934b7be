"""Fields and operations of every source in one shape, and the many ways an API might spell them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from chatbot.understanding.reader.pairs import MAX_OPTIONS, plain_words
from chatbot.understanding.reader.probes import ActProbe, FieldProbe
from training.examples import Example, Message, field_example, text_of

_QUALIFIERS = "north south extra premium semi modern light large mini classic express double new half deluxe"
_VERBS = {
    "search": "find search browse suggest recommend discover lookup",
    "read": "get check track list show verify view locate read explain",
    "change": "change update move reschedule amend extend edit",
    "cancel": "cancel delete remove",
}
_DEEDS = {verb: deed for deed, verbs in _VERBS.items() for verb in verbs.split()}


@dataclass(frozen=True, slots=True)
class FieldSchema:
    key: str
    kind: str
    names: Sequence[str]
    descriptions: Sequence[str]
    many: bool = False
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # each with its paraphrases
    values: Sequence[str] = ()
    phrases: Sequence[str] = ()  # for a boolean, `values` say true and these say false

    def label(self, chance: Random) -> str:
        return plain_words(chance.choice(self.names))


@dataclass(frozen=True, slots=True, eq=False)
class OperationSchema:
    key: str
    business: str
    domains: Sequence[str]
    names: Sequence[str]
    summaries: Sequence[str]
    fields: Mapping[str, FieldSchema] = field(default_factory=dict)
    requests: Sequence[str] = ()
    evening: bool | None = None

    @property
    def deed(self) -> str:
        """Roughly what it does: search, read, change, cancel or do."""
        return _DEEDS.get(plain_words(self.names[0]).split()[0], "do")

    @property
    def searches(self) -> bool:
        return self.deed == "search"

    def wording(self, chance: Random, *, with_domain: bool) -> tuple[str, str, str]:
        name, summary = chance.choice(self.names), chance.choice(self.summaries)
        luck = chance.random()
        if luck < 0.06:
            summary = ""
        elif luck < 0.1:
            name = chance.choice(["post", "create", "submit", "postV1", "handler", "apiRequest"])
        return chance.choice(self.domains) if with_domain else "", name, summary


def asking_about(schema: FieldSchema, chance: Random) -> ActProbe:
    name, description = chance.choice(schema.names), chance.choice(schema.descriptions)
    about = chance.choice([f"{name}: {description}"] * 4 + [f"{name} {description}", name])
    if schema.kind == "boolean":
        return ActProbe("yes_no", about)
    return ActProbe("free_text" if schema.kind == "free_text" else "field", about)


def probe_field(
    message: Message,
    schema: FieldSchema,
    operation: OperationSchema,
    asked: FieldSchema | None,
    source: str,
    chance: Random,
) -> Example:
    name, description = chance.choice(schema.names), chance.choice(schema.descriptions)
    luck = chance.random()
    if luck < 0.2:
        description = ""
    elif luck < 0.24:
        name = chance.choice(["value", "param", "q", "input", re.sub(r"(?<=\w)[aeiou]", "", name)])
    elif luck < 0.28:
        name = f"{chance.choice(['details', 'request', 'booking', 'data', 'order', 'filter'])}.{name}"
    elif luck < 0.33:
        description += chance.choice(
            [". Required.", " (optional)", ", as given by the user", ". Must be valid."]
        )
    kind, options = schema.kind, _options(message, schema, chance)
    if kind == "choice" and chance.random() < 0.08:
        kind, options = "text", []
    elif kind in ("person", "reference", "phone", "email", "free_text") and chance.random() < 0.08:
        kind = "text"
    elif kind in ("integer", "number") and chance.random() < 0.1:
        kind = chance.choice(["integer", "number"])
    probe = FieldProbe(
        name,
        description,
        kind,
        chance.choice(operation.names),
        asked=asked is not None and asked.key == schema.key,
        other_asked=chance.choice(asked.names) if asked and asked.key != schema.key else "",
        options=("yes",) if kind == "boolean" else tuple(options),
    )
    return field_example(message, schema.key, probe, source, options)


def _options(message: Message, schema: FieldSchema, chance: Random) -> list[str]:
    if schema.kind == "boolean":
        return ["true"]
    said = [piece for piece in message if piece.field == schema.key]
    named = list(dict.fromkeys(piece.option for piece in said if piece.option is not None))
    if schema.kind == "integer":
        if chance.random() < 0.6 or any(piece.option is None and not piece.indifferent for piece in said):
            return []
        numbers = [str(number) for number in range(chance.choice([0, 1, 1, 1]), chance.randint(4, 10))]
        return list(schema.options) or numbers
    if not schema.options:
        return []
    others = [option for option in schema.options if option not in named]
    # An option that shares words with the one meant is the likeliest to be shortlisted beside it.
    words = set(" ".join(named).lower().split())
    chance.shuffle(others)
    others.sort(key=lambda option: words.isdisjoint(option.lower().split()))
    if named and len(others) > 1 and chance.random() < 0.08:
        named = []  # the user wants something that is not on offer
    elif named and chance.random() < 0.12:
        qualifier = chance.choice(_QUALIFIERS.split())
        if qualifier not in text_of(message).lower() + " ".join(schema.options).lower():
            others.insert(0, f"{qualifier} {named[0]}")
    options = (named + others)[: chance.choice([MAX_OPTIONS, MAX_OPTIONS, 8, 6])]
    chance.shuffle(options)
    return options
