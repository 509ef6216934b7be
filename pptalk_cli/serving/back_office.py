"""Hands the registry's and the studio's requests to a process of their own, the back office.

Reading a document can take seconds and hundreds of megabytes. There it holds up no chat, runs at a low
priority, and gives the memory back by ending. One serves all of a server's workers, and starts when needed.
"""

from __future__ import annotations

import fcntl
import os
import pickle
import socket
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from pptalk.web.app import MAX_BODY_BYTES, new_app
from pptalk.web.problems import ApiError
from pptalk_cli.settings import Settings

PIECE_BYTES = 256 * 1024
MOST_REQUESTS = 32  # that one worker has waiting there
FOR_THE_LOG = ("pptalk.route", "pptalk.request_id")
_ATTEMPTS = 3


class BackOffice:
    """A WSGI app. `folder` is the server's own, which no other user can enter."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._master = os.getppid()
        self._places = threading.Semaphore(MOST_REQUESTS)
        self._refusing = new_app(__name__, static_folder=None)
        self._refusing.before_request(_refuse)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not self._places.acquire(blocking=False):
            return self._refusing(environ, start_response)
        try:
            connection = self._accepted(environ)
            while (head := connection.recv()) is None:
                _send_body(environ, connection)
        except (OSError, EOFError):
            return self._refusing(environ, start_response)
        finally:
            self._places.release()
        status, headers, noted = head
        environ |= noted
        start_response(status, headers)
        return _pieces(connection)

    def _accepted(self, environ: WSGIEnvironment) -> Connection:
        """One that is ending accepts nothing more, so the request can safely go to the next."""
        plain = {key: value for key, value in environ.items() if isinstance(value, str | bool | tuple)}
        for _ in range(_ATTEMPTS):
            with suppress(ConnectionError, EOFError):
                connection = self._connected()
                connection.recv()
                connection.send(plain)
                return connection
        raise ConnectionError("The back office does not start.")

    def _connected(self) -> Connection:
        path = self._folder / "office"
        with (self._folder / "office.lock").open("w") as lock, socket.socket(socket.AF_UNIX) as own:
            fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                own.connect(str(path))
            except (FileNotFoundError, ConnectionRefusedError):
                self._start(path)
                own.connect(str(path))
            return Connection(own.detach())

    def _start(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        with socket.create_server(str(path), family=socket.AF_UNIX, backlog=1024) as listener:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "pptalk_cli.serving.clerk"],
                stdin=subprocess.PIPE,
                pass_fds=[listener.fileno()],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
            orders = pickle.dumps((self._settings, listener.fileno(), self._master))
        threading.Thread(target=process.communicate, args=(orders,), daemon=True).start()


def _send_body(environ: WSGIEnvironment, connection: Connection) -> None:
    """Only once the app asks for it, so that a stranger's is never held. One byte too many is enough."""
    left = MAX_BODY_BYTES + 1
    while left and (piece := environ["wsgi.input"].read(min(left, PIECE_BYTES))):
        connection.send_bytes(piece)
        left -= len(piece)
    connection.send_bytes(b"")


def _pieces(connection: Connection) -> Iterator[bytes]:
    with connection:
        yield from iter(connection.recv_bytes, b"")


def _refuse() -> Any:
    detail = "The server is busy with other documents. Check whether your change is there, and try again."
    raise ApiError(503, detail, retry_after=5)
