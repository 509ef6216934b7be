"""How often one client may do the things that cost most, or that leave something in the store."""

from __future__ import annotations

import hmac
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from flask import current_app, request

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from pptalk.web.rate_limit import Rate, RateLimit

View = TypeVar("View", bound=Callable[..., object])
_USUAL_RATE = Rate(300, "minute")
_MARK = "pptalk_quotas"


@dataclass(frozen=True, slots=True)
class Quota:
    what: str
    rate: Rate  # with room for a school or an office behind one address
    counts_reading: bool = False  # else showing a form is free, and only sending it counts

    def __call__(self, view: View) -> View:
        """Decorates a view, whose requests then count."""
        setattr(view, _MARK, (*getattr(view, _MARK, ()), self))
        return view


NEW_CONVERSATIONS = Quota("new conversations", Rate(1000, "hour"))
SIGN_UPS = Quota("sign-ups", Rate(300, "day"))
SIGN_INS = Quota("sign-ins and other uses of a password", Rate(600, "hour"))
DOWNLOADS = Quota("downloads of an account's data", Rate(60, "hour"), counts_reading=True)


class Quotas:
    """Call it before each request. A rate limit above the usual one raises every quota in proportion."""

    def __init__(self, store: Store, rate: Rate, key: bytes, clock: Callable[[], float] = time.time) -> None:
        self._store, self._key, self._clock = store, key, clock
        self._factor = max(1, rate.requests * _USUAL_RATE.seconds / (rate.seconds * _USUAL_RATE.requests))

    def __call__(self) -> None:
        is_reading = request.method in ("GET", "HEAD", "OPTIONS")
        for quota in getattr(current_app.view_functions.get(request.endpoint or ""), _MARK, ()):
            if is_reading and not quota.counts_reading:
                continue
            rate = replace(quota.rate, requests=round(quota.rate.requests * self._factor))
            key = hmac.digest(self._key, quota.what.encode(), "sha256")
            if wait := RateLimit(self._store, rate, key, self._clock).count():
                detail = f"Too many {quota.what} from your network: the limit is {rate}."
                raise ApiError(429, f"{detail} Try again in {_in_words(wait)}.", retry_after=wait)


def _in_words(seconds: int) -> str:
    minutes = math.ceil(seconds / 60)
    if minutes > 90:
        return f"{math.ceil(minutes / 60)} hours"
    return f"{minutes} minutes" if minutes > 1 else "a minute"
