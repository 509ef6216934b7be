"""A run, and a comparison of two, as plain text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pptalk.spec.model import Json
from user_simulator.comparison import RunComparison
from user_simulator.measures import MEASURES


def report_text(report: Mapping[str, Json]) -> str:
    rows = [["", "This run", "95% interval", "Paper"]]
    for measure in MEASURES:
        needless = measure.key == "success_in_all_trials" and report["settings"]["trials"] == 1
        if report[measure.key] is not None and not needless:
            interval = " to ".join(map(measure.show, report["intervals"][measure.key]))
            paper = "" if measure.paper is None else measure.show(measure.paper)
            rows.append([measure.title, measure.show(report[measure.key]), interval, paper])
    return _table(rows)


def comparison_text(comparison: RunComparison) -> str:
    lines = [f"{name}: was {old}, now {new}" for name, (old, new) in comparison.differing_settings.items()]
    lines.append(
        "Both runs played the same goals, which are compared pair by pair."
        if comparison.paired
        else "The runs played different goals. The same --seed and --dialogues would give narrower intervals."
    )
    rows = [["", "Before", "After", "Change", "95% interval", ""]]
    for change in comparison.changes:
        show, difference = change.measure.show, change.difference
        value, low, high = (
            format(each, f"+{change.measure.style}")
            for each in (difference.value, difference.low, difference.high)
        )
        figures = [show(change.before), show(change.after), value, f"{low} to {high}"]
        rows.append([change.measure.title, *figures, change.verdict])
    lines += ["", _table(rows)]
    for way, cases in (("fail", comparison.newly_failing), ("succeed", comparison.newly_passing)):
        if cases:
            lines += ["", f"Dialogues that now {way}: {', '.join(cases)}"]
    return "\n".join(lines)


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "   ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]).rstrip() for row in rows
    )
