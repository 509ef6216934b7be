"""Which readings of a message its marks bear out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.understanding import proposals
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.decide.weighing import Glance
from chatbot.understanding.evidence.mentions import WORDED_KINDS
from chatbot.understanding.evidence.roles import notes_field, roles_of
from chatbot.understanding.spans import Placed, overlaps, plain_words
from pptalk.spec.model import Field, Kind
from training.decider.labelled import NOTE, OWN_NAME, Mark
from training.decider.replay import Case

UNKNOWN = -1
_NEAR_ENOUGH = 0.6  # the share of their words that two extents of a free text have in common


def truths(readings: Sequence[Reading], case: Case) -> list[tuple[float, float]]:
    """For each reading, whether it is meant and whether it is refused."""
    found: dict[Reading, tuple[float, float]] = {}
    marked = Marked(case)
    for field in {read.field.name: read.field for read in readings}.values():
        found |= marked.truths(field, [read for read in readings if read.field.name == field.name])
    return [found[read] for read in readings]


class Marked:
    def __init__(self, case: Case) -> None:
        focus, self._line = case.focus(case.scene()), case.line
        self._form = list(focus.form.fields.values()) if focus else []
        self._own = focus.form.operation.fields if focus and focus.form.operation else {}

    def truths(self, field: Field, readings: Sequence[Reading]) -> dict[Reading, tuple[float, float]]:
        found: dict[Reading, tuple[float, float]] = {}
        matched, line = self._matched(field, readings), self._line
        for read in readings:
            if mark := next((mark for mark, matches in matched.items() if read in matches), None):
                is_a_value = mark.stance in ("wanted", "refused") and field.kind is not Kind.BOOLEAN
                found[read] = 1, (mark.stance == "refused" if is_a_value else UNKNOWN)
            else:
                touched = [mark for mark in line.marks if overlaps(mark, read)]
                is_unsure = (self._is_vague(field) and not touched) or _may_be_meant(
                    read, touched, line.asking
                )
                found[read] = UNKNOWN if is_unsure else 0, UNKNOWN
        return found

    def is_misread(self, field: Field, glance: Glance) -> float:
        readings = [j.reading for j in glance.judged if j.reading.field is field]
        won = {j.reading: j.claim.stance == "refused" for j in glance.won if j.reading.field is field}
        true = self.truths(field, readings)
        is_wrong = any(true[read][0] == 0 or true[read][1] == (not refused) for read, refused in won.items())
        is_missed = any(won.keys().isdisjoint(matches) for matches in self._matched(field, readings).values())
        return 1 if is_wrong or is_missed else UNKNOWN if self._is_vague(field) and not won else 0

    def _matched(self, field: Field, readings: Sequence[Reading]) -> dict[Mark, list[Reading]]:
        marks = _marks_of(field, self._line.marks, self._form)
        return {mark: _matching(mark, readings, self._line.text) for mark in marks}

    def _is_vague(self, field: Field) -> bool:
        is_a_competitors = field.name[0] != "#" and field.name not in self._own
        return is_a_competitors or not self._line.unknown.isdisjoint(_names_of(field))


def _names_of(field: Field) -> set[str]:
    names = {field.name, "fields"}
    names |= {NOTE} if field.name == proposals.WISH or "notes" in roles_of(field) else set()
    return names | {OWN_NAME} if field.name == proposals.OWN_NAME else names


def _marks_of(field: Field, marks: Sequence[Mark], form: list[Field]) -> list[Mark]:
    if field.name == proposals.TAGS:
        return [replace(mark, option=mark.target[1:]) for mark in marks if mark.target[0] == "#"]
    takes_wishes = field.name == proposals.WISH or field is notes_field(form)
    is_own_name = field.name == proposals.OWN_NAME or ("own" in roles_of(field) and len(roles_of(field)) == 1)
    targets = {field.name, NOTE if takes_wishes else "", OWN_NAME if is_own_name else ""}
    return [mark for mark in marks if mark.target in targets]


def _may_be_meant(read: Reading, touched: Sequence[Mark], asking: str) -> bool:
    """What the notation leaves unmarked although it is true."""
    roles = roles_of(read.field)
    is_a_bare_answer = read.field.kind is Kind.BOOLEAN or read.stance == "any"
    is_the_asked_tag = asking[0] == "#" and asking[1:] in (read.option, *read.values)
    return (
        (read.field.name == asking and is_a_bare_answer and not touched)
        or is_the_asked_tag
        or ("notes" in roles and "general notes" not in roles and any(m.target == NOTE for m in touched))
        or ("own" in roles and len(roles) > 1 and any(mark.target == OWN_NAME for mark in touched))
    )


def _matching(mark: Mark, readings: Sequence[Reading], text: str) -> list[Reading]:
    if mark.stance in ("any", "revise", "clear"):
        return [read for read in readings if read.stance == mark.stance]
    readings = [read for read in readings if read.stance == "wanted"]
    if not readings:
        return []
    field = readings[0].field
    touching = [read for read in readings if overlaps(read, mark)]
    if field.kind in WORDED_KINDS or field.kind is Kind.REFERENCE:
        exact = [read for read in touching if _said(read, text) == _said(mark, text)]
        exact = exact or [read for read in touching if read.values]
        nearest = max(touching, key=lambda read: _shared(read, mark, text), default=None)
        is_near = nearest and field.kind is Kind.FREE_TEXT and _shared(nearest, mark, text) >= _NEAR_ENOUGH
        return exact or ([nearest] if nearest and is_near else [])
    if mark.option is None:
        exact = [
            r for r in touching if r.values and _said(r, text) == _said(mark, text) and r.how.get("a length")
        ]
        return exact or [r for r in touching if r.values and not r.how.get("a length")] or touching
    option = str(
        mark.option == "true" and mark.stance == "wanted" if field.kind is Kind.BOOLEAN else mark.option
    )

    def gives_it(read: Reading) -> bool:
        return option.casefold() in (str(value).casefold() for value in read.values or [read.option])

    if field.options and option.casefold() not in (str(own).casefold() for own in field.options):
        return [read for read in touching if read.option is None and (gives_it(read) or not read.values)]
    return [read for read in touching if gives_it(read)] or [read for read in readings if gives_it(read)]


def _said(place: Placed, text: str) -> list[str]:
    words = plain_words(text[place.start : place.end])
    return words[1:] if words[:1] == ["the"] else words


def _shared(one: Placed, other: Placed, text: str) -> float:
    ours, theirs = set(_said(one, text)), set(_said(other, text))
    return len(ours & theirs) / max(len(ours | theirs), 1)
