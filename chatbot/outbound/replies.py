"""What a service's reply means for the user."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.calls import Call, Outcome
from chatbot.outbound.content import is_page, is_sign_in_page, page_text, placing_headers, read_body
from chatbot.outbound.failures import says_it_failed
from chatbot.outbound.transport import Reply
from pptalk.call_reasons import Fault, Reason
from pptalk.spec.http.media import bare, is_json
from pptalk.spec.model import Json

_TURNED_AWAY = {408, 421, 425, 429, 501}  # statuses which say that the request was not acted on


def outcome_of(reply: Reply, call: Call, secrets: Sequence[str]) -> Outcome:
    body = read_body(reply, secrets)
    outcome = _success(reply, body, call, secrets) if 200 <= reply.status < 300 else _error(reply, body, call)
    return replace(outcome, headers=placing_headers(reply, secrets))


def _success(reply: Reply, body: Json, call: Call, secrets: Sequence[str]) -> Outcome:
    status = reply.status
    if is_sign_in_page(reply):
        if call.changes:
            return Outcome("unknown", status, detail=Reason(Fault.SIGN_IN_PAGE))
        return Outcome("blocked", status, detail=Reason(Fault.WANTS_SIGN_IN))
    if is_page(reply):
        if _answers_with_pages(call):
            body = page_text(reply, secrets)
        elif status == 200:  # as proxies, and sites that serve their front page at any address, answer too
            return Outcome(
                "unknown" if call.changes else "unavailable", status, detail=Reason(Fault.WEB_PAGE)
            )
    if says_it_failed(body, call):
        return Outcome("refused", status, body)
    if status == 202:
        return Outcome("accepted", status, body)
    if status == 207 and call.changes:
        return Outcome("unknown", status, body, Reason(Fault.IN_PARTS))
    if body is None and (reply.body is None or reply.body.strip() not in (b"", b"null")):
        return Outcome("done", status, detail=Reason(Fault.UNREADABLE))
    is_clipped = reply.is_clipped and not isinstance(body, str)
    detail = Reason(Fault.CLIPPED) if is_clipped else ""
    return Outcome("done", status, body, detail, is_clipped=is_clipped)


def _error(reply: Reply, body: Json, call: Call) -> Outcome:
    status = reply.status
    is_limited = "Retry-After" in reply.headers or reply.headers.get("X-RateLimit-Remaining") == "0"
    if status in _TURNED_AWAY or (status == 403 and is_limited):
        return Outcome("unavailable", status, body)
    if status in (401, 407, 511):
        return Outcome("blocked", status, detail=Reason(Fault.REJECTED))
    if status == 403 and not _names_a_field(body, call):
        return Outcome("blocked", status, body)
    is_unexplained = body is None and bool(reply.body)
    if is_unexplained and (status == 405 or (status == 404 and not _names_a_record(call))):
        return Outcome("unavailable", status, detail=Reason(Fault.NOT_THERE))
    if 400 <= status < 500:
        return Outcome("refused", status, body)
    if status == 503 and not call.changes:
        return Outcome("unavailable", status, body)
    # A proxy may say 503 after it has passed the request on. The body of a crash is often a stack trace.
    detail = Reason(Fault.SAID_UNAVAILABLE if status == 503 else Fault.CRASHED)
    return Outcome("unknown" if call.changes else "unavailable", status, detail=detail)


def _answers_with_pages(call: Call) -> bool:
    stated = call.operation.wire["reply_types"]
    return "text/html" in map(bare, stated) and not any(map(is_json, stated))


def _names_a_field(body: Json, call: Call) -> bool:
    """The service itself says that another value would do."""
    return isinstance(body, dict) and isinstance(body.get("field"), str) and body["field"] in call.values


def _names_a_record(call: Call) -> bool:
    return any(f.wire.place == "path" and f.name in call.values for f in call.operation.fields.values())
