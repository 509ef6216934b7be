"""The catalogues beside the public one: a member's, one business's and a preview's.

The public catalogue knows nothing of what is for members only. Those who are members of the same services
share a copy of it with those services added in full, which follows the same changes.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import count

from chatbot.catalogue.index import Catalogue, Phrases
from chatbot.catalogue.prepared import Prepared
from chatbot.pausing import PausedCatalogue, paused_business
from pptalk import effort
from pptalk.caching import sized_cache
from pptalk.models.vectors import KnownVectors
from pptalk.spec.documents.volume import weight_of
from pptalk.spec.model import Service
from pptalk.store.contract import Store

MOST_COPIES = 64
_MOST_WEIGHT, _LEAST_WEIGHT = 25_000, 100  # of the catalogues of one business that are kept, and of each


@dataclass(slots=True)
class _Copy:
    catalogue: Catalogue
    stale: set[str]  # the services that have changed since it was last used
    lock: threading.Lock = field(default_factory=threading.Lock)


class Views:
    def __init__(
        self,
        store: Store,
        vectors: KnownVectors,
        phrases: Callable[[], Phrases],
        lock: threading.Lock,
        public: Callable[[], Catalogue],
        preview: Callable[[str], Prepared],
    ) -> None:
        """The public catalogue does not change while `lock` is held."""
        self._store, self._vectors, self._phrases = store, vectors, phrases
        self._lock, self._public, self._preview = lock, public, preview
        self._live: dict[str, Prepared] = {}
        self._copies: dict[frozenset[str], _Copy] = {}  # the one used last is last
        self._read_at: dict[str, int] = {}  # unlike a revision, never the same for a later service of that id
        self._reads = count()
        self._alone = sized_cache(_MOST_WEIGHT, _weight)(self._catalogue_of_one)
        self.of_preview = sized_cache(_MOST_WEIGHT, _weight)(self._catalogue_of_preview)

    def note(self, read: Mapping[str, Prepared | None], *, is_large: bool = False) -> None:
        """With the lock held."""
        for id, prepared in read.items():
            if prepared:
                self._live[id] = prepared
            else:
                self._live.pop(id, None)
            self._read_at[id] = next(self._reads)
        if is_large:
            self._copies.clear()  # a new copy costs a member less than indexing a stranger's service
        for copy in self._copies.values():
            copy.stale.update(read)

    def of_member(self, memberships: Collection[str]) -> Catalogue:
        own = frozenset(filter(self._has_more_for_members, memberships))
        if not own:
            return self._public()
        with self._lock:
            copy = self._copies.pop(own) if own in self._copies else _Copy(self._public().copy(), set(own))
            self._copies[own] = copy
            if len(self._copies) > MOST_COPIES:
                del self._copies[next(iter(self._copies))]
        with effort.waiting(), copy.lock:  # its own, so that nobody else waits while a service is indexed
            with self._lock:
                changed = {id: self._service(id, as_member=id in own) for id in sorted(copy.stale)}
                copy.stale.clear()
            if changed:
                copy.catalogue.update(changed)
        return copy.catalogue

    def of_service(self, service_id: str, *, as_member: bool) -> Catalogue:
        """For a chat with one business. Empty while that business is paused, gone or for members only."""
        as_member = as_member and self._has_more_for_members(service_id)
        return self._alone(service_id, self._read_at.get(service_id), as_member)

    def _has_more_for_members(self, service_id: str) -> bool:
        return (prepared := self._live.get(service_id)) is not None and prepared.in_full is not None

    def _service(self, service_id: str, *, as_member: bool) -> Service | None:
        prepared = self._live.get(service_id)
        return ((prepared.in_full if as_member else None) or prepared.public) if prepared else None

    def _catalogue_of_one(self, service_id: str, read_at: int | None, as_member: bool) -> Catalogue:
        service = self._service(service_id, as_member=as_member)
        if service is None and read_at is not None and (paused := paused_business(self._store, service_id)):
            return PausedCatalogue(self._vectors, self._phrases, paused)
        return self._holding(service)

    def _catalogue_of_preview(self, preview_id: str) -> Catalogue:
        prepared = self._preview(preview_id)  # kept, with its vectors, until it is indexed
        return self._holding(prepared.public)

    def _holding(self, service: Service | None) -> Catalogue:
        return Catalogue(self._vectors, self._phrases, [service] if service else [])


def _weight(catalogue: Catalogue) -> int:
    service = catalogue.business if isinstance(catalogue, PausedCatalogue) else catalogue.only_service()
    return min(
        max(weight_of(service.operations.values()) if service else 0, _LEAST_WEIGHT), _MOST_WEIGHT // 2
    )
