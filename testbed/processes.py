"""Waiting for the processes that tests start, and keeping the ports of those that they kill."""

import socket
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def held_port(port: int = 0) -> socket.socket:
    """Bound and not listening: connections are refused, and the system gives the port to nobody else."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", port))
    return holder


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
