"""A request to a service and what came of it, as the rest of the chatbot sees them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from pptalk.spec.model import Json, Operation, Service


@dataclass(frozen=True, slots=True)
class Call:
    service: Service
    operation: Operation
    values: Mapping[str, Json]  # by field name, without the internal fields
    idempotency_key: str
    now: datetime  # aware, in the user's time zone
    user: str | None = None  # the signed-in user
    # For an update: properties of the body, as the service gave them, that go back under the new values.
    kept: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Outcome:
    # done: 2xx. refused: a 4xx that the user may be able to mend. unavailable: it surely did not happen.
    # unknown: it may have happened. blocked: the outbound guard or a missing credential stopped it.
    # preview: nothing was sent, and `body` is the request as {method, url, headers, body}.
    kind: Literal["done", "refused", "unavailable", "unknown", "blocked", "preview"]
    status: int | None = None
    body: Json = None  # parsed JSON, short plain text, or None
    detail: str = ""  # why, in words fit for the user, when the platform knows better than the body
    # Those that place a record or a page: location, link and totals. The names are in lower case.
    headers: Mapping[str, str] = field(default_factory=dict)


class Caller(Protocol):
    def call(self, call: Call) -> Outcome:
        """Send the request at most once. Never raises for a fault of the service."""
