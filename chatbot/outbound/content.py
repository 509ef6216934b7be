"""What a reply holds: its body as JSON or text, and the headers that place a record or a page."""

from __future__ import annotations

import html
import json
import math
import re
from collections.abc import Sequence
from contextlib import suppress

from pydantic_core import from_json

from chatbot.outbound.transport import Reply
from pptalk.spec.model import Json
from pptalk.text import legible

MAX_TEXT_CHARACTERS = 4000
MAX_HEADER_CHARACTERS = 8000
MAX_DEPTH = 50
MIN_SECRET_CHARACTERS = 6  # hiding anything shorter would blank out ordinary words and numbers
HIDDEN = "[hidden]"
_PAGE_HEAD = 200_000  # bytes of a web page that are looked at
# By the text and not the Content-Type: some frameworks call every string HTML.
_PAGE = re.compile(r"<(?:!doctype html|html|head|body|title|meta|script|form|div|main|h1|p|a)[\s>]", re.I)
_SIGN_IN_PAGE = re.compile(
    r"""type=["']?password"""
    r"|<(?:title|form)\b[^<]{0,200}?(?:\b|_)(?:sign|log)[ _-]?[io]n(?:\b|_)",
    re.I,
)
_UNSEEN_PART = re.compile(r"<(script|style|head)\b.*?(?:</\1>|\Z)|<[^<>]*>", re.I | re.S)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_PLACING = re.compile(
    r"(?:content-)?location|link|content-range|retry-after|operation-location"
    r"|(?!.*(?:rate-?limit|retry))(?:.*-)?"
    r"(?:total(?:count|pages)?|count|pages?|per-?page|page-?(?:size|count)|pagination|next|cursor|offset|limit"
    r"|has-?more|continuation(?:token)?|next(?:page|cursor|token))(?:-.*)?"
)


def read_body(reply: Reply, secrets: Sequence[str] = ()) -> Json:
    """JSON whatever the reply calls it, else the start of plain text, else None."""
    text = _text(reply, reply.body or b"")
    with suppress(ValueError, RecursionError):
        return _cleaned(_whole_items(text) if reply.is_clipped else json.loads(text), secrets)
    is_text = reply.headers.get_content_type() in ("text/plain", "text/markdown", "text/csv")
    if not text or is_page(reply) or (text[0] in "<{[" and not (is_text and "Content-Type" in reply.headers)):
        return None
    text = _clipped(_TERMINAL_COLOUR.sub("", text), secrets)
    return (
        text if "".join(text.split()).replace("\u200d", "").isprintable() and "\ufffd" not in text else None
    )


def is_page(reply: Reply) -> bool:
    head = _head(reply)
    return head.startswith("<") and _PAGE.search(head) is not None and not _is_a_file(reply)


def is_sign_in_page(reply: Reply) -> bool:
    return is_page(reply) and _SIGN_IN_PAGE.search(_head(reply)) is not None


def page_text(reply: Reply, secrets: Sequence[str]) -> str | None:
    return _clipped(" ".join(html.unescape(_UNSEEN_PART.sub(" ", _head(reply))).split()), secrets) or None


def placing_headers(reply: Reply, secrets: Sequence[str]) -> dict[str, str]:
    found = {}
    for name in dict.fromkeys(name.lower() for name in reply.headers):
        if len(name) <= 60 and _PLACING.fullmatch(name):
            sent = ", ".join(map(str, reply.headers.get_all(name, []))).encode("latin-1")  # as it came
            value = " ".join(legible(sent).split())
            # Half an address, or a damaged one, would lead somewhere else.
            if len(value) <= MAX_HEADER_CHARACTERS and "\ufffd" not in value:
                found[name] = _cleaned(value, secrets)
    return found


def _is_a_file(reply: Reply) -> bool:
    """Markup that is sent as plain text or as XML is what was asked for."""
    subtype = reply.headers.get_content_subtype() if "Content-Type" in reply.headers else ""
    return subtype == "plain" or (subtype.endswith("xml") and "html" not in subtype)


def _head(reply: Reply) -> str:
    return _text(reply, (reply.body or b"")[:_PAGE_HEAD])


def _text(reply: Reply, body: bytes) -> str:
    return legible(body, reply.headers.get_content_charset()).strip()


def _clipped(text: str, secrets: Sequence[str]) -> str:
    text = str(_cleaned(text, secrets))  # first, or the cut could leave half a secret
    return text if len(text) <= MAX_TEXT_CHARACTERS else text[: MAX_TEXT_CHARACTERS - 1].rstrip() + "…"


def _whole_items(start: str) -> Json:
    """JSON that was cut off, without the item that the cut went through."""
    if start[:1] not in ("{", "["):
        raise ValueError("not a list or an object")
    # A number at the very end may have lost digits.
    value = node = from_json(start.rstrip("0123456789.eE+-"), allow_partial=True)
    while isinstance(node, dict) and node:
        node = node[next(reversed(node))]
    if isinstance(node, list) and node and isinstance(node[-1], dict | list):
        node.pop()
        if not node:
            raise ValueError("not one whole item")  # an empty list would say that there are none
    return value


def _cleaned(value: Json, secrets: Sequence[str], depth: int = 0) -> Json:
    """Without echoed credentials, and without anything that could not be written as JSON again."""
    if depth > MAX_DEPTH:
        return None
    match value:
        case str():
            for secret in secrets:
                if len(secret) >= MIN_SECRET_CHARACTERS:
                    value = value.replace(secret, HIDDEN)
            return value.encode(errors="replace").decode()
        case float() if not math.isfinite(value):
            return None
        case list():
            return [_cleaned(item, secrets, depth + 1) for item in value]
        case dict():
            return {_cleaned(key, secrets): _cleaned(item, secrets, depth + 1) for key, item in value.items()}
    return value
