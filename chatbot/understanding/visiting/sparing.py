"""A request to cancel may also name the bookings that are to stay, or do nothing else."""

from __future__ import annotations

import re

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.senses import moods_of
from chatbot.understanding.evidence.bookings import spared_in
from chatbot.understanding.evidence.deleting import has_a_deleting_verb
from chatbot.understanding.evidence.questions import telling_words
from chatbot.understanding.spans import Place, blanked, overlaps
from chatbot.understanding.values.contacts import find_references

_CLAUSE = re.compile(r"[^,;.!?]+")


def less_what_stays(text: str) -> str:
    """Less those clauses, and the references that stand apart from the one that is to go."""
    rest = blanked(text, spared_in(text))
    codes = [code for code in find_references(rest) if not code.weak]
    clauses = (Place(*own.span()) for own in _CLAUSE.finditer(rest) if has_a_deleting_verb(own[0], ""))
    going = [code for clause in clauses for code in codes if overlaps(code, clause)]
    return blanked(rest, [code for code in codes if going and code not in going])


def only_forbids(heard: Heard, rest: str) -> bool:
    """`rest` is the message less what stays."""
    spares = rest != heard.text
    if spares and has_a_deleting_verb(rest, ""):
        return False
    return (spares and not telling_words(rest)) or moods_of(heard)["forbids"] >= thresholds.FORBIDS
