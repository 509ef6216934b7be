"""Reads training/corpus, whose README describes the format."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from chatbot.understanding.reader.probes import Act
from pptalk.spec.model import Json, Kind
from training.schemas import FieldSchema, OperationSchema

FOLDER = Path(__file__).with_name("corpus")
PLACEHOLDER = re.compile(r"\{([\w.]+)(?:=([^:}]+))?(?::([^}]+))?\}")
# Businesses that are kept out of training, for measuring.
HELD_OUT = ("catering", "ferry", "tattoo studio", "pest control", "jeweller", "recruitment", "car wash")


@dataclass(frozen=True, slots=True)
class Business:
    key: str
    operations: Sequence[OperationSchema]
    near: Sequence[str]

    @property
    def held_out(self) -> bool:
        return self.key in HELD_OUT


@dataclass(frozen=True, slots=True)
class ActLines:
    acts: frozenset[Act]
    asking: Sequence[str]  # empty: whatever the bot asked, except for free text
    messages: Sequence[str]


@dataclass(frozen=True, slots=True)
class TagSchema:
    spellings: Sequence[str]
    wanting: Sequence[str]
    refusing: Sequence[str]


class Corpus:
    def __init__(self, folder: Path = FOLDER) -> None:
        frames = _read(FOLDER.parent, "frames.yaml") + _read(folder, "frames*.yaml")
        self.frames = {name: _either(text) for name, text in frames}
        self.acts = []
        for label, text in _read(folder, "acts*.yaml"):
            acts, _, asking = label.partition(" @")
            lines = ActLines(
                frozenset(map(Act, acts.split("+"))), asking.split(",") if asking else (), _either(text)
            )
            self.acts.append(lines)
        self.tags = [
            TagSchema(_either(spellings), _either(ways[0]), _either(ways[1]) if len(ways) > 1 else ())
            for spellings, ways in _read(folder, "tags*.yaml")
        ]
        shared = [_field(names, entry) for names, entry in _read(folder, "fields/*.yaml")]
        self.fields = {schema.key: schema for schema in shared}
        self.meanings = [_field(names, entry) for names, entry in _read(FOLDER.parent, "meanings.yaml")]
        self.businesses = [
            _business(_either(domains), entry, self.fields)
            for domains, entry in _read(folder, "businesses/*.yaml")
        ]


def _read(folder: Path, pattern: str) -> list[tuple[str, Json]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = sorted(folder.glob(pattern))
    return [item for file in files for item in yaml.load(file.read_text(encoding="utf-8"), loader).items()]


def _either(text: str) -> list[str]:
    return [part.strip() for part in text.split(" | ") if part.strip()]


def _field(names: str, entry: Sequence[str]) -> FieldSchema:
    kind, descriptions, values, phrases = entry
    spellings, options = _either(names), {}
    if kind.startswith("choice"):
        for value in _either(values):
            option, _, paraphrases = value.partition(" = ")
            options[option] = [words.strip() for words in paraphrases.split(", ") if words.strip()]
    return FieldSchema(
        spellings[0],
        Kind(kind.removesuffix(" list")).value,
        spellings,
        _either(descriptions) or [""],
        kind.endswith(" list"),
        options,
        _either(values),
        _either(phrases),
    )


def _business(domains: list[str], entry: Json, shared: Mapping[str, FieldSchema]) -> Business:
    own = [_field(names, item) for names, item in entry.get("fields", {}).items()]
    known = {**shared, **{schema.key: schema for schema in own}}
    operations = []
    for ids, (summaries, listed, requests, *flags) in entry["ops"].items():
        keys = [*listed.split(), *(match[1] for match in PLACEHOLDER.finditer(requests))]
        if missing := [key for key in keys if key not in known]:
            raise ValueError(f"{domains[0]}, {ids}: define the field {missing[0]} or correct its name")
        fields = {key: known[key] for key in keys}
        has_time = any(schema.kind in ("time", "datetime") for schema in fields.values())
        names = _either(ids)
        operations.append(
            OperationSchema(
                f"{domains[0]} {names[0]}",
                domains[0],
                domains,
                names,
                _either(summaries),
                fields,
                _either(requests),
                "evening" in flags if has_time else None,
            )
        )
    return Business(domains[0], operations, _either(entry.get("near", "")))
