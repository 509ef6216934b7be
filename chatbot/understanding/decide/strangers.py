"""A name that matches no looked-up option is claimed for its field, so that the gate refuses it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.decide.senses import SEGMENTS, segments_of
from chatbot.understanding.evidence.mentions import named_options, option_names
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import (
    SMALL_WORDS,
    Place,
    Placed,
    blanked,
    overlaps,
    plain_words,
    stem,
)
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Field

_TITLES = words("mr mrs ms miss mx dr doctor prof professor sir coach")


def labels_in(heard: Heard, taken: Sequence[Placed] = ()) -> list[Place]:
    """The names of particular people, groups and topics."""
    chances = segments_of(heard)[:, SEGMENTS.index("label")].tolist() if heard.words else []
    marked = (
        (word, chance >= thresholds.LABEL and not any(overlaps(word, place) for place in taken))
        for word, chance in zip(heard.words, chances, strict=True)
    )
    runs = ([word for word, _ in run] for is_in, run in groupby(marked, key=lambda pair: pair[1]) if is_in)
    return [Place(run[0].start, run[-1].end) for run in runs]


def with_strangers(
    won: Sequence[Judged], heard: Heard, focus: Focus, business: Placed | None
) -> list[Judged]:
    fields = [field for field in focus.form.fields.values() if field.lookup]
    if not fields:
        return list(won)
    named = [business] if business else []
    won = [
        _with_its_whole_name(each, heard, [*named, *(j.reading for j in won if j is not each)])
        for each in won
    ]
    given = {*focus.task.values, *(each.reading.field.name for each in won)}
    # Any other is asked for anyway.
    assumed = next((f for f in fields if f.required and len(f.options) == 1 and f.name not in given), None)
    if assumed is None or focus.question:
        return won
    free = labels_in(heard, [*named, *(each.reading for each in won)])
    return [*won, *(Judged(Reading(assumed, *place), 1, 0) for place in free[:1])]


def is_another_name(field: Field, place: Placed, heard: Heard) -> bool:
    """It shares a word with an option's label, and has one which that label lacks: Biology 102."""
    outside = [Place(0, place.start), Place(place.end, len(heard.text))]
    found = named_options(field, blanked(heard.text, outside))
    if len(found) != 1 or not found[0].weak:
        return False
    options = (found[0].value, *found[0].alternatives)
    known = " ".join(label for option in options for label in option_names(field, option)).casefold()
    names = (name for name in labels_in(heard, outside) if overlaps(name, found[0]))
    rest = blanked(heard.text, found)
    others = {word for name in names for word in plain_words(rest[name.start : name.end])}
    return any(stem(word) not in known for word in others - _TITLES - SMALL_WORDS)


def _with_its_whole_name(each: Judged, heard: Heard, others: Sequence[Placed]) -> Judged:
    read = each.reading
    names = labels_in(heard, others) if read.field.lookup and read.option is None else ()
    name = next((name for name in names if overlaps(name, read)), None)
    if name is None:
        return each
    whole = replace(read, start=min(read.start, name.start), end=max(read.end, name.end))
    return each._replace(reading=whole) if is_another_name(read.field, whole, heard) else each
