"""What customers asked and got no answer to, and the owner's answers, which go live at once."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from oas_converter.studio.answers import Mistakes
from oas_converter.studio.context import as_owner, own_listing, studio
from oas_converter.studio.faq import entries_of, remove_answer, write_answer
from oas_converter.studio.published import own_service
from pptalk.spec.problems import SpecError
from pptalk.store.contract import Conflict, Document, TooLarge
from pptalk.unanswered import KEPT_DAYS, Unanswered, question_key

pages = Blueprint("questions", __name__, url_prefix="/services/<service_id>/questions")
_ATTEMPTS = 5


@pages.get("")
def show(service_id: str) -> str:
    return _page(service_id, {})


@pages.post("")
def take(service_id: str) -> ResponseReturnValue:
    return {"dismiss": _dismiss, "remove": _remove}.get(request.form.get("button", ""), _save)(service_id)


def _save(service_id: str) -> ResponseReturnValue:
    """The form names the customers' question that it answers, or the entry that it changes, or neither."""
    question, answer, asked, entry = (
        request.form.get(name, "") for name in ("question", "answer", "asked", "entry")
    )
    if mistakes := _publish(service_id, lambda live: write_answer(live, question, answer, replacing=entry)):
        return _page(service_id, mistakes), 422
    Unanswered(studio().store).remove(service_id, asked, question_key(question))
    flash(
        "The answer is saved. Customers will get it when you go live again."
        if own_listing(service_id).paused
        else "The answer is live."
    )
    return _back(service_id)


def _dismiss(service_id: str) -> ResponseReturnValue:
    Unanswered(studio().store).remove(own_listing(service_id).id, request.form.get("asked", ""))
    flash("The question is dismissed.")
    return _back(service_id)


def _remove(service_id: str) -> ResponseReturnValue:
    if mistakes := _publish(service_id, lambda live: remove_answer(live, request.form.get("entry", ""))):
        flash(mistakes["answer"], "bad")
    else:
        flash("The answer is removed.")
    return _back(service_id)


def _publish(service_id: str, edit: Callable[[Document], Mistakes]) -> Mistakes:
    """Edits the document as it was given, and again if another write comes first."""
    registry = studio().registry
    for _ in range(_ATTEMPTS):
        revision = own_listing(service_id).revision
        document = registry.get(service_id, by=as_owner(), revision=revision)
        if mistakes := edit(document):
            return mistakes
        try:
            with suppress(Conflict):
                registry.replace(service_id, document, by=as_owner(), expected_revision=revision)
                return {}
        except (SpecError, TooLarge) as error:
            why = error.summary if isinstance(error, SpecError) else error
            return {"answer": f"Nothing was changed, because your file cannot be published. {why}"[:500]}
    return {"answer": "Your chatbot was being changed at the same moment. Try again."}


def _page(service_id: str, mistakes: Mistakes) -> str:
    published = own_service(service_id)
    entries = entries_of(published.document)
    places = {f"asked-{one.key}" for one in published.unanswered} | {f"entry-{one.key}" for one in entries}
    sent = next((f"{name}-{key}" for name in ("asked", "entry") if (key := request.form.get(name))), "")
    return published.page(
        "questions",
        entries=entries,
        days=KEPT_DAYS,
        mistakes=mistakes,
        typed=request.form,
        # What was typed for a question that has gone meanwhile comes back in the form for a new one.
        refused=(sent if sent in places else "new") if mistakes else "",
    )


def _back(service_id: str) -> ResponseReturnValue:
    return redirect(url_for(".show", service_id=service_id), 303)
