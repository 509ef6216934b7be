"""The notifications that wait for each user. Each is shown once, and may invite a task."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar
from urllib.parse import urlsplit

from chatbot.accounts.audiences import Sender
from chatbot.dialogue.invitation import Invitation
from pptalk.store.contract import Conflict, Record, Store
from pptalk.store.paging import every_record
from pptalk.web.problems import ApiError

NOTIFICATIONS = "chat_notifications"
LONGEST_TEXT, LONGEST_LINK = 500, 2000
MOST_WAITING = 20  # from one service, so that a talkative one cannot push out another's
KEPT_SECONDS = 30 * 86400

Notification = dict[str, Any]
Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class _Tray:
    """One user's, each oldest first. An invitation outlasts the showing of its notification."""

    waiting: tuple[Notification, ...] = ()
    invitations: tuple[Invitation, ...] = ()

    def without(self, is_over: Callable[[Invitation], bool]) -> _Tray:
        """Those invitations go, with the notifications of them that have not been shown."""
        over = {each.id for each in self.invitations if is_over(each)}
        return _Tray(
            tuple(each for each in self.waiting if _invited(each) not in over),
            tuple(each for each in self.invitations if each.id not in over),
        )


class Notifications:
    def __init__(self, store: Store) -> None:
        self._store = store

    def push(
        self, sender: Sender, user: str, text: str, link: str | None, invitation: Invitation | None = None
    ) -> None:
        service = {"id": sender.id, "name": sender.name}
        new: Notification = {"text": text, **({"link": link} if link else {}), "service": service}
        if invitation:
            labels = [answer.label for answer in invitation.answers]
            new["invitation"] = {"id": invitation.id, "answers": labels}

        def with_new(tray: _Tray) -> _Tray:
            if new in tray.waiting:
                return tray
            if invitation:
                tray = tray.without(lambda old: _is_replaced(old, invitation))
                invitations = _added(tray.invitations, invitation, lambda each: each.service)
                tray = replace(tray, invitations=invitations)
            return replace(tray, waiting=_added(tray.waiting, new, _source))

        self._swap(user, with_new)

    def take(self, user: str) -> list[Notification]:
        def emptied(tray: _Tray) -> _Tray:
            now, given = time.time(), set(map(_invited, tray.waiting))
            return _Tray((), tuple(replace(i, shown=now) if i.id in given else i for i in tray.invitations))

        tray = self._swap(user, emptied)
        unsettled = {invitation.id for invitation in tray.invitations}
        return [each if _invited(each) in unsettled else _without_buttons(each) for each in tray.waiting]

    def invitations(self, user: str) -> list[Invitation]:
        """Those that are unsettled, oldest first."""
        return list(_tray(self._store.get(NOTIFICATIONS, user)).invitations)

    def invitation(self, user: str, id: str | None = None) -> Invitation | None:
        """The newest unsettled one, or the one with this id if it is unsettled."""
        return next((each for each in reversed(self.invitations(user)) if id in (None, each.id)), None)

    def settle_invitation(self, user: str, id: str) -> None:
        self._swap(user, lambda t: replace(t, invitations=tuple(i for i in t.invitations if i.id != id)))

    def withdraw(self, service_id: str, user: str, key: str) -> None:
        self._swap(user, lambda tray: tray.without(lambda i: (i.service, i.key) == (service_id, key)))

    def forget(self, service_id: str) -> None:
        def of_others(tray: _Tray) -> _Tray:
            return _Tray(
                tuple(each for each in tray.waiting if _source(each) != service_id),
                tuple(each for each in tray.invitations if each.service != service_id),
            )

        for record in every_record(self._store, NOTIFICATIONS, {"service": service_id}):
            self._swap(record.key, of_others)

    def _swap(self, user: str, edit: Callable[[_Tray], _Tray]) -> _Tray:
        """Gives what was there before."""
        while True:
            record = self._store.get(NOTIFICATIONS, user)
            tray = _tray(record)
            with suppress(Conflict):
                if (edited := edit(tray)) != tray:
                    services = {*map(_source, edited.waiting), *(i.service for i in edited.invitations)}
                    self._store.put(
                        NOTIFICATIONS,
                        user,
                        {"format": 1, **asdict(edited)},
                        expected_version=record.version if record else 0,
                        index={"service": sorted(services)},
                        expires_at=time.time() + KEPT_SECONDS,
                    )
                return tray


def _tray(record: Record | None) -> _Tray:
    if record is None:
        return _Tray()
    invitations = map(Invitation.from_stored, record.document.get("invitations", ()))
    oldest = time.time() - KEPT_SECONDS
    return _Tray(tuple(record.document["waiting"]), tuple(each for each in invitations if each.time > oldest))


def _added(earlier: tuple[Item, ...], new: Item, service_of: Callable[[Item], str]) -> tuple[Item, ...]:
    own = [each for each in earlier if service_of(each) == service_of(new)]
    return (*(each for each in earlier if len(own) < MOST_WAITING or each is not own[0]), new)


def _is_replaced(old: Invitation, new: Invitation) -> bool:
    return old.id == new.id or (bool(new.key) and (old.service, old.key) == (new.service, new.key))


def _invited(notification: Notification) -> str | None:
    return str(notification["invitation"]["id"]) if "invitation" in notification else None


def _without_buttons(notification: Notification) -> Notification:
    return {name: value for name, value in notification.items() if name != "invitation"}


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
