"""The three ways to begin a draft: from an example, from a file, and from a published service."""

from __future__ import annotations

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.conversion import convert
from oas_converter.studio.context import as_owner, own_listing, owner_id, studio
from oas_converter.studio.drafts import Upload
from oas_converter.studio.newer_file import renewed
from oas_converter.studio.reopening import draft_of, draft_of_service
from oas_converter.studio.starting_points import starting_points
from oas_converter.studio.steps import known_domains, usual_domain
from pptalk.listings import Listing
from pptalk.spec.documents.validation import mended
from pptalk.spec.problems import Problem, SpecError

pages = Blueprint("starting", __name__)
# What the following pages ask about anyway.
_SETTLED_LATER = ("/servers", "/paths", "/info/title")


@pages.get("/new")
def choose() -> str:
    return render_template("start.html", starting_points=starting_points())


@pages.post("/new")
def by_form() -> ResponseReturnValue:
    point = starting_points().get(request.form.get("starting_point", "")) or abort(404)
    return _open(studio().drafts.create(owner_id(), point.answers.model_copy(update={"guesses_zone": True})))


@pages.route("/upload", methods=["GET", "POST"])
@pages.route("/services/<service_id>/upload", methods=["GET", "POST"])
def by_upload(service_id: str = "") -> ResponseReturnValue:
    """With a service, the file is a newer description of it, so its link, keys and history stay."""
    listing = own_listing(service_id) if service_id else None
    if request.method == "GET":
        return _upload_page()
    file = request.files.get("file")
    source = file.read() if file and file.filename else request.form.get("text", "")
    if not file and not source.strip():
        return _upload_page(mistakes={"file": "Choose a file, or paste its text below."}), 422
    try:
        domain = usual_domain(studio(), request.form.get("domain", ""))
        conversion = convert(source, domain=domain, llm=studio().llm)
    except SpecError as error:
        return _upload_page(problems=error.problems), 422
    notes = [_note(warning) for warning in conversion.warnings if warning.pointer not in _SETTLED_LATER]
    upload = Upload(conversion.spec, notes)
    return _open(_newer_draft(listing, upload, source) if listing else draft_of(upload))


@pages.post("/services/<service_id>/edit")
def by_editing(service_id: str) -> ResponseReturnValue:
    listing = own_listing(service_id)
    if studio().drafts.get(owner_id(), service_id) is None:
        draft_of_service(listing)
    return _open(service_id, "publish" if request.form.get("step") == "publish" else "business")


def _newer_draft(listing: Listing, upload: Upload, source: str | bytes) -> str:
    live = mended(studio().registry.get(listing.id, by=as_owner())).document
    answers, upload = renewed(upload, mended(source, may_name=True).document, live)
    studio().drafts.delete(listing.id)
    return studio().drafts.create(
        owner_id(), answers, upload=upload, id=listing.id, revision=listing.revision
    )


def _note(warning: Problem) -> str:
    return " ".join(
        filter(None, [warning.message, warning.fix, warning.pointer and f"(at {warning.pointer})"])
    )


def _open(draft_id: str, step: str = "business") -> ResponseReturnValue:
    return redirect(url_for("drafting.step", draft_id=draft_id, name=step), 303)


def _upload_page(**outcome: object) -> str:
    return render_template(
        "upload.html",
        text=request.form.get("text", ""),
        domain=request.form.get("domain", ""),
        domains=known_domains(studio()),
        **outcome,
    )
