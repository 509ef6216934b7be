"""Operations made of random words. They cannot be memorised, so the model has to read their names."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from training.corpus_files import Business
from training.pools import Pools
from training.schemas import FieldSchema, OperationSchema

_VERBS = ("book", "order", "request", "create", "register", "schedule", "send", "add", "submit", "hire")
_VALUES = {
    "integer": "@1-40",
    "date": "@date",
    "time": "@time",
    "person": "@person",
    "reference": "@reference",
    "text": "@word",
}
_PHRASES = {
    "integer": ["{} NAMEs", "with {} NAMEs", "for {} NAMEs", "there are {} NAMEs", "{} NAME"],
    "date": ["NAME on {}", "the NAME is on {}", "with the NAME {}", "NAME by {}"],
    "time": ["NAME at {}", "the NAME is at {}", "{} for the NAME"],
    "choice": ["{} NAME", "a {} NAME", "with the {} NAME", "the {} one", "{}", "in {}", "make it {}"],
}
_SUFFIXES = {
    "integer": ["count", "number", "quantity"],
    "date": ["date", "day"],
    "time": ["time"],
    "person": ["name"],
    "reference": ["id", "code", "number"],
    "text": ["", "name"],
    "choice": ["", "type", "kind"],
    "boolean": ["", "required", "included"],
}


def invent(meanings: Sequence[FieldSchema], pools: Pools, chance: Random) -> Business:
    thing, *names = dict.fromkeys(pools.draw("word", chance) for _ in range(6))
    # Few kinds among the fields, so that often only the names tell them apart.
    kinds = chance.sample([*_SUFFIXES, "choice", "integer"], 3)
    fields = {name: _field(name, chance.choice(kinds), pools, chance) for name in names}
    if chance.random() < 0.6:
        borrowed = chance.choices(meanings, [len(schema.options) ** 0.7 for schema in meanings], k=2)
        fields = dict(list(fields.items())[:1]) | {schema.key: schema for schema in borrowed}
    verb = chance.choice(_VERBS)
    requests = [f"{verb} a {thing}", f"I'd like to {verb} a {thing}", f"can you {verb} the {thing}"]
    operation = OperationSchema(thing, thing, [thing], [f"{verb}_{thing}"], requests[:1], fields, requests)
    return Business(thing, [operation], ())


def _field(name: str, kind: str, pools: Pools, chance: Random) -> FieldSchema:
    spelled = f"{name} {chance.choice(_SUFFIXES[kind])}".strip()
    pool = chance.choice(["word", "adjective", "last_name"])
    count = chance.randint(2, 14) if kind == "choice" else 0
    options = [pools.draw(pool, chance) for _ in range(count)]
    options += [f"{pools.draw('adjective', chance)} {option}" for option in options[: chance.randint(0, 2)]]
    phrases = [] if kind == "boolean" else _PHRASES.get(kind, ["NAME {}", "the NAME is {}", "with NAME {}"])
    return FieldSchema(
        name,
        kind,
        [spelled.replace(" ", "_")],
        [f"The {spelled}", spelled],
        many=kind == "choice" and chance.random() < 0.25,
        options=dict.fromkeys(options, ()),
        values=[_VALUES[kind]] if kind in _VALUES else [],
        phrases=[phrase.replace("NAME", name) for phrase in phrases],
    )
