"""The page that shows the demo's mail."""

from __future__ import annotations

from io import BytesIO

from flask import Flask, Response, abort, render_template, request, send_file

from pptalk.web.app import new_app
from pptalk_cli.samples.demo_mail import PREFIX
from pptalk_cli.samples.demo_mail.mailbox import Mailbox

PAGE = 30


def create_app(mailbox: Mailbox) -> Flask:
    app = new_app(__name__, static_url_path=f"{PREFIX}/static")

    @app.get(f"{PREFIX}/")
    @app.get(PREFIX)
    def show() -> str:
        after = request.args.get("after", "")
        mails = mailbox.page(after=after, limit=PAGE + 1)
        older = mails[PAGE - 1].key if len(mails) > PAGE else ""
        return render_template("mail.html", mails=mails[:PAGE], older=older, is_first=not after)

    @app.get(f"{PREFIX}/<key>/booking.ics")
    def calendar(key: str) -> Response:
        mail = mailbox.get(key)
        if mail is None or mail.calendar is None:
            abort(404, f"That mail is gone, or has no calendar file. {PREFIX} lists what there is.")
        return send_file(BytesIO(mail.calendar), "text/calendar", True, "booking.ics")

    return app
