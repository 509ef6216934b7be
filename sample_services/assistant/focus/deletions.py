"""What a user has deleted, as digests only, so that old messages cannot bring it back."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from pptalk.store.contract import Store
from sample_services.assistant.focus.message import digest
from sample_services.assistant.records import Records


@dataclass(frozen=True, slots=True)
class _Deletion:
    user: str
    key: str
    at: datetime


class Deletions:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "assistant_focus_forgotten", _Deletion, lambda d: {"user": d.user})

    def note(self, user: str, what: str, at: datetime) -> None:
        deletion = _Deletion(user, digest(user, what), at)
        if not self._records.create(deletion.key, deletion):
            self._records.change(deletion.key, lambda _earlier: deletion)

    def when(self, user: str, what: str) -> datetime | None:
        deletion = self._records.get(digest(user, what))
        return deletion.at if deletion else None

    def erase(self, user: str) -> None:
        for deletion in list(self._records.find(user=user)):
            self._records.delete(deletion.key)
