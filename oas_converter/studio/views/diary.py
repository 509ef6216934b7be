"""A hosted business's diary: a day or a week, its blocked periods, and its calendar feed."""

from __future__ import annotations

from datetime import date, timedelta

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.answers import Mistakes
from oas_converter.studio.context import studio
from oas_converter.studio.diary.days import Diary
from oas_converter.studio.diary.periods import LONGEST_NOTE, day_in, read_period
from oas_converter.studio.published import Published, own_service, public_address
from pptalk.hosted import HostedRefusal, HostedRequest
from pptalk.hosted.desk import Act
from pptalk.hosted.feeds import feed_path, replace_feed
from pptalk.hosted.records import Timing

pages = Blueprint("diary", __name__, url_prefix="/services/<service_id>/diary")


@pages.get("")
def show(service_id: str) -> ResponseReturnValue:
    published, desk = with_a_diary(service_id), studio().hosted.desk
    desk.lapse_overdue(published.bookable, published.now)
    diary, today = Diary(desk.shelf, published.bookable, published.now), published.now.date()
    mistakes: Mistakes = {}
    if reference := request.args.get("reference", "").strip():
        if found := desk.shelf.by_reference(service_id, reference[:100]):
            return redirect(url_for("bookings.show", service_id=service_id, key=found.key), 303)
        mistakes["reference"] = "No booking has this reference. Check its letters and digits."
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
        mistakes=mistakes,
    )


@pages.route("/block", methods=["GET", "POST"])
def block(service_id: str) -> ResponseReturnValue:
    published = with_a_diary(service_id)
    kinds = {"": "Every kind of booking"} | {own.id: own.summary or own.intent for own in published.makers}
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
