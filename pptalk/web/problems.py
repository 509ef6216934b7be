"""Errors as RFC 9457 problem documents that say what to change."""

from __future__ import annotations

import json
import math
import re
from http import HTTPStatus
from typing import Any

from flask import Response, request

from pptalk.text import NotText, decoded

_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class ApiError(Exception):
    """Raise in a view to answer with a problem document. `extra` becomes further members of it."""

    def __init__(self, status: int, detail: str, *, retry_after: int = 0, **extra: Any) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
        self.extra = extra
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}


def problem_response(status: int, detail: str, **extra: Any) -> Response:
    body = {"title": HTTPStatus(status).phrase, "status": status, "detail": detail, **extra}
    response = Response(json.dumps(body) + "\n", status, mimetype="application/problem+json")
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def json_object() -> dict[str, Any]:
    """The request's JSON object. No body at all counts as an empty one."""
    raw = request.get_data()
    if not raw.strip():
        return {}
    try:
        text = decoded(raw)
        body = json.loads(text, parse_float=_finite, parse_constant=_finite)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(body, ensure_ascii=False).encode()
    except (NotText, UnicodeError):
        raise ApiError(400, "The body holds a broken character. Send whole characters, in UTF-8.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ApiError(400, f"The body is not valid JSON: {error.msg} ({place}).") from None
    except ValueError:
        raise ApiError(400, "The body holds a number that is not finite, or is too long.") from None
    except RecursionError:
        raise ApiError(400, "The body is nested too deeply. Send a flatter object.") from None
    if not isinstance(body, dict):
        raise ApiError(400, 'The body must be a JSON object, such as {"name": "value"}.')
    return body


def json_texts(*names: str) -> list[str]:
    """These members of the request's JSON object, each of which must be text."""
    body = json_object()
    for name in names:
        if not isinstance(body.get(name), str):
            raise ApiError(400, f"Give {name} as text.", field=name)
    return [body[name] for name in names]


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
