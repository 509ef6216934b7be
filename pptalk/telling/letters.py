"""One mail or webhook in the outbox, how it lies in the store, and how an attempt at it can end."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Literal

from pptalk.hosted import records
from pptalk.hosted.ledger import Write
from pptalk.hosted.records import HostedRequest, What
from pptalk.store.contract import Document, Record

LETTERS = "outbox"
FORMAT = 1
DAY = 86400
TRYING_SECONDS, KEPT_SECONDS = 7 * DAY, 30 * DAY
SOON_SECONDS = 30  # a letter that is due later than this is looked at only this often
_LAST_MICROSECOND = 10**17 - 1

Channel = Literal["mail", "webhook"]
Recipient = Literal["customer", "owner", "anyone", "webhook"]
# capped: tells an owner that the rest of the day's mail is withheld. confirming: holds only the link by
# which they confirm their address. plain: belongs to no business.
Kind = What | Literal["reminder", "capped", "confirming", "test", "plain"]
# dropped: there was no longer anything to say, or anyone to say it to.
State = Literal["pending", "sent", "failed", "withheld", "dropped"]


class Undelivered(Exception):
    """It may work later. The message is for the owner, and holds nothing that a person typed."""


class Refused(Undelivered):
    """The recipient will never take it."""


class Withheld(Exception):
    """The recipient has had enough mail for today."""


class Needless(Exception):
    """There is no longer anything to say, or anyone to say it to."""


@dataclass(frozen=True, slots=True)
class Letter:
    key: str
    service: str
    to: Recipient
    kind: Kind
    queued: float  # all times are seconds since the epoch
    booking: str = ""  # its key
    content: Document = field(default_factory=dict)  # the only personal part
    state: State = "pending"
    due: float = 0
    good_until: float = 0  # of one that is worthless when late, and then vanishes
    leased_until: float = 0
    attempts: int = 0
    tried: float = 0
    troubled_since: float = 0
    reason: str = ""
    version: int = 0  # of its record, when it was read

    @property
    def channel(self) -> Channel:
        return "webhook" if self.to == "webhook" else "mail"

    @property
    def line(self) -> str:
        """Letters of one line leave in the order in which they were written."""
        return f"{self.booking or self.key}/{self.to}"

    @property
    def trouble(self) -> Literal["failing", "failed", "withheld", ""]:
        if self.state == "failed" or self.state == "withheld":
            return self.state
        return "failing" if self.state == "pending" and self.reason else ""

    def snapshot(self, name: Literal["booking", "previous"] = "booking") -> HostedRequest | None:
        """The booking as it stood after the event, or before it."""
        document = self.content.get(name)
        return records.read(Record(self.booking, 0, document)) if document else None


# Sends a letter, or raises one of the four exceptions above.
Carrier = Callable[[Letter], None]


def letter_key(microseconds: int, *identity: object) -> str:
    """Stores list in key order, so a key that counts down puts the newest first."""
    digest = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
    return f"{_LAST_MICROSECOND - microseconds:017d}-{digest}"


def read(record: Record) -> Letter:
    stored = {name: value for name, value in record.document.items() if name != "format"}
    return Letter(key=record.key, version=record.version, **stored)


def written(letter: Letter, now: float) -> Write:
    """A finished letter stays for a while, so that a slow worker's copy of the first write has no effect."""
    stored = {name: value for name, value in asdict(letter).items() if name not in ("key", "version")}
    index, expires_at = {"service": letter.service}, now + KEPT_SECONDS
    if letter.state == "pending":
        pace = "soon" if letter.due <= now + SOON_SECONDS else "later"
        index |= {"queue": f"{letter.channel} {pace}", "line": letter.line}
        expires_at = letter.good_until or expires_at + TRYING_SECONDS
    if letter.state != "dropped":
        index["listed"] = letter.service
    if letter.trouble and letter.troubled_since and letter.booking:
        index["trouble"] = f"{letter.service}/{letter.channel}/{letter.trouble}"
    return Write(LETTERS, letter.key, {"format": FORMAT, **stored}, letter.version, index, expires_at)
