"""Fits one judge: a small network over facts, cues and states, boosted trees on top, and a calibration."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import lightgbm
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from pptalk.models.encoder import Floats
from training.decider.marking import UNKNOWN
from training.decider.questions import Question
from training.decider.tables import Table

Rows = NDArray[np.bool_]
_FEWEST_TO_CALIBRATE = 30
_BOOSTING = {
    "objective": "binary", "learning_rate": 0.06, "num_leaves": 31, "min_data_in_leaf": 30, "lambda_l2": 5,
    "feature_fraction": 0.35, "max_bin": 63, "verbosity": -1, "deterministic": True, "force_col_wise": True,
}  # fmt: skip
# By answer, the facts of which more can only speak for it. This keeps the trees sound where the data is thin.
_RISING = (
    {"reader", "vote", "share of the vote",
     "likeness", "example likeness", "options", "glance", "reader: lead",
     "reader: same span", "reader: mean inside", "reader: least inside", "reader: option meant",
     "in full", "telling words", "general", "deed", "noun said", "message covered", "shortlisting",
     "pointed at", "target is pointed at", "named nouns taken", "named nouns in fields", "fields said",
     "in the form's order", "the owner's words", "no named noun is left", "mine for my noun",
     "has something to seek", "a renaming is for it", "an update names it", "agrees with an emptying",
     "agrees with its end of a span", "counts from its value", "shares its form", "question covered",
     "least matched", "least of its own", "name likeness"},
    {"negated", "glance refused", "reader: option refused", "reader: words refused", "mean refused",
     "reader: share refused"},
)  # fmt: skip


class Network(nn.Module):
    def __init__(self, table: Table, hidden: int, names: Sequence[str]) -> None:
        super().__init__()
        width, answers = table.numbers.shape[1], table.labels.shape[1]
        sample = torch.from_numpy(table.numbers[:: max(1, len(table.numbers) // 50_000)])
        self.mean, self.scale = sample.mean(dim=0), sample.std(dim=0).clamp(min=0.25)
        self.inner, self.outer = nn.Linear(width, hidden), nn.Linear(hidden, answers)
        self.direct = nn.Linear(len(table.facts), answers, bias=False)
        self.cues = nn.EmbeddingBag(len(table.cues) + 1, answers, mode="sum", padding_idx=len(table.cues))
        nn.init.zeros_(self.cues.weight)
        nn.init.zeros_(self.direct.weight)
        # An act starts from the reader's opinion of it, which is all that a rare one has.
        for answer, name in enumerate(names):
            if f"reader {name}" in table.facts:
                column = table.facts.index(f"reader {name}")
                self.direct.weight.data[answer, column] = self.scale[column] / 2
                self.outer.bias.data[answer] = self.mean[column] / 2

    def forward(self, numbers: Tensor, cues: Tensor) -> Tensor:
        numbers = (numbers - self.mean) / self.scale
        inner = functional.dropout(functional.relu(self.inner(numbers)), 0.3, self.training)
        logits: Tensor = (
            self.outer(inner) + self.direct(numbers[:, : self.direct.in_features]) + self.cues(cues)
        )
        return logits

    @torch.no_grad()
    def logits(self, table: Table, rows: Rows) -> Floats:
        return self(torch.from_numpy(table.numbers[rows]), torch.from_numpy(table.cue_numbers[rows])).numpy()  # type: ignore[no-any-return]


@dataclass(frozen=True, slots=True)
class Fitted:
    network: Network
    boosters: list[Any]  # one for each answer, or none
    slopes: Floats
    shifts: Floats


def fit(question: Question, table: Table, folds: int, seed: int) -> tuple[list[Fitted], Floats]:
    """A judge without each fold and, last, one with all; and each row's chances by the one without it."""
    shown = [table.folds != fold for fold in range(folds + 1)]
    networks = [_network(question, table, rows, seed) for rows in shown]
    logits = np.zeros_like(table.labels)
    for network, rows in zip(networks[:folds], shown, strict=False):
        logits[~rows] = network.logits(table, ~rows)
    boosters: list[list[Any]] = [[] for _ in shown]
    settings = _BOOSTING | {"seed": seed}
    stacked = np.hstack([table.numbers, logits]) if question.trees else logits
    for answer, labels in enumerate(table.labels.T if question.trees else ()):
        for own, rows in zip(boosters, shown, strict=True):
            known = rows & (labels != UNKNOWN)
            data = lightgbm.Dataset(stacked[known], labels[known], weight=table.weights[known])
            own.append(
                lightgbm.train(
                    settings | {"monotone_constraints": _slopes(table, answer)},
                    data,
                    question.trees // (1 + answer),
                )
            )
            if not rows.all():
                logits[~rows, answer] = own[-1].predict(stacked[~rows], raw_score=True)
    slopes, shifts = _calibration(logits, table)
    fitted = Fitted(networks[0], [], slopes, shifts)
    chances = torch.sigmoid(torch.from_numpy(logits * slopes + shifts)).numpy()
    return [replace(fitted, network=n, boosters=b) for n, b in zip(networks, boosters, strict=True)], chances


def _slopes(table: Table, answer: int) -> list[int]:
    facts = [int(name in _RISING[answer]) for name in table.facts]
    return facts + [int(other == answer) for other in range(table.labels.shape[1])]


def _network(question: Question, table: Table, rows: Rows, seed: int) -> Network:
    torch.manual_seed(seed)
    network, kept = Network(table, question.hidden, question.answers), torch.from_numpy(np.flatnonzero(rows))
    numbers, cues, labels, weights = map(
        torch.from_numpy, (table.numbers, table.cue_numbers, table.labels, table.weights)
    )
    size = min(1024, max(64, len(kept) // 150))
    dense = [*network.inner.parameters(), *network.outer.parameters(), *network.direct.parameters()]
    groups = [
        {"params": dense, "weight_decay": 0.1},
        {"params": network.cues.parameters(), "weight_decay": 0.1},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = question.epochs * -(-len(kept) // size)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [3e-3, 8e-3], steps, pct_start=0.1, cycle_momentum=False
    )
    for _ in range(question.epochs):
        for batch in torch.split(kept[torch.randperm(len(kept))], size):
            optimiser.zero_grad()
            _loss(network(numbers[batch], cues[batch]), labels[batch], weights[batch]).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
    return network.eval()


def _loss(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    each = functional.binary_cross_entropy_with_logits(logits, labels.clamp(min=0), reduction="none")
    return (each * (labels != UNKNOWN) * weights[:, None]).sum() / len(labels)


def _calibration(logits: Floats, table: Table) -> tuple[Floats, Floats]:
    """Platt's scaling, on the rows that each judge did not see."""
    held_out, labels, weights = map(torch.from_numpy, (logits, table.labels, table.weights))
    slopes, shifts = (
        torch.ones(labels.shape[1], requires_grad=True),
        torch.zeros(labels.shape[1], requires_grad=True),
    )
    optimiser = torch.optim.LBFGS([slopes, shifts], max_iter=60, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimiser.zero_grad()
        loss = _loss(held_out * slopes + shifts, labels, weights) * 1000
        loss.backward()  # type: ignore[no-untyped-call]
        return loss

    optimiser.step(step)  # type: ignore[no-untyped-call]
    is_known = (table.labels == 1).sum(axis=0) >= _FEWEST_TO_CALIBRATE
    return np.where(is_known, slopes.detach().numpy(), 1), np.where(is_known, shifts.detach().numpy(), 0)
