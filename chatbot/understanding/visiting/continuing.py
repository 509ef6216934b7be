"""Reads a message against a task that the same message opens, with the values that the task starts from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Question
from chatbot.dialogue.step import applied
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.gate.admission import details_of
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.rebinding import keeping
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import plain_words


def continued(opening: Sequence[do.Command], text: str, scene: Scene, *, corrects: bool) -> list[do.Command]:
    """The opening, then the message's values. One that `corrects` is heard as at the task's summary."""
    state, _ = applied(scene.state, opening, scene.world)
    question = (
        Question("confirmation")
        if corrects
        else scene.state.question
        if state.task and scene.state.task and state.task.number == scene.state.task.number
        else None
    )
    then = replace(scene, state=replace(state, question=question))
    focus = then.focus()
    if focus is None or not plain_words(text):
        return list(opening)
    heard = hear(text, then)
    # That the message turns from something is no call-off here: what it does is settled.
    proposal = read_about(replace(heard, acts={**heard.acts, Act.CANCEL: 0}), None)
    proposal = replace(proposal, service=None, position=None)
    details: list[do.Command] = [
        c for c in details_of(proposal, focus, then) if isinstance(c, do.FieldCommand | do.Wish)
    ]
    return [*opening, *keeping(details, proposal, then)]
