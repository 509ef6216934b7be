"""The letters that wait. Each step is one versioned write, so any number of workers can share them."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Literal

from pptalk.store.contract import Conflict, Record, Store
from pptalk.telling.letters import (
    LETTERS,
    SOON_SECONDS,
    TRYING_SECONDS,
    Channel,
    Letter,
    State,
    read,
    written,
)

LEASE_SECONDS = 40  # longer than any attempt may take
_EAGER_SECONDS, _LONGEST_EAGER_PAUSE, _LONGEST_PAUSE = 600, 16, 3600 - SOON_SECONDS
_PAGE = 500


class Outbox:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store, self.clock = store, clock

    def add(self, letter: Letter) -> None:
        """The same key again adds nothing."""
        self._put(letter)

    def get(self, key: str) -> Letter | None:
        record = self._store.get(LETTERS, key)
        return read(record) if record else None

    def due(self, channel: Channel, pace: Literal["soon", "later"]) -> list[Record]:
        """The oldest first, and unread, so that one which cannot be read holds up no other."""
        now, found = self.clock(), self._records({"queue": f"{channel} {pace}"}, readable_only=True)
        return [record for record in found if record.document.get("due", 0) <= now][::-1]

    def first_in_line(self, letter: Letter) -> Letter | None:
        line = list(self._records({"line": letter.line}))
        return read(line[-1]) if line else None

    def claim(self, letter: Letter) -> Letter | None:
        """None if it is not this worker's to send now."""
        now = self.clock()
        if letter.state != "pending" or letter.leased_until > now:
            return None
        first = self.first_in_line(letter)
        if first and first.key != letter.key:
            if first.reason and first.due > letter.due:
                since = letter.troubled_since or now
                self._put(replace(letter, due=first.due, reason=first.reason, troubled_since=since))
            return None
        lease, attempts = now + LEASE_SECONDS, letter.attempts + 1
        return self._put(replace(letter, due=now, leased_until=lease, attempts=attempts, tried=now))

    def finish(self, letter: Letter, state: State, reason: str = "") -> None:
        """Only a failed letter keeps its content, so that it can be sent again."""
        content = letter.content if state == "failed" and not letter.good_until else {}
        since = letter.troubled_since or self.clock()
        ended = replace(letter, state=state, reason=reason, content=content, leased_until=0)
        self._put(replace(ended, troubled_since=since if reason else 0))

    def retry(self, letter: Letter, reason: str) -> bool:
        """False if it is time to give up instead."""
        now = self.clock()
        since = letter.troubled_since or now
        if now - since >= TRYING_SECONDS:
            return False
        due = now + _pause(letter.attempts, now - since)
        self._put(replace(letter, due=due, reason=reason, troubled_since=since, leased_until=0))
        return True

    def hurry(self, letter: Letter) -> None:
        """Starts a failed or failing letter afresh, unless it is on its way at this moment."""
        if letter.state == "failed":
            self._put(replace(letter, state="pending", due=0, attempts=0, troubled_since=0, reason=""))
        elif letter.state == "pending" and letter.leased_until <= self.clock():
            self._put(replace(letter, due=0))

    def dismiss(self, letter: Letter) -> None:
        self._put(replace(letter, troubled_since=0))

    def troubled(self, service_id: str, channel: Channel, trouble: str) -> Iterator[Letter]:
        """The newest first."""
        return map(read, self._records({"trouble": f"{service_id}/{channel}/{trouble}"}))

    def recent(self, service_id: str, *, after: str = "", limit: int = 50) -> list[Letter]:
        return list(map(read, self._store.find(LETTERS, {"listed": service_id}, after=after, limit=limit)))

    def forget(self, service_id: str) -> None:
        for record in self._records({"service": service_id}):
            self._store.delete(LETTERS, record.key)

    def _put(self, letter: Letter) -> Letter | None:
        with suppress(Conflict):
            return replace(letter, version=self._store.put(**asdict(written(letter, self.clock()))))
        return None

    def _records(self, where: Mapping[str, str], *, readable_only: bool = False) -> Iterator[Record]:
        after = ""
        while page := self._store.find(LETTERS, where, after=after, limit=_PAGE, readable_only=readable_only):
            yield from page
            if len(page) < _PAGE:
                return
            after = page[-1].key


def _pause(attempts: int, failing_for: float) -> float:
    if failing_for < _EAGER_SECONDS:
        return float(min(2**attempts, _LONGEST_EAGER_PAUSE))
    return min(failing_for / 10, _LONGEST_PAUSE)
