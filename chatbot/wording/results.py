"""What a service answered to a call that worked."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chatbot.catalogue.meaning import verb_of
from chatbot.dialogue.actions import Answered
from chatbot.dialogue.memory import digest_reply, reference_of
from chatbot.dialogue.records.facts import facts_of
from chatbot.dialogue.records.pages import AT_A_TIME, item_in, items_in
from chatbot.wording import records
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, numbered, sentence, shown, spaced
from pptalk.spec.model import Json

_MOST_FACTS = 20
_HEADLINES = ("summary", "name", "title", "text", "label")


def item_text(item: Mapping[str, Json]) -> str:
    if "summary" in item:
        return str(item["summary"])
    headline = next((key for key in _HEADLINES if key in item), None)
    details = [f"{spaced(key)}: {_plain(value)}" for key, value in item.items() if key != headline][:5]
    if headline is None:
        return ", ".join(details)
    return f"{item[headline]} ({', '.join(details)})" if details else str(item[headline])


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
        lines = [item_text(item) for item in items]
        more = f"That is the first {AT_A_TIME} of {len(found)}." if len(found) > len(lines) else ""
        title = message or (
            f"{request.service.name} has:" if lines else f"{request.service.name} found nothing."
        )
        draft.show(
            title + (numbered(lines) if lines else "") + more, "list", title, {}, items=lines, note=more
        )
        return
    reference = reference_of(facts)
    if request.operation.confirm:
        is_cancelled = verb_of(request.operation.intent) == "cancel"
        reference = None if is_cancelled else reference
        title = f"Done: {request.service.name} has {'cancelled' if is_cancelled else 'accepted'} it"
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
        draft.show(text, "result", request.service.name, rows, tone="good", note=message or f"{title}.")
        return
    told = list(facts_of(item_in(body, request.operation) or {}).items())[:_MOST_FACTS]
    rows = {capitalised(spaced(key)): records.fact(value, draft) for key, value in told if key != "message"}
    details = "".join(f"\n- {label}: {value}" for label, value in rows.items()) + "\n"
    text = message or f"{request.service.name} says:{details if rows else ' done.'}"
    draft.show(text, "result", request.service.name, rows, note=message)


def _message(answered: Answered, facts: Mapping[str, Json], draft: Draft) -> str:
    """The owner's wording if everything that it names is known, else the service's own."""
    operation, body = answered.request.operation, answered.outcome.body
    known = {
        name: shown(operation.fields[name], v, draft.today)
        for name, v in answered.request.values.items()
        if v is not None
    }
    known = {**{name: _plain(value) for name, value in facts.items()}, **known}
    placeholder = re.compile(r"\{([^{}]+)\}")
    if operation.result and all(name in known for name in placeholder.findall(operation.result)):
        return placeholder.sub(lambda match: known[match[1]], operation.result)
    message = body if isinstance(body, str) else facts.get("message", "")
    if answered.outcome.detail:
        message = f"{answered.request.service.name} took the request. {answered.outcome.detail}"
    return sentence(clipped(str(message), 2000))


def _plain(value: Json) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
