"""Hosted requests as the rows of a CSV file. A column, once it has been given out, keeps its place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count

from pptalk.hosted import HostedRequest
from pptalk.hosted.replies import STATES
from pptalk.hosted.summaries import sentence
from pptalk.spreadsheet import csv_bytes
from pptalk.store.contract import Conflict, Store

COLUMNS = "studio_columns"
_FIRST = ("Reference", "Received (UTC)", "Request", "Followed by", "Done")
_STATE = "Booking state"


def to_csv(requests: Iterable[HostedRequest], known: Sequence[str] = ()) -> bytes:
    listed = list(requests)
    columns = _columns(listed, known)
    return csv_bytes([columns, *(map(_cells(request).get, columns) for request in listed)])


def kept_columns(store: Store, service_id: str, requests: Sequence[HostedRequest]) -> list[str]:
    """They are stored, or editing or deleting an old request would shift those that follow its own."""
    while True:
        record = store.get(COLUMNS, service_id)
        known = record.document["columns"] if record else []
        columns = _columns(requests, known)
        with suppress(Conflict):
            if columns != known:
                document = {"format": 1, "columns": columns}
                store.put(COLUMNS, service_id, document, expected_version=record.version if record else 0)
            return columns


def forget_columns(store: Store, service_id: str) -> None:
    store.delete(COLUMNS, service_id)


def _columns(requests: Sequence[HostedRequest], known: Sequence[str]) -> list[str]:
    """The details of requests in format 1 come before the state, in the order in which they always came."""
    oldest_first = sorted(requests, key=lambda request: request.received)
    earlier = (column for own in reversed(oldest_first) if not own.token for column in _details(own))
    later = (column for own in oldest_first for column in _details(own))
    return list(dict.fromkeys([*_FIRST, *known, *earlier, _STATE, *later]))


def _cells(request: HostedRequest) -> dict[str, object]:
    received = request.received.strftime("%Y-%m-%d %H:%M:%S")
    first = (request.reference, received, request.task, request.followed_by, request.done)
    return {**dict(zip(_FIRST, first, strict=True)), _STATE: STATES[request.state], **_details(request)}


def _details(request: HostedRequest) -> dict[str, object]:
    """By the label under which each was taken, with a number where that heading is in use."""
    details: dict[str, object] = {}
    for name, value in request.values.items():
        label = sentence(request.labels[name])
        headings = (f"{label} ({n})" if n > 1 else label for n in count(1))
        details[next(own for own in headings if own not in (*_FIRST, _STATE, *details))] = value
    return details
