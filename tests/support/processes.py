"""Waiting for, and finding room for, the processes that tests start."""

import socket
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def eventually(
    attempt: Callable[[], T | None],
    what: str,
    *,
    patience: float = 90,
    despite: tuple[type[Exception], ...] = (),
) -> T:
    """The first true result of `attempt`. The patience only bounds a failure: nothing here is timed."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except despite:
            pass
        time.sleep(0.05)
    raise AssertionError(f"Gave up waiting for {what}.")
