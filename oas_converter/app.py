"""The converter's HTTP route."""

from __future__ import annotations

from collections.abc import Sized
from typing import Any

from flask import Flask, Response

from oas_converter.conversion import convert
from pptalk.models.llm import Llm
from pptalk.spec.problems import SpecError
from pptalk.web.access import Authenticate, require_principal
from pptalk.web.app import new_app
from pptalk.web.problems import ApiError, json_object, problem_response

_MOST_ITEMS = 2000


def create_app(authenticate: Authenticate, *, llm: Llm | None = None) -> Flask:
    app = new_app(__name__, static_folder=None)

    @app.post("/studio/api/convert")
    def convert_document() -> dict[str, Any]:
        require_principal(authenticate)
        body = json_object()
        if not isinstance(body.get("spec"), dict | str):
            raise ApiError(400, 'Send {"spec": ...}, with the OpenAPI document as an object or as its text.')
        conversion = convert(
            body["spec"],
            domain=_optional(body, "domain", str, 'text, such as "hotels"'),
            tags=_names(body, "tags"),
            values=_optional(body, "values", dict, 'an object, such as {"area": "centre"}'),
            operations=_names(body, "operations"),
            server=_optional(body, "server", str, 'an address, such as "https://api.example.com"'),
            llm=llm,
        )
        return {"spec": conversion.spec, "warnings": [warning.as_json() for warning in conversion.warnings]}

    @app.errorhandler(SpecError)
    def refuse(error: SpecError) -> Response:
        return problem_response(400, error.summary, problems=[p.as_json() for p in error.problems])

    return app


def _optional(body: dict[str, Any], key: str, wanted: type[Sized], described: str) -> Any:
    value = body.get(key)
    if value is not None and not isinstance(value, wanted):
        raise ApiError(400, f'"{key}" must be {described}.')
    if value is not None and len(value) > _MOST_ITEMS:
        raise ApiError(400, f'"{key}" is too long: its limit is {_MOST_ITEMS}.')
    return value


def _names(body: dict[str, Any], key: str) -> list[str] | None:
    if isinstance(body.get(key), str):
        body = {key: [name.strip() for name in body[key].split(",") if name.strip()]}
    names: list[str] | None = _optional(body, key, list, "a list of names")
    if names and not all(isinstance(name, str) for name in names):
        raise ApiError(400, f'"{key}" must be a list of names, each as text.')
    return names
