"""Requests that the platform keeps for businesses with no API of their own (`x-hosted`)."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime

from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.store.contract import Conflict, Document, Record, Store

REQUESTS = "hosted_requests"
RECEIPTS = "hosted_receipts"
REFERENCE_FIELD = "reference"

# People read references aloud: no 0/O or 1/I, and no vowels, so that none spells a word.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_DIGITS = "23456789"
_RECEIPT_SECONDS = 30 * 86400
_MOST_A_DAY = 1000
_LAST_MICROSECOND = 10**17 - 1


class HostedRefusal(Exception):
    """The request was not kept. `body` is what a service would send with a 404."""

    def __init__(self, detail: str, field: str) -> None:
        super().__init__(detail)
        self.body = {"detail": detail, "field": field}


@dataclass(frozen=True, slots=True)
class HostedRequest:
    key: str
    reference: str
    received: datetime
    operation: str
    task: str  # the operation's summary when the request came, as are the labels
    values: Mapping[str, Json]
    labels: Mapping[str, str]
    done: bool  # the owner has dealt with it
    followed_by: str  # the task of the latest request that quoted this one's reference


class HostedRequests:
    def __init__(self, store: Store) -> None:
        self._store = store

    def take(
        self, service: Service, operation: Operation, values: Mapping[str, Json], idempotency_key: str
    ) -> dict[str, Json]:
        """Keep the request once, however often it is sent, and return the reply's body."""
        earlier = self._quoted_request(service, operation, values)
        receipt = self._receipt(service.id, idempotency_key)
        reference = earlier.document["reference"] if earlier else receipt["reference"]
        fields = [field for field in operation.fields.values() if field.name in values and _is_news(field)]
        task = operation.summary or operation.intent
        document = {
            "format": 1,
            "service": service.id,
            "reference": reference,
            "received": receipt["received"],
            "operation": operation.id,
            "task": task,
            "details": [[field.name, field.label, values[field.name]] for field in fields],
            "follows": earlier is not None,
            "due": _due(fields, values),
        }
        with suppress(Conflict):  # a repeat: the first attempt kept it
            self._store.put(REQUESTS, receipt["key"], document, expected_version=0, index=_index(document))
        if earlier:
            self._amend(service.id, earlier.key, followed_by=task)
        return {"message": f"{service.name} has received your request.", "reference": reference}

    def page(self, service_id: str, *, after: str = "", limit: int = 50) -> list[HostedRequest]:
        """The newest first, from the one past the key `after`."""
        records = self._store.find(REQUESTS, {"service": service_id}, after=after, limit=limit)
        return [_read(record) for record in records]

    def due_on(self, service_id: str, day: date) -> list[HostedRequest]:
        """The requests that are for this day, in the order of their times."""
        records = self._store.find(
            REQUESTS, {"service": service_id, "day": day.isoformat()}, limit=_MOST_A_DAY
        )
        return [_read(record) for record in sorted(records, key=lambda record: record.document["due"])]

    def count_new(self, service_id: str, *, up_to: int = 100) -> int:
        return len(self._store.find(REQUESTS, {"service": service_id, "state": "new"}, limit=up_to))

    def every(self, service_id: str) -> Iterator[HostedRequest]:
        after = ""
        while page := self.page(service_id, after=after, limit=500):
            yield from page
            after = page[-1].key

    def set_done(self, service_id: str, key: str, done: bool) -> bool:
        return self._amend(service_id, key, done=done)

    def delete(self, service_id: str, key: str) -> bool:
        return self._own(service_id, key) is not None and self._store.delete(REQUESTS, key)

    def delete_all(self, service_id: str) -> None:
        for request in self.every(service_id):
            self._store.delete(REQUESTS, request.key)

    def _quoted_request(
        self, service: Service, operation: Operation, values: Mapping[str, Json]
    ) -> Record | None:
        field = operation.fields.get(REFERENCE_FIELD)
        if field is None or field.kind is not Kind.REFERENCE or field.name not in values:
            return None
        quoted = "".join(filter(str.isalnum, str(values[field.name]))).upper()
        found = self._store.find(REQUESTS, {"service": service.id, "reference": quoted}, limit=1)
        if not found:
            raise HostedRefusal(f"{service.name} has no request with that reference.", field.name)
        return found[0]

    def _receipt(self, service_id: str, idempotency_key: str) -> Document:
        """Fix the request's key and reference first, so that a repeat lands on the same record."""
        digest = hashlib.sha256(f"{service_id}\n{idempotency_key}".encode()).hexdigest()
        now = time.time()
        receipt = {
            "format": 1,
            # Stores list in key order, so a key that counts down puts the newest first.
            "key": f"{_LAST_MICROSECOND - int(now * 1e6):017d}-{digest[:16]}",
            "reference": "".join(secrets.choice(pool) for pool in [_LETTERS] * 4 + [_DIGITS] * 4),
            "received": now,
        }
        try:
            self._store.put(RECEIPTS, digest, receipt, expected_version=0, expires_at=now + _RECEIPT_SECONDS)
        except Conflict:
            if first := self._store.get(RECEIPTS, digest):
                return first.document
        return receipt

    def _own(self, service_id: str, key: str) -> Record | None:
        record = self._store.get(REQUESTS, key)
        return record if record and record.document["service"] == service_id else None

    def _amend(self, service_id: str, key: str, **changes: Json) -> bool:
        while record := self._own(service_id, key):
            document = {**record.document, **changes}
            with suppress(Conflict):
                self._store.put(
                    REQUESTS, key, document, expected_version=record.version, index=_index(document)
                )
                return True
        return False


def _is_news(field: Field) -> bool:
    """A secret is never kept, and owners need not be told the one value that they themselves offer."""
    return len(field.offered) != 1 and not (field.internal and field.internal.source == "secret")


def _due(fields: list[Field], values: Mapping[str, Json]) -> str:
    """When the request is for, as 2031-02-03T19:30: its first date that need not lie behind, and its time."""

    def first(*kinds: Kind) -> str:
        fitting = (f for f in fields if f.kind in kinds and f.direction != "past" and not f.internal)
        return next((values[f.name] for f in fitting if isinstance(values[f.name], str)), "")

    day = first(Kind.DATE, Kind.DATETIME)
    return f"{day}T{first(Kind.TIME)}" if len(day) == 10 else day


def _index(document: Document) -> dict[str, str]:
    # A follow-up shares its reference with the first request, and only the first is found by it.
    by_reference = {} if document["follows"] else {"reference": document["reference"]}
    return {
        "service": document["service"],
        "state": "done" if document.get("done") else "new",
        **by_reference,
        **({"day": document["due"][:10]} if document.get("due") else {}),
    }


def _read(record: Record) -> HostedRequest:
    document = record.document
    return HostedRequest(
        key=record.key,
        reference=document["reference"],
        received=datetime.fromtimestamp(document["received"], UTC),
        operation=document["operation"],
        task=document["task"],
        values={name: value for name, _, value in document["details"]},
        labels={name: label for name, label, _ in document["details"]},
        done=document.get("done", False),
        followed_by=document.get("followed_by", ""),
    )
