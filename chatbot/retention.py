"""Ends a business's conversations before they expire, where its owner keeps details only briefly."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime

from chatbot.conversations import CONVERSATIONS, Conversations, NoSuchConversation
from chatbot.dialogue.state import Booking
from chatbot.dialogue.visit.bookings import standing
from chatbot.dialogue.visit.replies import halves
from pptalk.store.contract import Store
from pptalk.store.paging import every_record


def erase_conversations(store: Store, service_id: str, before: float) -> None:
    """One stays for any business's booking that is not yet so long past: it is how a visitor changes that."""
    conversations, moment = Conversations(store), datetime.fromtimestamp(before, UTC)
    for record in every_record(store, CONVERSATIONS, {"service": service_id}):
        if record.document["saved_at"] >= before:
            continue
        with suppress(NoSuchConversation):
            current = conversations.load(record.key, record.document["user"])
            is_needed = any(_lasts_until(own, moment) for own in standing(current.state.bookings))
            if current.saved_at < before and not is_needed:
                conversations.delete(current)


def _lasts_until(booking: Booking, moment: datetime) -> bool:
    values = (*booking.values.values(), *booking.item.values())
    return any(halves(value, moment)[0] >= f"{moment:%Y-%m-%d}" for value in values)
