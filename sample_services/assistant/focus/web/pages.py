"""Where a user sees the digest and the network, and corrects or deletes any of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from pptalk.web.problems import ApiError
from sample_services.assistant.focus.service import PAGE_PATH, Focus
from sample_services.assistant.focus.web.digest_page import add_digest
from sample_services.assistant.focus.web.forms import GROUPS, DeleteForm, RepliesForm, posted
from sample_services.assistant.focus.web.owning import to
from sample_services.assistant.focus.web.people_page import add_people
from sample_services.assistant.words import when

_LARGEST_FORM = 4 * 2**20  # the digest posts every draft


def pages(focus: Focus, current_user: Callable[[], str | None]) -> Blueprint:
    """`current_user` also refuses a form that another site has posted."""
    site = Blueprint("focus", __name__, "static", template_folder="templates", url_prefix=PAGE_PATH)

    @site.before_request
    def require_a_user() -> None:
        request.max_form_memory_size = _LARGEST_FORM
        if request.endpoint != "focus.static":
            g.user = current_user()
            if g.user is None:
                raise ApiError(401, "Sign in to the chat, then come back to this page.")

    @site.errorhandler(ApiError)
    def explain(error: ApiError) -> ResponseReturnValue:
        return render_template("focus/error.html", error=error), error.status

    @site.context_processor
    def what_every_page_shows() -> dict[str, Any]:
        if not g.get("user"):
            return {}
        now = focus.now(g.user)
        return {
            "name": focus.people.name(g.user),
            "now": now,
            "mode": focus.modes.of(g.user),
            "when": partial(when, zone=now.tzinfo),
            "groups": GROUPS,
        }

    add_digest(site, focus)
    add_people(site, focus)
    _add_settings(site, focus)
    return site


def _add_settings(site: Blueprint, focus: Focus) -> None:
    def settings_page(key: str | None = None) -> str:
        return render_template("focus/settings.html", key=key, form=RepliesForm(obj=focus.modes.of(g.user)))

    @site.get("/settings")
    def settings() -> str:
        return settings_page()

    @site.post("/replies")
    def choose_replies() -> ResponseReturnValue:
        focus.modes.choose_replies(g.user, posted(RepliesForm).replies.data)
        return to("settings", saved="yes")

    @site.post("/key")
    def issue_key() -> str:
        return settings_page(focus.modes.issue_key(g.user))

    @site.post("/key/delete")
    def revoke_key() -> ResponseReturnValue:
        focus.modes.revoke_key(g.user)
        return to("settings")

    @site.post("/delete")
    def delete_everything() -> ResponseReturnValue:
        posted(DeleteForm)
        focus.desk.forget_everything(g.user, focus.now(g.user))
        return to("digest")
