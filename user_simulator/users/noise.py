"""The ways in which real people are harder to serve than a script."""

from __future__ import annotations

import re
from collections.abc import Collection
from enum import StrEnum
from random import Random


class Noise(StrEnum):
    TYPOS = "typos"
    CHANGES = "changes"
    ASIDES = "asides"


SIDE_QUESTIONS = (
    "Sorry, what is their address?",
    "Why do you need to know that?",
    "Hang on, am I talking to a real person?",
    "By the way, is there parking nearby?",
    "What have I told you so far?",
)
_TYPO_RATE = 0.2  # of the words long enough to survive one


def with_typos(text: str, spared: Collection[str], rng: Random) -> str:
    """Swap, drop or double a letter here and there, but not in the words that nobody could restore."""
    untouchable = {word for phrase in spared for word in re.findall(r"\w+", phrase.casefold())}

    def mistype(found: re.Match[str]) -> str:
        word = found[0]
        if word.casefold() in untouchable or rng.random() >= _TYPO_RATE:
            return word
        at = rng.randrange(1, len(word) - 1)
        slipped = rng.choice((word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]))
        return word[:at] + slipped + word[at + 2 :]

    return re.sub(r"\b[A-Za-z]{5,}\b", mistype, text)
