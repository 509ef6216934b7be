"""/api/account: what a chat user does with their own account."""

from __future__ import annotations

from typing import Any

from flask import Flask, Response

from chatbot.accounts.membership_routes import membership_routes
from chatbot.accounts.notifications import Notifications
from chatbot.accounts.sessions import Sessions
from chatbot.accounts.users import User, Users
from pptalk.store.contract import Store
from pptalk.vault import Vault
from pptalk.web.access import Authenticate, bearer_token
from pptalk.web.app import new_app
from pptalk.web.forgery import guard_against_forgery
from pptalk.web.problems import ApiError, json_object
from pptalk.web.quotas import SIGN_INS, SIGN_UPS

PREFIX = "/api/account"


def create_app(
    store: Store,
    sessions: Sessions,
    authenticate: Authenticate,
    *,
    sign_up: bool = True,
    vault: Vault | None = None,
) -> Flask:
    """Memberships need the `vault`, for members' own keys."""
    app = new_app(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 16 * 1024
    guard_against_forgery(app)
    users, notifications = Users(store), Notifications(store)
    if vault:
        app.register_blueprint(membership_routes(store, vault, sessions), url_prefix=PREFIX)

    def is_admin() -> bool:
        principal = authenticate(token) if (token := bearer_token()) else None
        return principal is not None and principal.admin

    @app.get(PREFIX)
    def describe() -> dict[str, Any]:
        user = sessions.current()
        guests = [_shown(guest) for guest in sessions.guests.values()]
        return {"user": user and _shown(user), "sign_up": sign_up, "guests": guests}

    @app.post(PREFIX)
    @SIGN_UPS
    def create() -> tuple[Response, int]:
        if not sign_up and not is_admin():
            raise ApiError(403, "Sign-up is closed here. Ask whoever runs this chat for an account.")
        return sessions.start(users.sign_up(*_texts("username", "name", "password"))), 201

    @app.post(f"{PREFIX}/session")
    @SIGN_INS
    def sign_in() -> Response:
        [username] = _texts("username")
        return sessions.start(sessions.guests.get(username) or users.check(username, *_texts("password")))

    @app.delete(f"{PREFIX}/session")
    def sign_out() -> Response:
        return sessions.end()

    @app.put(f"{PREFIX}/password")
    @SIGN_INS
    def set_password() -> Response:
        username, password = _texts("username", "password")
        if not is_admin():
            users.check(username, *_texts("old_password"))
        return sessions.start(users.set_password(username, password))

    @app.post(f"{PREFIX}/notifications")
    def take_notifications() -> dict[str, Any]:
        user = sessions.current()
        if user is None:
            raise ApiError(401, f"Sign in first, with POST {PREFIX}/session.")
        return {"notifications": notifications.take(user.id)}

    return app


def _texts(*names: str) -> list[str]:
    body = json_object()
    for name in names:
        if not isinstance(body.get(name), str):
            raise ApiError(400, f"Give {name} as text.", field=name)
    return [body[name] for name in names]


def _shown(user: User) -> dict[str, str]:
    return {"id": user.id, "name": user.name}
