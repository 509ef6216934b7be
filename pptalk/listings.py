"""Registered services as they lie in the store: the registry writes them and the chatbot follows them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pptalk.spec.access.stray_keys import hide_keys_in_prose
from pptalk.spec.access.withholding import for_members
from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.model import Service
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.reading import read_service
from pptalk.spec.pointers import Node, as_object
from pptalk.spec.problems import Problem, SpecError
from pptalk.store.contract import Document, Record, Store
from pptalk.store.pieces import get_whole

# Keyed by service id. A record holds what Listing does, and in format 1 the repaired "document".
SERVICES = "services"
# Keyed by revision. Format 2 keeps a large document here, so that listing services need not read it.
DOCUMENTS = "service_documents"
PREPARED = "prepared_services"  # keyed by revision too: see chatbot.catalogue.prepared

# Who may use a service: anyone, anyone but for some operations, or members alone.
Audience = Literal["anyone", "mixed", "members"]


class UnknownService(LookupError):
    """There is no such service or revision, or it is another owner's: the two are not told apart."""


class NameTaken(SpecError):
    """Another owner's service goes by this name, or by one that looks the same."""


class OverQuota(SpecError):
    """The owner has registered all that one may."""


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    name: str
    owner: str | None  # None for the administrator's
    domain: str
    intents: tuple[str, ...]
    revision: int
    paused: bool
    updated: float  # seconds since the epoch
    warnings: tuple[Problem, ...] = ()  # from the write that returned this listing
    audience: Audience = "anyone"


@dataclass(frozen=True, slots=True)
class Revision:
    number: int
    name: str
    created: float  # seconds since the epoch


def audience_of(document: Node) -> Audience:
    """A service that offers strangers nothing is hidden from them as a whole."""
    nodes = [endpoint.node for endpoint in endpoints_of(document)]
    if not any(for_members(document, node) for node in nodes):
        return "anyone"
    is_open = any(node.get("x-chat") is not False and not for_members(document, node) for node in nodes)
    return "mixed" if is_open else "members"


def stored_audience(listing: Document) -> Audience:
    audience: Audience = listing.get("audience", "anyone")
    return audience


def revision_key(listing: Document) -> str:
    """Unlike its number, never the same for a later service of that id."""
    return str(listing["history"][-1]["key"])


def is_hosted(listing: Document) -> bool:
    return listing.get("hosted") or listing.get("document", {}).get("info", {}).get("x-hosted") is True


def document_of(store: Store | None, record: Record) -> Node:
    """As repaired. Raises UnknownService if the service has been replaced or deleted since it was read."""
    if "document" in record.document:
        return as_object(record.document["document"])
    if (store := store or record.origin) is None:
        raise ValueError(f"The document of {record.key} is large, and so lies apart. Pass the store.")
    if (apart := get_whole(store, DOCUMENTS, revision_key(record.document))) is None:
        raise UnknownService(record.key)
    return as_object(apart["document"])


def live_service(record: Record, *, as_member: bool = False, store: Store | None = None) -> Service | None:
    """None while the service is paused, and for a stranger if it is for members only."""
    listing = record.document
    if listing.get("paused") or (stored_audience(listing) == "members" and not as_member):
        return None
    document = document_of(store, record)
    if "audience" not in listing:  # written before the registry hid them
        hide_keys_in_prose(document)
    return as_hosted(
        read_service(document, id=record.key, revision=listing["revision"], public=not as_member)
    )


def stored_service(store: Store, service_id: str) -> Service:
    """Whole, though it be paused or for members. One that is gone has no operations."""
    for _ in range(2):  # it may be replaced between the two reads
        if record := store.get(SERVICES, service_id):
            with suppress(UnknownService):
                document, revision = document_of(store, record), record.document["revision"]
                return as_hosted(read_service(document, id=service_id, revision=revision))
    return Service(service_id, 0, "That business", {})
