"""How likely a message is to be urgent: logistic regression on its embedding, its words and its cues."""

from __future__ import annotations

import hashlib
import json
import logging
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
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
THRESHOLD = 0.27  # under a half, since a missed emergency costs more than an interruption
_PROBE = "The harbour office will ring you about the parcel before it closes."
_SAME_ENCODER = 0.998  # int8 arithmetic differs a little between processors
# The scale of each kind of input sets how far regularisation lets it count.
_EMBEDDING, _CUE, _WORD = 2.2, 1.0, 0.6
_STEPS = 400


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
    probe: list[float]  # one embedding, by which to know the encoder that it was fitted with
    embedding: list[float]
    signs: dict[str, float]

    def chance(self, inputs: Inputs) -> float:
        score = float(inputs.embedding @ np.array(self.embedding))
        score += sum(self.signs.get(name, 0.0) * value for name, value in inputs.signs.items())
        return float(1 / (1 + np.exp(-score)))

    def save(self) -> None:
        FITTED.write_text(json.dumps({"format": 1, **asdict(self)}, ensure_ascii=False) + "\n", "utf-8")


def inputs_of(text: str, moments: list[Moment], embed: Embed) -> Inputs:
    reworded = against_the_clock(text, moments)
    words = ["^", *re.findall(r"\w+|[?!%]", re.sub(r"\d+", "0", plain(reworded)))]
    grams = {*words[1:], *map(" ".join, pairwise(words))}
    # A long message has more words, not more evidence.
    weight = _WORD * min(1.0, (24 / max(len(grams), 1)) ** 0.5)
    signs = {"bias": 1.0, **dict.fromkeys(grams, weight)}
    signs |= {f"cue: {name}": _CUE for name in cues(text, moments)}
    return Inputs(embed([reworded])[0] * np.float32(_EMBEDDING), signs)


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
    model = UrgencyModel(stored["examples"], stored["probe"], stored["embedding"], stored["signs"])
    probe = embed([_PROBE])[0]
    if model.examples == _digest() and len(probe) == len(model.probe) and probe @ model.probe > _SAME_ENCODER:
        return model
    log.warning("Refitting focus mode's urgency model. Save the fit with: python -m training.urgency")
    return fit(example_inputs(recognisers, embed), [each.urgent for each in examples()], embed)


def fit(inputs: Sequence[Inputs], urgent: Sequence[bool], embed: Embed) -> UrgencyModel:
    seen = Counter(name for each in inputs for name in each.signs)
    names = sorted(name for name, count in seen.items() if count > 1)
    width = len(inputs[0].embedding)
    columns = {name: width + column for column, name in enumerate(names)}
    table = np.zeros((len(inputs), width + len(names)), dtype=np.float32)
    for row, each in zip(table, inputs, strict=True):
        row[:width] = each.embedding
        for name in each.signs.keys() & columns.keys():
            row[columns[name]] = each.signs[name]
    weights = _rounded(_regress(table, np.array(urgent, dtype=np.float32)))
    signs = dict(zip(names, weights[width:], strict=True))
    return UrgencyModel(_digest(), _rounded(embed([_PROBE])[0]), weights[:width], signs)


def _regress(table: Floats, labels: Floats) -> Floats:
    """Log loss with a unit L2 penalty, by Nesterov's method. scikit-learn would double the install."""
    direction = np.ones(table.shape[1], dtype=np.float32)
    for _ in range(20):  # the largest eigenvalue bounds a safe step
        direction = table.T @ (table @ (direction / np.linalg.norm(direction)))
    smoothness = float(np.linalg.norm(direction)) / 4 + 1
    momentum = (smoothness**0.5 - 1) / (smoothness**0.5 + 1)
    weights = ahead = np.zeros_like(direction)
    for _ in range(_STEPS):
        gradient = table.T @ (1 / (1 + np.exp(-(table @ ahead))) - labels) + ahead
        stepped = (ahead - gradient / smoothness).astype(np.float32)
        weights, ahead = stepped, stepped + np.float32(momentum) * (stepped - weights)
    return weights


def _rounded(values: Floats) -> list[float]:
    return [round(float(value), 4) for value in values]


def _digest() -> str:
    return hashlib.sha256(repr(examples()).encode()).hexdigest()[:16]
