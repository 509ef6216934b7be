"""Serve a document's operations, holding each request to the document's own schemas.

This shares no code with the chatbot's reading of documents, so a wrong request is really refused.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from flask import request
from jsonschema import Draft202012Validator, FormatChecker

from pptalk.web.app import new_app
from pptalk.web.problems import ApiError, json_object
from sample_services.sample import Document, Sample, load_document, prefix_of


@dataclass(frozen=True, slots=True)
class Order:
    """A valid request, wherever in it the values came."""

    values: Mapping[str, Any]
    idempotency_key: str | None
    cleared: frozenset[str] = frozenset()  # the optional fields that a PUT left out


Reply = tuple[Document, int]
Handler = Callable[[Order], Reply]

_PARSERS: Mapping[str, Callable[[str], object]] = {
    "date": date.fromisoformat,
    "time": time.fromisoformat,  # a time on the wall, which JSON Schema's own check would refuse
    "date-time": datetime.fromisoformat,
}
_YEARS = range(2000, 2200)


def serve(slug: str, handlers: Mapping[str, Handler]) -> Sample:
    """The sample whose document is documents/<slug>.yaml, with a handler for each operationId."""
    document = load_document(slug)
    app = new_app(__name__, static_folder=None)
    for path, operations in document["paths"].items():
        rule = prefix_of(slug) + path.replace("{", "<").replace("}", ">")
        for method, operation in operations.items():
            name = operation["operationId"]
            app.add_url_rule(rule, name, _view(operation, handlers[name]), methods=[method.upper()])
    return Sample(slug, document, app)


def _view(operation: Document, handler: Handler) -> Callable[..., Reply]:
    parameters = operation.get("parameters", [])
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    schemas = {each["name"]: each["schema"] for each in parameters} | body.get("properties", {})
    required = [each["name"] for each in parameters if each.get("required")] + body.get("required", [])

    def view(**in_path: str) -> Reply:
        in_url = {**request.args.to_dict(), **in_path}
        given = {name: _typed(text, schemas[name]) for name, text in in_url.items() if name in schemas}
        if body:
            given = {**json_object(), **given}
        values = {name: given[name] for name in schemas if name in given}
        for name in required:
            if name not in values and "default" not in schemas[name]:
                raise ApiError(400, f"The request needs a value for {name}.", field=name)
        for name, value in values.items():
            _check(name, value, schemas[name])
        values = {name: _with_defaults(value, schemas[name]) for name, value in values.items()}
        cleared = frozenset(schemas.keys() - values.keys() if request.method == "PUT" else ())
        return handler(Order(values, request.headers.get("Idempotency-Key"), cleared))

    return view


def _typed(text: str, schema: Document) -> object:
    """A URL holds only text. What cannot be converted stays text, for the schema to refuse."""
    if schema["type"] == "integer" and text.isdecimal() and len(text) < 10:
        return int(text)
    if schema["type"] == "boolean":
        return {"true": True, "false": False}.get(text, text)
    return text


def _with_defaults(value: Any, schema: Document) -> Any:
    """The objects in a valid value, such as an order's lines, with the defaults of what they leave out."""
    if isinstance(value, list):
        return [_with_defaults(each, schema.get("items", {})) for each in value]
    if isinstance(value, dict):
        properties = schema.get("properties", {})
        return value | {
            name: each["default"]
            for name, each in properties.items()
            if "default" in each and name not in value
        }
    return value


def _check(name: str, value: Any, schema: Document) -> None:
    if schema.get("x-kind") == "reference":
        # The pattern is how a reference is written. The diary also knows one in lower case or with spaces.
        schema = {key: rule for key, rule in schema.items() if key != "pattern"}
    validator = Draft202012Validator(schema, format_checker=FormatChecker(["email"]))
    if error := next(validator.iter_errors(value), None):
        raise ApiError(400, f"The value of {name} is not valid: {error.message}.", field=name)
    if parse := _PARSERS.get(schema.get("format", "")):
        try:
            parsed = parse(value)
        except ValueError:
            raise ApiError(400, f"Write {name} as an ISO 8601 {schema['format']}.", field=name) from None
        if isinstance(parsed, date) and parsed.year not in _YEARS:
            raise ApiError(400, f"We take no bookings for the year {parsed.year}.", field=name)
