"""Whether the calls to a service's own system are failing just now. The chat writes it, for the owner.

The activity log cannot tell: it keeps equal reads of one hour as a single entry, so loses their order.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Literal

from pptalk.store.contract import Conflict, Record, Store

TROUBLES = "call_troubles"
_KEPT_SECONDS = 30 * 86400
_TRIES = 3  # calls that end at the same moment mostly have the same to say

# key: turned away for its credentials. barred: stopped by the outbound guard.
# down: no answer, or a fault of the service's own. astray: something else answers at its address.
Cause = Literal["key", "barred", "down", "astray"]


@dataclass(frozen=True, slots=True)
class Trouble:
    cause: Cause
    server: str
    changes: bool  # else the call only read
    status: int | None
    detail: str  # the platform's own words, never the service's
    since: float  # seconds since the epoch
    last: float


class CallTroubles:
    """For each of a service's servers, at most one trouble with reads and one with changes."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, service_id: str) -> list[Trouble]:
        """The latest first."""
        return _read(self._store.get(TROUBLES, service_id))

    def note(self, service_id: str, new: Trouble) -> None:
        def noted(troubles: list[Trouble]) -> Iterable[Trouble]:
            same = [old for old in troubles if (old.server, old.changes) == (new.server, new.changes)]
            yield replace(new, since=next((old.since for old in same if old.cause == new.cause), new.since))
            yield from (old for old in troubles if old not in same)

        self._change(service_id, noted)

    def clear(self, service_id: str, is_over: Callable[[Trouble], bool]) -> None:
        self._change(service_id, lambda troubles: (one for one in troubles if not is_over(one)))

    def forget(self, service_id: str) -> None:
        self._store.delete(TROUBLES, service_id)

    def _change(self, service_id: str, changed: Callable[[list[Trouble]], Iterable[Trouble]]) -> None:
        for _ in range(_TRIES):
            old = _read(record := self._store.get(TROUBLES, service_id))
            if (new := list(changed(old))) == old:
                return
            with suppress(Conflict):
                self._store.put(
                    TROUBLES, service_id, {"format": 1, "troubles": list(map(asdict, new))},
                    expected_version=record.version if record else 0, expires_at=time.time() + _KEPT_SECONDS,
                )  # fmt: skip
                return


def _read(record: Record | None) -> list[Trouble]:
    return [Trouble(**stored) for stored in record.document["troubles"]] if record else []
