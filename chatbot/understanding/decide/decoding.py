"""Picks the likeliest readings that can all hold: a word has one field, and most fields take one value."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import NamedTuple

from chatbot.dialogue.records.updating import changeable
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.evidence.mentions import MOMENTS, WORDED_KINDS
from chatbot.understanding.evidence.roles import roles_of
from chatbot.understanding.proposals import Claim
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import overlaps
from pptalk.spec.model import Field, Kind

_MOST_FREED = 0.6  # of the chance of some words, so that what is left of it stays telling


class Judged(NamedTuple):
    reading: Reading
    meant: float
    refused: float

    @property
    def claim(self) -> Claim:
        read = self.reading
        is_refused = self.refused >= thresholds.RULE_OUT and read.stance == "wanted"
        stance = "refused" if is_refused and read.field.kind is not Kind.BOOLEAN else read.stance
        return Claim(read.field.name, read.start, read.end, stance, read.option)


def decoded(judged: Sequence[Judged], focus: Focus | None) -> list[Judged]:
    won: list[Judged] = []
    changes = {field.name for field in changeable(focus.form)} if focus else set()
    left = [each for each in judged if each.meant >= thresholds.CONCEIVABLE]
    left = [each for each in left if not (_restates(each, left, focus) or _runs_over(each, left))]
    for each in sorted(left, key=lambda j: (-round(_rank(j, left, focus), 2), -j.reading.start)):
        if any(overlaps(each.reading, other.reading) and not _may_share(each, other) for other in won):
            continue
        if _has_no_room(each, won):
            continue
        won += [each] if _chance(each, left, won) >= _needed(each, won, focus, changes) else []
    return won


def _rank(each: Judged, judged: Sequence[Judged], focus: Focus | None) -> float:
    """A text that was asked for shares its chance among its extents, so the likeliest stands for them all."""
    field = each.reading.field
    if not (focus and focus.is_asked(field) and field.kind is Kind.FREE_TEXT):
        return each.meant
    extents = [j.meant for j in judged if j.reading.field is field and overlaps(j.reading, each.reading)]
    return min(sum(extents), 1) if each.meant == max(extents, default=0) >= thresholds.ACT else each.meant


def _restates(each: Judged, judged: Sequence[Judged], focus: Focus | None) -> bool:
    """In "from the 15th to the 27th", the value that already stands only says what is being left."""
    field, held = each.reading.field, focus.task.values.get(each.reading.field.name) if focus else None
    if field.many or held is None or tuple(each.reading.values) != (held,) or each.claim.stance != "wanted":
        return False
    others = (j for j in judged if _gives(j, field) and j.reading.values and held not in j.reading.values)
    return any(j.meant >= thresholds.OVERWRITE and j.reading.start > each.reading.end for j in others)


def _completes(each: Judged, other: Judged) -> bool:
    """A surname after a first name, or a town or a postcode after its street."""
    pairs = (("first name", "last name"), ("street", "postcode"), ("street", "city"))
    ours, theirs = roles_of(each.reading.field), roles_of(other.reading.field)
    is_beside = 0 < each.reading.start - other.reading.end <= len(", ")
    return is_beside and each.reading.field.required and any(a in theirs and b in ours for a, b in pairs)


def _runs_over(each: Judged, judged: Sequence[Judged]) -> bool:
    """It is one field's value and the one that completes it, taken for the first alone."""
    read = each.reading
    heads = [j for j in judged if j.reading.field is read.field and j.reading.start == read.start]
    tails = (j for j in judged if j.reading.end == read.end and j.meant >= thresholds.FILL_COMPLETING)
    return any(_completes(t, h) for t in tails for h in heads if h.meant >= thresholds.FILL_ASKED)


def _needed(each: Judged, won: Sequence[Judged], focus: Focus | None, changes: Set[str]) -> float:
    field, held = each.reading.field, focus.task.values if focus else {}
    if field.name not in held and any(_completes(each, other) for other in won):
        return thresholds.FILL_COMPLETING
    is_another = each.claim.stance != "refused" and any(_gives(j, field) for j in won)
    needed = thresholds.ANOTHER_VALUE if is_another else _to_fill(field, focus)
    if each.reading.stance == "any" and field.name in held:
        needed = max(needed, thresholds.OVERWRITE)  # a wrong one drops a wish, and nothing asks for it again
    if changes and changes.isdisjoint([*held, *(j.reading.field.name for j in won)]):
        needed = min(needed, thresholds.FILL_CHANGE)
    if "implied" not in each.reading.how:
        return needed
    is_an_extra = field.kind is Kind.BOOLEAN and not field.required and field.name not in held
    is_of_records = focus is not None and focus.is_about_records
    return max(needed, thresholds.IMPLIED_FLAG if is_an_extra and not is_of_records else thresholds.IMPLIED)


def _to_fill(field: Field, focus: Focus | None) -> float:
    if focus and focus.is_asked(field):
        return thresholds.FILL_ASKED
    if focus and field.name in focus.task.values:
        is_in_passing = focus.asked is not None and field.kind in MOMENTS and focus.asked.kind in WORDED_KINDS
        return thresholds.OVERWRITE_IN_PASSING if is_in_passing else thresholds.OVERWRITE
    if focus and focus.form.operation and focus.form.operation.resource and not focus.form.operation.confirm:
        return thresholds.FILL_FILTER
    return thresholds.FILL if field.required or field.offered else thresholds.FILL_OPTIONAL


def _chance(each: Judged, judged: Sequence[Judged], won: Sequence[Judged]) -> float:
    """Given what has won. Extents of one text add up, and a field that is filled competes no more."""
    read = each.reading
    touching = [j for j in judged if j is not each and overlaps(j.reading, read)]
    touching = [j for j in touching if not any(overlaps(j.reading, taken.reading) for taken in won)]
    extents = [j.meant for j in touching if j.reading.field is read.field and read.field.kind in WORDED_KINDS]
    freed = max(
        (j.meant for j in touching if j.reading.field is not read.field and _has_no_room(j, won)), default=0
    )
    return (each.meant + sum(extents)) / (1 - min(freed, _MOST_FREED))


def _gives(each: Judged, field: Field) -> bool:
    return each.reading.field is field and each.claim.stance != "refused"


def _has_no_room(each: Judged, won: Sequence[Judged]) -> bool:
    read, field = each.reading, each.reading.field
    own = [j.reading for j in won if _gives(j, field)]
    if read.stance != "wanted":
        return any(j.reading.field is field for j in won)
    if not own or each.claim.stance == "refused":
        return False
    if any(other.stance != "wanted" for other in own):
        return True
    if field.kind is Kind.DATETIME and not field.many:
        halves = {str(r.values[0]).startswith("T") for r in (read, *own) if r.values}
        return len(halves) <= len(own)
    is_either_or = bool(field.offered) and all(r.values for r in (read, *own))
    return not (field.many or is_either_or or field.kind is Kind.FREE_TEXT)


def _may_share(one: Judged, other: Judged) -> bool:
    """ "Tonight at 8" and "tomorrow morning" each hold a day and a time or a part of the day."""
    ours, theirs = one.reading, other.reading
    if ours.field is theirs.field:
        return ours.field.kind is Kind.DATETIME or (ours.option != theirs.option and ours.field.many)
    kinds, is_firm = (
        {ours.field.kind, theirs.field.kind},
        not (ours.how.get("weak") or theirs.how.get("weak")),
    )
    is_a_part = (
        kinds == {Kind.DATE, Kind.CHOICE} and ours.key[:2] != theirs.key[:2] and ours.values and theirs.values
    )
    return is_firm and (kinds == {Kind.DATE, Kind.TIME} or bool(is_a_part))
