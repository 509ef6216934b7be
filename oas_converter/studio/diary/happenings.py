"""A booking's history, in words for its owner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pptalk.hosted.records import Event, HostedRequest, What, Who
from pptalk.hosted.summaries import readable, sentence, stamp
from pptalk.spec.model import Service

_WHO: dict[Who, str] = {"customer": "The customer", "owner": "You", "platform": "PPTalk"}
_DID: dict[What, str] = {
    "received": "made the request",
    "booked": "booked it",
    "changed": "changed it",
    "cancelled": "cancelled it",
    "waiting": "put it on the waiting list",
    "offered": "offered them a place",
    "lapsed": "ended the offer, which was not taken up in time",
    "no_show": "marked it as a no-show",
    "blocked": "blocked it",
    "noted": "added a request",
}


class Happening(NamedTuple):
    words: str
    at: str
    changes: list[tuple[str, str, str]]  # label, old and new


def happenings(booking: HostedRequest, service: Service) -> Iterator[Happening]:
    """The oldest first."""
    before: What | None = None
    for event in booking.history:
        changes = [(sentence(label), readable(old), readable(new)) for label, old, new in event.changes]
        yield Happening(f"{_WHO[event.by]} {_did(event, before)}", stamp(event.at, service), changes)
        before = before if event.what in ("changed", "noted") else event.what


def _did(event: Event, before: What | None) -> str:
    match event.what, before:
        case "booked", "no_show":
            return "took back the no-show"
        case "booked", "waiting" | "offered" | "lapsed":
            return "gave them the place" if event.by == "owner" else "accepted the place"
        case "cancelled", "offered" if event.by == "customer":
            return "declined the place"
        case "cancelled", "waiting":
            return "took it off the waiting list"
        case "noted", _ if event.task:
            return f"sent “{event.task}”"
    return _DID[event.what]
