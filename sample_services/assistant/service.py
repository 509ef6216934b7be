"""The assistant's parts, and the app that serves its document's operations to the platform alone."""

from __future__ import annotations

import hashlib
import hmac
import secrets
from collections.abc import Callable
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from flask import request

from pptalk.models.llm import Llm
from pptalk.store.contract import Store
from pptalk.web.access import bearer_token
from pptalk.web.problems import ApiError
from sample_services import endpoints
from sample_services.assistant.appointments import Appointments
from sample_services.assistant.diary import Diary
from sample_services.assistant.feedback import Feedback
from sample_services.assistant.focus.desk import Desk
from sample_services.assistant.focus.service import Focus
from sample_services.assistant.focus.tasks import FocusTasks
from sample_services.assistant.focus.web.messenger import messenger_route
from sample_services.assistant.focus.web.pages import pages
from sample_services.assistant.groups import Groups
from sample_services.assistant.inbox import Inbox
from sample_services.assistant.messages import Messages
from sample_services.assistant.people import People
from sample_services.assistant.personal_data import PersonalData
from sample_services.assistant.platform_client import PlatformClient
from sample_services.assistant.post import Post
from sample_services.assistant.summaries import Summariser
from sample_services.assistant.visit import Handler, Visit
from sample_services.sample import Sample

SLUG = "assistant"


class Assistant:
    def __init__(self, store: Store, platform: PlatformClient, desk: Desk, llm: Llm | None = None) -> None:
        self.store, self.platform, self.llm = store, platform, llm
        summariser = Summariser(llm)
        self.people = People(store, platform)
        self.post = Post(store, self.people, platform)
        self.diary = Diary(store)
        self.groups = Groups(store, self.people, self.post)
        self.feedback = Feedback(store, self.people, self.groups, self.post, summariser)
        appointments = Appointments(self.diary, self.people, self.post)
        self.focus = Focus(store, desk, self.people, self.groups, self.diary, self.post, platform)
        self.post.screen = self.focus.screen
        self._personal_data = PersonalData(self.people, self.post, self.diary, self.groups, self.feedback)
        self.handlers: dict[str, Handler] = {
            **FocusTasks(self.focus).handlers,
            **self.people.handlers,
            **self.groups.handlers,
            **self.feedback.handlers,
            **appointments.handlers,
            **Messages(self.people, self.groups, self.post, summariser).handlers,
            **Inbox(self.people, self.post, self.diary, appointments, self.feedback).handlers,
        }

    def export_user(self, user: str) -> dict[str, object]:
        """Focus mode has its own, as it has for `erase_user`."""
        return self._personal_data.export(user)

    def erase_user(self, user: str) -> None:
        self._personal_data.erase(user, self.focus.forget_letter)

    def answer(self, handler: Handler, order: endpoints.Order) -> endpoints.Reply:
        user, timezone = order.values["user"], order.values["timezone"]
        try:
            now = datetime.fromisoformat(order.values["now"]).astimezone(ZoneInfo(timezone))
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ApiError(400, "Give the time zone by its IANA name, such as Europe/Madrid.") from None
        person = self.people.arrive(user, timezone)
        request_id = hashlib.sha256(f"{user} {order.idempotency_key or secrets.token_hex()}".encode())
        return handler(Visit(user, person.called, now, order.values, request_id.hexdigest()[:24])), 200


def assistant_sample(
    assistant: Assistant, credential: str, current_user: Callable[[], str | None] = lambda: None
) -> Sample:
    """`credential` is the platform's bearer token. `current_user` tells a page whose browser is asking."""
    handlers = {name: partial(assistant.answer, handler) for name, handler in assistant.handlers.items()}
    sample = endpoints.serve(SLUG, handlers)
    sample.app.register_blueprint(pages(assistant.focus, current_user))
    sample.app.register_blueprint(messenger_route(assistant.focus, current_user))

    @sample.app.before_request
    def require_the_platform() -> None:
        given = bearer_token().encode(errors="replace")
        if request.endpoint in handlers and not hmac.compare_digest(given, credential.encode()):
            raise ApiError(401, "Only the chat platform may say who a user is. Sign in to the chat instead.")

    return sample
