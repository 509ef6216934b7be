"""The platform as any service reaches it: over HTTP, with the service's own key."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

import urllib3

log = logging.getLogger(__name__)
_MOST_RECIPIENTS = 500


class PlatformClient:
    def __init__(self, url: str, key: str) -> None:
        self._url = url
        headers = {"Authorization": f"Bearer {key}"}
        self._pool = urllib3.PoolManager(maxsize=8, headers=headers, timeout=5.0, retries=False)

    def names(self) -> dict[str, str]:
        """The name of each user whom the service may reach, by id. Empty when the platform is silent."""
        names: dict[str, str] = {}
        after = ""
        while page := self._request("GET", f"/api/service/users?{urlencode({'after': after})}"):
            names |= {user["id"]: user["name"] for user in page["users"]}
            if not (after := page["next"]):
                break
        return names

    def notify(self, users: Sequence[str], text: str, link: str | None = None) -> None:
        """A lost notification is only logged: what it is about still waits in the inbox."""
        for first in range(0, len(users), _MOST_RECIPIENTS):
            body = {"users": list(users[first : first + _MOST_RECIPIENTS]), "text": text, "link": link}
            self._request("POST", "/api/service/notifications", body)

    def _request(self, method: str, path: str, body: Any = None) -> Any:
        try:
            response = self._pool.request(method, self._url + path, json=body)
        except urllib3.exceptions.HTTPError as error:
            log.warning("The platform did not answer: %s", type(error).__name__)
            return None
        if response.status != 200:
            log.warning("The platform answered %s to %s %s", response.status, method, path.partition("?")[0])
            return None
        return response.json()
