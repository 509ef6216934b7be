"""/api/service: what a service may ask of the chat, with a key of its own."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from flask import Flask, request

from chatbot.accounts.audiences import Audiences, Sender
from chatbot.accounts.invitations import checked_invitation, checked_key
from chatbot.accounts.notifications import Notifications, checked_link, checked_text
from pptalk.listings import SERVICES, stored_service
from pptalk.store.contract import Store
from pptalk.web.access import Authenticate, bearer_token, require_principal
from pptalk.web.app import new_app
from pptalk.web.problems import ApiError, json_object

PREFIX = "/api/service"
MOST_USERS = 500  # in one request or answer


def create_app(store: Store, authenticate: Authenticate) -> Flask:
    app = new_app(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 64 * 1024
    audiences, notifications = Audiences(store), Notifications(store)

    def require_sender() -> Sender:
        sender = audiences.sender(bearer_token())
        if sender is None:
            detail = (
                f"Send a live service's key as a bearer token. Its owner gets one with POST {PREFIX}/key."
            )
            raise ApiError(401, detail)
        return sender

    @app.post(f"{PREFIX}/key")
    def issue_key() -> tuple[dict[str, Any], int]:
        principal, body = require_principal(authenticate), json_object()
        service, everyone = body.get("service"), body.get("everyone", False)
        if not isinstance(service, str) or not service.isprintable() or not isinstance(everyone, bool):
            raise ApiError(400, 'Send {"service": its id}, and "everyone" only as true or false.')
        listing = store.get(SERVICES, service)
        if listing is None or not (principal.admin or listing.document["owner"] == principal.owner):
            raise ApiError(404, "You have no service with that id.", field="service")
        if everyone and not principal.admin:
            raise ApiError(403, "Only the administrator can let a service reach everyone.", field="everyone")
        return {"key": audiences.issue_key(service, everyone=everyone), "everyone": everyone}, 201

    @app.get(f"{PREFIX}/users")
    def list_users() -> dict[str, Any]:
        users = audiences.page(require_sender(), _after(), MOST_USERS)
        return {"users": list(map(asdict, users)), "next": users[-1].id if len(users) == MOST_USERS else None}

    @app.get(f"{PREFIX}/deleted-users")
    def list_deleted_users() -> dict[str, Any]:
        users = audiences.deleted(require_sender(), _after(), MOST_USERS)
        return {"users": users, "next": users[-1] if len(users) == MOST_USERS else None}

    @app.post(f"{PREFIX}/notifications")
    def notify() -> dict[str, list[str]]:
        sender, body = require_sender(), json_object()
        text, link = checked_text(body.get("text")), checked_link(body.get("link"), sender.id)
        users, task = _checked_users(body.get("users")), body.get("task")
        invitation = (
            None if task is None else checked_invitation(task, text, stored_service(store, sender.id))
        )
        reached = [user for user in dict.fromkeys(users) if audiences.reaches(sender, user)]
        for user in reached:
            notifications.push(sender, user, text, link, invitation)
        # A stranger and a name that nobody has are not told apart.
        return {"notified": reached, "refused": [user for user in users if user not in reached]}

    @app.post(f"{PREFIX}/notifications/withdraw")
    def withdraw() -> tuple[str, int]:
        sender, body = require_sender(), json_object()
        users, key = _checked_users(body.get("users")), checked_key(body.get("key"), "key")
        for user in dict.fromkeys(users):
            if audiences.reaches(sender, user):
                notifications.withdraw(sender.id, user, key)
        return "", 204

    return app


def _after() -> str:
    if not (after := request.args.get("after", "")).isprintable():
        raise ApiError(400, "Give as after the value of next in the previous answer.", field="after")
    return after


def _checked_users(users: object) -> list[str]:
    if not isinstance(users, list) or not all(isinstance(user, str) for user in users):
        raise ApiError(400, "Give users as a list of the ids that your service was sent.", field="users")
    if not 0 < len(users) <= MOST_USERS:
        raise ApiError(400, f"Name 1 to {MOST_USERS} users in one request.", field="users")
    return users
