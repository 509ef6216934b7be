"""Registered services as they lie in the store: the registry writes them and the chatbot follows them."""

from __future__ import annotations

from pptalk.spec.model import Service
from pptalk.spec.reading import read_service
from pptalk.store.contract import Record

# Keyed by service id. A record holds {"format", "revision", "paused", "owner", "document", ...},
# where "document" is the registered one after repair.
SERVICES = "services"


def live_service(record: Record) -> Service | None:
    """None while the service is paused."""
    listing = record.document
    if listing.get("paused"):
        return None
    return read_service(listing["document"], id=record.key, revision=listing["revision"])
