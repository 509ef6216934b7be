"""Writes report.json, trace.jsonl and report.html."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from pptalk.spec.model import Json
from user_simulator.errors import EvaluationError
from user_simulator.evaluation import Plan, Result, User
from user_simulator.goals import Prospect, Scenario
from user_simulator.measures import MEASURES, estimates, latency_percentile, tallies
from user_simulator.questions import Fault
from user_simulator.report.page import render_page
from user_simulator.users.customer import Opening


def prepare_folder(folder: Path) -> None:
    """Find out before the run, not after it, that its report cannot be saved."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "trace.jsonl").touch()
    except OSError as error:
        raise EvaluationError(f"Cannot write to {folder}: {error.strerror}. Choose another --out.") from error


def build_report(
    scenario: Scenario, user: User, plan: Plan, results: Sequence[Result], seconds: float
) -> dict[str, Json]:
    figures = estimates(results)
    figures |= {f"latency_p{percent}_ms": latency_percentile(results, percent) for percent in (50, 95)}
    untainted = [result for result in results if not result.score.count(Fault.USER_ERROR)]
    exchanges = [exchange for result in results for exchange in result.dialogue.exchanges]
    engines = {(exchange.turn.raw.get("why") or {}).get("engine") for exchange in exchanges}
    return {
        "format": 1,
        "dialogues": len(results),
        **dict.fromkeys(measure.key for measure in MEASURES),
        **{key: round(figure.value, 4) for key, figure in figures.items()},
        "intervals": {key: [round(each.low, 4), round(each.high, 4)] for key, each in figures.items()},
        "paper": {measure.key: measure.paper for measure in MEASURES if measure.paper is not None},
        "without_user_errors": _figures(untainted),
        "by_opening": _by(results, "opening", (*Opening, "human")),
        "by_prospect": _by(results, "prospect", Prospect),
        "findings": Counter(finding.fault for result in results for finding in result.score.findings),
        "worded_by": Counter(exchange.move.source for exchange in exchanges),
        "settings": {
            "user": user.description,
            "world": scenario.world.name,
            "goals": scenario.source,
            "engine": ", ".join(sorted(filter(None, engines))),
            **asdict(plan),
        },
        "complete": len(results) == plan.dialogues * plan.trials,
        "seconds": round(seconds, 1),
        "tallies": tallies(results),
    }


def _figures(results: Sequence[Result]) -> dict[str, float]:
    return {"dialogues": len(results)} | {
        key: round(each.value, 4) for key, each in estimates(results).items()
    }


def _by(results: Sequence[Result], attribute: str, kinds: Iterable[str]) -> dict[str, dict[str, float]]:
    groups = {kind: [each for each in results if getattr(each, attribute) == kind] for kind in kinds}
    return {kind: _figures(group) for kind, group in groups.items() if group}


def write_report(folder: Path, report: Mapping[str, Json], results: Sequence[Result]) -> None:
    trace = "".join(json.dumps(line) + "\n" for result in results for line in _trace(result))
    (folder / "trace.jsonl").write_text(trace, encoding="utf-8")
    (folder / "report.json").write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
    (folder / "report.html").write_text(render_page(report, results), encoding="utf-8")


def _trace(result: Result) -> Iterator[dict[str, Json]]:
    for number, exchange in enumerate(result.dialogue.exchanges, 1):
        yield {
            "dialogue": result.case,
            "trial": result.trial,
            "goal": result.dialogue.goal.id,
            "turn": number,
            "user": asdict(exchange.move),
            "bot": exchange.turn.raw,
            "received": [
                {"service": call.service.name, "operation": call.operation.id, "values": call.values}
                for call in exchange.received
            ],
            "findings": [asdict(finding) for finding in result.score.findings if finding.turn == number],
            "latency_ms": round(exchange.turn.seconds * 1000, 1),
            "success": result.score.success,
        }
