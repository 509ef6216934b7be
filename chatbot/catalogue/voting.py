"""Lets the example requests nearest to a message vote on its intent. Nothing is trained or kept."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib import resources
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ENOUGH_EXAMPLES = 8  # with fewer, an intent is left to the reader
VOTERS = 128
NO_TASK = ""
# Messages that ask for nothing, or for what services seldom offer. They vote for no task.
_OTHER_TALK = resources.files(__package__).joinpath("other_talk.txt").read_text("utf-8").splitlines()
_SHARPNESS, _WORDING_WEIGHT, _RIDGE = 2.0, 0.5, 0.2
_PAIR_WEIGHT, _STEM_LETTERS, _MOST_WORDS = 0.7, 5, 40
_NAME = re.compile(
    r"(?<=[\w,] )(?:(?i:dr|prof|professor|mrs?|ms)\.? [A-Z]\w+|(?:dr|prof|mrs?|ms)\.? \w+"
    r"|(?!I\b|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)[A-Z]\w+(?: [A-Z0-9]\w+| \d)*)"
)


class Voter(NamedTuple):
    offer: str  # its key
    text: str
    vector: NDArray[np.float32]


@lru_cache(maxsize=4)
def other_talk(embed: Callable[[Sequence[str]], NDArray[np.float32]]) -> list[Voter]:
    return [
        Voter(NO_TASK, text, vector) for text, vector in zip(_OTHER_TALK, embed(_OTHER_TALK), strict=True)
    ]


def unnamed(text: str) -> str:
    """The text with one name for all, since two requests are not alike for naming the same person."""
    capitals_mean_nothing = len(text.split()) > 3 and not re.search(r"(?<!\S)[a-z]", text)
    return text if capitals_mean_nothing or text.isupper() else _NAME.sub("Alex", text)


def votes(text: str, vector: NDArray[np.float32], voters: Sequence[Voter]) -> dict[str, float]:
    """About 1 for the intent of an example that the text repeats, and about 0 for unrelated ones.

    This is kernel ridge regression: unlike a count of neighbours, it discounts what rivals have in common.
    """
    meanings = np.stack([vector, *(voter.vector for voter in voters)])
    # Embeddings hardly tell "remove me from the team" from "remove the team". The small words do.
    wordings = _wordings([text, *(voter.text for voter in voters)])
    kernel = np.exp(_SHARPNESS * (meanings @ meanings.T - 1)) + _WORDING_WEIGHT * wordings @ wordings.T
    weights = np.linalg.solve(kernel[1:, 1:] + _RIDGE * np.eye(len(voters)), kernel[0, 1:])
    totals: defaultdict[str, float] = defaultdict(float)
    for voter, weight in zip(voters, weights.tolist(), strict=True):
        totals[voter.offer] += weight
    return dict(totals)


def _wordings(texts: Sequence[str]) -> NDArray[np.float32]:
    """A unit row for each text, over the words and pairs of words that any of them has."""
    terms = [_terms(text) for text in texts]
    columns = {term: column for column, term in enumerate(dict.fromkeys(t for own in terms for t in own))}
    rows = np.zeros((len(texts), len(columns)), dtype=np.float32)
    for row, own in zip(rows, terms, strict=True):
        row[[columns[term] for term in own]] = list(own.values())
    return rows


@lru_cache(maxsize=4096)
def _terms(text: str) -> dict[str, float]:
    words = re.findall(r"[^\W\d_]+", re.sub("['’]", "", text.casefold()))[:_MOST_WORDS]
    stems = [word[:_STEM_LETTERS].rstrip("s") or word for word in words]
    terms = dict.fromkeys(stems, 1.0) | {f"{a} {b}": _PAIR_WEIGHT for a, b in pairwise(["", *stems])}
    length = sum(weight**2 for weight in terms.values()) ** 0.5
    return {term: weight / length for term, weight in terms.items()}
