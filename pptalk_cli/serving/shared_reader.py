"""The reader as a worker's many threads use it: a few at a time, and on the clock."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import Answer, Probe
from pptalk.models.encoder import Encoder, Floats
from pptalk_cli.settings import cores


class SharedReader(Reader):
    def __init__(self, encoder: Encoder, count_seconds: Callable[[float], None]) -> None:
        super().__init__(encoder)
        self._count_seconds = count_seconds
        # More at once than there are cores would be no faster, and each holds memory of its own.
        self._places = threading.Semaphore(cores())

    def read(self, message: str, probes: Sequence[Probe]) -> list[Answer]:
        with self._turn():
            return super().read(message, probes)

    def embed(self, texts: Sequence[str]) -> Floats:
        with self._turn():
            return super().embed(texts)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with self._places:
            started = time.perf_counter()
            yield
            self._count_seconds(time.perf_counter() - started)
