"""A hosted business's diary: a day or a week, its blocked periods, and its calendar feed."""

from __future__ import annotations

from datetime import date, timedelta
from itertools import islice

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.answers import Mistakes
from oas_converter.studio.context import studio
from oas_converter.studio.diary.days import Diary
from oas_converter.studio.diary.entries import entry_of
from oas_converter.studio.diary.periods import LONGEST_NOTE, day_in, read_period
from oas_converter.studio.diary.places import pools_of
from oas_converter.studio.published import Published, own_service, public_address
from pptalk.hosted import HostedRefusal, HostedRequest
from pptalk.hosted.desk import Act
from pptalk.hosted.feeds import feed_path, replace_feed
from pptalk.hosted.records import Timing

pages = Blueprint("diary", __name__, url_prefix="/services/<service_id>/diary")
_MOST_FOUND = 50


@pages.get("")
def show(service_id: str) -> ResponseReturnValue:
    published, desk = with_a_diary(service_id), studio().hosted.desk
    desk.lapse_overdue(published.bookable, published.now)
    diary, today = Diary(desk.shelf, published.bookable, published.now), published.now.date()
    if not (day := day_in(request.args.get("day") or f"{today}")):
        flash("The diary has no such day, so this is today.", "warn")
        day = today
    is_a_week = request.args.get("view") == "week"
    step = timedelta(days=7 if is_a_week else 1)
    return published.page(
        "diary/week" if is_a_week else "diary/day",
        days=diary.week_of(day) if is_a_week else [diary.day(day)],
        view="week" if is_a_week else None,
        chosen=day,
        today=today,
        earlier=day - step,
        later=day + step,
        feed=public_address() + feed_path(studio().store, service_id),
    )


@pages.get("/find")
def find(service_id: str) -> ResponseReturnValue:
    published, shelf = with_a_diary(service_id), studio().hosted.desk.shelf
    service, sought = published.bookable, request.args.get("sought", "").strip()[:254]
    shelf.make_ready(service)
    if booking := shelf.by_reference(service_id, sought):
        return redirect(url_for("bookings.show", service_id=service_id, key=booking.key), 303)
    found, today = list(islice(shelf.by_customer(service_id, sought), _MOST_FOUND + 1)), published.now.date()
    shown = sorted(found[:_MOST_FOUND], key=lambda own: own.timing)
    entries = [entry_of(own, service, own.timing.days[0]) for own in shown]
    return published.page(
        "diary/found",
        sought=sought,
        day=asked_day(published),
        coming=[own for own in entries if own.booking.timing.days[-1] >= today],
        past=[own for own in reversed(entries) if own.booking.timing.days[-1] < today],
        has_more=len(found) > _MOST_FOUND,
    )


@pages.route("/block", methods=["GET", "POST"])
def block(service_id: str) -> ResponseReturnValue:
    published = with_a_diary(service_id)
    kinds = {"": "Every kind of booking"} | pools_of(published.bookable)
    day = asked_day(published)
    typed = {"first": f"{day}"} | request.form.to_dict()
    mistakes: Mistakes = {}
    if request.method == "POST":
        timing, mistakes = read_period(typed)
        if typed.get("kind", "") not in kinds:
            mistakes["kind"] = "You no longer take that kind of booking. Pick again."
        try:
            if not mistakes:
                period = _blocked(published, timing, typed.get("note", "").strip(), typed.get("kind", ""))
                return redirect(url_for("bookings.show", service_id=service_id, key=period.key), 303)
        except HostedRefusal as refusal:
            mistakes["last"] = str(refusal)
    page = published.page(
        "diary/block", day=day, typed=typed, kinds=kinds, longest=LONGEST_NOTE, mistakes=mistakes
    )
    return page, 422 if mistakes else 200


@pages.post("/feed")
def new_feed(service_id: str) -> ResponseReturnValue:
    replace_feed(studio().store, with_a_diary(service_id).listing.id)
    flash("The calendar has a new address, and the old one no longer works.")
    return redirect(url_for(".show", service_id=service_id, feed="new"), 303)


def with_a_diary(service_id: str) -> Published:
    published = own_service(service_id)
    return published if published.makers else abort(404)


def asked_day(published: Published) -> date:
    return day_in(request.args.get("day", "")) or published.now.date()


def _blocked(published: Published, timing: Timing, note: str, kind: str) -> HostedRequest:
    """The same form twice blocks it once."""
    desk, service = studio().hosted.desk, published.bookable
    same = (
        b for b in desk.shelf.blocks(service.id) if (b.timing, b.task, b.operation) == (timing, note, kind)
    )
    return next(same, None) or desk.block(service, timing, note, Act("owner", published.now), kind)
