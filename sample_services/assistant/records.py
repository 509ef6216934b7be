"""Frozen dataclasses in one collection of the store."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from pptalk.store.contract import Conflict, Index, Store

Item = TypeVar("Item")
_PAGE = 500


class Records(Generic[Item]):
    def __init__(
        self, store: Store, collection: str, shape: type[Item], index: Callable[[Item], Index] = lambda _: {}
    ) -> None:
        self._store, self._collection, self._index = store, collection, index
        self._shape = TypeAdapter(shape)

    def get(self, key: str) -> Item | None:
        record = self._store.get(self._collection, key)
        return self._shape.validate_python(record.document) if record else None

    def find(self, **where: str) -> Iterator[Item]:
        after = ""
        while page := self._store.find(self._collection, where, after=after, limit=_PAGE):
            yield from (self._shape.validate_python(record.document) for record in page)
            if len(page) < _PAGE:
                return
            after = page[-1].key

    def create(self, key: str, item: Item) -> bool:
        """False, and nothing written, when the key is taken."""
        with suppress(Conflict):
            self._put(key, item, 0)
            return True
        return False

    def change(self, key: str, edit: Callable[[Item], Item]) -> Item | None:
        """`edit` runs again if somebody else wrote first, so its checks hold for what is saved."""
        while record := self._store.get(self._collection, key):
            before = self._shape.validate_python(record.document)
            with suppress(Conflict):
                if (after := edit(before)) != before:
                    self._put(key, after, record.version)
                return after
        return None

    def delete(self, key: str) -> None:
        self._store.delete(self._collection, key)

    def _put(self, key: str, item: Item, version: int) -> None:
        document = {"format": 1, **self._shape.dump_python(item, mode="json")}
        self._store.put(self._collection, key, document, expected_version=version, index=self._index(item))
