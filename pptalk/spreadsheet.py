"""CSV files in which nothing that somebody typed can run as a formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

# A spreadsheet set to another separator starts a new cell at a semicolon, a tab or a line break.
_FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[ \"\u00a0\u3000]*[=+\-@＝＋－＠])")
_LOSES_DIGITS = re.compile(r"0\d+|\d{12,}")  # read as a number, a phone number loses its zero


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return "" if value is None else str(value)


def safe_cell(value: object) -> str:
    text = as_text(value)
    if isinstance(value, int | float):
        return text
    return f"'{text}" if _LOSES_DIGITS.fullmatch(text) else _FORMULA_START.sub(r"\1'", text)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(safe_cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the mark to read UTF-8
