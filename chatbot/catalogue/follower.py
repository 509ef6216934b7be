"""Keeps the public catalogue in step with the registry, by reading its changes before each message."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Collection, Mapping

from chatbot.catalogue.index import Catalogue, Phrases
from chatbot.catalogue.prepared import Preparations, Prepared
from chatbot.catalogue.views import Views
from pptalk import arrivals, effort
from pptalk.listings import SERVICES, revision_key
from pptalk.models.vectors import Embed, KnownVectors
from pptalk.spec.model import Service
from pptalk.store.contract import Change, Store, StoreUnavailable

_KEPT_AT_A_TIME = 20  # so that storing them takes little from visitors
_log = logging.getLogger(__name__)
Warm = Callable[[Service, Catalogue], None]


class Follower:
    def __init__(
        self,
        store: Store,
        embed: Embed,
        phrases: Callable[[], Phrases],
        model: str = "",
        warm: Warm | None = None,
    ) -> None:
        """`model` names what embeds. `warm` builds what a large service's first message would wait for."""
        self._store, self._warm = store, warm
        vectors = KnownVectors(embed)
        self._preparations = Preparations(store, vectors, model)
        self._catalogue = Catalogue(vectors, phrases)
        self._cursor = 0
        self._lock = threading.Lock()
        self._views = Views(
            store, vectors, phrases, self._lock, lambda: self._catalogue, self._preparations.of_preview
        )
        self._unprepared: set[str] = set()
        self._has_a_background = False
        self._arriving: dict[str, Change] = {}  # left to the background
        self._since_the_copy: dict[str, Service | None] = {}
        self._taking_in = threading.Lock()

    def current(self) -> Catalogue:
        self._catch_up()
        if not all(arrivals.is_held(self._store, id) for id in list(self._arriving)):
            with effort.waiting(), effort.urgent():
                self._take_in()
        return self._catalogue

    def of_member(self, memberships: Collection[str]) -> Catalogue:
        self.current()
        return self._views.of_member(memberships)

    def of_service(self, service_id: str, *, as_member: bool = False) -> Catalogue:
        self.current()
        return self._views.of_service(service_id, as_member=as_member)

    def of_preview(self, preview_id: str) -> Catalogue:
        return self._views.of_preview(preview_id)

    def keep_up(self, stopped: threading.Event) -> None:
        """For a thread of its own, which spares visitors the wait for a large service."""
        self._has_a_background = True
        while not stopped.wait(arrivals.POLL_SECONDS):
            try:
                self._catch_up()
                with effort.background():
                    self._take_in()
                    for _ in range(min(len(self._unprepared), _KEPT_AT_A_TIME)):
                        self._preparations.keep_afterwards(self._unprepared.pop())
            except StoreUnavailable:
                pass  # the next message reports it
            except Exception:
                _log.exception("Following the registry failed")

    def _catch_up(self) -> None:
        # Nearly always nothing changed, and threads need not queue to learn that.
        if not self._store.changes(SERVICES, self._cursor, limit=1)[0]:
            return
        with self._lock, effort.urgent():
            at_the_start = {} if self._cursor else self._preparations.all_stored()
            while True:
                changes, cursor = self._store.changes(SERVICES, self._cursor, limit=200)
                now = [change for change in changes if not self._is_left_for_later(change)]
                read = {change.key: self._read(change, at_the_start) for change in now}
                self._catalogue.update(public := _public(read))
                self._since_the_copy |= public if self._taking_in.locked() else {}
                self._views.note(read)
                self._cursor = cursor
                if not changes:
                    return

    def _is_left_for_later(self, change: Change) -> bool:
        if change.key not in self._arriving:
            if not (self._has_a_background and arrivals.is_held(self._store, change.key)):
                return False
            arrivals.began(self._store, change.key)
        self._arriving[change.key] = change
        return True

    def _take_in(self) -> None:
        """Indexes what is arriving on a copy of the catalogue, which then takes its place."""
        with self._taking_in:
            while arriving := dict(self._arriving):
                read = {id: self._read(change, {}) for id, change in arriving.items()}
                with self._lock:
                    self._since_the_copy.clear()
                    catalogue = self._catalogue.copy()
                catalogue.update(_public(read))
                for prepared in filter(None, read.values()):
                    if self._warm and prepared.public:
                        self._warm(prepared.public, catalogue)
                with self._lock, effort.urgent():
                    catalogue.update(self._since_the_copy)
                    self._since_the_copy.clear()
                    self._catalogue = catalogue
                    self._views.note(read, is_large=True)
                    done = [id for id, change in arriving.items() if self._arriving[id] is change]
                    for id in done:
                        del self._arriving[id]
                for id in done:
                    arrivals.finished(self._store, id)

    def _read(self, change: Change, at_hand: Mapping[str, Prepared]) -> Prepared | None:
        listing = change.record
        if listing is None or listing.document.get("paused"):
            return None
        try:
            if found := at_hand.get(revision_key(listing.document)) or self._preparations.stored(listing):
                return found
            made = self._preparations.made(listing)
        except StoreUnavailable:
            raise
        except Exception:  # one unreadable document must not silence every other business
            _log.exception("Service %s is left out because its document could not be read", change.key)
            return None
        self._unprepared.add(change.key)
        return made


def _public(read: Mapping[str, Prepared | None]) -> dict[str, Service | None]:
    return {id: prepared.public if prepared else None for id, prepared in read.items()}
