"""A service's log for its owner: who did what, and what failed. The chat writes it."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from pptalk.store.contract import Record, Store

ACTIVITY, TALLIES = "activity", "activity_tallies"
KEPT_DAYS = 90
# Members' and visitors' changes and reads are four rings of this size, so that none can push out another.
MOST_ENTRIES = 2000
VIEWS = ("main", "failures", "reads")  # the main one has the changes and the failures
_LAST_MICROSECOND = 10**17 - 1


@dataclass(frozen=True, slots=True)
class Deed:
    user: str | None  # a member's username. Anyone else is not named.
    operation: str
    task: str  # the operation's summary at the time
    changes: bool  # else it only reads
    outcome: str  # the kind of the call's outcome, such as done or refused
    status: int | None = None
    detail: str = ""  # the platform's own words, never the service's
    own_key: bool = False
    target: Mapping[str, str] = field(default_factory=dict)  # of a change: what says which record, by label
    fields: Sequence[str] = ()  # of a change: the labels of its other values, which are not kept


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    at: float  # seconds since the epoch
    times: int  # equal reads within one hour of the clock are one entry
    deed: Deed


class Activity:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, service_id: str, deed: Deed) -> None:
        now, tally = time.time(), None
        expires = now + KEPT_DAYS * 86400
        if not deed.changes:
            tally = hashlib.sha256(repr((service_id, deed, now // 3600)).encode()).hexdigest()[:32]
            if self._store.add(TALLIES, tally, {"times": 1}, expires_at=expires)["times"] > 1:
                return
        ring = f"{'member' if deed.user else 'visitor'} {'changes' if deed.changes else 'reads'}"
        number = self._store.add(TALLIES, service_id, {ring: 1})[ring]
        slot = f"{service_id}/{ring}/{number % MOST_ENTRIES}"
        if number > MOST_ENTRIES:
            self._delete(self._store.find(ACTIVITY, {"slot": slot}))
        failed = deed.outcome not in ("done", "accepted")
        shown = {"main": deed.changes or failed, "failures": failed, "reads": not deed.changes}
        self._store.put(
            ACTIVITY,
            # Stores list in key order, so a key that counts down puts the newest first.
            f"{_LAST_MICROSECOND - int(now * 1e6):017d}-{secrets.token_hex(4)}",
            {"format": 1, "at": now, "tally": tally, "deed": asdict(deed)},
            expected_version=0,
            index={"slot": slot, "view": [f"{service_id}/{view}" for view in VIEWS if shown[view]]},
            expires_at=expires,
        )

    def page(self, service_id: str, view: str = "main", *, after: str = "", limit: int = 50) -> list[Entry]:
        """The newest first, from the one past the key `after`."""
        found = self._store.find(ACTIVITY, {"view": f"{service_id}/{view}"}, after=after, limit=limit)
        return [self._entry(record) for record in found]

    def forget(self, service_id: str) -> None:
        for view in VIEWS:
            while records := self._store.find(ACTIVITY, {"view": f"{service_id}/{view}"}):
                self._delete(records)
        self._store.delete(TALLIES, service_id)

    def forget_before(self, service_id: str, moment: float) -> None:
        after = f"{_LAST_MICROSECOND - int(moment * 1e6):017d}"
        for view in VIEWS:
            while records := self._store.find(ACTIVITY, {"view": f"{service_id}/{view}"}, after=after):
                self._delete(records)

    def _entry(self, record: Record) -> Entry:
        stored = record.document
        times = self._store.add(TALLIES, stored["tally"], {}).get("times", 1) if stored["tally"] else 1
        return Entry(record.key, stored["at"], times, Deed(**stored["deed"]))

    def _delete(self, records: list[Record]) -> None:
        for record in records:
            if record.document["tally"]:
                self._store.delete(TALLIES, record.document["tally"])
            self._store.delete(ACTIVITY, record.key)
