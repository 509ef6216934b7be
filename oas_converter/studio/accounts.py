"""Owners, their passwords and their API tokens. Only hashes of either are stored."""

from __future__ import annotations

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from pptalk.passwords import AccountError, Passwords, digest, hashed
from pptalk.store.contract import Conflict, Document, Record, Store
from pptalk.telling.addresses import usable_address
from pptalk.web.access import Principal

__all__ = ["OWNERS", "AccountError", "Accounts", "Owner", "Token", "checked_email"]

OWNERS = "owners"
TOKENS = "owner_tokens"
ATTEMPTS = "owner_sign_in_attempts"
SIGNED_OUT = "owner_signed_out"
TOKEN_FORMS = "owner_token_forms"

MAX_TOKENS = 20
_REMEMBERED_SECONDS = 366 * 86400  # far longer than a cookie lasts


@dataclass(frozen=True, slots=True)
class Owner:
    id: str
    email: str
    stamp: str  # changes with the password, which ends every older session


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    name: str
    ending: str
    created: datetime


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._passwords = Passwords(store, ATTEMPTS)
        self._unknown: set[str] = set()  # ids that are no account's, such as the demo's owner

    def sign_up(self, email: str, password: str) -> Owner:
        email = checked_email(email)
        try:
            return self._write(secrets.token_hex(12), email, hashed(password), version=0)
        except Conflict:
            raise AccountError("email", "This address already has an account. Sign in instead.") from None

    def sign_in(self, email: str, password: str) -> Owner:
        record = self._store.get(OWNERS, _key(email))
        known = record.document["password"] if record else None
        if not self._passwords.matches(_key(email), known, password) or record is None:
            raise AccountError("password", "That email address and password do not match an account.", 401)
        return _owner(record)

    def find(self, email: str) -> Owner | None:
        record = self._store.get(OWNERS, _key(email))
        return _owner(record) if record else None

    def by_id(self, owner_id: str) -> Owner | None:
        found = self._store.find(OWNERS, {"id": owner_id}, limit=1)
        if not found and owner_id not in self._unknown:
            self._index_older_accounts()
            if not (found := self._store.find(OWNERS, {"id": owner_id}, limit=1)):
                self._unknown.add(owner_id)
        return _owner(found[0]) if found else None

    def set_password(self, email: str, password: str, *, stamp: str | None = None) -> Owner:
        """With `stamp`, only if the password has not been changed since the account had that one."""
        new_hash = hashed(password)
        while record := self._store.get(OWNERS, _key(email)):
            owner = _owner(record)
            if stamp not in (None, owner.stamp):
                raise AccountError("password", "The password has just been changed. Sign in with it.")
            self._passwords.unlock(record.key)
            with suppress(Conflict):
                return self._write(owner.id, owner.email, new_hash, version=record.version)
        raise AccountError("email", "This address has no account.")

    def delete(self, email: str) -> None:
        """Its sessions and reset links end too, as a new account with the address has another stamp."""
        self._store.delete(OWNERS, _key(email))

    def sign_out(self, ticket: str) -> None:
        self._is_first(SIGNED_OUT, ticket)

    def is_signed_out(self, ticket: str) -> bool:
        return self._store.get(SIGNED_OUT, digest(ticket)) is not None

    def is_new_token_form(self, owner_id: str, form: str) -> bool:
        """True once for each showing of the form, however often a browser sends it."""
        return self._is_first(TOKEN_FORMS, f"{owner_id}:{form}")

    def create_token(self, owner_id: str, name: str) -> str:
        """Return the token itself, which cannot be read again."""
        if len(self.tokens(owner_id)) >= MAX_TOKENS:
            raise AccountError("token_name", f"You have {MAX_TOKENS} tokens already. Revoke one first.")
        if not 0 < len(name.strip()) <= 60:
            raise AccountError("token_name", "Say in up to 60 characters what the token is for.")
        token = f"ppt_{secrets.token_urlsafe(32)}"
        document = {
            "format": 1,
            "owner": owner_id,
            "name": name.strip(),
            "ending": token[-4:],
            "created": time.time(),
        }
        self._store.put(TOKENS, digest(token), document, expected_version=0, index={"owner": owner_id})
        return token

    def tokens(self, owner_id: str) -> list[Token]:
        tokens = [
            Token(
                r.key,
                r.document["name"],
                r.document["ending"],
                datetime.fromtimestamp(r.document["created"], UTC),
            )
            for r in self._store.find(TOKENS, {"owner": owner_id})
        ]
        return sorted(tokens, key=lambda token: token.created, reverse=True)

    def revoke_token(self, owner_id: str, token_id: str) -> bool:
        owned = any(token.id == token_id for token in self.tokens(owner_id))
        return owned and self._store.delete(TOKENS, token_id)

    def authenticate(self, token: str) -> Principal | None:
        record = self._store.get(TOKENS, digest(token))
        return Principal(owner=record.document["owner"], admin=False) if record else None

    def _is_first(self, collection: str, text: str) -> bool:
        expires_at = time.time() + _REMEMBERED_SECONDS
        try:
            self._store.put(
                collection, digest(text), {"format": 1}, expected_version=0, expires_at=expires_at
            )
        except Conflict:
            return False
        return True

    def _write(self, owner_id: str, email: str, password_hash: str, *, version: int) -> Owner:
        owner = Owner(owner_id, email, secrets.token_hex(12))
        document = {
            "format": 1,
            "id": owner.id,
            "email": email,
            "password": password_hash,
            "stamp": owner.stamp,
        }
        self._put(_key(email), document, version)
        return owner

    def _put(self, key: str, document: Document, version: int) -> None:
        index = {"id": document["id"]}
        self._store.put(OWNERS, key, {**document, "indexed": True}, expected_version=version, index=index)

    def _index_older_accounts(self) -> None:
        """Earlier versions stored them by address alone, and a backup can bring such ones back."""
        after = ""
        while page := self._store.find(OWNERS, after=after):
            for record in page:
                if not record.document.get("indexed"):
                    with suppress(Conflict):  # whoever wrote first has indexed it
                        self._put(record.key, record.document, record.version)
            after = page[-1].key


def checked_email(typed: str) -> str:
    """Spelt as it was typed, but for case, since that is what its owner will sign in with."""
    if not usable_address(email := typed.strip().lower()):
        raise AccountError("email", "That does not look like an email address, such as you@example.com.")
    return email


def _owner(record: Record) -> Owner:
    return Owner(record.document["id"], record.document["email"], record.document["stamp"])


def _key(email: str) -> str:
    return digest(email.strip().lower())
