"""What a button holds, so that it picks nothing else however late it is pressed."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping

from chatbot.dialogue.state import Booking, Record
from pptalk.spec.model import Json


def mark_of(record: Record) -> str:
    return _digest([record.thing, record.label, record.keys])


def mark_of_item(item: Mapping[str, Json]) -> str:
    return _digest(item)


def mark_of_booking(booking: Booking) -> str:
    return _digest([booking.service, booking.values if booking.reference is None else booking.reference])


def _digest(held: Json) -> str:
    return hashlib.sha256(json.dumps(held, sort_keys=True).encode()).hexdigest()[:12]
