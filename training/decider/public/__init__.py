"""The public corpora's training splits as labelled conversations."""

from __future__ import annotations

from pathlib import Path
from random import Random

from training.decider.labelled import Town
from training.decider.public import clinc150, multidogo, nlupp, restaurants8k, sgd, star, taskmaster4, tools

_CORPORA = (star, restaurants8k, nlupp, multidogo, taskmaster4, tools, clinc150, sgd)


def public_towns(data: Path, seed: int) -> list[Town]:
    """`data` is laid out like shared/data. A FileNotFoundError names a file that it lacks."""
    # Each corpus has its own chance, so that a change to one leaves the others' messages as they were.
    towns = (town for corpus in _CORPORA for town in corpus.towns(data, Random(f"{seed} {corpus.__name__}")))
    return [town for town in towns if town.conversations]
