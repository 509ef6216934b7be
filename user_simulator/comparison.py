"""The difference between two runs, and whether it is more than chance."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pptalk.spec.model import Json
from pptalk.text import NotText, decoded
from user_simulator.errors import EvaluationError
from user_simulator.intervals import Estimate, Totals, bootstrap, quotient
from user_simulator.measures import MEASURES, Measure

_FEWEST_GOALS = 10  # resampling fewer says nothing about chance


@dataclass(frozen=True, slots=True)
class Change:
    measure: Measure
    before: float
    after: float
    difference: Estimate
    verdict: str  # better, worse, differs, or empty where chance could explain it


@dataclass(frozen=True, slots=True)
class RunComparison:
    paired: bool
    changes: list[Change]
    differing_settings: dict[str, tuple[Json, Json]]
    newly_failing: list[str]
    newly_passing: list[str]


def read_report(path: Path) -> Mapping[str, Json]:
    file = path / "report.json" if path.is_dir() else path
    try:
        report: dict[str, Json] = json.loads(decoded(file.read_bytes()))
        if report["format"] == 1 and report["tallies"] and report["settings"]:
            return report
    except NotText as error:
        raise EvaluationError(f"{file}: {error}") from error
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise EvaluationError(f"{file} is not a report of `pptalk evaluate`. Name a folder that --out wrote.")


def compare(before: Mapping[str, Json], after: Mapping[str, Json]) -> RunComparison:
    old, new = before["tallies"], after["tallies"]
    paired = old.keys() == new.keys()
    changes = []
    for measure in MEASURES:
        if before.get(measure.key) is None or after.get(measure.key) is None:
            continue
        first = np.array(measure.pairs(old[key] for key in sorted(old)))
        second = np.array(measure.pairs(new[key] for key in sorted(new)))
        if paired:
            rows = np.hstack([first, second])
        else:
            rows = np.block([[first, np.zeros_like(first)], [np.zeros_like(second), second]])
        difference = bootstrap(rows, _difference)
        verdict = _verdict(measure, difference) if min(len(old), len(new)) >= _FEWEST_GOALS else ""
        changes.append(Change(measure, before[measure.key], after[measure.key], difference, verdict))
    settings = {
        name: (value, after["settings"].get(name))
        for name, value in before["settings"].items()
        if value != after["settings"].get(name)
    }
    flips = {key.partition(":")[0]: new[key]["flawless"] - old[key]["flawless"] for key in old if paired}
    failing, passing = ([case for case, flip in flips.items() if flip == way] for way in (-1, 1))
    return RunComparison(paired, changes, settings, failing, passing)


def _difference(totals: Totals) -> float:
    return quotient(totals[2], totals[3]) - quotient(totals[0], totals[1])


def _verdict(measure: Measure, difference: Estimate) -> str:
    if difference.low <= 0 <= difference.high:
        return ""
    if measure.higher_is_better is None:
        return "differs"
    return "better" if (difference.value > 0) == measure.higher_is_better else "worse"
