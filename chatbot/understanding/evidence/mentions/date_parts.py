"""A day, a month or a year, for a form that takes it as a number."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date

from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.numbers import find_numbers
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import split_name

_AGO = re.compile(r" years? (?:ago|back)\b", re.IGNORECASE)
_YEAR = re.compile(r"\b(last|this|next) year\b|(?<!\w)['’](\d\d)\b(?!['’])", re.IGNORECASE)


def parts_of_dates(field: Field, text: str, today: date) -> list[Mention[Json]]:
    """Each part of a date gets its own word, or they could not all hold."""
    part = "".join(split_name(field.name)[-1:])
    if field.kind is not Kind.INTEGER or part not in ("day", "month", "year"):
        return []
    found = list(_years(text, today)) if part == "year" else []
    for day in find_dates(text, today, direction="any"):
        value = getattr(day.value, part)
        word = rf"\b{day.value:%b}[a-z]*" if part == "month" else rf"(?<!\d)0?{value}(?!\d)(?:st|nd|rd|th)?"
        own = re.compile(word, re.IGNORECASE).search(text, day.start, day.end)
        found += [Mention(*own.span(), value)] if own else []
    return found


def _years(text: str, today: date) -> Iterator[Mention[Json]]:
    for number in find_numbers(text):
        if ago := _AGO.match(text, number.end):
            yield Mention(number.start, ago.end(), today.year - int(number.value))
    for found in _YEAR.finditer(text):
        if found[1]:
            yield Mention(*found.span(), today.year + ("last", "this", "next").index(found[1].lower()) - 1)
        else:
            yield Mention(*found.span(), today.year - (today.year - int(found[2])) % 100)
