"""Posts a business's webhooks. Its owner names the address, so the guard judges it like any service's."""

from __future__ import annotations

import socket
import time
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from chatbot.outbound.guard import Guard
from chatbot.outbound.transport import Blocked, Failed, Origin, exchange
from pptalk.call_reasons import Fault, Reason
from pptalk.spec.http.request import HttpRequest
from pptalk.telling.letters import Undelivered

TIMEOUT_SECONDS = 10.0
LONGEST_URL = 2000


class WebhookPoster:
    def __init__(self, allow_hosts: Iterable[str] = (), timeout: float = TIMEOUT_SECONDS) -> None:
        self._guard, self._timeout = Guard(allow_hosts), timeout

    def check(self, url: str) -> None:
        """Connects to nothing. A name that cannot be found just now passes: every post is judged anew."""
        if len(url) > LONGEST_URL:
            raise ValueError(f"Keep the address under {LONGEST_URL:,} characters.")
        if " " in url or not url.isprintable():
            raise ValueError("A web address has no spaces or line breaks. Paste it again.")
        try:
            origin = Origin.of(url)
        except Blocked:
            raise ValueError("Give the address in full, such as https://example.com/bookings.") from None
        if "@" in urlsplit(url).netloc:
            raise ValueError("Leave out the user name and password. Check each event's signature instead.")
        try:
            found = socket.getaddrinfo(origin.host, origin.port, type=socket.SOCK_STREAM)
        except OSError:
            return
        if not any(self._guard.permits(origin.host, str(entry[4][0]), origin.port) for entry in found):
            raise ValueError(Reason(Fault.PRIVATE_ADDRESS, origin.host))

    def post(self, url: str, headers: Mapping[str, str], body: bytes) -> int:
        """A redirect is an answer like any other, and is not followed."""
        request = HttpRequest("POST", url, dict(headers), body)
        try:
            return exchange(request, self._guard, time.monotonic() + self._timeout).status
        except Failed as failure:
            raise Undelivered(f"The webhook failed. {failure.reason}") from None
