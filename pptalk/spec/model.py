"""A service as the chatbot sees it. Everything here is read from a PPTalk document."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from pptalk.spec.bookings.capacity import Capacity
from pptalk.spec.bookings.hours import Hours

Json = Any


class Kind(StrEnum):
    """What a field holds, which decides how words become its value."""

    TEXT = "text"  # a short phrase: a city, a street, a title
    FREE_TEXT = "free_text"  # the user's own sentences, kept exactly
    PERSON = "person"
    PHONE = "phone"
    EMAIL = "email"
    REFERENCE = "reference"  # an id or a code, such as one that an earlier call returned
    DATE = "date"  # held as 2026-03-05
    TIME = "time"  # held as 19:30
    DATETIME = "datetime"  # held as local 2026-03-05T19:30; the zone is added when it is sent
    INTEGER = "integer"
    NUMBER = "number"
    BOOLEAN = "boolean"
    CHOICE = "choice"  # one of `options`, none of which is a number


@dataclass(frozen=True, slots=True)
class Internal:
    """`x-internal`: the platform fills this field, and the user is never asked."""

    source: Literal["constant", "secret", "user", "now", "timezone"]
    value: Json = None  # the constant, or the name of the secret


@dataclass(frozen=True, slots=True)
class Lookup:
    """`x-choices`: the field's options are the items that another operation returns."""

    operation: str
    value: str  # the item's key that is sent
    label: str  # the item's key that people see and say
    items: str = ""  # the reply's key that holds the list; empty when the reply is the list


@dataclass(frozen=True, slots=True)
class Source:
    """An operation that gives records, and what it is sent."""

    operation: str
    scope: Mapping[str, str] = field(default_factory=dict)  # its field -> the asking operation's
    fixed: Mapping[str, Json] = field(default_factory=dict)
    search: str = ""  # its field that takes the user's words


@dataclass(frozen=True, slots=True)
class Reference:
    """The field identifies a record, which people know by its name."""

    thing: str  # the type of record: a customer's id is never a meeting's
    noun: str  # what such a record is called here
    key: str  # the record's property that is sent
    label: str = ""  # the one that people see
    sources: tuple[Source, ...] = ()  # lists to look in, in order
    reader: Source | None = None  # gives one record by its key
    me: str = ""  # the operation that gives the caller's own record
    also: Mapping[str, str] = field(default_factory=dict)  # other fields -> the property that fills each
    is_open: bool = False  # a name that no record has may be sent as it is


Action = Literal["list", "read", "create", "update", "delete", "link", "unlink", "do"]


@dataclass(frozen=True, slots=True)
class Resource:
    """What an operation does, and to what, in a service that keeps records."""

    action: Action
    thing: str
    noun: str
    nouns: tuple[str, ...] = ()  # every word of its path, the parents' first
    target: str = ""  # the field that identifies the record
    parents: tuple[str, ...] = ()  # the fields that identify what the record belongs to
    key: str = ""  # the property by which such records are addressed
    properties: tuple[str, ...] = ()  # of its records, where the document describes them
    items: str = ""  # the reply's key that holds the list or the record, if it is wrapped
    is_mine: bool = False  # it is about the caller's own things
    is_bulk: bool = False  # it changes or deletes a whole collection
    is_deprecated: bool = False
    reader: Source | None = None  # for an update: gives the record as it stands
    writable: Mapping[str, str] = field(default_factory=dict)  # for a whole update: body property -> type


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Field:
    """One value that an operation takes: a parameter, or a leaf of its body."""

    name: str  # unique in its operation; nested as address.street
    kind: Kind
    label: str  # a short noun phrase for summaries: "delivery date"
    question: str  # the document's own, or worded from name, description and type
    description: str = ""
    required: bool = False
    many: bool = False  # the value is a list of `kind`
    schema: Mapping[str, Json] = field(default_factory=dict)  # of one value: limits, pattern, default
    min_items: int = 0
    max_items: int | None = None
    options: tuple[Json, ...] = ()  # the enum, of any kind
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by str(option)
    offered: tuple[Json, ...] = ()  # `x-value`: not empty makes the field discriminative
    internal: Internal | None = None
    lookup: Lookup | None = None
    direction: Literal["future", "past", "any"] = "any"  # where a date lies from today
    after: str | None = None  # the field whose date or time this one must follow
    row: str | None = None  # in a list of objects: its name. Such fields are parallel lists.
    required_with: str | None = None  # required once any field of this optional object is given
    only_if: tuple[str, tuple[Json, ...]] | None = None  # `oneOf`: applies when that field has one of these
    wire: Json = None  # where and how the value is sent; only pptalk.spec.http.request reads it
    other_questions: tuple[str, ...] = ()  # `x-other-questions`: other wordings of `question`
    nullable: bool = False  # None is a valid answer, and is sent as null
    refers: Reference | None = None
    is_unasked: bool = False  # it turns pages, shapes the reply, or comes with another field's record
    time_of_a_day: str = ""  # in a date and time: what a day alone means, where it is enough
    summary: Mapping[str, str] = field(default_factory=dict)  # `x-summary`, by "true" and "false"


Role = Literal["book", "request", "wait", "times", "check", "read", "change", "cancel", "accept", "note"]


@dataclass(frozen=True, slots=True)
class Hosting:
    """What the platform does with a hosted operation's requests. The chat does not read it."""

    role: Role
    of: str  # the operation that makes the bookings which it is about


@dataclass(frozen=True, slots=True)
class Operation:
    id: str  # the operationId, or one made from method and path
    method: str  # upper case
    path: str
    server: str  # an absolute URL, or empty when the document names none
    intent: str  # CamelCase: `x-intent`, else from the id
    summary: str
    fields: Mapping[str, Field]  # in the order in which to ask
    description: str = ""
    explicit_intent: bool = False
    examples: tuple[str, ...] = ()  # `x-examples`: ways of asking for it
    confirm: bool = True  # `x-confirm`, else true unless the operation clearly only reads
    result: str | None = None  # `x-result`: a wording with {placeholders} from the reply and the values
    chat: bool = True  # false with `x-chat: false`: never offered, but lookups may use it
    wire: Json = None  # media type and security; only the code that sends requests reads it
    replies: Mapping[str, str] = field(default_factory=dict)  # what each error status means: {"404": ...}
    resource: Resource | None = None
    members: bool = False  # `x-members`, here or on the whole service: for the owner's members only
    check: str = ""  # `x-check`: a read that would refuse whatever this would, and needs fewer fields
    is_incidental: bool = False  # not among the things that people are told they can do
    capacity: Capacity | None = None
    hosting: Hosting | None = None
    warning: str = ""  # `x-warning`: what its summary ends with


@dataclass(frozen=True, slots=True)
class Tag:
    """Something that a business has or allows."""

    name: str
    question: str | None = None
    synonyms: tuple[str, ...] = ()
    description: str = ""


@dataclass(frozen=True, slots=True)
class Service:
    id: str
    revision: int
    name: str
    operations: Mapping[str, Operation]  # by id
    domain: str = ""
    description: str = ""
    tags: tuple[Tag, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)  # `x-facts` and the contact details
    hours: Hours | None = None
    faq: tuple[tuple[str, str], ...] = ()  # questions and their answers
    is_unlisted: bool = False  # `x-unlisted`: people who are signed out reach it only by its own link
    hosted: bool = False  # `x-hosted`: the platform keeps the requests, and nothing is sent
    own_key: bool = False  # `x-own-key`: what is for members only is never sent with the owner's key
    zone: str = ""  # `x-timezone`: days and times are on this clock
