"""A signed-in user's bookings, kept beyond the conversation that made them."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from pydantic import TypeAdapter

from chatbot.dialogue.state import Booking
from chatbot.dialogue.visit.bookings import with_booking
from pptalk.store.contract import Conflict, Store

BOOKINGS = "user_bookings"
FORMAT = 1
_KEPT = 400 * 86400  # seconds from the last change
_ATTEMPTS = 10
_BOOKINGS = TypeAdapter(tuple[Booking, ...])


class Bookings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, user: str) -> tuple[Booking, ...]:
        return self._read(user)[0]

    def keep(self, user: str, changed: Sequence[Booking]) -> None:
        """Another conversation's changes to the others are left as they are."""
        for _ in range(_ATTEMPTS if changed else 0):
            known, version = self._read(user)
            merged = _BOOKINGS.dump_python(reduce(with_booking, changed, known), mode="json")
            with suppress(Conflict):
                document = {"format": FORMAT, "bookings": merged}
                self._store.put(
                    BOOKINGS, user, document, expected_version=version, expires_at=time.time() + _KEPT
                )
                return

    def _read(self, user: str) -> tuple[tuple[Booking, ...], int]:
        record = self._store.get(BOOKINGS, user)
        if record is None:
            return (), 0
        return _BOOKINGS.validate_python(record.document["bookings"]), record.version
