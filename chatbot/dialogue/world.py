"""What the dialogue may know of the outside: the registered services, the time and the user."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Protocol

from chatbot.dialogue.state import Task
from pptalk.spec.model import Field, Json, Kind, Operation, Service, Tag

# A set of businesses is an integer with one bit for each, so that narrowing 11,000 costs microseconds.
Businesses = int
Choices = Mapping[Json, str]  # value -> label


@dataclass(frozen=True, slots=True)
class Intent:
    """Operations that mean the same, across all businesses."""

    key: str
    name: str
    domain: str
    summary: str
    verb: str
    examples: tuple[str, ...]
    members: Businesses
    fields: Mapping[str, Field]  # the discriminative ones, then what the members commonly ask
    offers: Mapping[str, Mapping[Json, Businesses]]  # discriminative field -> value -> who offers it
    takes_any: Mapping[str, Businesses]  # who leaves a discriminative field to the user
    aliases: Mapping[str, str]  # a member's name for a discriminative field -> its name here
    tags: Mapping[str, Tag]
    tagged: Mapping[str, Businesses]


class Directory(Protocol):
    def intent(self, key: str) -> Intent | None: ...

    def service(self, service_id: str) -> Service | None: ...

    def operation(self, intent: Intent, service: Service) -> Operation | None: ...

    def bit(self, service_id: str) -> Businesses: ...

    def services(self, businesses: Businesses) -> Iterator[Service]: ...


@dataclass(frozen=True, slots=True)
class Form:
    """A task's fields as they stand: the intent's while choosing, then the business's own."""

    intent: Intent
    fields: Mapping[str, Field]
    service: Service | None = None
    operation: Operation | None = None


@dataclass(frozen=True, slots=True)
class World:
    directory: Directory
    now: datetime  # aware, in the user's time zone
    user: str | None = None
    # By (service, operation, field). None: the lookup failed.
    choices: dict[tuple[str, str, str], Choices | None] = field(default_factory=dict)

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
            return Form(intent, intent.fields)
        fields = {name: intent.fields[name] for name in intent.offers}
        for own in operation.fields.values():
            if own.internal is None and own.name not in intent.aliases:
                fields[own.name] = _with_choices(own, self.choices.get((service.id, operation.id, own.name)))
        return Form(intent, fields, service, operation)


def _with_choices(own: Field, choices: Choices | None) -> Field:
    if choices is None:
        return own
    labels = {str(value): (label,) for value, label in choices.items()}
    return replace(own, kind=Kind.CHOICE, options=tuple(choices), synonyms=labels)


def needs_user(operation: Operation) -> bool:
    return any(f.internal and f.internal.source == "user" for f in operation.fields.values())


def comparable(value: Json) -> Json:
    """One business's "Blue" is another's "blue"."""
    return value.casefold() if isinstance(value, str) else value


def as_list(value: Json) -> list[Json]:
    return list(value) if isinstance(value, list | tuple) else [value]
