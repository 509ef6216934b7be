"""Values that are given without a number of their own: "no children", "one more", "an hour later"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import timedelta

from chatbot.dialogue import rules
from chatbot.understanding.spans import stem
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.numbers import find_durations, find_numbers
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import split_name

_NONE_OR_ONE = re.compile(
    r"\b(?:(?P<none>no|without(?: any)?)|an?|(?P<another>another))(?= (?P<noun>[a-z]+))", re.I
)
_MORE = re.compile(r" (?:(?P<more>more|extra|additional)|fewer|less)\b(?! than)", re.IGNORECASE)
_PUSHED = re.compile(r"\b(?:push|move|put|bring) (?:\w+ ){1,2}(?:(?P<later>back)|forward)\b", re.IGNORECASE)
_SHIFTED = re.compile(r" ?\b(?:(?P<later>later)|earlier|sooner)\b", re.IGNORECASE)


def adjustments(field: Field, text: str, held: Json) -> list[Mention[Json]]:
    if field.many:
        return []
    if field.kind is Kind.INTEGER:
        return list(_counts(field, text, held))
    return list(_shifts(field, text, held)) if isinstance(held, str) else []


def _counts(field: Field, text: str, held: Json) -> Iterator[Mention[Json]]:
    own = stem("".join(split_name(field.label)[-1:]))
    for said in _NONE_OR_ONE.finditer(text):
        if stem(said["noun"].casefold()) != own:
            continue
        if said["another"] and held is not None:
            yield Mention(*said.span(), held + 1)
        elif said["none"] or (own in ("child", "infant") and not held):
            yield Mention(*said.span(), 0 if said["none"] else 1)
    for number in find_numbers(text) if isinstance(held, int) else ():
        if more := _MORE.match(text, number.end):
            yield Mention(number.start, more.end(), held + number.value * (1 if more["more"] else -1))


def _shifts(field: Field, text: str, held: str) -> Iterator[Mention[Json]]:
    if field.kind not in (Kind.DATE, Kind.TIME, Kind.DATETIME):
        return
    for length in find_durations(text) if _SHIFTED.search(text) or _PUSHED.search(text) else ():
        shift = _SHIFTED.match(text, length.end) or _PUSHED.search(text, 0, length.start)
        if shift and (field.kind is Kind.DATETIME or (field.kind is Kind.DATE) == (length.value.days > 0)):
            minutes = length.value // timedelta(minutes=1) * (1 if shift["later"] else -1)
            if value := rules.later(field, held, minutes):
                yield Mention(length.start, max(length.end, shift.end()), value)
