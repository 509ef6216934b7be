"""The items of a list that a message points at: by name, description, price or place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from chatbot.dialogue.visit.replies import halves, price_of, title_key
from chatbot.understanding.spans import SMALL_WORDS, Place, blanked, overlaps
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.numbers import find_numbers, find_position
from chatbot.understanding.values.options import OptionIndex
from chatbot.understanding.values.times import find_times
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Json
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of
from pptalk.spec.words import split_name

Item = Mapping[str, Json]
Filter = tuple[Place, set[int]]
_MEASURES = {
    "price": (r"cheap(?:est|er)|least (?:expensive|pricey)|lowest[ -]price\w*|most affordable|less expensive",
              r"(?:most|more) expensive|dear(?:est|er)|priciest|highest[ -]price\w*"),
    "time": (r"earli(?:est|er)|soon(?:est|er)|early one", r"late(?:st|r)|late one"),
    "size": (r"small(?:est|er)", r"big(?:gest|ger)|large(?:st|r)|roomiest"),
    "length": (r"short(?:est|er)|quick(?:est|er)|fastest", r"long(?:est|er)"),
    "rating": (r"worst", r"(?:best|highest|top)[ -]rated|best review\w*"),
}  # fmt: skip
_MEASURED_BY = {
    "size": words("sleeps capacity seats size guests people occupancy places sqm"),
    "length": words("duration minutes mins hours length distance km"),
    "rating": words("rating stars score"),
}
_MONEY = re.compile(r"[£$€] ?$")
_AFTER_MONEY = re.compile(r"(?i) ?(?:[£$€]|(?:euros?|pounds?|dollars?|quid|bucks|eur|gbp|usd|one)\b)")
_AT_MOST = re.compile(r"(?i)\b(?:under|below|less than|up to|max\w*) [£$€]? ?$")
_NUMBERED = re.compile(
    r"(?i)(?:\b(?:number|option|no\.) ?|#)\w+|^\W*\d+\b(?=\W*(?:please)?\W*$)"
    r"|(?<!on the )\b(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|\d\d?(?:st|nd|rd|th))"
    r"\b(?! of)"
)
_PARTS_OF_A_DAY = {
    "morning": ("00:00", "12:00"),
    "afternoon": ("12:00", "17:00"),
    "evening": ("17:00", "24:00"),
}
_ENDS = words("end ends finish finishes until to arrive arrives arrival return returns due created updated")
_IN_ANY_PICK = SMALL_WORDS | words("one ones book take have go yes no option number name under")


class Pointed(NamedTuple):
    positions: list[int]
    places: list[Place]  # of the words that point, which therefore give no other value
    is_by_name: bool = False  # or by its place, as against a description alone


def items_meant(text: str, items: Sequence[Item], shown: range, first: int, now: datetime) -> Pointed:
    """`shown` are the positions on show. The list numbers position 0 as `first` + 1."""
    names = _by_name(text, items)
    rest = blanked(text, [place for place, _ in names])
    described = [
        *_by_price(rest, items),
        *_by_moment(rest, items, now),
        *_by_count(rest, items),
        *_by_words(rest, items),
    ]
    left, places = set(range(len(items))), list[Place]()
    for place, fitting in (*names, *described):
        if left & fitting and not any(overlaps(place, other) for other in places):
            left, places = left & fitting, [*places, place]
    for place, best in _by_measure(rest, items, sorted(left), now):
        left, places = best, [*places, place]
    rest = blanked(text, places)
    position = find_position(rest, len(shown)) if not names else None
    if position is not None:
        among = [at for at in shown if at in left]
        at = shown[position]
        return Pointed(
            [at] if at in left or position >= len(among) else [among[position]], _of_numbers(rest), True
        )
    if not names and (number := find_position(rest, first + shown.stop)) is not None and number >= first:
        return Pointed([number - first], _of_numbers(rest), True)
    return Pointed(sorted(left) if places else [], places, bool(names) and len(left) == 1)


def _of_numbers(text: str) -> list[Place]:
    """The "2" of "number 2" is no count, and "the third" is no day."""
    return [Place(*found.span()) for found in (_NUMBERED.search(text),) if found]


def _by_name(text: str, items: Sequence[Item]) -> list[Filter]:
    bearers: dict[str, set[int]] = {}
    for at, item in enumerate(items):
        keys = (title_key(item), first_of(naming.IDS, item))
        for name in (str(item[key]) for key in keys if key and re.search(r"[^\W\d]", str(item[key]))):
            bearers.setdefault(name, set()).add(at)
    return list(_found(text, bearers, len(items)))


def _by_words(text: str, items: Sequence[Item]) -> Iterator[Filter]:
    bearers: dict[str, set[int]] = {}
    for at, item in enumerate(items):
        told = (key if value is True else value for key, value in item.items() if bare(key) not in naming.IDS)
        for word in (word for value in told if isinstance(value, str) for word in split_name(value)[:40]):
            if word.isalpha() and word not in _IN_ANY_PICK and len(word) > 2:
                bearers.setdefault(word, set()).add(at)
    return _found(text, {word: own for word, own in bearers.items() if len(own) < len(items)}, len(items))


def _found(text: str, bearers: Mapping[str, set[int]], count: int) -> Iterator[Filter]:
    for said in OptionIndex({name: (name,) for name in bearers}).find(text):
        own = set[int]().union(*(bearers[name] for name in (said.value, *said.alternatives)))
        yield Place(said.start, said.end), set(range(count)) - own if is_negated(text, said.start) else own


def _by_price(text: str, items: Sequence[Item]) -> Iterator[Filter]:
    prices = {at: price for at, item in enumerate(items) if (price := price_of(item)) is not None}
    for said in find_numbers(text):
        is_a_limit = _AT_MOST.search(text, 0, said.start)
        is_money = (
            _MONEY.search(text, 0, said.start)
            or _AFTER_MONEY.match(text, said.end)
            or re.search(r"[£$€]", text[said.start : said.end])
        )
        if is_money or is_a_limit:
            fitting = {
                at
                for at, price in prices.items()
                if (price <= said.value if is_a_limit else abs(price - said.value) < 1)
            }
            yield Place(said.start, said.end), fitting


def _by_count(text: str, items: Sequence[Item]) -> Iterator[Filter]:
    """As "8 seats" or "sleeps 4", whether an item says so in words or has a key for it."""
    told = [" ".join(split_name(" ".join(f"{key} {value}" for key, value in item.items()))) for item in items]
    for said in (said for said in find_numbers(text) if isinstance(said.value, int)):
        before, after = (
            re.search(r"([a-z]{4,}) $", text[: said.start]),
            re.match(r"[ -]([a-z]{3,})", text[said.end :]),
        )
        beside = [(before, Place(before.start(), said.end))] if before else []
        beside += [(after, Place(said.start, said.end + after.end()))] if after else []
        for word, place in beside:
            noun = word[1][:4]
            pattern = re.compile(rf"\b{said.value} {noun}|\b{noun}\w* {said.value}\b")
            yield (
                place,
                {at for at, own in enumerate(told) if word[1] not in _IN_ANY_PICK and pattern.search(own)},
            )


def _by_moment(text: str, items: Sequence[Item], now: datetime) -> Iterator[Filter]:
    days, times = ([_start(item, side, now) for item in items] for side in (0, 1))
    for day in (said for said in find_dates(text, now.date()) if not said.weak):
        yield Place(day.start, day.end), {at for at, own in enumerate(days) if own == day.value.isoformat()}
    for time in find_times(text, now.time(), asked=True):
        readings = [f"{one:%H:%M}" for one in (time.value, *time.alternatives)]
        if not time.weak or re.match(r" (one|o.?clock)", text[time.end :]):
            yield Place(time.start, time.end), {at for at, own in enumerate(times) if own in readings}
    for part, (first, last) in _PARTS_OF_A_DAY.items():
        if said := re.search(rf"(?i)\b{part}\b", text):
            yield Place(*said.span()), {at for at, own in enumerate(times) if own and first <= own < last}


def _by_measure(text: str, items: Sequence[Item], left: Sequence[int], now: datetime) -> Iterator[Filter]:
    for measure, extremes in _MEASURES.items():
        best: Callable[..., Json]
        for best, pattern in zip((min, max), extremes, strict=True):
            said = re.search(rf"(?i)\b(?:{pattern})\b", text)
            sizes = (
                {at: size for at in left if (size := _size(items[at], measure, now)) is not None}
                if said
                else {}
            )
            if said and sizes:
                yield Place(*said.span()), {at for at, size in sizes.items() if size == best(sizes.values())}


def _size(item: Item, measure: str, now: datetime) -> Json:
    if measure == "price":
        return price_of(item)
    if measure == "time":
        return _start(item, 0, now) + _start(item, 1, now) or None
    numbers = ((key, value) for key, value in item.items() if isinstance(value, int | float))
    return next(
        (value for key, value in numbers if not _MEASURED_BY[measure].isdisjoint(split_name(key))), None
    )


def _start(item: Item, side: int, now: datetime) -> str:
    keys = sorted(item, key=lambda key: not _ENDS.isdisjoint(split_name(key)))
    return next(filter(None, (halves(item[key], now)[side] for key in keys)), "")
