"""A running platform, seen through its public HTTP API alone."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import urllib3

from pptalk.spec.model import Json
from user_simulator.errors import EvaluationError

_FIXES = {
    401: "Pass an owner's token or the admin's with --token.",
    403: "Pass an owner's token or the admin's with --token.",
    404: "Check that --url is the root of a platform that serves the chatbot and the registry.",
    429: "Start the platform with PPTALK_RATE_LIMIT=off.",
}


class PlatformRefused(EvaluationError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True, slots=True)
class Turn:
    """One reply. Simulated users get `reply` and `buttons`; the rest is for the scorer."""

    raw: Mapping[str, Json]
    seconds: float = 0.0

    @property
    def conversation(self) -> str:
        return str(self.raw["conversation"])

    @property
    def reply(self) -> str:
        return str(self.raw["reply"])

    @property
    def buttons(self) -> tuple[str, ...]:
        return tuple(str(choice["label"]) for choice in self.raw.get("choices") or ())

    @property
    def asking(self) -> tuple[str, str] | None:
        """The kind of question that is waiting, and the field or tag that it names."""
        asking = self.raw.get("asking")
        return (asking["kind"], asking.get("name") or "") if asking else None

    @property
    def values(self) -> Mapping[str, Json]:
        return self.raw.get("values") or {}

    @property
    def service(self) -> Mapping[str, str]:
        return self.raw.get("service") or {}

    def usage(self, counter: str) -> int:
        return int((self.raw.get("usage") or {}).get(counter, 0))


class PlatformClient:
    def __init__(self, url: str, token: str = "", *, timeout: float = 180) -> None:
        self.url = url.rstrip("/")
        self._token = token
        self._http = urllib3.PoolManager(timeout=timeout, retries=False)

    def open(self, **settings: Json) -> Turn:
        return self._turn("/api/conversations", settings)

    def send(self, conversation: str, text: str) -> Turn:
        return self._turn(f"/api/conversations/{conversation}/messages", {"text": text})

    @contextmanager
    def registered(self, documents: Iterable[Mapping[str, Json]]) -> Iterator[list[str]]:
        """Register the documents, give their ids, and remove them again however the block ends."""
        with ExitStack() as removals:
            ids = []
            for document in documents:
                try:
                    ids.append(self._request("POST", "/registry/service", document, signed=True)["_id"])
                except PlatformRefused as error:
                    title = document.get("info", {}).get("title", "a service")
                    raise EvaluationError(f"Could not register {title}. {error}") from error
                removals.callback(self._request, "DELETE", f"/registry/service/{ids[-1]}", signed=True)
            yield ids

    def _turn(self, path: str, body: Mapping[str, Json]) -> Turn:
        started = time.perf_counter()
        raw = self._request("POST", path, body)
        if "reply" not in raw:
            raise EvaluationError(f"{self.url} did not answer as a PPTalk chatbot. {_FIXES[404]}")
        return Turn(raw, time.perf_counter() - started)

    def _request(self, method: str, path: str, body: Json = None, *, signed: bool = False) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {self._token}"} if signed and self._token else {}
        try:
            response = self._http.request(method, self.url + path, json=body, headers=headers)
        except urllib3.exceptions.HTTPError as error:
            raise EvaluationError(
                f"No answer from {self.url} ({type(error).__name__}). Check the address, and that the "
                "platform is running."
            ) from error
        try:
            answer = response.json()
        except ValueError:
            answer = None
        answer = answer if isinstance(answer, dict) else {}
        if response.status >= 300:
            problems = [f"{p.get('message', '')} {p.get('fix', '')}" for p in answer.get("problems", ())]
            parts = [answer.get("detail", ""), *problems, _FIXES.get(response.status, "")]
            said = " ".join(filter(None, parts))
            raise PlatformRefused(f"The platform answered {response.status}. {said}".strip(), response.status)
        return answer
