"""Taskmaster-4: orders of one drink. A menu finds the words, and the barista's calls must agree."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from pptalk.spec.model import Json
from training.decider.labelled import Line, Mark, Town
from training.decider.public.choosing import Conversation, choose
from training.decider.public.files import json_members
from training.decider.public.labels import NO, are_sound, line, occurrences, task, unmarked, verdict
from training.decider.public.variants import settle

# Slot, option and words. Earlier entries take their words first.
_MENU = (
    ("drink", "chai latte", r"chai(?:[ -]?(?:tea )?latte)?"),
    ("drink", "matcha latte", r"matcha(?:[ -]?latte)?"),
    ("drink", "hot chocolate", r"hot[ -]chocolate"),
    ("drink", "cold brew", r"cold[ -]brew"),
    *(("drink", name, name) for name in ("latte", "mocha", "cortado", "macchiato", "americano", "steamer")),
    ("drink", "cappuccino", r"capp?ucc?ino"),
    ("drink", "espresso", r"(?<!of )espresso(?![ -]shot)"),
    ("milk", "lactose-free", r"(?:2% )?lactose[ -]free(?: milk)?"),
    ("milk", "non-fat", r"(?:non[ -]?fat|skim|fat[ -]free)(?: milk)?"),
    ("milk", "2%", r"(?:2 ?%|(?:2|two) percent)(?: milk)?"),
    *(("milk", name, f"{name}(?: ?milk)?") for name in ("oat", "almond", "whole")),
    ("extras", "sugar-free vanilla", r"sugar[ -]free[ -]vanilla(?: syrup| sweetener)?"),
    *(
        ("extras", name, f"{name}(?: syrup| sauce| sweetener)?")
        for name in ("vanilla", "hazelnut", "caramel", "chocolate")
    ),
    ("decaf", "true", r"decaf\w*"),
    ("iced", "true", r"iced|(?:over|on|with) ice"),
    *(("shots", name, name) for name in ("single", "double", "triple")),
    ("shots", "quadruple", r"quad(?:ruple)?"),
    *(("size", name, name) for name in ("small", "medium", "large")),
    ("to_go", "true", r"(?<!going )(?<!like )(?<!want )(?<!good )(?<!ready )to[ -]go(?! with| for| ahead)"),
    ("to_go", "false", r"for here"),
)
_UNCALLED = ("size", "to_go")  # the calls that add a drink say nothing of these
_OFF_THE_MENU = re.compile(
    r"(?i)\b(milk|syrup|sauce|sweet\w*|sugar|shots?|hot|cold|ice|regular|caff\w*|cream|two|three|\d+|another"
    r"|name|here|away|out|big|remove|take|no(?! *[,.])|from)\b"
)


def towns(data: Path, chance: Random) -> Iterator[Town]:
    groups: dict[str, list[Conversation]] = defaultdict(list)
    for _, dialogues in json_members(data / "taskmaster4/train.tar.xz", r"data_\d+\.json"):
        for turns in (dialogue["utterances"] for dialogue in dialogues):
            calls = _calls(turns[0])
            if calls.count("add_order_item") != 1 or turns[0]["speaker"] != "user":
                continue
            opening = _opening(turns[0])
            asks = len(turns) > 2 and re.search(r"(?i)confirm|correct|right|look", turns[1]["text"])
            reply = _reply(turns[2]) if asks else None
            group = f"{len(opening.marks) if opening else 0} {sorted(reply.acts) if reply else ''}"
            groups[group].append([opening or task("cafe.order"), *([reply] if reply else [])])
    return settle("taskmaster4", choose(groups.values(), 500, chance, alike=1), chance)


def _calls(turn: Json) -> list[str]:
    return [note["value"] for note in turn.get("annotations", ()) if note["name"] == "api_call"]


def _ordered(turn: Json) -> set[tuple[str, str | None]]:
    notes = turn.get("annotations", ())
    changing = {note["context"] for note in notes if note["value"] in ("add_order_item", "update_order_item")}
    requests = " ".join(n["value"] for n in notes if n["name"] == "request" and n["context"] in changing)
    return _meant(_marks(requests.replace("hot-or-iced", "").replace("_", " ")))


def _meant(marks: list[Mark]) -> set[tuple[str, str | None]]:
    return {(mark.target, mark.option) for mark in marks if mark.target not in _UNCALLED}


def _marks(text: str) -> list[Mark]:
    marks: list[Mark] = []
    for slot, option, words in _MENU:
        marks += [Mark(*span, slot, option=option) for span in occurrences(words, unmarked(text, marks))]
    return marks


def _is_plain(text: str, marks: list[Mark]) -> bool:
    single = [mark.target for mark in marks if mark.target != "extras"]
    rest = NO.sub("", unmarked(text, marks), count=1)
    return len(set(single)) == len(single) and are_sound(text, marks) and not _OFF_THE_MENU.search(rest)


def _opening(turn: Json) -> Line | None:
    text, marks = turn["text"], _marks(turn["text"])
    has_drink = any(mark.target == "drink" for mark in marks)
    if not has_drink or _meant(marks) != _ordered(turn) or not _is_plain(text, marks):
        return None
    return line("-", text, marks, operations=["cafe.order"])


def _reply(turn: Json) -> Line | None:
    text, marks, calls = turn["text"], _marks(turn["text"]), _calls(turn)
    if not _is_plain(text, marks):
        return None
    if calls == ["finish_order"] and not marks and not NO.match(text):
        return line("confirm", text, acts=["agree"], unknown=["thank", "chat", "ask_business", "goodbye"])
    changes = _meant(marks)
    if "update_order_item" in calls and changes and changes <= _ordered(turn):
        return line(
            "confirm",
            text,
            marks,
            [act for act in verdict(text) if act == "refuse"],
            unknown=["refuse", "agree", "add"],
        )
    return None
