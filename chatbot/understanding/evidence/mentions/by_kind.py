"""Runs the recogniser that suits a field, and gives its finds as the dialogue holds values."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from chatbot.understanding.evidence.mentions.adjustments import adjustments
from chatbot.understanding.evidence.mentions.date_parts import parts_of_dates
from chatbot.understanding.evidence.mentions.options import (
    Found,
    clear_of,
    named_codes,
    named_flags,
    named_options,
    owners_flags,
)
from chatbot.understanding.evidence.mentions.states import states_named
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.codes import find_codes
from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.head_counts import counts_the_speaker, find_head_counts
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.numbers import find_durations, find_numbers
from chatbot.understanding.values.quantities import find_quantities, unit_of
from chatbot.understanding.values.thesaurus import kin_of
from chatbot.understanding.values.times import find_times
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind

WORDED_KINDS = frozenset({Kind.TEXT, Kind.FREE_TEXT, Kind.PERSON})
MOMENTS = frozenset({Kind.DATE, Kind.TIME, Kind.DATETIME})
_OF_US = re.compile(r"\w+ (of us|people|in (all|total))\b", re.IGNORECASE)
_SOME_ARE_YOUNG = re.compile(r"\b(are|is|including|of (them|whom|which)) (\w+ )?(child|kid|infant)", re.I)
_RANK = re.compile(r"\b(3[2-9]|[4-9]\d)(?:st|nd|rd|th)\b")  # past any day of a month
_LONG_NUMBER = re.compile(r"[1-9]\d{9,}")  # a timestamp or an id, as well as a phone number
_MOST_OF_A_KIND = 40  # options
_AGE_GROUPS = re.compile(r"child|kid|infant", re.IGNORECASE)


def mentions(field: Field, text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]) -> Found:
    """A date and time gives its halves: "2026-03-05T", "T19:30"."""
    found = _outright(field, text, focus, scene, values)
    adjusted = adjusted_in(field, text, focus)
    is_of_a_record = focus.form.operation is not None and focus.form.operation.resource is not None
    if (field.kind is Kind.CHOICE and not field.lookup) or (field.kind is Kind.BOOLEAN and is_of_a_record):
        adjusted += clear_of(states_named(field, text), [m for m in found if not m.weak])
    return sorted(adjusted + clear_of(found, adjusted), key=lambda m: m.start)


def adjusted_in(field: Field, text: str, focus: Focus) -> Found:
    """Values that count from the one that the field holds, or that was refused."""
    task, asked = focus.task, focus.asked
    # The day "two days later" than a check-in is counted by the date recogniser.
    if asked and asked.after and field.name in (asked.name, asked.after) and asked.name not in task.former:
        return []
    held = task.former.get(field.name) or task.values.get(field.name)
    return adjustments(
        field, text, held, has_an_end=any(f.after == field.name for f in focus.form.fields.values())
    )


def lengths(field: Field, text: str, focus: Focus) -> Found:
    """Lengths of time that would place this end, given its start."""
    found = find_durations(text) if field.after else []
    if found and field.after and field.after in focus.form.fields:
        found = clear_of(
            found,
            [m for own in (field, focus.form.fields[field.after]) for m in adjusted_in(own, text, focus)],
        )
    return [
        m for m in found if field.kind is Kind.DATETIME or (m.value.days > 0) == (field.kind is Kind.DATE)
    ]


def fits(field: Field) -> Callable[[str], bool]:
    return lambda code: why_invalid(field, code) is None


def _outright(field: Field, text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]) -> Found:
    asked = focus.is_asked(field)
    match field.kind:
        case Kind.DATE:
            return _dates(field, text, scene, values, asked=asked)
        case Kind.TIME:
            return _times(text, scene, asked=asked)
        case Kind.DATETIME:
            days = _dates(field, text, scene, values, asked=False)
            hours = clear_of(_times(text, scene, asked=asked), days)
            return _mapped(days, "{}T".format) + _mapped(hours, "T{}".format)
        case Kind.INTEGER | Kind.NUMBER:
            worded = named_codes(field, text) + parts_of_dates(field, text, scene.world.now.date())
            return worded + clear_of(_amounts(field, text, focus, scene), worded)
        case Kind.PHONE:
            return list(scene.once(("phones", text), lambda: find_phones(text)))
        case Kind.EMAIL:
            return list(find_emails(text))
        case Kind.CHOICE:
            return named_options(field, text, (*focus.form.elsewhere.get(field.name, ()), *_kin(field)))
        case Kind.BOOLEAN:
            return owners_flags(field, text) or named_flags(field, text)
    has_a_pattern = "pattern" in field.schema and field.kind in (Kind.TEXT, Kind.REFERENCE)
    codes: Found = list(find_codes(text, fits(field))) if has_a_pattern else []
    return codes + clear_of(find_references(text), codes) if field.kind is Kind.REFERENCE else codes


def _kin(field: Field) -> tuple[str, ...]:
    """Thai food is something that is not on offer, and no way of saying Japanese."""
    is_short = not field.lookup and len(field.options) <= _MOST_OF_A_KIND
    return kin_of(tuple(str(option)[:40] for option in field.options)) if is_short else ()


def _dates(field: Field, text: str, scene: Scene, values: Mapping[str, Json], *, asked: bool) -> Found:
    first = str(values.get(field.after or "", ""))[:10]
    anchor = date.fromisoformat(first) if re.fullmatch(r"\d{4}-\d\d-\d\d", first) else None
    today = scene.world.now.date()
    found = scene.once(
        ("dates", text, today, field.direction, anchor, asked),
        lambda: find_dates(text, today, direction=field.direction, anchor=anchor, asked=asked),
    )
    return _mapped(found, date.isoformat)


def _times(text: str, scene: Scene, *, asked: bool) -> Found:
    now = scene.world.now.time()
    found = scene.once(("times", text, now, asked), lambda: find_times(text, now, asked=asked))
    return _mapped(found, "{:%H:%M}".format)


def _amounts(field: Field, text: str, focus: Focus, scene: Scene) -> Found:
    now = scene.world.now

    def other_things() -> list[Mention[Any]]:
        moments: list[Mention[Any]] = [*find_dates(text, now.date()), *find_times(text, now.time())]
        return [m for m in [*moments, *find_emails(text), *find_phones(text)] if not m.weak]

    wholes: Found = []
    counts_by_age = any(_AGE_GROUPS.search(name) for name in focus.form.fields)
    if field.kind is Kind.INTEGER:
        counts = find_head_counts(text, with_speaker=counts_the_speaker(field.name, field.description))
        wholes = [m for m in counts if not (counts_by_age and _AGE_GROUPS.search(text[m.start : m.end]))]
    wholes += clear_of(find_quantities(text, unit_of(field.name, field.description)), wholes)
    found = wholes + clear_of(find_numbers(text), wholes)
    if (
        field.kind is Kind.INTEGER
        and counts_by_age
        and not focus.is_asked(field)
        and _SOME_ARE_YOUNG.search(text)
    ):
        found = [m for m in found if not _OF_US.match(text, m.start)]  # the whole party, of every age
    # Asked for an amount, "2025" or "5551234" is one, whatever else it looks like.
    if focus.is_asked(field) and len(found) == 1 and text.strip() == text[found[0].start : found[0].end]:
        return found
    found += clear_of((Mention(*m.span(), int(m[1]), weak=True) for m in _RANK.finditer(text)), found)
    others = scene.once(("no amounts", text), other_things) if found else []
    if not any(own.kind is Kind.PHONE for own in focus.form.fields.values()):
        others = [m for m in others if not _LONG_NUMBER.fullmatch(text, m.start, m.end)]
    return clear_of(found, others)


def _mapped(found: Iterable[Mention[Any]], convert: Callable[[Any], Json]) -> Found:
    return [
        replace(m, value=convert(m.value), alternatives=tuple(map(convert, m.alternatives))) for m in found
    ]
