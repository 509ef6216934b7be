"""Whether a call worked, told honestly."""

from __future__ import annotations

import json
from collections.abc import Mapping

from chatbot.dialogue.actions import Answered
from chatbot.dialogue.refusals import reason_in
from chatbot.wording import results
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import clipped, sentence
from pptalk.spec.model import Json


def tell(answered: Answered, draft: Draft) -> None:
    outcome, name = answered.outcome, answered.request.service.name
    reason = sentence(clipped(outcome.detail or reason_in(outcome.body), 400))
    match outcome.kind:
        case "done":
            results.tell(answered, draft)
        case "preview":
            _preview(outcome.body, answered.request.service.hosted, draft)
        case "refused":
            _bad(f"{name} couldn't do that", reason or f"It gave no reason (status {outcome.status}).", draft)
        case "unavailable":
            _bad(f"{name} isn't available right now", f"{reason} Nothing was done.", draft)
        case "blocked":
            _bad(f"I couldn't send this to {name}", f"{reason} Nothing was sent.", draft)
        case "unknown":
            unknown(name, draft, reason)


def unknown(name: str, draft: Draft, reason: str = "") -> None:
    advice = f"It may have gone through, so I won't send it again. Please check with {name} before you retry."
    _bad("I don't know whether that worked", f"{reason or f'I got no answer from {name}.'} {advice}", draft)


def _bad(title: str, explanation: str, draft: Draft) -> None:
    draft.show(f"{title}. {explanation.strip()}", "result", title, {}, tone="bad", note=explanation.strip())


def _preview(request: Mapping[str, Json], is_hosted: bool, draft: Draft) -> None:
    rows = {"Request": f"{request['method']} {request['url']}", **({} if is_hosted else request["headers"])}
    if body := request.get("body"):
        rows["Body"] = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    title = "This is a preview, so nothing was sent"
    lines = "".join(f"{label}: {value}\n" for label, value in rows.items())
    draft.show(f"{title}. The request would be:\n{lines}", "request", title, rows)
