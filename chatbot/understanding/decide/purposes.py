"""Which part of a visit a message belongs to, if it is no step in filling a form."""

from __future__ import annotations

from collections.abc import Mapping

from chatbot.dialogue.visit.picking import on_show
from chatbot.understanding.decide.hearing import Heard, act_row, logit
from chatbot.understanding.decide.judge import Row

PURPOSES = (
    "question", "finding", "bookings", "amend", "withdraw", "review", "pick", "more", "refine", "again",
)  # fmt: skip


def purposes_of(heard: Heard) -> Mapping[str, float]:
    def work() -> dict[str, float]:
        return heard.decider["purpose"].verdicts([purpose_row(heard)])[0]

    return heard.scene.once(("purposes", id(heard.acts)), work)


def purpose_row(heard: Heard) -> Row:
    state, row = heard.scene.state, act_row(heard.text, heard.scene)
    facts = {
        **{f"act {act}": logit(chance) for act, chance in heard.acts.items()},
        "has a booking": bool(state.bookings),
        "has just booked": bool(state.bookings) and not state.tasks,
        "a list is on show": on_show(state) is not None,
    }
    moment = "busy" if state.tasks else "listed" if on_show(state) else "idle"
    words = [word.plain for word in heard.words[:30]]
    return row._replace(facts=[*row.facts, facts], cues=[*row.cues, *(f"{moment}: {word}" for word in words)])
