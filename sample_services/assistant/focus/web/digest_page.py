"""The digest: what has waited, and the drafts."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, g, render_template, request
from flask.typing import ResponseReturnValue

from sample_services.assistant.focus.drafts import unmarked, with_edit, without_draft
from sample_services.assistant.focus.journal import Entry
from sample_services.assistant.focus.report import as_csv, rows_of
from sample_services.assistant.focus.service import Focus
from sample_services.assistant.focus.web.forms import DraftForm, SwitchForm, UrgencyForm, posted
from sample_services.assistant.focus.web.owning import own, to

_EARLIER = 25  # entries on a page


def add_digest(site: Blueprint, focus: Focus) -> None:
    journal = focus.desk.journal

    @site.get("/")
    def digest() -> str:
        focus.bring_up_to_date(g.user)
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
            names=focus.desk.network.names(g.user),
            draft_form=_draft_form,
        )

    @site.post("/switch")
    def switch() -> ResponseReturnValue:
        focus.modes.switch(g.user, posted(SwitchForm).focus.data == "on")
        return to("digest")

    @site.post("/read")
    def mark_read() -> ResponseReturnValue:
        for shown in request.form.getlist("entry"):
            key, _, length = shown.partition(":")
            entry = journal.entries.get(key)
            if entry and entry.user == g.user and str(len(entry.messages)) == length:
                focus.mark_read(entry)
        return to("digest")

    @site.post("/entries/<key>/save")
    def save_draft(key: str) -> ResponseReturnValue:
        if own(journal.entries, key).reply_state == "draft":
            posted(DraftForm, key)
            if key in g.outdated:
                return to("digest", changed=key, _anchor=key)
            journal.entries.change(key, lambda entry: replace(entry, stale=False))
        return to("digest", saved=key, _anchor=key)

    @site.post("/entries/<key>/send")
    def send_draft(key: str) -> ResponseReturnValue:
        entry = own(journal.entries, key)
        if entry.reply_state == "draft" and entry.first.account:
            form = posted(DraftForm, "" if "reply" in request.form else key)
            if key in g.outdated:  # it may hold what has since been deleted
                return to("digest", changed=key, _anchor=key)
            focus.send_draft(entry, form.reply.data or "")
        return to("digest", _anchor=key)

    @site.post("/entries/<key>/discard")
    def discard_draft(key: str) -> ResponseReturnValue:
        journal.entries.change(own(journal.entries, key).key, _discarded)
        return to("digest", _anchor=key)

    @site.post("/drafts/discard")
    def discard_read_drafts() -> ResponseReturnValue:
        for entry in journal.drafts(g.user):
            if not entry.waiting and not entry.edited and f"{entry.key}-shown" in request.form:
                journal.entries.change(entry.key, _discarded)
        return to("digest")

    @site.post("/entries/<key>/urgency")
    def correct_urgency(key: str) -> ResponseReturnValue:
        focus.correct_urgency(own(journal.entries, key), posted(UrgencyForm).urgent.data == "yes")
        return to("digest", _anchor=key)

    @site.post("/entries/<key>/delete")
    def delete_entry(key: str) -> ResponseReturnValue:
        focus.desk.forget(own(journal.entries, key))
        focus.bring_up_to_date(g.user)
        return to("digest")

    @site.get("/messages.csv")
    def export() -> Response:
        rows = (row for entry in journal.of(g.user) for row in rows_of(entry))
        disposition = {"Content-Disposition": 'attachment; filename="messages.csv"'}
        return Response(as_csv(rows), mimetype="text/csv", headers=disposition)

    @site.before_request
    def save_edits() -> None:
        """Whichever of the page's buttons was pressed."""
        g.outdated = set()
        if request.method != "POST" or not any(name.endswith("-shown") for name in request.form):
            return
        focus.bring_up_to_date(g.user)
        for entry in journal.drafts(g.user):
            form = DraftForm(request.form, prefix=entry.key)
            text, shown = unmarked(form.reply.data), unmarked(form.shown.data)
            if shown and shown != unmarked(entry.reply):
                g.outdated.add(entry.key)
            if shown and text and text != shown and form.validate():
                journal.entries.change(entry.key, partial(with_edit, text=text, shown=shown))


def _draft_form(entry: Entry) -> DraftForm:
    # The assistant's inbox adds the mark. In another messenger it must be part of the text.
    text = unmarked(entry.reply) if entry.first.account else entry.reply
    return DraftForm(prefix=entry.key, reply=text, shown=text)


def _discarded(entry: Entry) -> Entry:
    return replace(without_draft(entry), settled=True)
