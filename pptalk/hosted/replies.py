"""What a hosted business answers, in the form that any service's reply may take."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from pptalk.hosted.clock import in_words, when_in_words
from pptalk.hosted.objecting import length_in_words
from pptalk.hosted.records import HostedRequest, State, Timing
from pptalk.spec.booking_fields import booking_fields
from pptalk.spec.hosting import CLOCKS_FIELD
from pptalk.spec.model import Json, Operation, Service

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


def private_link(booking: HostedRequest, public_url: str) -> str:
    return f"{public_url}{LINK_PREFIX}/{booking.token}" if booking.token and booking.timing.start else ""


def news_of(booking: HostedRequest, service: Service) -> str:
    """Its latest event, as its customer is told."""
    name, when = service.name, when_in_words(booking.timing) if booking.timing.start else ""
    when += f" ({hour})" if (hour := booking.values.get(CLOCKS_FIELD)) else ""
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
        "waiting": f"You are on the waiting list for {when}. You will be offered any place that frees.",
        "offered": f"A place is free for {when}, and is held for you for {length_in_words(minutes)}.",
        "noted": f"{name} has received your request.",
    }.get(latest, f"Your {what} is over.")


def as_a_record(booking: HostedRequest) -> dict[str, Json]:
    reference = {"reference": booking.reference}  # first, and not to be replaced by a detail of that name
    return {**reference, **booking.values, **reference, "status": STATES[booking.state]}


def free_times(free: Sequence[Timing], maker: Operation, service: Service) -> dict[str, Json]:
    fields = booking_fields(maker)
    assert fields.day
    if fields.time is None:
        items = [{"summary": in_words(own.start), fields.day.name: own.start} for own in free]
    else:
        items = [
            {"summary": own.start[11:], fields.day.name: own.start[:10], fields.time.name: own.start[11:]}
            for own in free
        ]
    first, last = free[0].start, free[-1].start
    reach = f", from {first[11:]} to {last[11:]}" * (first != last)
    return {"message": f"{service.name} has room on {in_words(first[:10])}{reach}.", "items": items}
