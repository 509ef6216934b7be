"""Reads the messages in purposes/, whose README describes them, and puts each at a moment of its kind."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import yaml

from chatbot.dialogue.state import Booking, Result, State
from chatbot.understanding.decide.purposes import PURPOSES
from training.decider.labelled import Line
from training.decider.notation import BadNotation
from training.decider.replay import Case

FOLDER = Path(__file__).with_name("purposes")
SOURCE = "purposes"
_BOOKING = Booking("", "")
_DONE, _LIST = Result("", "", {}, changed=True), Result("", "", {}, changed=False, items=({}, {}))
_IDLE = {
    "idle": State(),
    "asked": State(),
    "listed": State(results=(_LIST,)),
    "booked": State(results=(_DONE,), bookings=(_BOOKING,)),
}
_OF_A_BOOKING = frozenset({"amend", "withdraw", "review", "bookings"})
_SOMETIMES = 0.3


def purpose_cases(busy: Mapping[str, Sequence[Case]], chance: Random) -> Iterator[list[Case]]:
    """File by file. `busy` holds the towns' own cases at the moments `field` and `confirm`."""
    for file in sorted(FOLDER.glob("*.yaml")):
        moments = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
        lines = (
            (moment, line) for moment, own in moments.items() for line in own.splitlines() if line.strip()
        )
        yield [_case(moment, line, busy, chance) for moment, line in lines]


def as_a_question(text: str, busy: Mapping[str, Sequence[Case]], chance: Random) -> Case:
    return _case(chance.choice([*_IDLE, *busy]), f"{text} | question", busy, chance)


def with_a_past(state: State, chance: Random, asking: str = "") -> State:
    """Now and then the user has booked something before, or a list is still on show."""
    state = (
        replace(state, bookings=(_BOOKING,)) if chance.random() < _SOMETIMES or asking == "done" else state
    )
    return replace(state, results=(_LIST,)) if state.tasks and chance.random() < _SOMETIMES / 3 else state


def _case(moment: str, written: str, busy: Mapping[str, Sequence[Case]], chance: Random) -> Case:
    text, _, label = written.strip().rpartition(" | ")
    labels = frozenset(label.split()) - {"-"}
    if not text or labels - set(PURPOSES) or moment not in (*_IDLE, *busy):
        raise BadNotation(f"a line is “message | label”, at a known moment: {written}")
    case = chance.choice(busy.get(moment) or busy["confirm"])
    state = with_a_past(_IDLE.get(moment, case.state), chance)
    state = replace(state, bookings=(_BOOKING,)) if state.tasks and labels & _OF_A_BOOKING else state
    return replace(case, line=Line(SOURCE, text, acts=labels), state=state, task=state.task)
