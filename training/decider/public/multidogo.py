"""MultiDoGO: customers' turns in six trades. Its labels are noisy, so each is checked against the words."""

from __future__ import annotations

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from random import Random

from training.decider.labelled import OWN_NAME, Mark, Town
from training.decider.public.choosing import Conversation, choose
from training.decider.public.files import members
from training.decider.public.labels import NUMBER, are_sound, is_bare, line, task, unmarked
from training.decider.public.variants import businesses, settle, slots_of

_CUES = {
    "changeseatassignment": r"change.*seat",
    "getboardingpass": r"boarding pass",
    "getseatinfo": r"(check|know|what|tell).*seat",
    "bookflight": r"book.*(flight|ticket)",
    "order": r"(order|want|like|need).*(pizza|burger|salad|food|dessert)",
    "reportlostcard": r"(lost|stolen|miss).*card|card.*(lost|stolen|miss)",
    "updateaddress": r"(change|update).*address",
    "checkbalance": r"balance",
    "transfermoney": r"transfer",
    "disputecharge": r"dispute|(wrong|incorrect|extra|unknown).*charge",
    "closeaccount": r"close.*account",
    "getroutingnumber": r"routing",
    "orderchecks": r"(order|need|want).*(checks|cheque|check ?book)",
    "getproofofinsurance": r"proof",
    "checkclaimstatus": r"status.*claim|claim.*status",
    "reportbrokenphone": r"(phone|screen).*(broke|crack|damage)|(broke|crack|damage).*(phone|screen)",
    "startserviceintent": r"(new|sign up|purchas|buy).*(internet|cable|connection)",
    "viewbillsintent": r"\bbill",
    "reportbrokensoftware": r"not working|error|crash|broken|not respond",
    "softwareupdate": r"update",
    "expensereport": r"expense",
    "startorder": r"\border\b",
    "checkserverstatus": r"server|outage",
}
_WORDS = r"[a-z]{3,}( [a-z]{2,}){0,2}"
_MAKES = "honda|toyota|ford|hyundai|nissan|bmw|audi|maruth?i|suzuki|kia|tata|benz|chevrolet|mahindra|renault"
_CODE, _MONEY = r"([a-z]{2,4} )?\d{3,}", r"\d{1,6}( (dollars?|usd))?"
_SHAPES = {
    "name|city": _WORDS,
    "car_brand": _MAKES,
    "car_model": rf"(?!.*({_MAKES})){_WORDS}",
    "confirmation|policyid|claimid": _CODE,
    "phone|card_number": r"\d[\d ]{8,18}\d",
    "ssn|account|password|zipcode": r"\d{4,12}",
    "amount|cost": _MONEY,
    "quantity|passengers": r"\d\d?|two|three|four|five|six|ten",
    "car_year": r"(19|20)\d\d",
    "address": r"\d+ [a-z]+ [a-z\d ]{2,50}",
    "datacategory": r"\d+ gb",
}
_NO_PART_OF_A_VALUE = re.compile(
    r"\b(my|is|and|the|yes|no|ok|okay|name|number|sir|please|thanks?|phone|mobile|hi"
    r"|hai|hello|its|sure|city|car"
    r"|model|make|year|ssn|pin|zip|code|not|id|app|software|company|from|you|for|\w*mailcom)\b"
)
_NAMES_A_FIELD = re.compile(
    r"\b(ssn|confirmation|booking|claim|policy|card|digits?|four|make|model|year|car|company|amount|mobile"
    r"|zipcode|ok|okay|sure|yes|yeah|new|need|want|plan|social|security|live|passengers|no)\b"
)


def towns(data: Path, chance: Random) -> Iterator[Town]:
    openings: dict[str, list[Conversation]] = defaultdict(list)
    answers: dict[str, list[Conversation]] = defaultdict(list)
    for name, content in members(data / "multidogo/train.tar.xz", r"train\.tsv"):
        key = name.split("/")[-2]
        slots = {
            id: slots_of("multidogo", f"{key}.{id}") for id in businesses("multidogo")[key]["operations"]
        }
        for row in csv.DictReader(content.splitlines(), delimiter="\t"):
            text, marks = _marked(row)
            id = "order" if re.fullmatch(r"order[a-z]+intent", row["intent"]) else row["intent"]
            if id in slots and (opening := _opening(text, marks, key, id, slots)):
                openings[id].append(opening)
            elif id == "contentonly" and (answer := _answer(text, marks, key, slots, chance)):
                answers[f"{key} {answer[-1].asking}"].append(answer)
    chosen = choose(openings.values(), 500, chance, alike=1) + choose(answers.values(), 700, chance, alike=5)
    return settle("multidogo", chosen, chance)


def _marked(row: Mapping[str, str]) -> tuple[str, list[Mark]]:
    words, labels = row["utterance"].split(), row["slot-labels"].split()
    text, marks = "", []
    for label, run in groupby(zip(words, labels, strict=False), key=lambda pair: pair[1]):
        start, text = len(text), text + " ".join(word for word, _ in run) + " "
        marks += [Mark(start, len(text) - 1, label)] if label != "O" else []
    return (text.strip(), marks) if len(words) == len(labels) else ("", [])


def _is_clean(text: str, mark: Mark) -> bool:
    words = text[mark.start : mark.end]
    shape = next((shape for slots, shape in _SHAPES.items() if re.search(slots, mark.target)), None)
    return bool(shape and re.fullmatch(shape, words)) and not _NO_PART_OF_A_VALUE.search(words)


def _opening(
    text: str, marks: list[Mark], key: str, id: str, slots: Mapping[str, list[str]]
) -> Conversation | None:
    cued = [other for other in slots if re.search(_CUES[other], text)]
    if cued != [id] or not 4 <= len(text.split()) <= 35 or re.match(r"(yes|no|ok|okay)\b", text):
        return None
    kept = [mark for mark in marks if mark.target in slots[id] and _is_clean(text, mark)]
    if len({mark.target for mark in kept}) < len(kept) or not are_sound(text, kept):
        return None
    hints = rf"\b({NUMBER}|name|this is|i am|im|from|outlook|skype|whatsapp)\b"
    unsure = (
        len(kept) < len(marks) or key in ("fastfood", "software") or re.search(hints, unmarked(text, kept))
    )
    return [line("-", text, kept, operations=[f"{key}.{id}"], unknown=["fields", OWN_NAME] if unsure else [])]


def _answer(
    text: str, marks: list[Mark], key: str, slots: Mapping[str, list[str]], chance: Random
) -> Conversation | None:
    said = {mark.target for mark in marks}
    fitting = [id for id in slots if said <= set(slots[id])]
    if not marks or not fitting or len(said) < len(marks) or not all(_is_clean(text, mark) for mark in marks):
        return None
    if not is_bare(_NAMES_A_FIELD.sub("", unmarked(text, marks)), ()):
        return None
    return [
        task(f"{key}.{chance.choice(fitting)}"),
        line(marks[0].target, text, marks, unknown=["agree", "refuse"]),
    ]
