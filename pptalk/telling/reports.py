"""What an owner is shown of the outbox."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Literal

from pptalk.telling.letters import Channel, Kind, Letter, Recipient
from pptalk.telling.outbox import Outbox

MOST_COUNTED = 500  # of each kind of trouble


@dataclass(frozen=True, slots=True)
class ChannelHealth:
    failing: int = 0  # still being tried
    failed: int = 0  # given up; these can be sent again
    withheld: int = 0  # over a cap
    since: datetime | None = None
    reason: str = ""  # the latest, as a sentence

    @property
    def is_well(self) -> bool:
        return not (self.failing or self.failed or self.withheld)


@dataclass(frozen=True, slots=True)
class Health:
    mail: ChannelHealth
    webhook: ChannelHealth

    @property
    def is_well(self) -> bool:
        return self.mail.is_well and self.webhook.is_well


@dataclass(frozen=True, slots=True)
class Delivery:
    key: str
    channel: Channel
    to: Recipient
    kind: Kind
    booking: str  # its key, or empty
    state: Literal["waiting", "failing", "sent", "failed", "withheld"]
    queued: datetime
    tried: datetime | None
    next_try: datetime | None
    attempts: int
    reason: str

    @property
    def can_be_sent_again(self) -> bool:
        return self.state == "failing" or (self.state == "failed" and self.kind != "reminder")


def health_of(outbox: Outbox, service_id: str, channel: Channel) -> ChannelHealth:
    failing, failed, withheld = (
        list(islice(outbox.troubled(service_id, channel, trouble), MOST_COUNTED))
        for trouble in ("failing", "failed", "withheld")
    )
    if not (troubled := failing + failed + withheld):
        return ChannelHealth()
    since = _moment(min(letter.troubled_since for letter in troubled))
    latest = max(troubled, key=lambda letter: letter.tried)
    return ChannelHealth(len(failing), len(failed), len(withheld), since, latest.reason)


def delivery_of(letter: Letter) -> Delivery:
    return Delivery(
        letter.key, letter.channel, letter.to, letter.kind, letter.booking,
        letter.trouble or ("sent" if letter.state == "sent" else "waiting"),
        datetime.fromtimestamp(letter.queued, UTC), _moment(letter.tried),
        _moment(letter.due) if letter.state == "pending" else None, letter.attempts, letter.reason,
    )  # fmt: skip


def _moment(seconds: float) -> datetime | None:
    return datetime.fromtimestamp(seconds, UTC) if seconds else None
