"""The task that a notification invites, held to the document of the service that sent it."""

from __future__ import annotations

import hashlib
import json
import re
import time
from collections.abc import Mapping

from chatbot.dialogue.invitation import Answer, Invitation
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.spec.words import listed
from pptalk.web.problems import ApiError

MOST_ANSWERS, LONGEST_LABEL, LONGEST_KEY, LONGEST_TASK = 6, 60, 200, 4000
_MOMENTS = {
    Kind.DATE: (r"\d{4}-\d\d-\d\d", "2027-03-05"),
    Kind.TIME: (r"\d\d:\d\d", "19:30"),
    Kind.DATETIME: (r"\d{4}-\d\d-\d\dT\d\d:\d\d", "2027-03-05T19:30"),
}


def checked_invitation(task: object, text: str, service: Service) -> Invitation:
    if not isinstance(task, dict) or task.keys() - {"operation", "values", "answers", "key"}:
        raise ApiError(400, "Give task as {operation, answers}, with values and key if needed.", field="task")
    if len(json.dumps(task, ensure_ascii=False)) > LONGEST_TASK:
        raise ApiError(400, f"Keep task within {LONGEST_TASK} characters of JSON.", field="task")
    operation = _checked_operation(task.get("operation"), service)
    values = _checked_values(task.get("values", {}), operation, "task.values")
    answers = _checked_answers(task.get("answers"), operation, values)
    key = checked_key(task["key"], "task.key") if "key" in task else ""
    digest = hashlib.sha256(json.dumps([service.id, text, task], sort_keys=True).encode()).hexdigest()
    return Invitation(digest[:24], service.id, operation.id, values, answers, text, key, time.time())


def checked_key(key: object, place: str) -> str:
    if not isinstance(key, str) or not 0 < len(key) <= LONGEST_KEY:
        raise ApiError(400, f"Give {place} as text of 1 to {LONGEST_KEY} characters.", field=place)
    return key


def _checked_operation(name: object, service: Service) -> Operation:
    offered = {operation.id: operation for operation in service.operations.values() if operation.chat}
    if not isinstance(name, str) or name not in offered:
        detail = (
            f"Give task.operation as the operationId of one of your tasks in the chat: {listed(offered)}."
        )
        raise ApiError(400, detail, field="task.operation")
    return offered[name]


def _checked_answers(answers: object, operation: Operation, fixed: Mapping[str, Json]) -> tuple[Answer, ...]:
    if not isinstance(answers, list) or not 0 < len(answers) <= MOST_ANSWERS:
        detail = f"Give task.answers as a list of 1 to {MOST_ANSWERS}, each {{label, values}}."
        raise ApiError(400, detail, field="task.answers")
    checked: dict[str, Answer] = {}
    for number, answer in enumerate(answers):
        place = f"task.answers.{number}"
        if not isinstance(answer, dict) or answer.keys() - {"label", "values"}:
            raise ApiError(400, f"Give {place} as {{label, values}}.", field=place)
        label = " ".join(answer["label"].split()) if isinstance(answer.get("label"), str) else ""
        if not 0 < len(label) <= LONGEST_LABEL or not label.isprintable() or label.casefold() in checked:
            detail = f"Give each answer a label of its own, of 1 to {LONGEST_LABEL} characters."
            raise ApiError(400, detail, field=f"{place}.label")
        values = _checked_values(answer.get("values", {}), operation, f"{place}.values")
        if twice := sorted(values.keys() & fixed.keys()):
            detail = f"Give {twice[0]} in task.values or in the answers, not in both."
            raise ApiError(400, detail, field=f"{place}.values")
        checked[label.casefold()] = Answer(label, values)
    return tuple(checked.values())


def _checked_values(values: object, operation: Operation, place: str) -> dict[str, Json]:
    if not isinstance(values, dict):
        raise ApiError(400, f"Give {place} as an object of field names and values.", field=place)
    fields = {name: field for name, field in operation.fields.items() if not field.internal}
    for name, value in values.items():
        if name not in fields:
            others = f"Use {listed(fields)}." if fields else "It takes no values."
            raise ApiError(400, f"{operation.id} has no field {name} that users fill. {others}", field=place)
        if reason := _why_unusable(fields[name], value):
            raise ApiError(400, f"{place}.{name} cannot be used. {reason}", field=place)
    return values


def _why_unusable(field: Field, value: Json) -> str | None:
    if field.many != isinstance(value, list):
        return "Give a list." if field.many else "Give one value, not a list."
    if field.many and field.max_items is not None and len(value) > field.max_items:
        return f"Give at most {field.max_items}."
    reasons = (_why_one_is_unusable(field, one) for one in (value if field.many else [value]))
    return next(filter(None, reasons), None)


def _why_one_is_unusable(field: Field, value: Json) -> str | None:
    if field.lookup or field.refers:  # the options are each user's own, and are fetched when they answer
        return None if type(value) in (str, int) and value != "" else "Give its id, as text or an integer."
    pattern, example = _MOMENTS.get(field.kind, ("", ""))
    if pattern and isinstance(value, str) and not re.fullmatch(pattern, value, re.ASCII):
        return f"Write it like {example}."
    return why_invalid(field, value)
