"""Puts each labelled message into the scene in which the chatbot would have met it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random

from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.meaning import key_of
from chatbot.dialogue import commands as do
from chatbot.dialogue import rules
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.state import Pin, Question, Record, Result, State, Task
from chatbot.dialogue.world import Choices, World
from chatbot.understanding.gate.conversion import field_commands
from chatbot.understanding.proposals import Claim
from chatbot.understanding.reader import Reader
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.options import OptionIndex
from pptalk.spec.model import Field, Json, Kind, Service
from pptalk.spec.operations.reading import read_service
from training.decider.api_notation import SOURCE
from training.decider.labelled import Line, Town

NOW = datetime(2027, 2, 10, 9, tzinfo=UTC)
_REPEATING = 0.3  # how often a value that is given unasked is taken to have been given before
_QUESTIONS = {"business": "service", "confirm": "confirmation", "change": "change"}
_EARLIER: dict[Kind, Json] = {
    Kind.DATE: "2027-02-23",
    Kind.TIME: "16:10",
    Kind.DATETIME: "2027-02-23T16:10",
    Kind.INTEGER: 2,
    Kind.NUMBER: 12.5,
    Kind.BOOLEAN: True,
}


@dataclass(frozen=True, slots=True)
class Case:
    line: Line
    state: State
    catalogue: Catalogue
    reader: Reader
    task: Task | None  # the one that the marks are about
    served_by: tuple[str, ...]  # the operations that fitted the task in hand
    second: int = 0  # where a second request starts

    @property
    def api(self) -> Service:
        service = self.catalogue.only_service()
        assert service is not None
        return service

    def scene(self) -> Scene:
        choices: dict[tuple[str, str, str], Choices | None] = {
            (service.id, operation.id, field.name): {option: str(option) for option in field.options}
            for service in self.catalogue.services(self.catalogue.relaying)
            for operation in service.operations.values()
            for field in operation.fields.values()
            if field.lookup
        }
        return Scene(self.state, World(self.catalogue, NOW, choices=choices), self.catalogue, self.reader)

    def focus(self, scene: Scene) -> Focus | None:
        form = scene.world.form(self.task) if self.task else None
        is_in_hand = self.task is self.state.task
        return (
            Focus(self.task, form, self.state.question if is_in_hand else None)
            if self.task and form
            else None
        )


def cases_of(town: Town, reader: Reader) -> Iterator[Case]:
    services = [read_service(document, id=key) for key, document in town.documents.items()]
    catalogue, chance = Catalogue(reader.embed, OptionIndex, services), Random(town.name)
    for conversation in town.conversations:
        state, served_by = State(), tuple[str, ...]()
        for line in conversation:
            state = _asking(line, state, catalogue, reader, chance)
            task = _task(line, state, catalogue) if line.operations else state.task
            case = Case(line, state, catalogue, reader, task, served_by)
            if line.text:
                yield case
            if line.then:
                after = (
                    _after(task, line.then, State(), catalogue, chance)
                    if task and town.name.startswith(SOURCE)
                    else State()
                )
                yield Case(line.then, after, catalogue, reader, _task(line.then, State(), catalogue), ())
                yield replace(case, line=_whole(line, line.then), task=None, second=len(line.text) + 1)
            if task and "later" not in line.acts:
                others = () if "cancel" in line.acts else [t for t in state.tasks if t.number != task.number]
                state = replace(state, tasks=(*others, _told(case, task)))
                served_by = line.operations or served_by
            if line.then and "cancel" in line.acts and (following := _task(line.then, State(), catalogue)):
                state = replace(state, tasks=(following,))


def _whole(first: Line, second: Line) -> Line:
    shift = len(first.text) + 1
    marks = (replace(mark, start=mark.start + shift, end=mark.end + shift) for mark in second.marks)
    return Line(
        first.asking, f"{first.text} {second.text}", (*first.marks, *marks), first.acts | second.acts,
        (*first.operations, *second.operations), unknown=frozenset({"later"}),
    )  # fmt: skip


def _task(line: Line, state: State, catalogue: Catalogue) -> Task | None:
    key, _, id = "".join(line.operations[:1]).partition(".")
    service = catalogue.service(key)
    intent = (
        service and id in service.operations and catalogue.intent(key_of(service, service.operations[id]))
    )
    if not service or not intent:
        return None
    is_named = any(mark.target == f"@{key}" and mark.stance == "wanted" for mark in line.marks)
    known = (
        task for task in state.tasks if task.intent == intent.key and task.pin and task.pin.service == key
    )
    number = max((task.number for task in state.tasks), default=0) + 1
    return next(known, Task(number, intent.key, pin=Pin(key, 0, is_named, is_named)))


def _asking(line: Line, state: State, catalogue: Catalogue, reader: Reader, chance: Random) -> State:
    task = state.task
    form = World(catalogue, NOW).form(task) if task else None
    if line.asking == "done" and task and form and form.service and form.operation:
        return _after(task, line, state, catalogue, chance)
    if line.asking in ("-", "done") or task is None or form is None:
        return State(results=state.results, records=state.records) if line.asking == "done" else State()
    values = {name: value for name, value in task.values.items() if name != line.asking}
    # Writers leave out questions that the bot would have asked before this one.
    is_complete, names = line.asking in ("confirm", "change"), list(form.fields)
    earlier = names if is_complete else names[: names.index(line.asking)] if line.asking in names else []
    told = set() if is_complete else {mark.target for mark in line.marks}
    for field in (form.fields[name] for name in earlier if is_complete or chance.random() < 0.5):
        if field.required and field.name not in told and not rules.is_kept(field, form):
            values.setdefault(field.name, _given_earlier(field))
    # What a correction gives up was held, whether or not the writer showed it being given.
    if any(mark.stance == "wanted" for mark in line.marks) and not line.operations:
        given_up = tuple(
            replace(m, stance="wanted") for m in line.marks if m.stance == "refused" and m.option is None
        )
        case = Case(replace(line, marks=given_up), state, catalogue, reader, task, ())
        values |= _told(case, replace(task, values={})).values
    if not line.operations and chance.random() < _REPEATING:
        again = [
            m
            for m in line.marks
            if m.stance == "wanted" and m.target != line.asking and m.target not in values
        ]
        case = Case(replace(line, marks=tuple(again[:1])), state, catalogue, reader, task, ())
        values |= _told(case, replace(task, values={})).values
    if line.asking in _QUESTIONS:
        options = (
            tuple(s.id for s in catalogue.services(form.intent.members)) if line.asking == "business" else ()
        )
        question = Question(_QUESTIONS[line.asking], options=options)  # type: ignore[arg-type]
    else:
        question = (
            Question("tag", line.asking[1:]) if line.asking[0] == "#" else Question("field", line.asking)
        )
    task = replace(task, values=values, sketches={name: sketch(form.fields[name]) for name in values})
    return replace(state, tasks=(*state.tasks[:-1], task), question=question)


def _after(task: Task, line: Line, state: State, catalogue: Catalogue, chance: Random) -> State:
    """The task is done, and the records that it was about are in hand."""
    form = World(catalogue, NOW).form(task)
    assert form and form.service and form.operation
    done, resource = (
        Result(task.intent, form.service.id, task.values, form.operation.confirm),
        form.operation.resource,
    )
    if resource is None:
        return State(results=(replace(done, facts={"reference": "K41"}),))

    def record(thing: str, label: str) -> Record:
        return Record(done.service, thing, label, (label,), dict.fromkeys(keys, label))

    keys = {f.refers.key for op in form.service.operations.values() for f in op.fields.values() if f.refers}
    own = [
        (form.fields[n].refers, task.sought.get(n, ()))
        for n in (*resource.parents, resource.target)
        if n in form.fields
    ]
    held = [record(refers.thing, said[0].words if said else "earlier") for refers, said in own if refers]
    held = held[:-1] if resource.action == "delete" and resource.target else held
    held += [record(resource.thing, "new")] if resource.action == "create" else []
    if resource.action == "list":
        # The list is not written down, but what the next line picks from it was in it.
        following = _task(line, State(), catalogue)
        theirs = following and World(catalogue, NOW).form(following)
        refers = {name: f.refers.thing for name, f in theirs.fields.items() if f.refers} if theirs else {}
        named = [line.text[m.start : m.end] for m in line.marks if refers.get(m.target) == resource.thing]
        labels = [*(named if chance.random() < 0.8 else ()), "another"]
        done = replace(done, listed=tuple(record(resource.thing, label) for label in labels))
    return State(results=(done,), records=(*state.records, *held))


def _given_earlier(field: Field) -> Json:
    value = field.options[-1] if field.options else _EARLIER.get(field.kind, "given earlier")
    return [value] if field.many else value


def _told(case: Case, task: Task) -> Task:
    scene = case.scene()
    focus = replace(case, task=task).focus(scene)
    if focus is None:
        return task
    marks = [mark for mark in case.line.marks if mark.stance == "wanted" and mark.target in focus.form.fields]
    claims = [Claim(mark.target, mark.start, mark.end) for mark in marks if mark.option is None]
    commands = field_commands(claims, case.line.text, focus, scene, adding=False)
    values = {command.name: command.value for command in commands if isinstance(command, do.SetField)}
    for mark in (mark for mark in marks if mark.option is not None):
        field = focus.form.fields[mark.target]
        value = mark.option == "true" if field.kind is Kind.BOOLEAN else mark.option
        values[field.name] = [value] if field.many else value
    sought = {command.name: command.sought for command in commands if isinstance(command, do.Refer)}
    values |= {name: own[0].words for name, own in sought.items()}
    return replace(task, values={**task.values, **values}, sought={**task.sought, **sought})
