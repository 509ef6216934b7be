"""Who is making this request: a program by its bearer token, or a browser by its cookie."""

from __future__ import annotations

from collections.abc import Sequence

from flask import Response, jsonify, request

from chatbot.accounts.users import SESSION_SECONDS, TOKEN_PREFIX, User, Users
from pptalk.web.access import bearer_token
from pptalk.web.forgery import refuse_forged_change, refuse_other_sites
from pptalk.web.problems import ApiError

__all__ = ["COOKIE", "Sessions", "bearer_token", "refuse_other_sites"]

COOKIE = "pptalk_chat"


class Sessions:
    def __init__(self, users: Users, guests: Sequence[User] = ()) -> None:
        """Anyone may sign in as one of `guests`, without a password."""
        self._users = users
        self.guests = {guest.id: guest for guest in guests}
        for guest in guests:
            users.add_guest(guest)

    def current(self) -> User | None:
        """Works in any Flask request on the chat's origin. Refuses a change that another site asks for."""
        token = _token()
        user = self._users.of_session(token) if token else None
        if user is None and bearer_token().startswith(TOKEN_PREFIX):
            raise ApiError(401, "This session has ended. Sign in again with POST /api/account/session.")
        if user and token != bearer_token():
            refuse_forged_change()
        return user

    def current_id(self) -> str | None:
        user = self.current()
        return user.id if user else None

    def start(self, user: User) -> Response:
        self._close()
        token = self._users.open_session(user)
        response = jsonify(user={"id": user.id, "name": user.name}, token=token)
        response.set_cookie(
            COOKIE, token, max_age=SESSION_SECONDS, httponly=True, samesite="Lax", secure=request.is_secure
        )
        return response

    def end(self) -> Response:
        self._close()
        response = Response(status=204)
        response.delete_cookie(COOKIE)
        return response

    def _close(self) -> None:
        if token := _token():
            self._users.close_session(token)


def _token() -> str:
    # Any other bearer token is an owner's or the administrator's, and names no chat user.
    bearer = bearer_token()
    return bearer if bearer.startswith(TOKEN_PREFIX) else request.cookies.get(COOKIE, "")
