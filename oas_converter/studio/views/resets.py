"""A forgotten password: asking for a link, and choosing a new one by it."""

from __future__ import annotations

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user

from oas_converter.studio.accounts import AccountError
from oas_converter.studio.context import studio
from oas_converter.studio.resets import TooManyRequests
from oas_converter.studio.sessions import SignedIn, open_to_all, refused

pages = Blueprint("resets", __name__)


@pages.route("/forgot-password", methods=["GET", "POST"])
@open_to_all
def ask() -> ResponseReturnValue:
    if not studio().resets.are_offered:
        abort(403, "This site sends no email. Whoever runs it can set a new password for you.")
    if request.method != "POST":
        return render_template("reset/ask.html", is_sent="sent" in request.args)
    try:
        if studio().reset_limit():
            raise TooManyRequests
        studio().resets.send_link(request.form.get("email", ""), url_for(".choose"))
    except AccountError as error:
        return refused(render_template("reset/ask.html", mistakes=error.mistakes), error)
    return redirect(url_for(".ask", sent=1), 303)


@pages.route("/new-password", methods=["GET", "POST"])
@open_to_all
def choose() -> ResponseReturnValue:
    """Mail scanners open links, so only the form uses one up."""
    owner = studio().resets.owner_of(request.args.get("token", ""))
    if owner and request.method == "POST":
        password = request.form.get("password", "")
        try:
            renewed = studio().accounts.set_password(owner.email, password, stamp=owner.stamp)
        except AccountError as error:
            return refused(render_template("reset/choose.html", owner=owner, mistakes=error.mistakes), error)
        session.permanent = True
        login_user(SignedIn.of(renewed))
        flash("Your password is changed, and your other devices are signed out.")
        return redirect(url_for("services.home"), 303)
    return render_template("reset/choose.html", owner=owner), 200 if owner else 410
