"""What the registry's lists share: their arguments, and the address of the next page."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from flask import request

from pptalk.web.problems import ApiError

MAX_PAGE = 200


def number_argument(name: str, most: int) -> int | None:
    text = request.args.get(name)
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,10}", text) or not 1 <= int(text) <= most:
        raise ApiError(400, f'"{name}" must be a whole number from 1 to {most}.')
    return int(text)


def page_size() -> int:
    return number_argument("limit", MAX_PAGE) or 100


def plain(text: str) -> str:
    if not text.isprintable():
        raise ApiError(400, "A filter holds a control character. Send plain text.")
    return text


def plain_argument(name: str) -> str:
    return plain(request.args.get(name, ""))


def next_page(after: str, **filters: str) -> str:
    query = urlencode(filters | {"after": after, "limit": str(page_size())})
    return f"{quote(request.script_root + request.path)}?{query}"


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
