"""Who is signed in to the studio. Every page needs an owner unless it is marked otherwise."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from flask import Flask, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, current_user

from oas_converter.studio.accounts import AccountError, Accounts, Owner
from oas_converter.studio.settings import Settings
from pptalk.web.forgery import guard_against_forgery

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])
_DEMO = "demo"
_open_views: set[Callable[..., object]] = set()


@dataclass(frozen=True, slots=True)
class SignedIn:
    """An owner, in the shape that Flask-Login asks for."""

    id: str
    email: str
    ticket: str  # new at each sign-in, so that signing out can end just that one
    is_authenticated: bool = True
    is_active: bool = True
    is_anonymous: bool = False

    @classmethod
    def of(cls, owner: Owner) -> SignedIn:
        return cls(owner.id, owner.email, f"{owner.stamp}.{secrets.token_hex(12)}:{owner.email}")

    @classmethod
    def demo(cls, owner_id: str) -> SignedIn:
        return cls(owner_id, "", f"{_DEMO}.{secrets.token_hex(12)}")

    def get_id(self) -> str:
        return self.ticket


def open_to_all(view: View) -> View:
    _open_views.add(view)
    return view


def refused(page: str, error: AccountError) -> ResponseReturnValue:
    """The form again, which shows the mistake."""
    return page, 429 if error.status == 429 else 422, error.headers


def protect(app: Flask, accounts: Accounts, settings: Settings) -> None:
    app.config.update(
        # Chat users sign in on the same origin, with a cookie of their own.
        SESSION_COOKIE_NAME="pptalk_studio",
        SESSION_COOKIE_PATH="/studio",
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        # A slow reply to a page's autosave must not bring back a session that has signed out.
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    guard_against_forgery(app, forms=True)

    def load(ticket: str) -> SignedIn | None:
        if accounts.is_signed_out(ticket):
            session.pop("_user_id", None)  # or each new cookie would give the ticket a new lease
            return None
        head, _, email = ticket.partition(":")
        stamp = head.partition(".")[0]
        if stamp == _DEMO:
            return SignedIn(settings.demo_owner, "", ticket) if settings.demo_owner else None
        owner = accounts.find(email)
        return SignedIn(owner.id, owner.email, ticket) if owner and owner.stamp == stamp else None

    LoginManager(app).user_loader(load)

    @app.before_request
    def require_owner() -> ResponseReturnValue | None:
        endpoint = request.endpoint
        if endpoint is None or endpoint.endswith("static"):
            return None
        if current_user.is_authenticated or app.view_functions[endpoint] in _open_views:
            return None
        return redirect(url_for("account.sign_in", next=request.path if request.method == "GET" else None))
