"""Everything that a conversation remembers. It is stored as JSON between messages."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from pptalk.spec.model import Json, Kind


@dataclass(frozen=True, slots=True)
class Sketch:
    """Enough of a field to recognise the same thing under another business's name for it."""

    kind: Kind
    words: tuple[str, ...]
    required: bool = False
    follows: bool = False  # a check-out rather than a check-in
    many: bool = False


@dataclass(frozen=True, slots=True)
class Pin:
    service: str
    revision: int
    picked: bool = False  # by the user, rather than by being the only one left
    named: bool = False


@dataclass(frozen=True, slots=True)
class Said:
    """One message about a task, kept so that it can be read against another operation's fields."""

    text: str = ""
    at: str = ""  # the local time, from which "tomorrow" counts
    shape: str = ""  # of the form that it was last read against
    asked: str = ""  # the field that it answered
    at_summary: bool = False
    given: dict[str, Json] = field(default_factory=dict)  # values that reading the text would not give
    sketches: dict[str, Sketch] = field(default_factory=dict)  # of the fields named here


@dataclass(frozen=True, slots=True)
class Record:
    """An item that a service returned."""

    service: str
    thing: str  # its type
    label: str
    names: tuple[str, ...] = ()  # all that people may call it
    keys: dict[str, Json] = field(default_factory=dict)  # the properties by which it may be addressed
    brief: dict[str, str] = field(default_factory=dict)  # a few facts, for a line in a list
    parents: tuple[Record, ...] = ()  # what it belongs to, the outermost first
    told: str = ""  # the start of its other texts, by which it may be described


@dataclass(frozen=True, slots=True)
class Sought:
    """The words by which the user means a record."""

    words: str
    terms: tuple[str, ...] = ()  # those of them that tell records apart
    how: Literal["name", "pointer", "position", "me"] = "name"
    position: int = 0  # in the latest list; from its end if negative
    day: str = ""  # of a date among the words: "-05-03", or with its year if that was said
    undated: tuple[str, ...] = ()  # the terms outside that date


@dataclass(frozen=True, slots=True)
class Booking:
    """Something that the user has booked or ordered."""

    service: str
    business: str  # its name, which outlasts the service
    operation: str = ""  # the id of the one that makes such bookings
    reference: Json = None
    values: dict[str, Json] = field(default_factory=dict)
    sketches: dict[str, Sketch] = field(default_factory=dict)
    item: dict[str, Json] = field(default_factory=dict)  # what was picked from a list
    status: Literal["made", "pending", "cancelled"] = "made"


@dataclass(frozen=True, slots=True)
class Topic:
    """The businesses that were last asked about or found, which "there" means."""

    services: tuple[str, ...] = ()
    words: str = ""  # the question that found them, for its day and time
    question: str = ""  # one that waits to be told which business it is about
    intent: str = ""
    wishes: dict[str, Json] = field(default_factory=dict)  # by that intent's fields


@dataclass(frozen=True, slots=True)
class Task:
    number: int
    intent: str
    said: tuple[Said, ...] = ()
    ruled_out: tuple[str, ...] = ()  # offers under this intent that the request did not fit
    values: dict[str, Json] = field(default_factory=dict)  # what `said` gives in the present form
    sketches: dict[str, Sketch] = field(default_factory=dict)
    lengths: dict[str, int] = field(default_factory=dict)  # minutes from the start, for an end not yet dated
    excluded: dict[str, tuple[Json, ...]] = field(default_factory=dict)
    settled: tuple[str, ...] = ()  # fields that the user does not mind about
    revising: tuple[str, ...] = ()  # fields to ask for again, whatever is remembered
    doubts: dict[str, tuple[Json, ...]] = field(default_factory=dict)
    tags: dict[str, bool | None] = field(default_factory=dict)  # None: does not mind
    passed_over: tuple[str, ...] = ()  # businesses that were offered and turned down
    pin: Pin | None = None
    agreed: str = ""  # the digest of the summary that the user said yes to
    disputed: bool = False  # the summary or the request was turned down, and nothing has changed since
    attempts: int = 0
    sought: dict[str, tuple[Sought, ...]] = field(default_factory=dict)  # by identifier field
    records: dict[str, tuple[Record, ...]] = field(default_factory=dict)  # the first so many of those, found
    cleared: tuple[str, ...] = ()  # fields that an update empties
    replaced: tuple[str, ...] = ()  # lists that an update replaces, rather than adds to
    siblings: tuple[str, ...] = ()  # intents to fall back on, should what it names not exist
    unused: str = ""  # words of the request that looked like a value and went to no field
    earlier: int = 0  # items on the pages before the one that it asks for
    failed_with: dict[str, Json] | None = None  # `values` as a failed request left them
    former: dict[str, Json] = field(default_factory=dict)  # values that were refused or are being asked again
    suggested: dict[str, tuple[Json, ...]] = field(default_factory=dict)  # by the business, in their place
    booking: Booking | None = None  # the one that it reads, changes, cancels or is to replace
    item: dict[str, Json] = field(default_factory=dict)  # picked from a list
    has_searched: bool = False
    among: tuple[str, ...] = ()  # businesses that a question found
    checked: dict[str, Json] | None = None  # the values to which the business last had no objection
    instead: str = ""  # the operation that a refusal offered in its place, such as a waiting list
    insisted: tuple[str, ...] = ()  # wishes that were said again when the user was asked to give them up


@dataclass(frozen=True, slots=True)
class Question:
    kind: Literal[
        "field", "tag", "service", "intent", "confirmation", "change", "drop", "sign_in", "what", "booking"
    ]
    name: str = ""
    options: tuple[Json, ...] = ()  # values, service ids, intent keys or places in `bookings`, as shown
    reason: Literal["", "no_match", "doubt"] = ""
    digest: str = ""
    records: tuple[Record, ...] = ()  # on offer for an identifier field


@dataclass(frozen=True, slots=True)
class Result:
    """A finished call, kept so that "cancel it" and "the second one" have something to point at."""

    intent: str
    service: str
    values: dict[str, Json]
    changed: bool  # the call changed something, rather than only reading
    facts: dict[str, Json] = field(default_factory=dict)  # the reply's plain values
    items: tuple[dict[str, Json], ...] = ()
    picked: int | None = None
    records: dict[str, tuple[Record, ...]] = field(default_factory=dict)  # of its identifier fields
    about: Record | None = None
    listed: tuple[Record, ...] = ()
    start: int = 0  # of the items on show
    shown: int = 0  # how many of the reply's items the user has seen
    earlier: int = 0  # items on the pages before this one
    total: int | None = None
    following: dict[str, Json] | None = None  # the values that ask for the next page


@dataclass(frozen=True, slots=True)
class State:
    tasks: tuple[Task, ...] = ()  # the last one is in hand
    question: Question | None = None
    started: int = 0
    about_user: dict[str, str] = field(default_factory=dict)  # name, phone and email
    wishes: tuple[str, ...] = ()  # said before any task, for the next one
    results: tuple[Result, ...] = ()
    records: tuple[Record, ...] = ()  # in hand, the latest last
    earlier: tuple[tuple[Task, ...], ...] = ()  # for undo
    held: str = ""  # a message to read again once its task is known, or the user has signed in
    bookings: tuple[Booking, ...] = ()  # in the order of making
    topic: Topic = field(default_factory=Topic)
    repeats: int = 0  # how many times in a row the question has been asked before
    in_doubt: Task | None = None  # the last request, if nobody knows what came of it
    passed_over: tuple[str, ...] = ()  # the invitations that were on show before the last message

    @property
    def task(self) -> Task | None:
        return self.tasks[-1] if self.tasks else None
