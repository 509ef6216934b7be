"""The back office's own process. A worker starts it, and it ends with the server or once it has grown."""

from __future__ import annotations

import io
import logging.config
import os
import pickle
import resource
import signal
import socket
import sys
import threading
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication

from werkzeug.test import run_wsgi_app

from pptalk_cli.serving.back_office import FOR_THE_LOG, PIECE_BYTES
from pptalk_cli.serving.heap import keep_the_heap_small
from pptalk_cli.serving.logs import log_config

NICENESS = 5
MOST_MEGABYTES = 350
_LOOK_SECONDS = 0.2
_SWITCH_SECONDS = 0.0005  # a thread that holds the store's write lock waits so long at each statement
_one_large_body = threading.Lock()


class _Body(io.RawIOBase):
    """Fetched whole when it is first read. A large one then waits until no other is being worked on."""

    def __init__(self, connection: Connection, request: ExitStack) -> None:
        self._connection, self._request = connection, request
        self._file: IO[bytes] | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._file is None:
            self._file = self._request.enter_context(SpooledTemporaryFile(PIECE_BYTES))  # noqa: SIM115
            self._connection.send(None)
            self._file.writelines(iter(self._connection.recv_bytes, b""))
            if self._file.tell() > PIECE_BYTES:
                self._request.enter_context(_one_large_body)
            self._file.seek(0)
        piece = self._file.read(len(buffer))
        buffer[: len(piece)] = piece
        return len(piece)


def serve(app: WSGIApplication, listener: socket.socket, master: int) -> None:
    listener.settimeout(_LOOK_SECONDS)
    with listener:
        while _is_alive(master) and _peak_megabytes() < MOST_MEGABYTES:
            with suppress(TimeoutError):
                connection = Connection(listener.accept()[0].detach())
                threading.Thread(target=_answer, args=(app, connection)).start()


def _answer(app: WSGIApplication, connection: Connection) -> None:
    with connection, suppress(OSError, EOFError), ExitStack() as response:
        connection.send("accepted")
        with ExitStack() as request:
            environ = connection.recv()
            environ |= {
                "wsgi.input": io.BufferedReader(_Body(connection, request)),
                "wsgi.errors": sys.stderr,
            }
            noted: dict[str, Any] = {}

            def noting(environ: dict[str, Any], start_response: Any) -> Any:
                pieces = app(environ, start_response)
                noted.update({key: environ[key] for key in FOR_THE_LOG if key in environ})
                return pieces

            pieces, status, headers = run_wsgi_app(noting, environ)
        response.callback(getattr(pieces, "close", lambda: None))
        connection.send((status, headers.to_wsgi_list(), noted))
        for piece in pieces:
            for start in range(0, len(piece), PIECE_BYTES):
                connection.send_bytes(piece[start : start + PIECE_BYTES])
        connection.send_bytes(b"")


def _is_alive(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).is_dir()  # a server that stops removes it


def _peak_megabytes() -> float:
    with suppress(OSError), Path("/proc/self/status").open("rb") as status:  # Linux's rusage has the parent's
        return next(int(line.split()[1]) for line in status if line.startswith(b"VmHWM")) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # the workers may still be waiting for answers
        signal.signal(number, signal.SIG_IGN)
    keep_the_heap_small()
    sys.setswitchinterval(_SWITCH_SECONDS)
    settings, descriptor, master = pickle.load(sys.stdin.buffer)
    logging.config.dictConfig(log_config(settings.log_level))
    from pptalk_cli.serving.wiring import build_back_office

    platform = build_back_office(settings)
    os.nice(NICENESS)
    serve(platform.wsgi, socket.socket(fileno=descriptor), master)


if __name__ == "__main__":
    main()
