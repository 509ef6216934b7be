"""Applies a message's commands to the stack of tasks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from chatbot.dialogue import binding, memory
from chatbot.dialogue import commands as do
from chatbot.dialogue.actions import Introduced, Listed, Note, Picked, Rejected, TaskEvent, WishKept
from chatbot.dialogue.advance import Step, advance
from chatbot.dialogue.alignment import refit, sketch
from chatbot.dialogue.editing import edit
from chatbot.dialogue.records.pages import AT_A_TIME
from chatbot.dialogue.refusals import making_way
from chatbot.dialogue.state import Pin, Question, Said, State, Task
from chatbot.dialogue.world import World

MOST_TASKS = 5
MOST_UNDOS = 5
MOST_EARLY_WISHES = 5
_PUZZLED = frozenset({"unclear", "unsure", "repeat", "options", "why", "bot"})


def step(state: State, commands: Sequence[do.Command], world: World) -> Step:
    before, notes = state, list[Note]()
    state = making_way(state, commands, world)
    focus = state.task.number if state.task else None
    for command in commands:
        said: list[Note] = []
        match command:
            case do.StartTask():
                state, focus, said = _start(state, command, world)
            case do.Cancel() | do.Restart() | do.Undo() | do.Resume():
                state, said = _restack(state, command)
                focus = state.task.number if state.task else None
            case do.PickResult(position):
                state, said = _pick(state, position)
            case do.More():
                state, said = _more(state, world)
            case do.Keep(kept):
                state = _keep(state, focus, kept)
            case do.EarlyWish(words):
                state = replace(state, wishes=(*state.wishes, words)[-MOST_EARLY_WISHES:])
                said = [WishKept(words)]
            case do.Introduce(name):
                state = replace(state, about_user=memory.with_name(state.about_user, name))
                said = [Introduced(name)]
            case do.OfferToCancel() if state.tasks:
                return Step(replace(state, question=Question("drop")), notes)
            case do.OfferToCancel() | do.CarryOn():
                pass
            case do.Aside():
                said = [command]
            case do.WhichTask(intents):
                return Step(replace(state, question=Question("intent", options=intents)), notes)
            case _:
                state, said = _edit(state, focus, command, world)
        notes += said
    if any(isinstance(note, Rejected) for note in notes):
        # "Yes, make it forty" is no yes to the old values when forty is refused.
        state = replace(state, tasks=tuple(replace(task, agreed="") for task in state.tasks))
    is_undoable = not any(isinstance(command, do.Undo | do.Agree) for command in commands)
    if is_undoable and _without_words(state) != _without_words(before):
        state = replace(state, earlier=(*before.earlier, before.tasks)[-MOST_UNDOS:])
    is_puzzled = all(isinstance(c, do.Aside) and c.topic in _PUZZLED for c in commands)
    if is_puzzled and state.question and state.question.kind == "intent":
        return Step(state, notes)  # the choice between tasks is still open
    return advance(state, world, notes)


def _keep(state: State, focus: int | None, kept: Said) -> State:
    """Early wishes join the task as messages that have not been read against any form yet."""
    messages = (kept, *(Said(words, kept.at) for words in state.wishes))
    tasks = (reduce(binding.with_said, messages, t) if t.number == focus else t for t in state.tasks)
    return replace(state, tasks=tuple(tasks), wishes=())


def _without_words(state: State) -> list[Task]:
    return [replace(task, said=()) for task in state.tasks]


def new_task(state: State, intent_key: str, world: World) -> Task:
    """A task that starts at the business of the result that it follows from, if there is one."""
    task = Task(state.started + 1, intent_key)
    intent = world.directory.intent(intent_key)
    result = intent and memory.result_for(state, intent, world.directory)
    service = result and world.directory.service(result.service)
    return replace(task, pin=Pin(service.id, service.revision, picked=True)) if service else task


def open_task(state: State, intent_key: str, world: World) -> Task | None:
    wanted = world.directory.intent(intent_key)
    for task in reversed(state.tasks):
        if wanted and (own := world.directory.intent(task.intent)) and own.groups & wanted.groups:
            return task
    return None


def _start(state: State, command: do.StartTask, world: World) -> tuple[State, int | None, list[Note]]:
    if command.corrects and state.task:
        corrected = Task(state.task.number, command.intent, state.task.said)
        return replace(state, tasks=(*state.tasks[:-1], corrected)), corrected.number, []
    task = open_task(state, command.intent, world)
    if task is not None and task is state.task:
        if task.pin and any(
            world.directory.offering(o) & world.directory.bit(task.pin.service) for o in command.ruled_out
        ):
            # The same job, but the thing that is now asked for is another business's.
            state = replace(
                state, tasks=(*state.tasks[:-1], replace(task, pin=None, ruled_out=command.ruled_out))
            )
        return state, task.number, []
    notes: list[Note] = [TaskEvent("resumed", command.intent)] if task and not command.later else []
    if task is None:
        if len(state.tasks) >= MOST_TASKS:
            return state, None, [TaskEvent("too_many")]
        task = replace(
            new_task(state, command.intent, world), ruled_out=command.ruled_out, siblings=command.siblings
        )
        state = replace(state, started=task.number)
    others = tuple(other for other in state.tasks if other is not task)
    if command.later and others:
        return replace(state, tasks=(task, *others)), task.number, [TaskEvent("queued", command.intent)]
    if others and not notes and not others[-1].agreed:
        notes.append(TaskEvent("put_aside", others[-1].intent))
    return replace(state, tasks=(*others, task)), task.number, notes


def _restack(state: State, command: do.Cancel | do.Restart | do.Undo | do.Resume) -> tuple[State, list[Note]]:
    match command:
        case do.Restart():
            return replace(state, tasks=(), question=None, about_user={}, wishes=()), [TaskEvent("restarted")]
        case do.Undo() if state.earlier:
            return replace(state, tasks=state.earlier[-1], earlier=state.earlier[:-1]), [TaskEvent("undone")]
        case do.Undo():
            return state, [TaskEvent("nothing_to_undo")]
        case do.Resume() if len(state.tasks) > 1:
            *rest, earlier, current = state.tasks
            return replace(state, tasks=(*rest, current, earlier)), [TaskEvent("resumed", earlier.intent)]
        case do.Resume():
            return state, []
    if state.question and state.question.kind == "intent":
        return replace(state, question=None), [TaskEvent("cancelled")]
    if not state.tasks:
        return state, [TaskEvent("nothing_to_cancel")]
    dropped = next((task for task in state.tasks if task.number == command.task), state.tasks[-1])
    rest = [task for task in state.tasks if task is not dropped]
    notes: list[Note] = [TaskEvent("cancelled", dropped.intent)]
    notes += [TaskEvent("resumed", task.intent) for task in rest[-1:]]
    return replace(state, tasks=tuple(rest), question=None), notes


def _pick(state: State, position: int) -> tuple[State, list[Note]]:
    if not state.results or not 0 <= position < len(state.results[-1].items):
        return state, []
    picked = replace(state.results[-1], picked=position)
    return replace(state, results=(*state.results[:-1], picked)), [Picked(picked.items[position])]


def _more(state: State, world: World) -> tuple[State, list[Note]]:
    """What is left of the page that was fetched, then the next page."""
    if not state.results:
        return state, []
    result = state.results[-1]
    service, intent = world.directory.service(result.service), world.directory.intent(result.intent)
    operation = service and intent and world.directory.operation(intent, service)
    if result.shown < len(result.listed) or not (result.following and service and operation):
        further = replace(result, start=result.shown, shown=min(len(result.listed), result.shown + AT_A_TIME))
        return replace(state, results=(*state.results[:-1], further)), [Listed(further)]
    values = {name: value for name, value in result.following.items() if name in operation.fields}
    task = Task(
        state.started + 1, result.intent, values=values, pin=Pin(service.id, service.revision, picked=True),
        sketches={name: sketch(operation.fields[name]) for name in values}, records=result.records,
        earlier=result.earlier + result.shown,
    )  # fmt: skip
    return replace(state, tasks=(*state.tasks, task), started=task.number), []


def _edit(state: State, focus: int | None, command: do.TaskCommand, world: World) -> tuple[State, list[Note]]:
    task = next((task for task in state.tasks if task.number == focus), None)
    form = world.form(task) if task else None
    if task is None or form is None:
        return state, []
    if isinstance(command, do.Agree) and (state.question is None or state.question.digest != command.digest):
        return state, []  # a yes to a summary that is no longer the one on show
    edited, notes = edit(refit(task, form), command, form, state.question, world)
    return replace(state, tasks=tuple(edited if other is task else other for other in state.tasks)), notes
