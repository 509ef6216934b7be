"""Credentials for owners' APIs: encrypted, kept apart from the spec, and bound to one host."""

from __future__ import annotations

import base64
import hmac
import json
from dataclasses import asdict, dataclass, field
from typing import ClassVar, Literal
from urllib.parse import urlsplit

from cryptography.fernet import Fernet, InvalidToken

from pptalk.store.contract import Conflict, Record, Store

CREDENTIALS = "credentials"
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
        name = credential.name if isinstance(credential, ApiKey | Secret) else "Authorization"
        key = f"{service_id}/{'secret' if isinstance(credential, Secret) else 'auth'}:{name.lower()}"
        shown = {
            "kind": credential.kind,
            "name": name,
            "host": _origin(host) if "://" in host else host.lower(),
        }
        # Key and host are sealed in too, so editing the database cannot send a secret elsewhere.
        sealed = self._fernet.encrypt(json.dumps([key, shown["host"], asdict(credential)]).encode()).decode()
        while True:
            current = self._store.get(CREDENTIALS, key)
            try:
                self._store.put(
                    CREDENTIALS,
                    key,
                    {"format": 1, **shown, "sealed": sealed},
                    expected_version=current.version if current else 0,
                    index={"service": service_id},
                )
                return
            except Conflict:
                continue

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
        """The service's credentials that may be sent to this address."""
        credentials: list[Credential] = []
        for record in self._records(service_id):
            try:
                key, host, values = json.loads(self._fernet.decrypt(record.document["sealed"]))
            except InvalidToken:
                raise VaultLocked(service_id) from None
            address = urlsplit(url)
            if key == record.key and host in (_origin(url), address.hostname, address.netloc.lower()):
                credentials.append(_BY_KIND[record.document["kind"]](**values))
        return credentials

    def _records(self, service_id: str) -> list[Record]:
        return self._store.find(CREDENTIALS, {"service": service_id})


def _origin(url: str) -> str:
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
