"""Where the conversation stands when a message arrives, as the engines and the gate need it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.intents import Vectors
from chatbot.dialogue.alignment import refit
from chatbot.dialogue.state import Pin, Question, State, Task
from chatbot.dialogue.step import new_task, open_task
from chatbot.dialogue.world import Form, Intent, World
from chatbot.understanding.idioms import with_idioms
from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import ActProbe, Answer, EveningProbe, FieldProbe, Probe
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Field, Kind, Operation, Service
from pptalk.spec.words import split_name

_MORNINGS = words("morning breakfast brunch")


@dataclass(frozen=True, slots=True)
class Focus:
    """The task that some words are about, which may be one that they start."""

    task: Task
    form: Form
    question: Question | None  # what the bot last asked, if it was about this task

    @property
    def asked(self) -> Field | None:
        return (
            self.form.fields.get(self.question.name)
            if self.question and self.question.kind == "field"
            else None
        )

    def is_asked(self, field: Field) -> bool:
        return self.asked is not None and self.asked.name == field.name

    def as_if_asking(self, name: str) -> Focus:
        """For reading bare numbers as this field's dates or times."""
        return replace(self, question=Question("field", name))

    def probe(self, field: Field, options: tuple[str, ...] = ()) -> FieldProbe:
        other = self.asked.name if self.asked and not self.is_asked(field) else ""
        description = field.description or field.label
        return FieldProbe(
            field.name, description, field.kind, self.form.intent.name, self.is_asked(field), other, options
        )


@dataclass(frozen=True, slots=True)
class Scene:
    state: State
    world: World
    catalogue: Catalogue
    reader: Reader
    fetch: Callable[[Service, Operation], None]  # puts an operation's looked-up choices into the world
    _answers: dict[tuple[str, Probe], Answer] = field(default_factory=dict)
    _vectors: dict[str, Vectors] = field(default_factory=dict)

    @property
    def used_the_reader(self) -> bool:
        return bool(self._answers)

    def focus(self, intent: str | None = None, service_id: str | None = None) -> Focus | None:
        """The task in hand, or the one that starting this intent would give."""
        task = self.state.task
        if intent is not None:
            task = open_task(self.state, intent, self.world) or new_task(self.state, intent, self.world)
        if task is None:
            return None
        question = self.state.question if task is self.state.task else None
        if service_id and (service := self.catalogue.service(service_id)):
            task = replace(task, pin=Pin(service.id, service.revision))
        form = self.world.form(task)
        if form and form.service and form.operation and any(f.lookup for f in form.fields.values()):
            self.fetch(form.service, form.operation)
            form = self.world.form(task)
        return Focus(refit(task, form.fields), form, question) if form else None

    def read(self, text: str, probes: Sequence[Probe]) -> list[Answer]:
        """The reader's answers. The gate asks again what the local engine asked, so they are kept."""
        new = list(dict.fromkeys(probe for probe in probes if (text, probe) not in self._answers))
        if new:
            for probe, answer in zip(new, self.reader.read(text, new), strict=True):
                acts = with_idioms(answer.acts, text, probe) if isinstance(probe, ActProbe) else {}
                self._answers[text, probe] = replace(answer, acts=acts)
        return [self._answers[text, probe] for probe in probes]

    def act_probe(self) -> ActProbe:
        question, focus = self.state.question, self.focus()
        if question is None or question.kind == "sign_in":
            return ActProbe("nothing")
        if question.kind in ("service", "intent"):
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
        similarities = _embedded(self.reader, labels) @ self.vector(text)
        return [int(position) for position in (-similarities).argsort()[:count]]

    def vector(self, text: str) -> Vectors:
        if text not in self._vectors:
            self._vectors[text] = self.reader.embed([text])[0]
        return self._vectors[text]

    def is_for_evenings(self, intent: Intent) -> bool:
        if not _MORNINGS.isdisjoint(split_name(f"{intent.name} {intent.summary}")):
            return False
        [answer] = self.read(f"{' '.join(split_name(intent.name))}: {intent.summary}", [EveningProbe()])
        return answer.options[0].wanted > 0.5


@lru_cache(maxsize=128)
def _embedded(reader: Reader, labels: tuple[str, ...]) -> Vectors:
    return reader.embed([" ".join(split_name(label)) for label in labels])
