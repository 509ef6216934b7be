"""The ways in which a member's own key can go to a service, read from its document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pptalk.spec.model import Service
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.pointers import Node, as_list, as_object, as_text, follow
from pptalk.spec.words import plain_text, words_of
from pptalk.vault import ApiKey, Basic, Bearer, Credential, OwnKey, Secret, id_of, origin_of

# How a description says what goes before the key: `"Token" followed by a space`, or `Token <key>`.
_PREFIX = re.compile(
    r"""(?:prefix|prepend|preced|start|begin)\w* (?:\w+ ){0,3}["'`]([A-Za-z][\w-]{1,19}) ?["'`]"""
    r"""|Authorization: ?([A-Za-z][\w-]{1,19}) \S|\b(Bearer|Token|ApiKey|Api-Key|Key|Bot) [<{\[$]"""
)
_MOST_WAYS = 8


@dataclass(frozen=True, slots=True)
class Input:
    name: str
    label: str
    secret: bool = True


@dataclass(frozen=True, slots=True)
class Way:
    id: str
    label: str
    blanks: tuple[Credential, ...]  # what is sent, with at most a prefix where the member's values go
    hint: str = ""
    beside: tuple[str, ...] = ()  # the owner's keys that the document wants with it

    @property
    def inputs(self) -> list[Input]:
        if isinstance(self.blanks[0], Basic):
            return [
                Input("username", "Your user name there", secret=False),
                Input("token", "Password or token"),
            ]
        if len(self.blanks) == 1:
            return [Input("token", "Your key or token")]
        return [Input(name, name) for name in map(_name, self.blanks)]


def ways_in(document: Node, service: Service) -> list[Way]:
    """The likeliest first. A document that says nothing gets a bearer token."""
    schemes = as_object(as_object(document.get("components")).get("securitySchemes"))
    known = {name: follow(document, scheme, "")[0] for name, scheme in schemes.items()}
    holders = (document, *(endpoint.node for endpoint in endpoints_of(document)))
    wanted = [tuple(as_object(way)) for holder in holders for way in as_list(holder.get("security"))]
    names = list(dict.fromkeys(filter(None, wanted))) or [(name,) for name in known]
    ways: dict[str, Way] = {}
    for group in names:
        if way := _way([known.get(name, {}) for name in group]):
            ways.setdefault(way.id, way)
    if not ways and (secrets := _secret_names(service)):
        return [Way("secret", "A key", tuple(Secret(name, "") for name in secrets))]
    ranked = sorted(ways.values(), key=_rank)[:_MOST_WAYS]
    return ranked or [Way("bearer", "A token", (Bearer(""),))]


def own_key(way: Way, typed: Mapping[str, str], service: Service) -> OwnKey:
    """`typed` has a text for each of the way's inputs."""
    credentials = [
        _filled(blank, typed["token" if len(way.blanks) == 1 else _name(blank)], typed)
        for blank in way.blanks
    ]
    beside = list(way.beside)
    for secret in (Secret(name, "") for name in _secret_names(service)):
        if id_of(secret) in map(id_of, credentials):
            continue
        if not _signs_in(secret.name):
            beside.append(id_of(secret))
        elif "token" in typed:  # with the owner's there, the member would act as the owner after all
            credentials.append(Secret(secret.name, typed["token"].strip()))
    return OwnKey(origins_of(service), credentials, beside)


def origins_of(service: Service) -> list[str]:
    origins: dict[str, None] = {}
    for server in {operation.server for operation in service.operations.values()} - {""}:
        with suppress(ValueError):
            origins[origin_of(server)] = None
    return [] if service.hosted else sorted(origins)


def _way(schemes: Sequence[Node]) -> Way | None:
    blanks = [blank for scheme in schemes for blank in _blank(scheme)]
    hint = plain_text(" ".join(as_text(scheme.get("description")) for scheme in schemes), 300)
    keys = [blank for blank in blanks if isinstance(blank, ApiKey)]
    if personal := next((blank for blank in blanks if not isinstance(blank, ApiKey)), None):
        # A key that goes together with a sign-in is the application's.
        label = "User name and password" if isinstance(personal, Basic) else "A token"
        return Way(personal.kind, label, (personal,), hint, tuple(map(id_of, keys)))
    if not keys:
        return None
    if keys[0].value:
        hint = ""  # it asks for a prefix, which is added for the member
    id = "+".join(f"{key.location}:{key.name}" for key in keys)
    return Way(id, " and ".join(f"{key.name} ({key.location})" for key in keys), tuple(keys), hint)


def _blank(scheme: Node) -> Iterator[Credential]:
    kind, name = scheme.get("type"), as_text(scheme.get("name"))
    if kind == "apiKey" and name and scheme.get("in") in ("header", "query", "cookie"):
        said = (
            _PREFIX.search(as_text(scheme.get("description"))[:1000])
            if name.lower() == "authorization"
            else None
        )
        yield ApiKey(f"{said[said.lastindex or 0]} " if said else "", name, scheme["in"])
    elif kind == "http" and str(scheme.get("scheme")).lower() == "basic":
        yield Basic("", "")
    elif kind in ("oauth2", "openIdConnect") or (
        kind == "http" and str(scheme.get("scheme")).lower() == "bearer"
    ):
        yield Bearer("")


def _rank(way: Way) -> int:
    match way.blanks[0]:
        case Bearer():
            return 0
        case ApiKey(name=name, location="header") if name.lower() == "authorization" or _signs_in(name):
            return 1
        case ApiKey(name=name) if _signs_in(name):
            return 2
    return 3 if isinstance(way.blanks[0], Basic) else 4


def _filled(blank: Credential, text: str, typed: Mapping[str, str]) -> Credential:
    key = text.strip()
    match blank:
        case Basic():
            return Basic(typed["username"].strip(), text)
        case ApiKey(value=prefix):
            return ApiKey(key if " " in key else prefix + key, blank.name, blank.location)
        case Secret():
            return Secret(blank.name, key)
    return Bearer(re.sub(r"(?i)^bearer +", "", key))


def _name(blank: Credential) -> str:
    return blank.name if isinstance(blank, ApiKey | Secret) else "token"


def _signs_in(name: str) -> bool:
    return words_of(name)[-1:] in (("token",), ("key",), ("apikey",), ("authorization",))


def _secret_names(service: Service) -> list[str]:
    fields = (field for operation in service.operations.values() for field in operation.fields.values())
    secrets = (field.internal for field in fields if field.internal and field.internal.source == "secret")
    return list({str(secret.value).lower(): str(secret.value) for secret in secrets}.values())
