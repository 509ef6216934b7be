"""Limits how many of a worker's threads wait for one conversation or one service, so that some stay free."""

from __future__ import annotations

import math
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from chatbot.calls import Call, Caller, Outcome
from chatbot.inputs import BadRequest
from pptalk import effort
from pptalk.call_reasons import Fault, Reason

MOST_WAITING_MESSAGES, MOST_WAITING_IN_ALL = 16, 32
MOST_CALLS = 112  # to all services; HttpCaller has fewer places for each
_FEW = 2  # places that whoever has none may still take, up to half as many again in all


class Crowded(Exception):
    pass


class Places:
    """Whoever finds none is refused at once, with Crowded."""

    def __init__(self) -> None:
        self._taken: Counter[str] = Counter()
        self._lock = threading.Lock()

    @contextmanager
    def taken(self, key: str, each: int, in_all: float = math.inf) -> Iterator[None]:
        with self._lock:
            own = self._taken[key]
            if own >= each or self._taken.total() >= in_all * (1.5 if own < _FEW else 1):
                raise Crowded
            self._taken[key] += 1
        try:
            with effort.waiting():
                yield
        finally:
            with self._lock:
                self._taken -= {key: 1}


class Queues:
    """A worker takes one message of a conversation at a time."""

    def __init__(self) -> None:
        self._places = Places()
        self._locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    @contextmanager
    def turn_of(self, conversation: str) -> Iterator[bool]:
        """Says whether it had to wait."""
        with self._lock:
            own = self._locks.setdefault(conversation, threading.Semaphore())
        if has_to_wait := not own.acquire(blocking=False):
            with self.waiting(conversation):
                own.acquire()
        try:
            yield has_to_wait
        finally:
            own.release()

    @contextmanager
    def waiting(self, conversation: str) -> Iterator[None]:
        try:
            with self._places.taken(conversation, MOST_WAITING_MESSAGES, MOST_WAITING_IN_ALL):
                yield
        except Crowded:
            detail = "An earlier message is still being answered. Wait for its reply, then send this again."
            raise BadRequest(detail, 429) from None


class UncrowdedCaller:
    def __init__(self, caller: Caller) -> None:
        self._caller, self._places = caller, Places()

    def call(self, call: Call) -> Outcome:
        try:
            with self._places.taken(call.service.id, MOST_CALLS, MOST_CALLS):
                return self._caller.call(call)
        except Crowded:
            return Outcome("unavailable", detail=Reason(Fault.CROWDED))
