"""A limit on requests per client. It counts in the store, so it holds across workers and machines."""

from __future__ import annotations

import hmac
import math
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from flask import Response, request

from pptalk.store.contract import Store, StoreFull
from pptalk.web.problems import problem_response

RATE_LIMITS = "rate_limits"
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
_RATE = re.compile(r"(\d+)\s*(?:/|per)\s*(second|minute|hour|day)")
# Some proxies forward 192.0.2.1:4711 or [2001:db8::1]:4711, and the port is new for each connection.
_WITH_PORT = re.compile(r"\[(.+)\](?::\w+)?|([^:]+):\w+")


@dataclass(frozen=True, slots=True)
class Rate:
    requests: int
    period: str

    @classmethod
    def parse(cls, text: str) -> Rate | None:
        """None for "off"."""
        text = text.strip().lower()
        if text == "off":
            return None
        match = _RATE.fullmatch(f"{text}/minute" if text.isdigit() else text)
        if not match or int(match[1]) == 0:
            raise ValueError(f"{text!r} is not a rate. Write 300/minute (or second, hour, day), or off.")
        return cls(int(match[1]), match[2])

    @property
    def seconds(self) -> int:
        return _SECONDS[self.period]

    def __str__(self) -> str:
        return f"{self.requests} per {self.period}"


class RateLimit:
    """Call it before each request: it returns the refusal, or None."""

    def __init__(self, store: Store, rate: Rate, key: bytes, clock: Callable[[], float] = time.time) -> None:
        self._store, self._rate, self._key, self._clock = store, rate, key, clock

    def __call__(self) -> Response | None:
        if (request.endpoint or "").rpartition(".")[2] == "static" or not (wait := self.count()):
            return None
        detail = f"Too many requests: the limit is {self._rate}. Try again in {wait} s."
        response = problem_response(429, detail)
        response.headers["Retry-After"] = str(wait)
        return response

    def count(self) -> int:
        """Counts this request. Gives the seconds that its client must wait, or 0 within the limit."""
        now, seconds = self._clock(), self._rate.seconds
        ends = (now // seconds + 1) * seconds
        # A keyed digest, so that the store holds no addresses.
        key = hmac.digest(self._key, f"{_client(request.remote_addr or '')} {ends}".encode(), "sha256").hex()
        try:
            totals = self._store.add(RATE_LIMITS, key[:32], {"requests": 1}, expires_at=time.time() + seconds)
        except StoreFull:
            return 0  # or the request that would delete something could not get in
        return 0 if totals["requests"] <= self._rate.requests else math.ceil(ends - now)


def _client(remote: str) -> str:
    if match := _WITH_PORT.fullmatch(remote):
        remote = match[1] or match[2]
    try:
        address = ip_address(remote)
    except ValueError:
        return remote
    if isinstance(address, IPv6Address):
        # One subscriber holds a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
