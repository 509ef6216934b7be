"""A large service's change is answered only once every worker has it, so that no visitor waits for it.

While the registry holds a change, workers index it in the background and chat on without it. Once it is no
longer held, a worker that lacks it takes it in before the next message, as it does any other change.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pptalk.store.contract import Store, StoreUnavailable

ARRIVALS = "arrivals"  # counters, by service id
POLL_SECONDS = 0.25  # between a worker's looks at the registry's changes
PATIENCE_SECONDS = 60


@contextmanager
def held(store: Store, service_id: str) -> Iterator[None]:
    deadline = time.time() + PATIENCE_SECONDS
    _count(store, service_id, "held")
    try:
        yield
        time.sleep(2 * POLL_SECONDS)
        with suppress(StoreUnavailable):
            while _is_being_indexed(store, service_id) and time.time() < deadline:
                time.sleep(POLL_SECONDS / 4)
    finally:
        with suppress(StoreUnavailable):
            store.delete(ARRIVALS, service_id)


def is_held(store: Store, service_id: str) -> bool:
    return "held" in store.add(ARRIVALS, service_id, {})


def began(store: Store, service_id: str) -> None:
    _count(store, service_id, "began")


def finished(store: Store, service_id: str) -> None:
    _count(store, service_id, "finished")


def _is_being_indexed(store: Store, service_id: str) -> bool:
    workers = store.add(ARRIVALS, service_id, {})
    return workers.get("began", 0) > workers.get("finished", 0)


def _count(store: Store, service_id: str, name: str) -> None:
    with suppress(StoreUnavailable):  # the change counts without it, and a full store must allow deleting
        store.add(ARRIVALS, service_id, {name: 1}, expires_at=time.time() + PATIENCE_SECONDS)
