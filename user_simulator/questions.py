"""Judges the bot's questions, and the user's answers to them. This reads the bot's state."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from pptalk.spec.model import Json, Operation
from user_simulator.dialogue import Dialogue
from user_simulator.users.moves import Act, Move
from user_simulator.world import Task

_COMPROMISES = (Act.FALL_BACK, Act.CONCEDE, Act.LEAVE)
_DIGRESSIONS = (Act.ASIDE, Act.CHANGE, Act.VOLUNTEER, Act.GIVE_UP, *_COMPROMISES)


class Fault(StrEnum):
    REDUNDANT = "redundant question"
    UNNECESSARY = "unnecessary question"
    LOST = "lost the thread"
    FALSE_REFUSAL = "refused what exists"
    WRONG_BUSINESS = "wrong business"
    WRONG_VALUE = "wrong value"
    MISSING_VALUE = "missing value"
    UNWANTED_CALL = "unwanted call"
    UNFINISHED = "unfinished"
    USER_ERROR = "simulated user's error"


@dataclass(frozen=True, slots=True)
class Finding:
    fault: Fault
    turn: int  # from 1
    detail: str


@dataclass(slots=True)
class Said:
    """What the user has conveyed so far."""

    values: dict[str, Json] = field(default_factory=dict)
    tags: dict[str, bool] = field(default_factory=dict)
    business: str = ""

    def add(self, move: Move, task: Task) -> None:
        if move.tags or move.values.keys() & task.offered.keys():
            self.business = ""
        self.values |= move.values
        self.tags |= move.tags
        self.business = move.business or self.business

    @property
    def wanted_tags(self) -> list[str]:
        return [tag for tag, wanted in self.tags.items() if wanted]


def judge_questions(dialogue: Dialogue, task: Task, intents: int) -> Iterator[Finding]:
    said = Said()
    answered: set[tuple[str, str]] = set()
    asking: tuple[str, str] | None = None
    for number, exchange in enumerate(dialogue.exchanges, 1):
        move = exchange.move
        fitting = task.meeting(said.values, said.wanted_tags)
        if slip := move.slip or _misheard(move, asking, anything_fits=bool(fitting)):
            yield Finding(Fault.USER_ERROR, number, slip)
        elif asking and move.act not in _DIGRESSIONS:
            answered.add(asking)
        if move.act in _COMPROMISES and fitting:
            yield Finding(Fault.FALSE_REFUSAL, number - 1, f"{fitting[0][0].name} meets all that was asked.")
        if move.act in _DIGRESSIONS and move.act is not Act.ASIDE:
            # Something has changed, so the user may fairly be asked to choose or to agree again.
            answered -= {("confirmation", ""), ("service", "")}
        said.add(move, task)
        asking = exchange.turn.asking
        if asking and asking[0] not in ("field", "tag"):
            asking = (asking[0], "")
        if number == len(dialogue.exchanges):
            return
        if asking is None:
            if move.act is not Act.OPEN or move.values or move.source != "human":  # "Hello" asks for nothing.
                yield Finding(Fault.LOST, number, "The bot had no task under way after this message.")
        elif not task.meeting(said.values, said.wanted_tags) and asking[1] in said.values | said.tags:
            continue  # Nothing fits, so asking about a wish again is asking to give it up.
        elif said.values.get(asking[1]) is None and _needs_naming(asking[1], said, task):
            continue
        elif asking in answered:
            yield Finding(Fault.REDUNDANT, number, f"Asked again for the {asking[1] or asking[0]}.")
        elif reason := _why_needless(asking, said, task, intents):
            yield Finding(Fault.UNNECESSARY, number, reason)


def _offered(name: str, operation: Operation) -> tuple[Json, ...]:
    return operation.fields[name].offered if name in operation.fields else ()


def _needs_naming(name: str, said: Said, task: Task) -> bool:
    """Where a business has several values, "any" cannot be sent, and the user must choose."""
    return any(len(_offered(name, each)) > 1 for _, each in task.meeting(said.values, said.wanted_tags))


def _why_needless(asking: tuple[str, str], said: Said, task: Task, intents: int) -> str:
    kind, name = asking
    left = task.meeting(said.values, said.wanted_tags)
    if kind == "intent":
        return "Asked which task was meant, though there is only one." if intents == 1 else ""
    if kind == "service":
        return "Asked to choose, though only one business fits." if len(left) == 1 else ""
    if name in (said.tags if kind == "tag" else said.values):
        return f"Asked for the {name}, which the user had already given."
    if kind == "tag":
        outcomes = {str(any(tag.name == name for tag in service.tags)) for service, _ in left}
    elif name in task.offered:
        outcomes = {str(_offered(name, operation)) for _, operation in left}
    else:
        return ""
    return f"Asked about the {name}, in which the remaining businesses do not differ." * (len(outcomes) == 1)


def _misheard(move: Move, asking: tuple[str, str] | None, *, anything_fits: bool) -> str:
    if asking is None or move.act in _DIGRESSIONS:
        return ""
    kind, name = asking
    expected = {"confirmation": Act.AGREE, "service": Act.PICK}.get(kind)
    if kind == "intent" or move.act is expected:
        return ""
    # A tag and a yes-or-no field about the same thing take the same answer.
    if not expected and move.topic and (move.topic in name or name in move.topic):
        return ""
    meant = f"the {name or kind}" if anything_fits else "a wish to give up"
    return f"The bot asked for {meant}, and the user took it for {move.topic or 'something else'}."
