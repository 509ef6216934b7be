"""One booking or request, and how it lies in the store."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple

from pptalk.hosted.ledger import Write
from pptalk.spec.bookings.deeds import deed_in
from pptalk.spec.model import Json
from pptalk.store.contract import Document, Record
from pptalk.store.formats import require_readable

REQUESTS = "hosted_requests"
FORMAT = 2
_TOMBSTONE_SECONDS = 86400

# received: taken where the business has set no places. note: a follow-up that format 1 kept on its own.
State = Literal[
    "received", "booked", "waiting", "offered", "lapsed", "cancelled", "no_show", "blocked", "note"
]
What = Literal[
    "received",
    "booked",
    "changed",
    "cancelled",
    "waiting",
    "offered",
    "lapsed",
    "no_show",
    "blocked",
    "noted",
]
Who = Literal["customer", "owner", "platform"]
STANDING: frozenset[State] = frozenset({"received", "booked"})
HOLDING: frozenset[State] = STANDING | {"offered", "blocked"}


class Timing(NamedTuple):
    """On the business's clock, as 2031-02-03 or 2031-02-03T19:30."""

    start: str = ""
    end: str = ""  # empty where the booking lasts as long as any other
    fold: int = 0  # 1 for the second of an hour that comes twice

    @property
    def days(self) -> list[date]:
        if not self.start:
            return []
        first, last = (date.fromisoformat(moment[:10]) for moment in (self.start, self.end or self.start))
        return [first + timedelta(days=n) for n in range(min(max((last - first).days, 0), 366) + 1)]


class Event(NamedTuple):
    what: What
    at: float  # seconds since the epoch
    by: Who
    changes: tuple[tuple[str, Json, Json], ...] = ()  # label, old and new
    task: str = ""  # the summary of the operation that was used, if it was not the booking's own
    request: str = ""  # a digest of its idempotency key


@dataclass(frozen=True, slots=True)
class HostedRequest:
    key: str
    reference: str
    received: datetime
    operation: str
    task: str  # the operation's summary when the request came, as are the labels
    values: Mapping[str, Json]
    labels: Mapping[str, str]
    done: bool = False  # the owner has dealt with it
    followed_by: str = ""  # the task of the latest request that quoted this one's reference
    service: str = ""
    state: State = "received"
    timing: Timing = field(default_factory=Timing)
    history: tuple[Event, ...] = ()
    token: str = ""  # of its private link; a request that came in format 1 has none
    offered_until: float = 0
    version: int = 0  # of its record, when it was read
    found_by: tuple[str, ...] = field(default=(), compare=False)  # from `with_its_terms`

    @property
    def sequence(self) -> int:
        """Rises with every event, as a calendar's must."""
        return max(len(self.history) - 1, 0)

    @property
    def follow_up(self) -> str:
        """The task of the latest request about it that the platform could not carry out by itself."""
        if noted := [event.task for event in self.history if event.what == "noted"]:
            return noted[-1]
        return "" if any(event.task == self.followed_by for event in self.history) else self.followed_by

    def after(self, event: Event, **changes: Json) -> HostedRequest:
        return replace(self, history=(*self.history, event), **changes)


def read(record: Record) -> HostedRequest:
    document = record.document
    require_readable(REQUESTS, document)  # a letter holds a copy, which the store does not see
    followed_by = document.get("followed_by", "")
    was_cancelled = document["format"] == 1 and deed_in(followed_by) == "cancel"
    state_then: State = "note" if document.get("follows") else "cancelled" if was_cancelled else "received"
    history = document.get("history", [["received", document["received"], "customer", []]])
    return HostedRequest(
        key=record.key,
        reference=document["reference"],
        received=datetime.fromtimestamp(document["received"], UTC),
        operation=document["operation"],
        task=document["task"],
        values={name: value for name, _, value in document["details"]},
        labels={name: label for name, label, _ in document["details"]},
        done=document.get("done", False),
        followed_by=followed_by,
        service=document["service"],
        state=document.get("state", state_then),
        timing=Timing(document.get("due", "").rstrip("T"), document.get("end", ""), document.get("fold", 0)),
        history=tuple(
            Event(what, at, by, tuple(map(tuple, old)), *more) for what, at, by, old, *more in history
        ),
        token=document.get("token", ""),
        offered_until=document.get("offered_until", 0),
        version=record.version,
        found_by=tuple(document.get("found_by", ())),
    )


def as_document(request: HostedRequest) -> Document:
    return {
        "format": FORMAT,
        "service": request.service,
        "reference": request.reference,
        "received": request.received.timestamp(),
        "operation": request.operation,
        "task": request.task,
        "details": [[name, request.labels[name], value] for name, value in request.values.items()],
        "done": request.done,
        "followed_by": request.followed_by,
        "state": request.state,
        "due": request.timing.start,
        "end": request.timing.end,
        "fold": request.timing.fold,
        "history": request.history,
        "token": request.token,
        "offered_until": request.offered_until,
        "found_by": request.found_by,
    }


def written(request: HostedRequest) -> Write:
    return Write(REQUESTS, request.key, as_document(request), request.version, _index(request))


def erased(request: HostedRequest) -> Write:
    """A blank stays for a while, so that a slow worker's copy of an earlier write cannot bring it back."""
    blank = {"format": FORMAT, "erased": True}
    return Write(REQUESTS, request.key, blank, request.version, None, time.time() + _TOMBSTONE_SECONDS)


def _index(request: HostedRequest) -> dict[str, list[str]]:
    """Each term holds the service, so that no search walks through other days or other businesses."""
    service, days = request.service, request.timing.days
    index = {
        "on": [f"{service}/{day}" for day in days],
        "in": [f"{service}/{day:%Y-%m}" for day in days],
        "for": [f"{service}/{term}" for term in request.found_by if days and request.state != "note"],
        "link": [request.token] * bool(request.token),
        "offer": ["open", f"open/{service}"] * (request.state == "offered"),
        "waits at": [service] * (request.state == "waiting"),
    }
    if request.state == "blocked":
        return index | {"blocks": [service]}
    known_by = [] if request.state == "note" else [f"{service}/{request.reference}"]
    return index | {"service": [service], "new": [service] * (not request.done), "known by": known_by}
