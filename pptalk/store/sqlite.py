"""The embedded store: one SQLite file, shared by every worker on the machine."""

from __future__ import annotations

import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from pptalk.store.contract import (
    FOLLOWED,
    PROBES,
    Change,
    Conflict,
    Document,
    Entry,
    Index,
    Record,
    StoreFull,
    StoreUnavailable,
)
from pptalk.store.encoding import (
    change_from,
    index_from,
    index_terms,
    pack,
    record_from,
    records_from,
    refuse_unseen_expiry,
    require_followed,
    unpack,
)
from pptalk.store.formats import SERVING_DELETIONS
from pptalk.store.sqlite_room import Spare, is_out_of_room, within_its_room
from pptalk.store.sqlite_upkeep import Upkeep

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

LOCK_WAIT_SECONDS = 10
SCRUB_WAIT_SECONDS = 1
_RETRY_SECONDS = 0.001

# `body` comes last in a row, so that reading a version never walks through a large document.
SCHEMA = """
CREATE TABLE IF NOT EXISTS records (
    collection TEXT, key TEXT, version INTEGER, expires_at REAL, body BLOB, PRIMARY KEY (collection, key));
CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires_at) WHERE expires_at IS NOT NULL;
CREATE TABLE IF NOT EXISTS terms (
    collection TEXT, term TEXT, key TEXT, PRIMARY KEY (collection, term, key),
    FOREIGN KEY (collection, key) REFERENCES records ON DELETE CASCADE) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS terms_by_key ON terms (collection, key);
CREATE TABLE IF NOT EXISTS feed (
    position INTEGER PRIMARY KEY AUTOINCREMENT, collection TEXT, key TEXT, UNIQUE (key, collection));
CREATE TABLE IF NOT EXISTS counters (
    collection TEXT, key TEXT, expires_at REAL, totals TEXT, PRIMARY KEY (collection, key)) WITHOUT ROWID;
"""
UNEXPIRED = "(expires_at IS NULL OR expires_at > ?)"
OF_LIVE_KEY = f"WHERE collection = ? AND key = ? AND {UNEXPIRED}"


class SqliteStore:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path)
        self._lock = threading.Lock()
        try:
            self._connection = self._open()
            self._upkeep = Upkeep(_connect(self._path), self._path)
        except (OSError, sqlite3.Error) as error:
            raise StoreUnavailable(f"Cannot open {self._path}: {error}.") from error

    def get(self, collection: str, key: str) -> Record | None:
        with self._reading() as db:
            row = db.execute(
                f"SELECT key, version, body FROM records {OF_LIVE_KEY}", (collection, key, time.time())
            ).fetchone()
        return record_from(self, collection, row)

    def put(
        self,
        collection: str,
        key: str,
        document: Document,
        *,
        expected_version: int,
        index: Index | None = None,
        expires_at: float | None = None,
    ) -> int:
        refuse_unseen_expiry(collection, expires_at)
        body = pack(document)

        def put(db: sqlite3.Connection) -> None:
            if _version(db, collection, key) != expected_version:
                raise Conflict(f"The record in {collection} is not at version {expected_version}.")
            _write(db, Entry(collection, key, expected_version + 1, document, index or {}, expires_at), body)

        self._change(put, is_new=not expected_version and collection not in SERVING_DELETIONS)
        return expected_version + 1

    def delete(self, collection: str, key: str) -> bool:
        def delete(db: sqlite3.Connection) -> bool:
            existed = _version(db, collection, key) > 0
            db.execute("DELETE FROM records WHERE collection = ? AND key = ?", (collection, key))
            db.execute("DELETE FROM counters WHERE collection = ? AND key = ?", (collection, key))
            if existed:
                _announce(db, collection, key)
            return existed

        return self._change(delete)

    def find(
        self,
        collection: str,
        where: Mapping[str, str] | None = None,
        *,
        after: str = "",
        limit: int = 1000,
        readable_only: bool = False,
    ) -> list[Record]:
        terms = index_terms(where)
        # CROSS JOIN fixes the order: walk the first term's keys, never the whole collection.
        tables = [f"terms AS t{number}" for number in range(len(terms))] + ["records"]
        source = tables[0] + "".join(f" CROSS JOIN {table} USING (collection, key)" for table in tables[1:])
        has_terms = "".join(f" AND t{number}.term = ?" for number in range(len(terms)))
        with self._reading() as db:
            rows = db.execute(
                f"SELECT key, version, body FROM {source}"
                f" WHERE collection = ? AND key > ? AND {UNEXPIRED}{has_terms} ORDER BY key LIMIT ?",
                (collection, after, time.time(), *terms, limit),
            ).fetchall()
        return records_from(self, collection, rows, readable_only=readable_only)

    def changes(self, collection: str, since: int, *, limit: int = 500) -> tuple[list[Change], int]:
        require_followed(collection)
        with self._reading() as db:
            rows = db.execute(
                "SELECT position, key, version, body FROM feed LEFT JOIN records USING (collection, key)"
                " WHERE position > ? AND collection = ? ORDER BY position LIMIT ?",
                (since, collection, limit),
            ).fetchall()
        changes = [change_from(self, collection, key, version, body) for _, key, version, body in rows]
        return changes, rows[-1][0] if rows else since

    def add(
        self, collection: str, key: str, amounts: Mapping[str, int], *, expires_at: float | None = None
    ) -> dict[str, int]:
        def add(db: sqlite3.Connection) -> dict[str, int]:
            row = db.execute(
                f"SELECT totals, expires_at FROM counters {OF_LIVE_KEY}", (collection, key, time.time())
            ).fetchone()
            totals: dict[str, int] = json.loads(row[0]) if row else {}
            for name, amount in amounts.items():
                totals[name] = totals.get(name, 0) + amount
            if amounts:
                _write_counters(db, Entry(collection, key, 0, totals, {}, row[1] if row else expires_at))
            return totals

        if amounts:
            return self._change(add, only_counts=True)
        with self._reading() as db:
            return add(db)

    def dump(self) -> Iterator[Entry]:
        # A connection of its own holds one snapshot, so a backup is consistent while workers write.
        with self._available(), closing(_connect(self._path)) as db:
            db.execute("BEGIN")
            yield from _entries(db)

    def load(self, entry: Entry) -> None:
        write = partial(_write, body=pack(entry.document)) if entry.version else _write_counters
        self._change(lambda db: write(db, entry), is_new=True)

    def scrub(self) -> None:
        self._upkeep.empty_the_log(SCRUB_WAIT_SECONDS)

    def ping(self) -> None:
        with self._reading() as db:
            db.execute("SELECT 1 FROM feed LIMIT 1").fetchall()

    def check_writable(self) -> None:
        probe = Entry(PROBES, "", 0, {"at": time.time_ns()}, {}, 0)
        self._change(lambda db: _write_counters(db, probe), is_new=True, only_counts=True)

    def close(self) -> None:
        self._upkeep.close()
        with self._lock:
            self._connection.close()

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(mode=0o600)
        try:
            return _connect(self._path)
        except sqlite3.OperationalError as error:
            if not is_out_of_room(error):
                raise
        Spare(self._path).give_up()  # the log's index is a file, which the first connection makes
        return _connect(self._path)

    @contextmanager
    def _available(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            if is_out_of_room(error):
                advice = "Free some of its disk, or delete data."
                raise StoreFull(f"There is no room to write to {self._path} ({error}). {advice}") from error
            raise StoreUnavailable(f"Cannot use {self._path}: {error}.") from error

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._available():
            yield self._connection

    def _change(self, work: Work[T], *, is_new: bool = False, only_counts: bool = False) -> T:
        """All but new records may use the room that is kept back."""
        commit = partial(self._commit, work, is_new, only_counts)
        with suppress(StoreFull):
            return commit()
        if is_new:
            self._upkeep.empty_the_log()
            return commit()
        Spare(self._path).give_up()
        try:
            self._upkeep.empty_the_log(SCRUB_WAIT_SECONDS)
            return commit()
        finally:  # before whatever filled the disk takes this room too
            self._upkeep.empty_the_log()
            self._upkeep.keep_spare_room()

    def _commit(self, work: Work[T], is_new: bool, only_counts: bool) -> T:
        with self._reading() as db, db:
            # A power cut (though not a crash) can undo a count, until the next write of a record.
            db.execute(f"PRAGMA synchronous = {'NORMAL' if only_counts else 'FULL'}")
            _as_soon_as_free(db, "BEGIN IMMEDIATE")
            with within_its_room(db, self._path, is_new=is_new):
                result = work(db)
        if not only_counts:
            self._upkeep.note_a_write()
        return result


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        _as_soon_as_free(db, "PRAGMA journal_mode = WAL")
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
        db.executescript(SCHEMA)
    except sqlite3.Error:
        db.close()
        raise
    return db


def _as_soon_as_free(db: sqlite3.Connection, statement: str) -> None:
    """SQLite's own waits grow to 100 ms, and so miss the pauses of a writer that has much to write."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    db.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                db.execute(statement)
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(_RETRY_SECONDS)
    finally:
        db.execute(f"PRAGMA busy_timeout = {round(1000 * LOCK_WAIT_SECONDS)}")


def _version(db: sqlite3.Connection, collection: str, key: str) -> int:
    row = db.execute(f"SELECT version FROM records {OF_LIVE_KEY}", (collection, key, time.time())).fetchone()
    return int(row[0]) if row else 0


def _write(db: sqlite3.Connection, entry: Entry, body: bytes) -> None:
    # Replacing the row also drops its old terms, through their foreign key.
    db.execute(
        "REPLACE INTO records VALUES (?, ?, ?, ?, ?)",
        (entry.collection, entry.key, entry.version, entry.expires_at, body),
    )
    db.executemany(
        "INSERT INTO terms VALUES (?, ?, ?)",
        [(entry.collection, term, entry.key) for term in index_terms(entry.index)],
    )
    _announce(db, entry.collection, entry.key)


def _write_counters(db: sqlite3.Connection, entry: Entry) -> None:
    db.execute(
        "REPLACE INTO counters VALUES (?, ?, ?, ?)",
        (entry.collection, entry.key, entry.expires_at, json.dumps(entry.document)),
    )


def _announce(db: sqlite3.Connection, collection: str, key: str) -> None:
    """Move the key to the end of the feed. Writers take turns, so positions appear in order."""
    if collection in FOLLOWED:
        db.execute("REPLACE INTO feed (collection, key) VALUES (?, ?)", (collection, key))


def _entries(db: sqlite3.Connection) -> Iterator[Entry]:
    now = (time.time(),)
    for collection, key, version, expires_at, body in db.execute(
        f"SELECT * FROM records WHERE {UNEXPIRED}", now
    ):
        terms = db.execute("SELECT term FROM terms WHERE collection = ? AND key = ?", (collection, key))
        yield Entry(collection, key, version, unpack(body), index_from(term for (term,) in terms), expires_at)
    for collection, key, expires_at, totals in db.execute(f"SELECT * FROM counters WHERE {UNEXPIRED}", now):
        yield Entry(collection, key, 0, json.loads(totals), {}, expires_at)
