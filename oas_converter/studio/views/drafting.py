"""The pages of a draft. Every button saves the page first, and then does its own job."""

from __future__ import annotations

import json
import secrets
import time
from base64 import b64decode, b64encode
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.answers import Answers, Mistakes
from oas_converter.studio.business import addresses
from oas_converter.studio.composing import Composed, Page
from oas_converter.studio.context import as_owner, own_listing, owner_id, studio
from oas_converter.studio.diary.misfitting import misfitting_since
from oas_converter.studio.downloads import document_file
from oas_converter.studio.drafts import Draft, Tab
from oas_converter.studio.rearranging import rearrange
from oas_converter.studio.reopening import draft_of_service
from oas_converter.studio.steps import steps_of
from oas_converter.studio.work import Work
from pptalk.listings import Listing, NameTaken, UnknownService
from pptalk.previews import save_preview
from pptalk.spec.access.exposure import lookup_sources
from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.documents.validation import validate_document
from pptalk.spec.operations.reading import read_service
from pptalk.spec.problems import SpecError
from pptalk.store.contract import Conflict, Document

pages = Blueprint("drafting", __name__, url_prefix="/drafts/<draft_id>")
_PUBLISH = Page("publish")
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)  # seconds, while another request is publishing
_NAME_TAKEN = (
    "Another business here already goes by this name. Add what sets yours apart, such as its street."
)


@pages.route("/<name>", methods=["GET", "POST"])
def step(draft_id: str, name: str) -> ResponseReturnValue:
    draft = studio().drafts.get(owner_id(), draft_id)
    if draft is None:
        listing = own_listing(draft_id)
        if request.method == "GET" or request.form.get("button") == "publish":
            return _already_closed(listing)
        # What is typed in a tab that has outlived its draft begins the next one.
        draft = studio().drafts.get(owner_id(), draft_of_service(listing)) or abort(404)
    if name not in steps_of(draft):
        abort(404)
    work = Work(studio(), draft, request.args.get("task", ""))
    if draft.answers.opening is None:
        work.draft = studio().drafts.change(draft, work.note_opening)
    if request.method == "POST":
        return _take(work, name)
    if name == "questions" and (not work.task or work.task != work.wanted_task):
        # The address names the task, so that what is typed can never be saved to another.
        return _go(draft, Page(name, work.task) if work.task else Page("operations"), check=not work.task)
    return _show(work, Page(name, work.task if name == "questions" else ""))


@pages.post("/discard")
def discard(draft_id: str) -> ResponseReturnValue:
    if studio().drafts.get(owner_id(), draft_id) is None:
        return _already_closed(own_listing(draft_id))
    studio().drafts.delete(draft_id)
    flash("The draft is discarded.")
    return redirect(url_for("services.home"), 303)


def _already_closed(listing: Listing) -> ResponseReturnValue:
    """After a second click, or the Back button."""
    is_published = listing.revision > request.form.get("revision", listing.revision, type=int)
    flash("That draft is already published." if is_published else "There are no unpublished changes.")
    return redirect(url_for("services.overview", service_id=listing.id), 303)


def _tab() -> Tab | None:
    """Raises ValueError."""
    id, _, shown = request.form.get("tab", "").partition(":")
    return Tab(id[:32], Answers.model_validate(json.loads(b64decode(shown)))) if shown else None


def _new_tab(answers: Answers) -> str:
    shown = json.dumps(answers.model_dump(exclude_defaults=True), separators=(",", ":"))
    return f"{secrets.token_hex(8)}:{b64encode(shown.encode()).decode()}"


def _take(work: Work, name: str) -> ResponseReturnValue:
    button = request.form.get("button", "stay")
    verb, _, target = button.partition(":")
    here = Page(name, work.wanted_task)
    place = target if verb == "stay" else ""

    def edit(answers: Answers) -> None:
        nonlocal place
        steps_of(work.draft)[name].take(work, answers, request.form)
        place = rearrange(answers, button) or place

    try:
        work.draft = draft = studio().drafts.change(work.draft, edit, _tab(), dismiss=verb == "dismiss")
    except ValueError:
        abort(400, "This page no longer matches the draft. Open the draft again from your chatbots.")
    names = list(steps_of(draft))
    if verb == "autosave":
        return "", 204, {"X-Changed-Elsewhere": "true"} if draft.has_news else {}
    if draft.has_news and verb == "publish":
        flash(
            "Nothing is published yet, because this draft was changed in another tab. Try it again.", "warn"
        )
        return _go(draft, _PUBLISH)
    if draft.has_news:
        flash("This draft was also changed in another tab. It now has the changes from both.", "warn")
    match verb:
        case "next" if here in work.composed().mistakes:
            return _go(draft, here, check=True)
        case "next" if here != _PUBLISH:
            return _go(draft, Page(names[names.index(name) + 1]))
        case "go" | "mend" if target.partition(":")[0] in names:
            return _go(draft, Page(*target.split(":", 1)), check=verb == "mend")
        case "jump":
            return _go(draft, Page(name, request.form.get("jump", "")))
        case "following" if work.task:
            tasks = list(work.endpoints)
            return _go(draft, Page(name, tasks[(tasks.index(work.task) + 1) % len(tasks)]))
        case "download" | "publish":
            return _finish(work, publish=verb == "publish")
    return _go(draft, here, place=place, check=here == _PUBLISH)


def _go(
    draft: Draft, page: Page, *, check: bool = False, place: str = "", **more: Any
) -> ResponseReturnValue:
    """With `check` the page points out its mistakes. Until then an empty box is only unfinished."""
    address = url_for(
        ".step",
        draft_id=draft.id,
        name=page.step,
        task=page.task or None,
        check=1 if check else None,
        show=place or None,
        _anchor=place or None,
        **more,
    )
    return redirect(address, 303)


def _show(work: Work, page: Page) -> str:
    draft, steps = work.draft, steps_of(work.draft)
    checked = "check" in request.args
    composed = work.composed() if checked or page == _PUBLISH else Composed({}, {})
    mistakes: Mistakes = dict(composed.mistakes.get(page, {}))
    if not checked and not draft.answers.delivery.url:
        mistakes.pop("delivery.url", None)  # the owner has not been asked for it yet
    if "taken" in request.args:
        mistakes["business.name"] = _NAME_TAKEN
    return render_template(
        f"draft/{page.step}.html",
        draft=draft,
        answers=draft.answers,
        tab=_new_tab(draft.answers),
        step=page.step,
        steps={name: step.title for name, step in steps.items()},
        mistakes=mistakes,
        shown=request.args.get("show", ""),
        **(_trial(work, composed) if page == _PUBLISH else steps[page.step].show(work)),
    )


def _trial(work: Work, composed: Composed) -> dict[str, Any]:
    steps = steps_of(work.draft)
    unfinished = [
        {**page._asdict(), "title": steps[page.step].title, "mistake": next(iter(mistakes.values()))}
        for page, mistakes in composed.mistakes.items()
        if page != _PUBLISH  # without an address for the requests, the questions can still be tried
    ]
    if unfinished:
        return {"unfinished": unfinished}
    try:
        document = validate_document(composed.document).document
        preview = save_preview(studio().store, document)
    except SpecError as error:
        return {"problems": error.problems}
    studio().prepare_preview(preview)
    is_booked = work.live_revision and document["info"].get("x-hosted") is True
    after = as_hosted(read_service(document, id=work.draft.id)) if is_booked else None
    return {
        "preview_url": f"/?preview={preview}",
        "misfits": misfitting_since(work.live_revision, after) if after else [],
        "has_lookups": any(lookup_sources(work.document, one) for one in work.endpoints.values()),
        "addresses": addresses(composed.document),
        "lost": work.upload.lost if work.upload else (),
        "overtaken": work.live_revision if work.is_overtaken else 0,
    }


def _finish(work: Work, *, publish: bool) -> ResponseReturnValue:
    draft, composed = work.draft, work.composed()
    if composed.mistakes:
        return _go(draft, _PUBLISH, check=True)
    if not publish:
        return document_file(composed.document)
    published = work.live_revision
    is_unasked = work.is_overtaken and published != request.form.get("replace_revision", type=int)
    if is_unasked and not _is_live(draft.id, composed.document):
        flash("Nothing is published yet. Tick “Replace them” to go ahead.", "bad")
        return _go(draft, _PUBLISH)
    try:
        listing = _published(draft.id, composed.document, published)
    except NameTaken:
        return _go(draft, Page("business"), taken=1)
    except SpecError:
        return _go(draft, _PUBLISH)  # which lists the problems
    studio().drafts.delete(draft.id)
    if listing.paused:
        flash("Your changes are saved. Customers will see them when you go live again.")
    elif listing.audience == "members" and not draft.revision:
        flash("Your chatbot is live, for members only.")
    else:
        flash("Your changes are live." if draft.revision else "Your chatbot is live. Share the link below.")
    return redirect(url_for("services.overview", service_id=draft.id, since=published or None), 303)


def _published(id: str, document: Document, revision: int) -> Listing:
    try:
        if revision:
            return studio().registry.replace(id, document, by=as_owner(), expected_revision=revision)
        return studio().registry.create(document, by=as_owner(), id=id)
    except Conflict:
        for pause in _PAUSES:  # the other half of a double click may be publishing the same
            if _is_live(id, document):
                return own_listing(id)
            time.sleep(pause)
        raise


def _is_live(id: str, document: Document) -> bool:
    try:
        return studio().registry.get(id, by=as_owner()) == document
    except UnknownService:
        return False
