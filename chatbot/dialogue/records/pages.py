"""The items in a service's reply, how many there are in all, and how to ask for the next of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, urlsplit

from chatbot.calls import Outcome
from pptalk.spec.model import Json, Kind, Operation
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of

AT_A_TIME = 10  # items that the user is shown
MOST_LISTED = 100  # of one page, that are kept
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_TOTALS = ("total", "totalcount", "totalitems", "totalelements", "totalresults", "totalrecords", "count")
_NEXT_LINKS = ("next", "nextpage", "nexturl", "nextpageurl", "nextlink", "odatanextlink")
_NEXT_CURSORS = (
    "nextcursor",
    "nextpagetoken",
    "nexttoken",
    "endcursor",
    "continuationtoken",
    "cursor",
    "after",
    "next",
)
_NEXT_IN_A_LINK = re.compile(r"<([^<>]*)>[^,<]*\brel=\"?next\b")
_USUAL_PAGE = 10  # items; where no size is known, a shorter page is the last


def items_in(body: Json, operation: Operation) -> list[Json] | None:
    """None when the reply is one record, which may well hold lists of its own."""
    resource = operation.resource
    if not isinstance(body, dict):
        return body if isinstance(body, list) else None
    if resource and isinstance(wrapped := body.get(resource.items), list):
        return wrapped
    lists = [held for key, held in body.items() if isinstance(held, list) and not _DAY.fullmatch(key)]
    lists = lists or _deeper_lists(body)
    found = max(lists, key=lambda own: (any(isinstance(i, dict) for i in own), len(own)), default=None)
    is_identified = bool(first_of((*naming.IDS, "reference"), body))
    is_named = bool(first_of(("title", "name", "subject"), body))
    holds_records = any(isinstance(item, dict) for item in found or ())
    is_one = is_identified and (resource is not None or operation.path.endswith("}"))
    if resource and resource.action != "list" and not resource.items:
        is_one = is_one or resource.key in body or (resource.action == "read" and bool(resource.properties))
    return None if is_one or ((is_identified or is_named) and not holds_records) else found


def _deeper_lists(body: Mapping[str, Json]) -> list[list[Json]]:
    """Lists in a second wrapping, as HAL has them, or a list of times under each day."""
    if first_of((*naming.IDS, "reference", "name", "title"), body):
        return []
    found = []
    for held in (body, *(value for value in body.values() if isinstance(value, dict))):
        lists = {key: value for key, value in held.items() if isinstance(value, list)}
        if lists and all(map(_DAY.fullmatch, lists)):
            found.append([_on(day, item) for day, items in lists.items() for item in items])
        elif not first_of((*naming.IDS, "reference", "name", "title"), held):
            found += lists.values() if len(held) - len(lists) < 3 else ()
    return found


def _on(day: str, item: Json) -> Json:
    return {"date": day, **(item if isinstance(item, dict) else {"time": item})}


def item_in(body: Json, operation: Operation) -> dict[str, Json] | None:
    """One record, out of its wrapping."""
    if not isinstance(body, dict):
        return None
    if operation.resource and isinstance(wrapped := body.get(operation.resource.items), dict):
        return wrapped
    inner = [value for value in body.values() if isinstance(value, dict)]
    is_wrapped = len(inner) == 1 and len(body) <= 3 and not first_of((*naming.IDS, "name", "title"), body)
    return inner[0] if is_wrapped else body


def total_of(outcome: Outcome) -> int | None:
    stated = (
        held[name]
        for held in (_headers(outcome), *_envelopes(outcome.body))
        if (name := first_of(_TOTALS, held))
    )
    return next((int(total) for total in stated if str(total).isdecimal() and len(str(total)) < 19), None)


def following(
    operation: Operation, sent: Mapping[str, Json], outcome: Outcome, seen: int
) -> dict[str, Json] | None:
    """The values that ask for the next page, if there is one. `seen` counts this page's items too."""
    items, total = items_in(outcome.body, operation) or [], total_of(outcome)
    turned = _by_link(operation, outcome) or _by_cursor(operation, outcome, items)
    is_said_to_end = any(_ends(held) for held in _envelopes(outcome.body))
    if not turned and not is_said_to_end and (total is None or seen < total):
        turned = _by_counting(operation, sent, len(items), is_sure=total is not None)
    return {**sent, **turned} if items and turned and not turned.items() <= sent.items() else None


def _by_link(operation: Operation, outcome: Outcome) -> dict[str, Json]:
    """Only the link's query is used, so the next request goes where the first went."""
    links = [*_NEXT_IN_A_LINK.findall(outcome.headers.get("link", ""))]
    for held in _envelopes(outcome.body):
        link = held.get(first_of(_NEXT_LINKS, held))
        links.append(link.get("href") if isinstance(link, dict) else link)
    query = next(
        (
            urlsplit("?" + link.partition("?")[2]).query
            for link in links
            if isinstance(link, str) and "?" in link
        ),
        "",
    )
    turning = {*naming.PAGES, *naming.OFFSETS, *naming.CURSORS, *naming.SIZES}
    return {
        name: int(value) if operation.fields[name].kind is Kind.INTEGER and value.isdecimal() else value
        for name, value in parse_qsl(query)
        if name in operation.fields and bare(name) in turning
    }


def _by_cursor(operation: Operation, outcome: Outcome, items: list[Json]) -> dict[str, Json]:
    name, envelopes = first_of(naming.CURSORS, operation.fields), list(_envelopes(outcome.body))
    if not name or any(map(_ends, envelopes)):
        return {}
    for held in (*envelopes, _headers(outcome)):
        if isinstance(cursor := held.get(first_of(_NEXT_CURSORS, held)), str | int) and cursor:
            return {name: cursor}
    has_more = any(held.get(first_of(["hasmore"], held)) is True for held in envelopes)
    last = items[-1] if items and isinstance(items[-1], dict) else {}
    return {name: last["id"]} if has_more and "id" in last else {}


def _by_counting(
    operation: Operation, sent: Mapping[str, Json], count: int, *, is_sure: bool
) -> dict[str, Json]:
    counters = {name: f for name, f in operation.fields.items() if f.kind is Kind.INTEGER}
    page, offset, size = (first_of(names, counters) for names in (naming.PAGES, naming.OFFSETS, naming.SIZES))
    # A service may give fewer than were asked for, but then a round number.
    asked = sent.get(size) or (counters[size].schema.get("default") if size else None)
    is_full = count == asked or (count >= _USUAL_PAGE and count % 5 == 0)
    if not (is_sure or is_full):
        return {}
    if page:
        first = counters[page].schema.get("default", min(1, counters[page].schema.get("minimum", 1)))
        return {page: sent.get(page, first) + 1}
    return {offset: sent.get(offset, 0) + count} if offset else {}


def _headers(outcome: Outcome) -> dict[str, str]:
    return {name.removeprefix("x-"): value for name, value in outcome.headers.items()}


def _envelopes(body: Json) -> Iterator[Mapping[str, Json]]:
    if isinstance(body, dict):
        yield body
        yield from (value for value in body.values() if isinstance(value, dict))


def _ends(held: Mapping[str, Json]) -> bool:
    more, following_one = (
        first_of(("hasmore", "hasnext", "hasnextpage"), held),
        first_of(("next", "nextcursor"), held),
    )
    return (
        held.get(more) is False or held.get("last") is True or bool(following_one and not held[following_one])
    )
