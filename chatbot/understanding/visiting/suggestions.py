"""Picks among the days or times that a business suggested when it refused."""

from __future__ import annotations

import re
from datetime import date

from chatbot.dialogue import commands as do
from chatbot.dialogue.visit.replies import halves
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.evidence.items import items_meant
from chatbot.understanding.evidence.questions import looks_like_a_question, moment_in
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.rebinding import keeping
from chatbot.understanding.spans import blanked, stems
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.visiting.continuing import continued
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.model import Json

_AGAINST = frozenset({Act.REFUSE, Act.CANCEL, Act.UNSURE, Act.OTHERS})
_TAKING = re.compile(
    r"(?i)\b(?:take|ok|okay|fine|good|suits|works|alright|sure|perfect|great|grand|lovely|go on|(?:ll"
    r"|will) do)\b"
)


def suggestion_taken(heard: Heard, *, is_a_pick: bool) -> list[do.Command] | None:
    """By a description, such as "the later one". A day or time that is spelt out is read as usual."""
    scene, focus, question = heard.scene, heard.scene.focus(), heard.scene.state.question
    if not (focus and question and question.name in focus.task.suggested) or heard.likely & _AGAINST:
        return None
    offers, now = question.options, scene.world.now
    weekday = next((WEEKDAYS.index(word.plain) for word in heard.words if word.plain in WEEKDAYS), None)
    on_it = [
        one for one in offers if (day := halves(one, now)[0]) and date.fromisoformat(day).weekday() == weekday
    ]
    is_by_weekday = (
        len(on_it) == 1 and not any(map(str.isdigit, heard.text)) and "next" not in stems(heard.text)
    )
    if not heard.words or (any(moment_in(heard.text, now)) and not is_by_weekday):
        return None
    if is_by_weekday:  # the one on offer, though another of that name may come sooner
        return _taking(on_it[0], "", heard)
    pointed = items_meant(heard.text, [{"start": one} for one in offers], range(len(offers)), 0, now)
    is_willing = is_a_pick or heard.acts[Act.AGREE] >= thresholds.PICK or _TAKING.search(heard.text)
    is_doubtful = looks_like_a_question(heard.text) or is_negated(heard.text, heard.words[-1].start)
    is_the_only = len(offers) == 1 and bool(is_willing) and not is_doubtful
    positions = pointed.positions or [0] * is_the_only
    if len(positions) != 1:
        return None
    return _taking(offers[positions[0]], blanked(heard.text, pointed.places), heard)


def _taking(offer: Json, rest: str, heard: Heard) -> list[do.Command]:
    scene, focus = heard.scene, heard.scene.focus()
    assert focus and focus.asked
    ends = [do.KeepLength(own.name) for own in focus.form.fields.values() if own.after == focus.asked.name]
    taken: list[do.Command] = [*ends, do.SetField(focus.asked.name, offer)]
    return continued(keeping(taken, Proposal(""), scene), rest, scene, corrects=True)
