"""/studio/api/account: an owner's data and the deletion of their account, for programs."""

from __future__ import annotations

from flask import Flask, Response

from oas_converter.studio.accounts import Owner
from oas_converter.studio.context import Studio
from oas_converter.studio.owner_data import OwnerData
from pptalk.web.access import Authenticate, is_admin
from pptalk.web.app import new_app
from pptalk.web.problems import ApiError, json_texts
from pptalk.web.quotas import DOWNLOADS, SIGN_INS

PREFIX = "/studio/api/account"


def create_app(parts: Studio, authenticate: Authenticate) -> Flask:
    app = new_app(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 16 * 1024

    def proven_owner() -> Owner:
        """An owner's token is not enough: it is given to developers, and does not open customers' details."""
        if not is_admin(authenticate):
            return parts.accounts.sign_in(*json_texts("email", "password"))
        if (owner := parts.accounts.find(*json_texts("email"))) is None:
            raise ApiError(404, "This address has no account.", field="email")
        return owner

    @app.post(f"{PREFIX}/data")
    @SIGN_INS
    @DOWNLOADS
    def download() -> Response:
        owner = proven_owner()
        return OwnerData(parts, owner.id).file(owner.email)

    @app.delete(PREFIX)
    @SIGN_INS
    def delete() -> tuple[str, int]:
        owner = proven_owner()
        OwnerData(parts, owner.id).erase(owner.email)
        return "", 204

    return app
