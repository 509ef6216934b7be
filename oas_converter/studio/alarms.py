"""What is going wrong for a published service just now, in its owner's words, and where to mend it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal
from urllib.parse import urlsplit

from flask import url_for

from oas_converter.studio.context import studio
from pptalk.call_troubles import CallTroubles, Trouble
from pptalk.listings import stored_service
from pptalk.telling.letters import Channel
from pptalk.telling.reports import MOST_COUNTED, ChannelHealth

_SENT = {"mail": ("Mail", "email", "emails"), "webhook": ("Webhook", "webhook event", "webhook events")}
_MEANWHILE = {
    "mail": "We keep trying for a week. If it goes on, tell whoever runs this site.",
    "webhook": "We keep trying for a week.",
}


@dataclass(frozen=True, slots=True)
class Alarm:
    about: Literal["calls", "mail", "webhook"]
    tone: Literal["bad", "warn"]  # bad: it is still going on
    badge: str
    heading: str
    cause: str
    since: datetime | None
    fix: str  # the words of the link
    link: str
    is_of_the_address: bool = False  # another address for the owner's system may mend it


def alarms_of(service_id: str) -> list[Alarm]:
    return [*_of_calls(service_id), *_of_letters(service_id)]


def _of_letters(service_id: str) -> Iterator[Alarm]:
    health = studio().telling.health(service_id)
    if not health.mail.is_well:
        yield _of_channel(service_id, "mail", health.mail)
    if not health.webhook.is_well:
        yield _of_channel(service_id, "webhook", health.webhook)


def _of_calls(service_id: str) -> Iterator[Alarm]:
    """Only the latest. One at an address that the service has since left is over."""
    if troubles := CallTroubles(studio().store).of(service_id):
        service = stored_service(studio().store, service_id)
        servers = () if service.hosted else {operation.server for operation in service.operations.values()}
        if trouble := next((one for one in troubles if one.server in servers), None):
            yield _of_trouble(service_id, trouble)


def _of_trouble(service_id: str, trouble: Trouble) -> Alarm:
    host = urlsplit(trouble.server).hostname or "its address"
    answer = f"It answered {trouble.status}." if trouble.status else trouble.detail
    is_of_the_key = trouble.cause == "key"
    cause = {
        "key": f"Your system turns the chatbot away ({trouble.status}). Its key is wrong or missing, "
        "or does not allow what was asked."
        if trouble.status
        else "The chatbot cannot sign in to your system. A key or a secret is wrong or missing.",
        "barred": f"The chatbot may not call {host}, which is a private address. Give a public one, "
        f"or ask whoever runs this site to permit it with --allow-host {host}.",
        "down": f"Your system at {host} is not working. {answer} Check that it is running.",
        "astray": f"Your system at {host} does not answer as expected. {trouble.detail or answer} "
        "Check its address.",
    }[trouble.cause]
    return Alarm(
        "calls",
        "bad",
        "Calls failing",
        "Customers' requests are not getting through",
        cause,
        datetime.fromtimestamp(trouble.since, UTC),
        "Replace the key" if is_of_the_key else "See what failed",
        url_for("keys.show", service_id=service_id)
        if is_of_the_key
        else url_for("activity.show", service_id=service_id, show="failures"),
        is_of_the_address=not is_of_the_key,
    )


def _of_channel(service_id: str, channel: Channel, health: ChannelHealth) -> Alarm:
    name, one, many = _SENT[channel]
    count = health.failing or health.failed + health.withheld
    counted = f"1 {one}" if count == 1 else f"{count}{'+' * (count >= MOST_COUNTED)} {many}"
    return Alarm(
        channel,
        "bad" if health.failing else "warn",
        f"{name} failing" if health.failing else f"{counted} not sent",
        f"{counted} cannot be sent just now" if health.failing else f"{counted} could not be sent",
        f"{health.reason} {_MEANWHILE[channel]}" if health.failing else health.reason,
        health.since,
        "See the emails" if channel == "mail" else "Check the webhook",
        url_for(
            "notifications.show",
            service_id=service_id,
            _anchor="deliveries" if channel == "mail" else channel,
        ),
    )
