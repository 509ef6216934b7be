"""NLU++: single messages to a hotel or a bank, with several intents and values each."""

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
from training.decider.public.labels import DAY, NUMBER, TIME, are_sound, line, task, tidy, unmarked
from training.decider.public.variants import settle, slots_of

_ACTS = {
    "affirm": "agree",
    "deny": "refuse",
    "dont_know": "unsure",
    "greet": "greet",
    "thank": "thank",
    "end_call": "goodbye",
    "repeat": "repeat",
}
# Acts of ours that the corpus does not tell from that one.
_AKIN = {
    "agree": ("goodbye",),
    "refuse": ("cancel", "goodbye", "skip"),
    "unsure": ("indifferent", "skip", "refuse"),
    "greet": ("chat",),
    "thank": ("agree", "goodbye"),
    "goodbye": ("refuse", "cancel", "thank"),
    "repeat": ("ask_why", "ask_progress", "unsure"),
}
_MAKE = "make_open_apply_setup_get_activate"
_TASKS = {
    "hotels": ("hotel.stay", "inn.stay", "hotel.table", "hotel.spa", "hotel.cancel"),
    "banking": ("bank.visit", "bank.pay", "bank.spending", "bank.regular"),
}
# The intents that make a message a request for the operation, and others that may stand beside them.
_REQUESTS = {
    "hotel.stay": ({_MAKE, "booking"}, {"new", "room_ammenities", "check_in", "check_out"}),
    "inn.stay": ({_MAKE, "booking"}, {"new", "room_ammenities", "check_in", "check_out"}),
    "hotel.table": ({_MAKE, "restaurant"}, {"new", "booking"}),
    "hotel.spa": ({_MAKE, "booking"}, {"new", "spa", "gym", "swimming_pool"}),
    "hotel.cancel": ({"cancel_close_leave_freeze", "booking"}, {"existing", "restaurant", "spa", "gym"}),
    "bank.regular": ({_MAKE}, {"new", "standing_order", "direct_debit"}),
    "bank.visit": ({_MAKE, "appointment"}, {"new", "mortgage", "loan", "account", "business"}),
    "bank.pay": ({_MAKE, "transfer_payment_deposit"}, {"new", "international", "account", "savings"}),
    "bank.spending": (
        {"how_much", "transfer_payment_deposit"},
        {"account", "current", "card", "debit", "credit"},
    ),
}
# Where the intents alone would fit other requests too.
_CUES = {
    "stay": "room|night|stay|hotel|from",
    "spa": "spa|gym|pool|massage|session|treatment|[mp]..icure",
    "pay": "transfer|send|pay",
    "regular": "standing order|direct debit",
    "spending": "spen[dt]|expenses|paid",
}
_COUNTS = ("adults", "kids", "people", "rooms", "date_period")
_MISSED = re.compile(rf"(?i){DAY}|{TIME}|\d|\b{NUMBER}\b|\b(wife|husband|night|week|month|year)s?\b")


def towns(data: Path, chance: Random) -> Iterator[Town]:
    valued: list[Conversation] = []
    by_act: dict[frozenset[str], list[Conversation]] = defaultdict(list)
    for name, rows in json_members(data / "nlupp/train.tar.xz", r"fold\d+\.json"):
        operations = _TASKS[name.split("/")[-2]]
        for row in rows:
            intents = set(row.get("intents", ()))
            acts = [act for intent, act in _ACTS.items() if intent in intents]
            topics = intents - {*_ACTS, "acknowledge"}
            if acts and not topics and not row.get("slots"):
                by_act[frozenset(acts)].append(_reaction(row["text"], acts, operations[0], chance))
            elif fitting := [c for one in operations if (c := _with_values(row, one, acts, topics, chance))]:
                valued.append(fitting[0])
    chosen = choose([valued], 650, chance, alike=12) + choose(by_act.values(), 280, chance)
    return settle("nlupp", chosen, chance)


def _reaction(text: str, acts: list[str], operation: str, chance: Random) -> Conversation:
    asking = chance.choice(slots_of("nlupp", operation))
    if "goodbye" in acts or acts == ["thank"]:
        asking = "done"
    elif "agree" in acts or "refuse" in acts:
        asking = "confirm"
    unknown = {akin for act in acts for akin in _AKIN[act]} | {"chat", "agree"}
    return [task(operation), Line(asking, text, acts=frozenset(acts), unknown=frozenset(unknown - set(acts)))]


def _with_values(
    row: Json, operation: str, acts: list[str], topics: set[str], chance: Random
) -> Conversation | None:
    text, slots = row["text"], slots_of("nlupp", operation)
    marks = [_mark(text, slot, value, operation) for slot, value in row.get("slots", {}).items()]
    said = [mark.target for mark in marks]
    if not set(said) <= set(slots) or len(set(said)) < len(said) or not are_sound(text, marks):
        return None
    if _MISSED.search(re.sub(r"(?i)\bnights?\b", "", unmarked(text, marks))):
        return None
    is_stay = operation.endswith("stay")
    if is_stay and "date_period" in said and not re.search(rf"(?i)\b({NUMBER}|a) (night|day|week)", text):
        return None
    needed, allowed = _REQUESTS[operation]
    if needed <= topics <= needed | allowed:
        if not re.search(f"(?i){_CUES.get(operation.partition('.')[2], '')}", text):
            return None
        courtesies = [act for act in acts if act in ("greet", "thank")]
        unknown = [slot for slot in ("rooms", "adults", "people") if slot in slots and slot not in said]
        return [line("-", text, marks, courtesies, [operation], unknown)]
    if not marks or not topics <= {"check_in", "check_out"} or re.search(r"(?i)\b(was|were|did)\b", text):
        return None
    if "person_name" in said and operation.startswith("bank"):
        return None  # the speaker's own name, and no payee's
    asking = "confirm" if {"agree", "refuse"} & set(acts) else chance.choice(said)
    return [task(operation), line(asking, text, marks, acts)]


def _mark(text: str, slot: str, value: Json, operation: str) -> Mark:
    start, end = value["span"]
    slot = "time_from" if (slot, operation) == ("time", "hotel.spa") else slot
    slot = "rooms" if (slot, operation) == ("number", "hotel.stay") and len(text.split()) < 3 else slot
    if slot == "date_period" and (nights := re.search(rf"(?i)\b({NUMBER}) nights?$", text[start:end])):
        return Mark(start + nights.start(1), start + nights.end(1), slot)
    return tidy(text, start, end, slot, counts=slot in _COUNTS)
