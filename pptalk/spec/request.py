"""The HTTP request that an operation's document describes, for given values."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, tzinfo
from urllib.parse import quote, quote_plus
from zoneinfo import ZoneInfo

from urllib3 import encode_multipart_formdata

from pptalk.spec.endpoints import PLACEHOLDER
from pptalk.spec.model import Field, Json, Operation
from pptalk.spec.wire import EACH, FORM, MULTIPART, Step, Wire, as_sent, is_json

_DELIMITERS = {"spaceDelimited": "%20", "pipeDelimited": "%7C"}
_PRINTABLE = "".join(map(chr, range(32, 127)))


@dataclass(frozen=True, slots=True)
class HttpRequest:
    method: str
    url: str
    headers: dict[str, str]
    body: bytes | None


def build_request(
    operation: Operation, values: Mapping[str, Json], timezone: tzinfo | str | None = None
) -> HttpRequest:
    """`values` are by field name. Constants are filled in here; other internal fields by the caller."""
    zone = ZoneInfo(timezone) if isinstance(timezone, str) else timezone or UTC
    places: dict[str, Json] = {}
    wires: dict[tuple[str, Step], Wire] = {}
    for field, value in _to_send(operation, values):
        wire: Wire = field.wire
        sent = (
            [as_sent(field, v, zone) for v in value]
            if isinstance(value, list)
            else as_sent(field, value, zone)
        )
        places[wire.place] = _put(places.get(wire.place), wire.path, sent)
        wires[wire.place, wire.path[0] if wire.path else ""] = wire

    def given(place: str) -> list[tuple[str, Json, Wire]]:
        return [(n, v, wires[place, n]) for n, v in places.get(place, {}).items() if v is not None]

    segments = {name: _segment(name, value, wire) for name, value, wire in given("path")}
    url = operation.server.rstrip("/") + _path(operation.path, segments)
    if query := "&".join(pair for one in given("query") for pair in _pairs(*one, space="%20")):
        url += ("&" if "?" in url else "?") + query
    headers = {"Accept": "application/json, */*;q=0.5"}
    headers |= {name: _header(value, wire) for name, value, wire in given("header")}
    if cookies := "; ".join(pair for one in given("cookie") for pair in _pairs(*one, space="%20")):
        headers["Cookie"] = cookies
    about = operation.wire or {}
    for path in about.get("empty", ()):
        places["body"] = _ensure_object(places.get("body"), path)
    if "body" not in places:
        return HttpRequest(operation.method, url, headers, None)
    body, headers["Content-Type"] = _body(places["body"], about["media_type"], wires)
    return HttpRequest(operation.method, url, headers, body)


def _to_send(operation: Operation, values: Mapping[str, Json]) -> Iterator[tuple[Field, Json]]:
    fields = operation.fields
    for field in fields.values():
        if not field.wire.place:
            continue
        if field.name in values:
            value = values[field.name]
            if value is None and not field.nullable:
                continue
        elif field.internal and field.internal.source == "constant":
            # A constant alone must not bring an optional object into being.
            prefix = f"{field.required_with}."
            if field.required_with and not any(name.startswith(prefix) for name in values):
                continue
            value = field.internal.value
        else:
            continue
        if field.row and not isinstance(value, list):
            rows = [v for n, v in values.items() if n in fields and fields[n].row == field.row]
            value = [value] * max((len(row) for row in rows if isinstance(row, list)), default=1)
        if field.only_if:
            selector, options = field.only_if
            chosen = values.get(selector)
            if isinstance(chosen, list) and isinstance(value, list):
                value = _for_rows(value, [one in options for one in chosen])
            elif chosen not in options and not (selector in fields and fields[selector].internal):
                continue
        yield field, value


def _for_rows(values: list[Json], applies: list[bool]) -> list[Json]:
    """Values given for every row, or only for the rows of their variant, lined up with the rows."""
    if len(values) == len(applies):
        return [value if wanted else None for value, wanted in zip(values, applies, strict=True)]
    remaining = iter(values)
    return [next(remaining, None) if wanted else None for wanted in applies]


def _put(node: Json, path: tuple[Step, ...], value: Json) -> Json:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if step is not EACH:
        node = node if isinstance(node, dict) else {}
        node[step] = _put(node.get(step), rest, value)
        return node
    if value is None:
        return node
    rows = node if isinstance(node, list) else []
    for index, item in enumerate(value if isinstance(value, list) else [value]):
        if index == len(rows):
            rows.append({} if rest else None)
        if item is not None:
            rows[index] = _put(rows[index], rest, item)
    return rows


def _ensure_object(node: Json, path: tuple[Step, ...]) -> Json:
    node = {} if node is None else node
    if path and isinstance(node, dict):
        node[path[0]] = _ensure_object(node.get(path[0]), path[1:])
    return node


def _text(value: Json) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _escaped(value: Json) -> str:
    return quote(_text(value), safe="", errors="replace")


def _items(value: Json, explode: bool) -> list[str]:
    if isinstance(value, dict):
        glue = "=" if explode else ","
        return [f"{_escaped(key)}{glue}{_escaped(item)}" for key, item in value.items() if item is not None]
    return [_escaped(item) for item in value] if isinstance(value, list) else [_escaped(value)]


def _segment(name: str, value: Json, wire: Wire) -> str:
    if wire.style == "json":
        return _escaped(value)
    items = _items(value, wire.explode)
    if wire.style == "label":
        return "." + ("." if wire.explode else ",").join(items)
    if wire.style != "matrix":
        return ",".join(items)
    if not wire.explode:
        return f";{_escaped(name)}={','.join(items)}"
    return "".join(f";{item}" if isinstance(value, dict) else f";{_escaped(name)}={item}" for item in items)


def _path(template: str, segments: Mapping[str, str]) -> str:
    # Some documents add "#name" to list one path twice.
    literal = quote(template.partition("#")[0], safe="/{}?=&%:@!$'()*+,;", errors="replace")
    by_quoted_name = {quote(name, safe=":@!$'()*+,;="): text for name, text in segments.items()}
    path = PLACEHOLDER.sub(lambda match: by_quoted_name.get(match[1], ""), literal)
    # A value of ".." must not climb out of its place.
    path = re.sub(r"(?<=/)\.\.?(?=/|$)", lambda dots: "%2E" * len(dots[0]), path)
    return path if path.startswith("/") else "/" + path


def _pairs(name: str, value: Json, wire: Wire, *, space: str) -> list[str]:
    if wire.style == "json":
        pairs = [f"{_escaped(name)}={_escaped(value)}"]
    elif wire.style == "deepObject":
        pairs = [f"{_escaped(key)}={_escaped(item)}" for key, item in _bracketed(name, value)]
    elif isinstance(value, dict) and wire.explode:
        inner = ((key, item) for key, item in value.items() if item is not None)
        pairs = [pair for key, item in inner for pair in _pairs(key, item, wire, space=space)]
    elif wire.explode:
        pairs = [f"{_escaped(name)}={item}" for item in _items(value, True)]
    else:
        delimiter = _DELIMITERS.get(wire.style, ",")
        items = (item.replace(",", delimiter) for item in _items(value, False))
        pairs = [f"{_escaped(name)}={delimiter.join(items)}"]
    return [pair.replace("%20", space) for pair in pairs]


def _bracketed(name: str, value: Json) -> Iterator[tuple[str, Json]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _bracketed(f"{name}[{key}]", item)
    elif value is not None:
        yield name, value


def _header(value: Json, wire: Wire) -> str:
    """Line breaks and anything outside ASCII are percent-encoded, so a value stays one header."""
    if isinstance(value, dict) and wire.style != "json":
        value = [f"{key}{'=' if wire.explode else ','}{_text(item)}" for key, item in value.items()]
    text = ",".join(map(_text, value)) if isinstance(value, list) and wire.style != "json" else _text(value)
    return quote(text.strip(), safe=_PRINTABLE, errors="replace")


def _body(value: Json, media_type: str, wires: Mapping[tuple[str, Step], Wire]) -> tuple[bytes, str]:
    if is_json(media_type):
        return _text([value]).encode(errors="replace")[1:-1], media_type
    if media_type == FORM and isinstance(value, dict):
        given = ((n, v, wires["body", n]) for n, v in value.items() if v is not None and ("body", n) in wires)
        return "&".join(pair for one in given for pair in _pairs(*one, space="+")).encode(), FORM
    if media_type == FORM:
        return quote_plus(_text(value)).encode(), FORM
    if media_type == MULTIPART and isinstance(value, dict):
        parts = [
            (name, _text(item).encode(errors="replace"))
            for name, items in value.items()
            for item in (items if isinstance(items, list) else [items])
            if item is not None
        ]
        # Made from the content, so that no value can hold it and a preview equals the real request.
        return encode_multipart_formdata(parts, hashlib.sha256(repr(parts).encode()).hexdigest()[:32])
    text = _text(value)
    return text.encode(errors="replace"), media_type + ("" if text.isascii() else "; charset=utf-8")
