"""How much one owner may register. What is already stored is served, and may be replaced by no more."""

from __future__ import annotations

from pptalk.listings import SERVICES, OverQuota
from pptalk.spec.problems import Problem
from pptalk.store.contract import Document, Record, Store

MOST_SERVICES = 200
MOST_MEGABYTES = 40  # of the current documents
MOST_WEIGHT = 60_000  # see pptalk.spec.documents.volume.weight_of
_FIX = "Delete a service that you no longer need, or ask whoever runs this site to register it."


class Allowance:
    """What an owner's other services leave for this one."""

    def __init__(self, store: Store, record: Record) -> None:
        """Raises OverQuota if there is no room for a new one."""
        self._old = record.document
        own = store.find(SERVICES, {"owner": self._old["owner"]}, limit=MOST_SERVICES + 1, readable_only=True)
        self._others = [other.document for other in own if other.key != record.key]
        if not record.version and len(self._others) >= MOST_SERVICES:
            raise _refusal(f"One account can have {MOST_SERVICES} services, and yours has them all.")

    def check(self, new: Document) -> None:
        """Raises OverQuota."""
        limits = (
            ("size", MOST_MEGABYTES * 2**20, f"{MOST_MEGABYTES} MB"),
            ("weight", MOST_WEIGHT, f"about {MOST_WEIGHT:,} fields, where four options count as one"),
        )
        for measure, most, worded in limits:
            total = sum(listing.get(measure, 0) for listing in (new, *self._others))
            if total > most and new[measure] > self._old.get(measure, 0):
                raise _refusal(f"With this one, your services' documents would hold more than {worded}.")


def _refusal(message: str) -> OverQuota:
    return OverQuota([Problem("", message, _FIX)])
