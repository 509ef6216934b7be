"""Keeps a task's messages, and reads them again against the fields of the operation that is chosen."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from chatbot.dialogue import binding
from chatbot.dialogue import commands as do
from chatbot.dialogue.actions import Note
from chatbot.dialogue.advance import Step, advance
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.state import Said, Task
from chatbot.dialogue.visit.bookings import starting_values
from chatbot.dialogue.world import Form
from chatbot.understanding.decide.details import read_again
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.gate.admission import details_of
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene

_BARE_ANSWER = 3  # words, which mean nothing without their question


def keeping(commands: list[do.Command], proposal: Proposal, scene: Scene) -> list[do.Command]:
    """The commands, with one that keeps the proposal's words and the values that its claims did not give."""
    starts = [at for at, command in enumerate(commands) if isinstance(command, do.StartTask)]
    leaves = any(isinstance(c, do.Cancel | do.Restart | do.Undo | do.Resume | do.WhichTask) for c in commands)
    intent = next((c.intent for c in reversed(commands) if isinstance(c, do.StartTask)), None)
    named = next((c.service for c in commands if isinstance(c, do.ChooseService) and c.named), None)
    if any(isinstance(c, do.PickResult) or (isinstance(c, do.StartTask) and c.booking) for c in commands):
        return commands  # whatever words they came with have been kept
    focus = None if leaves and not starts else scene.focus(intent, named)
    if focus is None:
        return commands
    claimed, held = {claim.field for claim in proposal.claims}, focus.task.values
    given = {
        c.name: [*held.get(c.name, []), *c.value] if c.add else c.value
        for c in commands
        if isinstance(c, do.SetField)
        and c.name not in claimed
        and c.name in focus.form.fields
        and not (proposal.text and focus.form.fields[c.name].row and proposal.claims)
    }
    # Words that this form has no field for may fill one of the form that is chosen.
    may_tell = starts or proposal.claims or given or Act.INFORM in proposal.acts
    if not (given or (proposal.text and may_tell)):
        return commands
    asked = focus.asked.name if focus.asked else ""
    said = Said(
        text=proposal.text,
        at=scene.world.now.replace(tzinfo=None).isoformat(timespec="minutes"),
        shape=focus.form.shape,
        asked=asked,
        at_summary=focus.question is not None and focus.question.kind in ("confirmation", "change"),
        given=given,
        sketches={name: sketch(focus.form.fields[name]) for name in (asked, *given) if name},
    )
    at = starts[-1] + 1 if starts else 0
    return [*commands[:at], do.Keep(said), *commands[at:]]


def rebound(stepped: Step, number: int, scene: Scene) -> Step:
    world, state = scene.world, stepped.state
    before = next(task for task in state.tasks if task.number == number)
    form = world.form(before)
    assert form is not None
    task, told = binding.unbound(before, form, starting_values(before, form, world)), list[list[Note]]()
    for said in task.said:
        commands = [*_read_again(said, task, form, scene), *binding.given_again(said, form)]
        task, notes = binding.bound(task, commands, form, world)
        told.append(notes)
    state = replace(state, tasks=tuple(task if other is before else other for other in state.tasks))
    return advance(state, world, binding.retold(stepped.notes, told, task))


def _read_again(said: Said, task: Task, form: Form, scene: Scene) -> list[do.Command]:
    question = binding.question_then(said, form)
    if not said.text or (said.asked and question is None and len(said.text.split()) <= _BARE_ANSWER):
        return []
    world = replace(scene.world, now=datetime.fromisoformat(said.at).replace(tzinfo=scene.world.now.tzinfo))
    then = replace(scene, state=replace(scene.state, tasks=(task,), question=question), world=world)
    focus = then.focus()
    assert focus is not None
    return list(details_of(read_again(hear(said.text, then), focus), focus, then))
