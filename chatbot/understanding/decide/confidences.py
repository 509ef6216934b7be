"""A wish to stay unnamed holds wherever it is said. Nobody is named on a guess."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.catalogue.things import text_to_relay
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.readings import NO_FIELD, Reading
from chatbot.understanding.decide.relaying import is_dictated, wish_place
from chatbot.understanding.decide.senses import confidences_of
from chatbot.understanding.evidence.roles import anonymity_field, value_that_hides
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Place, overlaps
from pptalk.spec.model import Kind

_EDGES = " ,;:-–—()"


def wishes_to_hide(heard: Heard) -> bool | None:
    """None: it does not say, or not clearly enough."""
    chances = confidences_of(heard)
    if chances["hidden"] >= thresholds.HIDE:
        return True
    return (
        False
        if chances["shown"] >= thresholds.SHOW and chances["hidden"] < thresholds.MAY_WISH_TO_HIDE
        else None
    )


def with_its_confidence(won: Sequence[Judged], heard: Heard, focus: Focus) -> list[Judged]:
    field = anonymity_field(focus.form.fields.values())
    if field is None and text_to_relay(focus.form.fields) is None:
        return list(won)
    hides, chances = wishes_to_hide(heard), confidences_of(heard)
    if hides and field and focus.asks_for_a_text_to_relay and chances["hidden"] < thresholds.HIDE_IN_A_TEXT:
        hides = None
    place = wish_place(heard) if hides is not None else None
    others = (
        each
        for each in won
        if each.reading.field is not field
        and not (field and focus.is_asked(field) and each.reading.field.kind is Kind.FREE_TEXT)
    )
    kept = [own for each in others if (own := _without(each, place, heard))]
    if field is None:  # the user is told that it was not used
        return [*kept, Judged(Reading(NO_FIELD, *place), 0, 0)] if hides and place else list(won)
    if hides is not None:
        reading = Reading(field, *(place or (0, 0)), option=value_that_hides(field) == hides)
        return [*kept, Judged(reading, max(chances["hidden"], chances["shown"]), 0)]
    is_hidden = focus.task.values.get(field.name) == value_that_hides(field)
    needed = thresholds.ASK_AGAIN if field.name in focus.task.values else thresholds.MAY_WISH_TO_HIDE
    # A wish that is not surely for the name may be against it, whichever way it leans.
    is_a_wish = sum(chances.values()) >= thresholds.ACT
    may_change = chances["shown"] >= thresholds.ACT if is_hidden else is_a_wish or chances["hidden"] >= needed
    is_revised = may_change or any(j.reading.field is field and j.reading.stance == "revise" for j in won)
    is_to_be_asked = is_revised and not focus.is_asked(field)
    return [*kept, Judged(Reading(field, stance="revise"), 1, 0)] if is_to_be_asked else kept


def _without(each: Judged, wish: Place | None, heard: Heard) -> Judged | None:
    """A text loses the wish at either of its ends, and any other reading of those words falls."""
    read, text = each.reading, heard.text
    if wish is None or not overlaps(read, wish):
        return each
    before, after = (
        text[read.start : wish.start].rstrip(_EDGES),
        text[wish.end : read.end].lstrip(f"{_EDGES}.!?"),
    )
    has_before, has_after = (any(map(str.isalnum, part)) for part in (before, after))
    if read.field.kind is not Kind.FREE_TEXT:
        return None
    if not (has_before or has_after):
        return each if is_dictated(heard) else None
    start = read.start if has_before else read.end - len(after)
    return each._replace(
        reading=replace(read, start=start, end=read.end if has_after else start + len(before))
    )
