"""What a message may ask of the dialogue. Only the gate makes these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pptalk.spec.model import Json

Topic = Literal[
    "options", "why", "business", "progress", "abilities", "bot", "repeat",
    "greet", "thank", "goodbye", "chat", "unsure", "out_of_scope", "unclear",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class StartTask:
    """Start this task or come back to it. The commands that follow are about it."""

    intent: str
    later: bool = False  # after the task in hand


@dataclass(frozen=True, slots=True)
class WhichTask:
    intents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SetField:
    name: str
    value: Json
    add: bool = False  # to the list given before


@dataclass(frozen=True, slots=True)
class SetLength:
    """An end given by its distance from the start, as in "three nights"."""

    name: str
    minutes: int


@dataclass(frozen=True, slots=True)
class Exclude:
    name: str
    value: Json


@dataclass(frozen=True, slots=True)
class AnyValue:
    name: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """The words fit several values equally well."""

    name: str
    values: tuple[Json, ...]


@dataclass(frozen=True, slots=True)
class Unusable:
    """The user offered words for this field that are no value of it."""

    name: str
    words: str


@dataclass(frozen=True, slots=True)
class Revise:
    name: str


@dataclass(frozen=True, slots=True)
class SetTag:
    name: str
    wanted: bool | None


@dataclass(frozen=True, slots=True)
class ChooseService:
    service: str


@dataclass(frozen=True, slots=True)
class OtherServices:
    services: tuple[str, ...] = ()  # those turned down; by default, those on offer


@dataclass(frozen=True, slots=True)
class PickResult:
    position: int


@dataclass(frozen=True, slots=True)
class Agree:
    digest: str  # of the summary that the user saw


@dataclass(frozen=True, slots=True)
class Dispute:
    pass


@dataclass(frozen=True, slots=True)
class Cancel:
    task: int | None = None  # its number; by default the one in hand


@dataclass(frozen=True, slots=True)
class Restart:
    pass


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Resume:
    """Go back to the task that was put aside."""


@dataclass(frozen=True, slots=True)
class Aside:
    """A question or a remark that changes nothing."""

    topic: Topic
    words: str = ""
    service: str | None = None


TaskCommand = (
    SetField | SetLength | Exclude | AnyValue | Doubt | Unusable | Revise | SetTag | ChooseService
    | OtherServices | Agree | Dispute
)  # fmt: skip
Command = TaskCommand | StartTask | WhichTask | PickResult | Cancel | Restart | Undo | Resume | Aside
