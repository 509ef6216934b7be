"""/api/account: what a chat user does with their own account."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from flask import Flask, Response

from chatbot.accounts.membership_routes import membership_routes
from chatbot.accounts.notifications import Notifications
from chatbot.accounts.sessions import Sessions
from chatbot.accounts.user_data import Keeper, UserData
from chatbot.accounts.users import User, Users
from pptalk.store.contract import Store
from pptalk.vault import Vault
from pptalk.web.access import Authenticate, is_admin
from pptalk.web.app import new_app
from pptalk.web.downloads import data_file
from pptalk.web.forgery import guard_against_forgery
from pptalk.web.problems import ApiError, json_texts
from pptalk.web.quotas import DOWNLOADS, SIGN_INS, SIGN_UPS

PREFIX = "/api/account"


def create_app(
    store: Store,
    sessions: Sessions,
    authenticate: Authenticate,
    *,
    sign_up: bool = True,
    vault: Vault | None = None,
    keepers: Mapping[str, Keeper] | None = None,
) -> Flask:
    """Memberships need the `vault`, for members' own keys."""
    app = new_app(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 16 * 1024
    guard_against_forgery(app)
    users, notifications, data = Users(store), Notifications(store), UserData(store, keepers)
    if vault:
        app.register_blueprint(membership_routes(store, vault, sessions), url_prefix=PREFIX)

    def signed_in() -> User:
        if (user := sessions.current()) is None:
            raise ApiError(401, f"Sign in first, with POST {PREFIX}/session.")
        return user

    def named_by_the_admin(username: str) -> User:
        if (user := users.get(username.strip().lower())) is None:
            raise ApiError(404, "No account has that username.", field="username")
        return user

    @app.get(PREFIX)
    def describe() -> dict[str, Any]:
        user = sessions.current()
        guests = [_shown(guest) for guest in sessions.guests.values()]
        return {"user": user and _shown(user), "sign_up": sign_up, "guests": guests}

    @app.post(PREFIX)
    @SIGN_UPS
    def create() -> tuple[Response, int]:
        if not sign_up and not is_admin(authenticate):
            raise ApiError(403, "Sign-up is closed here. Ask whoever runs this chat for an account.")
        return sessions.start(users.sign_up(*json_texts("username", "name", "password"))), 201

    @app.delete(PREFIX)
    @SIGN_INS
    def delete() -> Response:
        by_admin = is_admin(authenticate)
        user = named_by_the_admin(*json_texts("username")) if by_admin else signed_in()
        if user.id in sessions.guests:
            raise ApiError(403, "Everyone shares this account of the demo, so it cannot be deleted.")
        if not by_admin:
            users.confirm(user, *json_texts("password"))
        data.erase(user)
        return Response(status=204) if by_admin else sessions.end()

    @app.get(f"{PREFIX}/data")
    @DOWNLOADS
    def download() -> Response:
        return data_file(data.export(signed_in()), "pptalk-data.json")

    @app.post(f"{PREFIX}/session")
    @SIGN_INS
    def sign_in() -> Response:
        [username] = json_texts("username")
        return sessions.start(sessions.guests.get(username) or users.check(username, *json_texts("password")))

    @app.delete(f"{PREFIX}/session")
    def sign_out() -> Response:
        return sessions.end()

    @app.put(f"{PREFIX}/password")
    @SIGN_INS
    def set_password() -> Response:
        username, password = json_texts("username", "password")
        if not is_admin(authenticate):
            users.check(username, *json_texts("old_password"))
        return sessions.start(users.set_password(username, password))

    @app.post(f"{PREFIX}/notifications")
    def take_notifications() -> dict[str, Any]:
        user = signed_in()
        return {"notifications": notifications.take(user.id), "user": user.id}

    return app


def _shown(user: User) -> dict[str, str]:
    return {"id": user.id, "name": user.name}
