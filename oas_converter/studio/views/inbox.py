"""The requests that the platform has taken for a business with no system of its own."""

from __future__ import annotations

from datetime import date

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.context import own_listing, studio
from oas_converter.studio.downloads import attachment
from oas_converter.studio.published import own_service
from oas_converter.studio.spreadsheet import kept_columns, to_csv

pages = Blueprint("inbox", __name__, url_prefix="/services/<service_id>")
_PAGE_SIZE = 50


@pages.get("/requests")
def show(service_id: str) -> str:
    published, after = own_service(service_id), request.args.get("after", "")
    if day := request.args.get("day", type=date.fromisoformat):
        return published.page("inbox", requests=studio().hosted.due_on(service_id, day), day=day.isoformat())
    found = studio().hosted.page(service_id, after=after, limit=_PAGE_SIZE + 1)
    older = found[_PAGE_SIZE - 1].key if len(found) > _PAGE_SIZE else ""
    return published.page("inbox", requests=found[:_PAGE_SIZE], after=after, older=older)


@pages.get("/requests.csv")
def export(service_id: str) -> Response:
    listing = own_listing(service_id)
    requests = list(studio().hosted.every(listing.id))
    file = to_csv(requests, kept_columns(studio().store, listing.id, requests))
    return attachment(file, listing.name, "-requests.csv")


@pages.post("/requests/<key>/mark")
def mark(service_id: str, key: str) -> ResponseReturnValue:
    _require_own(service_id, key)
    studio().hosted.set_done(service_id, key, bool(request.form.get("done")))
    return _back(service_id, key)


@pages.post("/requests/<key>/delete")
def remove(service_id: str, key: str) -> ResponseReturnValue:
    _require_own(service_id, key)
    studio().hosted.delete(service_id, key)
    return _back(service_id)


def _require_own(service_id: str, key: str) -> None:
    if not studio().hosted.desk.shelf.get(own_listing(service_id).id, key):
        abort(404)


def _back(service_id: str, key: str | None = None) -> ResponseReturnValue:
    after, day = request.args.get("after"), request.args.get("day")
    return redirect(url_for(".show", service_id=service_id, after=after, day=day, _anchor=key), 303)
