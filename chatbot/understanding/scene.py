"""Where the conversation stands when a message arrives, as the engines and the gate need it."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.meaning import verb_of
from chatbot.catalogue.offers import MOST_EMBEDDED_OPTIONS, Vectors, as_words
from chatbot.catalogue.things import text_to_relay
from chatbot.dialogue.alignment import refit
from chatbot.dialogue.state import Pin, Question, State, Task
from chatbot.dialogue.step import new_task, open_task
from chatbot.dialogue.world import Businesses, Form, World
from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import ActProbe, Answer, FieldProbe, Probe
from chatbot.understanding.spans import stems
from pptalk import effort
from pptalk.spec.model import Field, Kind, Operation, Service
from pptalk.spec.words import split_name

T = TypeVar("T")


class ChoicesNeeded(Exception):
    """The message cannot be read until the turn has looked up this operation's choices."""

    def __init__(self, service: Service, operation: Operation) -> None:
        self.service, self.operation = service, operation


@dataclass(frozen=True, slots=True)
class Focus:
    """The task that some words are about, which may be one that they start."""

    task: Task
    form: Form
    question: Question | None  # what the bot last asked, if it was about this task

    @property
    def asked(self) -> Field | None:
        return (
            self.form.fields.get(self.form.own_name(self.question.name))
            if self.question and self.question.kind == "field"
            else None
        )

    @property
    def job(self) -> tuple[str, str]:
        """The task's name and summary, in the chosen business's own words once there is one."""
        own, intent = self.form.operation, self.form.intent
        return (own.intent, own.summary) if own else (intent.name, intent.summary)

    @property
    def verb(self) -> str:
        return verb_of(self.job[0])

    @property
    def is_about_records(self) -> bool:
        """A booking that names no record is a form like any other, wherever it is kept."""
        own = self.form.operation
        if own is None or own.resource is None:
            return False
        is_a_booking = own.resource.action == "create" and self.verb in ("book", "order")
        return not is_a_booking or any(field.refers for field in own.fields.values())

    @property
    def asks_for_a_text_to_relay(self) -> bool:
        return self.asked is not None and self.asked is text_to_relay(self.form.fields)

    def is_asked(self, field: Field) -> bool:
        return self.asked is not None and self.asked.name == field.name

    def as_if_asking(self, name: str) -> Focus:
        """For reading bare numbers as this field's dates or times."""
        return replace(self, question=Question("field", name))

    def probe(self, field: Field, options: tuple[str, ...] = ()) -> FieldProbe:
        other = self.asked.name if self.asked and not self.is_asked(field) else ""
        description = field.description or field.label
        return FieldProbe(
            field.name, description, field.kind, self.job[0], self.is_asked(field), other, options
        )


@dataclass(frozen=True, slots=True)
class Scene:
    state: State
    world: World
    catalogue: Catalogue
    reader: Reader
    _known: dict[Hashable, Any] = field(default_factory=dict)  # what this turn has worked out already
    _focuses: dict[tuple[str | None, str | None], Focus | None] = field(default_factory=dict, init=False)

    @property
    def hidden(self) -> Businesses:
        return self.catalogue.hidden_from(self.world.user)

    @property
    def has_relays(self) -> bool:
        """Whether this user can have words passed on to somebody."""
        return bool(self.catalogue.relaying & ~self.hidden)

    def focus(self, intent: str | None = None, named: str | None = None) -> Focus | None:
        """The task in hand, or the one that starting this intent would give. Raises ChoicesNeeded."""
        if (intent, named) not in self._focuses:
            self._focuses[intent, named] = self._focus(intent, named)
        return self._focuses[intent, named]

    def _focus(self, intent: str | None, named: str | None) -> Focus | None:
        task = self.state.task
        if intent is not None:
            task = open_task(self.state, intent, self.world) or new_task(self.state, intent, self.world)
        if task is None:
            return None
        question = self.state.question if task is self.state.task else None
        if named and (service := self.catalogue.service(named)):
            task = replace(task, pin=Pin(service.id, service.revision, picked=True, named=True))
        form = self.world.form(task)
        if form and form.service and form.operation:
            lookups = [(form.service.id, form.operation.id, f.name) for f in form.fields.values() if f.lookup]
            if any(key not in self.world.choices for key in lookups):
                raise ChoicesNeeded(form.service, form.operation)
        return Focus(refit(task, form), form, question) if form else None

    def idle(self) -> Scene:
        """As if nothing had been asked and no task were open."""
        return replace(self, state=replace(self.state, tasks=(), question=None))

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
        known: T = self._known[key]
        return known

    def read(self, text: str, probes: Sequence[Probe]) -> list[Answer]:
        """The reader's answers. The gate asks again what the decider asked, so they are kept."""
        effort.checkpoint()
        if new := list(dict.fromkeys(probe for probe in probes if (text, probe) not in self._known)):
            self._known.update(
                zip(((text, probe) for probe in new), self.reader.read(text, new), strict=True)
            )
        return [self._known[text, probe] for probe in probes]

    def act_probe(self) -> ActProbe:
        question, focus = self.state.question, self.focus()
        if question is None or question.kind == "sign_in":
            return ActProbe("nothing")
        if question.kind in ("service", "intent", "booking"):
            return ActProbe("pick")
        if question.kind == "tag":
            return ActProbe("yes_no", " ".join(split_name(question.name)))
        if focus is None or focus.asked is None:
            return ActProbe("confirmation")
        about = f"{focus.asked.name}: {focus.asked.description or focus.asked.label}"
        if focus.asked.kind is Kind.FREE_TEXT:
            return ActProbe("free_text", about)
        return ActProbe("yes_no" if focus.asked.kind is Kind.BOOLEAN else "field", about)

    def nearest(self, text: str, labels: tuple[str, ...], count: int) -> list[int]:
        """The positions of the labels closest in meaning to the text."""
        kept = list(range(len(labels)))
        if len(labels) > MOST_EMBEDDED_OPTIONS:
            said = [word for word in stems(text) if len(word) > 2]
            shared = [sum(word in label for word in said) for label in map(str.casefold, labels)]
            kept = heapq.nlargest(2 * count, kept, key=shared.__getitem__)
        similarities = self.catalogue.vectors([as_words(labels[at]) for at in kept]) @ self.vector(text)
        return [kept[position] for position in (-similarities).argsort()[:count]]

    def vector(self, text: str) -> Vectors:
        vector: Vectors = self.once(("vector", text), lambda: self.reader.embed([text]))[0]
        return vector
