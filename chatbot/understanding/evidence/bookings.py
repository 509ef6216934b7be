"""The user's bookings that a message describes: by reference, business, kind, day, time, size or order."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from datetime import date, datetime
from typing import NamedTuple

from chatbot.dialogue.state import Booking
from chatbot.dialogue.visit.replies import halves
from chatbot.understanding.spans import Place, Placed, blanked, stem, stems, words_in
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.numbers import find_numbers
from chatbot.understanding.values.times import find_times
from chatbot.understanding.values.vocabulary import WEEKDAYS
from pptalk.spec.model import Kind

_NOUN = r"(?:bookings?|reservations?|orders?|appointments?|one)"
_ORDER = re.compile(
    r"(?i)\b(?:(first|1st|original|earlier)|(second|2nd)|(third|3rd)|(fourth|4th)|(last|latest|newest"
    rf"|most recent|new))\b(?= (?:\w+ ){{0,2}}?{_NOUN}\b|\W*(?:please\W*)?$)"
)
_POINTS = re.compile(r"(?i)\b(?:it|that|this|just (?:made|booked|did))\b")
_NAMES_ONE = re.compile(rf"(?i)\b(?:my|our|the|an?) (?:\w+ ){{0,2}}{_NOUN}\b")
_ABOUT_ONE = re.compile(rf"(?i)\b(?:cancel\w*|call\w* off|check|look|{_NOUN})\b")
_RETRY = re.compile(
    r"(?i)\b(?:re-?(?:try|send|submit)|(?:try|send|submit)(?: \w+){0,2} (?:again|once more)|another (?:go"
    r"|try|shot))\b"
)
_CLAUSE = re.compile(r"(?i)[,;.!?]\s|\s(?:because|as|since|so|-)\s")
_SPARED = re.compile(
    r"(?i)(?:^|(?<=[,;.!?-] )|\b(?=but |and ))(?:but |and |please |(?:i|we)(?:'ll| will| want to| still) )*"
    r"(?:keep|leave|not|do(?:n['’]?t| not) (?:cancel|touch)) (?!able\b|going\b)"
    r"(?:(?! (?:but|and|just|cancel)\b)[^,;.!?])+"
)
_BECOMES = re.compile(r"(?i)\b(?:to|until|till|into|it|that|instead of|be)(?: on| at| for| the| start on)* $")


class Described(NamedTuple):
    places: list[int]  # in the bookings
    spans: list[Place]  # of a day, time or code that picks one, and so is no new value
    unmatched: str = ""  # words that describe a booking which is not among them
    is_told_apart: bool = False  # the message says something of which


def bookings_meant(
    text: str,
    bookings: Mapping[int, Booking],
    kinds: Mapping[int, Set[str]],
    now: datetime,
    *,
    is_a_change: bool,
) -> Described:
    """`kinds` are the stems that each booking's trade and task go by."""
    clauses = [] if is_a_change else spared_in(text)
    # "Keep the taxi" describes one that is not meant.
    each = (_described(text[slice(*own)], bookings, kinds, now, is_a_change=False) for own in clauses)
    spared = {at for own in each if own.is_told_apart for at in own.places}
    if len(bookings) == 1:  # nothing tells it apart, so its kind must be named
        spared = {at for at in bookings for own in clauses if kinds[at] & stems(text[slice(*own)])}
    others = {at: own for at, own in bookings.items() if at not in spared}
    if bookings and not others:
        return Described([], [], " ".join(blanked(text, clauses).split()).strip(" ,;.") or text)
    described = _described(blanked(text, clauses), others, kinds, now, is_a_change=is_a_change)
    return described._replace(is_told_apart=True) if len(others) < len(bookings) else described


def _described(
    text: str,
    bookings: Mapping[int, Booking],
    kinds: Mapping[int, Set[str]],
    now: datetime,
    *,
    is_a_change: bool,
) -> Described:
    for at, booking in bookings.items():
        if span := reference_in(text, booking):
            return Described([at], [span], is_told_apart=True)
    said = {stem(word.plain) for word in words_in(text)}
    of_its_kind = {at: len(said & kinds[at]) for at in bookings}
    left = [at for at in bookings if of_its_kind[at] == max(of_its_kind.values())]
    spans, is_told_apart = list[Place](), len(left) < len(bookings)
    for span, fitting, is_firm in _by_details(text, bookings, now):
        if is_a_change and (_BECOMES.search(text, 0, span.start) or not _is_a_label(text, span)):
            continue
        if both := [at for at in left if at in fitting]:
            left, spans, is_told_apart = both, [*spans, span], True
        elif is_firm and _is_a_label(
            text, span, kinds=frozenset().union(*kinds.values()), is_a_change=is_a_change
        ):
            return Described([], [], text[span.start : span.end])
    if order := _ORDER.search(blanked(text, spans)):
        place = -1 if order.lastindex == _ORDER.groups else (order.lastindex or 1) - 1
        return (
            Described([left[place]], spans, is_told_apart=True)
            if place < len(left)
            else Described([], [], order[0])
        )
    return Described(left, spans, is_told_apart=is_told_apart)


def spared_in(text: str) -> list[Place]:
    """The clauses that say what is to stay."""
    return [Place(*own.span()) for own in _SPARED.finditer(text)]


def means_the_latest(text: str, kinds: Set[str]) -> bool:
    """ "It" does, and so does an afterthought that names nothing. "My booking" may be any."""
    names_one = _NAMES_ONE.search(text) or any(stem(word.plain) in kinds for word in words_in(text))
    return (
        not names_one
        or re.search(r"(?i)\b(?:that|this|just)\b", text) is not None
        or (_POINTS.search(text) is not None and not _NAMES_ONE.search(text))
    )


def asks_for_the_same(text: str) -> bool:
    return re.search(r"(?i)\bsame (?:thing|(?:\w+ )?again|booking|appointment|order)\b", text) is not None


def asks_to_retry(text: str) -> bool:
    said = _RETRY.search(text)
    return said is not None and not is_negated(text, said.start()) and not any(map(str.isdigit, text))


def reference_in(text: str, booking: Booking) -> Place | None:
    code = re.findall(r"[^\W_]", str(booking.reference or ""))
    is_telling = len(code) > 3 or not "".join(code).isdecimal()
    found = (
        code
        and is_telling
        and re.search(rf"(?i)(?<![\w-]){'[ -]?'.join(map(re.escape, code))}(?![\w-])", text)
    )
    return Place(*found.span()) if found else None


def _by_details(
    text: str, bookings: Mapping[int, Booking], now: datetime
) -> Iterator[tuple[Place, list[int], bool]]:
    """Each with the bookings that have it, and whether it must be some booking's."""
    days, times = ({at: _moments(booking, side, now) for at, booking in bookings.items()} for side in (0, 1))
    dates = [said for said in find_dates(text, now.date()) if not said.weak]
    for day in dates:
        words = re.sub(r"(?i)^on |['’]s$", "", text[day.start : day.end]).casefold()
        readings = {one.isoformat() for one in (day.value, *day.alternatives)}
        fitting = [at for at, own in days.items() if readings.intersection(own[:1])]
        fitting = fitting or [at for at, own in days.items() if own and _is_on(own, words, day.value)]
        yield Place(day.start, day.end), fitting, True
    clocks = [said for said in find_times(text, now.time()) if not said.weak]
    for time in clocks:
        readings = {f"{one:%H:%M}" for one in (time.value, *time.alternatives)}
        yield (
            Place(time.start, time.end),
            [at for at, own in times.items() if readings.intersection(own[:1])],
            True,
        )
    for count in find_numbers(blanked(text, [*dates, *clocks])):
        if re.search(r"(?i)\b(?:for|of) $", text[: count.start]):
            yield (
                Place(count.start, count.end),
                [at for at, own in bookings.items() if count.value in _counts(own)],
                False,
            )


def _is_on(days: Sequence[str], words: str, day: date) -> bool:
    """A bare weekday or day of the month may lie further ahead than its next turn. A stay lasts."""
    first = date.fromisoformat(days[0])
    if words in WEEKDAYS:
        return first.weekday() == day.weekday()
    return (
        first.day == day.day
        if re.fullmatch(r"(the )?\d\d?\w\w", words)
        else days[0] <= day.isoformat() <= days[-1]
    )


def _is_a_label(text: str, span: Placed, kinds: Set[str] | None = None, *, is_a_change: bool = True) -> bool:
    """Whether the words say which booking. With `kinds`, whether they can mean nothing else."""
    before, after = text[: span.start], text[span.end :]
    is_beside_its_noun = re.search(r"(?i)\b(?:my|our|the) $", before) and re.match(
        rf"(?i)(?: \w+)? {_NOUN}\b", after
    )
    is_moved = re.match(r"(?i)(?: (?:at|for|on) \S+)?(?: \w+){0,2} to\b", after) and re.search(
        r"(?i)\b(?:on|for|from|at|my|our) (?:the )?$", before
    )
    if kinds is None:
        return bool(
            is_beside_its_noun
            or is_moved
            or re.search(r"(?i)\b(?:my|our|the|on|for|from|make) $", before)
            or text[span.end - 2 : span.end] in ("'s", "’s")
        )
    if is_a_change:
        return bool(is_beside_its_noun or (is_moved and not re.search(r"(?i)from (?:the )?$", before)))
    clause = _CLAUSE.split(before)[-1] + _CLAUSE.split(after)[0]
    return bool(_ABOUT_ONE.search(clause)) or any(stem(word.plain) in kinds for word in words_in(clause))


def _moments(booking: Booking, side: int, now: datetime) -> list[str]:
    """Its start first."""
    names = sorted(
        booking.values, key=lambda name: name in booking.sketches and booking.sketches[name].follows
    )
    told = [*(booking.values[name] for name in names), *booking.item.values()]
    return [moment for value in told if (moment := halves(value, now)[side])]


def _counts(booking: Booking) -> list[int]:
    return [
        value
        for name, value in booking.values.items()
        if name in booking.sketches and booking.sketches[name].kind is Kind.INTEGER
    ]
