"""A message without the invisible and look-alike characters that phones put in it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from chatbot.understanding.values.mention import Mention

T = TypeVar("T")

_INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe00-\ufe0f\ufeff]"
)
_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])\u200b(?=\w)|(?<=\d)\u200b(?=[^\W\d]{3})")
_LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u2007\u2008\u2009\u200a\u202f\u3000", " "),
        **dict.fromkeys("\u2010\u2011\u2012\u2212", "-"),
        **{"\u2236": ":", "\u2044": "/", "′": "'", "″": '"', "”": '"', "º": "°", "˚": "°", "×": "x"},
        **{chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)},  # full width
    }
)


def visible(text: str) -> tuple[str, Sequence[int]]:
    """What the user saw, and where in `text` each of its characters is."""
    if text.isascii():
        return text, range(len(text))
    text = _BETWEEN_WORDS.sub(" ", text).translate(_LOOK_ALIKES)
    hidden = {match.start() for match in _INVISIBLE.finditer(text)}
    return _INVISIBLE.sub("", text), [place for place in range(len(text)) if place not in hidden]


def find_visible(text: str, find: Callable[[str], list[Mention[T]]]) -> list[Mention[T]]:
    """Search what the user saw, and give offsets into `text`."""
    seen, places = visible(text)
    return [replace(found, start=places[found.start], end=places[found.end - 1] + 1) for found in find(seen)]
