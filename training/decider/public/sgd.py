"""Schema-Guided Dialogue: a town for each service, most in the words of one of SGD-X's paraphrases."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random

from pptalk.spec.model import Json
from training.decider.labelled import Line, Mark, Town
from training.decider.notation import document
from training.decider.public.choosing import Conversation, choose
from training.decider.public.files import json_members
from training.decider.public.labels import NO, are_sound, line, occurrences, spelled, task, tidy

# The later files join several services in a dialogue, and reading them would add little but time.
_SINGLE_SERVICE = r"train/(schema|dialogues_0([0-3]\d|4[0-3]))\.json"
_MESSAGES_A_SERVICE = 90
_ACTS = {"AFFIRM": "agree", "THANK_YOU": "thank", "REQUEST": "ask_business"}
_UNLABELLED = {"agree", "refuse", "thank", "request", "indifferent", "inform", "unsure"}
_SEARCHES = re.compile(r"(?i)\b(find|search|look|check|show|what|which|any|suggest|recommend|list|know|how)")
_COMMITS = re.compile(
    r"(?i)\b(book|reserv|buy|purchas|rent|play|transfer|send|schedul|add|appointment|watch)"
)
_LEANS_BACK = re.compile(
    r"(?i)\b(it|that|there|this|them|yes|yeah|ok|okay|good|great|sounds|works|perfect)\b"
)
_TRIPS = {"Oneway": r"(?i)one.?way", "Roundtrip": r"(?i)round|return"}


def towns(data: Path, chance: Random) -> Iterator[Town]:
    paraphrases = [schema for _, schema in json_members(data / "sgd/sgd_x_train_schemas.tar.xz", r"\.json")]
    schemas: list[Json] = []
    turns: dict[str, list[tuple[Json, Json]]] = defaultdict(list)
    for name, content in json_members(data / "sgd/train.tar.xz", _SINGLE_SERVICE):
        if name.endswith("schema.json"):
            schemas = content
            continue
        for dialogue in (one for one in content if len(one["services"]) == 1):
            before: list[Json] = [[], *(turn["frames"][0]["actions"] for turn in dialogue["turns"][1::2])]
            turns[dialogue["services"][0]] += zip(before, dialogue["turns"][::2], strict=False)
    for original, *others in zip(schemas, *paraphrases, strict=True):
        if held := turns[original["service_name"]]:
            yield _Service(original, chance.choice([original, original, *others]), chance).town(held)


class _Service:
    def __init__(self, original: Json, worded: Json, chance: Random) -> None:
        self._chance, self._name = chance, original["service_name"]
        self._key = self._name.lower()
        self._intents = {intent["name"]: intent for intent in original["intents"]}
        self._slots = _by_original_name(original["slots"], worded["slots"])
        self._worded = _by_original_name(original["intents"], worded["intents"])
        self._shapes = {slot["name"]: _shape(slot) for slot in original["slots"]}

    def town(self, turns: list[tuple[Json, Json]]) -> Town:
        groups: dict[str, list[Conversation]] = defaultdict(list)
        for system, turn in turns:
            if conversation := self._conversation(system, turn):
                said = conversation[-1]
                moment = said.asking if said.asking in ("-", "confirm") else f"answer {len(said.marks) > 1}"
                groups[f"{conversation[0].operations} {moment} {bool(said.marks)}"].append(conversation)
        operations = {
            worded["name"]: {"summary": worded["description"], "fields": self._fields(self._intents[name])}
            for name, worded in self._worded.items()
        }
        domain = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", self._name.partition("_")[0])
        title = f"{self._chance.choice(('Apex', 'Bluebird', 'Corner', 'Evergreen'))} {domain}"
        documents = {self._key: document({"title": title, "domain": domain, "operations": operations})}
        return Town(f"sgd/{self._key}", documents, choose(groups.values(), _MESSAGES_A_SERVICE, self._chance))

    def _fields(self, intent: Json) -> dict[str, str]:
        fields = {}
        for slot in (*intent["required_slots"], *intent["optional_slots"]):
            type, _, options = self._shapes[slot].partition(" ")
            shape = f"{type}{'!' * (slot in intent['required_slots'])} {options}"
            fields[self._slots[slot]["name"]] = f"{shape} | {self._slots[slot]['description']}"
        return fields

    def _conversation(self, system: Json, turn: Json) -> Conversation | None:
        text, frame = turn["utterance"], turn["frames"][0]
        intent = self._intents.get(frame["state"]["active_intent"])
        if not intent:
            return None
        marks, unknown = self._marks(text, frame)
        said, slots = {mark.target for mark in marks}, {*intent["required_slots"], *intent["optional_slots"]}
        if not said | unknown <= slots or not are_sound(text, marks):
            return None
        operation = f"{self._key}.{self._worded[intent['name']]['name']}"
        done = [action["act"] for action in frame["actions"]]
        acts = [_ACTS[act] for act in done if act in _ACTS]
        if "INFORM_INTENT" in done:
            if not self._is_plainly(intent, text) or (system and _LEANS_BACK.search(text)):
                return None
            # Mid-dialogue, values that were agreed earlier are repeated without a label.
            unsure = [*unknown, *(["fields"] if system else [])]
            return [self._respelled(line("-", text, marks, acts, [operation], unsure))]
        asked = [action["slot"] for action in system if action["act"] == "REQUEST"]
        answered = [slot for slot in asked if slot in said]
        if any(action["act"] == "CONFIRM" for action in system):
            asking = "confirm"
            acts += ["refuse"] if "NEGATE" in done and (NO.match(text) or not marks) else []
        elif answered and "INFORM" in done:
            asking = self._chance.choice(answered)
        else:
            return None
        return [
            task(operation),
            self._respelled(line(asking, text, marks, acts, unknown=unknown | _UNLABELLED)),
        ]

    def _is_plainly(self, intent: Json, text: str) -> bool:
        """The corpus's users search first whatever they say, so the words must bear the label out."""
        if any(trip in intent["name"] and not re.search(cue, text) for trip, cue in _TRIPS.items()):
            return False
        if len({one["is_transactional"] for one in self._intents.values()}) == 1:
            return True
        commits, searches = bool(_COMMITS.search(text)), bool(_SEARCHES.search(text))
        return commits != searches and commits == intent["is_transactional"]

    def _marks(self, text: str, frame: Json) -> tuple[list[Mark], set[str]]:
        marks = [Mark(span["start"], span["exclusive_end"], span["slot"]) for span in frame["slots"]]
        marks = [
            tidy(text, m.start, m.end, m.target) if self._shapes[m.target] == "time" else m for m in marks
        ]
        unknown, spanned = set(), {mark.target for mark in marks}
        for action in frame["actions"]:
            if action["act"] != "INFORM" or (slot := action["slot"]) in spanned:
                continue
            value, shape = action["canonical_values"][0], self._shapes[slot]
            found = occurrences(spelled(value), text)
            free = [span for span in found if not any(m.start < span[1] and span[0] < m.end for m in marks)]
            twins = sum(other["canonical_values"] == [value] for other in frame["actions"])
            if value == "dontcare" or (shape == "integer" and (len(free) != 1 or twins > 1)):
                unknown.add(slot)
            elif shape == "integer":
                marks.append(Mark(*free[0], slot))
            else:
                start, end = free[0] if len(free) == 1 else (0, 0)
                marks.append(Mark(start, end, slot, option=value.lower() if shape == "boolean" else value))
        return marks, unknown

    def _respelled(self, said: Line) -> Line:
        names = {name: slot["name"] for name, slot in self._slots.items()}
        return replace(
            said,
            asking=names.get(said.asking, said.asking),
            marks=tuple(replace(mark, target=names[mark.target]) for mark in said.marks),
            unknown=frozenset(names.get(name, name) for name in said.unknown),
        )


def _by_original_name(originals: Json, worded: Json) -> Mapping[str, Json]:
    return {original["name"]: other for original, other in zip(originals, worded, strict=True)}


def _shape(slot: Json) -> str:
    values = slot["possible_values"] if slot["is_categorical"] else []
    if not values:
        return next((kind for kind in ("date", "time") if kind in slot["name"].split("_")), "string")
    if set(values) == {"True", "False"}:
        return "boolean"
    return "integer" if all(map(str.isdigit, values)) else f"string {', '.join(values)}"
