"""The places where one request could end and another begin."""

from __future__ import annotations

import re

from chatbot.understanding.spans import Place, plain_words

_JOINT = re.compile(
    r"(?:[,;]|(?<!\b[DM][rs])(?<!\bMrs)(?<!\b[a-zA-Z])[.!?]+| [-–—]|\n)\s+"
    r"|\s+(?=(?:and|then|also|plus|after that|afterwards|as well as|oh and)\b)",
    re.IGNORECASE,
)
_MOST_JOINTS = 8


def joints(text: str) -> list[Place]:
    found = [Place(*joint.span()) for joint in _JOINT.finditer(text)][:_MOST_JOINTS]
    return [j for j in found if plain_words(text[: j.start]) and len(plain_words(text[j.end :])) >= 2]
