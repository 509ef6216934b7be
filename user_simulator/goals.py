"""What a simulated user wants, and the words that it has for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from pptalk.spec.model import Json
from user_simulator.world import Task, World


class Prospect(StrEnum):
    """What the businesses can do for a goal."""

    FIRST_CHOICE = "first choice"
    FALLBACK = "fallback only"
    NOTHING = "neither"


@dataclass(frozen=True, slots=True)
class Detail:
    value: Json  # what must reach the service: 2026-03-05
    said: str  # how the user puts it: "tomorrow"


@dataclass(frozen=True, slots=True)
class HumanTurn:
    text: str
    informs: Mapping[str, str | None]  # the wishes that it states or changes; None is "any"


@dataclass(frozen=True, slots=True)
class Goal:
    id: str
    intent: str
    text: str  # the task as a person would be briefed; the QA model's context
    requests: Sequence[str]  # ways of asking for it; a {} marks where adjectives may go
    now: datetime  # the conversation's reference time
    wishes: Mapping[str, str]  # the first choice, by discriminative field; any other may be anything
    details: Mapping[str, Detail]
    fallback: Mapping[str, str | None] = field(default_factory=dict)  # if nothing meets the first choice
    tags: Sequence[str] = ()
    second_thoughts: Mapping[str, Detail] = field(default_factory=dict)  # for changes of mind
    flexible: bool = False  # past the fallback, takes what the bot suggests instead of leaving
    human_turns: Sequence[HumanTurn] = ()
    wishes_said: Mapping[str, str] = field(default_factory=dict)  # by wished value: "budget" for cheap

    def prospect(self, task: Task) -> Prospect:
        if task.meeting(self.wishes, self.tags):
            return Prospect.FIRST_CHOICE
        has_fallback = task.meeting({**self.wishes, **self.fallback}, self.tags)
        return Prospect.FALLBACK if has_fallback else Prospect.NOTHING


@dataclass(frozen=True, slots=True)
class Wording:
    """Ways to give one field's value, each with a {} for it, or to ask for a tag."""

    noun: str
    clauses: Sequence[str]  # to follow a request; one with a capital is a sentence of its own
    answers: Sequence[str] = ("{}",)
    adjectives: Mapping[str, str] | None = None  # set when the value can precede a noun: its exceptions


@dataclass(frozen=True, slots=True)
class Scenario:
    """A world, the goals that people bring to it, and their vocabulary."""

    world: World
    goals: Sequence[Goal]
    source: str  # where the goals come from, in words for the report
    wordings: Mapping[str, Wording] = field(default_factory=dict)
    timezone: str = "Europe/London"
