"""Forms of a word that name the same option: spellings, plurals and a few endings."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from chatbot.understanding.values.spelled import CARDINALS
from chatbot.understanding.values.spelling import fold
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.words import singular as singular_of

_SAME = {
    **{word: str(value) for word, value in CARDINALS.items()},
    **{"first": "1st", "second": "2nd", "third": "3rd", "-": "minus"},
    **{"&": "and", "+": "plus", "#": "sharp", "grey": "gray", "tyre": "tire", "tyres": "tires"},
    **{"cheque": "check", "cheques": "checks", "aluminium": "aluminum", "jewellery": "jewelry"},
    **{"doughnut": "donut", "doughnuts": "donuts", "yoghurt": "yogurt", "chilli": "chili", "cosy": "cozy"},
    **{"programme": "program", "barbeque": "barbecue", "bbq": "barbecue", "omelette": "omelet"},
    **{"aeroplane": "airplane", "whisky": "whiskey", "pyjamas": "pajamas", "saint": "st"},
}
_AMERICAN = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(col|flav|fav|harb|neighb|lab|hon|hum|parl|sav|behavi|arm)our", r"\1or"),
        (r"(cent|theat|met|lit|fib)re(?=s?$)", r"\1er"),
        (r"(?<=...[iy])s(?=e[drs]?$|ing$|ations?$)", "z"),
        (r"(?<=...e)ll(?=ed$|ing$|ers?$|ors?$|ation)", "l"),
        (r"(?<=[phn])ae(?=[dmst])", "e"),
        (r"(?<=..l)ogue", "og"),
        (r"(lic|def|off)ence", r"\1ense"),
    )
]
_IRREGULAR = {
    **{"children": "child", "men": "man", "women": "woman", "feet": "foot", "teeth": "tooth"},
    "leaves": "leaf",
    **{"northern": "north", "southern": "south", "eastern": "east", "western": "west", "central": "center"},
}
_NOT_PLURAL = words("news does goes this thus lens means thanks sometimes always perhaps")
# Only these take -er and -est: a corner is not more corn.
_GRADABLE = words(
    """cheap dear pricey big small large tiny long short tall high low wide narrow deep thick thin heavy light
    dark bright fast slow quick early late hot cold warm cool mild spicy sweet strong weak soft hard firm
    quiet loud new old young near close easy simple safe fancy posh cozy"""
)
_NOT_ADVERB_OF = words("hard like short late high near large real bare fair most main love live sure")


class Forms(NamedTuple):
    exact: str  # the same for British and American spelling
    singular: str
    base: str  # "cheaper" and "cheaply" come from "cheap"


@lru_cache(maxsize=8192)
def forms(typed: str) -> Forms:
    word = fold(typed)
    word = _SAME.get(word, word)
    exact, singular = _american(word), _american(_singular(word))
    base = _base(exact)
    return Forms(exact, singular, _singular(base) if base else singular)


def _american(word: str) -> str:
    if len(word) >= 5:
        for pattern, spelling in _AMERICAN:
            word = pattern.sub(spelling, word)
    return word


def _singular(word: str) -> str:
    """A stem that the singular and the plural share, which need not be a word."""
    word = _IRREGULAR.get(word, word)
    if len(word) < 4 or word in _NOT_PLURAL:
        return word
    word = singular_of(word)
    # A name that no dictionary has could come from either: "blondies", "slushies".
    return word[:-2] + "y" if word.endswith("ie") and len(word) > 4 else word


def _base(word: str) -> str | None:
    if graded := re.fullmatch(r"(.{2,}?)(?:er|est|ish)", word):
        stem = graded[1]
        candidates = (stem, stem + "e", stem[:-1], stem[:-1] + "y", stem[:-1] + "ey")
        return next((candidate for candidate in candidates if candidate in _GRADABLE), None)
    if compass := re.fullmatch(r"(north|south|east|west)(?:side|end)", word):
        return compass[1]
    if word.endswith("ly") and len(word) >= 6 and word[:-2] not in _NOT_ADVERB_OF:
        return re.sub(r"(?<=[ai]b)$", "le", word[:-2])
    return None
