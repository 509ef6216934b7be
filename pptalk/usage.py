"""How far people get with each service. Only counts are kept, never anyone's words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pptalk.store.contract import Store

USAGE = "usage"
CONFIRMATION = "confirmation"


@dataclass(frozen=True, slots=True)
class Step:
    reached: int
    left: int  # reached it and have not got past it, including those who are still thinking


@dataclass(frozen=True, slots=True)
class Usage:
    started: int
    completed: int
    steps: Mapping[str, Step]  # by a field's name, or CONFIRMATION


def record(
    store: Store,
    service_id: str,
    *,
    started: bool = False,
    completed: bool = False,
    reached: str | None = None,
    passed: str | None = None,
) -> None:
    """Count one turn's progress with a single write."""
    events = {
        "started": started,
        "completed": completed,
        f"reached:{reached}": reached is not None,
        f"passed:{passed}": passed is not None,
    }
    if amounts := {name: 1 for name, happened in events.items() if happened}:
        store.add(USAGE, service_id, amounts)


def read(store: Store, service_id: str) -> Usage:
    totals = store.add(USAGE, service_id, {"started": 0})
    reached = {name.partition(":")[2]: n for name, n in totals.items() if name.startswith("reached:")}
    steps = {name: Step(n, max(0, n - totals.get(f"passed:{name}", 0))) for name, n in reached.items()}
    return Usage(totals.get("started", 0), totals.get("completed", 0), steps)
