"""An owner's chatbots: the list, and for each its link, its figures, pausing and deleting."""

from __future__ import annotations

from html import escape
from io import BytesIO
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from oas_converter.studio.alarms import alarms_of
from oas_converter.studio.context import as_owner, own_listing, owner_id, studio
from oas_converter.studio.credentials import missing_credential
from oas_converter.studio.published import chat_link, own_service
from oas_converter.studio.sessions import open_to_all
from pptalk import usage
from pptalk.call_troubles import CallTroubles
from pptalk.members import Members
from pptalk.spec.access.exposure import exposures_in
from pptalk.spec.model import Service

pages = Blueprint("services", __name__)
_PAGE_SIZE = 60
_MOST_STOPS = 8
_LAUNCHER_COLOUR = "#116450"


@pages.get("/")
@open_to_all
def home() -> ResponseReturnValue:
    if not current_user.is_authenticated:
        return render_template("welcome.html")
    after = request.args.get("after", "")
    listings = studio().registry.list(owner=owner_id(), after=after, limit=_PAGE_SIZE + 1)
    drafts = studio().drafts.of(owner_id())
    if not listings and not drafts:
        return redirect(url_for("starting.choose"))
    shown = sorted(listings[:_PAGE_SIZE], key=lambda listing: listing.updated, reverse=True)
    return render_template(
        "home.html",
        new_drafts=[] if after else [draft for draft in drafts if not draft.revision],
        edited={draft.id for draft in drafts},
        listings=[
            (one, usage.read(studio().store, one.id), studio().hosted.count_new(one.id)) for one in shown
        ],
        alarms={one.id: alarms_of(one.id) for one in shown},
        more=listings[_PAGE_SIZE - 1].id if len(listings) > _PAGE_SIZE else "",
    )


@pages.get("/services/<service_id>")
def overview(service_id: str) -> str:
    published = own_service(service_id)
    service, counts = published.service, usage.read(studio().store, service_id)
    snippet = (
        f'<iframe src="{escape(published.chat_link)}" title="Chat with {escape(service.name)}" '
        'style="width:100%;max-width:420px;height:620px;border:0"></iframe>'
    )
    label = "Book now" if published.makers else "Chat with us"
    launcher = (
        f'<script src="{escape(request.host_url)}static/launcher.js" data-service="{escape(service.id)}" '
        f'data-label="{label}" data-color="{_LAUNCHER_COLOUR}" async></script>'
    )
    return published.page(
        "overview",
        snippet=snippet,
        launcher={"snippet": launcher, "label": label, "colour": _LAUNCHER_COLOUR},
        is_local=urlsplit(request.host_url).hostname in ("localhost", "127.0.0.1", "::1"),
        usage=counts,
        stops=_stops(published.bookable, counts),
        needs_key=not (service.own_key and published.listing.audience == "members")
        and missing_credential(service, studio().vault.describe(service_id)) is not None,
        lacks_members=any(one.chat and one.members for one in service.operations.values())
        and not Members(studio().store).page(service_id, limit=1),
        exposures=exposures_in(published.document),
    )


@pages.get("/services/<service_id>/qr.png")
def qr_code(service_id: str) -> Response:
    image = BytesIO()
    segno.make_qr(chat_link(own_listing(service_id))).save(image, kind="png", scale=20)
    return Response(image.getvalue(), mimetype="image/png")


@pages.post("/services/<service_id>/pause")
def pause(service_id: str) -> ResponseReturnValue:
    listing = studio().registry.set_paused(service_id, bool(request.form.get("paused")), by=as_owner())
    flash("Paused. Customers cannot book until you go live again." if listing.paused else "It is live again.")
    return redirect(url_for(".overview", service_id=service_id), 303)


@pages.post("/services/<service_id>/dismiss")
def dismiss(service_id: str) -> ResponseReturnValue:
    own_listing(service_id)
    if (about := request.form.get("about")) == "calls":
        CallTroubles(studio().store).forget(service_id)
    else:
        studio().telling.dismiss_warnings(service_id, "mail" if about == "mail" else "webhook")
    flash("The warning is cleared. It comes back if anything else fails.")
    page = "notifications.show" if request.form.get("tab") == "notifications" else ".overview"
    return redirect(url_for(page, service_id=service_id), 303)


@pages.route("/services/<service_id>/delete", methods=["GET", "POST"])
def delete(service_id: str) -> ResponseReturnValue:
    if request.method == "GET":
        return own_service(service_id).page("delete")
    listing = own_listing(service_id)
    studio().registry.delete(service_id, by=as_owner())
    flash(f"{listing.name} is deleted.")
    return redirect(url_for(".home"), 303)


def _stops(service: Service, counts: usage.Usage) -> list[tuple[str, usage.Step]]:
    """The questions at which people stopped, the worst first."""
    questions = {usage.CONFIRMATION: "The summary, before saying yes"}
    for operation in service.operations.values():
        questions = {name: field.question for name, field in operation.fields.items()} | questions
    stops = [(questions.get(name, name), step) for name, step in counts.steps.items() if step.left]
    return sorted(stops, key=lambda stop: stop[1].left, reverse=True)[:_MOST_STOPS]
