"""Which users a service may reach, and the key by which it proves who it is."""

from __future__ import annotations

import secrets
import time
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass

from chatbot.accounts.by_user import ByUser
from chatbot.accounts.users import User, Users
from chatbot.calls import Call, Caller, Outcome
from chatbot.dialogue.world import needs_user
from pptalk.call_reasons import Fault, Reason
from pptalk.listings import SERVICES, stored_audience
from pptalk.members import Members
from pptalk.passwords import digest
from pptalk.store.contract import Conflict, Record, Store, StoreUnavailable
from pptalk.store.paging import every_record

KEYS, DEALINGS = "service_keys", "chat_dealings"
DELETED = "chat_deleted_users"  # keyed "service/user", as dealings are
DELETED_DAYS = 90


@dataclass(frozen=True, slots=True)
class Sender:
    """A live service that has shown its key."""

    id: str
    name: str
    reaches_everyone: bool
    members_only: bool = False  # then nobody else may hear of it


class Audiences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._users = Users(store)
        self._members = Members(store)
        self._dealings = ByUser(store, DEALINGS, other_terms=lambda record: {"service": _service_of(record)})

    def issue_key(self, service_id: str, *, everyone: bool = False, key: str | None = None) -> str:
        """The service's one key from now on. Only the operator should grant `everyone`."""
        key = key or f"pps_{secrets.token_urlsafe(32)}"
        document = {"format": 1, "everyone": everyone}
        while True:
            earlier = self._store.get(KEYS, service_id)
            with suppress(Conflict):
                version = earlier.version if earlier else 0
                self._store.put(
                    KEYS, service_id, document, expected_version=version, index={"key": digest(key)}
                )
                return key

    def sender(self, key: str) -> Sender | None:
        for grant in self._store.find(KEYS, {"key": digest(key)}, limit=1):
            listing = self._store.get(SERVICES, grant.key)
            if listing and not listing.document["paused"]:
                members_only = stored_audience(listing.document) == "members"
                return Sender(grant.key, listing.document["name"], grant.document["everyone"], members_only)
        return None

    def remember(self, service_id: str, user: str) -> None:
        if self._store.get(DEALINGS, key := f"{service_id}/{user}") is None:
            with suppress(Conflict):
                document, index = {"format": 1, "user": user}, {"service": service_id, "user": user}
                self._store.put(DEALINGS, key, document, expected_version=0, index=index)

    def services_of(self, user: str) -> list[str]:
        return list(map(_service_of, self._dealings.of(user)))

    def report_deleted(self, user: str, *, but_to: Container[str]) -> None:
        """Leaves word for each service that dealt with the user and has a key to ask with."""
        until = time.time() + DELETED_DAYS * 86400
        for dealing in self._dealings.of(user):
            if (service := _service_of(dealing)) not in but_to and self._store.get(KEYS, service):
                with suppress(Conflict):
                    self._store.put(
                        DELETED, dealing.key, {"format": 1, "user": user},
                        expected_version=0, index={"service": service}, expires_at=until,
                    )  # fmt: skip
            self._store.delete(DEALINGS, dealing.key)

    def deleted(self, sender: Sender, after: str, limit: int) -> list[str]:
        found = self._store.find(DELETED, {"service": sender.id}, after=f"{sender.id}/{after}", limit=limit)
        return [record.document["user"] for record in found]

    def reaches(self, sender: Sender, user: str) -> bool:
        if self._users.get(user) is None or (sender.members_only and not self._members.has(sender.id, user)):
            return False
        return sender.reaches_everyone or self._store.get(DEALINGS, f"{sender.id}/{user}") is not None

    def page(self, sender: Sender, after: str, limit: int) -> list[User]:
        if sender.members_only:
            found: list[User] = []
            while len(found) < limit and (members := self._members.page(sender.id, after=after, limit=limit)):
                found += [User(one.id, one.name) for one in members if self.reaches(sender, one.id)]
                after = members[-1].id
            return found[:limit]
        if sender.reaches_everyone:
            return self._users.page(after, limit)
        dealings = self._store.find(
            DEALINGS, {"service": sender.id}, after=f"{sender.id}/{after}", limit=limit
        )
        return [user for dealing in dealings if (user := self._users.get(dealing.document["user"]))]

    def forget(self, service_id: str) -> None:
        self._store.delete(KEYS, service_id)
        for collection in (DEALINGS, DELETED):
            for record in every_record(self._store, collection, {"service": service_id}):
                self._store.delete(collection, record.key)


def _service_of(dealing: Record) -> str:
    return dealing.key.partition("/")[0]


class IntroducingCaller:
    """Notes who deals with a service: those who carry out one of its tasks that takes their identity."""

    def __init__(self, caller: Caller, audiences: Audiences) -> None:
        self._caller, self._audiences = caller, audiences

    def call(self, call: Call) -> Outcome:
        if call.user and call.operation.chat and needs_user(call.operation):
            try:
                # Beforehand, since the service may ask for the user's name while it handles the call.
                self._audiences.remember(call.service.id, call.user)
            except StoreUnavailable:
                return Outcome("unavailable", detail=Reason(Fault.NO_DATABASE))
        return self._caller.call(call)
