"""What every store does. There is no query language."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

Document = dict[str, Any]
Index = Mapping[str, str | Sequence[str]]

# Only these collections have `changes`: a feed orders all writes, which conversations cannot afford.
FOLLOWED = frozenset({"services"})

PROBES = "probes"  # where `check_writable` writes counters that have already expired


class Conflict(Exception):
    """The record is not at the version that the writer expected."""


class StoreUnavailable(Exception):
    """The store did not answer. A write that raised this may or may not have happened."""


class StoreFull(StoreUnavailable):
    """There is no room for this write, and it has not happened. Reading and deleting still work."""


class UnknownFormat(StoreUnavailable):
    """This version cannot read the document, which is left as it is. Waiting will not help."""


class TooLarge(Exception):
    """The document is over the size that every store can hold. Nothing was written."""


@dataclass(frozen=True, slots=True)
class Record:
    key: str
    version: int  # 1 when created, then one more for each put
    document: Document  # any JSON object, with an integer "format"
    origin: Store | None = field(default=None, compare=False, repr=False)  # for what it refers to


@dataclass(frozen=True, slots=True)
class Change:
    key: str
    record: Record | None  # None when it was deleted


@dataclass(frozen=True, slots=True)
class Entry:
    """All that a store knows about one record, or about one key's counters: the unit of a backup."""

    collection: str
    key: str
    version: int  # 0 for counters
    document: Document  # the totals, for counters
    index: Index
    expires_at: float | None


class Store(Protocol):
    """`get` and `find` raise UnknownFormat rather than return what `pptalk.store.formats` does not list."""

    def get(self, collection: str, key: str) -> Record | None: ...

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
        """Write and return the new version. `expected_version` 0 means that the key must be new."""

    def delete(self, collection: str, key: str) -> bool:
        """Remove the key's record and its counters, and say whether there was a record."""

    def find(
        self,
        collection: str,
        where: Mapping[str, str] | None = None,
        *,
        after: str = "",
        limit: int = 1000,
        readable_only: bool = False,
    ) -> list[Record]:
        """Records whose index holds every pair of `where`, in key order, from the key past `after`.

        `readable_only` leaves those of unknown formats out of the page, where one must not hold up the rest.
        """

    def changes(self, collection: str, since: int, *, limit: int = 500) -> tuple[list[Change], int]:
        """The latest state of keys written past the cursor, and the next cursor. Start from 0.

        A record of an unknown format is logged and given as deleted, so that followers serve the others.
        """

    def add(
        self, collection: str, key: str, amounts: Mapping[str, int], *, expires_at: float | None = None
    ) -> dict[str, int]:
        """Add to named counters atomically and return the totals of all of the key's counters.

        With no amounts it only reads. `expires_at` counts when the key is new.
        """

    def dump(self) -> Iterator[Entry]:
        """Everything that has not expired, whatever its format."""

    def load(self, entry: Entry) -> None:
        """Write an entry as it is, over whatever its key holds."""

    def scrub(self) -> None:
        """Take what has been deleted off the disk now, if the store can, rather than within seconds."""

    def ping(self) -> None:
        """Raises StoreUnavailable unless it can be read, which is enough to start on."""

    def check_writable(self) -> None:
        """Raises StoreUnavailable unless it would take a new record. It really writes, and leaves nothing."""

    def close(self) -> None: ...
