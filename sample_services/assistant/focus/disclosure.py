"""Who may be told what. A reply is worded from a `Tellable` alone, so it can hold nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sample_services.assistant.focus.network import Fact, Relationship

Span = tuple[datetime, datetime]
_TRUST = {"unknown": 0, "work": 1, "friend": 2, "family": 2}


@dataclass(frozen=True, slots=True)
class Knowledge:
    busy: Sequence[Span] | None = None  # None without a calendar. Who, where and why never come here.
    until: datetime | None = None  # when focus ends
    own: Sequence[Fact] = ()  # about the user
    theirs: Sequence[Fact] = ()  # about the sender


@dataclass(frozen=True, slots=True)
class Tellable:
    tone: Relationship
    known: Knowledge


def tellable(known: Knowledge, sender: Relationship, group: Relationship | None = None) -> Tellable:
    """`group` is that of the group chat, if any. All of it reads the reply, so the lower trust counts."""
    audience = min(sender, group or sender, key=_TRUST.__getitem__)
    if audience == "unknown":
        return Tellable(audience, Knowledge())
    own = [fact for fact in known.own if fact.shared and (audience != "work" or fact.kind == "availability")]
    theirs = [] if group else [fact for fact in known.theirs if fact.shared]
    return Tellable(audience, Knowledge(known.busy, known.until, own, theirs))
