"""The log of what was done through a service's chat, and of what failed."""

from __future__ import annotations

from flask import Blueprint, abort, request

from oas_converter.studio.context import studio
from oas_converter.studio.published import own_service
from pptalk.activity import KEPT_DAYS, Activity

pages = Blueprint("activity", __name__, url_prefix="/services/<service_id>")
_PAGE_SIZE = 50
_VIEWS = {"main": "Changes and failures", "failures": "Failures", "reads": "Reading"}
_OUTCOMES = {
    "done": ("Done", "good"),
    "accepted": ("Accepted, not yet done", "warn"),
    "refused": ("Refused", "warn"),
    "blocked": ("Stopped", "bad"),
    "unavailable": ("Not reached", "bad"),
    "unknown": ("Outcome unknown", "bad"),
}


@pages.get("/activity")
def show(service_id: str) -> str:
    published = own_service(service_id)
    view, after = request.args.get("show", "main"), request.args.get("after", "")
    if view not in _VIEWS:
        abort(404)
    found = Activity(studio().store).page(service_id, view, after=after, limit=_PAGE_SIZE + 1)
    return published.page(
        "activity",
        entries=found[:_PAGE_SIZE],
        view=view,
        views=_VIEWS,
        outcomes=_OUTCOMES,
        days=KEPT_DAYS,
        after=after,
        older=found[_PAGE_SIZE - 1].key if len(found) > _PAGE_SIZE else "",
    )
