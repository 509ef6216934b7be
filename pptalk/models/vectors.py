"""The embeddings of documents' texts, so that none is worked out twice."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from pptalk import effort

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]
MOST_RECENT = 4096


class KnownVectors:
    """Embeds as `embed` does. It knows the latest texts, and those whose rows somebody holds."""

    def __init__(self, embed: Embed) -> None:
        self.embed = embed
        self._held: WeakValueDictionary[str, Vectors] = WeakValueDictionary()
        self._recent: LRUCache[str, Vectors] = LRUCache(MOST_RECENT)
        self._lock = threading.Lock()

    def __call__(self, texts: Sequence[str]) -> Vectors:
        return np.stack([self._row(text) for text in texts]) if texts else self.embed(texts)

    def held(self, text: str, row: Vectors) -> Vectors:
        """The text is known for as long as the result is kept."""
        with self._lock:
            known = self._held.get(text)
            return self._held.setdefault(text, row.copy()) if known is None else known

    def _row(self, text: str) -> Vectors:
        with self._lock:
            row = self._held.get(text)
            row = self._recent.get(text) if row is None else row
        if row is None:
            effort.checkpoint()
            row = self.embed([text])[0]
            with self._lock:
                self._recent[text] = row
        return row
