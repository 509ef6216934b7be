"""Who is asking, from a bearer token."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from flask import request

from pptalk.web.problems import ApiError


@dataclass(frozen=True, slots=True)
class Principal:
    owner: str | None
    admin: bool = False


Authenticate = Callable[[str], Principal | None]


def bearer_token() -> str:
    """Empty if the request has none."""
    given = request.authorization
    if given is None or given.type != "bearer":
        return ""
    # Flask takes a token with an = inside for parameters, and an operator may have chosen such a one.
    return given.token or request.headers["Authorization"][len(given.type) :].strip()


def is_admin(authenticate: Authenticate) -> bool:
    principal = authenticate(token) if (token := bearer_token()) else None
    return principal is not None and principal.admin


def require_principal(authenticate: Authenticate) -> Principal:
    if not (token := bearer_token()):
        raise ApiError(
            401,
            "Send the header 'Authorization: Bearer TOKEN', with an owner's token from /studio/ "
            "or the value of PPTALK_ADMIN_TOKEN.",
        )
    principal = authenticate(token)
    if principal is None:
        raise ApiError(401, "This token is unknown or was revoked. Make a new one in /studio/.")
    return principal
