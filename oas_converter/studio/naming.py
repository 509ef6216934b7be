"""Names for programs, made from the words that an owner typed for people."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container

PROGRAM_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,63}")
_FILLERS = frozenset({"a", "an", "the", "my", "your", "our"})


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().replace("'", "")
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", plain)
    words = [word for word in re.findall(r"[a-z][a-z0-9]*", spaced.lower()) if word not in _FILLERS]
    return " ".join(words[:5])[:60].split()


def snake(text: str) -> str:
    return "_".join(_words(text))


def kebab(text: str) -> str:
    return "-".join(_words(text))


def camel(text: str) -> str:
    first, *rest = _words(text) or [""]
    return first + "".join(word.capitalize() for word in rest)


def unused(name: str, taken: Container[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}{number}"
    return candidate
