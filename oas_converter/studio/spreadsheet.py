"""Hosted requests as the rows of a CSV file."""

from __future__ import annotations

from collections.abc import Iterable

from pptalk.hosted import HostedRequest
from pptalk.spreadsheet import csv_bytes


def to_csv(requests: Iterable[HostedRequest]) -> bytes:
    listed = list(requests)
    columns: dict[str, str] = {}
    for request in listed:
        for name, label in request.labels.items():
            columns.setdefault(name, label[:1].upper() + label[1:])
    rows: list[list[object]] = [
        ["Reference", "Received (UTC)", "Request", "Followed by", "Done", *columns.values()]
    ]
    for request in listed:
        received = request.received.strftime("%Y-%m-%d %H:%M:%S")
        details = (request.values.get(name) for name in columns)
        rows.append([request.reference, received, request.task, request.followed_by, request.done, *details])
    return csv_bytes(rows)
