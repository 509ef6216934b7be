"""Finds the values of a STAR wizard's query in what the user typed. STAR itself has no spans."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pptalk.spec.model import Json
from training.decider.labelled import Mark
from training.decider.public.labels import DAY, NUMBER, TIME, occurrences, spelled

# The wizards put these in their own words.
FREE = ("FraudReport", "Symptoms", "ChangeDescription", "MeetingReason", "DietaryRestrictions", "NeedParking")
_CHOICES = {
    "TravelMode": ("walking", "driving", "transit"),
    "CodeType": ("clearance", "access code"),
    "UserRank": ("captain", "first officer", "chief engineer", "bartender"),
    "Name": ("cactus club", "legume", "lucca", "tamarind", "the porch"),
}
_SAID_AS = {
    "walking": "walk(?:ing)?|(?:on|by) foot",
    "driving": "driv(?:e|ing)|car",
    "transit": "(?:public )?(?:transit|transport(?:ation)?)|bus",
    "new york city": "new york(?: city)?|nyc",
    "san francisco": "san fran(?:cisco)?",
    "los angeles": "los angeles|la",
}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_PEOPLE = "john|mark|ben|angela|alexis|susan|sarah|jane|brian|tyler|katarina|fred|george|michael"
_PLACES = r"airport|hospital|university|(?:craig|forbes|broadway|5th|fifth) (?:and|&) \w+"
_CITIES = "new york|nyc|san fran\\w*|los angeles|la|chicago|detroit|pittsburgh"
# What any value of a slot looks like, by a part of the slot's name. The first that fits applies.
_LOOKS = {
    "DateOfBirth": rf"\d+[/-]\d+|\b19\d\d|{DAY}",
    "Day|Date": DAY,
    "Time": rf"{TIME}|\b(?:at|by|from|to|until) {NUMBER}\b|\b(?:now|asap|morning|afternoon|evening)\b",
    "^id|AccountNumber|PIN|Code$": r"\d{2,}",
    "Guests|Size": rf"\b(?:{NUMBER}|wife|husband|friends?|myself|alone)\b",
    "Location": rf"\b(?:{_PLACES}|home|work|(?:to|from|at) (?:the|my|a) \w+|(?:to|from|at) (?-i:[A-Z]))",
    "City": rf"\b(?:{_CITIES}|(?:in|to|from) (?-i:[A-Z]))",
    "Mode": r"\b(?:walk|foot|driv|car\b|bus|transit|train|bik)",
    "Color": r"\b(?:red|green|blue|yellow|orange|white|black|purple|brown|gr[ae]y|pink)\b",
    "Rank": "captain|officer|engineer|bartender",
    "CodeType": "clearance|access",
    "Answer1": "maiden|mother|mom",
    "Answer2": r"\b(?:pet|dog|cat)",
    "Lock": "manufact|made by|brand",
    "^Name": rf"\b(?:dr|doctor \w+|venue|{_PEOPLE}|cactus|legume|lucca|tamarind|porch)\b",
    "Name": rf"\b(?:{_PEOPLE}|name is|call me|(?:i am|i'?m|this is|it'?s) (?-i:[A-Z]))",
}


def values_of(query: Json) -> dict[str, str]:
    """Single values only: a range or a list is no one thing that was said."""
    values = {}
    for constraint in query["Constraints"]:
        for slot, written in constraint.items():
            value = re.sub(r"^api\.is_equal_to\((.*)\)$", r"\1", written).strip("\"' .").lower()
            if value and value != "null" and not value.startswith(("api.", "[")):
                values[slot] = value
    return values


def may_hold(slot: str, words: str) -> bool:
    looks = next((looks for name, looks in _LOOKS.items() if re.search(name, slot)), None)
    return bool(looks and re.search(f"(?i){looks}", words))


def marks_in(text: str, values: Mapping[str, str], asking: str) -> list[Mark]:
    """Every place where a value stands. Of "Dr. Alexis" and "Alexis", the longer takes the words."""
    found = [
        Mark(start, end, slot, option=value if value in _CHOICES.get(slot, ()) else None)
        for slot, value in values.items()
        if slot not in FREE or (slot == asking and slot != "NeedParking")
        for start, end in occurrences(_pattern(slot, value, slot == asking), text)
        if slot not in ("TravelMode", "CodeType", "UserRank") or value in _CHOICES[slot]
    ]
    return [
        mark
        for mark in found
        if not any(o.start <= mark.start and mark.end <= o.end and _size(o) > _size(mark) for o in found)
    ]


def _size(mark: Mark) -> int:
    return mark.end - mark.start


def _pattern(slot: str, value: str, asked: bool) -> str:
    if hour := re.fullmatch(r"(\d+) ([ap])m", value):
        clock = rf"(?:{spelled(hour[1])})(?::00)?"
        half = rf" ?(?:{hour[2]}m|{hour[2]}\.m\.?|o'? ?clock)"
        bare = clock if asked else rf"(?:(?<=\bat )|(?<=from )|(?<=until )){clock}"
        noon = "|noon" if value == "12 pm" else ""
        return rf"{clock}{half}|{bare}(?! ?[ap]\.?m\b){noon}"
    if slot == "Date":
        day = re.escape(value.rstrip("stndrh"))
        return rf"{_MONTH} (?:the )?{day}(?:st|nd|rd|th)?|{re.escape(value)}(?: of {_MONTH})?"
    if slot == "Day":
        return rf"(?:(?:this|next) (?:coming )?)?{re.escape(value)}"
    if value.startswith("dr. "):
        return rf"(?:dr\.? ?|doctor ){re.escape(value[4:])}"
    if value.endswith(" venue"):
        return rf"{re.escape(value.removesuffix(' venue'))}(?: venue)?"
    if slot.endswith("Name") and slot != "Name" and " " not in value:
        # Wizards often note only the first name.
        return rf"(?<!dr\. )(?<!dr )(?<!doctor ){re.escape(value)}(?-i: [A-Z][a-z]+(?=[.,!]|\s*$))?"
    return _SAID_AS.get(value) or spelled(value).replace(r"\ and\ ", " (?:and|&) ")
