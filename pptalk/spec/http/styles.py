"""A value written in one of OpenAPI's styles: for a path, a query, a header, a cookie or a form."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from urllib.parse import quote

from pptalk.spec.http.wire import Wire
from pptalk.spec.model import Json

_PRINTABLE = "".join(map(chr, range(32, 127)))
# OpenAPI has the rest encoded even with allowReserved: # [ ] cannot be in a query, and & = + would part it.
_RESERVED = ":/?@!$'()*,;"


def text_of(value: Json) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def escaped(value: Json) -> str:
    return quote(text_of(value), safe="", errors="replace")


def in_path(name: str, value: Json, wire: Wire) -> str:
    if wire.style == "json":
        return escaped(value)
    items = _items(value, wire.explode)
    if wire.style == "label":
        return "." + ("." if wire.explode else ",").join(items)
    if wire.style != "matrix":
        return quote(wire.delimiter, safe=",").join(items)
    if not wire.explode:
        return f";{escaped(name)}={','.join(items)}"
    return "".join(f";{item}" if isinstance(value, dict) else f";{escaped(name)}={item}" for item in items)


def in_header(value: Json, wire: Wire) -> str:
    """Line breaks and anything outside ASCII are percent-encoded, so a value stays one header."""
    if wire.style == "json" or not isinstance(value, dict | list):
        value = [value]
    elif isinstance(value, dict):
        value = [f"{key}{'=' if wire.explode else ','}{text_of(item)}" for key, item in value.items()]
    return wire.delimiter.join(quote(text_of(item).strip(), _PRINTABLE, errors="replace") for item in value)


def in_query(name: str, value: Json, wire: Wire, charset: str = "utf-8") -> list[str]:
    """Each `name=value`."""
    is_joined = isinstance(value, dict | list) and not wire.explode
    safe = _RESERVED.replace(wire.delimiter if is_joined else " ", "") if wire.reserved else ""

    def escape(item: Json) -> str:
        # Another charset is strict: a name must not arrive with a question mark for one of its letters.
        text = quote(text_of(item), safe, charset, "replace" if charset == "utf-8" else "strict")
        return re.sub(r"%25(?=[0-9A-Fa-f]{2})", "%", text) if wire.reserved else text

    delimiter = quote(wire.delimiter, safe=",")
    return [f"{escaped(key)}={delimiter.join(map(escape, items))}" for key, items in named(name, value, wire)]


def named(name: str, value: Json, wire: Wire) -> Iterator[tuple[str, list[Json]]]:
    """Each name that the value is sent under, with the items that are joined under it."""
    if wire.style == "json" or not isinstance(value, dict | list):
        yield name, [value]
    elif wire.style == "deepObject":
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from named(f"{name}[{key}]", "" if item is None else item, wire)
    elif isinstance(value, list):
        yield from ((name, [item]) for item in value) if wire.explode else [(name, value)]
    elif wire.explode:
        for key, item in value.items():
            yield from named(key, "" if item is None else item, wire)
    else:
        yield name, ["" if part is None else part for pair in value.items() for part in pair]


def _items(value: Json, explode: bool) -> list[str]:
    if isinstance(value, dict):
        glue = "=" if explode else ","
        return [f"{escaped(key)}{glue}{escaped(item)}" for key, item in value.items()]
    return [escaped(item) for item in value] if isinstance(value, list) else [escaped(value)]
