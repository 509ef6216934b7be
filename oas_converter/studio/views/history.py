"""A service's earlier versions: downloading one, and going back to one."""

from __future__ import annotations

from flask import Blueprint, Response, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.context import as_owner, own_listing, studio
from oas_converter.studio.downloads import document_file
from oas_converter.studio.published import own_service
from pptalk.spec.problems import SpecError

pages = Blueprint("history", __name__, url_prefix="/services/<service_id>")


@pages.get("/history")
def show(service_id: str) -> str:
    return own_service(service_id).page(
        "history", versions=studio().registry.revisions(service_id, by=as_owner())
    )


@pages.get("/download")
def download(service_id: str) -> Response:
    revision = request.args.get("version", own_listing(service_id).revision, type=int)
    return document_file(studio().registry.get(service_id, by=as_owner(), revision=revision))


@pages.post("/history/<int:number>/restore")
def restore(service_id: str, number: int) -> ResponseReturnValue:
    listing = own_listing(service_id)
    before = listing.audience
    try:
        now = studio().registry.restore(service_id, number, by=as_owner()).audience
    except SpecError as error:
        flash(f"Version {number} cannot be used again. {error.summary}"[:500], "bad")
    else:
        flash(f"Your chatbot is as it was in version {number}.")
        if before != "anyone" and now not in (before, "members"):
            flash("In that version, anyone can use what was for members only until now.", "warn")
    return redirect(url_for(".show", service_id=service_id, since=listing.revision), 303)
