"""Owners' and members' credentials for an API: encrypted, kept apart from the spec, and bound to one host."""

from __future__ import annotations

import base64
import hmac
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, Literal
from urllib.parse import urlsplit

from cryptography.fernet import Fernet, InvalidToken

from pptalk.store.contract import Conflict, Document, Record, Store

CREDENTIALS = "credentials"
OWN_KEYS = "member_credentials"  # keyed "service/user"
_SECRET_PARTS = ("value", "token", "password", "client_secret")
_DEFAULT_PORTS = {"http": 80, "https": 443}


class VaultLocked(Exception):
    """The credentials were saved under another secret key."""


@dataclass(frozen=True, slots=True)
class ApiKey:
    kind: ClassVar = "api_key"
    value: str = field(repr=False)
    name: str = "X-API-Key"
    location: Literal["header", "query", "cookie"] = "header"


@dataclass(frozen=True, slots=True)
class Bearer:
    kind: ClassVar = "bearer"
    token: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Basic:
    kind: ClassVar = "basic"
    username: str = field(repr=False)
    password: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class ClientCredentials:
    """OAuth 2: the id and the secret go to `token_url`, and the token it gives goes to the service."""

    kind: ClassVar = "oauth2"
    token_url: str
    client_id: str = field(repr=False)
    client_secret: str = field(repr=False)
    scope: str = ""


@dataclass(frozen=True, slots=True)
class Secret:
    """The value of a field marked `x-internal: {source: secret, value: NAME}`."""

    kind: ClassVar = "secret"
    name: str
    value: str = field(repr=False)


Credential = ApiKey | Bearer | Basic | ClientCredentials | Secret
_BY_KIND = {kind.kind: kind for kind in (ApiKey, Bearer, Basic, ClientCredentials, Secret)}


@dataclass(frozen=True, slots=True)
class Description:
    """All that may be shown of a credential."""

    id: str
    kind: str
    name: str  # of the header, parameter or secret
    host: str


@dataclass(frozen=True, slots=True)
class OwnKey:
    """A member's credentials, which go in place of the owner's."""

    origins: Sequence[str]  # the servers that they were given for
    credentials: Sequence[Credential]
    beside: Sequence[str] = ()  # the ids of the owner's that are still sent, such as an application's key

    def is_for(self, url: str) -> bool:
        return origin_of(url) in self.origins


_held: ContextVar[tuple[str, str, OwnKey | None] | None] = ContextVar("held", default=None)


class Vault:
    def __init__(self, store: Store, key: bytes | str) -> None:
        self._store = store
        # The same key signs cookies, so encryption gets one derived for it alone.
        derived = hmac.digest(key.encode() if isinstance(key, str) else key, b"pptalk vault", "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(derived))

    def put(self, service_id: str, host: str, credential: Credential) -> None:
        """Keep a credential, over any that would be sent in the same place.

        `host` is the server's URL, which binds scheme and port too, or a bare host name.
        Raises ValueError with a sentence for the owner when it could never be sent.
        """
        _check_sendable(credential)
        key = f"{service_id}/{id_of(credential)}"
        shown = {
            "kind": credential.kind,
            "name": _name_of(credential),
            "host": origin_of(host) if "://" in host else host.lower(),
        }
        # Key and host are sealed in too, so editing the database cannot send a secret elsewhere.
        sealed = self._sealed([key, shown["host"], asdict(credential)])
        self._overwrite(CREDENTIALS, service_id, key, {**shown, "sealed": sealed})

    def describe(self, service_id: str) -> list[Description]:
        return [
            Description(
                record.key.removeprefix(f"{service_id}/"),
                *(record.document[name] for name in ("kind", "name", "host")),
            )
            for record in self._records(service_id)
        ]

    def delete(self, service_id: str, id: str | None = None) -> None:
        """Forget the credential that `describe` gave this id, or else all of the service's."""
        for record in self._records(service_id):
            if id is None or record.key == f"{service_id}/{id}":
                self._store.delete(CREDENTIALS, record.key)

    def open(self, service_id: str, url: str, user: str | None = None) -> list[Credential]:
        """What may be sent to this address: the user's own key if they have one, else the owner's."""
        own = self.own_key(service_id, user) if user else None
        if own and not own.is_for(url):
            return []  # someone who chose to act as themselves never acts as the owner
        credentials: list[Credential] = []
        for record in self._records(service_id):
            if own and record.key.removeprefix(f"{service_id}/") not in own.beside:
                continue
            key, host, values = self._unsealed(record)
            address = urlsplit(url)
            if key == record.key and host in (origin_of(url), address.hostname, address.netloc.lower()):
                credentials.append(_BY_KIND[record.document["kind"]](**values))
        return [*credentials, *own.credentials] if own else credentials

    def put_own_key(self, service_id: str, user: str, own: OwnKey) -> None:
        """Raises ValueError with a sentence for the member when it could never be sent."""
        for credential in own.credentials:
            _check_sendable(credential)
        key, credentials = f"{service_id}/{user}", [[each.kind, asdict(each)] for each in own.credentials]
        sealed = self._sealed([key, list(own.origins), credentials, list(own.beside)])
        self._overwrite(OWN_KEYS, service_id, key, {"sealed": sealed})

    def own_key(self, service_id: str, user: str) -> OwnKey | None:
        if (held := _held.get()) and held[:2] == (service_id, user):
            return held[2]
        record = self._store.get(OWN_KEYS, f"{service_id}/{user}")
        if record is None:
            return None
        key, origins, credentials, beside = self._unsealed(record)
        if key != record.key:
            raise VaultLocked(service_id)
        return OwnKey(origins, [_BY_KIND[kind](**values) for kind, values in credentials], beside)

    @contextmanager
    def holding(self, service_id: str, user: str, own: OwnKey | None) -> Iterator[None]:
        """Inside, this thread finds the key that was checked, even if the member deletes it meanwhile."""
        token = _held.set((service_id, user, own))
        try:
            yield
        finally:
            _held.reset(token)

    def delete_own_key(self, service_id: str, user: str) -> None:
        self._store.delete(OWN_KEYS, f"{service_id}/{user}")

    def _sealed(self, content: list[Any]) -> str:
        return self._fernet.encrypt(json.dumps(content).encode()).decode()

    def _unsealed(self, record: Record) -> Any:
        try:
            return json.loads(self._fernet.decrypt(record.document["sealed"]))
        except InvalidToken:
            raise VaultLocked(record.key.partition("/")[0]) from None

    def _overwrite(self, collection: str, service_id: str, key: str, document: Document) -> None:
        while True:
            current = self._store.get(collection, key)
            with suppress(Conflict):
                self._store.put(
                    collection,
                    key,
                    {"format": 1, **document},
                    expected_version=current.version if current else 0,
                    index={"service": service_id},
                )
                return

    def secrets(self, service_id: str) -> list[str]:
        """The owner's keys as text, so that a copy of one can be found and hidden."""
        with suppress(VaultLocked):
            opened = [self._unsealed(record)[2] for record in self._records(service_id)]
            return [values[name] for values in opened for name in _SECRET_PARTS if values.get(name)]
        return []

    def _records(self, service_id: str) -> list[Record]:
        return self._store.find(CREDENTIALS, {"service": service_id})


def id_of(credential: Credential) -> str:
    """The same for credentials that are sent in the same place."""
    return f"{'secret' if isinstance(credential, Secret) else 'auth'}:{_name_of(credential).lower()}"


def _name_of(credential: Credential) -> str:
    return credential.name if isinstance(credential, ApiKey | Secret) else "Authorization"


def origin_of(url: str) -> str:
    address = urlsplit(url)
    host = f"[{address.hostname}]" if ":" in (address.hostname or "") else address.hostname
    port = "" if address.port in (None, _DEFAULT_PORTS.get(address.scheme)) else f":{address.port}"
    return f"{address.scheme}://{host}{port}"


def _check_sendable(credential: Credential) -> None:
    match credential:
        case ApiKey(name=name) if not name or any(c in name for c in ' \t:;=,"()') or not _is_plain(name):
            raise ValueError("Give the name of the header or parameter as one word, such as X-API-Key.")
        case ApiKey(value=value) | Bearer(token=value) if not value or not _is_plain(value):
            raise ValueError(
                "Paste the key on one line. It may hold only unaccented letters, digits and signs."
            )
        case Basic(username=username) if ":" in username:
            raise ValueError("A user name for basic authentication cannot hold a colon.")
        case ClientCredentials(token_url=url) if urlsplit(url).scheme not in _DEFAULT_PORTS:
            raise ValueError("Give the token address in full, starting with https://.")
        case Secret(name=""):
            raise ValueError("Give the secret the name that the document uses for it.")


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()
