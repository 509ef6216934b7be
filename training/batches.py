"""Examples as tensors. Many short sequences share each row, so that little of a batch is padding."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch.utils.data import Dataset

from chatbot.understanding.reader import pairs
from chatbot.understanding.reader.pairs import Pairing, Tokens
from chatbot.understanding.reader.probes import Act, ActProbe, FieldProbe
from pptalk.models.encoder import Vocabulary
from training.examples import UNKNOWN, Example
from training.mixture import Mixture

ROW = 256
_ROWS_FOR_LIKENESSES = 1 / 7
_TRIES = 12  # examples that may fail to fit before a batch counts as full

Batch = dict[str, torch.Tensor]


class Batches(Dataset[Batch]):
    """The batch of a step depends only on the seed and the step, whichever process makes it."""

    def __init__(self, mixture: Mixture, vocabulary: Vocabulary, seed: int, rows: int) -> None:
        self._mixture, self._vocabulary, self._seed, self._rows = mixture, vocabulary, seed, rows
        self._pairing = Pairing(vocabulary)
        self.likeness_rows = max(1, round(rows * _ROWS_FOR_LIKENESSES))

    def __getitem__(self, step: int) -> Batch:
        chance = Random(f"{self._seed} {step}")
        grid = _Grid(self._rows)
        groups = self._add_likenesses(grid, chance)
        grid.close(self.likeness_rows)
        misses, message, tokens = 0, None, Tokens([], [], [], [])
        for example in self._mixture.examples(chance):
            if example.message != message:
                message, tokens = example.message, self._pairing.tokens(example.message)
            if 0 < len(tokens.ids) <= pairs.WINDOW_TOKENS:
                misses += not self._add_example(grid, example, tokens)
            if misses == _TRIES:
                break
        return grid.tensors() | {"groups": torch.tensor(groups)}

    def _add_likenesses(self, grid: _Grid, chance: Random) -> list[int]:
        """Sequences 2n+1 and 2n+2 are the nth pair, and the result numbers each pair's group."""
        numbers: dict[str, int] = {}
        groups: list[int] = []
        while True:
            likeness = self._mixture.likeness(chance)
            first, second = (
                self._vocabulary.sentence(pairs.plain_words(text, 40))
                for text in (likeness.first, likeness.second)
            )
            if grid.room(self.likeness_rows) < len(first) + len(second):
                return groups
            for ids in (first, second):
                grid.place(ids, [0] * len(ids), self.likeness_rows)
            groups.append(numbers.setdefault(likeness.group, len(numbers)))

    def _add_example(self, grid: _Grid, example: Example, tokens: Tokens) -> bool:
        pair = self._pairing.pair(tokens, example.probe)
        if grid.room(self._rows) < len(pair.ids):
            return False
        row, start = grid.place(pair.ids, pair.traits, self._rows)
        for marker, label in zip(pair.markers, example.options, strict=True):
            grid.options[row, start + marker] = label
        if isinstance(example.probe, FieldProbe):
            grid.tokens[row, start + 1 : start + 1 + len(tokens.ids)] = token_labels(example, tokens)
            grid.wholes[row, start, 0] = example.indifferent
        elif isinstance(example.probe, ActProbe):
            grid.wholes[row, start, 1:] = [example.acts.get(act, 0) for act in Act]
        return True


def token_labels(example: Example, tokens: Tokens) -> list[int]:
    labels = [pairs.OUTSIDE] * len(tokens.ids)

    def within(start: int, end: int) -> list[int]:
        return [at for at, (left, right) in enumerate(tokens.offsets) if left < end and right > start]

    for start, end in example.vague:
        for at in within(start, end):
            labels[at] = UNKNOWN
    for start, end, refused in example.spans:
        for count, at in enumerate(within(start, end)):
            labels[at] = (pairs.BEGINS_REFUSED if refused else pairs.BEGINS_WANTED) + (count > 0)
    return labels


class _Grid:
    def __init__(self, rows: int) -> None:
        self.ids, self.traits, self.positions, self.sequences = np.zeros((4, rows, ROW), dtype=np.int64)
        self.tokens, self.options = np.full((2, rows, ROW), UNKNOWN, dtype=np.int64)
        self.wholes = np.full((rows, ROW, 1 + len(Act)), UNKNOWN, dtype=np.int8)
        self._free = np.full(rows, ROW)
        self._count = 0

    def room(self, rows: int) -> int:
        return int(self._free[:rows].max())

    def close(self, rows: int) -> None:
        self._free[:rows] = 0

    def place(self, ids: Sequence[int], traits: Sequence[int], rows: int) -> tuple[int, int]:
        row = int((self._free[:rows] >= len(ids)).argmax())
        start = ROW - int(self._free[row])
        part = row, slice(start, start + len(ids))
        self._free[row] -= len(ids)
        self._count += 1
        self.ids[part], self.traits[part] = ids, traits
        self.positions[part], self.sequences[part] = np.arange(len(ids)), self._count
        return row, start

    def tensors(self) -> Batch:
        names = ("ids", "traits", "positions", "sequences", "tokens", "options", "wholes")
        return {name: torch.from_numpy(getattr(self, name).copy()) for name in names}
