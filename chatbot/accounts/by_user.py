"""Finds a user's records in a collection that is keyed by something else."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from pptalk.store.contract import Conflict, Index, Record, Store
from pptalk.store.paging import every_record


class ByUser:
    def __init__(
        self,
        store: Store,
        collection: str,
        *,
        ends: str = "",
        other_terms: Callable[[Record], Index] = lambda _record: {},
    ) -> None:
        """Its documents say whose they are in `user`, and when they expire under the name `ends`."""
        self._store, self._collection, self._ends, self._other_terms = store, collection, ends, other_terms
        self._has_indexed = False

    def of(self, user: str) -> Iterator[Record]:
        if not self._has_indexed:
            self._index_older_records()
            self._has_indexed = True
        return every_record(self._store, self._collection, {"user": user})

    def _index_older_records(self) -> None:
        """Earlier versions kept no such index, and a backup can bring their records back."""
        before = ""
        for record in every_record(self._store, self._collection):
            if user := record.document.get("user"):
                found = self._store.find(self._collection, {"user": user}, after=before, limit=1)
                if not found or found[0].key != record.key:
                    self._index(record, user)
            before = record.key

    def _index(self, record: Record, user: str) -> None:
        with suppress(Conflict):  # whoever wrote first has indexed it
            self._store.put(
                self._collection,
                record.key,
                record.document,
                expected_version=record.version,
                index={"user": user, **self._other_terms(record)},
                expires_at=record.document.get(self._ends),
            )
