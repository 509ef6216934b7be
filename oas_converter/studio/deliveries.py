"""The mail and webhook events of a service, as its owner reads of them."""

from __future__ import annotations

from typing import NamedTuple

from pptalk.hosted import HostedRequest
from pptalk.hosted.summaries import name_of
from pptalk.spec.model import Service
from pptalk.telling.letters import Kind
from pptalk.telling.reports import Delivery

_KINDS: dict[Kind, str] = {
    "received": "Request received",
    "booked": "Booked",
    "changed": "Changed",
    "cancelled": "Cancelled",
    "waiting": "On the waiting list",
    "offered": "A place offered",
    "lapsed": "Offer ended",
    "no_show": "No-show",
    "noted": "Follow-up",
    "reminder": "Reminder",
    "capped": "The day's limit reached",
    "confirming": "Confirming link",
    "test": "Test",
}
_RECIPIENTS = {"customer": "email to the customer", "owner": "email to you", "webhook": "webhook"}
_STATES = {
    "waiting": ("On its way", ""),
    "sent": ("Sent", "good"),
    "failing": ("Still trying", "bad"),
    "failed": ("Failed", "bad"),
    "withheld": ("Withheld", "warn"),
}


class Row(NamedTuple):
    delivery: Delivery
    what: str
    to: str
    state: str
    tone: str
    booking: str  # its customer and its reference; empty if it has none, or that is deleted


def row_of(delivery: Delivery, booking: HostedRequest | None, service: Service) -> Row:
    named = ", ".join(filter(None, [name_of(booking, service), booking.reference])) if booking else ""
    return Row(delivery, _KINDS[delivery.kind], _RECIPIENTS[delivery.to], *_STATES[delivery.state], named)
