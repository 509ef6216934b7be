"""A name that matches no looked-up option is claimed for its field, so that the gate refuses it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.readings import Reading
from chatbot.understanding.evidence.mentions import named_options, option_names
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import Place, Placed, blanked, overlaps, stems
from chatbot.understanding.values.dates import find_dates
from pptalk.spec.model import Field

_NAME_WORD = (
    r"(?!I\b|(?:Mr|Mrs|Ms|Miss|Dr|Prof|Professor|Sir)\b)(?:[A-Z][\w-]+|\d+[A-Za-z]?\b(?![:.]\d| ?[ap]m))"
)
_AFTER, _BEFORE = re.compile(rf" {_NAME_WORD}"), re.compile(rf"(?<=[a-z,] ){_NAME_WORD} $")
_LEFT_OVER = re.compile(
    rf"(?<=[a-z,] )(?=[A-Z]){_NAME_WORD}(?: {_NAME_WORD})*"
    r"|\b(?:year|class|form|group|team|set) \d+[a-z]?\b|\b\d+[a-z]\b"
)


def with_strangers(
    won: Sequence[Judged], heard: Heard, focus: Focus, business: Placed | None
) -> list[Judged]:
    fields = [field for field in focus.form.fields.values() if field.lookup]
    if not fields:
        return list(won)
    free = blanked(heard.text, [*(each.reading for each in won), *([business] if business else [])])
    won = [_with_its_whole_name(each, free, heard) if each.reading.field.lookup else each for each in won]
    given = {*focus.task.values, *(each.reading.field.name for each in won)}
    # Any other is asked for anyway.
    assumed = next((f for f in fields if f.required and len(f.options) == 1 and f.name not in given), None)
    places = (
        (Place(*found.span()) for found in _LEFT_OVER.finditer(free))
        if assumed and not focus.question
        else ()
    )
    known = stems(" ".join(focus.job))
    for place in places:
        said = heard.text[place.start : place.end]
        is_free = not any(overlaps(place, each.reading) for each in won) and not stems(said) <= known
        if assumed and is_free and not _is_a_moment(said):
            return [*won, Judged(Reading(assumed, *place), 1, 0)]
    return won


def is_another_name(field: Field, said: str) -> bool:
    """It shares a word with an option's label, and has one which that label lacks: Biology 102."""
    found = named_options(field, said)
    if len(found) != 1 or not found[0].weak:
        return False
    labels = [
        label for value in (found[0].value, *found[0].alternatives) for label in option_names(field, value)
    ]
    beside = [_AFTER.match(said, found[0].end), re.search(rf"{_NAME_WORD} $", said[: found[0].start])]
    others = [word[0].strip().casefold() for word in beside if word]
    return any(all(word not in label.casefold() for label in labels) for word in others)


def _with_its_whole_name(each: Judged, free: str, heard: Heard) -> Judged:
    read = each.reading
    after, before = _AFTER.match(free, read.end), _BEFORE.search(free, 0, read.start)
    start, end = before.start() if before else read.start, after.end() if after else read.end
    is_another = read.option is None and is_another_name(read.field, heard.text[start:end])
    is_another = is_another and not any(_is_a_moment(word[0]) for word in (before, after) if word)
    return each._replace(reading=replace(read, start=start, end=end)) if is_another else each


def _is_a_moment(said: str) -> bool:
    return any(not day.weak for day in find_dates(said, date(2000, 1, 1)))
