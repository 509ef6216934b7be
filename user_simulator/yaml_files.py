"""Reads the YAML files that evaluators write: goals and conversation tests."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from pptalk.spec.model import Json
from user_simulator.errors import EvaluationError
from user_simulator.world import World, read_specs

DEFAULT_NOW = "2026-03-04T10:00"

TEXT = {"type": "string", "minLength": 1}
TEXTS = {"type": ["string", "array"], "items": TEXT}
_TYPE_NAMES = {"string": "text", "array": "a list", "object": "a mapping of keys to values"}


def record(required: list[str], **properties: Json) -> dict[str, Json]:
    return {"type": "object", "required": required, "properties": properties, "additionalProperties": False}


def mapping_of(values: Json) -> dict[str, Json]:
    return {"type": "object", "additionalProperties": values}


def list_of(items: Json) -> dict[str, Json]:
    return {"type": "array", "items": items, "minItems": 1}


RESPONSES = mapping_of(record([], status={"type": "string", "pattern": r"^[2-5]\d\d$"}, body={}))


def as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def read_file(path: Path, key: str, entry: Mapping[str, Json]) -> tuple[dict[str, Any], World]:
    """A file with `specs` and a list under `key`, checked, together with the world of those specs."""
    try:
        # BaseLoader keeps every scalar as text; the others read 19:30 as 1170 and 0123 as 83.
        content = yaml.load(path.read_bytes(), Loader=yaml.BaseLoader)
    except (OSError, yaml.YAMLError) as error:
        raise EvaluationError(f"{path} cannot be read as YAML: {error}") from error
    shared = {"specs": TEXTS, "now": TEXT, "timezone": TEXT, "responses": RESPONSES}
    schema = record(["specs", key], **shared, **{key: list_of(entry)})
    if problems := [
        _explain(error) for error in jsonschema.Draft202012Validator(schema).iter_errors(content)
    ]:
        raise EvaluationError("\n".join([f"{path} needs mending (see docs/evaluation.md):", *problems]))
    try:
        content["now"] = datetime.fromisoformat(content.get("now", DEFAULT_NOW))
    except ValueError as error:
        raise EvaluationError(f"{path}: write `now` as a local time such as {DEFAULT_NOW}.") from error
    content.setdefault("timezone", "UTC")
    documents = read_specs(path.parent / spec for spec in as_list(content["specs"]))
    return content, World(path.stem, documents, content.get("responses"))


def _explain(error: jsonschema.ValidationError) -> str:
    where = " > ".join(f"no. {step + 1}" if isinstance(step, int) else step for step in error.absolute_path)
    message, schema = error.message, error.schema
    if error.validator == "type" and isinstance(schema, dict):
        message = "should be " + " or ".join(_TYPE_NAMES[name] for name in as_list(schema["type"]))
    elif error.validator == "additionalProperties" and isinstance(schema, dict):
        unknown = sorted(set(error.instance) - set(schema["properties"]))  # type: ignore[arg-type]
        message = f"unknown key {', '.join(unknown)}; the keys here are {', '.join(schema['properties'])}"
    return f"  {where or 'the file'}: {message}"
