"""The form for an API's credentials, and which of them a service still lacks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal
from urllib.parse import urljoin, urlsplit

from pydantic import BaseModel

from oas_converter.studio.business import why_not_an_address
from pptalk.spec.model import Json, Operation, Service
from pptalk.spec.pointers import Node, as_object, as_text, follow
from pptalk.spec.words import plain_text
from pptalk.vault import ApiKey, Basic, Bearer, ClientCredentials, Credential, Description, Secret

KINDS = {
    ApiKey.kind: "API key",
    Bearer.kind: "Bearer token",
    Basic.kind: "User name and password",
    ClientCredentials.kind: "OAuth 2 client credentials",
    Secret.kind: "The value of a secret detail",
}


class CredentialForm(BaseModel):
    """Everything but the secret itself, which is never put back on a page."""

    kind: str = ApiKey.kind
    origin: str = ""
    name: str = "X-API-Key"
    location: Literal["header", "query", "cookie"] = "header"
    username: str = ""
    token_url: str = ""
    client_id: str = ""
    scope: str = ""
    secret_name: str = ""

    @classmethod
    def replacing(cls, saved: Description, credential: Credential | None) -> CredentialForm:
        """Without the user name and the client ID, which some systems use as the secret."""
        form = cls(kind=saved.kind, origin=saved.host)
        if saved.kind == ApiKey.kind:
            form.name = saved.name
        elif saved.kind == Secret.kind:
            form.secret_name = saved.name
        match credential:
            case ApiKey():
                form.location = credential.location
            case ClientCredentials():
                form.token_url, form.scope = credential.token_url, credential.scope
        return form

    def completed_from(self, saved: Sequence[Credential]) -> CredentialForm:
        """A user name or a client ID that is left empty stays as it was."""
        form = self.model_copy()
        for credential in saved:
            if isinstance(credential, Basic):
                form.username = form.username or credential.username
            elif isinstance(credential, ClientCredentials):
                form.client_id = form.client_id or credential.client_id
        return form

    def credential(self, secret: str) -> Credential:
        """Raises ValueError with a sentence for the owner."""
        if not secret.strip() and not (self.kind == Basic.kind and self.username):
            raise ValueError("Paste the key, token, password or secret.")
        match self.kind:
            case ApiKey.kind:
                return ApiKey(secret.strip(), self.name.strip(), self.location)
            case Bearer.kind:
                return Bearer(secret.strip().removeprefix("Bearer "))
            case Basic.kind:
                return Basic(self.username.strip(), secret)
            case ClientCredentials.kind:
                if why_not_an_address(self.token_url.strip().partition("?")[0]) or not self.client_id.strip():
                    raise ValueError(
                        "Give the whole token address, starting with https://, and the client ID."
                    )
                return ClientCredentials(
                    self.token_url.strip(), self.client_id.strip(), secret.strip(), self.scope.strip()
                )
            case Secret.kind:
                return Secret(self.secret_name, secret.strip())
        raise ValueError("Pick a kind from the list.")


def origins(service: Service) -> list[str]:
    return list(dict.fromkeys(_origin(operation.server) for operation in _callable(service)))


def secret_names(service: Service) -> list[str]:
    return list(dict.fromkeys(name for operation in _callable(service) for name in _secrets(operation)))


def missing_credential(service: Service, saved: Sequence[Description]) -> CredentialForm | None:
    """The first that the document asks for and the vault lacks, filled in as far as the document tells."""
    return next(iter(missing_credentials(service, saved)), None)


def missing_credentials(service: Service, saved: Sequence[Description]) -> list[CredentialForm]:
    """All that the offered operations still need, by the way in that is nearest to complete."""
    used = _in_use(service)
    described = places_in_the_file(service)
    missing: dict[tuple[str, str, str], CredentialForm] = {}
    for operation in used:
        origin = _origin(operation.server)
        here = [credential for credential in saved if credential.host == origin]
        for name in _secrets(operation):
            if name.lower() not in [each.name.lower() for each in here if each.kind == Secret.kind]:
                form = CredentialForm(kind=Secret.kind, origin=origin, secret_name=name)
                missing.setdefault((origin, "secret", name.lower()), form)
        held = {each.name.lower() for each in here if each.kind != Secret.kind}
        coming = {place for host, kind, place in missing if (host, kind) == (origin, "key")}
        lacking = _lacking(operation, held | coming)
        # Documents are often wrong about this, so a key that no scheme describes stands in for one that does.
        for place, scheme in list(lacking.items())[len(held - described) :]:
            missing[origin, "key", place] = _form_for(scheme, operation.server, used)
    return list(missing.values())


def places_in_the_file(service: Service) -> set[str]:
    """The headers and parameters, in lower case, in which it says that a key goes."""
    return {_place(scheme) for operation in _callable(service) for scheme in operation.wire["security"]}


def what_the_file_says(document: Node, form: CredentialForm) -> str:
    """Its description of an API key, which is where a file names any word that must go before the key."""
    schemes = as_object(as_object(document.get("components")).get("securitySchemes"))
    for scheme in (follow(document, each, "")[0] for each in schemes.values()):
        if form.kind == ApiKey.kind and (scheme.get("name"), scheme.get("in")) == (form.name, form.location):
            return plain_text(as_text(scheme.get("description")), 300)
    return ""


def _in_use(service: Service) -> list[Operation]:
    """Those that are offered, and those that their lookups call."""
    offered = [operation for operation in _callable(service) if operation.chat]
    sources = {f.lookup.operation for operation in offered for f in operation.fields.values() if f.lookup}
    return offered + [each for each in _callable(service) if not each.chat and each.id in sources]


def _lacking(operation: Operation, held: set[str]) -> dict[str, Json]:
    ways = [
        {_place(scheme): scheme for scheme in way.values() if _place(scheme) not in held}
        for way in operation.wire["requirements"]
        if all(scheme.get("type") != "mutualTLS" for scheme in way.values())
    ]
    return min(ways, key=lambda way: (len(way), max(map(_rank, way.values()), default=0)), default={})


def _rank(scheme: Json) -> int:
    """A token can be limited and withdrawn, which a password cannot. A key in the address gets logged."""
    if str(scheme.get("scheme")).lower() == "basic":
        return 3
    if _place(scheme) == "authorization":
        return 0
    if not _place(scheme).endswith(("key", "token")):
        return 4  # such as a one-time code, which some files list as a way in
    return 1 if scheme.get("in") == "header" else 2


def _place(scheme: Json) -> str:
    """The header or parameter that it fills, by which the vault knows a credential too."""
    return str(scheme.get("name", "Authorization")).lower()


def _callable(service: Service) -> Iterator[Operation]:
    for operation in service.operations.values():
        if not service.hosted and not why_not_an_address(operation.server):
            yield operation


def _origin(url: str) -> str:
    """As the vault writes it."""
    address = urlsplit(url.lower())
    usual_port = ":443" if address.scheme == "https" else ":80"
    return f"{address.scheme}://{address.netloc.removesuffix(usual_port)}"


def _secrets(operation: Operation) -> list[str]:
    internals = (field.internal for field in operation.fields.values())
    return [str(internal.value) for internal in internals if internal and internal.source == "secret"]


def _scopes(operation: Operation, token_url: str) -> list[str]:
    """One token serves every operation. Of several ways in, the first that takes this token is enough."""
    schemes = (scheme for way in operation.wire["requirements"] for scheme in way.values())
    return next((list(map(str, s["scopes"])) for s in schemes if s.get("tokenUrl") == token_url), [])


def _form_for(scheme: Json, server: str, used: Sequence[Operation]) -> CredentialForm:
    form = CredentialForm(kind=Bearer.kind, origin=_origin(server))
    if scheme.get("type") == "apiKey":
        form.kind, form.name, form.location = ApiKey.kind, scheme["name"], scheme["in"]
    elif str(scheme.get("scheme")).lower() == "basic":
        form.kind = Basic.kind
    elif scheme.get("tokenUrl"):
        scopes = (scope for operation in used for scope in _scopes(operation, scheme["tokenUrl"]))
        form.kind, form.scope = ClientCredentials.kind, " ".join(dict.fromkeys(scopes))
        form.token_url = urljoin(f"{server}/", scheme["tokenUrl"])
    return form
