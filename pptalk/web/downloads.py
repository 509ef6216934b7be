"""An account's data as a JSON file."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from datetime import UTC, datetime
from io import TextIOWrapper
from tempfile import SpooledTemporaryFile

from flask import Response, send_file

_IN_MEMORY_BYTES = 2**20


def data_file(data: Mapping[str, object], name: str) -> Response:
    """A generator or a function in `data` runs only when its turn comes, so the whole is never in memory.

    The file is finished before it is sent, so a failure gives an error and never half of one.
    """
    text = TextIOWrapper(SpooledTemporaryFile(_IN_MEMORY_BYTES), "utf-8", "backslashreplace")  # noqa: SIM115
    whole = {"format": 1, "downloaded": datetime.now(UTC), **data}
    json.dump(whole, text, indent=2, ensure_ascii=False, default=_as_json)
    file = text.detach()
    size = file.tell()
    file.seek(0)
    response = send_file(file, "application/json", as_attachment=True, download_name=name)
    response.content_length = size
    response.headers["Cache-Control"] = "no-store"
    return response


def _as_json(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if callable(value):
        return value()
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else str(value)
