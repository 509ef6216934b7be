"""The real `pptalk serve` or `pptalk demo`, in a process group of its own on loopback."""

from __future__ import annotations

import http.client
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import Any

import psutil

from testbed.processes import eventually


@dataclass
class Response:
    status: int
    headers: Message
    text: str

    @property
    def json(self) -> Any:
        return json.loads(self.text)


class Server:
    """Use it in a `with`: Server("serve", "--workers", "2").

    Unless flags or `env` say otherwise it has one worker, a new SQLite store, no rate limit, and may call
    127.0.0.1. It keeps its port and its store when started again.
    """

    def __init__(
        self, *arguments: str, env: Mapping[str, str] | None = None, program: str | None = None
    ) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="pptalk-test-")
        self._command = [*([program] if program else [sys.executable, "-m", "pptalk_cli"]), *arguments]
        self._log = Path(self._folder.name, "log")
        self._env = {
            **{name: value for name, value in os.environ.items() if not _is_a_setting(name)},
            "TMPDIR": self._folder.name,  # a killed server cannot tidy up
            "PPTALK_ADMIN_TOKEN": secrets.token_urlsafe(),
            "PPTALK_ALLOW_HOST": "127.0.0.1",
            "PPTALK_DATA": str(Path(self._folder.name, "data")),
            "PPTALK_PORT": "0",
            "PPTALK_RATE_LIMIT": "off",
            "PPTALK_WORKERS": "1",
            **(env or {}),
        }
        self.token, self.data = self._env["PPTALK_ADMIN_TOKEN"], Path(self._env["PPTALK_DATA"])
        self.url = ""

    def __enter__(self) -> Server:
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    def start(self) -> Server:
        with self._log.open("a") as log:
            earlier = len(self.log)
            self.process = subprocess.Popen(
                self._command,
                env=self._env,
                cwd=self._folder.name,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

        def announced() -> re.Match[str] | None:
            assert self.process.poll() is None, f"The server stopped:\n{self.log[-4000:]}"
            return re.search(r"^[^{\n]*(http://127\.0\.0\.1:(\d+))", self.log[earlier:], re.MULTILINE)

        match = eventually(announced, "the server to print its address", patience=240)
        self.url, self._env["PPTALK_PORT"] = match.groups()
        return self

    def kill(self) -> None:
        """kill -9 of every process."""
        workers = self.workers()
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        eventually(lambda: not any(map(is_alive, workers)), "the workers to die")

    def workers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children() if self.process.poll() is None else []

    @property
    def log(self) -> str:
        return self._log.read_text()

    def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        admin: bool = False,
        headers: Mapping[str, str] | None = None,
    ) -> Response:
        sent = {"Content-Type": "application/json", **(headers or {})}
        if admin:
            sent["Authorization"] = f"Bearer {self.token}"
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(http.client.HTTPConnection(self.url.removeprefix("http://"), timeout=120)) as connection:
            connection.request(method, path, payload, sent)
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read().decode(errors="replace"))

    def get(self, path: str, **options: Any) -> Response:
        return self.request("GET", path, **options)

    def post(self, path: str, body: Any = None, **options: Any) -> Response:
        return self.request("POST", path, body, **options)

    def register(self, document: Mapping[str, Any]) -> str:
        response = self.post("/registry/service", document, admin=True)
        assert response.status == 201, response.text
        return str(response.json["_id"])

    def open(self, **body: Any) -> str:
        """Start a conversation and return its id."""
        response = self.post("/api/conversations", body)
        assert response.status == 201, response.text
        return str(response.json["conversation"])

    def say(self, conversation: str, text: str, **more: Any) -> Any:
        response = self.post(f"/api/conversations/{conversation}/messages", {"text": text, **more})
        assert response.status == 200, f"{response.text}\n{self.log[-2000:]}"
        return response.json


def _is_a_setting(name: str) -> bool:
    """A developer's own settings must not point the server at their database or their model provider."""
    return name.startswith(("PPTALK_", "OPENAI_")) and name != "PPTALK_READER"


def is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.NoSuchProcess:
        return False
