"""Words the businesses in businesses/ afresh for each town, so that no one spelling is learned.

An operation there is `ids | summaries | slots` and a slot is `shapes | names | descriptions`, with `;`
between alternatives. A shape is as in the notation; a slot listed as `~slot` is in half of the variants.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

import yaml

from pptalk.spec.model import Json
from training.decider.labelled import NOTE, Line, Town
from training.decider.notation import document
from training.decider.public.choosing import Conversation

_MESSAGES_A_TOWN = 60


@dataclass(frozen=True, slots=True)
class _Form:
    """How one variant spells an operation."""

    operation: str
    names: Mapping[str, str]  # by slot
    options: Mapping[str, Mapping[str, str]]  # by slot and option; only for choices and booleans


@cache
def businesses(corpus: str) -> Json:
    file = Path(__file__).with_name("businesses") / f"{corpus}.yaml"
    return yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)


def slots_of(corpus: str, operation: str) -> list[str]:
    """Those that every variant has."""
    key, _, id = operation.partition(".")
    listed: str = businesses(corpus)[key]["operations"][id].split("|")[2]
    return [slot for slot in listed.split() if not slot.startswith("~")]


def settle(corpus: str, conversations: Iterable[Conversation], chance: Random) -> Iterator[Town]:
    """Towns for conversations that name operations and slots as businesses/ does."""
    by_business = defaultdict(list)
    for conversation in conversations:
        operation = next(line.operations[0] for line in conversation if line.operations)
        by_business[operation.partition(".")[0]].append(conversation)
    for key, held in by_business.items():
        count = 1 + sum(bool(line.text) for lines in held for line in lines) // _MESSAGES_A_TOWN
        for number in range(count):
            yield town(corpus, key, number, held[number::count], chance)


def town(corpus: str, key: str, number: int, conversations: Iterable[Conversation], chance: Random) -> Town:
    """One variant of the business, among neighbours that serve nothing which is asked for."""
    everyday = businesses("everyday")
    present = {other: everyday[other] for other in chance.sample(list(everyday), chance.randint(0, 2))}
    present[key] = businesses(corpus)[key]
    documents, forms = {}, {}
    for name, business in present.items():
        operations = {}
        for id, written in business["operations"].items():
            ids, summaries, slots = written.split("|")
            fields, names, options = _fields(slots.split(), business["slots"], chance)
            worded = _one(ids, chance)
            operations[worded] = {"summary": _one(summaries, chance), "fields": fields}
            forms[f"{name}.{id}"] = _Form(f"{name}.{worded}", names, options)
        about = {part: _one(business[part], chance) for part in ("title", "domain")}
        documents[name] = document(about | {"operations": operations})
    respelled = [list(_respelled(conversation, forms)) for conversation in conversations]
    return Town(f"{corpus}/{key}-{number}", documents, respelled)


def _fields(
    slots: list[str], written: Mapping[str, str], chance: Random
) -> tuple[dict[str, str], dict[str, str], dict[str, dict[str, str]]]:
    fields, names, options = {}, {}, {}
    camel = chance.random() < 0.4
    for listed in chance.sample(slots, len(slots)):
        if listed.startswith("~") and chance.random() < 0.5:
            continue
        slot = listed.removeprefix("~")
        shape, name, description = (_one(part, chance) for part in written[slot].split("|"))
        names[slot] = re.sub(r"_(.)", lambda found: found[1].upper(), name) if camel else name
        type, _, choices = shape.partition(" ")
        if choices:
            spell = chance.choice((str.lower, str.title, lambda option: option.replace(" ", "_")))
            options[slot] = {option: spell(option) for option in choices.split(", ")}
            shape = f"{type} {', '.join(options[slot].values())}"
        elif type.startswith("boolean"):
            options[slot] = {"true": "true", "false": "false"}
        fields[names[slot]] = f"{shape} | {description if chance.random() < 0.85 else ''}"
    return fields, names, options


def _one(alternatives: str, chance: Random) -> str:
    return chance.choice(alternatives.split(";")).strip()


def _respelled(conversation: Conversation, forms: Mapping[str, _Form]) -> Iterator[Line]:
    form = _Form("", {}, {})
    for line in conversation:
        form = forms[line.operations[0]] if line.operations else form
        marks = tuple(
            replace(
                mark,
                target=form.names[mark.target],
                option=form.options[mark.target][mark.option or ""] if mark.target in form.options else None,
            )
            for mark in line.marks
            if mark.target in form.names
        )
        acts, unknown = line.acts, {form.names.get(name, name) for name in line.unknown}
        if len(marks) < len(line.marks):
            # A wish that this variant has no field for may be a note.
            unknown |= {NOTE} if marks else {NOTE, "inform"}
            acts = acts if marks else acts - {"inform"}
        operations = tuple(forms[operation].operation for operation in line.operations)
        asking = form.names.get(line.asking, line.asking)
        yield Line(asking, line.text, marks, acts, operations, unknown=frozenset(unknown))
