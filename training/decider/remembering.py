"""An encoder that keeps its answers on disk, so that a refit runs the network only for what is new."""

from __future__ import annotations

import hashlib
import os
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pptalk.models.encoder import MODEL_FILE, Encoder, Floats


class RememberingEncoder(Encoder):
    def __init__(self, encoder: Encoder, work: Path) -> None:
        self.__dict__.update(encoder.__dict__)
        work.mkdir(parents=True, exist_ok=True)
        digest = hashlib.sha256((encoder.folder / MODEL_FILE).read_bytes()).hexdigest()[:12]
        self._file = work / f"reader-{digest}.sqlite3"
        self._connections: dict[int, sqlite3.Connection] = {}  # by process

    def _run(self, outputs: tuple[str, ...], ids: Sequence[int], traits: Sequence[int]) -> list[Floats]:
        kept, key = self._connection(), hashlib.sha256(repr((outputs, ids, traits)).encode()).digest()[:16]
        found = kept.execute("select rows from answers where key = ?", (key,)).fetchone()
        if found is None:
            found = (np.hstack(super()._run(outputs, ids, traits)).astype(np.float16).tobytes(),)
            kept.execute("insert or ignore into answers values (?, ?)", (key, *found))
        rows = np.frombuffer(found[0], np.float16).reshape(len(ids), -1).astype(np.float32)
        return [rows] if len(outputs) == 1 else [rows[:, : -self._width], rows[:, -self._width :]]

    def _connection(self) -> sqlite3.Connection:
        if os.getpid() not in self._connections:
            kept = sqlite3.connect(self._file, timeout=60, isolation_level=None, check_same_thread=False)
            kept.executescript(
                "pragma journal_mode = wal; pragma synchronous = off;"
                "create table if not exists answers (key blob primary key, rows blob)"
            )
            self._connections[os.getpid()] = kept
        return self._connections[os.getpid()]
