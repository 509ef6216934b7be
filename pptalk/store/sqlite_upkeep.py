"""The thread that takes deleted, replaced and expired text off the disk, so that no request has to.

`secure_delete` blanks it only in a new copy of its page, in the log. The old copies stay, in the log and in
the file, until the log has been copied into the file and emptied.
"""

from __future__ import annotations

import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from pptalk.store.sqlite_room import Spare, room_of

PURGE_EVERY_SECONDS = 60
LULL_SECONDS, LONGEST_WAIT_SECONDS = 0.25, 2.0
_LOCK_WAIT_MILLISECONDS = 25  # writers wait behind it for as long
_PURGED_AT_ONCE = 100


class Upkeep:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        """It takes the connection for its own."""
        self._db, self._path, self._lock = db, path, threading.Lock()
        db.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MILLISECONDS}")
        self._next_purge = 0.0
        self._written, self._stopped = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="pptalk-sqlite-upkeep", daemon=True)
        self._thread.start()

    def note_a_write(self) -> None:
        self._written.set()

    def empty_the_log(self, patience: float = 0) -> bool:
        """False if others kept using it, as an export does, or if the file cannot be written."""
        give_up = time.monotonic() + patience
        with suppress(sqlite3.Error):
            while not self._checkpoint():
                if time.monotonic() >= give_up:
                    return False
                time.sleep(0.02)
            return True
        return False

    def keep_spare_room(self) -> None:
        with self._lock, suppress(sqlite3.Error, OSError):
            Spare(self._path).keep(room_of(self._db, self._path))

    def close(self) -> None:
        self._stopped.set()
        self._written.set()
        self._thread.join()
        with self._lock:
            self._db.close()

    def _run(self) -> None:
        """It begins with a round, as a process may have died with text in the log, and ends with one."""
        while True:
            is_the_last = self._stopped.is_set()
            if time.monotonic() >= self._next_purge:
                with suppress(sqlite3.Error):  # it stays due
                    self._purge()
            if self.empty_the_log():
                self.keep_spare_room()
            else:
                self._written.set()
            if is_the_last:
                return
            if not self._stopped.is_set():
                self._await_a_lull()

    def _await_a_lull(self) -> None:
        self._written.wait(PURGE_EVERY_SECONDS)
        latest = time.monotonic() + LONGEST_WAIT_SECONDS
        while self._written.is_set():
            self._written.clear()
            if self._stopped.wait(LULL_SECONDS) or time.monotonic() >= latest:
                return

    def _purge(self) -> None:
        for table in ("records", "counters"):
            expired = f"SELECT collection, key FROM {table} WHERE expires_at <= ? LIMIT {_PURGED_AT_ONCE}"
            while True:
                with self._lock:
                    statement = f"DELETE FROM {table} WHERE (collection, key) IN ({expired})"
                    count = self._db.execute(statement, (time.time(),)).rowcount
                if count < _PURGED_AT_ONCE or self._stopped.wait(0.02):  # the pause lets writers in
                    break
        self._next_purge = time.monotonic() + PURGE_EVERY_SECONDS

    def _checkpoint(self) -> bool:
        with self._lock:
            # The first holds up nobody, and leaves little for the second, which holds up writers.
            is_busy, logged, copied = self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if is_busy or copied < logged:
                return False
            return not self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
