"""What every store does. There is no query language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Document = dict[str, Any]
Index = Mapping[str, str | Sequence[str]]


class Conflict(Exception):
    """The record is not at the version that the writer expected."""


class StoreUnavailable(Exception):
    """The store did not answer. A write that raised this may or may not have happened."""


@dataclass(frozen=True, slots=True)
class Record:
    key: str
    version: int  # 1 when created, then one more for each put
    document: Document  # any JSON object, with an integer "format"


@dataclass(frozen=True, slots=True)
class Change:
    key: str
    record: Record | None  # None when it was deleted


class Store(Protocol):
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

    def delete(self, collection: str, key: str) -> bool: ...

    def find(
        self, collection: str, where: Mapping[str, str] | None = None, *, after: str = "", limit: int = 1000
    ) -> list[Record]:
        """Records whose index holds every pair of `where`, in key order, from the key past `after`."""

    def changes(self, collection: str, since: int, *, limit: int = 500) -> tuple[list[Change], int]:
        """The latest state of keys written past the cursor, and the next cursor. Start from 0."""

    def add(
        self, collection: str, key: str, amounts: Mapping[str, int], *, expires_at: float | None = None
    ) -> dict[str, int]:
        """Add to named counters atomically and return the totals of all of the key's counters."""

    def ping(self) -> None: ...

    def close(self) -> None: ...
