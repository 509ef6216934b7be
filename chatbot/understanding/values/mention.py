"""A value found in a message."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Mention(Generic[T]):
    start: int
    end: int
    value: T
    alternatives: tuple[T, ...] = ()  # other readings that the words allow just as well
    weak: bool = False  # the words could as well be something else: a bare "8", a misspelt option
