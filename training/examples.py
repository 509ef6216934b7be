"""A labelled message, and the examples that probes make of it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from chatbot.understanding.reader.pairs import REFUSED, UNMENTIONED, WANTED
from chatbot.understanding.reader.probes import Act, ActProbe, FieldProbe, Probe

UNKNOWN = -100  # a label that the source cannot vouch for; it is left out of the loss


@dataclass(frozen=True, slots=True)
class Piece:
    """Some words of a message, and what they say about a field."""

    text: str
    field: str = ""
    option: str | None = None
    refused: bool = False
    exact: bool = True  # these very words are the value; else they only imply it
    indifferent: bool = False
    verbatim: bool = False  # a code or an address that a typo would turn into another


Message = list[Piece]


@dataclass(frozen=True, slots=True)
class Example:
    message: str
    probe: Probe
    source: str
    spans: Sequence[tuple[int, int, bool]] = ()  # start, end, refused
    vague: Sequence[tuple[int, int]] = ()  # characters whose label is unknown
    options: Sequence[int] = ()
    acts: Mapping[Act, int] = field(default_factory=dict)  # 1 or UNKNOWN; the others are 0
    indifferent: int = 0


@dataclass(frozen=True, slots=True)
class Likeness:
    """Two texts whose embeddings should be close. Those of one group are never pushed apart."""

    first: str
    second: str
    group: str


def text_of(message: Message) -> str:
    return "".join(piece.text for piece in message)


def fill(frame: str, **parts: Message) -> Message:
    """The frame with each {name} replaced by that part. {} is the part called `value`."""
    message: Message = []
    for index, text in enumerate(re.split(r"\{(\w*)\}", frame)):
        if index % 2:
            message += parts[text or "value"]
        elif text:
            message.append(Piece(text))
    return message


def refusing(message: Message) -> Message:
    return [replace(piece, refused=True) if piece.field else piece for piece in message]


def act_example(
    message: Message, probe: ActProbe, source: str, acts: Iterable[Act], maybe: Iterable[Act] = ()
) -> Example:
    return Example(
        text_of(message), probe, source, acts=dict.fromkeys(maybe, UNKNOWN) | dict.fromkeys(acts, 1)
    )


def field_example(
    message: Message, key: str, probe: FieldProbe, source: str, options: Sequence[str]
) -> Example:
    """`options` are the probe's, spelled as the message's pieces name them."""
    spans, vague, stances, indifferent, start = [], [], {}, 0, 0
    for piece in message:
        end = start + len(piece.text)
        if piece.field == key and piece.indifferent:
            indifferent = 1
        elif piece.field == key:
            stances[piece.option] = REFUSED if piece.refused else WANTED
            if piece.exact:
                spans.append((start, end, piece.refused))
            else:
                # Without words of its own, a value may be implied anywhere in the message.
                vague.append((start, end) if piece.text else (0, len(text_of(message))))
        start = end
    labels = [stances.get(option, UNMENTIONED) for option in options]
    return Example(text_of(message), probe, source, spans, vague, labels, indifferent=indifferent)


def roughen(message: Message, chance: Random) -> Message:
    """The message as people type it: any case, little punctuation, a slip of the finger."""
    pieces = [piece for piece in message if piece.text]
    wordless = [piece for piece in message if not piece.text]
    texts = [piece.text for piece in pieces]
    if not texts:
        return message
    if chance.random() < 0.12:
        at = chance.randrange(len(texts))
        texts[at] = texts[at] if pieces[at].verbatim else _typo(texts[at], chance)
    if chance.random() < 0.2:
        for at, piece in enumerate(pieces):
            if not (piece.field and piece.exact):
                texts[at] = re.sub(r"[,.!?;'](?= |$)|'", "", texts[at])
    style = chance.random()
    if style < 0.35:
        texts = [text.lower() for text in texts]
    elif style < 0.37:
        texts = [text.upper() for text in texts]
    elif style < 0.8:
        texts[0] = texts[0][:1].upper() + texts[0][1:]
    pieces = [replace(piece, text=text) for piece, text in zip(pieces, texts, strict=True)]
    if texts[-1][-1:].isalnum() and chance.random() < 0.35:
        asks = re.match(
            r"(?i)(can|could|what|how|is|are|do|does|wh\w+|would|may|any chance) ", "".join(texts)
        )
        pieces.append(Piece("?" if asks else chance.choice([".", ".", ".", ".", ".", "!", "?", "...", "!!"])))
    return pieces + wordless


def _typo(text: str, chance: Random) -> str:
    words = list(re.finditer(r"[A-Za-z]{5,}", text))
    if not words:
        return text
    word = chance.choice(words)
    at = chance.randrange(word.start() + 1, word.end() - 1)
    left, this, following, right = text[:at], text[at], text[at + 1], text[at + 2 :]
    slips = [following, this + this + following, following + this, chance.choice("aeiorstn") + following]
    return left + chance.choice(slips) + right
