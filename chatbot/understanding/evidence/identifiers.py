"""How people write of records: names between small words, slugs and numbers and pointing words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from datetime import date
from itertools import groupby

from chatbot.dialogue.state import Sought
from chatbot.understanding.spans import (
    SMALL_WORDS,
    Chunk,
    Place,
    blanked,
    chunks_in,
    plain_words,
    stem,
    stems,
)
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Field

POINTERS = words("it its that this them their theirs those these him his her hers he she they there same")
ONESELF = words("me my mine myself i im")
PLACES = {
    **{
        word: at
        for at, word in enumerate(
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
        )
    },
    **{"top": 0, "1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "5th": 4, "last": -1, "bottom": -1, "final": -1},
}
_BETWEEN = (
    SMALL_WORDS
    | POINTERS
    | ONESELF
    | words(
        """about called named titled into onto off out up under over but so then now just also too again all
    one ones what whats which who whos whom where when how why has have had was were been did
    not no pls plz thanks than more should got get let give make show"""
    )
)
_LEADS = words("to called named titled about saying says as for be is with mentioning containing re : - that")
_RESUMES = words("in on for from under to with and due at into of please , . ; ? ! -")
_MANY = words("all every everything everyone many multiple several bulk both these those clear empty wipe")
_LONGEST_NAME = 9


def name_extents(text: str, nouns: Set[str]) -> Iterator[tuple[str, Place]]:
    """`nouns` are the stems of the words for things, which stand beside a name and are seldom in it."""
    chunks = chunks_in(text)

    def is_plain(chunk: Chunk) -> bool:
        return chunk.plain not in _BETWEEN and chunk.plain != "s" and any(map(str.isalnum, chunk.plain))

    for run in (list(own) for plain, own in groupby(chunks, is_plain) if plain):
        pieces = [list(own) for noun, own in groupby(run, lambda c: stem(c.plain) in nouns) if not noun]
        yield from [("run with nouns", _place(run, text))] if run not in pieces and len(run) < 5 else ()
        for piece in (piece for piece in pieces if not piece[0].is_dictated):
            yield "run", _place(piece, text)
            parts = (
                [piece[1:], piece[:-1], piece[:1], piece[-1:], piece[:2], piece[-2:]]
                if len(piece) > 1
                else []
            )
            yield from (("part of a run", _place(part, text)) for part in parts if part != piece)
        yield from (
            ("identifier", _place([c], text)) for c in run if c.is_an_identifier and not c.is_dictated
        )
    for at, chunk in enumerate(chunks):
        is_a_lead = chunk.plain in _LEADS or stem(chunk.plain) in nouns
        if is_a_lead and not (chunk.is_dictated and chunk.plain != ":"):
            yield from _tails(chunks[at + 1 :], text)


def pointing_words(text: str) -> Iterator[tuple[str, Place]]:
    for chunk in (chunk for chunk in chunks_in(text) if not chunk.is_dictated):
        how = "points" if chunk.plain in POINTERS else "oneself" if chunk.plain in ONESELF else ""
        if how or chunk.plain in PLACES:
            yield how or "a place", Place(chunk.start, chunk.end)


def speaks_of_many(text: str) -> bool:
    return any(chunk.plain in _MANY and not chunk.is_dictated for chunk in chunks_in(text))


def sought_by(said: str, field: Field, today: date) -> Sought:
    plain, noun = "".join(plain_words(said)), stems(field.refers.noun if field.refers else "")
    if plain in PLACES:
        return Sought(said, how="position", position=PLACES[plain])
    if plain in POINTERS or plain in ONESELF:
        return Sought(said, how="pointer" if plain in POINTERS else "me")
    said = re.sub(r"^[#@]|['’]s$", "", said)
    chunks = [chunk.plain for chunk in chunks_in(said) if chunk.plain != "s" and chunk.plain[-1].isalnum()]
    terms = [
        word for word in chunks if word not in _BETWEEN and (stem(word) not in noun or not word.isalpha())
    ]
    is_numbered = len(terms) == 1 and terms[0].lstrip("#").isdecimal() and len(chunks) <= 3
    sought = Sought(
        terms[0].lstrip("#") if is_numbered else said, tuple(terms or chunks), undated=tuple(terms)
    )
    for day in [day for day in find_dates(said, today, direction="any") if not day.weak][:1]:
        rest = {chunk.plain for chunk in chunks_in(blanked(said, [day]))}
        written = day.value.isoformat()[0 if str(day.value.year) in said else 4 :]
        return replace(sought, day=written, undated=tuple(term for term in terms if term in rest))
    return sought


def _tails(chunks: Sequence[Chunk], text: str) -> Iterator[tuple[str, Place]]:
    """What follows a word such as "called", up to each place where the request may go on."""
    chunks = chunks[1:] if chunks and chunks[0].plain in ("the", "my", "a", "our") else chunks
    if not chunks or not chunks[0].plain[-1].isalnum() or chunks[0].plain in _RESUMES | _LEADS:
        return
    ends = [at for at, chunk in enumerate(chunks) if chunk.plain in _RESUMES]
    for end in dict.fromkeys([*ends[:3], len(chunks)]):
        if 1 < end <= _LONGEST_NAME and chunks[end - 1].plain[-1].isalnum():
            yield "tail", _place(chunks[:end], text)


def _place(chunks: Sequence[Chunk], text: str) -> Place:
    is_numbered = re.match(r"#\d+$|@", text[chunks[0].start : chunks[0].end]) is not None
    return Place(chunks[0].start + is_numbered, chunks[-1].end)
