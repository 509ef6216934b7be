"""The route by which another messenger hands over a user's messages."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC
from typing import Any

from flask import Blueprint, request

from pptalk.web.access import bearer_token
from pptalk.web.problems import ApiError, json_object
from sample_services.assistant.focus.message import BadMessage, message_from
from sample_services.assistant.focus.mode import KEY_PREFIX
from sample_services.assistant.focus.report import as_json
from sample_services.assistant.focus.service import PAGE_PATH, Focus

_LARGEST_BODY = 2**20


def messenger_route(focus: Focus, current_user: Callable[[], str | None]) -> Blueprint:
    route = Blueprint("messenger", __name__, url_prefix=PAGE_PATH)

    @route.post("/messages")
    def take() -> dict[str, Any]:
        token = bearer_token()
        user = focus.modes.holder(token) if token.startswith(KEY_PREFIX) else current_user()
        if user is None:
            raise ApiError(
                401, f"Send your messenger key as a bearer token. Make one at {PAGE_PATH}settings."
            )
        request.max_content_length = _LARGEST_BODY
        try:
            message = message_from(json_object(), focus.now(user).tzinfo or UTC)
        except BadMessage as error:
            raise ApiError(400, str(error), field=error.field) from None
        outcome, focused = focus.take(user, message)
        draft = outcome.entry.reply if outcome.entry and outcome.entry.reply_state == "draft" else None
        # A messenger may send whatever is under `reply`, so a draft never is.
        return as_json(outcome) | {
            "reply": None if draft else outcome.reply,
            "draft": None if outcome.seen else draft,
            "focus": focused,
            "notify": outcome.interrupts if focused else not (outcome.seen or message.outgoing),
        }

    return route
