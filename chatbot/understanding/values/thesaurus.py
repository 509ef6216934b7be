"""Everyday words for common options and tags, so that owners need not list them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import Literal, TypeVar

import yaml

from pptalk import effort
from pptalk.spec.words import split_name

T = TypeVar("T", bound=Hashable)
Shelf = Literal["options", "tags", "trades"]
_THE_REST = ("other", "exotic", "international", "any", "animal", "asian", "european", "mediterranean")


def _key(name: str) -> str:
    effort.checkpoint()
    return "".join(split_name(name)).replace("center", "centre")


def _load() -> dict[str, dict[str, tuple[str, ...]]]:
    shelves = yaml.load(files(__package__).joinpath("thesaurus.yaml").read_text("utf-8"), yaml.BaseLoader)
    return {
        shelf: {
            _key(name): tuple(filter(None, f"{names}, {others}".split(", ")))
            for names, others in lines.items()
            for name in names.split(", ")
        }
        for shelf, lines in shelves.items()
    }


_SHELVES = _load()
_FAMILIES = [own[1:] for own in _SHELVES["families"].values()]


def widened(names: Sequence[tuple[T, tuple[str, ...]]], shelf: Shelf) -> dict[T, tuple[str, ...]]:
    """Each thing's names and their everyday words, less those that would fit another of the things too."""
    taken = {_key(name) for _, own in names for name in own}
    extra = [{word for name in own[:1] for word in _SHELVES[shelf].get(_key(name), ())} for _, own in names]
    letters = [_key(own[0]) if own else "" for _, own in names]
    if shelf == "options" and len(_SHELVES["sizes"].keys() & letters) > 1:
        extra = [
            words | set(_SHELVES["sizes"].get(own, ())[1:]) for words, own in zip(extra, letters, strict=True)
        ]
    uses = Counter(word for words in extra for word in words)
    return {
        thing: (*own, *sorted(word for word in words if uses[word] == 1 and _key(word) not in taken))
        for (thing, own), words in zip(names, extra, strict=True)
    }


def topic_words(name: str) -> tuple[str, ...]:
    return _SHELVES["topics"].get(_key(name), ())


@lru_cache(maxsize=256)
def kin_of(options: tuple[str, ...]) -> tuple[str, ...]:
    """What else there is of the options' kind. A list with a wider option has room for them already."""
    said = {word for option in options for word in split_name(option)}
    family = max(_FAMILIES, key=lambda own: len(said.intersection(own)))
    own = sum(not set(split_name(option)).isdisjoint(family) for option in options)
    is_of_the_family = own > 1 and 2 * own >= len(options) and said.isdisjoint(_THE_REST)
    return tuple(member for member in family if is_of_the_family and said.isdisjoint(member.split()))
