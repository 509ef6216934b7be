"""Keeps the catalogues in step with the registry, by reading the store's changes before each message.

The public catalogue knows nothing of what is for members only. Those who are members of the same services
share a copy of it with those services added in full, which follows the same changes.
"""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import lru_cache

from chatbot.catalogue.index import Catalogue, Phrases
from chatbot.catalogue.offers import Embed
from chatbot.pausing import PausedCatalogue, paused_business
from pptalk.listings import SERVICES, live_service, stored_audience
from pptalk.previews import load_preview
from pptalk.spec.model import Service
from pptalk.store.contract import Change, Store

MOST_COPIES = 64
_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Copy:
    catalogue: Catalogue
    stale: set[str]  # the services that have changed since it was last used
    lock: threading.Lock = field(default_factory=threading.Lock)


class Follower:
    def __init__(self, store: Store, embed: Embed, phrases: Callable[[], Phrases]) -> None:
        self._store = store
        self._embed = embed
        self._phrases = phrases
        self._catalogue = Catalogue(embed, phrases)
        self._for_members: dict[str, Service] = {}  # in full, those that have anything for members only
        self._copies: dict[frozenset[str], _Copy] = {}  # the one used last is last
        self._read_at: dict[str, int] = {}  # unlike a revision, never the same for a later service of that id
        self._cursor = 0
        self._lock = threading.Lock()
        self._alone = lru_cache(maxsize=256)(self._catalogue_of_one)
        self._preview = lru_cache(maxsize=256)(self._catalogue_of_preview)

    def current(self) -> Catalogue:
        # Nearly always nothing changed, and threads need not queue to learn that.
        if self._store.changes(SERVICES, self._cursor, limit=1)[0]:
            with self._lock:
                self._catch_up()
        return self._catalogue

    def of_member(self, memberships: Collection[str]) -> Catalogue:
        public = self.current()
        own = frozenset(id for id in memberships if id in self._for_members)
        if not own:
            return public
        with self._lock:
            copy = self._copies.pop(own) if own in self._copies else _Copy(public.copy(), set(own))
            self._copies[own] = copy
            if len(self._copies) > MOST_COPIES:
                del self._copies[next(iter(self._copies))]
        with copy.lock:  # its own, so that nobody else waits while a large service is indexed
            with self._lock:
                changed = {id: self._service(id, as_member=id in own) for id in sorted(copy.stale)}
                copy.stale.clear()
            if changed:
                copy.catalogue.update(changed)
        return copy.catalogue

    def of_service(self, service_id: str, *, as_member: bool = False) -> Catalogue:
        """For a chat with one business. Empty while that business is paused, gone or for members only."""
        self.current()
        return self._alone(
            service_id, self._read_at.get(service_id), as_member and service_id in self._for_members
        )

    def of_preview(self, preview_id: str) -> Catalogue:
        return self._preview(preview_id)

    def _catch_up(self) -> None:
        while True:
            changes, cursor = self._store.changes(SERVICES, self._cursor, limit=200)
            self._catalogue.update({change.key: _read(change, as_member=False) for change in changes})
            for change in changes:
                is_open = change.record is None or stored_audience(change.record.document) == "anyone"
                if not is_open and (in_full := _read(change, as_member=True)):
                    self._for_members[change.key] = in_full
                else:
                    self._for_members.pop(change.key, None)
                self._read_at[change.key] = cursor
            for copy in self._copies.values():
                copy.stale.update(change.key for change in changes)
            self._cursor = cursor
            if not changes:
                return

    def _service(self, service_id: str, *, as_member: bool) -> Service | None:
        return (self._for_members.get(service_id) if as_member else None) or self._catalogue.service(
            service_id
        )

    def _catalogue_of_one(self, service_id: str, read_at: int | None, as_member: bool) -> Catalogue:
        service = self._service(service_id, as_member=as_member)
        if service is None and read_at is not None and (paused := paused_business(self._store, service_id)):
            return PausedCatalogue(self._embed, self._phrases, paused)
        return self._holding(service)

    def _catalogue_of_preview(self, preview_id: str) -> Catalogue:
        return self._holding(load_preview(self._store, preview_id))

    def _holding(self, service: Service | None) -> Catalogue:
        return Catalogue(self._embed, self._phrases, [service] if service else [])


def _read(change: Change, *, as_member: bool) -> Service | None:
    try:
        return live_service(change.record, as_member=as_member) if change.record else None
    except Exception:  # one unreadable document must not silence every other business
        _log.exception("Service %s is left out because its document could not be read", change.key)
        return None
