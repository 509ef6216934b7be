"""Signing up, in and out; the password; API tokens."""

from __future__ import annotations

import re
import secrets

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user, login_user, logout_user

from oas_converter.studio.accounts import AccountError
from oas_converter.studio.answers import Mistakes
from oas_converter.studio.context import owner_id, studio
from oas_converter.studio.owner_data import OwnerData
from oas_converter.studio.sessions import SignedIn, open_to_all, refused
from pptalk.web.quotas import DOWNLOADS, SIGN_INS, SIGN_UPS

pages = Blueprint("account", __name__)
_OWN_PAGE = re.compile(r"/studio(/[\w-]+)*/?", re.ASCII)


@pages.route("/sign-up", methods=["GET", "POST"])
@open_to_all
@SIGN_UPS
def sign_up() -> ResponseReturnValue:
    if not studio().settings.sign_up_open:
        abort(403, "New accounts are made by whoever runs this site. Ask them for one.")
    return _door("sign_up")


@pages.route("/sign-in", methods=["GET", "POST"])
@open_to_all
@SIGN_INS
def sign_in() -> ResponseReturnValue:
    return _door("sign_in")


@pages.post("/demo")
@open_to_all
def enter_demo() -> ResponseReturnValue:
    return _enter(SignedIn.demo(studio().settings.demo_owner or abort(404)))


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    studio().accounts.sign_out(current_user.ticket)
    logout_user()
    session.clear()
    return redirect(url_for("services.home"), 303)


@pages.get("/account")
def show() -> ResponseReturnValue:
    return _account_page()


@pages.post("/account/tokens")
def create_token() -> ResponseReturnValue:
    form = request.form.get("form")
    if form and not studio().accounts.is_new_token_form(owner_id(), form):
        flash(
            "No second token was made. If you did not copy the first, revoke it and create another.", "warn"
        )
        return redirect(url_for(".show"), 303)
    try:
        token = studio().accounts.create_token(owner_id(), request.form.get("token_name", ""))
    except AccountError as error:
        return _account_page(error.mistakes), 422
    return _account_page(new_token=token)  # not a redirect, which would carry it in the cookie


@pages.post("/account/tokens/<token_id>/revoke")
def revoke_token(token_id: str) -> ResponseReturnValue:
    if not studio().accounts.revoke_token(owner_id(), token_id):
        abort(404)
    flash("The token no longer works.")
    return redirect(url_for(".show"), 303)


@pages.post("/account/password")
@SIGN_INS
def change_password() -> ResponseReturnValue:
    accounts = studio().accounts
    try:
        accounts.sign_in(current_user.email, request.form.get("current", ""))
    except AccountError as error:
        return refused(_account_page({"current": str(error)}), error)
    try:
        login_user(SignedIn.of(accounts.set_password(current_user.email, request.form.get("password", ""))))
    except AccountError as error:
        return refused(_account_page(error.mistakes), error)
    flash("Your password is changed, and your other devices are signed out.")
    return redirect(url_for(".show"), 303)


@pages.get("/account/data")
@DOWNLOADS
def download() -> ResponseReturnValue:
    return OwnerData(studio(), owner_id()).file(current_user.email)


@pages.route("/account/delete", methods=["GET", "POST"])
@SIGN_INS
def delete() -> ResponseReturnValue:
    if not current_user.email:
        abort(403, "Everyone shares the demo's workspace, so it cannot be deleted.")
    data = OwnerData(studio(), owner_id())
    names = sorted(listing.name for listing in data.listings())
    if request.method != "POST":
        return render_template("delete_account.html", names=names)
    try:
        studio().accounts.sign_in(current_user.email, request.form.get("password", ""))
    except AccountError as error:
        mistakes = {"password": "That is not your password."} if error.status == 401 else error.mistakes
        return refused(render_template("delete_account.html", names=names, mistakes=mistakes), error)
    data.erase(current_user.email)
    logout_user()
    session.clear()
    flash("Your account is deleted, with everything in it.")
    return redirect(url_for("services.home"), 303)


def _door(door: str) -> ResponseReturnValue:
    email = request.form.get("email", "")
    if request.method == "POST":
        admit = studio().accounts.sign_up if door == "sign_up" else studio().accounts.sign_in
        try:
            return _enter(SignedIn.of(admit(email, request.form.get("password", ""))))
        except AccountError as error:
            page = render_template("door.html", door=door, email=email, mistakes=error.mistakes)
            return refused(page, error)
    return render_template("door.html", door=door, email=email)


def _enter(user: SignedIn) -> ResponseReturnValue:
    session.permanent = True
    login_user(user)
    wanted = request.args.get("next", "")
    return redirect(wanted if _OWN_PAGE.fullmatch(wanted) else url_for("services.home"), 303)


def _account_page(mistakes: Mistakes | None = None, new_token: str = "") -> str:
    return render_template(
        "account.html",
        tokens=studio().accounts.tokens(owner_id()),
        new_token=new_token,
        token_form=secrets.token_hex(12),
        mistakes=mistakes or {},
    )
