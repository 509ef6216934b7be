"""Applies a message's commands to the stack of tasks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Literal

from chatbot.dialogue import binding, memory
from chatbot.dialogue import commands as do
from chatbot.dialogue.actions import Introduced, Note, Rejected, TaskEvent, WishKept
from chatbot.dialogue.advance import Step, advance
from chatbot.dialogue.alignment import refit, sketch
from chatbot.dialogue.editing import edit
from chatbot.dialogue.refusals import making_way
from chatbot.dialogue.state import Pin, Question, Said, State, Task, Topic
from chatbot.dialogue.visit import lists
from chatbot.dialogue.visit.bookings import about
from chatbot.dialogue.world import World

MOST_TASKS = 5
MOST_UNDOS = 5
MOST_EARLY_WISHES = 5
_CHOICES = ("intent", "booking")  # questions that belong to no task
_PUZZLED = frozenset({"unclear", "unsure", "repeat", "options", "why", "bot"})


def step(state: State, commands: Sequence[do.Command], world: World) -> Step:
    before = state
    state, notes = applied(making_way(_moved_on(state, commands, world), commands, world), commands, world)
    if state.question is not before.question and state.question is not None:
        return Step(state, notes)  # a command has a question of its own
    if any(isinstance(note, Rejected) for note in notes):
        # "Yes, make it forty" is no yes to the old values when forty is refused.
        state = replace(state, tasks=tuple(replace(task, agreed="") for task in state.tasks))
    is_undoable = not any(isinstance(command, do.Undo | do.Agree) for command in commands)
    if is_undoable and _without_words(state) != _without_words(before):
        state = replace(state, earlier=(*before.earlier, before.tasks)[-MOST_UNDOS:])
    is_puzzled = all(isinstance(c, do.Aside) and c.topic in _PUZZLED for c in commands)
    if is_puzzled and state.question and state.question.kind in _CHOICES:
        return Step(state, notes)  # the choice is still open
    return advance(state, world, notes)


def applied(state: State, commands: Sequence[do.Command], world: World) -> tuple[State, list[Note]]:
    notes: list[Note] = []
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
                state, said = lists.picked(state, focus, position, world)
            case do.Retry() if task := state.in_doubt:
                again = replace(task, agreed="", attempts=task.attempts + 1)
                state = replace(state, tasks=(*state.tasks, again), in_doubt=None)
                focus, said = again.number, [TaskEvent("retried")]
            case do.More():
                state, said = lists.more(state, world)
            case do.Narrow(positions):
                state, said = lists.narrowed(state, positions)
            case do.SearchAgain():
                state = lists.searched_again(state, world)
                focus = state.task.number if state.task else None
            case do.Tell() | do.Found():
                state, said = replace(state, topic=_topic(state, command, commands)), [command]
            case do.WhichBooking(deed, places):
                return replace(state, question=Question("booking", deed, places)), [*notes, command]
            case do.Keep(kept):
                state = _keep(state, focus, kept)
            case do.EarlyWish(words):
                state = replace(state, wishes=(*state.wishes, words)[-MOST_EARLY_WISHES:])
                said = [WishKept(words)]
            case do.Introduce(name):
                state = replace(state, about_user=memory.with_name(state.about_user, name))
                said = [Introduced(name)]
            case do.OfferToCancel() if state.tasks:
                return replace(state, question=Question("drop")), notes
            case do.OfferToCancel() | do.CarryOn() | do.Retry():
                pass
            case do.Aside("which_business", words):
                state, said = replace(state, topic=replace(state.topic, question=words)), [command]
            case do.Aside() | do.Standing():
                said = [command]
            case do.WhichTask(intents):
                return replace(state, question=Question("intent", options=intents)), notes
            case _:
                state, said = _edit(state, focus, command, world)
        notes += said
    return state, notes


def counting_repeats(before: State, after: State) -> State:
    """A question is the same one if nothing has come of it."""
    is_same = after.question is not None and after.question == before.question
    is_stuck = is_same and [task.values for task in after.tasks] == [task.values for task in before.tasks]
    return replace(after, repeats=before.repeats + 1 if is_stuck else 0)


def _keep(state: State, focus: int | None, kept: Said) -> State:
    """Early wishes join the task as messages that have not been read against any form yet."""
    messages = (kept, *(Said(words, kept.at) for words in state.wishes))
    tasks = (reduce(binding.with_said, messages, t) if t.number == focus else t for t in state.tasks)
    return replace(state, tasks=tuple(tasks), wishes=())


def _without_words(state: State) -> list[Task]:
    return [replace(task, said=()) for task in state.tasks]


def new_task(state: State, intent_key: str, world: World) -> Task:
    """It starts among the businesses that were last spoken of, or at that of the result it follows from."""
    task = Task(state.started + 1, intent_key)
    intent = world.directory.intent(intent_key)
    spoken_of = tuple(
        own for own in state.topic.services if intent and world.directory.bit(own) & intent.members
    )
    if spoken_of and not state.tasks:
        alone = world.directory.service(spoken_of[0]) if len(spoken_of) == 1 else None
        said = (Said(state.topic.words, f"{world.now:%Y-%m-%dT%H:%M}"),) if state.topic.words else ()
        pin = Pin(alone.id, alone.revision, picked=True) if alone else None
        return replace(task, said=said, among=spoken_of, pin=pin)
    if intent and not state.tasks and state.topic.intent in intent.groups:
        wishes = {name: value for name, value in state.topic.wishes.items() if name in intent.discriminative}
        return replace(task, values=wishes, sketches={name: sketch(intent.fields[name]) for name in wishes})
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
    task = None if command.booking else open_task(state, command.intent, world)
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
        task = about(Task(task.number, task.intent), command.booking, world) if command.booking else task
        state = replace(state, started=task.number, topic=Topic())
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
    if state.question and state.question.kind in _CHOICES:
        is_of_a_task = state.question.kind == "intent"
        return replace(state, question=None), [TaskEvent("cancelled" if is_of_a_task else "left_as_booked")]
    if not state.tasks:
        return state, [TaskEvent("nothing_to_cancel")]
    dropped = next((task for task in state.tasks if task.number == command.task), state.tasks[-1])
    rest = [task for task in state.tasks if task is not dropped]
    notes: list[Note] = [TaskEvent(_how_it_ends(dropped), dropped.intent)]
    notes += [TaskEvent("resumed", task.intent) for task in rest[-1:]]
    return replace(state, tasks=tuple(rest), question=None), notes


def _how_it_ends(task: Task) -> Literal["cancelled", "given_up", "left_as_booked"]:
    return "left_as_booked" if task.booking else "given_up" if task.attempts else "cancelled"


def _moved_on(state: State, commands: Sequence[do.Command], world: World) -> State:
    """A task that only waits for sign-in is dropped once the user turns to something else."""
    if world.user or state.task is None or state.question is None or state.question.kind != "sign_in":
        return state
    starts = (open_task(state, c.intent, world) for c in commands if isinstance(c, do.StartTask))
    is_elsewhere = any(
        isinstance(c, do.Tell | do.Found | do.WhichTask | do.WhichBooking)
        or (isinstance(c, do.Aside) and c.topic not in _PUZZLED)
        for c in commands
    )
    if is_elsewhere or any(task is not state.task for task in starts):
        return replace(state, tasks=state.tasks[:-1], question=None)
    return state


def _topic(state: State, command: do.Tell | do.Found, commands: Sequence[do.Command]) -> Topic:
    if isinstance(command, do.Found):
        found = command.services if command.total == len(command.services) else ()
        return Topic(
            found, command.question, intent=command.intent, wishes=dict(command.wishes * bool(command.total))
        )
    services = tuple(each.service for each in commands if isinstance(each, do.Tell))
    return Topic(services, state.topic.words if set(services) <= set(state.topic.services) else "")


def _edit(state: State, focus: int | None, command: do.TaskCommand, world: World) -> tuple[State, list[Note]]:
    task = next((task for task in state.tasks if task.number == focus), None)
    form = world.form(task) if task else None
    if task is None or form is None:
        return state, []
    if isinstance(command, do.Agree) and (state.question is None or state.question.digest != command.digest):
        return state, []  # a yes to a summary that is no longer the one on show
    edited, notes = edit(refit(task, form), command, form, state.question, world)
    return replace(state, tasks=tuple(edited if other is task else other for other in state.tasks)), notes
