"""What the dialogue wants said or done. Wording and effects happen elsewhere."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from chatbot.calls import Outcome
from chatbot.dialogue.commands import Aside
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
        "restarted", "undone", "nothing_to_undo", "nothing_to_cancel",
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
class Request:
    """Make this call."""

    task: int
    intent: str
    service: Service
    operation: Operation
    values: dict[str, Json]


@dataclass(frozen=True, slots=True)
class Fetch:
    """Look up the choices of this operation's fields, then advance again."""

    service: Service
    operation: Operation


@dataclass(frozen=True, slots=True)
class Rebind:
    """Read what was said about this task against its operation's own fields, then advance again."""

    task: int


@dataclass(frozen=True, slots=True)
class Answered:
    request: Request
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Interrupted:
    """A call was started by a worker that never reported back."""

    service: Service | None


Note = (
    Noted | Rejected | Unplaced | Introduced | WishKept | TaskEvent | ServiceEvent | NothingToChoose | Picked
    | Answered
    | Interrupted | Aside
)  # fmt: skip
Effect = Request | Fetch | Rebind
