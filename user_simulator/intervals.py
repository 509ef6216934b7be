"""Figures with 95% confidence intervals. The same data always give the same interval."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Z = 1.959964
_RESAMPLES = 2000

Totals = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float


def proportion(successes: float, total: int) -> Estimate:
    """Wilson's interval, which stays wide when every case or none succeeds."""
    share = successes / total
    spread = _Z * math.sqrt(share * (1 - share) / total + _Z**2 / (4 * total**2))
    centre, scale = share + _Z**2 / (2 * total), 1 + _Z**2 / total
    low, high = (centre - spread) / scale, (centre + spread) / scale
    return Estimate(share, max(0.0, min(low, share)), min(1.0, max(high, share)))


def mean(values: Sequence[float]) -> Estimate:
    return ratio([(value, 1) for value in values])


def ratio(pairs: ArrayLike) -> Estimate:
    """The sum of the first column over the sum of the second, where each row is an independent case."""
    return bootstrap(pairs, lambda totals: quotient(totals[0], totals[1]))


def bootstrap(rows: ArrayLike, statistic: Callable[[Totals], float]) -> Estimate:
    """Resample whole rows and apply `statistic` to their column totals. It may give NaN for "undefined"."""
    table = np.asarray(rows, dtype=np.float64)
    count = len(table)
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), size=_RESAMPLES)
    low, high = np.nanpercentile([statistic(totals) for totals in draws @ table], [2.5, 97.5])
    return Estimate(float(statistic(table.sum(axis=0))), float(low), float(high))


def quotient(above: float, below: float) -> float:
    return above / below if below else math.nan
