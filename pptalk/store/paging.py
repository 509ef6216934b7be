"""Walks through more than one search gives."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from pptalk.store.contract import Record, Store

Item = TypeVar("Item")
_PAGE = 100  # a store is held while it reads one, so others get their turns in between


def every_record(store: Store, collection: str, where: Mapping[str, str] | None = None) -> Iterator[Record]:
    """In key order. Records may be changed or deleted on the way."""
    return every_page(
        lambda after: store.find(collection, where, after=after, limit=_PAGE), lambda record: record.key
    )


def every_page(page_after: Callable[[str], Sequence[Item]], key_of: Callable[[Item], str]) -> Iterator[Item]:
    after = ""
    while page := page_after(after):
        yield from page
        after = key_of(page[-1])
