"""What every view of the pages does: find one of the user's own records, and go on to a page."""

from __future__ import annotations

from typing import Any, TypeVar

from flask import g, redirect, url_for
from flask.typing import ResponseReturnValue

from pptalk.web.problems import ApiError
from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.network import Contact, Fact
from sample_services.assistant.records import Records

Owned = TypeVar("Owned", Entry, Contact, Fact)


def own(records: Records[Owned], key: str) -> Owned:
    item = records.get(key) if key.isalnum() else None
    if item is None or item.user != g.user:
        raise ApiError(404, "That is no longer here.")
    return item


def to(page: str, **values: Any) -> ResponseReturnValue:
    return redirect(url_for(f".{page}", **values), 303)
