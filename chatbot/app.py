"""The chat page and the conversations API."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from flask import Flask, Response, render_template, request

from chatbot.conversations import NoSuchConversation
from chatbot.inputs import BadRequest
from chatbot.pausing import BusinessPaused
from chatbot.turn import Chatbot
from chatbot.wording.turns import Turn
from pptalk.hosted.contacts import contacts_of
from pptalk.spec.model import Service
from pptalk.store.contract import StoreUnavailable
from pptalk.web.app import new_app
from pptalk.web.problems import json_object, problem_response
from pptalk.web.quotas import NEW_CONVERSATIONS

MOST_BODY_BYTES = 64 * 1024


def create_app(
    chatbot: Chatbot,
    *,
    current_user: Callable[[], str | None] = lambda: None,
    notifications: Callable[[str], list[dict[str, Any]]] = lambda _user: [],
    paused: Callable[[str], Service | None] = lambda _service: None,
    pages: Mapping[str, Mapping[str, str]] | None = None,
) -> Flask:
    """`pages` are those that a service on this host has for signed-in users: paths by label, under its id."""
    app = new_app(__name__, frame_ancestors="*")  # owners embed the chat in their own sites
    app.config["MAX_CONTENT_LENGTH"] = MOST_BODY_BYTES

    def with_news(turn: Turn, user: str | None) -> Turn:
        return {**turn, "notifications": notifications(user) if user else []}

    @app.get("/")
    def page() -> str:
        linked, business = request.args.get("service"), None
        if linked and not request.args.get("preview"):
            with suppress(StoreUnavailable):  # the page says so itself, and offers to try again
                business = paused(linked)
        scope = request.args.get("preview") or linked
        links = [link for of, own in (pages or {}).items() if scope in (None, of) for link in own.items()]
        return render_template(
            "chat.html", paused=business, contacts=business and list(contacts_of(business)), links=links
        )

    @app.get("/healthz")
    def health() -> dict[str, str]:
        chatbot.warm_up()
        return {"status": "ok"}

    @app.post("/api/conversations")
    @NEW_CONVERSATIONS
    def open_conversation() -> tuple[Turn, int]:
        body, user = json_object(), current_user()
        given = {name: body.get(name) for name in ("timezone", "reference_time", "service", "preview")}
        return with_news(chatbot.open(**given, user=user), user), 201

    @app.post("/api/conversations/<conversation>/messages")
    def send_message(conversation: str) -> Turn:
        body, user = json_object(), current_user()
        text: Any = body.get("text", "" if "command" in body else None)
        turn = chatbot.send(
            conversation, text, message_id=body.get("message_id"), command=body.get("command"), user=user
        )
        return with_news(turn, user)

    @app.get("/api/conversations/<conversation>")
    def transcript(conversation: str) -> Any:
        return chatbot.transcript(conversation, user=current_user())

    @app.delete("/api/conversations/<conversation>")
    def delete_conversation(conversation: str) -> tuple[str, int]:
        chatbot.delete(conversation, user=current_user())
        return "", 204

    @app.errorhandler(BadRequest)
    def bad_request(error: BadRequest) -> Response:
        response = problem_response(error.status, str(error))
        response.headers.update({"Retry-After": "2"} if error.status == 429 else {})
        return response

    @app.errorhandler(BusinessPaused)
    def business_paused(error: BusinessPaused) -> Response:
        return problem_response(error.status, str(error), paused=True)

    @app.errorhandler(NoSuchConversation)
    def no_such_conversation(_error: NoSuchConversation) -> Response:
        detail = "There is no such conversation: it may have expired. Start one with POST /api/conversations."
        return problem_response(404, detail)

    return app
