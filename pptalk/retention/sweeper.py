"""The thread in each worker that removes overdue details. A versioned write gives each business to one."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pptalk.retention import details
from pptalk.retention.periods import DAY_SECONDS, PERIODS
from pptalk.store.contract import Conflict, Record, Store, StoreUnavailable
from pptalk.store.paging import every_record

log = logging.getLogger(__name__)

# Removes what one place holds about a service's customers from before a moment.
Eraser = Callable[[Store, str, float], None]

LOOK_EVERY_SECONDS, SWEEP_EVERY_SECONDS = 600, 3600
_PARTING_SECONDS = 5


class Sweeper:
    def __init__(self, store: Store, *more: Eraser, clock: Callable[[], float] = time.time) -> None:
        self._store, self._clock = store, clock
        own = (details.erase_bookings, details.erase_letters, details.erase_log, details.erase_questions)
        self._erasers = (*own, *more)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pptalk-sweeper", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Before the store is closed."""
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join(_PARTING_SECONDS)

    def sweep(self) -> None:
        """Every business that is due. What a fault or a death leaves waits for its next turn."""
        for period in every_record(self._store, PERIODS):
            if self._stopped.is_set():
                return
            if self._claim(period):
                for erase in self._erasers:
                    with self._despite_faults():
                        erase(self._store, period.key, self._clock() - period.document["days"] * DAY_SECONDS)

    def _run(self) -> None:
        while True:
            with self._despite_faults():
                self.sweep()
            if self._stopped.wait(LOOK_EVERY_SECONDS):
                return

    def _claim(self, period: Record) -> bool:
        """False also if the owner has changed it since it was read."""
        if abs((now := self._clock()) - period.document["swept"]) < SWEEP_EVERY_SECONDS:
            return False
        try:
            self._store.put(
                PERIODS, period.key, period.document | {"swept": now}, expected_version=period.version
            )
        except Conflict:
            return False
        return True

    @contextmanager
    def _despite_faults(self) -> Iterator[None]:
        try:
            yield
        except StoreUnavailable as error:
            if not self._stopped.is_set():
                log.warning("Overdue details wait for the store: %s", error)
        except Exception as error:
            log.error("Overdue details could not be removed", exc_info=error)
