"""Restaurants-8k: single messages from diners, with spans for date, time, party and name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from pptalk.spec.model import Json
from training.decider.labelled import Mark, Town
from training.decider.public.choosing import Conversation, choose
from training.decider.public.files import json_file
from training.decider.public.labels import DAY, NUMBER, TIME, are_sound, line, task, tidy, unmarked, verdict
from training.decider.public.variants import settle, slots_of

_NAMES = ("first_name", "last_name")
# Numbers that are plainly no party or time, and so teach most.
_STRAY = re.compile(
    rf"(?i)\b{NUMBER}[ -](stars?|high ?chairs?|miles?)|(rating"
    rf"|rated)\D{{1,25}}{NUMBER}|\b(the|that|this|which) one"
)
_MISSED = re.compile(rf"(?i){DAY}|{TIME}|\d|\b{NUMBER}\b|\b(half|quarter) (past|to)\b|@")
_HINTS = {
    "people": r"\b(wife|husband|\w*friends?|partner|family|myself|alone|kids?|child\w*|couples?|son|daughter"
    r"|mother|father|mom|dad|parents|me and|and (i|me)|just me|only me|people|guests?)\b",
    "time": r"\b(morning|afternoon|evening|night|lunch\w*|dinner|breakfast|brunch"
    r"|hours?|now|earlier|later|time)\b",
    "date": r"\b(days?|weeks?|months?|christmas|easter|eve|date|this (morning|afternoon|evening))\b",
    **dict.fromkeys((*_NAMES, "name"), r"\b(name|under|this is|mr|mrs)\b"),
}
_BOOKS = re.compile(
    r"(?i)\b(book|reserve)\b.*\b(table|seats?)\b|\bmake (me )?a (reservation|booking)"
    r"|\b(like|want|need|get) a (table|reservation) for"
)
_CANCELS = re.compile(r"(?i)\bcancel\b.*\b(booking|reservation|table)\b")
_EXISTING = re.compile(
    r"(?i)\b(booked|reserved|cancel\w*|(my|our) (\w+ )?(booking|reservation)|(have|made|had|got) an? (\w+ )?"
    r"(booking|reservation)|was|running)\b"
)
_ESCORTS = re.compile(r"(?i)^with |with me$")  # whether the speaker counts is anyone's guess
_CHANGES = re.compile(r"(?i)\b(actually|instead|change|wait|wrong|sorry|rather|no|not|make (it|that))\b")


def towns(data: Path, chance: Random) -> Iterator[Town]:
    answers: list[Conversation] = []
    unasked: list[Conversation] = []
    empty: list[Conversation] = []
    for row in json_file(data / "restaurants8k/train.json"):
        if conversation := _conversation(row, chance):
            was_asked = row.get("context", {}).get("requestedSlots")
            (empty if not conversation[-1].marks else answers if was_asked else unasked).append(conversation)
    chosen = choose([answers], 800, chance, alike=60) + choose([unasked], 1750, chance, alike=3)
    return settle("restaurants8k", chosen + choose([empty], 950, chance), chance)


def _conversation(row: Json, chance: Random) -> Conversation | None:
    text, requested = row["userInput"]["text"], row.get("context", {}).get("requestedSlots", [])
    marks = [
        tidy(text, span.get("startIndex", 0), span["endIndex"], slot, counts=slot == "people")
        for slot, span in ((label["slot"], label["valueSpan"]) for label in row.get("labels", ()))
    ]
    said, rest = [mark.target for mark in marks], unmarked(text, marks)
    if len(set(said)) < len(said) or not are_sound(text, marks) or _MISSED.search(_STRAY.sub("", rest)):
        return None
    if not text.strip() or any(_ESCORTS.search(text[mark.start : mark.end]) for mark in marks):
        return None
    key = "diner"
    if chance.random() < 0.3 and (merged := _with_one_name(text, marks)) is not None:
        key, marks = "bistro", merged
        requested = ["name" if slot in _NAMES else slot for slot in requested]
        said = [mark.target for mark in marks]
    slots = slots_of("restaurants8k", f"{key}.book")
    # A hint beside a marked party means that its span is cut short.
    if "people" in said and re.search(rf"(?i)\b(plus|and|with) (\w+ ){{0,2}}{_HINTS['people']}", rest):
        return None
    named = any("name" in slot for slot in said)
    unknown = [
        slot
        for slot in slots
        if slot not in said
        and not (named and "name" in slot)
        and (re.search(f"(?i){_HINTS.get(slot, slot)}", rest) or (slot in requested and not marks))
    ]
    existing = _EXISTING.search(text)
    if not requested and not verdict(text) and not _CHANGES.search(text):
        if _CANCELS.search(text):
            return [line("-", text, marks, operations=[f"{key}.cancel"], unknown=unknown)]
        if _BOOKS.search(text) and not existing:
            return [line("-", text, marks, operations=[f"{key}.book"], unknown=unknown)]
    asking = _asking(text, requested, said, slots, chance)
    acts = verdict(text) if asking == "confirm" else []
    unknown += ["operations"] if existing or re.search(r"(?i)change|amend|update|move|late", text) else []
    return [task(f"{key}.{'find' if existing else 'book'}"), line(asking, text, marks, acts, unknown=unknown)]


def _asking(text: str, requested: list[str], said: list[str], slots: list[str], chance: Random) -> str:
    if requested:
        answered = [slot for slot in slots if slot in requested and slot in said]
        return (answered or requested)[0]
    if verdict(text) or (said and _CHANGES.search(text)):
        return "confirm"
    if len(said) == 1 and len(text.split()) < 4:
        return said[0]  # a lone number or name means nothing after another question
    return chance.choice([*(slot for slot in slots if slot not in said), "confirm"])


def _with_one_name(text: str, marks: list[Mark]) -> list[Mark] | None:
    parts = sorted((mark for mark in marks if mark.target in _NAMES), key=lambda mark: mark.start)
    if len(parts) == 2 and text[parts[0].end : parts[1].start].strip():
        return None
    name = [replace(parts[0], end=parts[-1].end, target="name")] if parts else []
    return [mark for mark in marks if mark not in parts] + name
