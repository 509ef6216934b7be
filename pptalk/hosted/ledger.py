"""Several writes for one business, made as one: a store can only compare and set a single record.

A change is decided against the business's head at some version, and takes effect when it is written into the
head at that version. Whoever finds it there copies it out, so a worker that dies half way loses nothing.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import TypeVar

from pptalk.hosted.refusals import HostedRefusal
from pptalk.store.contract import Conflict, Document, Index, Store, StoreUnavailable

HEADS = "hosted_heads"
_PATIENCE_SECONDS = 10
_UNSETTLED = {"unsettled": "yes"}
T = TypeVar("T")


class TooBusy(StoreUnavailable):
    """Other changes kept getting in first. Nothing was written."""


@dataclass(frozen=True, slots=True)
class Write:
    """A put that is safe to repeat: once it has been made, the record is at another version."""

    collection: str
    key: str
    document: Document
    expected_version: int = 0
    index: Index | None = None
    expires_at: float | None = None


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def commit(self, service_id: str, decide: Callable[[], tuple[T, Sequence[Write]]]) -> T:
        """`decide` reads the store, and runs again if any other change of this business came between."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            version = self.settle(service_id)
            try:
                result, writes = decide()
            except HostedRefusal:
                if self.settle(service_id) == version:
                    raise
                continue  # it may have been refused for the places of its own repeat
            if not writes:
                return result
            head = {"format": 1, "writes": [asdict(write) for write in writes]}
            try:
                self._store.put(HEADS, service_id, head, expected_version=version, index=_UNSETTLED)
            except Conflict:
                time.sleep(random.uniform(0, 0.02))
                continue
            with suppress(StoreUnavailable):  # it has taken effect, and the next to come by finishes it
                self.settle(service_id)
            return result
        raise TooBusy("Too many changes are being made at once.")

    def settle(self, service_id: str) -> int:
        """The version of the head, once nothing waits in it. 0 if the business has none."""
        while (head := self._store.get(HEADS, service_id)) and head.document["writes"]:
            for write in head.document["writes"]:
                with suppress(Conflict):
                    self._store.put(**write)
            with suppress(Conflict):
                return self._store.put(HEADS, service_id, _empty(), expected_version=head.version)
        return head.version if head else 0

    def settle_all(self) -> None:
        for head in self._store.find(HEADS, _UNSETTLED, readable_only=True):
            self.settle(head.key)

    def open(self, service_id: str) -> None:
        with suppress(Conflict):
            self._store.put(HEADS, service_id, _empty(), expected_version=0)

    def close(self, service_id: str) -> None:
        self._store.delete(HEADS, service_id)


def _empty() -> Document:
    return {"format": 1, "writes": []}
