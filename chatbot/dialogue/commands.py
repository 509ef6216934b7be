"""What a message may ask of the dialogue. Only the gate makes these."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Literal

from chatbot.dialogue.state import Booking, Record, Said, Sought
from pptalk.spec.model import Json

Topic = Literal[
    "options", "why", "business", "progress", "abilities", "bot", "repeat",
    "greet", "thank", "goodbye", "chat", "unsure", "out_of_scope", "unclear", "record",
    "bookings", "which_business", "no_changes", "in_doubt", "invitation_over", "left_alone",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class StartTask:
    """Start this task or come back to it. The commands that follow are about it."""

    intent: str
    later: bool = False  # after the task in hand
    ruled_out: tuple[str, ...] = ()
    corrects: bool = False  # the task in hand was a mistake for this one, which takes over its words
    siblings: tuple[str, ...] = ()  # intents to fall back on, should what it names not exist
    booking: Booking | None = None  # that it is about, or is to replace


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
    """An item of the latest list, for the task that is in focus if there is one."""

    position: int


@dataclass(frozen=True, slots=True)
class Narrow:
    """The words fit these items of the latest list, or none."""

    positions: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SearchAgain:
    """The latest search, to be changed by the commands that follow."""


@dataclass(frozen=True, slots=True)
class WhichBooking:
    deed: str
    places: tuple[int, ...]  # in the state's bookings
    words: str = ""  # of a description that none of them fits


@dataclass(frozen=True, slots=True)
class Standing:
    """Tell of a booking from memory, and of what its business does not let the chat do."""

    booking: Booking
    cannot: str = ""


@dataclass(frozen=True, slots=True)
class Recall:
    """As it was before, or as in the last booking."""

    name: str


@dataclass(frozen=True, slots=True)
class KeepLength:
    """This end is to move with its start."""

    name: str


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that a business's document says."""

    kind: Literal["fact", "faq", "tag", "option", "field", "about", "hours"]
    name: str
    text: str = ""
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Tell:
    """The answer to a question about a business. It changes nothing."""

    question: str
    service: str
    facts: tuple[Fact, ...]  # empty when the document does not say
    is_sure: bool = True
    is_yes: bool = False
    day: date | None = None  # that the question is about
    time: str = ""
    items: tuple[dict[str, Json], ...] = ()  # of the list on show, that it is about
    chance: float = 0  # that the first fact is the answer


@dataclass(frozen=True, slots=True)
class Found:
    """The businesses that fit a question, and what each of them is known to have."""

    question: str
    services: tuple[str, ...]
    total: int
    traits: tuple[str, ...] = ()
    when: str = ""  # they are open: "now", a day, or a day and a time
    intent: str = ""  # whose businesses differ by these:
    wishes: tuple[tuple[str, Json], ...] = ()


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
class Retry:
    """Take up again the request whose outcome is unknown. It still needs a yes."""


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
    | Recall
    | KeepLength
)
TaskCommand = FieldCommand | Unused | Wish | SetTag | ChooseService | OtherServices | Agree | Dispute
Command = (
    TaskCommand | StartTask | Keep | Introduce | WhichTask | PickResult | Cancel | OfferToCancel | CarryOn
    | EarlyWish | Restart | Undo | Resume | Aside | More | Narrow | SearchAgain | WhichBooking | Standing
    | Tell | Found | Retry
)  # fmt: skip
