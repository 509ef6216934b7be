"""Labelled conversations and the businesses that they are held with, from any source."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chatbot.understanding.proposals import Stance
from pptalk.spec.model import Json

NOTE, OWN_NAME = "+note", "+me"


@dataclass(frozen=True, slots=True)
class Mark:
    """What some words say. An option may be marked with no words, when only the whole message implies it."""

    start: int
    end: int
    target: str  # a field's name, "#tag", "@business", NOTE or OWN_NAME
    stance: Stance = "wanted"
    option: str | None = None  # as the document spells it; "true" or "false" for a boolean


@dataclass(frozen=True, slots=True)
class Line:
    """One message. Its marks are about the first of `operations`, else about the task in hand."""

    asking: str  # a field's name, "#tag", or "-", "done", "business", "confirm" or "change"
    text: str
    marks: tuple[Mark, ...] = ()
    acts: frozenset[str] = frozenset()
    operations: tuple[str, ...] = ()  # each "business.operationId" that would serve the request
    then: Line | None = None  # the rest of the message, when it asks for a second task
    # What the source cannot vouch for: acts, fields, NOTE, OWN_NAME, "operations", "acts" or "fields".
    unknown: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Town:
    """Businesses that are registered together. A town is held out whole or not at all."""

    name: str
    documents: Mapping[str, Json]  # OpenAPI, by the business's key
    conversations: Sequence[Sequence[Line]]
