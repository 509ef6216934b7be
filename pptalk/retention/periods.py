"""The owner's setting. It is no part of the document, so that restoring a revision cannot delete anything."""

from __future__ import annotations

from contextlib import suppress

from pptalk.store.contract import Conflict, Store

PERIODS = "retention_periods"  # keyed by service id; a business without one keeps everything
MOST_DAYS = 3650
DAY_SECONDS = 86400


def kept_days(store: Store, service_id: str) -> int | None:
    record = store.get(PERIODS, service_id)
    return int(record.document["days"]) if record else None


def is_a_period(days: object) -> bool:
    return type(days) is int and 1 <= days <= MOST_DAYS


def set_kept_days(store: Store, service_id: str, days: int | None) -> None:
    """None keeps them until the owner deletes them."""
    if days is None:
        store.delete(PERIODS, service_id)
        return
    if not is_a_period(days):
        raise ValueError(f"Details can be kept for 1 to {MOST_DAYS} whole days.")
    while True:
        record, period = store.get(PERIODS, service_id), {"format": 1, "days": days, "swept": 0}
        with suppress(Conflict):
            store.put(PERIODS, service_id, period, expected_version=record.version if record else 0)
            return
