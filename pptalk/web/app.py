"""The Flask app that every part starts from."""

from __future__ import annotations

import logging
import re
import secrets
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, request
from flask.json.provider import DefaultJSONProvider
from flask.sessions import SecureCookieSessionInterface
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from pptalk.store.contract import Conflict, StoreFull, StoreUnavailable, TooLarge, UnknownFormat
from pptalk.web.problems import ApiError, problem_response

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 16 * 1024 * 1024
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_REQUEST_ID = re.compile(r"[\w-]{8,64}", re.ASCII)


def new_app(import_name: str, *, frame_ancestors: str = "'none'", **flask_kwargs: Any) -> Flask:
    """An app with problem documents, security headers, request ids and the shared /assets/.

    `frame_ancestors` says, in the words of CSP, who may show the app's pages in a frame.
    """
    app = Flask(import_name, **flask_kwargs)
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, SESSION_COOKIE_SAMESITE="Lax")
    app.config["FRAME_ANCESTORS"] = frame_ancestors
    app.json = _JsonInGivenOrder(app)
    app.session_interface = _SecureOverHttps()
    assets = str(Path(__file__).with_name("static"))
    app.register_blueprint(Blueprint("assets", __name__, static_folder=assets, static_url_path="/assets"))
    app.register_error_handler(Exception, _as_problem)

    @app.after_request
    def add_headers(response: Response) -> Response:
        policy = f"{CONTENT_SECURITY_POLICY}; frame-ancestors {app.config['FRAME_ANCESTORS']}"
        response.headers.setdefault("Content-Security-Policy", policy)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["X-Request-Id"] = request_id()
        if request.is_secure:
            response.headers["Strict-Transport-Security"] = "max-age=15552000"
        if request.url_rule:
            # Logs and metrics name the rule, because the path itself holds ids and email addresses.
            request.environ["pptalk.route"] = request.url_rule.rule
        return response

    return app


def request_id() -> str:
    """The proxy's X-Request-Id where it is a plain one, else a new one."""
    if "pptalk.request_id" not in request.environ:
        given = request.headers.get("X-Request-Id", "")
        request.environ["pptalk.request_id"] = given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8)
    return str(request.environ["pptalk.request_id"])


class _JsonInGivenOrder(DefaultJSONProvider):
    sort_keys = False  # the order of a document's properties is the order of its questions


class _SecureOverHttps(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def _as_problem(error: Exception) -> Response:
    match error:
        case ApiError():
            response = problem_response(error.status, error.detail, **error.extra)
            response.headers.update(error.headers)
            return response
        case HTTPException():
            return _http_problem(error)
        case TooLarge():
            return problem_response(413, str(error))
        case Conflict():
            return problem_response(409, "Another request changed this at the same moment. Send yours again.")
        case UnknownFormat():
            log.error("%s", error)
            return problem_response(409, str(error))
        case StoreFull():
            log.error("%s", error)
            detail = "The database is full, so nothing new can be saved just now. Deleting still works."
            response = problem_response(503, detail)
            response.headers["Retry-After"] = "60"
            return response
        case StoreUnavailable():
            log.error("The store is unavailable: %s", error)
            response = problem_response(503, "The database is not answering. Try again in a moment.")
            response.headers["Retry-After"] = "2"
            return response
    log.error("The request failed", exc_info=error)
    return problem_response(500, f"Something went wrong on our side. Quote request {request_id()}.")


def _http_problem(error: HTTPException) -> Response:
    detail = error.description or error.name
    if isinstance(error, NotFound) and request.url_rule is None:
        detail = "Nothing is served at this address. /openapi.json lists the routes."
    elif isinstance(error, MethodNotAllowed):
        allowed = sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"})
        detail = f"This address does not take {request.method}. Use {' or '.join(allowed)}."
    elif isinstance(error, RequestEntityTooLarge) and (limit := request.max_content_length):
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        detail = f"The request is too large. Send at most {size}."
    response = problem_response(error.code or 500, detail)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response
