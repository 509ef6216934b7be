"""Sends a letter as a webhook, signed by the Standard Webhooks scheme."""

from __future__ import annotations

import base64
import json
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Protocol

from standardwebhooks import Webhook

from pptalk.hosted.availability import booked_span
from pptalk.hosted.clock import zone_of
from pptalk.hosted.records import HostedRequest
from pptalk.hosted.summaries import operation_of
from pptalk.listings import stored_service
from pptalk.spec.model import Json, Service
from pptalk.store.contract import Store
from pptalk.telling.keys import Keys, Locked
from pptalk.telling.letters import Letter, Needless, Refused, Undelivered
from pptalk.telling.preferences import preferences_of


class Poster(Protocol):
    def check(self, url: str) -> None:
        """Raises ValueError with a sentence for the owner if nothing may be posted there."""

    def post(self, url: str, headers: Mapping[str, str], body: bytes) -> int:
        """The status of the answer. Raises Undelivered if there is none."""


class WebhookCarrier:
    def __init__(self, store: Store, keys: Keys, poster: Poster) -> None:
        self._store, self._keys, self._poster = store, keys, poster

    def __call__(self, letter: Letter) -> None:
        wanted = preferences_of(self._store, letter.service)
        if not wanted.webhook_url:
            raise Needless
        try:
            secret = self._keys.unseal(letter.service, wanted.sealed_secret)
        except Locked:
            raise Undelivered("The signing secret can no longer be read. Make a new one.") from None
        body = json.dumps(_payload(letter, stored_service(self._store, letter.service)))
        id, now = f"msg_{letter.key}", datetime.now(UTC).replace(microsecond=0)
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "PPTalk",
            "webhook-id": id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(secret).sign(id, now, body),
        }
        status = self._poster.post(wanted.webhook_url, headers, body.encode())
        if status == HTTPStatus.GONE:
            raise Refused("The webhook answered 410, which says that it is gone for good.")
        if 300 <= status < 400:
            raise Undelivered(
                f"The webhook answered {status}, a redirect. Give the address that it leads to."
            )
        if not 200 <= status < 300:
            raise Undelivered(f"The webhook answered {status}.")


def new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def _payload(letter: Letter, service: Service) -> dict[str, Json]:
    booking, previous = letter.snapshot(), letter.snapshot("previous")
    data: dict[str, Json] = {"service": {"id": service.id, "name": service.name}}
    if booking:
        event = booking.history[-1]
        data |= {
            "id": booking.key,
            "reference": booking.reference,
            "sequence": booking.sequence,
            "by": event.by,
            "operation": booking.operation,
            "timezone": service.zone or None,
            **_standing(booking, service),
            "offered_until": _in_utc(booking.offered_until) if booking.state == "offered" else None,
            "previous": previous and _standing(previous, service),
            "changes": [{"label": label, "old": old, "new": new} for label, old, new in event.changes],
        }
    return {"type": _type_of(letter, previous), "timestamp": _in_utc(letter.queued), "data": data}


def _type_of(letter: Letter, previous: HostedRequest | None) -> str:
    if letter.kind in ("booked", "received"):
        return "booking.changed" if previous and previous.state == "no_show" else "booking.created"
    return "webhook.test" if letter.kind == "test" else f"booking.{letter.kind}"


def _standing(booking: HostedRequest, service: Service) -> dict[str, Json]:
    start, end, _ = booking.timing
    if "T" in start:
        zone, operation = zone_of(service), operation_of(booking, service)
        moments = [moment.astimezone(zone) for moment in booked_span(booking, service)]
        has_an_end = end or (operation and operation.capacity)
        start, end = (each.isoformat() if service.zone else each.isoformat()[:19] for each in moments)
        end = end if has_an_end else ""
    return {"state": booking.state, "start": start or None, "end": end or None, "values": booking.values}


def _in_utc(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
