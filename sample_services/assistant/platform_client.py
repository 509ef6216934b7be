"""The platform as any service reaches it: over HTTP, with the service's own key."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

import urllib3

log = logging.getLogger(__name__)
_MOST_RECIPIENTS = 500


@dataclass(frozen=True, slots=True)
class Invitation:
    """The task that a notification invites."""

    key: str  # by which it is withdrawn
    operation: str
    values: Mapping[str, str]
    answers: Mapping[str, Mapping[str, str]]  # further values, by the label of their button

    def as_task(self) -> dict[str, Any]:
        answers = [{"label": label, "values": values} for label, values in self.answers.items()]
        return {"key": self.key, "operation": self.operation, "values": self.values, "answers": answers}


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
                return names
        return {}

    def notify(
        self, users: Sequence[str], text: str, link: str | None = None, invitation: Invitation | None = None
    ) -> None:
        """A lost notification is only logged: what it is about still waits in the inbox."""
        body = {"text": text, "link": link, "task": invitation and invitation.as_task()}
        self._post_for(users, "/api/service/notifications", body)

    def withdraw(self, users: Sequence[str], key: str) -> None:
        self._post_for(users, "/api/service/notifications/withdraw", {"key": key})

    def _post_for(self, users: Sequence[str], path: str, body: Mapping[str, Any]) -> None:
        for first in range(0, len(users), _MOST_RECIPIENTS):
            self._request("POST", path, {"users": list(users[first : first + _MOST_RECIPIENTS]), **body})

    def _request(self, method: str, path: str, body: Any = None) -> Any:
        try:
            response = self._pool.request(method, self._url + path, json=body)
        except urllib3.exceptions.HTTPError as error:
            log.warning("The platform did not answer: %s", type(error).__name__)
            return None
        if response.status not in (200, 204):
            log.warning("The platform answered %s to %s %s", response.status, method, path.partition("?")[0])
            return None
        return response.json() if response.data else None
