"""Takes the place of a mail server."""

from __future__ import annotations

import email
import email.policy
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage

from pptalk.store.contract import Conflict, Record, Store

KEPT_MAIL = "demo_mail"
KEPT_SECONDS = 7 * 86400


@dataclass(frozen=True, slots=True)
class KeptMail:
    key: str
    sender: str
    to: str
    reply_to: str
    subject: str
    sent: datetime
    text: str
    calendar: bytes | None


class Mailbox:
    def __init__(self, store: Store) -> None:
        self._store = store

    def send(self, message: EmailMessage) -> None:
        # The id begins with its letter's key, which puts the newest first and keeps a second attempt out.
        key = message["Message-ID"].strip("<>").partition("@")[0]
        source = message.as_bytes(policy=email.policy.SMTPUTF8).decode()
        with suppress(Conflict):
            document, expires_at = {"format": 1, "source": source}, time.time() + KEPT_SECONDS
            self._store.put(KEPT_MAIL, key, document, expected_version=0, expires_at=expires_at)

    def page(self, *, after: str = "", limit: int) -> list[KeptMail]:
        return list(map(_read, self._store.find(KEPT_MAIL, after=after, limit=limit)))

    def get(self, key: str) -> KeptMail | None:
        record = self._store.get(KEPT_MAIL, key)
        return _read(record) if record else None


def _read(record: Record) -> KeptMail:
    message = email.message_from_string(record.document["source"], policy=email.policy.default)
    parts = {part.get_content_type(): part.get_payload(decode=True) for part in message.walk()}
    text, calendar = parts["text/plain"], parts.get("text/calendar")
    assert isinstance(text, bytes)
    sender, to, reply_to, subject = (str(message.get(n, "")) for n in ("From", "To", "Reply-To", "Subject"))
    return KeptMail(
        record.key, sender, to, reply_to, subject, message["Date"].datetime,
        text.decode().replace("\r\n", "\n").strip(), calendar if isinstance(calendar, bytes) else None,
    )  # fmt: skip
