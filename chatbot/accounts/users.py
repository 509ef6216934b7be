"""Accounts and their sessions. Only hashes of passwords and tokens are stored."""

from __future__ import annotations

import re
import secrets
import time
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from pptalk.members import CHAT_USERS
from pptalk.passwords import Passwords, digest, hashed
from pptalk.store.contract import Conflict, Record, Store
from pptalk.web.problems import ApiError

USERS, SESSIONS, GUESSES = CHAT_USERS, "chat_sessions", "chat_password_guesses"
RETIRED = "chat_retired_usernames"  # keyed by their digests
TOKEN_PREFIX = "ppu_"
SESSION_SECONDS = 30 * 86400
LONGEST_NAME = 60
_USERNAME = re.compile(r"[a-z0-9][a-z0-9._-]{2,31}")
_LOOK_ALIKE_SCRIPTS = frozenset({"LATIN", "CYRILLIC", "GREEK"})


@dataclass(frozen=True, slots=True)
class User:
    id: str  # the username. Services know the user by it, so it never changes and is never reused.
    name: str


class Users:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._passwords = Passwords(store, GUESSES)

    def sign_up(self, username: str, name: str, password: str) -> User:
        user = User(_folded(username), " ".join(unicodedata.normalize("NFKC", name).split()))
        if not _USERNAME.fullmatch(user.id):
            rule = "A username has 3 to 32 letters, digits, dots, dashes or underscores, and no spaces."
            raise ApiError(400, rule, field="username")
        _check_name(user.name)
        if not self._create(user, hashed(password)):
            raise ApiError(409, "That username is taken. Choose another, or sign in.", field="username")
        return user

    def add_guest(self, user: User) -> None:
        """An account without a password, for a demo. Its id must be one that nobody could sign up with."""
        if _USERNAME.fullmatch(user.id):
            raise ValueError(f"{user.id!r} could be a person's own account. Put a colon in a guest's id.")
        self._create(user, None)

    def check(self, username: str, password: str) -> User:
        record = self._record(account := _folded(username))
        known = record.document["password"] if record else None
        if not self._passwords.matches(account, known, password) or record is None:
            raise ApiError(401, "That username and password do not match.", field="password")
        return _user(record)

    def confirm(self, user: User, password: str) -> None:
        """For a step that an open session alone must not take."""
        record = self._record(user.id)
        if not self._passwords.matches(user.id, record.document["password"] if record else None, password):
            raise ApiError(403, "That is not your password.", field="password")

    def delete(self, user: User) -> None:
        """Services may still know the username, so whoever took it next would pass for this user."""
        with suppress(Conflict):
            self._store.put(RETIRED, digest(user.id), {"format": 1}, expected_version=0)
        self._store.delete(USERS, user.id)

    def set_password(self, username: str, password: str) -> User:
        """This also ends every session of the account."""
        new_hash = hashed(password)
        while (record := self._record(_folded(username))) and record.document["password"]:
            with suppress(Conflict):
                changed = record.document | {"password": new_hash}
                self._store.put(USERS, record.key, changed, expected_version=record.version)
                self._passwords.unlock(record.key)
                return _user(record)
        raise ApiError(404, "No account with a password has that username.", field="username")

    def get(self, user_id: str) -> User | None:
        record = self._record(user_id)
        return _user(record) if record else None

    def page(self, after: str, limit: int) -> list[User]:
        return [_user(record) for record in self._store.find(USERS, after=after, limit=limit)]

    def open_session(self, user: User) -> str:
        token, record = TOKEN_PREFIX + secrets.token_urlsafe(32), self._record(user.id)
        ends = time.time() + SESSION_SECONDS
        session = {"format": 1, "user": user.id, "version": record and record.version, "ends": ends}
        index = {"user": user.id}
        self._store.put(SESSIONS, digest(token), session, expected_version=0, index=index, expires_at=ends)
        return token

    def of_session(self, token: str) -> User | None:
        session = self._store.get(SESSIONS, digest(token))
        if session is None or session.document["ends"] < time.time():
            return None
        record = self._record(session.document["user"])
        return _user(record) if record and record.version == session.document["version"] else None

    def close_session(self, token: str) -> None:
        self._store.delete(SESSIONS, digest(token))

    def _record(self, user_id: str) -> Record | None:
        return self._store.get(USERS, user_id) if len(user_id) <= 64 and user_id.isprintable() else None

    def _create(self, user: User, password: str | None) -> bool:
        if self._store.get(RETIRED, digest(user.id)):
            return False
        with suppress(Conflict):
            document = {"format": 1, "name": user.name, "password": password}
            self._store.put(USERS, user.id, document, expected_version=0)
            return True
        return False


def _folded(username: str) -> str:
    return username.strip().lower()


def _user(record: Record) -> User:
    return User(record.key, record.document["name"])


def _check_name(name: str) -> None:
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in name if letter.isalpha()}
    if not scripts or len(name) > LONGEST_NAME:
        raise ApiError(400, f"Give your name, in up to {LONGEST_NAME} characters.", field="name")
    is_plain = all(c.isalnum() or c in " .,'’-" or unicodedata.category(c).startswith("M") for c in name)
    if not is_plain or len(scripts & _LOOK_ALIKE_SCRIPTS) > 1:
        raise ApiError(400, "Write your name in one alphabet, without symbols.", field="name")
