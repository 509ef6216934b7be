"""Snapshots of drafts, which the studio writes and the chatbot talks about without sending anything."""

from __future__ import annotations

import secrets
import time

from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.model import Service
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import Document, Store

PREVIEWS = "previews"
PREPARED_PREVIEWS = "prepared_previews"  # see chatbot.catalogue.prepared
LIFETIME_SECONDS = 86400


def save_preview(store: Store, document: Document) -> str:
    """Return an unguessable id. A snapshot never changes, so it is safe to cache."""
    preview_id = secrets.token_urlsafe(24)
    store.put(
        PREVIEWS,
        preview_id,
        {"format": 1, "spec": document},
        expected_version=0,
        expires_at=time.time() + LIFETIME_SECONDS,
    )
    return preview_id


def load_preview(store: Store, id: str) -> Service | None:
    record = store.get(PREVIEWS, id)
    return (
        as_hosted(read_service(record.document["spec"], id=id, revision=record.version)) if record else None
    )
