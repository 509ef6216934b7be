"""What a hosted business answers, in the form that any service's reply may take."""

from __future__ import annotations

import math
import time
from dataclasses import replace
from typing import NamedTuple

from pptalk.hosted.availability import maker_of
from pptalk.hosted.clock import when_in_words
from pptalk.hosted.objecting import length_in_words
from pptalk.hosted.records import HostedRequest, State
from pptalk.hosted.summaries import customers_address, details_of, operation_of, stamp
from pptalk.spec.bookings.hosting import CLOCKS_FIELD, makers_of
from pptalk.spec.bookings.supplied_wording import name_of_a_booking, things_booked
from pptalk.spec.model import Json, Service

STATES: dict[State, str] = {
    "received": "received",
    "booked": "booked",
    "waiting": "on the waiting list",
    "offered": "offered a place",
    "lapsed": "offer not taken up",
    "cancelled": "cancelled",
    "no_show": "did not come",
    "blocked": "blocked",
    "note": "follow-up",
}
LINK_PREFIX = "/bookings"


class Ways(NamedTuple):
    """By which a customer can learn of their booking outside the chat."""

    has_mail: bool
    link: str


def private_link(booking: HostedRequest, public_url: str) -> str:
    return f"{public_url}{LINK_PREFIX}/{booking.token}" if booking.token and booking.timing.start else ""


def news_of(booking: HostedRequest, service: Service, ways: Ways) -> str:
    """Its latest event, as its customer is told."""
    name, when = service.name, _when(booking)
    what = f"booking for {when}" if when else "request"
    minutes = max(math.ceil((booking.offered_until - time.time()) / 60), 1)
    latest = booking.history[-1].what
    latest = "waiting" if (latest, booking.state) == ("changed", "waiting") else latest
    return {
        "received": f"{name} has received your request.",
        "booked": f"You are booked at {name} for {when}.",
        "changed": f"Your booking at {name} is changed, and is for {when}."
        if when
        else f"{name} has changed your request.",
        "cancelled": f"Your {what} at {name} is cancelled.",
        "waiting": f"You are on the waiting list for {when}. {_how_they_hear(booking, service, ways)}",
        "offered": f"A place is free for {when}, and is held for you for {length_in_words(minutes)}. "
        + _how_to_accept(ways),
        "noted": f"{name} has received your request.",
    }.get(latest, f"Your {what} is over.")


def as_a_record(booking: HostedRequest, service: Service, ways: Ways) -> dict[str, Json]:
    """In words, and with its values by their own names, in the order in which they are asked for."""
    operation = operation_of(booking, service)
    names = [*(operation.fields if operation else ()), *booking.values]
    booking = replace(
        booking, values={name: booking.values[name] for name in names if name in booking.values}
    )
    details = details_of(booking, service, for_the_customer=True)
    told = (f"{own.label}: {own.text.rstrip('.')}." for own in details)
    # Under the name of one of the booking's own fields, the words would be taken for its value.
    words = {
        "summary" if "message" in names else "message": " ".join([_standing(booking, service, ways), *told])
    }
    reference = {"reference": booking.reference}  # first, and not to be replaced by a detail of that name
    return {**reference, **words, **booking.values, **reference, "status": STATES[booking.state]}


def _standing(booking: HostedRequest, service: Service, ways: Ways) -> str:
    maker, when = maker_of(booking, service), _when(booking)
    kind = name_of_a_booking(things_booked(makers_of(service))[maker.id]) if maker else "request"
    yours = f"Your {kind} at {service.name}" + f" for {when}" * bool(when)
    match booking.state:
        case "booked":
            return f"{yours} is confirmed."
        case "waiting":
            return f"{yours} is on the waiting list. {_how_they_hear(booking, service, ways)}"
        case "offered":
            held = f"It is held for you until {stamp(booking.offered_until, service)}."
            return f"{yours} is not confirmed yet, but a place has come free. {held} {_how_to_accept(ways)}"
        case "lapsed":
            return f"{yours} has lapsed: the place that was offered was not accepted in time."
        case "cancelled":
            return f"{yours} is cancelled."
        case "no_show":
            return f"{yours} is marked as missed."
    return f"{yours} has been received."


def _when(booking: HostedRequest) -> str:
    hour = booking.values.get(CLOCKS_FIELD)
    return when_in_words(booking.timing) + f" ({hour})" * bool(hour) if booking.timing.start else ""


def _how_they_hear(booking: HostedRequest, service: Service, ways: Ways) -> str:
    if ways.has_mail and (address := customers_address(booking, service)):
        return f"If a place comes free, it will be offered to you by email, at {address}."
    where = "at your private link" if ways.link else "if you look your booking up here"
    return (
        f"You will get no email: if a place comes free, you will hear from {service.name}, or see it {where}."
    )


def _how_to_accept(ways: Ways) -> str:
    return f"You can accept it here{', or by your private link' * bool(ways.link)}."
