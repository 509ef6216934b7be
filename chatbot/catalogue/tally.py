"""Counts what thousands of businesses say, and keeps the commonest at hand."""

from __future__ import annotations

import heapq
from typing import Generic, TypeVar

T = TypeVar("T")


class Tally(Generic[T]):
    """Ties go by the items' keys, so the leaders do not depend on the order of counting."""

    def __init__(self, leaders: int = 1) -> None:
        self._most = leaders
        self._counts: dict[str, tuple[int, T]] = {}
        self._leaders: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._counts)

    def count(self, key: str, item: T, change: int) -> None:
        count = self._counts.pop(key, (0, item))[0] + change
        if count:
            self._counts[key] = count, item
        if change > 0 or key in self._leaders:
            contenders = {*self._leaders, key} if change > 0 else self._counts.keys()
            self._leaders = heapq.nsmallest(self._most, contenders, key=lambda k: (-self._counts[k][0], k))

    def lead(self) -> tuple[int, T]:
        """The commonest item's count, and the item."""
        return self._counts[self._leaders[0]]

    def leaders(self) -> list[T]:
        return [self._counts[key][1] for key in self._leaders]
