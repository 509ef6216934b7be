"""What a message may ask of the dialogue. Only the gate makes these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from chatbot.dialogue.state import Record, Said, Sought
from pptalk.spec.model import Json

Topic = Literal[
    "options", "why", "business", "progress", "abilities", "bot", "repeat",
    "greet", "thank", "goodbye", "chat", "unsure", "out_of_scope", "unclear", "record",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class StartTask:
    """Start this task or come back to it. The commands that follow are about it."""

    intent: str
    later: bool = False  # after the task in hand
    ruled_out: tuple[str, ...] = ()
    corrects: bool = False  # the task in hand was a mistake for this one, which takes over its words
    siblings: tuple[str, ...] = ()  # intents to fall back on, should its parent not exist


@dataclass(frozen=True, slots=True)
class Keep:
    said: Said


@dataclass(frozen=True, slots=True)
class Introduce:
    """The user's own name, given where no field takes it."""

    name: str


@dataclass(frozen=True, slots=True)
class Wish:
    """Something for the business to know, which the form has no field for."""

    words: str


@dataclass(frozen=True, slots=True)
class EarlyWish:
    """A wish that came before any task, and waits for the next."""

    words: str


@dataclass(frozen=True, slots=True)
class WhichTask:
    intents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SetField:
    name: str
    value: Json
    add: bool = False  # to the list given before


@dataclass(frozen=True, slots=True)
class Refer:
    """Words for the records that an identifier field is to hold."""

    name: str
    sought: tuple[Sought, ...]
    add: bool = False


@dataclass(frozen=True, slots=True)
class PickRecord:
    name: str
    record: Record  # one that was on offer


@dataclass(frozen=True, slots=True)
class Clear:
    """Empty this field of the record that is being changed."""

    name: str


@dataclass(frozen=True, slots=True)
class Replace:
    """The items given for this field take the place of the record's own."""

    name: str


@dataclass(frozen=True, slots=True)
class Unused:
    """Words that look like a value, and that no field takes."""

    words: str


@dataclass(frozen=True, slots=True)
class More:
    """Go on with the latest list."""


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
    named: bool = False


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
class OfferToCancel:
    """The user may be giving up the task in hand."""


@dataclass(frozen=True, slots=True)
class CarryOn:
    pass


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


FieldCommand = (
    SetField
    | SetLength
    | Exclude
    | AnyValue
    | Doubt
    | Unusable
    | Revise
    | Refer
    | PickRecord
    | Clear
    | Replace
)
TaskCommand = FieldCommand | Unused | Wish | SetTag | ChooseService | OtherServices | Agree | Dispute
Command = (
    TaskCommand | StartTask | Keep | Introduce | WhichTask | PickResult | Cancel | OfferToCancel | CarryOn
    | EarlyWish | Restart | Undo | Resume | Aside | More
)  # fmt: skip
