"""Schema-Guided Dialogue's user turns as examples, under the SGD-X paraphrases of its schemas."""

from __future__ import annotations

import json
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from chatbot.understanding.reader.pairs import UNMENTIONED, WANTED, plain_words
from chatbot.understanding.reader.probes import Act, ActProbe
from pptalk.spec.model import Json
from training.examples import UNKNOWN, Example, Message, Piece, act_example, roughen, text_of
from training.intents import Intents
from training.pools import NUMBER_WORDS, Pools
from training.schemas import FieldSchema, OperationSchema, asking_about, probe_field

_SHAPES = {r"\d{4}-\d\d-\d\d": "date", r"\d\d:\d\d": "time", r"True|False": "boolean", r"\d+": "integer"}
_ACTS = {
    "AFFIRM": Act.AGREE,
    "AFFIRM_INTENT": Act.AGREE,
    "NEGATE": Act.REFUSE,
    "NEGATE_INTENT": Act.REFUSE,
    "INFORM_INTENT": Act.REQUEST,
    "REQUEST": Act.ASK_BUSINESS,
    "REQUEST_ALTS": Act.OTHERS,
    "THANK_YOU": Act.THANK,
    "GOODBYE": Act.GOODBYE,
}
_SOUNDS_LIKE_A_REQUEST = re.compile(
    r"(?i)\b(find|search|look|book|reserv|buy|get|want|need|like|rent|play|check)"
)
_EVENINGS = ("ReserveRestaurant", "BuyMovieTickets")


@dataclass(frozen=True, slots=True)
class Turn:
    operation: OperationSchema
    message: Message
    acts: frozenset[str]
    system_acts: frozenset[str]  # of the turn before
    requested: tuple[str, ...]  # the fields that the system had just asked for
    opens: bool  # the first words about this service


class Sgd:
    def __init__(self, digest: Json) -> None:
        self.operations: list[OperationSchema] = []
        by_name = {}
        for variants in zip(*digest["schemas"], strict=True):
            for operation in _operations(variants, digest["kinds"], digest["turns"]):
                by_name[operation.key] = operation
                self.operations.append(operation)
        self.turns = [
            Turn(
                by_name[turn["operation"]],
                _message(turn, by_name[turn["operation"]]),
                frozenset(action[0] for action in turn["actions"]),
                frozenset(turn["system"]),
                tuple(turn["requested"]),
                turn["opens"],
            )
            for turn in digest["turns"]
        ]
        # Half of the corpus is thanks and small choices, which teach little.
        self.telling = [t for t in self.turns if "INFORM" in t.acts or "CONFIRM" in t.system_acts or t.opens]

    def draw(self, intents: Intents, pools: Pools, chance: Random) -> Iterator[Example]:
        turn = chance.choice(self.telling if chance.random() < 0.85 else self.turns)
        message = [_substitute(piece, turn.operation, pools, chance) for piece in turn.message]
        if chance.random() < 0.4:
            message = roughen(message, chance)
        return examples(replace(turn, message=message), intents, chance)


def examples(turn: Turn, intents: Intents, chance: Random) -> Iterator[Example]:
    fields = turn.operation.fields
    said = list(dict.fromkeys(piece.field for piece in turn.message if piece.field in fields))
    requested = [key for key in turn.requested if key in fields]
    asked = fields[chance.choice(requested)] if requested else None
    if said and not turn.opens and "CONFIRM" not in turn.system_acts and chance.random() < 0.3:
        # Our questions come in another order, so an answer often belongs to a different one.
        kinds = {fields[key].kind for key in said}
        asked = fields[chance.choice(said + [key for key in fields if fields[key].kind not in kinds][:1])]
    shrugs = [key for key in said if any(p.field == key and p.indifferent for p in turn.message)]
    if shrugs and requested:
        asked = fields[shrugs[0]]
    absent = [key for key in fields if key not in said]
    rivals = [key for key in absent if any(fields[key].kind == fields[other].kind for other in said)]
    others = chance.sample(absent, min(len(absent), 1)) + chance.sample(rivals, min(len(rivals), 1))
    for key in dict.fromkeys(said + others + ([asked.key] if asked else [])):
        # A bare value among several that were asked for at once cannot be placed from one question.
        short = len(requested) > 1 and len(said) == 1 and len(text_of(turn.message).split()) < 6
        yield probe_field(
            turn.message, fields[key], turn.operation, fields[said[0]] if short else asked, "sgd", chance
        )
    yield _act_example(turn, asked, chance)
    yield from _intent_examples(turn, intents, chance)


def _act_example(turn: Turn, asked: FieldSchema | None, chance: Random) -> Example:
    text = text_of(turn.message)
    probe = asking_about(asked, chance) if asked else ActProbe("nothing")
    if "CONFIRM" in turn.system_acts:
        probe = ActProbe("confirmation")
    elif not asked and turn.system_acts & {"OFFER_INTENT", "OFFER"}:
        probe = ActProbe("yes_no" if "OFFER_INTENT" in turn.system_acts else "pick")
    acts = {_ACTS[act] for act in turn.acts if act in _ACTS}
    maybe = set()
    if any(piece.field and not piece.indifferent for piece in turn.message):
        acts.add(Act.INFORM)
    elif "INFORM" in turn.acts or "SELECT" in turn.acts or turn.opens:
        maybe.add(Act.INFORM)
    if any(piece.indifferent for piece in turn.message):
        about_asked = asked and any(piece.indifferent and piece.field == asked.key for piece in turn.message)
        (acts if about_asked else maybe).add(Act.INDIFFERENT)
    if "INFORM" in turn.acts and probe.asking == "confirmation" and not re.match(r"(?i)no\b", text):
        acts.discard(Act.REFUSE)
        maybe.add(Act.REFUSE)
    # The corpus labels what moved its dialogue on, and leaves courtesies unlabelled.
    unlabelled = {
        Act.THANK: re.search(r"(?i)thank|appreciat", text),
        Act.GREET: re.match(r"(?i)(hi|hello|hey|good \w+)\b", text),
        Act.GOODBYE: Act.THANK in acts or (Act.REFUSE in acts and probe.asking != "confirmation"),
        Act.AGREE: probe.asking != "confirmation"
        and ("SELECT" in turn.acts or re.match(r"(?i)ye|ok|sure", text)),
        Act.REFUSE: Act.OTHERS in acts or (probe.asking != "confirmation" and re.match(r"(?i)no\b", text)),
        Act.CANCEL: "NEGATE_INTENT" in turn.acts,
        Act.REQUEST: probe.asking != "confirmation" and _SOUNDS_LIKE_A_REQUEST.search(text),
    }
    maybe |= {act for act, may_be in unlabelled.items() if may_be}
    return act_example(turn.message, probe, "sgd", acts, maybe)


def _intent_examples(turn: Turn, intents: Intents, chance: Random) -> Iterator[Example]:
    text, operation = text_of(turn.message), turn.operation
    siblings = intents.siblings(operation.business)
    if "INFORM_INTENT" in turn.acts:
        stand_in = next((o for o in siblings if not o.searches), None) if operation.searches else None
        for _ in range(2 if turn.opens else len(text.split()) > 6):
            yield intents.example(
                text, {operation: WANTED}, "sgd", chance, stand_in=stand_in if turn.opens else None
            )
    elif chance.random() < 0.3:
        unclear = _SOUNDS_LIKE_A_REQUEST.search(text) or turn.acts & {"REQUEST_ALTS", "AFFIRM_INTENT"}
        yield intents.example(
            text, dict.fromkeys(siblings, UNKNOWN if unclear else UNMENTIONED), "sgd", chance
        )


def _substitute(piece: Piece, operation: OperationSchema, pools: Pools, chance: Random) -> Piece:
    """The corpus knows few towns and only March 2019."""
    schema = operation.fields.get(piece.field)
    if not schema or not piece.exact or piece.option is not None or chance.random() > 0.25:
        return piece
    if schema.kind in ("date", "person"):
        return replace(piece, text=pools.draw(schema.kind, chance))
    is_city = schema.kind == "text" and "city" in schema.descriptions[0].lower()
    return replace(piece, text=pools.draw("city", chance)) if is_city else piece


def _message(turn: Json, operation: OperationSchema) -> Message:
    text = turn["text"]
    marks = {(start, end): Piece(text[start:end], key) for key, start, end in turn["spans"]}
    implied = []
    for act, key, value in turn["actions"]:
        if act != "INFORM" or key not in operation.fields or any(key == span[0] for span in turn["spans"]):
            continue
        piece = Piece("", key, value, exact=False, indifferent=value == "dontcare")
        if value in ("True", "False"):
            piece = replace(piece, option="true", refused=value == "False")
        words = NUMBER_WORDS[int(value)] if value.isdigit() and int(value) < 20 else value
        pattern = rf"(?i)(?<![\w:])({re.escape(value)}|{re.escape(words)})(?![\w:])"
        found = [
            m for m in re.finditer(pattern, text) if not any(a < m.end() and m.start() < b for a, b in marks)
        ]
        twins = sum(action[0] == "INFORM" and action[2] == value for action in turn["actions"])
        if len(found) == 1 and twins == 1:
            marks[found[0].span()] = replace(piece, text=found[0][0], exact=True)
        else:
            implied.append(piece)
    message, position = [], 0
    for (start, end), piece in sorted(marks.items(), key=lambda mark: mark[0]):
        if start >= position:
            message += [Piece(text[position:start]), piece]
            position = end
    return [*message, Piece(text[position:]), *implied]


def _operations(
    variants: tuple[Json, ...], kinds: dict[str, str], turns: list[Json]
) -> Iterator[OperationSchema]:
    service = variants[0]["service_name"]
    fields = {}
    for slots in zip(*(variant["slots"] for variant in variants), strict=True):
        key, values = slots[0]["name"], slots[0]["possible_values"] if slots[0]["is_categorical"] else []
        kind = _kind(values) or kinds.get(f"{service} {key}") or ("choice" if values else "text")
        if re.search(r"(recipient|stylist|dentist|doctor|therapist).*name", key) and "stylist" not in key:
            kind = "person"
        names, descriptions = (
            [slot[part] for slot in (slots[0], *slots)] for part in ("name", "description")
        )
        fields[key] = FieldSchema(key, kind, names, descriptions, options=dict.fromkeys(values, ()))
    domain = plain_words(service.split("_")[0])
    for intents in zip(*(variant["intents"] for variant in variants), strict=True):
        first, key = intents[0], f"{service} {intents[0]['name']}"
        own = {name: fields[name] for name in (*first["required_slots"], *first["optional_slots"])}
        requests = [turn["text"] for turn in turns if turn["opens"] and turn["operation"] == key]
        names, summaries = (
            [intent[part] for intent in (first, *intents)] for part in ("name", "description")
        )
        has_time = any(schema.kind == "time" for schema in own.values())
        evening = first["name"] in _EVENINGS if has_time else None
        yield OperationSchema(key, service, [domain], names, summaries, own, requests, evening)


def _kind(values: Json) -> str | None:
    fits = (kind for shape, kind in _SHAPES.items() if values and all(re.fullmatch(shape, v) for v in values))
    return next(fits, None)


def digest(folder: Path, split: str) -> Json:
    """What training needs of a split, a twentieth of its size."""
    schemas, turns, samples = [], [], defaultdict(set)
    for name, document in _documents(folder, split):
        if name.endswith("schema.json"):
            schemas.append(document)
            continue
        for dialogue in document:
            turns += [turn | {"id": dialogue["dialogue_id"]} for turn in _user_turns(dialogue)]
            for frame in (frame for turn in dialogue["turns"] for frame in turn["frames"]):
                for key, value in frame.get("service_call", {}).get("parameters", {}).items():
                    samples[f"{frame['service']} {key}"].add(value)
    if split == "train":
        variants = dict(_documents(folder, "sgd_x"))
        schemas += [variants[name] for name in sorted(variants) if not re.search(r"/(dev|test)/schema", name)]
    kinds = {key: kind for key, values in samples.items() if (kind := _kind(values))}
    return {"schemas": schemas, "kinds": kinds, "turns": sorted(turns, key=lambda turn: turn["id"])}


def _user_turns(dialogue: Json) -> Iterator[Json]:
    system: list[Json] = []
    seen = set()
    for turn in dialogue["turns"]:
        frame = turn["frames"][0]
        if turn["speaker"] == "SYSTEM":
            system = frame["actions"]
            continue
        opens = frame["service"] not in seen
        seen |= {other["service"] for other in turn["frames"]}
        if len(turn["frames"]) == 1 and frame["state"]["active_intent"] != "NONE":
            yield {
                "operation": f"{frame['service']} {frame['state']['active_intent']}",
                "text": turn["utterance"],
                "spans": [(span["slot"], span["start"], span["exclusive_end"]) for span in frame["slots"]],
                "actions": [
                    (a["act"], a["slot"], (a["canonical_values"] or [""])[0]) for a in frame["actions"]
                ],
                "system": [action["act"] for action in system],
                "requested": [action["slot"] for action in system if action["act"] == "REQUEST"],
                "opens": opens,
            }


def _documents(folder: Path, name: str) -> Iterator[tuple[str, Json]]:
    """The JSON files of the folder with this name, or of an archive whose name starts with it."""
    if (folder / name).is_dir():
        for file in sorted((folder / name).rglob("*.json")):
            yield file.relative_to(folder).as_posix(), json.loads(file.read_bytes())
        return
    packed = next(folder.glob(f"{name}*.tar.*"), None)
    if packed is None:
        raise FileNotFoundError(f"{folder} has neither a folder {name} nor an archive {name}.tar.xz")
    with tarfile.open(packed) as archive:
        for member in archive:
            if member.name.endswith(".json") and (content := archive.extractfile(member)):
                yield member.name, json.load(content)
