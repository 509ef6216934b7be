"""The form's answers as an OpenAPI document, and such a document as answers again."""

from __future__ import annotations

import re

from oas_converter.studio import naming
from oas_converter.studio.access import read_access, write_access
from oas_converter.studio.answers import Answers, Mistakes, Task, Trait, items, lines, typed_items
from oas_converter.studio.business import put, read_business, read_delivery, write_business, write_delivery
from oas_converter.studio.details import read_detail, write_detail
from oas_converter.studio.opening import HOURS, ZONE, read_opening, write_opening
from oas_converter.studio.places import CAPACITY, bookable, holders_for, read_places, write_places
from pptalk.hosted import REFERENCE_FIELD
from pptalk.spec.access.withholding import MEMBERS
from pptalk.spec.model import Operation, Service
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.leaves import inputs_of
from pptalk.spec.operations.reading import read_operation
from pptalk.store.contract import Document

_BAD_NAME = "Start with a letter, and use only unaccented letters, digits, - and _. Or leave this empty."


def build(answers: Answers) -> tuple[Document, Mistakes]:
    """The document is valid once there are no mistakes."""
    mistakes: Mistakes = {}
    document: Document = {"openapi": "3.0.3", "info": {"title": "", "version": "1"}}
    write_business(document, answers.business, mistakes)
    write_delivery(document, answers.delivery, mistakes)
    write_access(document, answers.access)
    write_opening(document["info"], answers, mistakes)
    traits = _traits(answers.business.traits, mistakes)
    if not answers.tasks:
        mistakes["tasks"] = "Add at least one thing that customers can do."
    paths: Document = {}
    names: set[str] = set()
    for index, (task, name) in enumerate(zip(answers.tasks, task_names(answers), strict=True)):
        at = f"tasks.{index}"
        if not naming.PROGRAM_NAME.fullmatch(name):
            mistakes[f"{at}.name"] = _BAD_NAME
        elif name in names:
            mistakes[f"{at}.name"] = "A task above has this name. Change it, or leave it empty."
        names.add(name)
        path = naming.unused(f"/{naming.kebab(name)}", paths)
        paths[path] = {"post": _operation(task, name, traits, at, mistakes)}
        if answers.delivery.to == "studio":
            _check_placeholders(task, at, mistakes)
    document["paths"] = paths
    if answers.delivery.to == "studio" and any(task.places.limited for task in answers.tasks):
        _write_places(document, answers, mistakes)
    return document, mistakes


def task_names(answers: Answers) -> list[str]:
    """The operationId of each."""
    names: list[str] = []
    for task in answers.tasks:
        names.append(task.name.strip() or naming.unused(naming.camel(task.summary) or "request", names))
    return names


def operation_at(document: Document, endpoint: Endpoint) -> Operation:
    return read_operation(document, endpoint, inputs_of(document, endpoint))


def answers_behind(document: Document, service: Service) -> Answers | None:
    """None unless the form can hold all of the document, so that editing by form never drops anything."""
    answers = Answers(
        business=read_business(document, service),
        opening=read_opening(document["info"]) if document["info"].keys() & {HOURS, ZONE} else None,
        delivery=read_delivery(document),
        access=read_access(document),
    )
    traits: dict[str, Trait] = {}
    try:
        for path in document["paths"].values():
            answers.tasks.append(_task(path["post"], traits))
    except (LookupError, TypeError, ValueError, AttributeError):
        return None  # not in the shape that `build` writes
    answers.business.traits = list(traits.values())
    return answers if build(answers) == (document, {}) else None


def detail_names(task: Task) -> list[str]:
    """The name under which each detail is sent."""
    taken = {detail.name.strip() for detail in task.details}
    names = []
    for detail in task.details:
        wanted = REFERENCE_FIELD if detail.kind == "reference" else naming.snake(detail.label) or "detail"
        names.append(detail.name.strip() or naming.unused(wanted, taken))
        taken.add(names[-1])
    return names


def _write_places(document: Document, answers: Answers, mistakes: Mistakes) -> None:
    endpoints = list(endpoints_of(document))
    operations = [operation_at(document, endpoint) for endpoint in endpoints]
    tasks = list(zip(task_names(answers), answers.tasks, operations, strict=True))
    dated = {name: task.places for name, task, operation in tasks if bookable(operation)}
    for index, (name, task, operation) in enumerate(tasks):
        holders, at = holders_for(name, dated), f"tasks.{index}.places"
        write_places(endpoints[index].node, operation, task.places, holders, at, mistakes)


def _traits(traits: list[Trait], mistakes: Mistakes) -> Document:
    schemas: Document = {}
    for index, trait in enumerate(traits):
        label = trait.label.strip()
        known = {option.casefold(): option for option in items(trait.options)}
        values = [known.setdefault(value.casefold(), value) for value in items(trait.value)]
        if values and not label:
            mistakes[f"business.traits.{index}.label"] = "Say what this is, such as “part of town”."
        elif values:
            schema = {
                "type": "string",
                "description": label[:1].upper() + label[1:],
                "enum": list(known.values()),
                "x-label": label,
                "x-value": values[0] if len(values) == 1 else values,
            }
            put(schema, "x-custom-question", trait.question.strip())
            schemas[naming.unused(trait.name or naming.snake(label) or "kind", schemas)] = schema
    return schemas


def _operation(task: Task, name: str, traits: Document, at: str, mistakes: Mistakes) -> Document:
    if not task.summary.strip():
        mistakes[f"{at}.summary"] = "Say in a few words what the customer does, such as “Ask for a quote”."
    if not task.details:
        mistakes[f"{at}.details"] = "Ask for at least one detail, or you will not know who is asking."
    kinds: dict[str, str] = {}
    properties: Document = {}
    required = []
    for index, (detail, key) in enumerate(zip(task.details, detail_names(task), strict=True)):
        place = f"{at}.details.{index}"
        if not naming.PROGRAM_NAME.fullmatch(key):
            mistakes[f"{place}.name"] = _BAD_NAME
        elif key in properties:
            mistakes[f"{place}.name"] = "A detail above has this name. Change it, or leave it empty."
        elif key in traits:
            mistakes[f"{place}.label"] = (
                f"You gave your {traits[key]['x-label']} under “What sets you apart”. "
                "Call this detail something else, or empty that box."
            )
        properties[key] = write_detail(detail, kinds, place, mistakes)
        kinds[key] = detail.kind
        if detail.required:
            required.append(key)
    # Whoever quotes a reference has chosen a business already.
    schema = {
        "type": "object",
        "properties": properties if "reference" in kinds.values() else traits | properties,
    }
    put(schema, "required", required)
    operation = {"operationId": name, "summary": task.summary.strip(), "x-confirm": True}
    put(operation, "x-examples", lines(task.examples))
    put(operation, "x-result", task.result.strip())
    put(operation, MEMBERS, task.members or None)
    return {
        **operation,
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}},
        "responses": {
            "200": _response("Accepted. The customer sees both.", "message", "reference"),
            "422": _response(
                "Refused. The customer sees why, and is asked for that field again.", "detail", "field"
            ),
        },
    }


def _response(description: str, *keys: str) -> Document:
    schema = {"type": "object", "properties": {key: {"type": "string"} for key in keys}}
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _check_placeholders(task: Task, at: str, mistakes: Mistakes) -> None:
    known = dict.fromkeys([REFERENCE_FIELD, *detail_names(task)])
    for name in re.findall(r"\{([^{}]*)\}", task.result):
        if name not in known:
            usable = ", ".join(f"{{{name}}}" for name in known)
            mistakes[f"{at}.result"] = f"There is no {{{name}}} to fill in. You can use {usable}."


def _task(operation: Document, traits: dict[str, Trait]) -> Task:
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    task = Task(
        name=operation["operationId"],
        summary=operation["summary"],
        examples="\n".join(operation.get("x-examples", [])),
        result=operation.get("x-result", ""),
        members=operation.get(MEMBERS) is True,
        places=read_places(operation.get(CAPACITY)),
    )
    for name, field in schema["properties"].items():
        if value := field.get("x-value"):
            traits[name] = Trait(
                name=name,
                label=field["x-label"],
                question=field.get("x-custom-question", ""),
                value=typed_items(value if isinstance(value, list) else [value]),
                options=typed_items(field["enum"]),
            )
        else:
            task.details.append(read_detail(name, field, name in schema.get("required", [])))
    return task
