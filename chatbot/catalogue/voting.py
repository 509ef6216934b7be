"""Lets the example requests nearest to a message vote on its intent. Nothing is trained or kept."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from importlib import resources

import numpy as np
from numpy.typing import NDArray

ENOUGH_EXAMPLES = 8  # with fewer, an intent is left to the reader
VOTERS = 96
NO_TASK = ""
# Messages that ask for nothing, or for what a booking chat seldom offers. They vote for no task.
OTHER_TALK = resources.files(__package__).joinpath("other_talk.txt").read_text("utf-8").splitlines()
_SHARPNESS, _RIDGE = 2.0, 0.1
_NAME = re.compile(
    r"(?<=[\w,] )(?:(?i:dr|prof|professor|mrs?|ms)\.? (?-i:[A-Z])\w+|(?:dr|prof|mrs?|ms)\.? \w+"
    r"|(?!I\b|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)[A-Z]\w+(?: [A-Z0-9]\w+| \d)*)"
)


def unnamed(text: str) -> str:
    """The text with one name for all, since two requests are not alike for naming the same person."""
    capitals_mean_nothing = len(text.split()) > 3 and not re.search(r"(?<!\S)[a-z]", text)
    return text if capitals_mean_nothing or text.isupper() else _NAME.sub("Alex", text)


def votes(vector: NDArray[np.float32], rows: NDArray[np.float32], keys: Sequence[str]) -> dict[str, float]:
    """About 1 for the key of a row that the vector repeats, and about 0 for unrelated keys.

    This is kernel ridge regression: unlike a count of neighbours, it discounts what rivals have in common.
    """
    kernel = np.exp(_SHARPNESS * (np.einsum("ik,jk->ij", rows, rows) - 1)) + _RIDGE * np.eye(len(rows))
    weights = np.linalg.solve(kernel, np.exp(_SHARPNESS * (rows @ vector - 1)))
    totals: defaultdict[str, float] = defaultdict(float)
    for key, weight in zip(keys, weights.tolist(), strict=True):
        totals[key] += weight
    return dict(totals)
