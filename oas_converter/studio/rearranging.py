"""The buttons that add, remove and move the rows of a form."""

from __future__ import annotations

import re
from typing import Any

from oas_converter.studio.answers import Answers, Closure, Detail, Fact, Task, Trait
from oas_converter.studio.building import task_names

MAX_ROWS = 50
_BUTTON = re.compile(
    r"(?P<verb>add|remove|up|down):"
    r"(?P<rows>business\.facts|business\.traits|opening\.closures|tasks\.(?P<task>[0-9]{1,3})\.details|tasks)"
    r"(\.(?P<row>[0-9]{1,3}))?"
)


def rearrange(answers: Answers, button: str) -> str:
    """Do what a button such as `up:tasks.0.details.2` says, and return the place to show next."""
    pressed = _BUTTON.fullmatch(button)
    if pressed is None or int(pressed["task"] or -1) >= len(answers.tasks):
        return ""
    rows, blank = _rows(answers, pressed["rows"], pressed["task"])
    row = int(pressed["row"] or 0)
    if pressed["verb"] == "add" and len(rows) < MAX_ROWS:
        rows.append(blank)
        return f"{pressed['rows']}.{len(rows) - 1}"
    if pressed["verb"] == "remove" and row < len(rows):
        del rows[row]
    elif pressed["verb"] in ("up", "down") and row < len(rows):
        target = max(0, min(len(rows) - 1, row + (1 if pressed["verb"] == "down" else -1)))
        rows.insert(target, rows.pop(row))
        return f"{pressed['rows']}.{target}"
    return pressed["rows"]


def _further_task(answers: Answers) -> Task:
    """Once it has a date it takes the first task's places, by that task's rules, until its owner says not."""
    task = Task(details=[Detail(label="name", kind="person", required=True)])
    for name, first in zip(task_names(answers), answers.tasks, strict=True):
        if first.places.limited and any(detail.kind == "date" for detail in first.details):
            own = {
                "shares": first.places.shares or name,
                "places": "",
                "each": "",
                "places_of": [],
                "counts": "",
            }
            return task.model_copy(update={"places": first.places.model_copy(update=own, deep=True)})
    return task


def _rows(answers: Answers, name: str, task: str | None) -> tuple[list[Any], object]:
    if task is not None:
        return answers.tasks[int(task)].details, Detail(required=True)
    if name == "opening.closures":
        return answers.opening.closures if answers.opening else [], Closure()
    if name == "tasks":
        return answers.tasks, _further_task(answers)
    return (
        (answers.business.facts, Fact()) if name == "business.facts" else (answers.business.traits, Trait())
    )
