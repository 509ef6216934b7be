"""Where a hosted business is told of its bookings, by mail and webhook, and how each message fared."""

from __future__ import annotations

from collections.abc import Callable

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.context import own_listing, studio
from oas_converter.studio.deliveries import row_of
from oas_converter.studio.published import own_service
from pptalk.telling.caps import CONFIRMED

pages = Blueprint("notifications", __name__, url_prefix="/services/<service_id>/notifications")
PAGE_SIZE = 25
PATIENCE_SECONDS = 3.0  # for which an owner waits to hear how a message fared


@pages.get("")
def show(service_id: str) -> str:
    return _page(service_id)


@pages.post("/mail")
def save_mail(service_id: str) -> ResponseReturnValue:
    own_listing(service_id)
    to, typed = request.form.get("to"), request.form.get("address", "")
    if to == "other" and not typed.strip():
        return _page(service_id, address="Give the address, such as you@example.com."), 422
    try:
        studio().telling.set_owner_mail(
            service_id,
            typed if to == "other" else "",
            wanted=to != "nobody",
            takes_replies=to != "nobody" and "takes_replies" in request.form,
        )
    except ValueError as error:
        return _page(service_id, address=str(error)), 422
    address = studio().telling.settings(service_id).address
    flash(
        "You get no more email. Customers still do." if to == "nobody" else f"Your email goes to {address}."
    )
    return _back(service_id)


@pages.post("/mail/confirm")
def confirm_address(service_id: str) -> ResponseReturnValue:
    return _send(service_id, studio().telling.send_confirming_link, "The link is sent. Open it to confirm.")


@pages.post("/webhook")
def save_webhook(service_id: str) -> ResponseReturnValue:
    telling, url = studio().telling, request.form.get("url", "")
    had_one = telling.settings(own_listing(service_id).id).webhook_url
    if not url.strip():
        return _page(service_id, url="Give the address, such as https://example.com/bookings."), 422
    try:
        telling.set_webhook(service_id, url)
    except ValueError as error:
        return _page(service_id, url=str(error)), 422
    flash("The webhook is saved." + " Give its secret to whoever looks after your system." * (not had_one))
    return _back(service_id, shows_secret=not had_one)


@pages.post("/webhook/remove")
def remove_webhook(service_id: str) -> ResponseReturnValue:
    studio().telling.set_webhook(own_listing(service_id).id, "")
    flash("The webhook and its secret are removed.")
    return _back(service_id)


@pages.post("/webhook/secret")
def roll_secret(service_id: str) -> ResponseReturnValue:
    try:
        studio().telling.roll_webhook_secret(own_listing(service_id).id)
    except ValueError as error:
        flash(str(error), "warn")
    else:
        flash("Events are now signed with a new secret. Give it to your system.")
    return _back(service_id, shows_secret=True)


@pages.post("/webhook/test")
def send_test(service_id: str) -> ResponseReturnValue:
    return _send(service_id, studio().telling.send_test_event, "Your system accepted the test.")


@pages.post("/again")
def send_again(service_id: str) -> ResponseReturnValue:
    def queued(service_id: str) -> str:
        studio().telling.send_again(service_id, key := request.form.get("delivery", ""))
        return key

    return _send(service_id, queued, "It is sent.")


def _send(service_id: str, queue: Callable[[str], str], news: str) -> ResponseReturnValue:
    """`queue` gives the key of a delivery."""
    try:
        key = queue(own_listing(service_id).id)
    except ValueError as error:
        flash(str(error), "warn")
        return _back(service_id)
    delivery = studio().telling.outcome(service_id, key, patience=PATIENCE_SECONDS)
    if delivery is None:
        flash("Nothing was sent: there is no longer anything to say, or anywhere to send it.", "warn")
    elif delivery.state == "sent":
        flash(news)
    elif delivery.state == "waiting":
        flash("It is on its way. Reload this page in a moment to see how it went.")
    else:
        flash(f"It has not arrived. {delivery.reason}", "bad")
    return _back(service_id)


def _back(service_id: str, *, shows_secret: bool = False) -> ResponseReturnValue:
    return redirect(url_for(".show", service_id=service_id, secret=1 if shows_secret else None), 303)


def _page(service_id: str, **mistakes: str) -> str:
    published, telling, after = own_service(service_id), studio().telling, request.args.get("after", "")
    found, shelf = (
        telling.deliveries(service_id, after=after, limit=PAGE_SIZE + 1),
        studio().hosted.desk.shelf,
    )
    return published.page(
        "notifications",
        wanted=telling.settings(service_id),
        secret=telling.webhook_secret(service_id),
        when_confirmed=f"{CONFIRMED:,}",
        rows=[
            row_of(one, shelf.get(service_id, one.booking) if one.booking else None, published.bookable)
            for one in found[:PAGE_SIZE]
        ],
        after=after,
        older=found[PAGE_SIZE - 1].key if len(found) > PAGE_SIZE else "",
        mistakes=mistakes,
    )
