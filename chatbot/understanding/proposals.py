"""What an engine makes of a message. Nothing here is trusted until it has passed the gate."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from chatbot.understanding.reader.probes import Act
from pptalk.spec.model import Json

ENOUGH = 0.5  # for a bid to count
CERTAIN = 1.1  # above anything that the reader can bid


@dataclass(frozen=True, slots=True)
class Claim:
    """That some words of the message say something about a field. The gate works out the value."""

    field: str
    start: int
    end: int
    stance: Literal["wanted", "refused", "any", "revise"] = "wanted"
    option: Json = None  # the option or boolean that the words imply


@dataclass(frozen=True, slots=True)
class Bid:
    """In the local engine, the best bid for any words becomes their claim."""

    claim: Claim
    score: float


@dataclass(frozen=True, slots=True)
class Proposal:
    """One task's share of a message."""

    text: str  # that share, which the claims' offsets point into
    acts: frozenset[Act] = frozenset()
    intent: str | None = None  # an intent's key; None goes on with the task in hand
    later: bool = False  # after the task in hand
    rivals: tuple[str, ...] = ()  # intents that the user must choose between
    claims: tuple[Claim, ...] = ()
    tags: Mapping[str, bool | None] = field(default_factory=dict)
    service: str | None = None  # the id of a business that is named
    service_refused: bool = False
    position: int | None = None  # in the list on show, from 0
