"""An evaluator's own specs and goals, from a YAML file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from pptalk.spec.model import Json, Kind
from user_simulator.equality import same
from user_simulator.errors import EvaluationError
from user_simulator.goals import Detail, Goal, Scenario
from user_simulator.world import Task, World
from user_simulator.yaml_files import TEXT, TEXTS, as_list, mapping_of, read_file, record, require_known

_VALUES = mapping_of(
    record(["say", "value"], say=TEXT, value=TEXTS) | {"type": ["string", "array", "object"]}
)
_GOAL = record(
    ["request"],
    request=TEXTS,
    intent=TEXT,
    text=TEXT,
    values=_VALUES,
    tags=TEXTS,
    fallback=mapping_of(TEXT),
    changes=_VALUES,
)
_FORMS = {
    Kind.DATE: (r"\d{4}-\d\d-\d\d", "2026-03-05"),
    Kind.TIME: (r"\d:\d\d|\d\d:\d\d(:\d\d)?", "19:30"),
    Kind.DATETIME: (r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*", "2026-03-05T19:30"),
    Kind.INTEGER: (r"-?\d+", "2"),
    Kind.NUMBER: (r"-?\d+(\.\d+)?", "2.5"),
    Kind.BOOLEAN: (r"yes|no|true|false", "yes"),
}


def read_scenario(path: Path) -> Scenario:
    content, world = read_file(path, "goals", _GOAL)
    goals = []
    for number, entry in enumerate(content["goals"], 1):
        try:
            goals.append(_goal(str(number), entry, world, content["now"]))
        except EvaluationError as error:
            raise EvaluationError(f"{path}, goal {number}: {error}") from error
    return Scenario(world, goals, f"the goals in {path.name}", timezone=content["timezone"])


def _goal(goal_id: str, entry: Mapping[str, Any], world: World, now: datetime) -> Goal:
    intent = entry.get("intent") or (world.intents[0] if len(world.intents) == 1 else "")
    if intent not in world.intents:
        raise EvaluationError(f"set `intent` to one of {', '.join(world.intents)}.")
    task = world.task(intent)
    values, changes = _details(entry.get("values", {})), _details(entry.get("changes", {}))
    fallback, tags = entry.get("fallback", {}), as_list(entry.get("tags", []))
    for what, given, known in (
        ("field", {**values, **changes}, task.fields),
        ("discriminative field", fallback, task.offered),
        ("tag", tags, task.tags),
    ):
        require_known(intent, what, given, known)
    for name, detail in (*values.items(), *changes.items()):
        for value in as_list(detail.value):
            _check(task, name, value)
        if name in task.offered and isinstance(detail.value, list):
            raise EvaluationError(
                f"`{name}` is a wish, so give one value. A second choice goes in `fallback`."
            )
    wishes = {name: str(detail.value) for name, detail in values.items() if name in task.offered}
    for service, operation in task.meeting(wishes, tags) or task.meeting({**wishes, **fallback}, tags):
        for field in operation.fields.values():
            needed = field.required and not (field.internal or field.offered or field.only_if)
            if needed and field.name not in values and "default" not in field.schema:
                raise EvaluationError(f"{service.name} will ask for `{field.name}`. Add it to `values`.")
    briefing = [f"The {task.fields[name].label} you want is {value}." for name, value in wishes.items()]
    briefing += [f"If there is no such place, how about {value}." for value in fallback.values()]
    requests = as_list(entry["request"])
    return Goal(
        id=goal_id,
        intent=intent,
        text=entry.get("text") or " ".join([f"You ask: “{requests[0]}”.", *briefing]),
        requests=requests,
        now=now,
        wishes=wishes,
        details={name: detail for name, detail in values.items() if name not in wishes},
        fallback=fallback,
        tags=tags,
        second_thoughts=changes,
        wishes_said={wish: values[name].said for name, wish in wishes.items()},
    )


def _check(task: Task, name: str, value: str) -> None:
    """A value that no call could ever carry would be scored as the bot's mistake."""
    kind = task.fields[name].kind
    options = [option for field in task.variants[name] for option in field.options]
    if not value:
        raise EvaluationError(f"`{name}` is empty. Give it a value, or leave it out.")
    if options and name not in task.offered and not any(same(kind, value, option) for option in options):
        raise EvaluationError(
            f"`{name}` is “{value}”. Use one of {', '.join(dict.fromkeys(map(str, options)))}."
        )
    pattern, example = _FORMS.get(kind, (".*", ""))
    if not re.fullmatch(pattern, value, re.IGNORECASE | re.DOTALL):
        raise EvaluationError(f"write `{name}` as {example}, or as {{say: {value}, value: {example}}}.")
    if kind in (Kind.DATE, Kind.TIME, Kind.DATETIME):
        try:
            datetime.fromisoformat(f"2000-01-01T{value:0>5}" if kind is Kind.TIME else value.upper())
        except ValueError as error:
            raise EvaluationError(f"`{name}` is {value}: {error}. Write it as {example}.") from error


def _details(entries: Mapping[str, Json]) -> dict[str, Detail]:
    return {
        name: Detail(entry["value"], entry["say"])
        if isinstance(entry, dict)
        else Detail(entry, " and ".join(as_list(entry)))
        for name, entry in entries.items()
    }
