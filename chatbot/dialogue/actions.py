"""What the dialogue wants said or done. Wording and effects happen elsewhere."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from chatbot.calls import Outcome
from chatbot.dialogue.commands import Aside, Found, Standing, Tell, WhichBooking
from chatbot.dialogue.state import Booking, Record, Result
from pptalk.spec.model import Field, Json, Operation, Service


@dataclass(frozen=True, slots=True)
class Noted:
    field: Field
    value: Json
    how: Literal["given", "changed", "chosen_for_user"]


@dataclass(frozen=True, slots=True)
class Rejected:
    field: Field
    fault: Literal["schema", "unusable", "past", "future", "order", "too_many", "needed"]
    detail: str = ""  # the schema's reason, the user's words, or the other field's label
    kept: Json = None


@dataclass(frozen=True, slots=True)
class TaskEvent:
    event: Literal[
        "queued", "put_aside", "resumed", "cancelled", "withdrawn", "too_many",
        "restarted", "undone", "nothing_to_undo", "nothing_to_cancel", "given_up", "left_as_booked",
        "nothing_to_recall", "retried",
    ]  # fmt: skip
    intent: str = ""


@dataclass(frozen=True, slots=True)
class ServiceEvent:
    event: Literal["chosen", "does_not_fit", "gone", "updated", "no_others", "lookup_failed"]
    service: Service | None = None


@dataclass(frozen=True, slots=True)
class NothingToChoose:
    field: Field


@dataclass(frozen=True, slots=True)
class Unplaced:
    """A wish that the chosen operation has no field for."""

    words: str
    service: Service


@dataclass(frozen=True, slots=True)
class Introduced:
    name: str


@dataclass(frozen=True, slots=True)
class WishKept:
    words: str


@dataclass(frozen=True, slots=True)
class Picked:
    item: dict[str, Json]


@dataclass(frozen=True, slots=True)
class Closed:
    service: Service | None  # None: every business that would suit
    day: date
    time: str  # empty for the whole day


@dataclass(frozen=True, slots=True)
class LeftStanding:
    """A booking whose replacement has just been made."""

    booking: Booking
    can_be_cancelled: bool


@dataclass(frozen=True, slots=True)
class Request:
    """Make this call."""

    task: int
    intent: str
    service: Service
    operation: Operation
    values: dict[str, Json]
    kept: dict[str, Json] = field(
        default_factory=dict
    )  # of a record that is updated, what goes back unchanged
    records: dict[str, tuple[Record, ...]] = field(default_factory=dict)  # by field


@dataclass(frozen=True, slots=True)
class Fetch:
    """Look up the choices of this operation's fields, then advance again."""

    service: Service
    operation: Operation


@dataclass(frozen=True, slots=True)
class Look:
    """Read these records, then advance again."""

    service: Service
    operation: Operation
    values: dict[str, Json]
    pages: int = 1

    @property
    def key(self) -> str:
        return json.dumps([self.service.id, self.operation.id, self.values, self.pages], sort_keys=True)


@dataclass(frozen=True, slots=True)
class NoSuchRecord:
    field: Field
    words: str
    within: tuple[Record, ...]
    is_sure: bool  # else the service would not say


@dataclass(frozen=True, slots=True)
class Listed:
    """More of a list that has been fetched."""

    result: Result
    fitting: int | None = None  # how many of its items some words fit, when it is shown again for them


@dataclass(frozen=True, slots=True)
class Rebind:
    """Read what was said about this task against its operation's own fields, then advance again."""

    task: int


@dataclass(frozen=True, slots=True)
class Answered:
    request: Request
    outcome: Outcome
    result: Result | None = None
    asked: str = ""  # the request in the user's words
    unused: str = ""  # those of them that no field took


@dataclass(frozen=True, slots=True)
class Objected:
    """Asked beforehand, the business would not take the request."""

    request: Request
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Interrupted:
    """A call was started by a worker that never reported back."""

    service: Service | None


Note = (
    Noted | Rejected | Unplaced | Introduced | WishKept | TaskEvent | ServiceEvent | NothingToChoose | Picked
    | Answered
    | Interrupted | Aside | NoSuchRecord | Listed | Closed | LeftStanding | Tell | Found | Standing
    | WhichBooking | Objected
)  # fmt: skip
Effect = Request | Fetch | Look | Rebind
