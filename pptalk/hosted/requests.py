"""A hosted business as the chat reaches it: one call for each of its operations."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import lru_cache, partial

from pptalk.hosted import replies
from pptalk.hosted.desk import Act, Desk, Notices, new_key, reference_for
from pptalk.hosted.free_times import free_times
from pptalk.hosted.ledger import Ledger, Write
from pptalk.hosted.objecting import require_room
from pptalk.hosted.proof import proven_booking, proves
from pptalk.hosted.records import REQUESTS, HostedRequest, written
from pptalk.hosted.summaries import operation_of
from pptalk.listings import stored_service
from pptalk.spec.bookings.booking_fields import proof_field, proof_fields
from pptalk.spec.bookings.hosting import REFERENCE_FIELD, as_hosted
from pptalk.spec.model import Json, Operation, Service
from pptalk.store.contract import Conflict, Document, Store

RECEIPTS = "hosted_receipts"
_RECEIPT_SECONDS = 30 * 86400
Reply = tuple[int, dict[str, Json]]


class HostedRequests:
    def __init__(
        self, store: Store, notices: Notices | None = None, public_url: str = "", *, has_mail: bool = False
    ) -> None:
        self.desk, self.public_url = Desk(store, notices), public_url
        self._store, self._shelf, self._ledger = store, self.desk.shelf, Ledger(store)
        self._has_mail = has_mail
        self._kept_from_strangers = lru_cache(maxsize=256)(partial(_kept_from_strangers, store))

    def answer(
        self, service: Service, operation: Operation, values: Mapping[str, Json], idempotency_key: str,
        now: datetime,
    ) -> Reply:  # fmt: skip
        """The status and the body. A request has its effect once, however often it is sent."""
        service = as_hosted(service)
        # A stranger's copy lacks these, and their bookings would be counted among other places.
        kept = self._kept_from_strangers(service.id, service.revision)
        service = replace(service, operations={**service.operations, **kept})
        operation = service.operations[operation.id]
        assert operation.hosting
        role, maker = operation.hosting.role, service.operations[operation.hosting.of]
        self._shelf.make_ready(service)
        self.desk.lapse_overdue(service, now)
        if role == "times":
            return 200, free_times(self.desk.availability(service, maker, now), values)
        if role == "check" and REFERENCE_FIELD not in operation.fields:
            require_room(self.desk.availability(service, maker, now), values)
            return 200, {"available": True}
        digest = hashlib.sha256(f"{service.id}\n{idempotency_key}".encode()).hexdigest()
        if role in ("book", "request", "wait"):
            receipt = self._receipt(digest, maker, values)
            booking = self.desk.book(
                service, maker, values, Act("customer", now), key=receipt["key"],
                reference=receipt["reference"], may_wait=role == "wait",
            )  # fmt: skip
            return 202 if role == "wait" else 201, self._news(booking, service)
        booking = proven_booking(self._store, service, maker, values)
        if role == "read":
            return 200, self._record(booking, service, maker, values)
        if role == "check":
            self.desk.check_change(service, booking, _news_in(values, maker), Act("customer", now))
            return 200, {"available": True}
        act = Act("customer", now, digest[:16], operation.summary or operation.intent)
        return 201, self._news(self._amended(booking, service, operation, values, act), service)

    def take(
        self, service: Service, operation: Operation, values: Mapping[str, Json], idempotency_key: str
    ) -> dict[str, Json]:
        return self.answer(service, operation, values, idempotency_key, datetime.now(UTC))[1]

    def page(self, service_id: str, *, after: str = "", limit: int = 50) -> list[HostedRequest]:
        """The newest first, from the one past the key `after`."""
        self._ledger.settle(service_id)
        return self._shelf.page(service_id, after=after, limit=limit)

    def due_on(self, service_id: str, day: date) -> list[HostedRequest]:
        """The requests that are for this day, in the order of their times."""
        found = self._shelf.on(service_id, day) if self._ledger.settle(service_id) else self.every(service_id)
        own = (
            each for each in found if each.state != "blocked" and each.timing.start[:10] == day.isoformat()
        )
        return sorted(own, key=lambda each: each.timing)

    def count_new(self, service_id: str, *, up_to: int = 100) -> int:
        return self._shelf.count_new(service_id, up_to=up_to)

    def every(self, service_id: str) -> Iterator[HostedRequest]:
        self._ledger.settle(service_id)
        return self._shelf.every(service_id)

    def set_done(self, service_id: str, key: str, done: bool) -> bool:
        def decide() -> tuple[bool, list[Write]]:
            own = self._shelf.get(service_id, key)
            return own is not None, [written(replace(own, done=done))] if own else []

        self._make_ready(service_id)
        return self._ledger.commit(service_id, decide)

    def delete(self, service_id: str, key: str) -> bool:
        self._make_ready(service_id)
        return self.desk.erase(stored_service(self._store, service_id), key, datetime.now(UTC))

    def delete_all(self, service_id: str) -> None:
        for request in (*self.every(service_id), *self._shelf.blocks(service_id)):
            self._store.delete(REQUESTS, request.key)
        self._ledger.close(service_id)

    def _make_ready(self, service_id: str) -> None:
        if not self._ledger.settle(service_id):
            self._shelf.make_ready(stored_service(self._store, service_id))

    def _record(
        self, booking: HostedRequest, service: Service, maker: Operation, values: Mapping[str, Json]
    ) -> dict[str, Json]:
        own = operation_of(booking, service)
        internal = {name for name, field in own.fields.items() if field.internal} if own else set()
        told = {name: value for name, value in booking.values.items() if name not in internal}
        for proof in proof_fields(maker):
            if proof.name in told and proves(proof, values, booking, service):
                told[proof.name] = values[proof.name]  # as it was spelt, or it would look like a change
        record = replies.as_a_record(replace(booking, values=told), service, self._ways(booking))
        return record | self._link(booking)

    def _amended(
        self,
        booking: HostedRequest,
        service: Service,
        operation: Operation,
        values: Mapping[str, Json],
        act: Act,
    ) -> HostedRequest:
        assert operation.hosting
        maker = service.operations[operation.hosting.of]
        news = _news_in(values, maker)
        proofs = {own.name for own in proof_fields(maker) if proves(own, values, booking, service)}
        fields = (own for own in operation.fields.values() if own.name in news and not own.internal)
        details = [(own.label, None, news[own.name]) for own in fields if own.name not in proofs]
        match operation.hosting.role:
            case "change":
                return self.desk.change(service, booking.key, news, act)
            case "cancel":
                return self.desk.cancel(service, booking.key, act, details)
            case "accept":
                return self.desk.accept(service, booking.key, act)
        return self.desk.add_note(service, booking.key, details, act)

    def _news(self, booking: HostedRequest, service: Service) -> dict[str, Json]:
        news = {
            "message": replies.news_of(booking, service, self._ways(booking)),
            "reference": booking.reference,
        }
        news |= {"status": "booked"} if booking.state == "booked" else {}
        return news | ({} if booking.state == "cancelled" else self._link(booking))

    def _ways(self, booking: HostedRequest) -> replies.Ways:
        return replies.Ways(
            self._has_mail, self.public_url and replies.private_link(booking, self.public_url)
        )

    def _link(self, booking: HostedRequest) -> dict[str, str]:
        return {"manage_url": link} if (link := self._ways(booking).link) else {}

    def _receipt(self, digest: str, maker: Operation, values: Mapping[str, Json]) -> Document:
        """Fix the request's key and reference first, so that a repeat lands on the same record."""
        reference = reference_for(maker, values)
        receipt = {"format": 1, "key": new_key(), "reference": reference, "received": time.time()}
        with suppress(Conflict):
            self._store.put(
                RECEIPTS, digest, receipt, expected_version=0, expires_at=time.time() + _RECEIPT_SECONDS
            )
            return receipt
        first = self._store.get(RECEIPTS, digest)
        return first.document if first else receipt


def _news_in(values: Mapping[str, Json], maker: Operation) -> dict[str, Json]:
    proof = proof_field(maker)
    return {name: own for name, own in values.items() if name not in (REFERENCE_FIELD, proof and proof.name)}


def _kept_from_strangers(store: Store, service_id: str, revision: int) -> dict[str, Operation]:
    """What is for members, and what takes its places. The revision is for a cache to tell answers apart."""
    operations = stored_service(store, service_id).operations
    hidden = {id: own for id, own in operations.items() if own.members}
    return hidden | {
        id: own for id, own in operations.items() if own.capacity and own.capacity.shares in hidden
    }
