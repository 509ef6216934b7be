"""The page on which an owner confirms their address. Mail scanners open links, so only its button does."""

from __future__ import annotations

from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue

from pptalk.telling.caps import CONFIRMED, UNCONFIRMED
from pptalk.telling.owners import Owners
from pptalk.web.app import new_app

PREFIX = "/confirm-address"


def create_app(owners: Owners) -> Flask:
    app = new_app(__name__, static_folder=None)

    @app.route(f"{PREFIX}/<service_id>/<token>", methods=["GET", "POST"])
    def confirm(service_id: str, token: str) -> ResponseReturnValue:
        owner = owners.by_link(service_id, token)
        if owner and request.method == "POST":
            owners.confirm(service_id, owner)
            return redirect(request.path, 303)
        page = render_template("confirming.html", owner=owner, few=UNCONFIRMED, many=f"{CONFIRMED:,}")
        return page, 200 if owner else 404

    return app
