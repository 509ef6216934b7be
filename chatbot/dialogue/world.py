"""What the dialogue may know of the outside: the registered services, the time and the user."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from typing import Protocol

from chatbot.calls import Outcome
from chatbot.dialogue.invitation import Invitation
from chatbot.dialogue.state import Booking, Task
from pptalk.spec.model import Field, Json, Kind, Operation, Service, Tag

# A set of businesses is an integer with one bit for each, so that narrowing 11,000 costs microseconds.
Businesses = int
Choices = Mapping[Json, str]  # value -> label


@dataclass(frozen=True, slots=True)
class Found:
    """What a read of records gave."""

    items: tuple[Json, ...] = ()
    is_whole: bool = False  # there are no more pages
    has_failed: bool = False
    why: str = ""  # it failed, where the platform knows
    is_barred: bool = False  # for want of a key or a permission, so no other name will fare better
    refusal: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Intent:
    """A label for candidates that do the same job, and what tells them apart. No call is made from it."""

    key: str
    groups: frozenset[str]  # the keys of its operations
    name: str
    domain: str
    summary: str
    verb: str
    examples: tuple[str, ...]
    members: Businesses
    fields: Mapping[str, Field]  # to listen with until a business is chosen
    offers: Mapping[str, Mapping[Json, Businesses]]  # field -> value -> who offers it
    discriminative: frozenset[str]  # of `offers`: those that are asked about, and must hold
    takes_any: Mapping[str, Businesses]  # who leaves a field of `offers` to the user
    aliases: Mapping[str, str]  # a member's name for a field of `offers` -> its name here
    own_words: Mapping[str, tuple[str, ...]]  # by field: synonyms, each a value that only its owner offers
    references: tuple[tuple[Field, Businesses], ...]  # those that have a pattern
    tags: Mapping[str, Tag]
    tagged: Mapping[str, Businesses]  # also by owners' synonyms


class Directory(Protocol):
    def intent(self, key: str) -> Intent | None: ...

    def intents_of(self, service: Service) -> list[Intent]: ...

    def service(self, service_id: str) -> Service | None: ...

    def operation(self, intent: Intent, service: Service) -> Operation | None: ...

    def operations_of(self, service: Service) -> Mapping[str, Operation]: ...

    def closed(self, businesses: Businesses, day: date, time: str) -> Businesses: ...

    def bit(self, service_id: str) -> Businesses: ...

    def offering(self, offer: str) -> Businesses: ...

    def services(self, businesses: Businesses) -> Iterator[Service]: ...


@dataclass(frozen=True, slots=True)
class Form:
    """What a task's words are bound to: provisional fields while choosing, then the operation's own."""

    intent: Intent
    fields: Mapping[str, Field]
    service: Service | None = None
    operation: Operation | None = None
    is_named: bool = False  # the user named the business, so no other document has a say
    elsewhere: Mapping[str, tuple[Json, ...]] = field(default_factory=dict)  # by field: what others take

    @property
    def shape(self) -> str:
        """Equal for forms in which the same words give the same values."""
        fields = (f for f in (self.operation or self.intent).fields.values() if not (f.offered or f.internal))
        described = [
            f"{f.name} {f.kind} {f.description} {f.many} {f.options} {f.synonyms} {f.schema.get('pattern')}"
            for f in fields
        ]
        owner = self.service.id if self.service and self.is_named else ""
        return hashlib.sha256("".join([owner, *sorted(described)]).encode(errors="replace")).hexdigest()[:12]

    def own_name(self, name: str) -> str:
        """This form's name for a field that an earlier question or button knew by a competitor's."""
        key = self.intent.aliases.get(name, name)
        alike = (own for own in self.fields if self.intent.aliases.get(own) == key)
        return name if name in self.fields else next(alike, name)


@dataclass(frozen=True, slots=True)
class World:
    directory: Directory
    now: datetime  # aware, in the zone of the business in hand, or else the user's
    user: str | None = None
    bookings: tuple[Booking, ...] = ()  # the user's, as the turn began
    # By (service, operation, field). None: the lookup failed.
    choices: dict[tuple[str, str, str], Choices | None] = field(default_factory=dict)
    found: dict[str, Found] = field(default_factory=dict)  # by the key of the look
    users_zone: tzinfo | None = None
    invitations: tuple[Invitation, ...] = ()  # the user's that are unanswered, the oldest first

    def form(self, task: Task) -> Form | None:
        """None when no business offers the task any more."""
        intent = self.directory.intent(task.intent)
        if intent is None:
            return None
        if task.pin:
            service = self.directory.service(task.pin.service)
        else:
            only_one = intent.members.bit_count() == 1
            service = next(self.directory.services(intent.members), None) if only_one else None
        operation = self.directory.operation(intent, service) if service else None
        if service is None or operation is None:
            return Form(intent, intent.fields, elsewhere=intent.own_words)
        own = [f for f in operation.fields.values() if f.internal is None]
        fields = {f.name: _as_heard(f, self.choices.get((service.id, operation.id, f.name))) for f in own}
        if task.pin and task.pin.named:
            return Form(intent, fields, service, operation, is_named=True)
        known = {intent.aliases.get(name, name) for name in fields}
        wishes = {name: intent.fields[name] for name in sorted(intent.discriminative - known)}
        elsewhere = {
            name: tuple(o for o in intent.fields[key].options if not is_among(o, field.options))
            for name, field in fields.items()
            if field.options and not field.lookup and (key := intent.aliases.get(name, "")) in intent.offers
        }
        return Form(intent, wishes | fields, service, operation, elsewhere=elsewhere)


def _as_heard(own: Field, choices: Choices | None) -> Field:
    if choices is not None:
        labels = {str(value): (label,) for value, label in choices.items()}
        return replace(own, kind=Kind.CHOICE, options=tuple(choices), synonyms=labels)
    if own.refers:
        return replace(own, kind=Kind.TEXT, schema={"type": own.schema.get("type")})
    return as_a_wish(own) if own.offered else own


def as_a_wish(own: Field) -> Field:
    """A field with `x-value`, which takes any wish so that a business can be found for it."""
    is_worded = all(isinstance(value, str) for value in own.offered) and own.kind not in _MOMENTS
    options = (*own.options, *(value for value in own.offered if not is_among(value, own.options)))
    kind = Kind.CHOICE if is_worded else own.kind
    return replace(own, kind=kind, options=options, schema={}, many=False, required=False)


_MOMENTS = frozenset({Kind.DATE, Kind.TIME, Kind.DATETIME})


def needs_user(operation: Operation) -> bool:
    return any(f.internal and f.internal.source == "user" for f in operation.fields.values())


def comparable(value: Json) -> Json:
    """One business's "Blue" is another's "blue"."""
    return value.casefold() if isinstance(value, str) else value


def is_among(value: Json, options: tuple[Json, ...]) -> bool:
    return value in options or comparable(value) in map(comparable, options)


def own_options(own: Field, wished: Json) -> list[Json]:
    """What this business offers of a wish, as it spells it. Its own synonyms count."""
    wanted = {comparable(value) for value in as_list(wished)}
    return [
        option
        for option in own.offered or own.options
        if not wanted.isdisjoint(map(comparable, (option, *own.synonyms.get(str(option), ()))))
    ]


def as_list(value: Json) -> list[Json]:
    return list(value) if isinstance(value, list | tuple) else [value]
