"""A fitted model for one question, and the decider that is made of them."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

from pptalk.models.encoder import EncoderUnavailable, Floats

FORMAT = "1"
Facts = Mapping[str, float]
QUESTIONS = (
    "acts",
    "words",
    "business",
    "glance",
    "doubt",
    "values",
    "offer",
    "joint",
    "purpose",
)  # loaded at once


class Row(NamedTuple):
    """All that is known about one thing to be judged. A fact that is left out is 0."""

    facts: Sequence[Facts]  # in parts, which rows may share
    cues: Sequence[str] = ()  # words in their context, each with a weight of its own
    vector: Floats | None = None


class Judge:
    """Safe to share between threads."""

    def __init__(self, model: bytes | Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # each judge would keep the room of its largest batch
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        described = self._session.get_modelmeta().custom_metadata_map
        if described.get("pptalk_format") != FORMAT:
            raise ValueError(f"it is not a judge of format {FORMAT}")
        self._facts, self._cues = (numbered(json.loads(described[key])) for key in ("facts", "cues"))
        self.answers: list[str] = json.loads(described["answers"])

    def chances(self, rows: Sequence[Row]) -> Floats:
        """For each row, a calibrated probability for each of `answers`."""
        if not rows:
            return np.zeros((0, len(self.answers)), np.float32)
        inputs = {"numbers": numbers_of(rows, self._facts), "cues": cues_of(rows, self._cues)}
        chances: Floats = self._session.run(None, inputs)[0]
        return chances

    def verdicts(self, rows: Sequence[Row]) -> list[dict[str, float]]:
        return [dict(zip(self.answers, row, strict=True)) for row in self.chances(rows).tolist()]


Decider = Mapping[str, Judge]  # by question


class _Judges(dict[str, Judge]):
    """A worker that never meets a service with records never holds their judges."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def __missing__(self, question: str) -> Judge:
        try:
            return self.setdefault(question, Judge(self._folder / f"{question}.onnx"))
        except Exception as error:  # ONNX Runtime's errors have no narrower common base
            fix = "Fit it again with `python -m training.decider`, or delete it to use the packaged one."
            raise EncoderUnavailable(f"The decider in {self._folder} is damaged ({error}). {fix}") from error


@lru_cache(maxsize=4)
def load_decider(folder: Path) -> Decider:
    judges = _Judges(folder)
    judges.update({question: judges[question] for question in QUESTIONS})
    return judges


def numbered(names: Sequence[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def numbers_of(rows: Sequence[Row], columns: Mapping[str, int]) -> Floats:
    """The facts, then the vector."""
    parts = {id(part): part for row in rows for part in row.facts}
    places, table = (
        {key: at for at, key in enumerate(parts)},
        np.zeros((len(parts), len(columns) + 1), np.float32),
    )
    owners = [at for at, part in enumerate(parts.values()) for _ in part]
    names = [columns.get(name, -1) for part in parts.values() for name in part]
    table[owners, names] = [value for part in parts.values() for value in part.values()]
    numbers: Floats = table[[[places[id(part)] for part in row.facts] for row in rows]].sum(axis=1)[:, :-1]
    vectors = [row.vector for row in rows if row.vector is not None]
    return np.hstack([numbers, np.stack(vectors)]) if vectors else numbers


def cues_of(rows: Sequence[Row], known: Mapping[str, int]) -> NDArray[np.int64]:
    """Padded with the number after the last cue's, which weighs nothing."""
    found = [[known[cue] for cue in dict.fromkeys(row.cues) if cue in known] for row in rows]
    width = max(1, *map(len, found))
    return np.array([own + [len(known)] * (width - len(own)) for own in found], np.int64)
