"""The routes about the platform itself: its health, its metrics and its own OpenAPI document."""

from __future__ import annotations

from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import yaml
from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_LATEST

from pptalk.store.contract import Store
from pptalk.web.access import Authenticate, require_principal
from pptalk.web.app import new_app
from pptalk.web.problems import ApiError
from pptalk_cli.serving.monitoring import Metrics

ROUTES = ("/healthz", "/metrics", "/openapi.json")


def create_app(store: Store, metrics: Metrics, authenticate: Authenticate) -> Flask:
    app = new_app(__name__, static_folder=None)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        store.check_writable()  # a worker takes no request before its models are loaded
        return {"status": "ok"}

    @app.get("/metrics")
    def figures() -> Response:
        if not _from_this_machine() and not require_principal(authenticate).admin:
            raise ApiError(403, "Only the token in PPTALK_ADMIN_TOKEN may read the metrics.")
        return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)

    @app.get("/openapi.json")
    def description() -> dict[str, Any]:
        return api_description()

    return app


@cache
def api_description() -> dict[str, Any]:
    def read(name: str) -> dict[str, Any]:
        return dict(yaml.safe_load((Path(__file__).with_name("openapi") / f"{name}.yaml").read_bytes()))

    document = read("document")
    paths = {path: item for tag in document["tags"] for path, item in read(tag["name"]).items()}
    return {**document, "paths": paths}


def _from_this_machine() -> bool:
    # A proxy on this machine connects from loopback too, but says that it forwards.
    forwarded = any(name in request.headers for name in ("X-Forwarded-For", "Forwarded", "X-Real-IP"))
    return not forwarded and ip_address(request.remote_addr or "0.0.0.0").is_loopback
