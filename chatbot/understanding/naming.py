"""Finds the business that a message names."""

from __future__ import annotations

import re
from dataclasses import dataclass

from chatbot.dialogue.world import Businesses
from chatbot.understanding.plain import plain_words
from chatbot.understanding.scene import Scene
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated

_LEADS_TO_A_NAME = re.compile(
    r"\b(at|try|called|book|prefer|choose|go with|go for)( the)?\s+$", re.IGNORECASE
)
_MOST_NAMESAKES = 20
_PRONOUNS = frozenset({"one", "it", "that", "this", "any", "another", "other"})
_PADDING = re.compile(r"\W*(the)?\W*(one|please|thanks|then)?\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Named:
    start: int
    end: int
    service: str
    refused: bool
    in_full: bool


def named_business(text: str, scene: Scene, among: Businesses = -1) -> Named | None:
    question = scene.state.question
    on_offer = (
        sum(map(scene.catalogue.bit, question.options)) if question and question.kind == "service" else 0
    )
    found: list[Named] = []
    for mention, bearers in scene.catalogue.named(text):
        bearers = bearers & among & on_offer or bearers & among
        if 1 < bearers.bit_count() <= _MOST_NAMESAKES:  # one name may be the start of another
            typed = plain_words(text[mention.start : mention.end])
            exact = [s.id for s in scene.catalogue.services(bearers) if plain_words(s.name) == typed]
            bearers = sum(map(scene.catalogue.bit, exact)) or bearers
        service = next(scene.catalogue.services(bearers), None)
        if service is None or bearers.bit_count() > 1:
            continue
        in_full = " " in mention.value and not mention.weak
        if in_full or bearers & on_offer or _reads_as_a_name(mention, text):
            found.append(
                Named(mention.start, mention.end, service.id, is_negated(text, mention.start), in_full)
            )
    return max(found, key=lambda named: (not named.refused, named.end - named.start), default=None)


def _reads_as_a_name(mention: Mention[str], text: str) -> bool:
    """One word of a name may be an everyday word, so it needs a capital, a lead-in or the whole message."""
    before, after = text[: mention.start], text[mention.end :]
    is_capitalised = text[mention.start].isupper() and re.search(r"\w[ ,]+$", before) is not None
    stands_alone = _PADDING.fullmatch(before + after) is not None
    if text[mention.start : mention.end].casefold() in _PRONOUNS:
        return False
    if mention.weak:
        return " " in mention.value or _LEADS_TO_A_NAME.search(before) is not None
    return is_capitalised or stands_alone or _LEADS_TO_A_NAME.search(before) is not None
