"""What the studio's pages work with, and the one way in which they reach a published service."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from flask import current_app
from flask_login import current_user

from oas_converter.studio.accounts import Accounts
from oas_converter.studio.drafts import Drafts
from oas_converter.studio.resets import Resets
from oas_converter.studio.settings import Settings
from pptalk.hosted import HostedRequests
from pptalk.listings import Listing, Revision
from pptalk.models.llm import Llm
from pptalk.spec.model import Service
from pptalk.store.contract import Document, Store
from pptalk.telling.telling import Telling
from pptalk.vault import Vault
from pptalk.web.access import Principal
from pptalk.web.rate_limit import RateLimit

EXTENSION = "pptalk.studio"


class Registry(Protocol):
    """What the studio needs of the registry. Another owner's service raises UnknownService."""

    def create(self, document: Document, *, by: Principal, id: str | None = None) -> Listing: ...

    def replace(
        self, id: str, document: Document, *, by: Principal, expected_revision: int | None = None
    ) -> Listing: ...

    def restore(self, id: str, revision: int, *, by: Principal) -> Listing: ...

    def set_paused(self, id: str, paused: bool, *, by: Principal) -> Listing: ...

    def delete(self, id: str, *, by: Principal) -> None: ...

    def get(self, id: str, *, by: Principal | None = None, revision: int | None = None) -> Document: ...

    def listing(self, id: str, *, by: Principal) -> Listing: ...

    def revisions(self, id: str, *, by: Principal) -> list[Revision]: ...

    def in_domain(self, domain: str, *, limit: int = 200) -> list[Service]: ...

    def list(
        self, *, owner: str | None = None, live_only: bool = False, after: str = "", limit: int = 100
    ) -> list[Listing]: ...


@dataclass(frozen=True, slots=True)
class Studio:
    store: Store
    registry: Registry
    vault: Vault
    llm: Llm | None
    settings: Settings
    accounts: Accounts
    drafts: Drafts
    telling: Telling
    resets: Resets
    reset_limit: RateLimit  # on the links that one client asks for
    prepare_preview: Callable[[str], None]  # given its id, does what a worker otherwise would

    @property
    def hosted(self) -> HostedRequests:
        return self.telling.hosted


def studio() -> Studio:
    parts: Studio = current_app.extensions[EXTENSION]
    return parts


def owner_id() -> str:
    return str(current_user.id)


def as_owner() -> Principal:
    return Principal(owner=owner_id(), admin=False)


def own_listing(service_id: str) -> Listing:
    """Raises UnknownService unless the signed-in owner has this service."""
    return studio().registry.listing(service_id, by=as_owner())
