"""One message of a simulated user, with what it is meant to convey."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from pptalk.spec.model import Json


class Act(StrEnum):
    OPEN = "open"
    ANSWER = "answer"
    VOLUNTEER = "volunteer"  # a wish that the bot never asked about
    PICK = "pick"
    AGREE = "agree"
    FALL_BACK = "fall back"  # nothing fits: the goal's second choice
    CONCEDE = "concede"  # nothing fits: what the bot suggests
    LEAVE = "leave"  # nothing fits, and there is no other choice
    CHANGE = "change"
    ASIDE = "aside"
    RESTATE = "restate"  # the bot asked nothing, or what the user wants
    GIVE_UP = "give up"


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    text: str
    topic: str = ""  # the field or tag that the user took the question to be about
    values: Mapping[str, Json] = field(default_factory=dict)  # None is "any"
    tags: Mapping[str, bool] = field(default_factory=dict)
    business: str = ""
    verbatim: Sequence[str] = ()  # the words that carry the values
    source: str = "rule"  # who worded it: rule, qa, human or llm
    slip: str = ""  # how the user itself went wrong


class Voice(Protocol):
    """Words one dialogue's moves. It may leave a move as the rules worded it."""

    def say(self, move: Move, reply: str, question: str) -> Move: ...


class RuleVoice:
    def say(self, move: Move, reply: str, question: str) -> Move:
        return move
