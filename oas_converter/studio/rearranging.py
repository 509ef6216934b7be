"""The buttons that add, remove and move the rows of a form."""

from __future__ import annotations

import re
from typing import Any

from oas_converter.studio.answers import Answers, Closure, Detail, Fact, Task, Trait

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


def _rows(answers: Answers, name: str, task: str | None) -> tuple[list[Any], object]:
    if task is not None:
        return answers.tasks[int(task)].details, Detail(required=True)
    if name == "opening.closures":
        return answers.opening.closures if answers.opening else [], Closure()
    if name == "tasks":
        return answers.tasks, Task(details=[Detail(label="name", kind="person", required=True)])
    return (
        (answers.business.facts, Fact()) if name == "business.facts" else (answers.business.traits, Trait())
    )
