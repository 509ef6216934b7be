"""A request to a service and what came of it, as the rest of the chatbot sees them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from pptalk.spec.model import Json, Operation, Service
from pptalk.spec.words import LISTS, split_name


@dataclass(frozen=True, slots=True)
class Call:
    service: Service
    operation: Operation
    values: Mapping[str, Json]  # by field name, without the internal fields
    idempotency_key: str
    now: datetime  # aware, in the business's time zone, or else the user's
    user: str | None = None  # the signed-in user
    # For an update: properties of the body, as the service gave them, that go back under the new values.
    kept: Mapping[str, Json] = field(default_factory=dict)

    @property
    def changes(self) -> bool:
        """Whether it may change something. The method alone never tells: some services book with GET."""
        operation = self.operation
        if operation.confirm or operation.method != "POST":
            return operation.confirm or operation.method not in ("GET", "HEAD")
        words = set(split_name(operation.intent))
        return words.isdisjoint(LISTS["searching_verbs"]) or not words.isdisjoint(LISTS["acting_verbs"])


@dataclass(frozen=True, slots=True)
class Outcome:
    # done: a 2xx that does not say otherwise. accepted: a 202, which is not done yet.
    # refused: a 4xx, or a 2xx that says it failed; the user may be able to mend it.
    # unavailable: it surely did not happen. unknown: it may have happened.
    # blocked: the guard, a missing value or the credentials stopped it. With a status, the service did.
    # preview: nothing was sent, and `body` is the request as {method, url, headers, body}.
    kind: Literal["done", "accepted", "refused", "unavailable", "unknown", "blocked", "preview"]
    status: int | None = None
    body: Json = None  # parsed JSON, the start of plain text, or None
    # Why, when the platform knows better than the body: a `Reason`, or else words fit for the user.
    detail: str = ""
    # Those that place a record or a page: location, link and totals. The names are in lower case.
    headers: Mapping[str, str] = field(default_factory=dict)
    is_clipped: bool = (
        False  # `body` is only the start of the JSON: not to be counted, or sent back as `kept`
    )


class Caller(Protocol):
    def call(self, call: Call) -> Outcome:
        """Send the request at most once. Never raises for a fault of the service."""
