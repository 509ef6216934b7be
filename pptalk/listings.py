"""Registered services as they lie in the store: the registry writes them and the chatbot follows them."""

from __future__ import annotations

from dataclasses import dataclass

from pptalk.spec.model import Service
from pptalk.spec.problems import Problem, SpecError
from pptalk.spec.reading import read_service
from pptalk.store.contract import Record

# Keyed by service id. A record holds what Listing does, and under "document" the repaired document.
SERVICES = "services"


class UnknownService(LookupError):
    """There is no such service or revision, or it is another owner's: the two are not told apart."""


class NameTaken(SpecError):
    """Another owner's service goes by this name, or by one that looks the same."""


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


@dataclass(frozen=True, slots=True)
class Revision:
    number: int
    name: str
    created: float  # seconds since the epoch


def live_service(record: Record) -> Service | None:
    """None while the service is paused."""
    listing = record.document
    if listing.get("paused"):
        return None
    return read_service(listing["document"], id=record.key, revision=listing["revision"])
