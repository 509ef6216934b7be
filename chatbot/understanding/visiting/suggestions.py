"""Picks among the days or times that a business suggested when it refused."""

from __future__ import annotations

from chatbot.dialogue import commands as do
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

_AGAINST = frozenset({Act.REFUSE, Act.CANCEL, Act.UNSURE, Act.OTHERS})
_TAKING = stems("take have ok okay fine good suits works")
_POINTING = frozenset({"that", "it", "this", "then"})


def suggestion_taken(heard: Heard, *, is_a_pick: bool) -> list[do.Command] | None:
    """By a description, such as "the later one". A day or time that is spelt out is read as usual."""
    scene, focus, question = heard.scene, heard.scene.focus(), heard.scene.state.question
    if not (focus and question and question.name in focus.task.suggested) or heard.likely & _AGAINST:
        return None
    offers, now = question.options, scene.world.now
    if any(moment_in(heard.text, now)):
        return None
    pointed = items_meant(heard.text, [{"start": one} for one in offers], range(len(offers)), 0, now)
    points = any(word.plain in _POINTING and not is_negated(heard.text, word.start) for word in heard.words)
    is_willing = is_a_pick or heard.acts[Act.AGREE] >= thresholds.PICK or bool(_TAKING & stems(heard.text))
    is_the_only = len(offers) == 1 and points and is_willing and not looks_like_a_question(heard.text)
    positions = pointed.positions or [0] * is_the_only
    if len(positions) != 1:
        return None
    ends = [do.KeepLength(own.name) for own in focus.form.fields.values() if own.after == question.name]
    taken: list[do.Command] = [*ends, do.SetField(question.name, offers[positions[0]])]
    return continued(
        keeping(taken, Proposal(""), scene), blanked(heard.text, pointed.places), scene, corrects=True
    )
