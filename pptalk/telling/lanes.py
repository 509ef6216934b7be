"""Queues that each have a thread while they have work, so that a slow one holds up no other."""

from __future__ import annotations

import threading
from collections.abc import Callable


class Lanes:
    def __init__(self, work: Callable[[str], None]) -> None:
        """`work` is given each key in turn, and must not raise."""
        self._work = work
        self._waiting: dict[str, dict[str, None]] = {}  # by lane, an ordered set of keys
        self._changed = threading.Condition()

    def add(self, lane: str, key: str) -> None:
        with self._changed:
            if lane not in self._waiting:
                threading.Thread(target=self._run, args=(lane,), name="pptalk-lane", daemon=True).start()
            self._waiting.setdefault(lane, {})[key] = None

    def wait(self, seconds: float, lane: str = "") -> None:
        """Until this lane is empty, or else all of them, or for so long."""
        with self._changed:
            self._changed.wait_for(lambda: lane not in self._waiting if lane else not self._waiting, seconds)

    def _run(self, lane: str) -> None:
        while True:
            with self._changed:
                if not (keys := self._waiting[lane]):
                    del self._waiting[lane]
                    self._changed.notify_all()
                    return
                del keys[key := next(iter(keys))]
            self._work(key)
