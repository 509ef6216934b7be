"""Chooses a varied share of a corpus, since every message costs a run of the model."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from random import Random

from training.decider.labelled import Line
from training.decider.public.labels import task

Conversation = Sequence[Line]


def choose(
    groups: Iterable[list[Conversation]], messages: int, chance: Random, *, alike: int = 2
) -> list[Conversation]:
    """About so many messages, from each group in turn: none twice, and few that differ only in values."""
    chosen: list[Conversation] = []
    seen: Counter[str] = Counter()
    for round in zip_longest(*(chance.sample(group, len(group)) for group in groups)):
        for conversation in filter(None, round):
            if messages <= 0:
                return chosen
            lines = list(_fresh(conversation, seen, alike))
            if said := sum(bool(line.text) for line in lines):
                chosen.append(lines)
                messages -= said
    return chosen


def _fresh(conversation: Conversation, seen: Counter[str], alike: int) -> Iterator[Line]:
    for line in conversation:
        shape = line.text
        for mark in reversed(line.marks):
            shape = f"{shape[: mark.start]} _{mark.target} {shape[mark.end :]}"
        words, shape = (" ".join(re.findall(r"\w+", text.lower())) for text in (line.text, shape))
        keys = f"{line.asking}: {words}", f"{line.asking}; {shape}"
        if line.text and not seen[keys[0]] and seen[keys[1]] < alike:
            seen.update(keys)
            yield line
        elif line.operations:
            yield task(line.operations[0])
