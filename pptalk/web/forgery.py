"""Keeps other sites from acting with a visitor's cookie."""

from __future__ import annotations

from urllib.parse import urlsplit

from flask import Flask, request
from flask_wtf.csrf import CSRFProtect

from pptalk.web.problems import ApiError


def guard_against_forgery(app: Flask, *, forms: bool = False) -> None:
    """Signing in is guarded too, or another site could sign a visitor in to an account that it reads.

    With `forms`, each must also carry its page's `csrf_token()`, which programs could not supply.
    """
    app.before_request(refuse_forged_change)
    if forms:
        app.config["WTF_CSRF_TIME_LIMIT"] = None  # a form left open over lunch still works
        CSRFProtect(app)


def refuse_forged_change() -> None:
    if request.method not in ("GET", "HEAD"):
        refuse_other_sites()


def refuse_other_sites() -> None:
    """Browsers say where a request comes from, and pages cannot forge that. Programs say nothing."""
    site, origin = request.headers.get("Sec-Fetch-Site"), request.origin
    try:
        is_own = (
            site in ("same-origin", "none") if site else not origin or urlsplit(origin).netloc == request.host
        )
    except ValueError:
        is_own = False
    if not is_own:
        raise ApiError(403, "Another site cannot act for you here. Use this site's own page.")
