"""STAR: what people typed to a human agent until the agent's first query, and at the confirmation."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pptalk.spec.model import Json
from training.decider.labelled import Line, Mark, Town
from training.decider.public.choosing import Conversation, choose
from training.decider.public.files import json_members
from training.decider.public.labels import are_sound, is_bare, line, task, unmarked, verdict
from training.decider.public.star_values import FREE, marks_in, may_hold, values_of
from training.decider.public.variants import businesses, settle, slots_of

# An opening is trusted when it has the words of its own task and of no other.
_CUES = {
    "bank_balance": r"balance|how much (money|is in|i have)",
    "bank_fraud_report": r"fraud|stole|suspicious|hacked|withdr[ae]w|theft|unauthori[sz]ed",
    "ride_book": r"(book|need|get|want|order|call|like|schedule)( me)? an? (ride|taxi|cab|uber|lyft|car)\b",
    "ride_status": r"status|check on|where('s| is) my (ride|driver|cab|taxi|uber)",
    "ride_change": r"\bchanges?\b",
    "doctor_schedule": r"appointment|see (a |the )?(dr|doctor)",
    "plane_book": r"(book|reserve)\b.{0,15}\b(flight|plane)",
    "plane_search": r"(find|search|look).{0,20}\bflight",
    "trip_directions": r"directions?|how (do i|to|can i) get|navigate",
    "weather": r"weather|forecast",
    "party_rsvp": r"rsvp",
    "meeting_schedule": r"(schedule|set up|book|arrange).{0,12}meeting",
    "restaurant_book": r"\btable\b|(reserv|book).{0,40}(restaurant|dinner|cactus"
    r"|legume|lucca|tamarind|porch)",
    "spaceship_access_codes": r"(open|unlock).{0,20}door|locked out|(get|access) (in)?to the \w+ deck",
    "spaceship_life_support": r"life.support",
    "others": r"trivia|hotel|apartment",
}
# The end of a wizard's action label, and the slots that it may ask for.
_QUESTIONS = {
    "ask_name": "FullName CustomerName PatientName GuestName UserName",
    "account_number": "AccountNumber",
    "ask_pin": "PIN",
    "ask_dob": "DateOfBirth",
    "maiden_name": "SecurityAnswer1",
    "pets_name": "SecurityAnswer2",
    "fraud_details": "FraudReport",
    "ask_departure|departure_location": "DepartureLocation DepartureCity",
    "ask_destination|arrival_location|arrival_city": "ArrivalLocation ArrivalCity",
    "booking_number|flight_id": "id",
    "ask_change": "ChangeDescription",
    "doctor_name|ask_venue|guest_name|ask_restaurant": "Name",
    "ask_day|ask_date": "Day Date",
    "start_time|restaurant_ask_time": "StartTimeHour Time",
    "end_time": "EndTimeHour",
    "ask_symptoms": "Symptoms",
    "travel_mode": "TravelMode",
    "departure_time": "DepartureTime",
    "weather_ask_location": "City",
    "ask_host": "HostName",
    "arrival_time": "ArrivalTime",
    "number_of_guests|ask_size": "NumberGuests PartySize",
    "parking_needed": "NeedParking",
    "dietary_restrictions": "DietaryRestrictions",
    "ask_reason": "MeetingReason",
    "ask_rank": "UserRank",
    "ask_code": "Code",
    "code_type": "CodeType",
    "lock_manufacturer": "LockManufacturer",
    "top_cable": "ColorOfTopCable",
    "second_cable": "ColorOfSecondCable",
}
_CONFIRMS = re.compile(r"(ask_confirm_booking|flight_available|booking_available)$")
_REVISES = re.compile(
    r"(?i)\b(actually|instead|change|wait|meant?|wrong|sorry|oops|rather|mistake|or|maybe)\b"
)
_CANNOT_SAY = re.compile(r"(?i)(n'?t|not|never) (\w+ )?(know|remember|recall|have|sure)|forg[eo]t|no idea")


@dataclass(frozen=True, slots=True)
class _Turn:
    label: str  # of the wizard's last message; "custom" for free words
    text: str
    query: int  # how many came before


def towns(data: Path, chance: Random) -> Iterator[Town]:
    operations = {id: f"{key}.{id}" for key, one in businesses("star").items() for id in one["operations"]}
    groups: dict[tuple[str, bool], list[Conversation]] = defaultdict(list)
    for _, dialogue in json_members(data / "star/train.tar.xz", r"dialogues/\d+\.json"):
        queries = [event for event in dialogue["Events"] if event["Action"] == "query"]
        if queries and (operation := operations.get(queries[0]["APIName"])):
            lines = _conversation(operation, list(_turns(dialogue)), queries)
            # A group of their own gives the rare detours a larger share.
            wanders = any(len(unmarked(one.text, one.marks).split()) > 9 for one in lines[1:])
            groups[operation, wanders].append(lines)
    wandering = choose([held for (_, wanders), held in groups.items() if wanders], 1500, chance, alike=8)
    direct = choose([held for (_, wanders), held in groups.items() if not wanders], 1000, chance, alike=3)
    return settle("star", wandering + direct, chance)


def _turns(dialogue: Json) -> Iterator[_Turn]:
    label, queries = "hello", 0
    for event in dialogue["Events"]:
        queries += event["Action"] == "query"
        if event["Agent"] == "Wizard" and event["Action"] in ("utter", "pick_suggestion"):
            label = event.get("ActionLabel", "custom")
        elif event["Agent"] == "User" and event["Action"] == "utter":
            yield _Turn(label, " ".join(event["Text"].split()), queries)


def _conversation(operation: str, turns: Sequence[_Turn], queries: Sequence[Json]) -> list[Line]:
    id, slots = operation.partition(".")[2], slots_of("star", operation)
    values = {slot: value for slot, value in values_of(queries[0]).items() if slot in slots}
    early = [turn for turn in turns if not turn.query]
    asked = [_asked(turn.label, slots) for turn in early]
    found = [marks_in(turn.text, values, asking) for turn, asking in zip(early, asked, strict=True)]
    # A slot is settled when its value was typed and nobody took anything back; a look-alike is then a stray.
    revised = any(_REVISES.search(turn.text) for turn in early)
    settled = {mark.target for marks in found for mark in marks if not revised}
    lines: list[Line] = []
    held: set[str] = set()
    for turn, asking, marks in zip(early, asked, found, strict=True):
        tasks = [name for name, cue in _CUES.items() if re.search(f"(?i){cue}", turn.text)]
        opens = not lines and not asking and tasks == [id]
        if opens or asking:
            lines += [] if lines or opens else [task(operation)]
            rest = unmarked(turn.text, marks)
            repeated = {mark.target for mark in marks} & held - {asking}
            unknown = repeated | _doubted(rest, slots, asking, marks, set() if opens else settled)
            unknown |= {"operations"} if set(tasks) - {id} else set()
            kept = [mark for mark in marks if mark.target not in repeated]
            if _are_clear(turn.text, kept, unknown):
                acts = verdict(turn.text) if asking == "NeedParking" else []
                lines.append(line(asking or "-", turn.text, kept, acts, [operation] * opens, unknown))
        held |= {mark.target for mark in marks}
    lines = lines or [task(operation)]
    return lines + list(_confirmations(turns, queries, slots))


def _asked(label: str, slots: Sequence[str]) -> str:
    named = (names.split() for end, names in _QUESTIONS.items() if re.search(f"({end})$", label))
    return next((slot for names in named for slot in names if slot in slots), "")


def _doubted(
    rest: str, slots: Sequence[str], asking: str, marks: Sequence[Mark], settled: set[str]
) -> set[str]:
    said = {mark.target for mark in marks}
    doubted = {slot for slot in slots if may_hold(slot, rest) and (slot not in settled or slot == asking)}
    if len(rest.split()) > 3 and not is_bare(rest, ()):
        doubted |= {slot for slot in slots if slot in FREE}
    if asking and asking not in said and not _CANNOT_SAY.search(rest):
        # A short answer that the query lacks is more likely misspelt or replaced than beside the point.
        doubted |= {asking} if asking not in settled or len(rest.split()) < 6 else set()
    return doubted


def _are_clear(text: str, marks: Sequence[Mark], unknown: set[str]) -> bool:
    said = [mark.target for mark in marks]
    says_nothing_sure = not marks and unknown and len(text.split()) < 4 and not verdict(text)
    return are_sound(text, marks) and len(set(said) - unknown) == len(said) and not says_nothing_sure


def _confirmations(turns: Sequence[_Turn], queries: Sequence[Json], slots: Sequence[str]) -> Iterator[Line]:
    for turn in turns:
        if any(query["APIName"] != queries[0]["APIName"] for query in queries[: turn.query]):
            return
        if not turn.query or not _CONFIRMS.search(turn.label):
            continue
        values = values_of(queries[turn.query - 1])
        after = values_of(queries[turn.query]) if turn.query < len(queries) else {}
        changed = {slot: new for slot, new in after.items() if slot in slots and values.get(slot) != new}
        marks = marks_in(turn.text, changed, "confirm")
        unknown = _doubted(unmarked(turn.text, marks), slots, "", marks, set())
        if re.search(f"(?i)cancel|book an?\\b|{'|'.join(_CUES.values())}", turn.text):
            unknown.add("operations")
        if _are_clear(turn.text, marks, unknown):
            yield line("confirm", turn.text, marks, verdict(turn.text), unknown=unknown)
