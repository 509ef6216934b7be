"""What triage says of a text, and what it needs from outside to say it."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

Value = TypeVar("Value", covariant=True)
DetailKind = Literal["like", "dislike", "request", "other"]


@dataclass(frozen=True, slots=True)
class Detail:
    kind: DetailKind
    words: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """`event`, `location` and each detail are the message's own words."""

    urgent: bool
    reason: str  # why it is urgent, or why it can wait
    question: bool = False
    event: str | None = None
    date: dt.date | None = None
    time: dt.time | None = None
    period: str | None = None  # a time that is no one day, such as "next week"
    location: str | None = None
    details: tuple[Detail, ...] = ()
    names_day: bool = False  # false when `date` is only the next day with that time
    soon: bool = False  # it speaks of a time within 24 hours
    invitation: bool = False  # it proposes to meet, or asks if the recipient is free
    language: str | None = None  # the English name of its language, if that is known and not English
    engine: str = "local"  # or the name of the LLM


class Triager(Protocol):
    def judge(self, text: str, sent: dt.datetime, now: dt.datetime) -> Verdict:
        """ "Tomorrow" counts from `sent`, and the 24 hours from `now`. Both are in the user's time zone."""

    def warm_up(self) -> None: ...


class Found(Protocol, Generic[Value]):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def value(self) -> Value: ...
    @property
    def alternatives(self) -> tuple[Value, ...]: ...
    @property
    def weak(self) -> bool: ...


class FindDates(Protocol):
    def __call__(
        self, text: str, today: dt.date, *, direction: Literal["past", "any"]
    ) -> Sequence[Found[dt.date]]: ...


@dataclass(frozen=True, slots=True)
class Recognisers:
    dates: FindDates
    times: Callable[[str, dt.time], Sequence[Found[dt.time]]]
    is_english: Callable[[str], bool]  # of a word in lower case, without apostrophes
