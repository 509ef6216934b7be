"""Hosted requests as a CSV file in which nothing a customer typed can run as a formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from pptalk.hosted import HostedRequest
from pptalk.spec.model import Json

# A spreadsheet set to another separator starts a new cell at a semicolon, a tab or a line break.
_FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[ \"\u00a0\u3000]*[=+\-@＝＋－＠])")
_LOSES_DIGITS = re.compile(r"0\d+|\d{12,}")  # read as a number, a phone number loses its zero


def as_text(value: Json) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return "" if value is None else str(value)


def safe_cell(value: Json) -> str:
    text = as_text(value)
    if isinstance(value, int | float):
        return text
    return f"'{text}" if _LOSES_DIGITS.fullmatch(text) else _FORMULA_START.sub(r"\1'", text)


def to_csv(requests: Iterable[HostedRequest]) -> bytes:
    rows = list(requests)
    columns: dict[str, str] = {}
    for request in rows:
        for name, label in request.labels.items():
            columns.setdefault(name, label[:1].upper() + label[1:])
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(
        map(safe_cell, ["Reference", "Received (UTC)", "Request", "Followed by", "Done", *columns.values()])
    )
    for request in rows:
        received = request.received.strftime("%Y-%m-%d %H:%M:%S")
        details = (request.values.get(name) for name in columns)
        cells = [request.reference, received, request.task, request.followed_by, request.done, *details]
        writer.writerow(map(safe_cell, cells))
    return file.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the mark to read UTF-8
