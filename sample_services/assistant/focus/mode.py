"""Whether each user is in focus, what becomes of their replies, and their key for other messengers."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from pptalk.store.contract import Store
from sample_services.assistant.focus.message import digest
from sample_services.assistant.records import Records

KEY_PREFIX = "ppf_"
Replies = Literal["send", "draft"]


@dataclass(frozen=True, slots=True)
class Mode:
    user: str
    on: bool = False
    until: datetime | None = None
    replies: Replies = "draft"  # nothing goes out in the user's name until they say so
    key: str = ""  # a digest

    def is_on(self, now: datetime) -> bool:
        return self.on and (self.until is None or now < self.until)


class Modes:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "assistant_focus_modes", Mode, lambda mode: {"key": mode.key or []})

    def of(self, user: str) -> Mode:
        return self._records.get(user) or Mode(user)

    def switch(self, user: str, on: bool, until: datetime | None = None) -> Mode:
        return self._change(user, lambda mode: replace(mode, on=on, until=until))

    def choose_replies(self, user: str, replies: Replies) -> Mode:
        return self._change(user, lambda mode: replace(mode, replies=replies))

    def issue_key(self, user: str) -> str:
        """The earlier one stops working."""
        key = KEY_PREFIX + secrets.token_urlsafe(32)
        self._change(user, lambda mode: replace(mode, key=digest(key)))
        return key

    def revoke_key(self, user: str) -> None:
        self._change(user, lambda mode: replace(mode, key=""))

    def holder(self, key: str) -> str | None:
        return next((mode.user for mode in self._records.find(key=digest(key))), None)

    def users(self) -> list[str]:
        return [mode.user for mode in self._records.find()]

    def erase(self, user: str) -> None:
        self._records.delete(user)

    def _change(self, user: str, edit: Callable[[Mode], Mode]) -> Mode:
        self._records.create(user, Mode(user))
        return self._records.change(user, edit) or Mode(user)
