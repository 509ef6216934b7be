"""Finds a business's bookings and requests in the store."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date

from pptalk.hosted.availability import maker_of
from pptalk.hosted.clock import timing_of
from pptalk.hosted.ledger import Ledger
from pptalk.hosted.records import FORMAT, REQUESTS, HostedRequest, read, written
from pptalk.hosted.search_terms import terms_sought, with_its_terms
from pptalk.spec.bookings.deeds import deed_in
from pptalk.spec.model import Service
from pptalk.store.contract import Conflict, Record, Store

_PAGE = 500


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store, self._ledger = store, Ledger(store)

    def make_ready(self, service: Service) -> None:
        """Before any search but `page`: format 1 was indexed otherwise, and kept no end."""
        if self._ledger.settle(service.id):
            return
        cancelled = set()  # format 1 noted only the latest follow-up on a request, and newer ones come first
        for record in self._records({"service": service.id}):
            request = read(record)
            if request.state == "note" and deed_in(request.task) == "cancel":
                cancelled.add(request.reference)
            elif request.state == "received" and request.reference in cancelled:
                request = replace(request, state="cancelled")
            if record.document["format"] < FORMAT:
                with suppress(Conflict):  # another worker is doing the same
                    self._store.put(
                        **asdict(written(with_its_terms(_with_its_end(request, service), service)))
                    )
        self._ledger.open(service.id)

    def get(self, service_id: str, key: str) -> HostedRequest | None:
        record = self._store.get(REQUESTS, key)
        return read(record) if record and record.document.get("service") == service_id else None

    def is_used(self, key: str) -> bool:
        return self._store.get(REQUESTS, key) is not None

    def by_reference(self, service_id: str, reference: str) -> HostedRequest | None:
        plain = "".join(filter(str.isalnum, reference)).upper()
        return next(self._found({"known by": f"{service_id}/{plain}"}), None)

    def by_customer(self, service_id: str, typed: str) -> Iterator[HostedRequest]:
        """The newest first, by the beginnings of a name, the end of a phone number, or an email address."""
        terms = terms_sought(typed)
        found = self._found({"for": f"{service_id}/{terms[0]}"}) if terms else ()
        return (own for own in found if set(terms) <= set(own.found_by))

    def by_token(self, token: str) -> HostedRequest | None:
        return next(self._found({"link": token}), None)

    def on(self, service_id: str, day: date) -> list[HostedRequest]:
        """Those that start, last or end on this day, blocked periods too, in order of their starts."""
        return sorted(self._found({"on": f"{service_id}/{day}"}), key=lambda own: own.timing)

    def in_month(self, service_id: str, day: date) -> list[HostedRequest]:
        return sorted(self._found({"in": f"{service_id}/{day:%Y-%m}"}), key=lambda own: own.timing)

    def offered(self, service_id: str = "") -> Iterator[HostedRequest]:
        """At every business, unless one is named."""
        return self._found({"offer": f"open/{service_id}" if service_id else "open"})

    def waiting(self, service_id: str) -> Iterator[HostedRequest]:
        return self._found({"waits at": service_id})

    def blocks(self, service_id: str) -> Iterator[HostedRequest]:
        return self._found({"blocks": service_id})

    def page(self, service_id: str, *, after: str = "", limit: int = 50) -> list[HostedRequest]:
        """The newest first, from the one past the key `after`."""
        return list(map(read, self._store.find(REQUESTS, {"service": service_id}, after=after, limit=limit)))

    def every(self, service_id: str) -> Iterator[HostedRequest]:
        return self._found({"service": service_id})

    def count_new(self, service_id: str, *, up_to: int = 100) -> int:
        is_ready = self._ledger.settle(service_id)
        where = {"new": service_id} if is_ready else {"service": service_id, "state": "new"}
        return len(self._store.find(REQUESTS, where, limit=up_to))

    def _found(self, where: Mapping[str, str]) -> Iterator[HostedRequest]:
        return map(read, self._records(where))

    def _records(self, where: Mapping[str, str]) -> Iterator[Record]:
        after = ""
        while page := self._store.find(REQUESTS, where, after=after, limit=_PAGE):
            yield from page
            if len(page) < _PAGE:
                return
            after = page[-1].key


def _with_its_end(request: HostedRequest, service: Service) -> HostedRequest:
    maker = maker_of(request, service) or service.operations.get(request.operation)
    timing = timing_of(maker, request.values) if maker and request.state != "note" else request.timing
    return replace(request, timing=timing) if timing.start else request
