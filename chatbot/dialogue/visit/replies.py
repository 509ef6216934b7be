"""A value in a business's reply, as a task would hold it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from datetime import datetime

from chatbot.dialogue.world import own_options
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.records.naming import IDS, TITLES, first_of
from pptalk.spec.words import split_name

_MOMENT = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)?[T ]?(?P<time>(?:[01]\d|2[0-3]):[0-5]\d)?"
    r"(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?"
)
_CLOCK = re.compile(r"(?<![\d:T])(?:[01]\d|2[0-3]):[0-5]\d(?![\d:])")
_DAY_ALONE, _TIME_ALONE = re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"\d\d:\d\d(?::\d\d)?")
_SUGGESTS = re.compile("alternativ|suggest|availab|slot|nearest|free|next|options|times|dates", re.IGNORECASE)
_PRICES = ("total", "price", "cost", "fare", "fee", "rate", "amount")
_NO_TITLE = frozenset({*IDS, *_PRICES, "code", "ref", "currency", "status", "url", "date", "day", "time"})
_SIGNS = {"EUR": "€", "GBP": "£", "USD": "$"}
MOST_SUGGESTED = 6


def value_for(field: Field, told: Json, now: datetime) -> Json:
    """None unless it is of the field's kind."""
    if field.many:
        each = [_one(field, one, now) for one in told] if isinstance(told, list) and not field.row else [None]
        return None if None in each else each
    return _one(field, told, now)


def halves(told: Json, now: datetime) -> tuple[str, str]:
    """The day and the time on the user's clock. Either may be empty."""
    found = _MOMENT.fullmatch(told) if isinstance(told, str) else None
    if found is None or not found["day"]:
        return "", (found and found["time"]) or ""
    try:
        moment = datetime.fromisoformat(told)
        moment = moment.astimezone(now.tzinfo) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return "", ""
    return f"{moment:%Y-%m-%d}", f"{moment:%H:%M}" * bool(found["time"])


def suggested(field: Field, sent: Json, body: Json, now: datetime) -> tuple[Json, ...]:
    """Other days or times that a refusal offers for this field."""
    told = list(_suggestions(body, is_offered=False))
    if field.kind is Kind.DATETIME and isinstance(sent, str):
        both = (halves(one, now) for one in told)
        found = [f"{day or sent[:10]}T{time or sent[11:]}" for day, time in both if day or time]
    else:
        found = (
            [_one(field, one, now) for one in told]
            if field.kind in (Kind.DATE, Kind.TIME, Kind.CHOICE)
            else []
        )
    return tuple(dict.fromkeys(one for one in found if one not in (None, sent)))[:MOST_SUGGESTED]


def suggested_moments(day_sent: Json, body: Json, now: datetime) -> tuple[str, ...]:
    """Those with both a day and a time, if any is on another day. Apart, the two are not on offer."""
    both = (halves(one, now) for one in _suggestions(body, is_offered=False))
    moments = tuple(dict.fromkeys(f"{day}T{time}" for day, time in both if day and time))[:MOST_SUGGESTED]
    return moments if any(not moment.startswith(str(day_sent)) for moment in moments) else ()


def _one(field: Field, told: Json, now: datetime) -> Json:
    if not isinstance(told, str | int | float) or told == "":
        return None
    day, time = halves(told, now)
    match field.kind:
        case Kind.DATE | Kind.TIME:
            return (day if field.kind is Kind.DATE else time) or None
        case Kind.DATETIME:
            return f"{day}T{time}" if day and time else None
        case Kind.BOOLEAN:
            return told if isinstance(told, bool) else None
    if field.options:
        return next(iter(own_options(field, told)), None)
    if field.kind in (Kind.INTEGER, Kind.NUMBER) or field.schema.get("type") == "integer":
        is_digits = isinstance(told, str) and told.isdecimal() and len(told) < 19
        return int(told) if is_digits else None if isinstance(told, str | bool) else told
    return str(told)


def _suggestions(node: Json, *, is_offered: bool, depth: int = 0) -> Iterator[str]:
    if isinstance(node, str):
        # In a sentence, only the times after a word such as "free" are an offer.
        opening = None if is_offered else _SUGGESTS.search(node[:500])
        is_denied = opening and re.search(
            r"(?i)(not?|n't|un) ?$|\bno(thing)?\b[^.,;]*$", node[: opening.start()]
        )
        yield from (
            [node]
            if is_offered
            else _CLOCK.findall(node[opening.end() : 500])
            if opening and not is_denied
            else ()
        )
    elif isinstance(node, list) and depth < 4:
        yield from (
            one for item in node[:50] for one in _suggestions(item, is_offered=is_offered, depth=depth + 1)
        )
    elif isinstance(node, dict) and depth < 4:
        texts = [told for told in node.values() if isinstance(told, str)] if is_offered else []
        days, times = ([told for told in texts if own.fullmatch(told)] for own in (_DAY_ALONE, _TIME_ALONE))
        if len(days) == 1 and times:
            yield f"{days[0]}T{times[0]}"
            return
        for key, held in node.items():
            yield from _suggestions(
                held, is_offered=is_offered or bool(_SUGGESTS.search(key)), depth=depth + 1
            )


def title_key(item: Mapping[str, Json]) -> str:
    """A proper title, or else the first short text that is no identifier, moment or price."""
    worded = (
        key
        for key, told in item.items()
        if isinstance(told, str) and re.search(r"[^\W\d]{3}", told) and len(told) <= 40
        and not _NO_TITLE & set(split_name(key))
    )  # fmt: skip
    return first_of(TITLES, item) or next(worded, "")


def title_of(item: Mapping[str, Json]) -> str:
    return str(item.get(title_key(item), ""))


def price_of(item: Mapping[str, Json]) -> float | None:
    amount = re.search(r"\d+(?:\.\d+)?", str(item.get(price_key(item), "")).replace(",", ""))
    return float(amount[0]) if amount else None


def price_key(item: Mapping[str, Json]) -> str:
    return next((key for wanted in _PRICES for key in item if wanted in split_name(key)), "")


def price_text(item: Mapping[str, Json], key: str = "") -> str:
    """With its currency, where the item gives one."""
    price, currency = item[key or price_key(item)], str(item.get(first_of(["currency"], item), ""))
    if isinstance(price, str):
        return price
    amount = f"{price:.2f}" if price % 1 else f"{price:.0f}"
    return f"{_SIGNS[currency]}{amount}" if currency in _SIGNS else f"{amount} {currency}".strip()
