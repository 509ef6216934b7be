"""How many places are held at each moment, so that many times can be tried against one reading."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from datetime import datetime
from itertools import accumulate

from pptalk.hosted.clock import Span


class Occupancy:
    def __init__(self) -> None:
        self._changes: Counter[datetime] = Counter()
        self._steps: tuple[list[datetime], list[int]] | None = None  # each moment, and what is held from it

    def add(self, span: Span, places: int) -> None:
        self._changes[span.start] += places
        self._changes[span.end] -= places
        self._steps = None

    def peak(self, span: Span) -> int:
        moments, held = self._in_order()
        first = max(bisect_right(moments, span.start) - 1, 0)
        return max(held[first : bisect_left(moments, span.end)], default=0)

    def edges(self) -> tuple[list[datetime], list[datetime]]:
        """The moments at which places are taken, and those at which they come free."""
        changes = self._changes.items()
        return [at for at, change in changes if change > 0], [at for at, change in changes if change < 0]

    def _in_order(self) -> tuple[list[datetime], list[int]]:
        if self._steps is None:
            moments = sorted(self._changes)
            self._steps = moments, list(accumulate(self._changes[moment] for moment in moments))
        return self._steps
