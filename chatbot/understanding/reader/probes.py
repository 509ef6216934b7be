"""The questions that the local reader can be asked about a message, and its answers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from pptalk.models.encoder import Floats


class Act(StrEnum):
    """What the user is doing. A message may do several of these."""

    AGREE = "agree"
    REFUSE = "refuse"
    UNSURE = "unsure"  # neither yes nor no, or wants a moment
    INDIFFERENT = "indifferent"  # about what was asked
    INFORM = "inform"  # gives or corrects a value or a wish
    ADD = "add"  # on top of what was said before
    REQUEST = "request"  # wants something done or looked up, whether or not a service offers it
    CANCEL = "cancel"  # drops the task in hand
    RESTART = "restart"
    UNDO = "undo"
    SKIP = "skip"
    REPEAT = "repeat"
    RESUME = "resume"  # back to an earlier task
    OTHERS = "others"  # wants other businesses or results than those offered
    ASK_OPTIONS = "ask_options"
    ASK_WHY = "ask_why"
    ASK_BUSINESS = "ask_business"  # where it is, when it opens, whether it has something
    ASK_PROGRESS = "ask_progress"  # what has been noted so far
    ASK_ABILITIES = "ask_abilities"
    ASK_BOT = "ask_bot"  # who or what is answering
    GREET = "greet"
    THANK = "thank"
    GOODBYE = "goodbye"
    CHAT = "chat"


@dataclass(frozen=True, slots=True)
class ActProbe:
    """Answered in `acts` and `states`."""

    asking: Literal["nothing", "field", "yes_no", "free_text", "pick", "confirmation"]
    about: str = ""  # the asked field's name and description, or the tag


@dataclass(frozen=True, slots=True)
class IntentProbe:
    """Answered in `options`: which of at most 8 operations does the message ask for, if any?"""

    operations: tuple[tuple[str, str, str], ...]  # (domain, intent name, summary); the domain may be empty


@dataclass(frozen=True, slots=True)
class FieldProbe:
    """Answered in `spans`, `characters`, `indifferent` and, for at most 12 options, `options`.

    A boolean has the one option "yes": wanted is true and refused is false.
    """

    name: str
    description: str
    kind: str  # a pptalk.spec.model.Kind
    intent: str
    asked: bool = False  # the bot's last question was about this field
    other_asked: str = ""  # else the name of the field that it was about, if any
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TagProbe:
    """Answered in `options`: which of at most 12 business tags does the message want or refuse?"""

    tags: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class EveningProbe:
    """Read against an operation's name and summary, not a message.

    Answered in `options[0].wanted`: does a bare "at 8" mean the evening for this operation?
    """


Probe = ActProbe | IntentProbe | FieldProbe | TagProbe | EveningProbe


@dataclass(frozen=True, slots=True)
class Stance:
    """Probabilities; what is left of 1 is "not mentioned"."""

    wanted: float = 0.0
    refused: float = 0.0


@dataclass(frozen=True, slots=True)
class Span:
    start: int  # character offsets into the message, on word boundaries
    end: int
    score: float
    refused: bool = False  # "not Tuesday"


@dataclass(frozen=True, slots=True, eq=False)
class States:
    """What the encoder's last layer holds, for the decider to weigh."""

    whole: Floats
    tokens: Floats  # a row for each token of the message
    offsets: list[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Answer:
    acts: Mapping[Act, float] = field(default_factory=dict)
    options: tuple[Stance, ...] = ()  # in the probe's order
    spans: tuple[Span, ...] = ()  # best first; several for a list
    characters: tuple[tuple[int, int, Stance], ...] = ()  # (start, end, stance) of each message token
    indifferent: float = 0.0  # the user says that any value of this field will do
    states: States | None = field(default=None, compare=False)

    def stance_at(self, start: int, end: int) -> Stance:
        """How strongly these characters are this field's value, for words that a recogniser found."""
        inside = [stance for left, right, stance in self.characters if left < end and right > start]
        return Stance(
            max((stance.wanted for stance in inside), default=0.0),
            max((stance.refused for stance in inside), default=0.0),
        )
