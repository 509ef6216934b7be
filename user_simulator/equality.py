"""When two values count as the same, and when a text mentions one."""

from __future__ import annotations

import re

from pptalk.spec.model import Json, Kind

_BOOLEANS = {"yes": "true", "no": "false"}
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_ENDINGS = "(?:ly|s|ern)?"  # "moderately", "terraces", "northern"


def same(kind: Kind, one: Json, other: Json) -> bool:
    """Equal but for spelling that changes no meaning: case, spacing, a phone's dashes, zero seconds."""
    return _canonical(kind, one) == _canonical(kind, other)


def contains(text: str, words: str) -> bool:
    """Whatever the case, the spacing and the style of quotation marks."""
    return _plain(words) in _plain(text)


def mentions(text: str, value: Json) -> bool:
    words = r"\W+".join(map(re.escape, re.findall(r"[^\W_]+", str(value))))
    return bool(words and re.search(rf"\b{words}{_ENDINGS}\b", text, re.IGNORECASE))


def _plain(text: str) -> str:
    return " ".join(text.casefold().translate(_STRAIGHT_QUOTES).split())


def _canonical(kind: Kind, value: Json) -> list[str]:
    if isinstance(value, list | tuple):
        return sorted(text for item in value for text in _canonical(kind, item))
    text = _plain(str(value))
    match kind:
        case Kind.PHONE:
            text = re.sub(r"[^\d+]", "", text)
        case Kind.TIME if clock := re.fullmatch(r"(\d\d?:\d\d)(:00)?(z|[+-]\d\d:\d\d)?", text):
            text = clock[1].zfill(5)
        case Kind.DATETIME:
            text = text.replace(" ", "t")[:16]
        case Kind.BOOLEAN:
            text = _BOOLEANS.get(text, text)
        case Kind.INTEGER | Kind.NUMBER if re.fullmatch(r"-?\d+(\.\d+)?", text):
            text = repr(float(text))
    return [text]
