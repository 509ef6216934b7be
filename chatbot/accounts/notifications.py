"""The notifications that wait for each user. Each is shown once."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from chatbot.accounts.audiences import Sender
from pptalk.store.contract import Conflict, Store
from pptalk.web.problems import ApiError

NOTIFICATIONS = "chat_notifications"
LONGEST_TEXT, LONGEST_LINK = 500, 2000
MOST_WAITING = 20  # from one service, so that a talkative one cannot push out another's
KEPT_SECONDS = 30 * 86400

Notification = dict[str, Any]


class Notifications:
    def __init__(self, store: Store) -> None:
        self._store = store

    def push(self, sender: Sender, user: str, text: str, link: str | None) -> None:
        service = {"id": sender.id, "name": sender.name}
        new = {"text": text, **({"link": link} if link else {}), "service": service}

        def with_new(waiting: list[Notification]) -> list[Notification]:
            if new in waiting:
                return waiting
            own = [each for each in waiting if _source(each) == sender.id]
            return [each for each in waiting if len(own) < MOST_WAITING or each is not own[0]] + [new]

        self._swap(user, with_new)

    def take(self, user: str) -> list[Notification]:
        return self._swap(user, lambda _waiting: [])

    def forget(self, service_id: str) -> None:
        while records := self._store.find(NOTIFICATIONS, {"service": service_id}):
            for record in records:
                self._swap(record.key, lambda waiting: [n for n in waiting if _source(n) != service_id])

    def _swap(
        self, user: str, edit: Callable[[list[Notification]], list[Notification]]
    ) -> list[Notification]:
        """Gives what was waiting before."""
        while True:
            record = self._store.get(NOTIFICATIONS, user)
            waiting: list[Notification] = record.document["waiting"] if record else []
            with suppress(Conflict):
                if (edited := edit(waiting)) != waiting:
                    self._store.put(
                        NOTIFICATIONS,
                        user,
                        {"format": 1, "waiting": edited},
                        expected_version=record.version if record else 0,
                        index={"service": sorted(set(map(_source, edited)))},
                        expires_at=time.time() + KEPT_SECONDS,
                    )
                return waiting


def _source(notification: Notification) -> str:
    return str(notification["service"]["id"])


def checked_text(text: object) -> str:
    if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_TEXT:
        raise ApiError(400, f"Give text of 1 to {LONGEST_TEXT} characters.", field="text")
    return text.strip()


def checked_link(link: object, service_id: str) -> str | None:
    """A web address that cannot disguise its host, or a page that a bundled service has on this one."""
    if link is None:
        return None
    is_plain = isinstance(link, str) and len(link) <= LONGEST_LINK and link.isascii() and link.isprintable()
    if is_plain and isinstance(link, str) and not set(link) & set(" \\"):
        with suppress(ValueError):
            address = urlsplit(link)
            if address.scheme in ("http", "https") and address.hostname and "@" not in address.netloc:
                return link
            if link.startswith(f"/samples/{service_id}/") and not set(address.path) & set(".%"):
                return link
    raise ApiError(400, "Give the link in full, as https://host/path, with no user name in it.", field="link")
