"""How a message and a probe are laid out as the model's input. Training uses this module too.

A change here changes what the weights mean, so it needs a new training run.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from chatbot.understanding.reader.probes import Act, ActProbe, FieldProbe, IntentProbe, Probe, TagProbe
from pptalk.models.encoder import Vocabulary

# The columns of the model's scores.
TOKEN_COLUMNS = slice(0, 5)  # on a message token, one of:
OUTSIDE, BEGINS_WANTED, INSIDE_WANTED, BEGINS_REFUSED, INSIDE_REFUSED = range(5)
OPTION_COLUMNS = slice(5, 8)  # on an option's marker, one of:
UNMENTIONED, WANTED, REFUSED = range(3)
INDIFFERENT_COLUMN = 8  # on the first token
ACT_COLUMNS = slice(9, 9 + len(Act))  # on the first token, any of
COLUMNS = ACT_COLUMNS.stop

# A token's traits tell the model what lower-cased word pieces hide.
IN_MESSAGE, ECHOED, CAPITAL, ATTACHED = 1, 2, 4, 8
TRAITS = 16

WINDOW_TOKENS = 112
MAX_OPERATIONS = 8
MAX_OPTIONS = 12
_HEAD_TOKENS = 56
_OPTION_TOKENS = 30
_DESCRIPTION_WORDS = 20
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|_|(?<=[a-z])[./](?=[a-z])")
_MARKUP = re.compile(r"https?://\S+|<[^<>]*>|[`*#|\[\]{}]")


@dataclass(frozen=True, slots=True)
class Tokens:
    """A message, or a window of a long one."""

    ids: list[int]
    traits: list[int]
    offsets: list[tuple[int, int]]
    words: list[int | None]  # pieces of one word share a number

    def window(self, start: int, end: int) -> Tokens:
        part = slice(start, end)
        return Tokens(self.ids[part], self.traits[part], self.offsets[part], self.words[part])


@dataclass(frozen=True, slots=True)
class Pair:
    """[CLS] message [SEP] probe, with a marker before each option, [SEP]."""

    ids: list[int]
    traits: list[int]
    markers: list[int]  # positions


class Pairing:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._ids = lru_cache(maxsize=8192)(lambda text: vocabulary.split(text).ids)

    def tokens(self, message: str) -> Tokens:
        encoding = self._vocabulary.split(message)
        offsets = encoding.offsets
        traits = [
            IN_MESSAGE
            + CAPITAL * message[start].isupper()
            + ATTACHED * (start > 0 and not message[start - 1].isspace())
            for start, _ in offsets
        ]
        return Tokens(encoding.ids, traits, offsets, encoding.word_ids)

    def pair(self, message: Tokens, probe: Probe) -> Pair:
        head, options = probe_text(probe)
        vocabulary = self._vocabulary
        asked = self._ids(head)[:_HEAD_TOKENS]
        markers = []
        for option in options:
            markers.append(len(message.ids) + 2 + len(asked))
            asked += [vocabulary.marker, *self._ids(option)[:_OPTION_TOKENS]]
        in_message, in_probe = set(message.ids), set(asked)
        traits = [
            0,
            *(t + ECHOED * (i in in_probe) for i, t in zip(message.ids, message.traits, strict=True)),
            0,
            *(ECHOED * (i in in_message) for i in asked),
            0,
        ]
        ids = [vocabulary.start, *message.ids, vocabulary.separator, *asked, vocabulary.separator]
        return Pair(ids, traits, markers)


def probe_text(probe: Probe) -> tuple[str, list[str]]:
    """The probe's opening words, and those of each option."""
    if isinstance(probe, ActProbe):
        return f"act {plain_words(probe.asking)} : {plain_words(probe.about)}", []
    if isinstance(probe, IntentProbe):
        return "task", [operation_text(*operation) for operation in probe.operations]
    if isinstance(probe, FieldProbe):
        return _field_text(probe), [plain_words(option) for option in probe.options]
    if isinstance(probe, TagProbe):
        return "features", [plain_words(tag) for tag in probe.tags]
    return "hour", ["evening"]


def operation_text(domain: str, intent: str, summary: str) -> str:
    named = f"{plain_words(intent, 8)} : {plain_words(summary)}"
    return f"{plain_words(domain, 4)} , {named}" if domain else named


@lru_cache(maxsize=8192)
def plain_words(text: str, limit: int = _DESCRIPTION_WORDS) -> str:
    """A name or a description as a few lower-case words: checkInDate becomes "check in date"."""
    words = _WORD_BREAK.sub(" ", _MARKUP.sub(" ", text[:400])).split()
    return " ".join(words[:limit]).lower().rstrip(".")


def _field_text(probe: FieldProbe) -> str:
    name, description = plain_words(probe.name, 8), plain_words(probe.description)
    turn = "asked" if probe.asked else "open"
    if probe.other_asked and not probe.asked:
        turn = f"after {plain_words(probe.other_asked, 5)}"
    text = f"{turn} ; {plain_words(probe.intent, 6)} ; {plain_words(probe.kind)} ; {name}"
    return text if description in ("", name) else f"{text} : {description}"
