"""One request, from a user whom the platform has vouched for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

Reply = dict[str, Any]
PAGE = 10  # the chat shows no more of a list than this


@dataclass(frozen=True, slots=True)
class Visit:
    user: str
    called: str  # how to address them
    now: datetime  # in their time zone
    values: Mapping[str, Any]
    id: str  # the same when the request is repeated, so it names whatever the request creates


Handler = Callable[[Visit], Reply]
