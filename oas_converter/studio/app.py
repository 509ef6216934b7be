"""The studio as a Flask app."""

from __future__ import annotations

import hmac
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from flask import Blueprint, Flask, current_app, make_response
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from oas_converter.studio.accounts import Accounts
from oas_converter.studio.answers import Mistakes, items
from oas_converter.studio.context import EXTENSION, Registry, Studio
from oas_converter.studio.drafts import Drafts
from oas_converter.studio.resets import Resets
from oas_converter.studio.sessions import protect
from oas_converter.studio.settings import Settings
from oas_converter.studio.views import (
    account,
    activity,
    bookings,
    diary,
    drafting,
    history,
    inbox,
    keys,
    members,
    notifications,
    questions,
    resets,
    retention,
    services,
    starting,
)
from pptalk.hosted import forms, summaries
from pptalk.hosted.replies import STATES
from pptalk.listings import UnknownService
from pptalk.models.llm import Llm
from pptalk.passwords import SHORTEST_PASSWORD
from pptalk.spec.documents.parsing import MAX_BYTES
from pptalk.store.contract import Conflict, Store, StoreFull, StoreUnavailable, TooLarge, UnknownFormat
from pptalk.telling.telling import Telling
from pptalk.vault import Vault
from pptalk.web.app import MAX_BODY_BYTES, new_app
from pptalk.web.problems import ApiError
from pptalk.web.rate_limit import Rate, RateLimit

PREFIX = "/studio"
_VIEWS = (
    account,
    activity,
    bookings,
    diary,
    drafting,
    history,
    inbox,
    keys,
    members,
    notifications,
    questions,
    resets,
    retention,
    services,
    starting,
)
_RESETS_FOR_A_CLIENT = Rate(20, "hour")
_RELOAD = "Reload this page in a moment, and your browser will send what you typed again."
_MISSING = (404, "This is not here", "It may have been published or deleted, or belong to another account.")
_TOO_LARGE = (
    413,
    "That is too large",
    f"A file may have up to {MAX_BYTES // 2**20} MB. Leave out what chat does not need.",
)
_ERRORS: dict[type[Exception] | int, tuple[int, str, str]] = {
    404: _MISSING,
    UnknownService: _MISSING,
    413: _TOO_LARGE,
    TooLarge: _TOO_LARGE,
    CSRFError: (
        400,
        "This page had expired",
        "Nothing was changed. Open the page again, with cookies allowed.",
    ),
    Conflict: (409, "That was changed at the same moment", _RELOAD),
    StoreUnavailable: (503, "We cannot save just now", _RELOAD),
    StoreFull: (503, "This site has run out of room", "Deleting still works. Tell whoever runs the site."),
    UnknownFormat: (409, "A later version saved this", "It is unchanged. This site must upgrade PPTalk."),
}


def create_app(
    store: Store,
    registry: Registry,
    vault: Vault,
    telling: Telling,
    *,
    secret_key: bytes,
    llm: Llm | None = None,
    settings: Settings | None = None,
    prepare_preview: Callable[[str], None] = lambda id: None,
) -> Flask:
    settings = settings or Settings()
    app = new_app(__name__, static_url_path=f"{PREFIX}/static")
    # A key of its own, so that no other app's cookie passes for an owner's.
    app.secret_key = hmac.digest(secret_key, b"pptalk studio", "sha256")
    app.config.update(MAX_FORM_MEMORY_SIZE=MAX_BODY_BYTES)  # a whole document can be pasted
    accounts = Accounts(store)
    reset_limit = RateLimit(store, _RESETS_FOR_A_CLIENT, hmac.digest(secret_key, b"pptalk resets", "sha256"))
    app.extensions[EXTENSION] = parts = Studio(
        store, registry, vault, llm, settings, accounts, Drafts(store), telling,
        Resets(store, accounts, telling), reset_limit, prepare_preview,
    )  # fmt: skip
    protect(app, accounts, settings)
    for module in _VIEWS:
        pages: Blueprint = module.pages
        app.register_blueprint(pages, url_prefix=PREFIX + (pages.url_prefix or ""))
    app.register_blueprint(forms.parts, url_prefix=f"{PREFIX}/forms")
    _set_up_templates(app, parts)
    for error, page in _ERRORS.items():
        app.register_error_handler(error, partial(_error_page, page))
    app.register_error_handler(HTTPException, _http_error_page)
    app.register_error_handler(ApiError, _refusal_page)
    return app


def _error_page(page: tuple[int, str, str], _: Exception) -> ResponseReturnValue:
    status, heading, advice = page
    # Not `render_template`, which would ask the store who is signed in.
    template = current_app.jinja_env.get_template("error.html")
    return template.render(heading=heading, advice=advice), status


def _http_error_page(error: HTTPException) -> ResponseReturnValue:
    return _error_page((error.code or 400, "That did not work", error.description or error.name), error)


def _refusal_page(error: ApiError) -> ResponseReturnValue:
    response = make_response(_error_page((error.status, "That did not work", error.detail), error))
    response.headers.update(error.headers)
    return response


def _set_up_templates(app: Flask, parts: Studio) -> None:
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals.update(
        settings=parts.settings,
        min_password=SHORTEST_PASSWORD,
        has_mail=parts.telling.has_mail,
        offers_resets=parts.resets.are_offered,
        state_words=STATES,
        state_tones=summaries.TONES,
    )
    environment.tests["under"] = _has_mistake_under
    environment.filters.update(
        listed=items,
        readable=summaries.readable,
        sentence=summaries.sentence,
        long_day=summaries.long_day,
        short_day=summaries.short_day,
        stamp=summaries.stamp,
        dialled=summaries.dialled,
        moment=lambda seconds: datetime.fromtimestamp(seconds, UTC),
    )


def _has_mistake_under(mistakes: Mistakes, place: str) -> bool:
    return any(name.startswith(f"{place}.") for name in mistakes)
