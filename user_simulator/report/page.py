"""The report as one HTML page that needs no other file, no script and no network."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import jinja2

from pptalk.spec.model import Json
from user_simulator.evaluation import Result
from user_simulator.measures import MEASURES, field_counts
from user_simulator.questions import Fault

_LATENCY_BARS = 14


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    count: int


def render_page(report: Mapping[str, Json], results: Sequence[Result]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("user_simulator.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["standing"] = _standing
    turns = Counter(len(result.dialogue.exchanges) for result in results)
    return templates.get_template("report.html").render(
        report=report,
        settings=report["settings"],
        measures={measure.key: measure for measure in MEASURES if report[measure.key] is not None},
        results=results,
        worst_first=sorted(results, key=lambda result: (result.score.success, not result.score.findings)),
        standings=Counter(map(_standing, results)),
        turns=[Bar(str(count), turns[count]) for count in range(1, max(turns) + 2)],
        latencies=_latencies(results),
        fields=_f1_by_field(results),
        user_error=Fault.USER_ERROR,
    )


def _standing(result: Result) -> str:
    return "failed" if not result.score.success else "flawed" if result.score.findings else "clean"


def _latencies(results: Sequence[Result]) -> list[Bar]:
    times = sorted(each.turn.seconds * 1000 for result in results for each in result.dialogue.exchanges)
    # The slowest few share the last bar, or one cold start would flatten the rest.
    least = max(times[int(len(times) * 0.98)] / _LATENCY_BARS, 1)
    width = next(w for step in (1, 2, 5, 10) if (w := step * 10 ** math.floor(math.log10(least))) >= least)
    counts = Counter(min(int(time // width), _LATENCY_BARS - 1) for time in times)
    return [
        Bar(f"{index * width}{'+' * (index == _LATENCY_BARS - 1)}", counts[index])
        for index in range(max(counts) + 1)
    ]


def _f1_by_field(results: Sequence[Result]) -> dict[str, float]:
    fields = [each for result in results for each in result.score.fields]
    names = dict.fromkeys(each.field for each in fields)
    counts = {name: field_counts(each for each in fields if each.field == name) for name in names}
    return {name: count["twice_right"] / max(count["wanted_and_sent"], 1) for name, count in counts.items()}
