"""The form for an API's credentials, and which of them a service still lacks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal
from urllib.parse import urljoin, urlsplit

from pydantic import BaseModel

from oas_converter.studio.business import why_not_an_address
from pptalk.spec.model import Json, Operation, Service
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
    for operation in (operation for operation in _callable(service) if operation.chat):
        origin = _origin(operation.server)
        here = [credential for credential in saved if credential.host == origin]
        for name in _secrets(operation):
            if name.lower() not in [credential.name.lower() for credential in here]:
                return CredentialForm(kind=Secret.kind, origin=origin, secret_name=name)
        # The schemes are mostly alternatives, so any one credential is taken to do.
        if operation.wire["security"] and all(credential.kind == Secret.kind for credential in here):
            return _form_for(operation.wire["security"][0], operation.server)
    return None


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


def _form_for(scheme: Json, server: str) -> CredentialForm:
    form = CredentialForm(kind=Bearer.kind, origin=_origin(server))
    if scheme.get("type") == "apiKey":
        form.kind, form.name, form.location = ApiKey.kind, scheme["name"], scheme["in"]
    elif str(scheme.get("scheme")).lower() == "basic":
        form.kind = Basic.kind
    elif scheme.get("tokenUrl"):
        form.kind, form.scope = ClientCredentials.kind, " ".join(scheme["scopes"])
        form.token_url = urljoin(f"{server}/", scheme["tokenUrl"])
    return form
