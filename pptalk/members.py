"""Who belongs to a service, and the links that invite them."""

from __future__ import annotations

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass

from pptalk.store.contract import Conflict, Record, Store
from pptalk.vault import OWN_KEYS

CHAT_USERS = "chat_users"  # the chatbot writes them
MEMBERS = "members"  # keyed "service/user", as a member's own key is
INVITATIONS = "invitations"  # keyed by the hash of the code, which is never stored
MOST_MEMBERSHIPS = 200  # of one user, since every message of theirs reads them
MOST_INVITATIONS = 100  # open at once for one service
INVITATION_DAYS, MOST_INVITATION_DAYS = 7, 90
LONGEST_NOTE = 80


class MembershipError(ValueError):
    """The message names the cause and the fix."""


class UnknownUser(MembershipError):
    pass


class UnknownInvitation(MembershipError):
    """It never existed, was used or withdrawn, or has expired: these are not told apart."""

    def __init__(self) -> None:
        super().__init__("This invitation has been used or withdrawn, or has expired. Ask for a new one.")


@dataclass(frozen=True, slots=True)
class Member:
    id: str  # the username
    name: str
    since: float  # seconds since the epoch
    invitation: str | None  # the note on the link that they came by; None if they were added by username
    has_own_key: bool


@dataclass(frozen=True, slots=True)
class Invitation:
    id: str
    service: str
    note: str  # the owner's reminder of whom it is for
    once: bool  # else anyone who has it may join, until it expires
    expires: float


class Members:
    def __init__(self, store: Store) -> None:
        self._store = store

    def services_of(self, user: str) -> list[str]:
        # Past the limit too, which two invitations at the same moment can exceed.
        found = self._store.find(MEMBERS, {"user": user}, limit=2 * MOST_MEMBERSHIPS)
        return [record.document["service"] for record in found]

    def has(self, service_id: str, user: str) -> bool:
        return self._store.get(MEMBERS, f"{service_id}/{user}") is not None

    def page(self, service_id: str, *, after: str = "", limit: int = 100) -> list[Member]:
        """In the order of their usernames."""
        found = self._store.find(MEMBERS, {"service": service_id}, after=f"{service_id}/{after}", limit=limit)
        return [self._member(record) for record in found]

    def add(self, service_id: str, username: str) -> Member:
        """Only an account that exists: a username that is still free could be taken by anyone."""
        return self._member(self._admit(service_id, _folded(username), None))

    def remove(self, service_id: str, username: str, *, with_link: bool = True) -> bool:
        """Their own key goes too, and so does the link that they came by, or they could just come back."""
        key = f"{service_id}/{_folded(username)}"
        record = self._store.get(MEMBERS, key)
        if record is None:
            return False
        if with_link and record.document["invitation"]:
            self._store.delete(INVITATIONS, record.document["invitation"])
        self._store.delete(MEMBERS, key)
        self._store.delete(OWN_KEYS, key)
        return True

    def invite(
        self, service_id: str, *, note: str = "", once: bool = True, days: float = INVITATION_DAYS
    ) -> tuple[Invitation, str]:
        """The invitation and its code, which cannot be had again."""
        note = " ".join(note.split())
        if len(note) > LONGEST_NOTE or not note.isprintable():
            raise MembershipError(f"Keep the note to {LONGEST_NOTE} characters of plain text.")
        if not 0 < days <= MOST_INVITATION_DAYS:
            raise MembershipError(f"An invitation lasts up to {MOST_INVITATION_DAYS} days.")
        if len(self.invitations(service_id)) >= MOST_INVITATIONS:
            raise MembershipError(f"There are {MOST_INVITATIONS} open invitations already. Withdraw some.")
        code, expires = f"ppi_{secrets.token_urlsafe(24)}", time.time() + days * 86400
        document = {"format": 1, "service": service_id, "note": note, "once": once, "expires": expires}
        index = {"service": service_id}
        self._store.put(
            INVITATIONS, _hash(code), document, expected_version=0, index=index, expires_at=expires
        )
        return _invitation(Record(_hash(code), 1, document)), code

    def invitations(self, service_id: str) -> list[Invitation]:
        found = self._store.find(INVITATIONS, {"service": service_id})
        return sorted(map(_invitation, found), key=lambda invitation: invitation.expires)

    def withdraw(self, service_id: str, id: str) -> bool:
        return any(one.id == id for one in self.invitations(service_id)) and self._store.delete(
            INVITATIONS, id
        )

    def invitation(self, code: str) -> Invitation:
        record = self._store.get(INVITATIONS, _hash(code))
        if record is None:
            raise UnknownInvitation
        return _invitation(record)

    def accept(self, code: str, user: str) -> Invitation:
        """Somebody who is a member already does not use the invitation up."""
        invitation = self.invitation(code)
        if not self.has(invitation.service, user):
            self._check_room(user)
            # Of several who try one link at once, only one can be the one to delete it.
            if invitation.once and not self._store.delete(INVITATIONS, invitation.id):
                raise UnknownInvitation
            self._admit(invitation.service, user, invitation)
        return invitation

    def forget(self, service_id: str) -> None:
        for collection in (INVITATIONS, MEMBERS, OWN_KEYS):
            while records := self._store.find(collection, {"service": service_id}):
                for record in records:
                    self._store.delete(collection, record.key)

    def _admit(self, service_id: str, user: str, invitation: Invitation | None) -> Record:
        key = f"{service_id}/{user}"
        if existing := self._store.get(MEMBERS, key):
            return existing
        if not user or self._store.get(CHAT_USERS, user) is None:
            raise UnknownUser(
                "Nobody has a chat account with that username. Check it, or send an invitation link."
            )
        self._check_room(user)
        document = {
            "format": 1,
            "service": service_id,
            "user": user,
            "since": time.time(),
            "invitation": invitation.id if invitation else None,
            "note": invitation.note if invitation else None,
        }
        with suppress(Conflict):  # a double click
            index = {"service": service_id, "user": user}
            self._store.put(MEMBERS, key, document, expected_version=0, index=index)
        return Record(key, 1, document)

    def _check_room(self, user: str) -> None:
        if len(self.services_of(user)) >= MOST_MEMBERSHIPS:
            raise MembershipError(
                f"An account can be a member of {MOST_MEMBERSHIPS} services. It must leave one first."
            )

    def _member(self, record: Record) -> Member:
        stored = record.document
        account = self._store.get(CHAT_USERS, stored["user"])
        return Member(
            id=stored["user"],
            name=account.document["name"] if account else stored["user"],
            since=stored["since"],
            invitation=stored["note"],
            has_own_key=self._store.get(OWN_KEYS, record.key) is not None,
        )


def invitation_link(site: str, code: str) -> str:
    """After the `#`, the code reaches no server's log."""
    return f"{site}#join={code}"


def _folded(username: str) -> str:
    """Empty for what cannot be a username."""
    name = username.strip().lower().removeprefix("@")
    return name if len(name) <= 64 and name.isprintable() else ""


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()[:32]


def _invitation(record: Record) -> Invitation:
    stored = record.document
    return Invitation(record.key, stored["service"], stored["note"], stored["once"], stored["expires"])
