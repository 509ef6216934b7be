"""A question's rows as arrays, gathered on every core."""

from __future__ import annotations

import multiprocessing
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chatbot.understanding.decide.judge import Decider, numbered, numbers_of
from pptalk.models.encoder import Floats
from training.decider.marking import UNKNOWN
from training.decider.questions import Question
from training.decider.replay import Case

_RAREST_CUE = 3  # messages
_RAREST_FACT = 5  # rows
_MOST_CUES = 96  # of one row
_CHUNK = 200


class Lesson(NamedTuple):
    case: Case
    source: str
    weight: float
    fold: int
    only_for: str = ""  # the one question that it is for


@dataclass(frozen=True, slots=True)
class Table:
    facts: list[str]
    cues: list[str]
    numbers: Floats  # the facts, then the vector
    cue_numbers: NDArray[np.int32]
    labels: Floats
    weights: Floats
    folds: NDArray[np.int64]
    lessons: NDArray[np.int64]  # which one each row is from


class _Part(NamedTuple):
    facts: list[str]
    numbers: Floats
    cues: list[list[str]]
    labels: list[Sequence[float]]
    lessons: list[int]


_job: tuple[
    Question, Sequence[Lesson], Sequence[Decider]
]  # inherited by the workers, as it cannot be pickled


def table_of(question: Question, lessons: Sequence[Lesson], deciders: Sequence[Decider]) -> Table:
    """Each lesson is heard by the judges that were fitted without its town."""
    global _job
    _job = question, lessons, deciders
    with multiprocessing.get_context("fork").Pool(len(os.sched_getaffinity(0))) as pool:
        parts = [part for part in pool.imap(_gather, range(0, len(lessons), _CHUNK)) if part]
    used: Counter[str] = Counter()
    heard: Counter[str] = Counter()
    for part in parts:
        used.update(dict(zip(part.facts, np.count_nonzero(part.numbers, axis=0).tolist(), strict=False)))
        heard.update(
            cue
            for _, cue in {(at, cue) for at, own in zip(part.lessons, part.cues, strict=True) for cue in own}
        )
    facts = numbered(sorted(name for name, count in used.items() if count >= _RAREST_FACT))
    cues = numbered(sorted(cue for cue, count in heard.items() if count >= _RAREST_CUE))
    origins = np.array([at for part in parts for at in part.lessons])
    width = parts[0].numbers.shape[1] - len(parts[0].facts)
    numbers = np.zeros((len(origins), len(facts) + width), np.float32)
    cue_numbers, row = np.full((len(origins), _MOST_CUES), len(cues), np.int32), 0
    for part in parts:
        kept = [at for at, name in enumerate(part.facts) if name in facts]
        rows = slice(row, row + len(part.lessons))
        numbers[rows, [facts[part.facts[at]] for at in kept]] = part.numbers[:, kept]
        numbers[rows, len(facts) :] = part.numbers[:, len(part.facts) :]
        for own in part.cues:
            known = [cues[cue] for cue in own if cue in cues][:_MOST_CUES]
            cue_numbers[row, : len(known)], row = known, row + 1
    longest = (cue_numbers < len(cues)).sum(axis=1).max()
    return Table(
        list(facts), list(cues), numbers, cue_numbers[:, : max(1, longest)],
        np.array([labels for part in parts for labels in part.labels], np.float32),
        np.array([lessons[at].weight for at in origins], np.float32),
        np.array([lessons[at].fold for at in origins]), origins,
    )  # fmt: skip


def _gather(start: int) -> _Part | None:
    question, lessons, deciders = _job
    found = [
        (at, row, labels)
        for at, lesson in enumerate(lessons[start : start + _CHUNK], start)
        for row, labels in question.rows(lesson.case, deciders[lesson.fold])
        if any(label != UNKNOWN for label in labels)
    ]
    if not found:
        return None
    rows = [row for _, row, _ in found]
    facts = sorted({name for part in {id(p): p for row in rows for p in row.facts}.values() for name in part})
    cues = [list(dict.fromkeys(row.cues)) for row in rows]
    return _Part(facts, numbers_of(rows, numbered(facts)), cues, [f[2] for f in found], [f[0] for f in found])
