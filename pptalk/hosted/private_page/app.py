"""Everything under /bookings. An address here is its own key, so no cookie is set or read."""

from __future__ import annotations

import logging

from flask import Flask, Response, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from pptalk.hosted import forms
from pptalk.hosted.private_page import customer, feed
from pptalk.hosted.private_page.context import EXTENSION, Parts
from pptalk.hosted.replies import LINK_PREFIX
from pptalk.hosted.requests import HostedRequests
from pptalk.store.contract import Store, StoreUnavailable
from pptalk.web.app import new_app

log = logging.getLogger(__name__)

_MOST_BYTES = 500_000
_ERRORS = {
    404: (
        "This link opens no booking",
        "Check that you copied all of it. If so, the booking has been deleted: please ask the business.",
    ),
    405: ("Nothing was changed", "Open the link that you were given, and use the buttons there."),
    413: ("That is too long", "Nothing was changed. Go back, and shorten what you typed."),
    503: ("We cannot reach your booking just now", "Reload this page in a moment."),
}


def create_app(store: Store, hosted: HostedRequests) -> Flask:
    app = new_app(__name__, static_url_path=f"{LINK_PREFIX}/static")
    app.config.update(MAX_CONTENT_LENGTH=_MOST_BYTES)
    app.extensions[EXTENSION] = Parts(store, hosted)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.register_blueprint(customer.pages, url_prefix=LINK_PREFIX)
    app.register_blueprint(feed.pages, url_prefix=LINK_PREFIX)
    app.register_blueprint(forms.parts, url_prefix=f"{LINK_PREFIX}/forms")
    app.register_error_handler(HTTPException, _http_error_page)
    app.register_error_handler(StoreUnavailable, _unavailable_page)
    # These run last to first, and this one must have the last word.
    app.after_request_funcs[None].insert(0, _kept_private)
    return app


def _kept_private(response: Response) -> Response:
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _http_error_page(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 400
    heading, advice = _ERRORS.get(status, ("That did not work", error.description or error.name))
    return render_template("error.html", heading=heading, advice=advice), status, error.get_headers()


def _unavailable_page(error: StoreUnavailable) -> ResponseReturnValue:
    log.error("The store is unavailable: %s", error)
    heading, advice = _ERRORS[503]
    return render_template("error.html", heading=heading, advice=advice), 503, {"Retry-After": "2"}
