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


def require_principal(authenticate: Authenticate) -> Principal:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise ApiError(
            401,
            "Send the header 'Authorization: Bearer TOKEN', with an owner's token from /studio/ "
            "or the value of PPTALK_ADMIN_TOKEN.",
        )
    principal = authenticate(token.strip())
    if principal is None:
        raise ApiError(401, "This token is unknown or was revoked. Make a new one in /studio/.")
    return principal
