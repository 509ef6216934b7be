"""The figures of a run. Each is a ratio of counts, so that goals can be resampled and runs compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from user_simulator.evaluation import Result
from user_simulator.intervals import Estimate, bootstrap, proportion, ratio
from user_simulator.questions import Fault
from user_simulator.scoring import Comparison

Tally = Mapping[str, float]  # the counts of one goal, over its trials


@dataclass(frozen=True, slots=True)
class Measure:
    key: str
    title: str
    meaning: str
    above: str
    below: str = "dialogues"
    style: str = ".2f"
    higher_is_better: bool | None = False
    paper: float | None = None  # its Table 2
    is_proportion: bool = False

    def show(self, value: float) -> str:
        return format(value, self.style)

    def pairs(self, tallies: Iterable[Tally]) -> list[tuple[float, float]]:
        return [(tally.get(self.above, 0), tally.get(self.below, 0)) for tally in tallies]


MEASURES = (
    Measure(
        "unnecessary_questions",
        "Unnecessary questions",
        "Per dialogue: questions about what the user had volunteered, or whose answer could change nothing.",
        "unnecessary",
        paper=0.28,
    ),
    Measure(
        "redundant_questions",
        "Redundant questions",
        "Per dialogue: questions asked again after the user had answered them.",
        "redundant",
        paper=0.0,
    ),
    Measure(
        "turns", "Turns", "The user's messages per dialogue, the final yes included.", "turns", paper=6.06
    ),
    Measure(
        "filled_initially",
        "Filled initially",
        "The share of the task's values that the bot had rightly taken from the first message.",
        "filled",
        "bookable",
        ".1%",
        higher_is_better=True,
        paper=0.3001,
    ),
    Measure(
        "slot_f1",
        "Slot F1",
        "F1 of the values that reached a service against the values that the user meant.",
        "twice_right",
        "wanted_and_sent",
        ".3f",
        higher_is_better=True,
        paper=0.78,
    ),
    Measure(
        "success",
        "Task success",
        "Exactly the right call to a fitting business, or no call when the user's wishes fit none.",
        "successes",
        style=".1%",
        higher_is_better=True,
        is_proportion=True,
    ),
    Measure(
        "success_in_all_trials",
        "Success in all trials",
        "The share of goals for which every trial succeeded.",
        "flawless",
        "goals",
        ".1%",
        higher_is_better=True,
        is_proportion=True,
    ),
    Measure(
        "wrong_calls",
        "Wrong calls",
        "Per dialogue: calls to the wrong business, with a wrong or missing value, or not wanted at all.",
        "wrong_calls",
    ),
    Measure(
        "turns_before_summary",
        "Turns before the yes",
        "Turns, less the user's yes to a summary. The paper's bot showed none.",
        "turns_before_summary",
    ),
    Measure("latency_ms", "Mean latency (ms)", "From message to reply, over HTTP.", "ms", "turns", ".0f"),
    Measure("llm_requests", "LLM requests", "The bot's, per dialogue.", "llm_requests", style=".1f"),
    Measure("llm_tokens", "LLM tokens", "The bot's, per dialogue.", "llm_tokens", style=".0f"),
    Measure(
        "user_errors",
        "Simulator's errors",
        "Per dialogue: wrong answers of the QA model, and questions that the user mistook.",
        "user_errors",
        higher_is_better=None,
    ),
)


def field_counts(fields: Iterable[Comparison]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for each in fields:
        counts["twice_right"] += 2 * each.right
        counts["wanted_and_sent"] += (each.wanted is not None) + (each.sent is not None)
    return counts


def tallies(results: Sequence[Result]) -> dict[str, dict[str, float]]:
    """By case and goal. Trials of one goal are not independent, so they stay together."""
    by_goal: dict[str, dict[str, float]] = {}
    for result in results:
        tally = by_goal.setdefault(f"{result.case}:{result.dialogue.goal.id}", {"goals": 1})
        for name, count in _counts(result).items():
            tally[name] = tally.get(name, 0) + count
        tally["flawless"] = int(tally["successes"] == tally["dialogues"])
    return by_goal


def estimates(results: Sequence[Result]) -> dict[str, Estimate]:
    """Every measure that these results define."""
    goals = list(tallies(results).values())
    found = {}
    for measure in MEASURES:
        pairs = measure.pairs(goals)
        if below := sum(pair[1] for pair in pairs):
            share = sum(pair[0] for pair in pairs) / below
            found[measure.key] = (
                proportion(share * len(goals), len(goals)) if measure.is_proportion else ratio(pairs)
            )
    return found


def latency_percentile(results: Sequence[Result], percent: int) -> Estimate:
    """In milliseconds, resampling dialogues: each is a row of its replies' counts by whole millisecond."""
    times = [[round(each.turn.seconds * 1000) for each in result.dialogue.exchanges] for result in results]
    steps = sorted({time for dialogue in times for time in dialogue})
    rows = [np.bincount(np.searchsorted(steps, dialogue), minlength=len(steps)) for dialogue in times]
    return bootstrap(rows, lambda n: steps[int(np.searchsorted(np.cumsum(n), n.sum() * percent / 100))])


def _counts(result: Result) -> dict[str, float]:
    score, exchanges = result.score, result.dialogue.exchanges
    return {
        "dialogues": 1,
        "successes": int(score.success),
        "turns": len(exchanges),
        "turns_before_summary": sum(exchange.move.act != "agree" for exchange in exchanges),
        "unnecessary": score.count(Fault.UNNECESSARY),
        "redundant": score.count(Fault.REDUNDANT),
        "user_errors": score.count(Fault.USER_ERROR),
        "wrong_calls": score.wrong_calls,
        "bookable": int(score.filled_initially is not None),
        "filled": score.filled_initially or 0,
        "ms": round(sum(exchange.turn.seconds for exchange in exchanges) * 1000, 1),
        "llm_requests": sum(exchange.turn.usage("llm_requests") for exchange in exchanges),
        "llm_tokens": sum(exchange.turn.usage("llm_tokens") for exchange in exchanges),
        **field_counts(score.fields),
    }
