"""The private link's routes. Mail scanners follow links, so only a POST changes anything."""

from __future__ import annotations

from io import BytesIO

from flask import Blueprint, Response, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from pptalk.hosted.calendars import calendar_of, event_of
from pptalk.hosted.forms import BookingForm
from pptalk.hosted.private_page.context import parts
from pptalk.hosted.private_page.visit import Visit, visit_by
from pptalk.hosted.reasons import LONGEST_REASON, as_details, reason_of
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.replies import private_link
from pptalk.hosted.summaries import operation_of

pages = Blueprint("customer", __name__)
_CLOSED = {
    "cancelled": "This booking is already cancelled.",
    "lapsed": "The offer ran out.",
    "offered": "Accept or decline the offer first.",
}


@pages.get("/<token>", strict_slashes=False)
def show(token: str) -> str:
    visit = visit_by(token)
    # Only while it is the latest news, since the address may be opened again much later.
    is_changed = "changed" in request.args and visit.booking.history[-1].what == "changed"
    return _page(visit, is_changed=is_changed)


@pages.route("/<token>/change", methods=["GET", "POST"])
def change(token: str) -> ResponseReturnValue:
    visit = visit_by(token)
    operation = operation_of(visit.booking, visit.service)
    if not (operation and visit.may_change):
        return _too_late(visit)
    form = BookingForm(visit.service, operation, "customer", visit.booking, may_move=not visit.is_paused)
    if request.method != "POST":
        return visit.page("change.html", form=form)
    if form.submit(request.form, parts().hosted.desk, visit.now):
        return redirect(url_for(".show", token=token, changed=""), 303)
    return visit.page("change.html", form=form), 422


@pages.route("/<token>/cancel", methods=["GET", "POST"])
def cancel(token: str) -> ResponseReturnValue:
    """Also declines an offer, and leaves the waiting list."""
    visit = visit_by(token)
    if not visit.may_cancel:
        return _too_late(visit)
    if request.method != "POST":
        return visit.page("cancel.html", longest=LONGEST_REASON)
    if request.form.get("state", visit.state) != visit.state:
        return _refused(
            visit, "Your booking has changed since you opened that page, so nothing was cancelled."
        )
    try:
        details = as_details(request.form.get("reason", ""))
    except HostedRefusal as refusal:
        return visit.page("cancel.html", longest=LONGEST_REASON, error=str(refusal)), refusal.status
    try:
        parts().hosted.desk.cancel(visit.service, visit.booking.key, visit.act, details)
    except HostedRefusal as refusal:
        return _refused(visit_by(token), str(refusal))
    return redirect(url_for(".show", token=token), 303)


@pages.post("/<token>/accept")
def accept(token: str) -> ResponseReturnValue:
    visit = visit_by(token)
    try:
        parts().hosted.desk.accept(visit.service, visit.booking.key, visit.act)
    except HostedRefusal as refusal:
        if (visit := visit_by(token)).state != "booked":
            return _refused(visit, str(refusal))
    return redirect(url_for(".show", token=token), 303)


@pages.get("/<token>/booking.ics")
def calendar_file(token: str) -> Response:
    visit = visit_by(token)
    booking, service = visit.booking, visit.service
    link = private_link(booking, parts().hosted.public_url or request.host_url.rstrip("/")) or abort(404)
    event = event_of(
        booking, service, service.name, f"Reference: {booking.reference}\nChange or cancel: {link}"
    )
    file = BytesIO(calendar_of([event], method="PUBLISH"))
    response = send_file(file, "text/calendar", as_attachment=True, download_name="booking.ics")
    response.headers["Cache-Control"] = "no-store"
    return response


def _page(visit: Visit, **context: object) -> str:
    return visit.page("booking.html", reason=reason_of(visit.booking), **context)


def _too_late(visit: Visit) -> ResponseReturnValue:
    return _refused(
        visit, _CLOSED.get(visit.state, f"That cannot be done here. Please ask {visit.service.name}.")
    )


def _refused(visit: Visit, why: str) -> ResponseReturnValue:
    return _page(visit, refusal=why), 409 if request.method == "POST" else 200
