"""Every way in which some words could be about a field, for the judges to choose among."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.evidence import extents, reading
from chatbot.understanding.evidence.mentions import (
    WORDED_KINDS,
    Found,
    adjusted_in,
    lengths,
    mentions,
    named_tags,
    owners_flags,
)
from chatbot.understanding.evidence.roles import notes_field, roles_of
from chatbot.understanding.proposals import OWN_NAME, TAGS, UNUSED, WISH, Stance
from chatbot.understanding.reader.probes import Act, Answer
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Place, overlaps, stem, stems
from chatbot.understanding.values.dates import impossible_date
from chatbot.understanding.values.times import impossible_time
from pptalk import effort
from pptalk.spec.model import Field, Json, Kind

MOST_FIELDS = 40
_MOST_FINDS, _MOST_PEOPLE = 16, 60
_MOST_EXTENTS = 10
_MOST_RUNS = 3
_MOST_QUOTED = 6
_FAINTEST_STANCE = 0.02
_PARTS_OF = {
    Kind.PERSON: ("person",),
    Kind.TEXT: ("text",),
    Kind.REFERENCE: ("text",),
    Kind.FREE_TEXT: ("own words", "wish"),
}
NO_FIELD = Field(UNUSED, Kind.TEXT, "", "")  # for words of which the user is told that they were not used
_TAGS = Field(TAGS, Kind.CHOICE, "", "", many=True)
_WISH = Field(WISH, Kind.FREE_TEXT, "notes", "", "Special requests")
_OWN_NAME = Field(OWN_NAME, Kind.PERSON, "name", "")


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    field: Field
    start: int = 0
    end: int = 0
    values: tuple[Json, ...] = ()  # what a recogniser reads there
    option: Json = None  # an option or a boolean that the words would imply
    stance: Stance = "wanted"
    how: dict[str, float] = dataclasses.field(
        default_factory=dict
    )  # which finders gave it, and what they say of it

    @property
    def key(self) -> tuple[int, int, Json, Stance]:
        return self.start, self.end, self.option, self.stance


def fields_to_hear(focus: Focus | None) -> list[Field]:
    """The form's fields, and stand-ins for what may be said although it has no field."""
    if focus is None:
        return [_WISH, _OWN_NAME]
    form = focus.form
    fields = sorted(
        (f for f in form.fields.values() if not f.is_unasked or focus.is_asked(f)),
        key=lambda f: (not focus.is_asked(f), not f.required),
    )[:MOST_FIELDS]
    fields = [f for f in form.fields.values() if any(f is kept for kept in fields)]
    has_tags = form.service.tags if form.is_named and form.service else form.intent.tags
    return [
        *fields,
        *([_TAGS] if has_tags else []),
        *([_WISH] if notes_field(fields) is None else []),
        *([_OWN_NAME] if not any("own" in roles_of(f) for f in fields) else []),
    ]


def can_be_looked_at(own: Field, focus: Focus | None) -> bool:
    if focus and own.name == TAGS:
        return not focus.form.is_named and focus.form.intent.members.bit_count() > 1
    return own.name not in (WISH, OWN_NAME)


def at_a_glance(own: Field, heard: Heard, focus: Focus | None) -> list[Reading]:
    """Without asking the reader about the field."""
    effort.checkpoint()
    if focus is None or own.name in (WISH, OWN_NAME):
        return merged(_worded(own, heard, is_asked=False))
    if own.name == TAGS:
        return _found(own, named_tags(heard.text, focus.form))
    readings = list(_recognised(own, heard, focus))
    if own.kind in _PARTS_OF:
        readings += _worded(own, heard, is_asked=focus.is_asked(own))
    return [*merged(readings), *_without_a_value(own, heard, focus)]


def on_a_close_look(own: Field, glanced: Sequence[Reading], heard: Heard, focus: Focus) -> list[Reading]:
    """Those of the glance and the reader's own, each with the reader's belief in it."""
    text, named = heard.text, [value for seen in glanced for value in seen.values]
    if own.name == TAGS:
        answer, options = reading.about_tags(text, named, focus, heard.scene)
    else:
        answer, options = reading.about_field(own, text, named, focus, heard.scene)
    readings = list(glanced)
    unnamed = [span for span in answer.spans[:_MOST_RUNS] if not any(overlaps(span, r) for r in readings)]
    if own.kind in _PARTS_OF:
        spans = [
            Reading(own, span.start, span.end, how={"reader's span": 1}) for span in answer.spans[:_MOST_RUNS]
        ]
        readings += [*spans, *(part for span in spans for part in _name_parts(span, heard))]
    elif own.kind is not Kind.BOOLEAN and (
        focus.is_asked(own) or own.kind not in (Kind.INTEGER, Kind.NUMBER)
    ):
        readings += [Reading(own, span.start, span.end, how={"no value": 1}) for span in unnamed[:1]]
    place = Place(unnamed[0].start, unnamed[0].end) if unnamed and own.kind is Kind.CHOICE else Place(0, 0)
    for option, stance in zip(options, answer.options, strict=False):
        if own.kind is Kind.BOOLEAN and owners_flags(own, text):
            implied = []  # the owner has said what these words mean
        elif own.kind is Kind.BOOLEAN:
            sides = ((True, stance.wanted), (False, stance.refused))
            implied = [side for side, belief in sides if belief >= _FAINTEST_STANCE and side not in named]
        else:
            implied = (
                [option] if option not in named and stance.wanted + stance.refused >= _FAINTEST_STANCE else []
            )
        readings += [Reading(own, *place, option=side, how={"implied": 1}) for side in implied]
    if answer.indifferent >= _FAINTEST_STANCE:
        readings.append(Reading(own, stance="any", how={"any": 1}))
    return [replace(r, how=r.how | _belief(r, answer, options)) for r in merged(readings)]


def _belief(read: Reading, answer: Answer, options: tuple[Json, ...]) -> dict[str, float]:
    stances = dict(zip(options, answer.options, strict=False))
    value = True if read.field.kind is Kind.BOOLEAN else next(iter(read.values), read.option)
    own = stances.get(value) if isinstance(value, str | bool) else None
    wanted, refused = (own.wanted, own.refused) if own else (-1.0, -1.0)
    wanted, refused = (refused, wanted) if read.option is False else (wanted, refused)
    words = [
        (start, s.wanted + s.refused)
        for start, end, s in answer.characters
        if overlaps(Place(start, end), read)
    ]
    inside = [belief for _, belief in words] or [-1.0]
    outside = [
        (start, s.wanted + s.refused)
        for start, end, s in answer.characters
        if not overlaps(Place(start, end), read)
    ]
    place = answer.stance_at(read.start, read.end)
    return {
        "reader: option wanted": wanted,
        "reader: option refused": refused,
        "reader: option meant": wanted + refused * (read.field.kind is not Kind.BOOLEAN),
        "reader: share refused": (max(refused, 0) + place.refused)
        / (max(wanted + refused, 0) + place.wanted + place.refused + 0.05),
        "reader: best option": max((s.wanted + s.refused for s in stances.values()), default=-1),
        "reader: words wanted": place.wanted,
        "reader: words refused": place.refused,
        "reader: least inside": min(inside),
        "reader: mean inside": sum(inside) / len(inside),
        "reader: just before": next((belief for start, belief in reversed(outside) if start < read.start), 0),
        "reader: just after": next((belief for start, belief in outside if start >= read.end), 0),
        "reader: most outside": max((belief for _, belief in outside), default=0),
        "reader: same span": next((s.score for s in answer.spans if (s.start, s.end) == read.key[:2]), 0),
        "reader: indifferent": answer.indifferent,
    }


def _recognised(own: Field, heard: Heard, focus: Focus) -> Iterator[Reading]:
    text, scene, held = heard.text, heard.scene, focus.task.values
    found = mentions(own, text, focus, scene, held)
    adjusted = adjusted_in(own, text, focus) if found else []
    is_the_owners = own.kind is Kind.BOOLEAN and bool(owners_flags(own, text))
    for read in _found(own, _joined(found) if own.kind is Kind.DATETIME and own.many else found):
        is_a_synonym = text[read.start : read.end].casefold() in map(
            str.casefold, own.synonyms.get(str(read.values[0]), ())
        )
        is_a_synonym = is_a_synonym or read.values[0] in focus.form.intent.own_words.get(own.name, ())
        is_a_code = (
            own.kind is Kind.INTEGER and str(read.values[0]) in own.synonyms and text[read.start].isalpha()
        )
        how = {"the owner's words": is_the_owners or is_a_synonym or is_a_code}
        yield replace(
            read, how=read.how | how | {"counts from its value": any(overlaps(read, m) for m in adjusted)}
        )
    if own.kind in (Kind.DATE, Kind.TIME, Kind.DATETIME):
        bare = [] if focus.is_asked(own) else mentions(own, text, focus.as_if_asking(own.name), scene, held)
        yield from _found(own, [m for m in bare if not any(overlaps(m, f) for f in found)], "only if asked")
        spans = {(m.start, m.end) for m in found}
        yield from _found(
            own, [m for m in lengths(own, text, focus) if (m.start, m.end) not in spans], "a length"
        )
    impossible = {Kind.DATE: impossible_date, Kind.TIME: impossible_time}.get(own.kind)
    if impossible and not found and (words := impossible(text)) and (start := text.find(words)) >= 0:
        yield Reading(own, start, start + len(words), how={"recognised": 1})


def _joined(halves: Found) -> Found:
    """In a list of moments, a day and the time beside it stand or fall together."""
    joined: Found = []
    for half in halves:
        if joined and half.start - joined[-1].end <= len(" at ") and half.value[0] != joined[-1].value[0]:
            joined[-1] = replace(joined[-1], end=half.end)
        else:
            joined.append(half)
    return joined


def _found(own: Field, found: Found, how: str = "recognised") -> list[Reading]:
    return [
        Reading(
            own, m.start, m.end, (m.value, *m.alternatives), m.value if own.kind is Kind.BOOLEAN else None,
            how={how: 1, "weak": m.weak, "alternatives": len(m.alternatives)},
        )
        for m in found[: _MOST_PEOPLE if own.lookup and own.many else _MOST_FINDS]
    ]  # fmt: skip


def _worded(own: Field, heard: Heard, *, is_asked: bool) -> Iterator[Reading]:
    text, words = heard.text, heard.words
    parts = ("wish",) if own.name == WISH else ("own name",) if own.name == OWN_NAME else _PARTS_OF[own.kind]
    parts += ("answer",) * is_asked + ("person", "own words") * (own.kind is Kind.TEXT)
    finder = extents.long_extents if own.kind is Kind.FREE_TEXT else extents.short_extents
    laid_out = heard.scene.once((finder, text), lambda: list(finder(text, words)))
    chance = np.max([heard.part(name) for name in parts], axis=0)
    weighed = [
        (float(chance[heard.within(place)].mean()), how, place)
        for how, place in laid_out
        if chance[heard.within(place)].size
    ]
    likeliest = sorted((each for each in weighed if each[0] >= thresholds.IN_A_VALUE), reverse=True)
    found = [(how, place) for _, how, place in likeliest[:_MOST_EXTENTS]]
    if own.name not in (WISH, OWN_NAME):
        is_needed = own.required and own.kind is not Kind.PERSON
        plain = ("quoted", "technical", "capitalised") if is_needed else ("quoted",)
        found += [(how, place) for how, place in laid_out if how in plain][:_MOST_QUOTED]
        found += (
            extents.announced_extents(text, words, stems(f"{own.name} {own.label}"))
            if own.kind is not Kind.PERSON
            else ()
        )
    found += [(f"{name} run", place) for name in parts for place in _runs(name, heard)]
    found += extents.answer_extents(text, words) if is_asked else ()
    # "Leeds, England" is one place or two, as the form has it.
    halves = {place: comma for _, place in found if (comma := text.find(", ", *place)) > 0}
    for place, comma in list(halves.items())[:_MOST_RUNS] if own.kind is Kind.TEXT else ():
        found += [
            ("before a comma", Place(place.start, comma)),
            ("after a comma", Place(comma + 2, place.end)),
        ]
    for how, place in found:
        yield (whole := Reading(own, *place, how={how: 1}))
        yield from _name_parts(whole, heard)


def _runs(name: str, heard: Heard) -> list[Place]:
    """The stretches whose words, and whose edges, are likeliest to be this part."""

    def work() -> list[Place]:
        inside, begins, ends = (np.clip(heard.part(n), 1e-4, 1 - 1e-4) for n in (name, "begins", "ends"))
        if not len(inside) or inside.max() < thresholds.IN_A_VALUE:
            return []
        odds = np.concatenate([[0], np.cumsum(np.log(inside / (1 - inside)) + 1)])
        scores = odds[None, 1:] - odds[:-1, None] + np.log(begins)[:, None] + np.log(ends)[None]
        scores[np.tril_indices(len(inside), -1)] = -np.inf
        best = [divmod(int(at), len(inside)) for at in np.argsort(-scores, axis=None)[:_MOST_RUNS]]
        for first, last in best[:1]:  # a form may have two of a kind, such as where from and where to
            scores[: last + 1, first:] = -np.inf
            best.append(divmod(int(scores.argmax()), len(inside)))
        likely = [(a, b) for a, b in best if a <= b and inside[a : b + 1].mean() >= thresholds.IN_A_VALUE]
        return [Place(heard.words[first].start, heard.words[last].end) for first, last in likely]

    return heard.scene.once((id(heard.parts), name), work)


def _name_parts(whole: Reading, heard: Heard) -> Iterator[Reading]:
    roles, said = roles_of(whole.field), heard.text[whole.start : whole.end]
    gaps = [whole.start + at for at, character in enumerate(said) if character == " "]
    for gap in gaps if len(gaps) < 5 else ():
        how = {"part of a name": len(gaps), "first gap": gap == gaps[0]}
        if "first name" in roles:
            yield Reading(whole.field, whole.start, gap, how=dict(how))
        if "last name" in roles:
            yield Reading(whole.field, gap + 1, whole.end, how=dict(how))


def _without_a_value(own: Field, heard: Heard, focus: Focus) -> Iterator[Reading]:
    is_named = not stems(f"{own.name} {own.label}").isdisjoint(stem(word.plain) for word in heard.words)
    if "says shrugs" in heard.facts and (own.options or not own.required):
        yield Reading(own, stance="any", how={"any": 1})
    if (
        focus.question
        and not focus.is_asked(own)
        and (is_named or focus.question.kind == "change")
        and heard.acts[Act.INFORM] < 0.9
    ):
        yield Reading(own, stance="revise", how={"revise": 1})


def merged(readings: Iterator[Reading] | Sequence[Reading]) -> list[Reading]:
    found: dict[tuple[int, int, Json, Stance], Reading] = {}
    for read in readings:
        known = found.get(read.key)
        is_empty = read.field.kind in WORDED_KINDS and read.stance == "wanted" and read.start >= read.end
        if not is_empty:
            found[read.key] = replace(known, how=known.how | read.how) if known else read
    return list(found.values())
