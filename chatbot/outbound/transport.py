"""One HTTP exchange, to an address that the guard has judged, within a deadline and a size.

General HTTP clients look the name up again, retry and time each read on its own. Here the first would
let a changing DNS answer past the guard, the second book twice, and the third wait for ever on a drip.
"""

from __future__ import annotations

import http.client
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from email.message import Message
from functools import cache
from urllib.parse import quote, urlsplit

from chatbot.outbound.guard import Guard
from pptalk.call_reasons import Fault, Reason
from pptalk.spec.http.request import HttpRequest

MAX_REPLY_BYTES = 4 * 1024 * 1024
CONNECT_SECONDS = 5.0
_PORTS = {"http": 80, "https": 443}
_URL_CHARACTERS = "%/:=&?~+!$,;'@()*[]|"


class Failed(Exception):
    def __init__(self, fault: Fault, subject: str = "") -> None:
        self.reason = Reason(fault, subject)
        super().__init__(self.reason)


class Blocked(Failed):
    """The request may not be sent."""


class NotSent(Failed):
    """No connection was made, so the service surely did nothing."""


class NoAnswer(Failed):
    """The request left and no status came back, so the service may have acted on it."""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Message
    body: bytes | None  # None when it was too slow or cut short
    is_clipped: bool = False  # it was too large, and this is its start


@dataclass(frozen=True, slots=True)
class Origin:
    scheme: str
    host: str
    port: int

    @classmethod
    def of(cls, url: str) -> Origin:
        with suppress(ValueError):
            parts = urlsplit(url)
            if parts.scheme in _PORTS and parts.hostname and parts.hostname.isprintable():
                host = parts.hostname.encode("idna").decode()
                return cls(parts.scheme, host, parts.port or _PORTS[parts.scheme])
        raise Blocked(Fault.NO_ADDRESS)


class _FinalResponse(http.client.HTTPResponse):
    """http.client passes over 100 alone, and would take 102 or 103 for the answer."""

    def begin(self) -> None:
        super().begin()
        while self.status < 200 and self.status != http.client.SWITCHING_PROTOCOLS:
            self.headers = None  # type: ignore[assignment]  # its sign that no head has been read
            super().begin()


def exchange(request: HttpRequest, guard: Guard, deadline: float) -> Reply:
    """Send the request once. `deadline` is on the clock of `time.monotonic`."""
    origin = Origin.of(request.url)
    with (
        closing(_prepare(request, origin)) as connection,
        _connect(origin, guard, deadline) as plain,
        _cut_at(deadline, plain),
    ):
        connection.sock = _secure(plain, origin.host) if origin.scheme == "https" else plain
        try:
            connection.endheaders(request.body)
            response = connection.getresponse()
        except (OSError, http.client.HTTPException) as error:
            late = time.monotonic() >= deadline
            raise NoAnswer(Fault.LATE if late else Fault.SILENT) from error
        with response:
            body = _read_body(response)
            # Cutting the line looks like the end of a reply that states no length.
            if body is None or time.monotonic() >= deadline:
                return Reply(response.status, response.headers, None)
            return Reply(
                response.status, response.headers, body[:MAX_REPLY_BYTES], len(body) > MAX_REPLY_BYTES
            )


def _prepare(request: HttpRequest, origin: Origin) -> http.client.HTTPConnection:
    """Write the head before connecting, so that a header which cannot be sent stops everything."""
    parts = urlsplit(request.url)
    headers = {name.lower(): (name, value) for name, value in request.headers.items()}
    for framing in ("host", "content-length", "transfer-encoding", "connection", "accept-encoding"):
        headers.pop(framing, None)
    try:
        connection = http.client.HTTPConnection(origin.host, origin.port)
        connection.auto_open = 0  # it must never connect by itself, past the guard
        connection.response_class = _FinalResponse
        connection.default_port = _PORTS[origin.scheme]
        target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        connection.putrequest(request.method, quote(target, safe=_URL_CHARACTERS))
        for name, value in headers.values():
            if "\r" in value or "\n" in value:
                raise ValueError("a line break in a header")
            connection.putheader(name, value.encode())
        connection.putheader("Connection", "close")
        if request.body is not None or request.method in ("POST", "PUT", "PATCH"):
            connection.putheader("Content-Length", str(len(request.body or b"")))
    except (ValueError, http.client.InvalidURL):
        raise Blocked(Fault.UNSENDABLE) from None
    return connection


def _connect(origin: Origin, guard: Guard, deadline: float) -> socket.socket:
    try:
        resolved = socket.getaddrinfo(origin.host, origin.port, type=socket.SOCK_STREAM)
    except OSError as error:
        raise NotSent(Fault.UNKNOWN_HOST) from error
    addresses = [str(entry[4][0]) for entry in resolved]
    permitted = [address for address in addresses if guard.permits(origin.host, address, origin.port)]
    if not permitted:
        raise Blocked(Fault.PRIVATE_ADDRESS, origin.host)
    for address in permitted:
        if (left := deadline - time.monotonic()) > 0:
            with suppress(OSError):
                connected = socket.create_connection((address, origin.port), min(left, CONNECT_SECONDS))
                connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                connected.settimeout(left)
                return connected
    raise NotSent(Fault.UNREACHABLE)


@contextmanager
def _cut_at(deadline: float, connected: socket.socket) -> Iterator[None]:
    def cut() -> None:
        with suppress(OSError):
            line.shutdown(socket.SHUT_RDWR)

    with connected.dup() as line:  # TLS takes the original over
        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _secure(plain: socket.socket, host: str) -> ssl.SSLSocket:
    try:
        return _tls_context().wrap_socket(plain, server_hostname=host)
    except ssl.SSLCertVerificationError as error:
        raise NotSent(Fault.BAD_CERTIFICATE) from error
    except OSError as error:
        raise NotSent(Fault.NO_TLS) from error


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()


def _read_body(response: http.client.HTTPResponse) -> bytes | None:
    try:
        body = response.read(MAX_REPLY_BYTES + 1)
    except (OSError, http.client.HTTPException):
        return None
    return None if len(body) <= MAX_REPLY_BYTES and response.length else body
