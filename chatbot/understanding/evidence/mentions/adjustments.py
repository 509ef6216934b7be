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
_END = re.compile(
    r"(?i)\b(?:end\w*|finish\w*|leav\w+|check\w*[ -]?out|depart\w*|until|till|return\w*|drop\w*[ -]off"
    r"|go(?:ing)? home)\b"
)
_NEXT_ONE = re.compile(
    r"(?i)\b(?:the )?(?:(?:day|night|evening|week) (?:after|(?P<before>before))(?: that)?"
    r"(?! (?:tomorrow|yesterday|next|the|my|our|\d\w*|\w+day|christmas)\b)|(?:following"
    r"|(?P<previous>previous)) (?:day|night|evening|week)"
    r"|next (?:day|night|evening)|same (?:\w+ )?next week)\b"
)
_SAME_DAY = re.compile(r"(?i)\b(?:the )?same[ -]day\b(?! next week| deliver| service)")
_COUNT, _UNIT = (
    r"(?:\d+|an?|one|two|three|four|five|six|a couple(?: of)?|half an?)",
    r"(?:night|day|week|hour|min(?:ute)?)s?",
)
_LONGER = re.compile(
    rf"(?i)\b(?:{_COUNT} (?:more|extra|additional|further|less|fewer) (?:half )?{_UNIT}|(?:another"
    rf"|an extra) (?:{_COUNT} |half )?{_UNIT}"
    rf"|{_COUNT} {_UNIT} (?:more|longer|extra|less|fewer|shorter)|(?:extend"
    rf"|shorten)\w* (?:\w+ ){{0,3}}by {_COUNT} {_UNIT}|add (?:on )?{_COUNT} {_UNIT})\b"
)
_DAY = 24 * 60  # minutes


def adjustments(field: Field, text: str, held: Json, *, has_an_end: bool = False) -> list[Mention[Json]]:
    if field.many:
        return []
    if field.kind is Kind.INTEGER:
        return list(_counts(field, text, held))
    if not isinstance(held, str) or field.kind not in (Kind.DATE, Kind.TIME, Kind.DATETIME):
        return []
    is_of_the_end = speaks_of_an_end(text)
    if field.after:
        return [*_extensions(field, text, held), *(_shifts(field, text, held) if is_of_the_end else ())]
    return (
        [*_shifts(field, text, held), *_next_ones(field, text, held), *_same_days(field, text, held)]
        if not (has_an_end and is_of_the_end)
        else []
    )


def speaks_of_an_end(text: str) -> bool:
    return _END.search(text) is not None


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
    for length in find_durations(text) if _SHIFTED.search(text) or _PUSHED.search(text) else ():
        shift = _SHIFTED.match(text, length.end) or _PUSHED.search(text, 0, length.start)
        if shift and (field.kind is Kind.DATETIME or (field.kind is Kind.DATE) == (length.value.days > 0)):
            minutes = length.value // timedelta(minutes=1) * (1 if shift["later"] else -1)
            if value := rules.later(field, held, minutes):
                yield Mention(length.start, max(length.end, shift.end()), value)


def _next_ones(field: Field, text: str, held: str) -> Iterator[Mention[Json]]:
    for said in _NEXT_ONE.finditer(text) if field.kind is not Kind.TIME else ():
        days = (7 if "week" in said[0].casefold() else 1) * (-1 if said["before"] or said["previous"] else 1)
        if value := rules.later(field, held, days * _DAY):
            yield Mention(*said.span(), value)


def _same_days(field: Field, text: str, held: str) -> Iterator[Mention[Json]]:
    """With no day to be the same as, these words are today."""
    for said in _SAME_DAY.finditer(text) if field.kind is not Kind.TIME and held[0] != "T" else ():
        yield Mention(*said.span(), held[:10] + "T" * (field.kind is Kind.DATETIME))


def _extensions(field: Field, text: str, held: str) -> Iterator[Mention[Json]]:
    for said in _LONGER.finditer(text):
        counts = [number.value for number in find_numbers(said[0])]
        unit = (
            _DAY
            if re.search("(?i)night|day", said[0])
            else 7 * _DAY
            if "week" in said[0]
            else 1
            if "min" in said[0]
            else 60
        )
        amount = 0.5 if "half" in said[0] else counts[0] if counts else 2 if "couple" in said[0] else 1
        is_shorter = re.search("(?i)less|fewer|short", said[0])
        minutes = int(amount * unit) * (-1 if is_shorter else 1)
        fits = field.kind is Kind.DATETIME or (field.kind is Kind.DATE) == (unit >= _DAY)
        if fits and (value := rules.later(field, held, minutes)):
            yield Mention(*said.span(), value)
