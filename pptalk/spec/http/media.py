"""Media types: which of an operation's to use, and how to write them in a header."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable

from pptalk.spec.pointers import Node, as_object, follow

JSON = "application/json"
FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"
_RANKS = {JSON: 0, FORM: 2, MULTIPART: 3, "*/*": 4, "application/*": 4, "text/plain": 5}
_WORD = r"[\w!#$%&'*+.^`|~-]+"
_TYPE = re.compile(rf"{_WORD}/{_WORD}", re.ASCII)
_PARAMETER = re.compile(rf';\s*({_WORD})=("[ !#-\[\]-~]*"|[!#-:<-~]+)', re.ASCII)


def bare(media_type: str) -> str:
    return media_type.partition(";")[0].strip().lower()


def is_json(media_type: str) -> bool:
    return bare(media_type).endswith(("/json", "+json"))


def preferred(media_types: Iterable[str]) -> str | None:
    """The one in which a body is best sent. None when chat can write none of them."""
    usable = (name for name in media_types if bare(name) in _RANKS or is_json(name))
    return min(usable, key=lambda name: _RANKS.get(bare(name), 1), default=None)


def as_header(media_type: str) -> str:
    """With its parameters, by which some services pick their version. A range such as */* gives JSON."""
    name = bare(media_type)
    parameters = [
        f"{key}={value}" for key, value in _PARAMETER.findall(media_type) if key.lower() != "boundary"
    ]
    return "; ".join([name if _TYPE.fullmatch(name) and "*" not in name else JSON, *parameters])


def charset_of(media_type: str) -> str:
    """Empty when it names none that text can be written in."""
    named = (value.strip('"') for key, value in _PARAMETER.findall(media_type) if key.lower() == "charset")
    try:
        charset = next(named)
        "a".encode(charset)
    except (StopIteration, LookupError, ValueError):
        return ""
    return codecs.lookup(charset).name


def reply_types(document: Node, operation: Node) -> tuple[str, ...]:
    """Those of the replies to a request that worked."""
    replies = (
        reply for status, reply in as_object(operation.get("responses")).items() if str(status)[:1] == "2"
    )
    found = (name for reply in replies for name in as_object(follow(document, reply, "")[0].get("content")))
    return tuple(dict.fromkeys(map(as_header, found)))[:10]


def accept_header(replies: Iterable[str]) -> str:
    wanted = min(filter(is_json, replies), key=lambda name: bare(name) != JSON, default=JSON)
    return f"{wanted}, {'' if wanted == JSON else f'{JSON};q=0.9, '}*/*;q=0.5"
