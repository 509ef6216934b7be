"""Walks through more records than one search gives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pptalk.store.contract import Record, Store

_PAGE = 100  # a store is held while it reads one, so others get their turns in between


def every_record(store: Store, collection: str, where: Mapping[str, str] | None = None) -> Iterator[Record]:
    """In key order. Records may be changed or deleted on the way."""
    after = ""
    while page := store.find(collection, where, after=after, limit=_PAGE):
        yield from page
        after = page[-1].key
