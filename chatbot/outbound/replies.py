"""What a service's reply means for the user."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from contextlib import suppress

from chatbot.calls import Outcome
from chatbot.outbound.signing import REJECTED
from chatbot.outbound.transport import Reply
from pptalk.spec.model import Json

MAX_TEXT_CHARACTERS = 500
MAX_DEPTH = 20
MIN_SECRET_CHARACTERS = 6  # hiding anything shorter would blank out ordinary words and numbers
HIDDEN = "[hidden]"
_TURNED_AWAY = {408, 429, 501, 503}  # statuses which say that the request was not acted on


def outcome_of(reply: Reply, *, changes: bool, secrets: Sequence[str]) -> Outcome:
    """`changes` says whether the operation may have changed something; if not, no outcome is unknown."""
    status = reply.status
    body = _cleaned(read_body(reply), [each for each in secrets if len(each) >= MIN_SECRET_CHARACTERS])
    if 200 <= status < 300:
        unread = body is None and (reply.body is None or reply.body.strip() not in (b"", b"null"))
        return Outcome("done", status, body, "Its answer could not be read." if unread else "")
    if status == 401:
        return Outcome("blocked", status, detail=REJECTED)
    if status in _TURNED_AWAY:
        return Outcome("unavailable", status, body)
    if status in (404, 405) and body is None and reply.body:
        return Outcome("unavailable", status, detail="It is not at the address that its description gives.")
    if 400 <= status < 500:
        return Outcome("refused", status, body)
    # The body of a crash is a stack trace as often as not.
    return Outcome("unknown" if changes else "unavailable", status, detail="It reported a fault of its own.")


def read_body(reply: Reply) -> Json:
    """JSON whatever the reply calls it, else short plain text, else None."""
    try:
        text = (reply.body or b"").decode(reply.headers.get_content_charset("utf-8"), "replace")
    except (LookupError, ValueError):
        return None
    text = text.removeprefix("\ufeff").strip()
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    plain = len(text) <= MAX_TEXT_CHARACTERS and "".join(text.split()).isprintable() and "\ufffd" not in text
    return text if text and plain and text[0] not in "<{[" else None


def _cleaned(value: Json, secrets: Sequence[str], depth: int = 0) -> Json:
    """Without echoed credentials, and without anything that could not be written as JSON again."""
    if depth > MAX_DEPTH:
        return None
    match value:
        case str():
            for secret in secrets:
                value = value.replace(secret, HIDDEN)
            return value.encode(errors="replace").decode()
        case float() if not math.isfinite(value):
            return None
        case list():
            return [_cleaned(item, secrets, depth + 1) for item in value]
        case dict():
            return {_cleaned(key, secrets): _cleaned(item, secrets, depth + 1) for key, item in value.items()}
    return value
