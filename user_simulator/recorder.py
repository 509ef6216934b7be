"""Stands in for every business of a world, and keeps each request that reaches one."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import Flask, Request, Response, jsonify, request
from werkzeug.serving import WSGIRequestHandler, make_server

from pptalk.spec.model import Json, Operation, Service
from user_simulator.errors import EvaluationError
from user_simulator.world import World

_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
_ACCEPTED = {"message": "Thank you, we have your request.", "reference": "EV-1001"}


@dataclass(frozen=True, slots=True)
class Received:
    service: Service
    operation: Operation
    values: Mapping[str, Json]  # by field name, wherever in the request each one travelled


class Recorder:
    def __init__(self, world: World) -> None:
        self.origin = ""
        # By operation id: a `status` and a `body` to answer with instead of accepting.
        self.responses: Mapping[str, Mapping[str, Json]] = world.responses
        # By a business's index and a path: such answers in turn, the last one over and over.
        self.scripted: dict[tuple[int, str], list[Mapping[str, Json]]] = {}
        self._world = world
        self._received: list[Received] = []

    @contextmanager
    def listening(self, host: str = "127.0.0.1") -> Iterator[Recorder]:
        app = Flask(__name__)
        app.add_url_rule("/<int:index>/", view_func=self._receive, methods=_METHODS)
        app.add_url_rule("/<int:index>/<path:path>", view_func=self._receive, methods=_METHODS)
        try:
            server = make_server(host, 0, app, threaded=True, request_handler=_QuietHandler)
        except (OSError, SystemExit) as error:  # Werkzeug exits when it cannot bind.
            raise EvaluationError(f"Cannot listen on {host}. Give an address of this machine.") from error
        self.origin = f"http://{host}:{server.port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield self
        finally:
            server.shutdown()
            server.server_close()

    def documents(self) -> list[dict[str, Json]]:
        """The world's documents, each with this recorder as its only server."""
        return [
            _redirected(document, f"{self.origin}/{index}")
            for index, document in enumerate(self._world.documents)
        ]

    def take(self) -> tuple[Received, ...]:
        """The requests since the last take."""
        taken, self._received = self._received, []
        return tuple(taken)

    def _receive(self, index: int, path: str = "") -> tuple[Response, int]:
        for service in self._world.services[index : index + 1]:
            # A literal path wins over a template that also fits it.
            for operation in sorted(service.operations.values(), key=lambda each: each.path.count("{")):
                in_path = _path_values(urlsplit(operation.path).path, f"/{path}")
                if operation.method == request.method and in_path is not None:
                    values = {**_sent(request, operation), **in_path}
                    self._received.append(Received(service, operation, values))
                    script = self.scripted.get((index, path), [self.responses.get(operation.id, {})])
                    response = script.pop(0) if len(script) > 1 else script[0]
                    return jsonify(response.get("body", _ACCEPTED)), int(response.get("status", 200))
        return jsonify(detail="No such operation."), 404


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Keep the access log out of the progress bar."""


def _path_values(template: str, path: str) -> dict[str, str] | None:
    pieces = re.split(r"\{([^}]+)\}", template)
    found = re.fullmatch("([^/]+)".join(map(re.escape, pieces[::2])), path)
    return dict(zip(pieces[1::2], found.groups(), strict=True)) if found else None


def _sent(sent: Request, operation: Operation) -> dict[str, Json]:
    values: dict[str, Json] = {name: sent.headers[name] for name in operation.fields if name in sent.headers}
    for key, items in (*sent.args.lists(), *sent.form.lists()):
        name = key.replace("[", ".").replace("]", "")
        if name in operation.fields and operation.fields[name].many:
            values[name] = items if len(items) > 1 else items[0].split(",")
        else:
            values[name] = items[0]
    return values | leaves(sent.get_json(silent=True) or {}, "")


def leaves(value: Json, name: str) -> dict[str, Json]:
    """A body by field name: nested objects as address.street, a list of objects as parallel lists."""
    if isinstance(value, dict):
        parts = (leaves(item, f"{name}.{key}".lstrip(".")) for key, item in value.items())
        return {key: leaf for part in parts for key, leaf in part.items()}
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        rows = [leaves(item, name) for item in value]
        return {key: [each.get(key) for each in rows] for row in rows for key in row}
    return {name: value}


def _redirected(document: Mapping[str, Json], server: str) -> dict[str, Json]:
    """A copy that can reach no real host, and so needs no credential."""

    def without(item: Mapping[str, Json], *keys: str) -> dict[str, Json]:
        return {key: value for key, value in item.items() if key not in keys}

    def redirect(node: Json, parent: str = "") -> Json:
        if isinstance(node, list):
            return [redirect(item) for item in node]
        if not isinstance(node, dict):
            return node
        if parent == "x-internal" and node.get("source") == "secret":
            return {"source": "constant", "value": "evaluation"}
        # Under `properties` these words are the names of the owner's own fields.
        kept = node if parent == "properties" else without(node, "servers", "security", "x-hosted")
        return {key: redirect(value, key) for key, value in kept.items()}

    return {**redirect(without(document, "_id")), "servers": [{"url": server}]}
