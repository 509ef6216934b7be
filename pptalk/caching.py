"""A cache for what documents bring, where one entry may be thousands of times the size of another."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")


def sized_cache(most: int, size_of: Callable[[Any], int]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps the latest results while their sizes add up to `most`. A larger result is not kept."""
    return lambda work: cached(LRUCache(most, size_of), lock=threading.Lock())(work)
