"""What a service answered to a call that worked."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chatbot.catalogue.meaning import verb_of
from chatbot.dialogue.actions import Answered
from chatbot.dialogue.marks import mark_of_item
from chatbot.dialogue.memory import digest_reply, reference_of
from chatbot.dialogue.records.facts import facts_of
from chatbot.dialogue.records.pages import AT_A_TIME, item_in, items_in
from chatbot.dialogue.state import Result
from chatbot.dialogue.visit.picking import booking_for
from chatbot.dialogue.visit.replies import price_key, price_text, title_key, title_of
from chatbot.wording import records
from chatbot.wording.baskets import lines_in
from chatbot.wording.closing_words import closing_words
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, numbered, sentence, shown, spaced
from chatbot.wording.reasons import for_the_customer
from pptalk.spec.model import Field, Json
from pptalk.spec.records.naming import IDS, first_of
from pptalk.spec.words import split_name

_MOST_FACTS = 20
_MOST_DETAILS = 5
_LONGEST_ITEM = 2000
_MOMENT = re.compile(r"\d\d:\d\d")
_HEADLINES = ("name", "title", "text", "label", "summary")


def item_text(item: Mapping[str, Json]) -> str:
    headline, details = _described(item)
    return f"{headline} ({details})" if headline and details else headline or details


def item_rows(
    item: Mapping[str, Json], fields: Mapping[str, Field], values: Mapping[str, Json], draft: Draft
) -> dict[str, str]:
    """A form's rows, with the item that was picked in the place of its id or its option, and its price."""
    rows, name = records.rows_of(fields, values, {}, draft), item.get(title_key(item))
    codes = {str(value).replace("_", " ").casefold() for value in item.values() if isinstance(value, str)}
    codes.add(str(item.get(first_of(IDS, item))).casefold())
    label = next(
        (own for own, said in rows.items() if said.casefold() in codes and not _MOMENT.match(said)), ""
    )
    if name is not None and label:
        rows = {
            re.sub(r"(?i) (id|code)$", "", own) if own == label else own: str(name) if own == label else said
            for own, said in rows.items()
        }
    elif name is not None and str(name) not in rows.values():
        rows = {"Choice": str(name), **rows}
    return rows | ({capitalised(spaced(price_key(item))): price_text(item)} if price_key(item) else {})


def listed_items(result: Result, draft: Draft, title: str = "") -> None:
    service, items = draft.catalogue.service(result.service), result.items[result.start : result.shown]
    name, first = service.name if service else "It", result.earlier + result.start + 1
    if not items:
        draft.say(title or ("That was all of them." if first > 1 else f"{name} found nothing."))
        return
    has_more = result.shown < len(result.items) or result.following is not None
    title = title or (f"{name} has:" if first == 1 else f"{name} also has:")
    lines = [clipped(item_text(item), _LONGEST_ITEM) for item in items]
    draft.listed += sum(map(len, lines))
    note = (
        f"That is {first + len(items) - 1}{f' of {result.total:,}' if result.total else ' so far'}. Say "
        "“more” for the next." * has_more
    )
    draft.show(title + numbered(lines, first) + note, "list", title, {}, items=lines, note=note, start=first)
    is_in_view = draft.state.task is None or (
        draft.state.task.has_searched and draft.state.question is not None
    )
    if is_in_view:
        offer_items(result, draft)
    if has_more and is_in_view:
        draft.offer("Show more", type="more")


def offer_items(result: Result, draft: Draft) -> None:
    is_offered = any(choice.get("command", {}).get("type") == "item" for choice in draft.choices)
    for item in (
        result.items[result.start : result.shown]
        if not is_offered and booking_for(result, draft.catalogue)
        else ()
    ):
        headline, details = _described(item)
        draft.offer(
            clipped(headline or details, 80), details if headline else "", type="item", id=mark_of_item(item)
        )


def _described(item: Mapping[str, Json]) -> tuple[str, str]:
    if "summary" in item and title_of(item).casefold() in str(item["summary"]).casefold():
        return str(item["summary"]), ""
    headline, price = first_of((*_HEADLINES, "time"), item) or title_key(item), price_key(item)
    unsaid = {"currency", *(IDS if headline else ())}
    told = (key for key in item if key != headline and unsaid.isdisjoint(split_name(key)[-1:]))
    details = [
        f"{spaced(key)}: {price_text(item) if key == price else _plain(item[key])}"
        for key in sorted(told, key=lambda key: key != price)
    ]
    return str(item.get(headline, "")), ", ".join(details[:_MOST_DETAILS])


def tell(answered: Answered, draft: Draft) -> None:
    request, body = answered.request, answered.outcome.body
    if (resource := request.operation.resource) and answered.result:
        facts = answered.result.facts
        # A record may have a `message` of its own, which is then a fact about it.
        is_a_record = answered.result.about is not None and resource.key in answered.result.about.keys
        message = _message(
            answered, {k: v for k, v in facts.items() if k != "message" or not is_a_record}, draft
        )
        records.tell(answered, resource, answered.result, message, draft)
        return
    facts, items = digest_reply(body, request.operation)
    message = _message(answered, facts, draft)
    found = items_in(body, request.operation)
    if found is not None and (not request.operation.confirm or not facts):
        shown_items = Result(request.intent, request.service.id, {}, False, items=items, shown=AT_A_TIME)
        listed_items(
            shown_items if request.operation.confirm else answered.result or shown_items, draft, message
        )
        return
    reference = reference_of(facts, request.service)
    if request.operation.confirm:
        is_cancelled = verb_of(request.operation.intent) == "cancel"
        is_changed = verb_of(request.operation.intent) == "change" and reference in (
            None,
            *request.values.values(),
        )
        reference = None if is_cancelled or is_changed else reference
        deed = "cancelled" if is_cancelled else "changed" if is_changed else "accepted"
        title = f"Done: {request.service.name} has {deed} it"
        own = {name: field for name, field in request.operation.fields.items() if not field.lookup}
        rows = records.rows_of(own, request.values, request.records, draft)
        if reference is not None and str(reference) not in rows.values():
            rows = {"Reference": str(reference), **rows}
        quoted = (
            f"Your reference is {reference}."
            if reference is not None and str(reference) not in message
            else ""
        )
        text = " ".join(filter(None, [message or f"{title}.", quoted]))
        lines = lines_in(own, request.values, draft)
        draft.show(
            text, "result", request.service.name, rows, tone="good", items=lines, note=message or f"{title}."
        )
        return
    told = list(facts_of(item_in(body, request.operation) or {}).items())[:_MOST_FACTS]
    rows = {capitalised(spaced(key)): records.fact(value, draft) for key, value in told if key != "message"}
    details = "".join(f"\n- {label}: {value}" for label, value in rows.items()) + "\n"
    text = message or f"{request.service.name} says:{details if rows else ' done.'}"
    draft.show(text, "result", request.service.name, rows, note=message)


def _message(answered: Answered, facts: Mapping[str, Json], draft: Draft) -> str:
    """The owner's wording as far as what it names is known, else the service's own."""
    operation, body = answered.request.operation, answered.outcome.body
    known = {
        name: shown(operation.fields[name], v, draft.today)
        for name, v in answered.request.values.items()
        if v not in (None, "")
    }
    known = {**{name: _plain(value) for name, value in facts.items()}, **known}
    # What a change leaves out is not empty, and a request that is only accepted has news of its own.
    is_whole = verb_of(operation.intent) != "change" and answered.outcome.kind != "accepted"
    if words := closing_words(operation.result or "", known, operation.fields if is_whole else ()):
        return words
    message = body if isinstance(body, str) else facts.get("message", "")
    if caveat := for_the_customer(answered.outcome.detail):
        message = f"{answered.request.service.name} took the request. {caveat}"
    return sentence(clipped(str(message), 2000))


def _plain(value: Json) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
