"""Keeps a catalogue in step with the registry, by reading the store's changes before each message."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from functools import lru_cache

from chatbot.catalogue.index import Catalogue, Phrases
from chatbot.catalogue.offers import Embed
from pptalk.listings import SERVICES, live_service
from pptalk.previews import load_preview
from pptalk.spec.model import Service
from pptalk.store.contract import Change, Store

_log = logging.getLogger(__name__)


class Follower:
    def __init__(self, store: Store, embed: Embed, phrases: Callable[[], Phrases]) -> None:
        self._store = store
        self._embed = embed
        self._phrases = phrases
        self._catalogue = Catalogue(embed, phrases)
        self._cursor = 0
        self._lock = threading.Lock()
        self._alone = lru_cache(maxsize=256)(self._catalogue_of_one)

    def current(self) -> Catalogue:
        # Nearly always nothing changed, and threads need not queue to learn that.
        if self._store.changes(SERVICES, self._cursor, limit=1)[0]:
            with self._lock:
                self._catch_up()
        return self._catalogue

    def of_service(self, service_id: str) -> Catalogue:
        """For a chat with one business. Empty while that business is paused or gone."""
        service = self.current().service(service_id)
        return self._alone(service_id, service.revision if service else None, is_preview=False)

    def of_preview(self, preview_id: str) -> Catalogue:
        return self._alone(preview_id, None, is_preview=True)

    def _catch_up(self) -> None:
        while True:
            changes, cursor = self._store.changes(SERVICES, self._cursor, limit=200)
            self._catalogue.update({change.key: _read(change) for change in changes})
            self._cursor = cursor
            if not changes:
                return

    def _catalogue_of_one(self, key: str, _revision: int | None, *, is_preview: bool) -> Catalogue:
        service = load_preview(self._store, key) if is_preview else self._catalogue.service(key)
        return Catalogue(self._embed, self._phrases, [service] if service else [])


def _read(change: Change) -> Service | None:
    try:
        return live_service(change.record) if change.record else None
    except Exception:  # one unreadable document must not silence every other business
        _log.exception("Service %s is left out because its document could not be read", change.key)
        return None
