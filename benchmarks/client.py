"""A timed client on one kept-alive connection. It is light, since it shares the cores with the server."""

from __future__ import annotations

import http.client
import json
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from testbed.server import Server


class RequestFailed(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Timed:
    seconds: float
    answer: Any


class Client:
    def __init__(self, server: Server, patience: float = 120) -> None:
        self._token = server.token
        self._connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=patience)

    def register(self, document: dict[str, Any]) -> Timed:
        return self._post("/registry/service", document, {"Authorization": f"Bearer {self._token}"})

    def open(self, **opening: str) -> str:
        return str(self._post("/api/conversations", opening).answer["conversation"])

    def say(self, conversation: str, text: str) -> Timed:
        body = {"text": text, "message_id": str(time.monotonic_ns())}
        return self._post(f"/api/conversations/{conversation}/messages", body)

    def talk(self, script: Iterable[str]) -> list[Timed]:
        conversation = self.open()
        return [self.say(conversation, text) for text in script]

    def say_and_split(self, conversation: str, text: str) -> tuple[float, float]:
        """The seconds of the whole turn, and those that the server spent in the model."""
        before = self._model_seconds()
        return self.say(conversation, text).seconds, self._model_seconds() - before

    def _model_seconds(self) -> float:
        total = re.search(r"^pptalk_model_seconds_total (\S+)", self._send("GET", "/metrics").decode(), re.M)
        return float(total[1]) if total else 0.0

    def _post(self, path: str, body: object, headers: dict[str, str] | None = None) -> Timed:
        payload, started = json.dumps(body).encode(), time.perf_counter()
        answer = self._send("POST", path, payload, headers)
        return Timed(time.perf_counter() - started, json.loads(answer))

    def _send(
        self, method: str, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
    ) -> bytes:
        try:
            self._connection.request(
                method, path, body, {"Content-Type": "application/json", **(headers or {})}
            )
            response = self._connection.getresponse()
            answer = response.read()
        except (OSError, http.client.HTTPException) as error:
            self._connection.close()
            raise RequestFailed(repr(error)) from error
        if response.status >= 400:
            raise RequestFailed(f"{response.status} {answer[:300]!r}")
        return answer
