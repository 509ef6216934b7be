"""What the pages under /bookings work with."""

from __future__ import annotations

from typing import NamedTuple

from flask import abort, current_app

from pptalk.hosted.requests import HostedRequests
from pptalk.listings import SERVICES, stored_service
from pptalk.spec.model import Service
from pptalk.store.contract import Store

EXTENSION = "pptalk.private_page"


class Parts(NamedTuple):
    store: Store
    hosted: HostedRequests


class Business(NamedTuple):
    service: Service
    is_paused: bool


def parts() -> Parts:
    own: Parts = current_app.extensions[EXTENSION]
    return own


def business(service_id: str) -> Business:
    """A link dies with its business, though a deletion that was cut short have left its record."""
    record = parts().store.get(SERVICES, service_id) or abort(404)
    return Business(stored_service(parts().store, service_id), bool(record.document.get("paused")))
