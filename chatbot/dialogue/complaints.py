"""A service's own words for why it refused, and the parts of the request that they are about."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pptalk.spec.model import Json

MOST_COMPLAINTS = 50
_MOST_LEVELS = 8
# Keys are compared in lower case and without signs. In each list the first that is there counts.
_TEXTS = (
    *("detail", "message", "errordescription", "errormessage", "defaultmessage", "msg", "reason"),
    *("description", "error", "errors", "errormessages", "nonfielderrors", "title"),
)
_PLACES = (
    *("field", "fieldname", "loc", "pointer", "param", "parameter", "propertypath", "property"),
    *("instancepath", "datapath", "attribute", "target"),
)
_PLACES_IN_A_LIST = ("path", "name", "key")  # at the top, these are the address and the error's own name
_HOLDERS = frozenset(
    {"error", "errors", "detail", "details", "message", "messages", "data", "issues", "violations", "fields"}
    | {"invalidparams", "invalidparameters", "fielderrors", "fieldviolations", "validationerrors"}
    | {"validation", "modelstate", "extensions"}
)
_OF_THE_ERROR = frozenset(
    {"type", "status", "code", "title", "name", "path", "url", "instance", "timestamp", "id", "description"}
    | {"reason", "state", "result"}
)
_OFFERS = frozenset(
    {
        "alternatives",
        "alternative",
        "suggestions",
        "suggested",
        "suggestion",
        "nextavailable",
        "availableslots",
    }
)
_NAMED_FIRST = re.compile(r"""[\["'`]([\w.]+)(?:[ ,]+[\w.]+)*[\]"'`]:?\s+(.+)|([\w.]+):\s+(.+)""", re.S)


@dataclass(frozen=True, slots=True)
class Complaint:
    path: tuple[str, ...]  # plain keys from the outside in, without the positions in lists
    text: str
    is_guess: bool = False  # the path is only how the text begins


def plain_key(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def reason_in(body: Json, depth: int = 0) -> str:
    """What is said of the request as a whole."""
    if depth > _MOST_LEVELS:
        return ""
    if isinstance(body, list):
        return "; ".join(filter(None, (reason_in(item, depth + 1) for item in body[:3])))
    if isinstance(body, dict):
        said = {plain_key(key): value for key, value in body.items()}
        keys = (*_TEXTS, "failuremessage", "failurereason", "data")
        return next((reason for key in keys if (reason := reason_in(said.get(key), depth + 1))), "")
    return " ".join(body.split()) if isinstance(body, str) else ""


def complaints_in(body: Json) -> list[Complaint]:
    """All that may be about one value. Those whose path is no field's are for the caller to leave out."""
    return list(islice(_complaints(body, (), 0, in_list=False), MOST_COMPLAINTS))


def _complaints(node: Json, path: tuple[str, ...], depth: int, *, in_list: bool) -> Iterator[Complaint]:
    if depth > _MOST_LEVELS:
        return
    if isinstance(node, list):
        for item in node[:MOST_COMPLAINTS]:
            yield from _complaints(item, path, depth + 1, in_list=True)
    elif isinstance(node, dict):
        yield from _in_object(node, path, depth, in_list=in_list)
    elif isinstance(node, str) and path:
        yield Complaint(path, reason_in(node))
    elif isinstance(node, str) and (named := _NAMED_FIRST.match(node[:500])):
        yield Complaint(_path(named[1] or named[3]), reason_in(named[2] or named[4]), is_guess=True)
    elif isinstance(node, str) and in_list and node.split():
        yield Complaint(_path(node.split()[0]), reason_in(node), is_guess=True)


def _in_object(
    node: dict[str, Json], path: tuple[str, ...], depth: int, *, in_list: bool
) -> Iterator[Complaint]:
    said = {plain_key(key): value for key, value in node.items()}
    if place := _place(said, in_list=in_list and not path):
        code = said.get("code") if isinstance(said.get("code"), str) else ""
        yield Complaint((*path, *place), reason_in(node) or str(code).replace("_", " "))
        return
    if path and isinstance(said.get("message", said.get("msg")), str):
        yield Complaint(path, reason_in(node))
        return
    # Among an error's own keys, "title": "Bad Request" is not about a field called title. A list would be.
    is_error = not path and (depth == 0 or in_list or any(isinstance(said.get(k), str) for k in _TEXTS[:2]))
    for key, value in islice(node.items(), MOST_COMPLAINTS):
        name, is_text = plain_key(key), not isinstance(value, dict | list)
        if name in _OFFERS:
            continue
        if name in _HOLDERS and (not path or name == "errors"):
            yield from _complaints(value, path, depth + 1, in_list=False)
            if path or name in ("error", "errors") or not isinstance(value, list):
                continue
        if not (is_text and is_error and (name in _OF_THE_ERROR or reason_in(node))):
            yield from _complaints(value, (*path, *_path(key)), depth + 1, in_list=False)


def _place(said: dict[str, Json], *, in_list: bool) -> tuple[str, ...]:
    source, more = (value if isinstance(value := said.get(key), dict) else {} for key in ("source", "params"))
    places = [source.get(key) for key in ("pointer", "parameter", "header")]
    places += [said.get(key) for key in (*_PLACES, *(_PLACES_IN_A_LIST if in_list else ()))]
    found = next((path for place in places if (path := _path(place))), ())
    return (*found, *_path(more.get("missingProperty")))


def _path(place: Json) -> tuple[str, ...]:
    """From `a.b[0]`, `#/a/b/0` or a list of steps."""
    steps = place if isinstance(place, list) else [place]
    written = (
        part for step in steps[:20] if isinstance(step, str) for part in re.split(r"[./\[\]]", step[:200])
    )
    return tuple(key for part in written if (key := plain_key(part)) and not key.isdecimal())
