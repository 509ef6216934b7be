"""Reads the YAML files that evaluators write: goals and conversation tests."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from pptalk.spec.model import Json
from pptalk.text import NotText, decoded
from user_simulator.errors import EvaluationError
from user_simulator.world import World, read_specs

DEFAULT_NOW = "2026-03-04T10:00"

TEXT = {"type": "string", "minLength": 1}
TEXTS = {"type": ["string", "array"], "items": TEXT}
_TYPE_NAMES = {"string": "text", "array": "a list", "object": "a mapping of keys to values"}


class _Unquoted(str):
    __slots__ = ()


class _TextLoader(yaml.BaseLoader):
    """Keeps every scalar as text. PyYAML's other loaders read 19:30 as 1170 and 0123 as 83."""

    def construct_scalar(self, node: Any) -> str:
        return str(node.value) if node.style else _Unquoted(node.value)

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        # PyYAML keeps the last of two equal keys, so a step without its dash would replace the one before.
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"`{key.value}` is given twice", problem_mark=key.start_mark
                )
            seen.add(key.value)
        return mapping.pop("<<") | mapping if isinstance(mapping.get("<<"), dict) else mapping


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
        content = yaml.load(decoded(path.read_bytes()), Loader=_TextLoader)
    except NotText as error:
        raise EvaluationError(f"{path}: {error}") from error
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise EvaluationError(
            f"{path} cannot be read as YAML{line}: {error.problem}. Indent with plain spaces, begin each "
            "entry of a list with a dash, and put quotes round text that holds a colon."
        ) from error
    except (OSError, yaml.YAMLError) as error:
        raise EvaluationError(f"{path} cannot be read as text in UTF-8: {error}") from error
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
    world = World(path.stem, documents)
    if not world.intents:
        raise EvaluationError(f"{path}: its `specs` offer no operation to chat about. Try `pptalk validate`.")
    world.responses = read_responses(content, world, str(path))
    return content, world


def read_responses(holder: Mapping[str, Json], world: World, where: str) -> dict[str, Json]:
    """The `responses` of a file or a test. In a body, a bare number, true, false or null is not text."""
    responses = holder.get("responses", {})
    require_known(
        f"{where}: `specs`", "operation", responses, [operation.id for operation in world.operations]
    )
    return {operation: _typed(response) for operation, response in responses.items()}


def require_known(where: str, what: str, names: Collection[str], known: Collection[str]) -> None:
    """A misspelt name would be passed over, or blamed on the bot."""
    if unknown := [name for name in names if name not in known]:
        listing = ", ".join(dict.fromkeys(known)) or "none"
        raise EvaluationError(f"{where} has no {what} `{unknown[0]}`. It has: {listing}.")


def _typed(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, _Unquoted):
        with suppress(ValueError):
            return json.loads(value, parse_constant=str)
    return value


def _explain(error: jsonschema.ValidationError) -> str:
    where = " > ".join(f"no. {step + 1}" if isinstance(step, int) else step for step in error.absolute_path)
    message, schema = error.message, error.schema
    if error.validator == "type" and isinstance(schema, dict):
        message = "should be " + " or ".join(_TYPE_NAMES[name] for name in as_list(schema["type"]))
    elif error.validator in ("minLength", "minItems"):
        message = "is empty"
    elif error.validator == "pattern":
        message = "should be an HTTP status from 200 to 599"
    elif error.validator == "additionalProperties" and isinstance(schema, dict):
        unknown = sorted(set(error.instance) - set(schema["properties"]))  # type: ignore[arg-type]
        message = f"unknown key {', '.join(unknown)}; the keys here are {', '.join(schema['properties'])}"
    return f"  {where or 'the file'}: {message}"
