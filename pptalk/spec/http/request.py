"""The HTTP request that an operation's document describes, for given values."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, tzinfo
from urllib.parse import quote
from zoneinfo import ZoneInfo

from pptalk.spec.http import bodies, styles
from pptalk.spec.http.media import accept_header, is_json
from pptalk.spec.http.wire import EACH, Step, Wire, as_sent
from pptalk.spec.model import Field, Json, Operation
from pptalk.spec.operations.endpoints import PLACEHOLDER
from pptalk.spec.pointers import as_object

_NULL = object()  # in a row: null, where None is no value


class MissingInPath(ValueError):
    """Without the value, the address would be that of something else."""

    def __init__(self, label: str) -> None:
        super().__init__(f"The {label} is missing, and the request has no address without it.")
        self.label = label


@dataclass(frozen=True, slots=True)
class HttpRequest:
    method: str
    url: str
    headers: dict[str, str]
    body: bytes | None


def build_request(
    operation: Operation,
    values: Mapping[str, Json],
    timezone: tzinfo | str | None = None,
    *,
    kept: Mapping[str, Json] | None = None,
) -> HttpRequest:
    """`values` are by field name. Constants are filled in here; other internal fields by the caller.

    `kept` are properties of the body that are sent as they are, wherever `values` have nothing to say.
    Raises ValueError for a value that cannot be sent.
    """
    zone = ZoneInfo(timezone) if isinstance(timezone, str) else timezone or UTC
    about = operation.wire or {}
    places: dict[str, Json] = {}
    wires: dict[tuple[str, Step], Wire] = {}
    for field, value in _to_send(operation, values, is_update=bool(kept)):
        wire: Wire = field.wire
        places[wire.place] = _put(places.get(wire.place), wire.path, _each_as_sent(field, value, zone))
        wires[wire.place, wire.path[0] if wire.path else ""] = wire

    def given(place: str) -> list[tuple[str, Json, Wire]]:
        return [(name, value, wires[place, name]) for name, value in places.get(place, {}).items()]

    segments = {one[0]: styles.in_path(*one) for one in given("path") if not _is_blank(one[1])}
    url = operation.server.rstrip("/") + _path(operation, segments)
    if query := "&".join(pair for one in given("query") for pair in styles.in_query(*one)):
        url += ("&" if "?" in url else "?") + query
    headers = {"Accept": accept_header(about.get("reply_types", ()))}
    headers |= {name: styles.in_header(value, wire) for name, value, wire in given("header")}
    if cookies := "; ".join(pair for one in given("cookie") for pair in styles.in_query(*one)):
        headers["Cookie"] = cookies
    if () in about.get("empty", ()):  # the body is an object
        places["body"] = _merged(_still_held(kept or {}, operation, values), places.get("body") or {})
        for path in about["empty"]:
            _ensure_object(places["body"], path)
    if "body" not in places:
        return HttpRequest(operation.method, url, headers, None)
    body, headers["Content-Type"] = bodies.written(places["body"], about["content_type"], about["encodings"])
    return HttpRequest(operation.method, url, headers, body)


def _each_as_sent(field: Field, value: Json, zone: tzinfo) -> Json:
    return (
        [_each_as_sent(field, one, zone) for one in value]
        if isinstance(value, list)
        else as_sent(field, value, zone)
    )


def _to_send(
    operation: Operation, values: Mapping[str, Json], *, is_update: bool
) -> Iterator[tuple[Field, Json]]:
    fields = operation.fields
    for field in fields.values():
        if not field.wire.place:
            continue
        if field.name in values:
            value = values[field.name]
            if value is None and field.wire.place != "body":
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
            count = max((len(row) for row in rows if isinstance(row, list)), default=None)
            if count is not None:
                value = [_NULL if value is None else value] * count
            elif rows and all(row is None for row in rows):
                value = None  # the list itself is cleared
            elif is_update and not rows:
                continue  # a constant alone must not take the place of the record's own list
            else:
                value = [value]
        if field.only_if:
            selector, options = field.only_if
            chosen = values.get(selector)
            # An update that names no variant leaves the record the one that it is.
            is_settled = (is_update and selector not in values and field.name in values) or (
                selector in fields and fields[selector].internal
            )
            if isinstance(chosen, list) and isinstance(value, list):
                value = _for_rows(value, [one in options for one in chosen])
            elif chosen not in options and not is_settled:
                continue
        yield field, value


def _still_held(kept: Mapping[str, Json], operation: Operation, values: Mapping[str, Json]) -> Json:
    """Without the properties of a variant that the record is about to stop being."""
    held = deepcopy(dict(kept))
    if not is_json(operation.wire["media_type"]):
        held = {name: value for name, value in held.items() if value not in (None, [])}  # a form has neither
    wanted: dict[tuple[Step, ...], bool] = {}
    for field in operation.fields.values():
        if field.wire.place == "body" and field.only_if and field.only_if[0] in values and not field.row:
            path = field.wire.path[: len(operation.fields[field.only_if[0]].wire.path)]
            wanted[path] = wanted.get(path, False) or values[field.only_if[0]] in field.only_if[1]
    for *parents, name in (path for path, is_wanted in wanted.items() if not is_wanted):
        node: Json = held
        for parent in parents:
            node = as_object(node).get(parent or "")
        as_object(node).pop(name or "", None)
    return held


def _merged(old: Json, new: Json) -> Json:
    """Objects are merged key by key. Anything else, a list too, takes the old value's place."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}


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
            rows[index] = _put(rows[index], rest, None if item is _NULL else item)
    return rows


def _ensure_object(node: Json, path: tuple[Step, ...]) -> None:
    if path and isinstance(node, dict):
        _ensure_object(node.setdefault(path[0], {}), path[1:])


def _is_blank(value: Json) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_blank, value.values() if isinstance(value, dict) else value))
    return value is None or not str(value).strip()


def _path(operation: Operation, segments: Mapping[str, str]) -> str:
    # Some documents add "#name" to list one path twice.
    template = operation.path.partition("#")[0]
    for name in PLACEHOLDER.findall(template):
        if name not in segments:
            own = (f for f in operation.fields.values() if f.wire.place == "path" and f.wire.path[0] == name)
            raise MissingInPath(next((field.label for field in own), name))
    path = "".join(
        segments[part] if index % 2 else quote(part, safe="/?=&%:@!$'()*+,;", errors="replace")
        for index, part in enumerate(PLACEHOLDER.split(template))
    )
    # A value of ".." must not climb out of its place.
    path = re.sub(r"(?<=/)\.\.?(?=/|$)", lambda dots: "%2E" * len(dots[0]), path)
    return path if path.startswith("/") else "/" + path
