"""How likely a message is to be urgent: logistic regression on its embedding, its words and its cues.

The embedding counts by the products of its parts as well, since urgency lies in combinations: a pipe is no
matter, nor is a ceiling, but a pipe through a ceiling is.
"""

from __future__ import annotations

import hashlib
import json
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sample_services.assistant.focus.triage.cues import cues
from sample_services.assistant.focus.triage.sentences import plain
from sample_services.assistant.focus.triage.timing import Moment, against_the_clock, find_moments
from sample_services.assistant.focus.triage.verdict import Recognisers

log = logging.getLogger(__name__)

Floats = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Floats]

FOLDER = Path(__file__).with_name("english")
FITTED = FOLDER / "urgency.json"
EXAMPLES_SENT = datetime(2025, 6, 11, 10)
THRESHOLD = 0.22  # under a half, since a missed emergency costs more than an interruption
_PROBE = "The harbour office will ring you about the parcel before it closes."
_ARRAYS = ("probe", "centre", "embedding", "directions", "strengths")
_SAME_ENCODER = 0.998  # int8 arithmetic differs a little between processors
# The scale of each kind of input sets how far regularisation lets it count.
_CUE, _WORD = 0.7, 0.55
_LINEAR, _QUADRATIC = 3.0, 15.0  # of the embedding, and of the products of its parts
_DIRECTIONS = 128  # of those products, as many are kept
_FAINT = 0.02  # a sign that weighs less is dropped


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    urgent: bool
    question: bool


@dataclass(frozen=True, slots=True)
class Inputs:
    embedding: Floats
    signs: dict[str, float]


@dataclass(frozen=True, slots=True)
class UrgencyModel:
    examples: str  # a digest of what it was fitted on
    probe: Floats  # one embedding, by which to know the encoder that it was fitted with
    centre: Floats  # the examples' mean embedding
    embedding: Floats
    directions: Floats  # the square of the embedding along each counts by its strength
    strengths: Floats
    signs: dict[str, float]

    def chance(self, inputs: Inputs) -> float:
        point = _around(self.centre, inputs.embedding)
        score = float(self.embedding @ point + self.strengths @ (self.directions @ point) ** 2)
        score += sum(self.signs.get(name, 0.0) * value for name, value in inputs.signs.items())
        return float(1 / (1 + np.exp(-score)))

    def save(self) -> None:
        arrays = {name: getattr(self, name).astype(float).round(4).tolist() for name in _ARRAYS}
        stored = {"format": 2, "examples": self.examples, **arrays, "signs": self.signs}
        FITTED.write_text(json.dumps(stored, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


def inputs_of(text: str, moments: list[Moment], embed: Embed) -> Inputs:
    reworded = against_the_clock(text, moments)
    words = ["^", *re.findall(r"\w+|[?!%]", re.sub(r"\d+", "0", plain(reworded)))]
    grams = {*words[1:], *map(" ".join, pairwise(words))}
    # A long message has more words, not more evidence.
    weight = _WORD * min(1.0, (24 / max(len(grams), 1)) ** 0.5)
    signs = {"bias": 1.0, **dict.fromkeys(grams, weight)}
    signs |= {f"cue: {name}": _CUE for name in cues(text, moments)}
    return Inputs(embed([reworded])[0], signs)


def examples() -> list[Example]:
    return [
        Example(line.removeprefix("? "), name == "urgent", line.startswith("? "))
        for name in ("urgent", "not_urgent")
        for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
        if line and not line.startswith("#")
    ]


def example_inputs(recognisers: Recognisers, embed: Embed) -> list[Inputs]:
    return [
        inputs_of(each.text, find_moments(each.text, EXAMPLES_SENT, EXAMPLES_SENT, recognisers), embed)
        for each in examples()
    ]


def load(recognisers: Recognisers, embed: Embed) -> UrgencyModel:
    """The packaged fit, or a new one if the encoder or the examples are not those that it was made with."""
    stored = json.loads(FITTED.read_text("utf-8"))
    arrays = {name: np.array(stored[name], dtype=np.float32) for name in _ARRAYS}
    model = UrgencyModel(stored["examples"], signs=stored["signs"], **arrays)
    probe = embed([_PROBE])[0]
    if model.examples == _digest() and len(probe) == len(model.probe) and probe @ model.probe > _SAME_ENCODER:
        return model
    log.warning("Refitting focus mode's urgency model. Save the fit with: python -m training.urgency")
    return fit(example_inputs(recognisers, embed), [each.urgent for each in examples()], embed)


def fit(inputs: Sequence[Inputs], urgent: Sequence[bool], embed: Embed) -> UrgencyModel:
    """Solved for a weight on each example, of which there are far fewer than products and signs."""
    embeddings = np.array([each.embedding for each in inputs])
    centre = embeddings.mean(axis=0)
    points, signs = _around(centre, embeddings), _columns(inputs)
    likeness = points @ points.T
    likeness *= _LINEAR + _QUADRATIC * likeness
    for rows, values in signs.values():
        likeness[np.ix_(rows, rows)] += np.outer(values, values)
    pulls = _regress(likeness, np.array(urgent, dtype=np.float32))
    strengths, directions = np.linalg.eigh(_QUADRATIC * (points.T * pulls) @ points)
    strongest = np.argsort(-abs(strengths))[:_DIRECTIONS]
    weights = {name: round(float(pulls[rows] @ values), 3) for name, (rows, values) in sorted(signs.items())}
    return UrgencyModel(
        _digest(),
        embed([_PROBE])[0],
        centre,
        _LINEAR * pulls @ points,
        directions.T[strongest],
        strengths[strongest],
        {name: weight for name, weight in weights.items() if abs(weight) >= _FAINT},
    )


def _around(centre: Floats, embeddings: Floats) -> Floats:
    moved = embeddings - centre
    return np.asarray(moved / np.linalg.norm(moved, axis=-1, keepdims=True), dtype=np.float32)


def _columns(inputs: Sequence[Inputs]) -> dict[str, tuple[list[int], list[float]]]:
    """For each sign, the examples that have it and its value in them."""
    columns: dict[str, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
    for row, each in enumerate(inputs):
        for name, value in sorted(each.signs.items()):
            columns[name][0].append(row)
            columns[name][1].append(value)
    return columns


def _regress(likeness: Floats, labels: Floats) -> Floats:
    """Log loss with a unit L2 penalty, by Nesterov's method. scikit-learn would double the install."""
    direction = np.ones_like(labels)
    for _ in range(10):  # the largest eigenvalue bounds a safe step
        direction = likeness @ (direction / np.linalg.norm(direction))
    smoothness = float(np.linalg.norm(direction)) / 4 + 1
    momentum = (smoothness**0.5 - 1) / (smoothness**0.5 + 1)
    pulls = ahead = np.zeros_like(labels)
    for _ in range(int(5 * smoothness**0.5)):
        gradient = (1 + np.tanh(likeness @ ahead / 2)) / 2 - labels + ahead
        stepped = (ahead - gradient / smoothness).astype(np.float32)
        pulls, ahead = stepped, stepped + np.float32(momentum) * (stepped - pulls)
    return pulls


def _digest() -> str:
    return hashlib.sha256(repr(examples()).encode()).hexdigest()[:16]
