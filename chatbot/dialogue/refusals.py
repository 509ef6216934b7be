"""What a service's refusal is about."""

from __future__ import annotations

from chatbot.dialogue.actions import Request
from pptalk.spec.model import Json
from pptalk.spec.words import split_name


def reason_in(body: Json) -> str:
    """A service's own words for why it refused."""
    if isinstance(body, list):
        return " ".join(filter(None, map(reason_in, body[:3])))
    if isinstance(body, dict):
        keys = ("detail", "message", "error", "errors", "reason", "msg", "title")
        return next((reason for key in keys if (reason := reason_in(body.get(key)))), "")
    return body.strip() if isinstance(body, str) else ""


def field_to_change(request: Request, body: Json) -> str | None:
    fields = {name: f for name, f in request.operation.fields.items() if not f.internal and not f.offered}
    if isinstance(body, dict) and isinstance(named := body.get("field"), str) and named in fields:
        return named
    reason = set(split_name(reason_in(body)[:500]))
    mentioned = [name for name in request.values if name in fields and reason.issuperset(split_name(name))]
    return mentioned[0] if len(mentioned) == 1 else None
