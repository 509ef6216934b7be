"""A task that a service's notification invites, and the answers that it offers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pptalk.spec.model import Json


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    values: dict[str, Json]


@dataclass(frozen=True, slots=True)
class Invitation:
    id: str  # the same for the same words and task, so that a repeated request adds nothing
    service: str
    operation: str
    values: dict[str, Json]  # hold whatever the answer
    answers: tuple[Answer, ...]
    text: str
    key: str  # the service's own name for it, or empty
    time: float
    shown: float | None = None  # when the user was given it

    def values_of(self, answer: Answer) -> dict[str, Json]:
        return self.values | answer.values

    def is_answered_by(self, service: str, operation: str, values: Mapping[str, Json]) -> bool:
        fits = (
            all(values.get(n) == value for n, value in self.values_of(own).items()) for own in self.answers
        )
        return (service, operation) == (self.service, self.operation) and any(fits)

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Invitation:
        return cls(**{**stored, "answers": tuple(Answer(**answer) for answer in stored["answers"])})
