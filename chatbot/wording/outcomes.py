"""Whether a call worked, told honestly."""

from __future__ import annotations

import json
from collections.abc import Mapping

from chatbot.dialogue.actions import Answered, Objected, Request
from chatbot.dialogue.complaints import plain_key, reason_in
from chatbot.dialogue.memory import digest_reply, reference_of
from chatbot.dialogue.refusals import blame
from chatbot.wording import results
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, sentence, shown
from chatbot.wording.reasons import NOT_YOURS, for_the_customer
from chatbot.wording.records import named, rows_of
from pptalk.spec.model import Field, Json
from pptalk.spec.words import listed

MOST_COMPLAINTS = 5
_FORBIDDEN = f"{NOT_YOURS}: the account that this chat uses there needs the permission."


def tell(answered: Answered, draft: Draft) -> None:
    outcome, name = answered.outcome, answered.request.service.name
    reason = sentence(clipped(for_the_customer(outcome.detail) or reason_in(outcome.body), 400))
    match outcome.kind:
        case "done":
            results.tell(answered, draft)
        case "accepted" if answered.request.service.hosted:
            results.tell(answered, draft)  # the platform's own words say what is still to come
        case "accepted":
            _accepted(answered, reason, draft)
        case "preview" if answered.request.service.hosted:
            _as_in_the_diary(answered.request, draft)
        case "preview":
            _preview(outcome.body, draft)
        case "refused":
            _bad(f"{name} couldn't do that", _why_refused(answered, draft), draft)
        case "unavailable":
            _bad(f"{name} isn't available right now", f"{reason} Nothing was done.", draft)
        case "blocked" if outcome.status is None:
            _bad(f"I couldn't send this to {name}", f"{reason} Nothing was sent.", draft)
        case "blocked":
            explanation = reason if outcome.detail else f"{reason} {_FORBIDDEN}"
            _bad(f"{name} didn't allow that", f"{explanation} Nothing was changed.", draft)
        case "unknown":
            unknown(name, draft, reason)
    if answered.request.service.hosted and (link := (outcome.body or {}).get("manage_url")):
        draft.reply.append(f"Your private link to it: {link}\n")
        draft.cards[-1]["link"] = link


def objection(note: Objected, draft: Draft) -> None:
    draft.say(_why_refused(Answered(note.request, note.outcome), draft))


def unknown(name: str, draft: Draft, reason: str = "") -> None:
    advice = f"It may have gone through, so I won't send it again. Please check with {name} before you retry."
    _bad("I don't know whether that worked", f"{reason or f'I got no answer from {name}.'} {advice}", draft)


def _accepted(answered: Answered, message: str, draft: Draft) -> None:
    title = f"{answered.request.service.name} has accepted the request, but it is not yet complete"
    facts, _ = digest_reply(answered.outcome.body, answered.request.operation)
    reference, state = reference_of(facts, answered.request.service), facts.get("status", facts.get("state"))
    rows = {} if reference is None else {"Reference": str(reference)}
    quoted = "" if reference is None or str(reference) in message else f"Your reference is {reference}."
    standing = f"Its status is “{clipped(state, 40)}”." if isinstance(state, str) and state else ""
    note = " ".join(filter(None, [message, standing, "Please check later how it ended."]))
    draft.show(" ".join(filter(None, [f"{title}.", quoted, note])), "result", title, rows, note=note)


def _why_refused(answered: Answered, draft: Draft) -> str:
    request, outcome = answered.request, answered.outcome
    found, fields = blame(request, outcome), request.operation.fields
    said = [(fields[name], text) for name, text in found.said.items() if text][:MOST_COMPLAINTS]
    reason = reason_in(outcome.body)
    parts = [] if any(text in reason for _, text in said) else [reason]
    is_for_the_customer = isinstance(outcome.body, dict) and "field" in outcome.body  # PPTalk's own form
    for field, text in said:
        is_clear = plain_key(field.label) in plain_key(text) or is_for_the_customer
        parts.append(text if is_clear else f"{capitalised(field.label)}: {text}")
    if found.not_found and not (is_for_the_customer and said):
        heard = {**fields, **(draft.form.fields if draft.form else {})}  # these know a looked-up value's name
        suspects = [
            f"the {fields[name].label} “{_value(name, heard[name], request, draft)}”"
            for name in found.not_found
        ]
        parts.append(f"It found nothing for {listed(suspects, 'with')}.")
    elif found.is_beyond_the_user:
        parts.append("That detail is not one that you gave, so its owner must correct it")
    explanation = " ".join(sentence(clipped(part, 400)) for part in dict.fromkeys(parts) if part)
    if not explanation and (outcome.status or 0) < 300:
        return "It reported a failure, and gave no reason."
    documented = sentence(request.operation.replies.get(str(outcome.status), ""))
    meaning = f"By its description, that means: {documented}" if documented else ""
    return explanation or f"It gave no reason (status {outcome.status}). {meaning}"


def _value(name: str, field: Field, request: Request, draft: Draft) -> str:
    records = request.records.get(name)
    return named(records[0], 80) if records else clipped(shown(field, request.values[name], draft.today), 80)


def _bad(title: str, explanation: str, draft: Draft) -> None:
    draft.show(f"{title}. {explanation.strip()}", "result", title, {}, tone="bad", note=explanation.strip())


def _as_in_the_diary(request: Request, draft: Draft) -> None:
    fields = {name: own for name, own in request.operation.fields.items() if len(own.offered) != 1}
    rows, title = rows_of(fields, request.values, {}, draft), request.operation.summary
    note = "This is a preview, so nothing was kept."
    note += " You would see it like this." if request.operation.confirm else " Once published, I would look."
    lines = "".join(f"- {label}: {value}\n" for label, value in rows.items())
    draft.show(f"{note}\n{title}\n{lines}", "result", title, rows, note=note)


def _preview(request: Mapping[str, Json], draft: Draft) -> None:
    rows = {"Request": f"{request['method']} {request['url']}", **request["headers"]}
    if body := request.get("body"):
        rows["Body"] = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    title = "This is a preview, so nothing was sent"
    lines = "".join(f"{label}: {value}\n" for label, value in rows.items())
    draft.show(f"{title}. The request would be:\n{lines}", "request", title, rows)
