"""The messages that focus mode has handled. Those sent in a row share an entry."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Literal

from pptalk.store.contract import Index, Store
from sample_services.assistant.focus.message import Message, digest
from sample_services.assistant.focus.triage.timing import WINDOW
from sample_services.assistant.focus.triage.verdict import Verdict
from sample_services.assistant.records import Records

ReplyState = Literal["none", "draft", "sent"]
# Without an id or a time, the same words are a repeat for this long, and after that a new message.
REPEAT = timedelta(minutes=10)
_ENTRIES, _THREADS, _DELETED = "assistant_focus_entries", "assistant_focus_threads", "assistant_focus_deleted"


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    user: str
    messages: tuple[Message, ...]
    sent: datetime  # of the last of them
    verdict: Verdict
    waiting: bool = False  # it is in the digest
    reply: str | None = None
    reply_state: ReplyState = "none"
    replied: str | None = None  # what was sent before a follow-up in the same row got `reply`
    after: str = ""  # the key of the entry before it in its chat, on which a draft may draw
    worded: str = ""  # the draft before any translation or edit
    edited: bool = False
    stale: bool = False  # the user's edits may still hold something that has been withdrawn
    settled: bool = False  # the user has acted on it, so a later message does not join it

    @property
    def first(self) -> Message:
        return self.messages[0]

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    @property
    def origin(self) -> str:
        """Such as "Amir Haddad in Chess Club"."""
        return self.origin_by({})

    def origin_by(self, names: Mapping[str, str]) -> str:
        """`names` are what the user calls their contacts, by handle."""
        first = self.first
        name = "You" if first.outgoing else self.sender_by(names)
        return f"{name} in {names.get(first.thread, first.chat)}" if first.group and first.chat else name

    def sender_by(self, names: Mapping[str, str]) -> str:
        return names.get(self.first.correspondent, self.first.sender) or "Anonymous"

    @property
    def shows_time(self) -> bool:
        """Who was at a keyboard just then is a clue, so the assistant's unsigned letters have none."""
        return not self.first.letter or bool(self.first.account)

    def is_due(self, now: datetime) -> bool:
        """Has the day that it asks about come within 24 hours while it waited?"""
        verdict = self.verdict
        if verdict.date is None or verdict.soon or verdict.date < now.date() or not verdict.question:
            return False
        return datetime.combine(verdict.date, verdict.time or time(0), now.tzinfo) <= now + WINDOW


@dataclass(frozen=True, slots=True)
class _Pointer:
    user: str
    entry: str = ""


class Journal:
    def __init__(self, store: Store) -> None:
        self.entries = Records(store, _ENTRIES, Entry, _index)
        self._latest = Records(store, _THREADS, _Pointer, lambda p: {"user": p.user})
        # Only digests of deleted messages, so that sending one again does not bring it back.
        self._deleted = Records(store, _DELETED, _Pointer, lambda p: {"user": p.user})
        self._store = store

    def holding(self, user: str, message: Message, arrived: datetime | None = None) -> Entry | None:
        """`arrived` is given for a message that has just come in, and not for one from a file."""
        entries = self.entries.find(message=digest(user, message.fingerprint))
        if arrived is None or message.id or message.time:
            return next(entries, None)
        return next((entry for entry in entries if abs(arrived - entry.sent) < REPEAT), None)

    def was_deleted(self, user: str, message: Message) -> bool:
        return self._deleted.get(digest(user, message.fingerprint)) is not None

    def latest(self, user: str, thread: str) -> Entry | None:
        pointer = self._latest.get(digest(user, thread)) if thread else None
        return self.entries.get(pointer.entry) if pointer else None

    def mark_latest(self, entry: Entry) -> None:
        key, pointer = digest(entry.user, entry.first.thread), _Pointer(entry.user, entry.key)
        if not self._latest.create(key, pointer):
            self._latest.change(key, lambda _earlier: pointer)

    def of(self, user: str) -> list[Entry]:
        return sorted(self.entries.find(user=user), key=lambda entry: entry.sent)

    def drafts(self, user: str) -> list[Entry]:
        return sorted(self.entries.find(draft_of=user), key=lambda entry: entry.sent)

    def digest(self, user: str) -> list[list[Entry]]:
        """What waits, sender by sender: those with something urgent first, then the longest waiting."""
        senders: dict[str, list[Entry]] = {}
        for entry in sorted(self.entries.find(waiting_for=user), key=lambda entry: entry.sent):
            senders.setdefault(entry.first.correspondent or entry.origin, []).append(entry)
        return sorted(senders.values(), key=lambda entries: not any(e.verdict.urgent for e in entries))

    def delete(self, entry: Entry) -> None:
        for message in entry.messages:
            if message.id or message.time:
                self._deleted.create(digest(entry.user, message.fingerprint), _Pointer(entry.user))
        self.entries.delete(entry.key)

    def erase(self, user: str) -> None:
        """Leaves not even the digests."""
        for collection in (_ENTRIES, _THREADS, _DELETED):
            while records := self._store.find(collection, {"user": user}):
                for record in records:
                    self._store.delete(collection, record.key)


def _index(entry: Entry) -> Index:
    return {
        "user": entry.user,
        "message": sorted({digest(entry.user, message.fingerprint) for message in entry.messages}),
        "waiting_for": entry.user if entry.waiting else [],
        "draft_of": entry.user if entry.reply_state == "draft" else [],
    }
