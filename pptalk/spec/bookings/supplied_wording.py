"""What the operations that a hosted business is given are called, after the thing that is booked."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pptalk.spec.bookings.booking_fields import booking_fields
from pptalk.spec.bookings.deeds import DEEDS
from pptalk.spec.model import Operation, Role
from pptalk.spec.words import camel_case, split_name, with_article


class Wording(NamedTuple):
    intent: str
    summary: str
    examples: tuple[str, ...] = ()


_BOOKING = r"(?:book|reserve|hire|rent|order|make|request|schedule|arrange) (?:an? |the |your )?"
_BOOKED = re.compile(rf"(?i){_BOOKING}(\w[\w' -]{{0,30}}?)(?: (?:at|in|with|for|from|to|on) .*)?\.?")
_BEFORE_THE_THING = re.compile(rf"(?i)^(?:{_BOOKING}|(?:\w+ ){{0,2}}?(?:an?|the|your) )")
_IS_A_BOOKING = ("appointment", "booking", "reservation", "order")
_WORDING: Mapping[Role, Wording] = {
    "read": Wording("Get", "Look up {a_booking}", ("Can you check my {booking}?",)),
    "change": Wording("Change", "Change {a_booking}", ("I need to move my {booking}",)),
    "cancel": Wording("Cancel", "Cancel {a_booking}", ("Please cancel my {booking}",)),
    "check": Wording("Check", "Check that {a_booking} would fit"),
    "times": Wording(
        "ListFreeTimes", "See which times are free{for_a_thing}",
        (
            "Which slots are still available?", "When do you have space?", "Any openings that day?",
            "When is the next free slot{for_a_thing}?",
        ),
    ),
    "wait": Wording("JoinWaitingList", "Join the waiting list{for_a_thing}", ("Put me on the wait list",)),
    "accept": Wording(
        "AcceptOfferedPlace", "Accept {a_thing} offered from the waiting list",
        ("I'll take the place that you offered me",),
    ),
}  # fmt: skip
_FREE_DAYS = Wording(
    "ListFreeDays",
    "See whether {a_thing} is free",
    ("Is {a_thing} available on those dates?", "Which days are still free?", "Any vacancies that week?"),
)


def wording_of(role: Role, maker: Operation, thing: str) -> Wording:
    own = _FREE_DAYS if role == "times" and not booking_fields(maker).clock else _WORDING[role]
    booking = name_of_a_booking(thing)
    words = {
        "booking": booking,
        "a_booking": with_article(booking),
        "a_thing": with_article(thing or "place"),
        "for_a_thing": thing and f" for {with_article(thing)}",
    }
    noun = booking if role in DEEDS or (thing and role == "check") else thing
    examples = tuple(example.format_map(words) for example in own.examples)
    return Wording(own.intent + camel_case(split_name(noun)), own.summary.format_map(words), examples)


def name_of_a_booking(thing: str) -> str:
    return thing if thing.endswith(_IS_A_BOOKING) else f"{thing} booking".strip()


def things_booked(makers: Sequence[Operation]) -> dict[str, str]:
    """By id, in the fewest words that tell each from the others. Empty for an only one that names nothing."""
    names = {own.id: _names(own) for own in makers}
    if len(makers) == 1:
        return {id: own[0] for id, own in names.items()}
    things: dict[str, str] = {}
    for id, own in names.items():
        free = (
            name
            for at, name in enumerate(own)
            if name and name not in things.values() and sum(one[at] == name for one in names.values()) == 1
        )
        things[id] = next(free, f"{own[1]} {len(things) + 1}".strip())
    return things


def _names(maker: Operation) -> tuple[str, str, str]:
    summary = maker.summary.strip().lower()
    booked, by_id = _BOOKED.fullmatch(summary), " ".join(split_name(maker.id))
    short, whole = booked[1] if booked else "", _BEFORE_THE_THING.sub("", summary).rstrip(".")
    return "" if short == "booking" else short, whole, _BEFORE_THE_THING.sub("", by_id)
