"""Shares a worker's one interpreter: long work gives way to brief work, and a turn's work has an end.

Loops whose length a document decides call `checkpoint`. Outside `turn` and `background` it does nothing.
"""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

BRIEF_SECONDS = 0.2  # of processor time; nearly every turn is over by then
# Long work still gets a tenth of a worker that is never idle.
_SLICE_SECONDS, _WAIT_SECONDS = 0.003, 0.03
_LONG_STEP_SECONDS = 0.002


class Exhausted(Exception):
    """The turn has used all its processor time."""


@dataclass(eq=False, slots=True)
class Effort:
    """Its moments are on the thread's own processor clock."""

    gives_way_at: float
    ends_at: float = math.inf
    slow_patterns: set[str] = field(default_factory=set)


_own: ContextVar[Effort | None] = ContextVar("effort", default=None)
_brief: set[Effort] = set()
_calm = threading.Condition()


def current() -> Effort | None:
    return _own.get()


@contextmanager
def turn() -> Iterator[None]:
    effort = Effort(time.thread_time() + BRIEF_SECONDS)
    _brief.add(effort)
    try:
        with _as(effort):
            yield
    finally:
        _step_aside(effort)


@contextmanager
def limited(seconds: float) -> Iterator[None]:
    """Inside a turn: past so much processor time, a checkpoint raises Exhausted."""
    effort = current() or Effort(math.inf)
    effort.ends_at = time.thread_time() + seconds
    try:
        yield
    finally:
        effort.ends_at = math.inf


def background() -> AbstractContextManager[None]:
    return _as(Effort(0))


def urgent() -> AbstractContextManager[None]:
    """For work that others wait for, or that must not be left half done."""
    return _as(None)


@contextmanager
def waiting() -> Iterator[None]:
    """Nobody need give way to a turn that waits for a service or a lock."""
    effort = current()
    if effort is None or effort not in _brief:
        yield
        return
    _step_aside(effort)
    try:
        yield
    finally:
        _brief.add(effort)


def give_way() -> None:
    """For work that is known to be long before the turn has run long."""
    if (effort := _own.get()) and effort in _brief:
        effort.gives_way_at = 0
    checkpoint()


def checkpoint() -> None:
    """Raises Exhausted."""
    if (effort := _own.get()) is None:
        return
    now = time.thread_time()
    if now > effort.ends_at:
        raise Exhausted
    if now > effort.gives_way_at:
        _step_aside(effort)
        if now - effort.gives_way_at > _LONG_STEP_SECONDS:
            time.sleep(_LONG_STEP_SECONDS)  # for requests that are still being read, and are no turn yet
        with _calm:
            is_calm = _calm.wait_for(lambda: not _brief, _WAIT_SECONDS)
        effort.gives_way_at = now + (_SLICE_SECONDS / 8 if is_calm else _SLICE_SECONDS)


@contextmanager
def _as(effort: Effort | None) -> Iterator[None]:
    token = _own.set(effort)
    try:
        yield
    finally:
        _own.reset(token)


def _step_aside(effort: Effort) -> None:
    with _calm:
        _brief.discard(effort)
        if not _brief:
            _calm.notify_all()
