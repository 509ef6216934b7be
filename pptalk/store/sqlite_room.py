"""How much room the SQLite file has, and the room that is kept back so that a full store can still delete.

A deletion is first written to the log, so it needs room too. New records stop a margin short of the end, and
a spare file holds some of the disk against other programs that fill it.
"""

from __future__ import annotations

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

WIDEST_MARGIN_BYTES = 32 * 2**20
_LEAST_SPARE_BYTES = 256 * 2**10
# SQLite says FULL for a full disk, and the others for a quota or a limit on the size of files.
_OUT_OF_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)


class OutOfRoom(sqlite3.OperationalError):
    sqlite_errorcode = sqlite3.SQLITE_FULL


@dataclass(frozen=True, slots=True)
class Room:
    """In bytes."""

    size: int  # of the file, once the log has been copied into it
    reusable: int  # of that size
    growth: int  # that is still possible; negative if the log holds more than the file can take
    margin: int

    @property
    def left(self) -> int:
        return self.reusable + self.growth


def room_of(db: sqlite3.Connection, path: Path) -> Room:
    page, free_pages, most_pages = (
        _pragma(db, name) for name in ("page_size", "freelist_count", "max_page_count")
    )
    size, disk = _pragma(db, "page_count") * page, shutil.disk_usage(path)
    longest = min(most_pages * page, _file_size_limit())
    growth = min(longest, path.stat().st_size + disk.free) - size
    return Room(size, free_pages * page, growth, min(WIDEST_MARGIN_BYTES, longest // 8, disk.total // 8))


@contextmanager
def within_its_room(db: sqlite3.Connection, path: Path, *, is_new: bool) -> Iterator[None]:
    """Around the writes of an open transaction. Raises OutOfRoom if it must not be committed."""
    # Judged beforehand, so that the smallest record is refused as soon as any is, and a probe can tell.
    if is_new and (room := room_of(db, path)).left < room.margin:
        raise OutOfRoom("what is left is kept for deleting")
    pages = _pragma(db, "page_count")
    yield
    if _pragma(db, "page_count") > pages:
        room = room_of(db, path)
        # A log that holds more than the file can take could never be emptied, and would end all writes.
        if room.growth < (room.margin // 2 if is_new else 0):
            raise OutOfRoom("this would not fit")


def is_out_of_room(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", None) in _OUT_OF_ROOM


class Spare:
    def __init__(self, database: Path) -> None:
        self._path = database.with_name(f"{database.name}-spare")

    def keep(self, room: Room) -> None:
        """As much as the disk gives. No deletion needs more than the whole file takes."""
        wanted = min(room.margin // 2, room.size + _LEAST_SPARE_BYTES)
        with suppress(OSError):
            self._path.touch(mode=0o600)
            with self._path.open("r+b", buffering=0) as file:
                missing = wanted - file.seek(0, os.SEEK_END)
                file.write(os.urandom(max(missing, 0)))  # some file systems give zeros no room

    def give_up(self) -> None:
        with suppress(OSError):
            os.truncate(self._path, 0)


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _file_size_limit() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    return sys.maxsize if limit == resource.RLIM_INFINITY else limit
