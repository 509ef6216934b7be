"""Notices businesses that are published anew, by whatever route: they may have room for those who wait."""

from __future__ import annotations

from datetime import UTC, datetime

from pptalk.hosted.desk import Desk
from pptalk.listings import SERVICES, is_hosted, stored_service
from pptalk.store.contract import Change, Store


class Republished:
    """It begins with all of them, so that nothing is missed while no worker runs."""

    def __init__(self, store: Store, desk: Desk) -> None:
        self._store, self._desk = store, desk
        self._cursor, self._unseen = 0, set[str]()

    @property
    def unseen(self) -> list[str]:
        return sorted(self._unseen)

    def catch_up(self) -> None:
        while True:
            changes, self._cursor = self._store.changes(SERVICES, self._cursor, limit=200)
            if not changes:
                return
            self._unseen -= {change.key for change in changes}
            self._unseen |= {change.key for change in changes if _takes_bookings(change)}

    def offer_places(self, service_id: str) -> None:
        if any(self._desk.shelf.waiting(service_id)):
            self._desk.offer_free_places(stored_service(self._store, service_id), datetime.now(UTC))
        self._unseen.discard(service_id)


def _takes_bookings(change: Change) -> bool:
    listing = change.record.document if change.record else {}
    return not listing.get("paused") and is_hosted(listing)
