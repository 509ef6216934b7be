"""One booking or blocked period, and all that its owner can do with it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.context import studio
from oas_converter.studio.diary.days import Diary
from oas_converter.studio.diary.entries import blocked_tasks, entry_of
from oas_converter.studio.diary.happenings import happenings
from oas_converter.studio.published import Published, own_service, public_address
from oas_converter.studio.views.diary import asked_day, with_a_diary
from pptalk.hosted import HostedRefusal, HostedRequest, summaries
from pptalk.hosted.availability import booked_span, maker_of
from pptalk.hosted.clock import on_the_clock
from pptalk.hosted.desk import Act
from pptalk.hosted.forms import BookingForm
from pptalk.hosted.needs import need_of
from pptalk.hosted.reasons import LONGEST_REASON, as_details
from pptalk.hosted.records import STANDING, State
from pptalk.hosted.replies import private_link
from pptalk.spec.model import Operation, Service

pages = Blueprint("bookings", __name__, url_prefix="/services/<service_id>/bookings")
_SLIPS = {
    "past": "its time has passed",
    "closed": "you are closed then",
    "closure": "it runs into your closed dates",
}
_TAKEN = {
    "waiting": "Put on the waiting list.",
    "offered": "A place was free after all, and is offered to them.",
}


@pages.route("/new", methods=["GET", "POST"])
def add(service_id: str) -> ResponseReturnValue:
    published = with_a_diary(service_id)
    kinds, day, time = (
        {own.id: own for own in published.makers},
        asked_day(published),
        request.args.get("time"),
    )
    maker = kinds.get(request.args.get("kind", published.makers[0].id)) or abort(404)
    form = BookingForm(published.bookable, maker, "owner")
    if request.method != "POST":
        form.start_at(f"{day}T{time}" if time else f"{day}", request.args.get("option", ""))
    elif booking := form.submit(request.form, studio().hosted.desk, published.now):
        _flash_saved(_TAKEN.get(booking.state, "Booked."), published, booking)
        return _to(booking)
    page = published.page("diary/add", form=form, day=day, time=time, tab="diary")
    return page, 422 if request.method == "POST" else 200


@pages.get("/<key>")
def show(service_id: str, key: str) -> str:
    return _page(*_own(service_id, key))


@pages.route("/<key>/edit", methods=["GET", "POST"])
def edit(service_id: str, key: str) -> ResponseReturnValue:
    published, booking = _own(service_id, key)
    if not (operation := _editable_by(booking, published.bookable)):
        flash("Nothing was changed: it can no longer be edited.", "warn")
        return _to(booking)
    form = BookingForm(published.bookable, operation, "owner", booking)
    if request.method == "POST" and (
        changed := form.submit(request.form, studio().hosted.desk, published.now)
    ):
        _flash_saved("Saved.", published, changed if changed.timing != booking.timing else None)
        return _to(changed)
    page = published.page("diary/edit", form=form, **_about(published, booking))
    return page, 422 if request.method == "POST" else 200


@pages.post("/<key>/cancel")
def cancel(service_id: str, key: str) -> ResponseReturnValue:
    def cancelled(service: Service, key: str, act: Act) -> HostedRequest:
        return studio().hosted.desk.cancel(service, key, act, as_details(request.form.get("reason", "")))

    return _do(service_id, key, cancelled, "cancelled", "Cancelled.")


@pages.post("/<key>/no-show")
def mark_no_show(service_id: str, key: str) -> ResponseReturnValue:
    return _do(service_id, key, studio().hosted.desk.mark_no_show, "no_show", "Marked as a no-show.")


@pages.post("/<key>/accept")
def accept(service_id: str, key: str) -> ResponseReturnValue:
    return _do(service_id, key, studio().hosted.desk.accept, "booked", "They have the place.")


@pages.post("/<key>/unblock")
def unblock(service_id: str, key: str) -> ResponseReturnValue:
    published, period = _own(service_id, key)
    if period.state != "blocked":
        abort(404)
    studio().hosted.desk.erase(published.bookable, key, published.now)
    flash("Unblocked.")
    if not published.makers:
        return redirect(url_for("services.overview", service_id=service_id), 303)
    return redirect(url_for("diary.show", service_id=service_id, day=period.timing.start[:10]), 303)


def _own(service_id: str, key: str) -> tuple[Published, HostedRequest]:
    published, shelf = own_service(service_id), studio().hosted.desk.shelf
    if shelf.get(service_id, key):
        shelf.make_ready(published.bookable)
    return published, shelf.get(service_id, key) or abort(404)


def _do(
    service_id: str, key: str, deed: Callable[[Service, str, Act], HostedRequest], outcome: State, news: str
) -> ResponseReturnValue:
    published, booking = _own(service_id, key)
    try:
        deed(published.bookable, key, Act("owner", published.now))
    except HostedRefusal as refusal:
        published, booking = _own(service_id, key)
        if booking.state != outcome:  # else the button was pressed twice
            return _page(published, booking, refusal=str(refusal)), refusal.status
    flash(news)
    return _to(booking)


def _page(published: Published, booking: HostedRequest, refusal: str = "") -> str:
    service, about = published.bookable, _about(published, booking)
    if booking.state == "blocked":
        within = Diary(studio().hosted.desk.shelf, service, published.now).within(booking)
        entries = [entry_of(own, service, date.fromisoformat(own.timing.start[:10])) for own in within]
        kind = blocked_tasks(booking, service)
        return published.page("diary/period", entries=entries, kind=kind, refusal=refusal, **about)
    is_dated = bool(booking.timing.start and maker_of(booking, service))
    return published.page(
        "diary/booking",
        details=summaries.details_of(booking, service),
        happenings=list(happenings(booking, service)),
        link=private_link(booking, public_address()),
        may_edit=_editable_by(booking, service) is not None,
        is_dated=is_dated,
        has_begun=is_dated and booked_span(booking, service).start <= on_the_clock(published.now, service),
        longest=LONGEST_REASON,
        refusal=refusal,
        **about,
    )


def _about(published: Published, booking: HostedRequest) -> dict[str, object]:
    service, is_dated = published.bookable, bool(booking.timing.start)
    return {
        "booking": booking,
        "name": summaries.name_of(booking, service),
        "customers_address": summaries.customers_address(booking, service),
        "when": summaries.when_of(booking, service) if is_dated else None,
        "tab": "diary" if published.makers and is_dated and booking.state != "note" else "inbox",
    }


def _editable_by(booking: HostedRequest, service: Service) -> Operation | None:
    is_open = service.hosted and booking.state in {*STANDING, "waiting"}
    return summaries.operation_of(booking, service) if is_open else None


def _flash_saved(news: str, published: Published, placed: HostedRequest | None) -> None:
    """An owner may book outside the rules, but may also have picked the wrong day."""
    slip = None
    if placed and (maker := maker_of(placed, published.bookable)):
        free = studio().hosted.desk.availability(published.bookable, maker, published.now, placed.key)
        slip = _SLIPS.get(free.obstacle(placed.timing, need_of(placed.values, maker)) or "")
    flash(f"{news} Note that {slip}." if slip else news, "warn" if slip else "message")


def _to(booking: HostedRequest) -> ResponseReturnValue:
    return redirect(url_for(".show", service_id=booking.service, key=booking.key), 303)
