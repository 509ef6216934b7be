"""What an engine makes of a message. Nothing here is trusted until it has passed the gate."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from chatbot.understanding.reader.probes import Act
from pptalk.spec.model import Json

Stance = Literal["wanted", "refused", "any", "revise", "clear"]
# What words can be about, besides the fields of a form.
TAGS, WISH, OWN_NAME, UNUSED = "#tags", "#wish", "#name", "#unused"


@dataclass(frozen=True, slots=True)
class Claim:
    """That some words of the message say something about a field. The gate works out the value."""

    field: str
    start: int
    end: int
    stance: Stance = "wanted"
    option: Json = None  # the option or boolean that the words imply


@dataclass(frozen=True, slots=True)
class Proposal:
    """One task's share of a message."""

    text: str  # that share, which the claims' offsets point into
    acts: frozenset[Act] = frozenset()
    intent: str | None = None  # an intent's key; None goes on with the task in hand
    later: bool = False  # after the task in hand
    corrects: bool = False  # the task in hand was a mistake for this one
    ruled_out: tuple[str, ...] = ()  # offers under the intent that the request does not fit
    rivals: tuple[str, ...] = ()  # intents that the user must choose between
    runners_up: tuple[str, ...] = ()  # to offer beside the intent, should the gate want it confirmed
    siblings: tuple[str, ...] = ()  # the same deed under another kind of parent, which the words fit too
    was_picked: bool = False  # the user chose the intent from those offered
    may_cancel: bool = False  # too unsure to drop the task unasked
    holds_back: bool = False  # it only says what is not to be done
    claims: tuple[Claim, ...] = ()
    tags: Mapping[str, bool | None] = field(default_factory=dict)
    service: str | None = None  # the id of a business that is named
    service_refused: bool = False
    position: int | None = None  # in the list on show, from 0

    @property
    def chosen(self) -> str | None:
        return None if self.service_refused else self.service


@dataclass(frozen=True, slots=True)
class Consultation:
    """What came of asking an LLM about one message."""

    proposals: list[Proposal] | None  # None when it failed
    tokens: int = 0
    requests: int = 1
