"""One signed-in person's side of the chat API."""

from __future__ import annotations

import secrets
from typing import Any

from pptalk.spec.model import Json
from user_simulator.client import PlatformClient


class MemberClient(PlatformClient):
    def sign_up(self, username: str, name: str) -> None:
        account = {"username": username, "name": name, "password": secrets.token_urlsafe()}
        self._token = self._request("POST", "/api/account", account)["token"]

    def sign_in_as_a_guest(self, id: str) -> None:
        self._token = self._request("POST", "/api/account/session", {"username": id})["token"]

    def take_notifications(self) -> int:
        return len(self._request("POST", "/api/account/notifications")["notifications"])

    def _request(self, method: str, path: str, body: Json = None, *, signed: bool = True) -> dict[str, Any]:
        return super()._request(method, path, body, signed=True)
