"""Where a user sees the digest and the network, and corrects or deletes any of it."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pptalk.web.problems import ApiError
from sample_services.assistant.focus.desk import without_draft
from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.message import MARK
from sample_services.assistant.focus.network import FACT_KINDS, ONESELF, RELATIONSHIPS, Contact, Fact
from sample_services.assistant.focus.report import as_csv, rows_of
from sample_services.assistant.focus.service import PAGE_PATH, Focus
from sample_services.assistant.focus.web import forms
from sample_services.assistant.records import Records
from sample_services.assistant.words import when

Owned = TypeVar("Owned", Entry, Contact, Fact)
_EARLIER = 25  # entries on a page
_LONGEST_REPLY = 1500


def pages(focus: Focus, current_user: Callable[[], str | None]) -> Blueprint:
    """`current_user` also refuses a form that another site has posted."""
    site = Blueprint("focus", __name__, "static", template_folder="templates", url_prefix=PAGE_PATH)

    @site.before_request
    def require_a_user() -> None:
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
        now, mode = focus.now(g.user), focus.modes.of(g.user)
        return {
            "name": focus.people.name(g.user),
            "now": now,
            "mode": mode,
            "when": partial(when, zone=now.tzinfo),
            "relationships": RELATIONSHIPS,
            "kinds": FACT_KINDS,
        }

    _add_digest(site, focus)
    _add_network(site, focus)
    _add_settings(site, focus)
    return site


def _add_digest(site: Blueprint, focus: Focus) -> None:
    journal = focus.desk.journal

    @site.get("/")
    def digest() -> str:
        read = [entry for entry in reversed(journal.of(g.user)) if not entry.waiting]
        earlier = [entry for entry in read if entry.reply_state != "draft"]
        skipped = max(0, request.args.get("skip", 0, type=int))
        return render_template(
            "focus/digest.html",
            senders=journal.digest(g.user),
            drafts=[entry for entry in read if entry.reply_state == "draft"],
            earlier=earlier[skipped : skipped + _EARLIER],
            skipped=skipped,
            older=skipped + _EARLIER if len(earlier) > skipped + _EARLIER else None,
            mark=MARK,
        )

    @site.post("/read")
    def mark_read() -> ResponseReturnValue:
        for shown in request.form.getlist("entry"):
            key, _, length = shown.partition(":")
            entry = journal.entries.get(key)
            if entry and entry.user == g.user and str(len(entry.messages)) == length:
                focus.mark_read(entry)
        return _to("digest")

    @site.post("/entries/<key>/send")
    def send_draft(key: str) -> ResponseReturnValue:
        entry = _own(journal.entries, key)
        if entry.reply_state == "draft" and entry.first.account:
            focus.send_draft(entry, forms.text("reply", "the reply", _LONGEST_REPLY))
        return _to("digest")

    @site.post("/entries/<key>/discard")
    def discard_draft(key: str) -> ResponseReturnValue:
        journal.entries.change(_own(journal.entries, key).key, without_draft)
        return _to("digest")

    @site.post("/entries/<key>/urgency")
    def correct_urgency(key: str) -> ResponseReturnValue:
        urgent = forms.choice("urgent", ("yes", "no")) == "yes"
        journal.entries.change(
            _own(journal.entries, key).key,
            lambda entry: replace(
                entry, verdict=replace(entry.verdict, urgent=urgent, reason="You said so.")
            ),
        )
        return _to("digest")

    @site.post("/entries/<key>/delete")
    def delete_entry(key: str) -> ResponseReturnValue:
        focus.desk.forget(_own(journal.entries, key))
        return _to("digest")

    @site.get("/messages.csv")
    def export() -> Response:
        rows = (row for entry in journal.of(g.user) for row in rows_of(entry))
        disposition = {"Content-Disposition": 'attachment; filename="messages.csv"'}
        return Response(as_csv(rows), mimetype="text/csv", headers=disposition)


def _add_network(site: Blueprint, focus: Focus) -> None:
    network = focus.desk.network

    def subject(key: str) -> Contact:
        return Contact(g.user, ONESELF, "You") if key == ONESELF else _own(network.contacts, key)

    def back_to(fact: Fact) -> ResponseReturnValue:
        return _to("contact", key=ONESELF if fact.about == ONESELF else Contact(g.user, fact.about, "").key)

    @site.get("/people")
    def people() -> str:
        contacts = sorted(network.contacts.find(user=g.user), key=lambda contact: contact.name.casefold())
        facts: dict[str, list[Fact]] = {}
        for fact in network.facts.find(user=g.user):
            facts.setdefault(fact.about, []).append(fact)
        others = [person.name for person in focus.people.everyone() if person.id != g.user]
        return render_template("focus/people.html", contacts=contacts, facts=facts, others=others, me=ONESELF)

    @site.post("/people")
    def add_contact() -> ResponseReturnValue:
        name, relationship = forms.text("name", "a name"), forms.choice("relationship", RELATIONSHIPS)
        handle = f"name:{name}"
        if forms.choice("messenger", ("assistant", "other")) == "assistant":
            person = next((p for p in focus.people.everyone() if p.name.casefold() == name.casefold()), None)
            if person is None:
                raise ApiError(
                    404, f"Nobody here is called {name}. Pick a name, or choose another messenger."
                )
            handle, name = f"account:{person.id}", person.name
        network.place(Contact(g.user, handle, name, relationship))
        return _to("people")

    @site.get("/people/<key>")
    def contact(key: str) -> str:
        about = subject(key)
        facts = network.about(g.user, about.handle)
        return render_template("focus/contact.html", key=key, contact=about, facts=facts, own=key == ONESELF)

    @site.post("/people/<key>")
    def correct_contact(key: str) -> ResponseReturnValue:
        name, relationship = forms.text("name", "a name"), forms.choice("relationship", RELATIONSHIPS)
        network.contacts.change(
            _own(network.contacts, key).key,
            lambda known: replace(known, name=name, relationship=relationship),
        )
        return _to("people")

    @site.post("/people/<key>/delete")
    def delete_contact(key: str) -> ResponseReturnValue:
        focus.desk.forget_contact(_own(network.contacts, key))
        return _to("people")

    @site.post("/people/<key>/facts")
    def add_fact(key: str) -> ResponseReturnValue:
        fact = forms.filled(Fact(secrets.token_hex(12), g.user, subject(key).handle, "other", ""))
        network.facts.create(fact.key, fact)
        return back_to(fact)

    @site.post("/facts/<key>")
    def correct_fact(key: str) -> ResponseReturnValue:
        fact = _own(network.facts, key)
        network.facts.change(key, forms.filled)
        return back_to(fact)

    @site.post("/facts/<key>/delete")
    def delete_fact(key: str) -> ResponseReturnValue:
        fact = _own(network.facts, key)
        network.facts.delete(key)
        return back_to(fact)


def _add_settings(site: Blueprint, focus: Focus) -> None:
    @site.get("/settings")
    def settings() -> str:
        return render_template("focus/settings.html")

    @site.post("/switch")
    def switch() -> ResponseReturnValue:
        focus.modes.switch(g.user, forms.choice("focus", ("on", "off")) == "on")
        return _to("digest")

    @site.post("/replies")
    def choose_replies() -> ResponseReturnValue:
        sends = forms.choice("replies", ("send", "draft")) == "send"
        focus.modes.choose_replies(g.user, "send" if sends else "draft")
        return _to("settings", saved="yes")

    @site.post("/key")
    def issue_key() -> str:
        return render_template("focus/settings.html", key=focus.modes.issue_key(g.user))

    @site.post("/key/delete")
    def revoke_key() -> ResponseReturnValue:
        focus.modes.revoke_key(g.user)
        return _to("settings")

    @site.post("/delete")
    def delete_everything() -> ResponseReturnValue:
        if "sure" not in request.form:
            raise ApiError(400, "Tick the box to confirm. Nothing was deleted.")
        focus.desk.forget_everything(g.user)
        return _to("digest")


def _own(records: Records[Owned], key: str) -> Owned:
    item = records.get(key) if key.isalnum() else None
    if item is None or item.user != g.user:
        raise ApiError(404, "That is no longer here.")
    return item


def _to(page: str, **values: Any) -> ResponseReturnValue:
    return redirect(url_for(f".{page}", **values), 303)
