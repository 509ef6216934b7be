"""The route at which an owner's calendar fetches their diary."""

from __future__ import annotations

import time

from flask import Blueprint, Response, abort

from pptalk.hosted.feeds import feed_of, service_behind
from pptalk.hosted.private_page.context import business, parts
from pptalk.hosted.summaries import local_time
from pptalk.spec.bookings.hosting import makers_of

pages = Blueprint("feed", __name__)


@pages.get("/feeds/<token>.ics")
def show(token: str) -> Response:
    service = business(service_behind(parts().store, token) or abort(404)).service
    if not makers_of(service):  # it has no diary now, in which its owner could replace the address
        abort(404)
    today = local_time(time.time(), service).date()
    return Response(feed_of(parts().hosted.desk.shelf, service, today), mimetype="text/calendar")
