"""Removes what a business holds about customers from before a moment. Any step may run twice, or at once."""

from __future__ import annotations

from functools import partial

from pptalk.activity import Activity
from pptalk.hosted.availability import booked_span
from pptalk.hosted.ledger import Ledger, Write
from pptalk.hosted.records import HostedRequest, erased
from pptalk.hosted.shelf import Shelf
from pptalk.listings import stored_service
from pptalk.spec.model import Service
from pptalk.store.contract import Store
from pptalk.store.paging import every_record
from pptalk.telling import letters
from pptalk.telling.outbox import Outbox
from pptalk.unanswered import Unanswered

_ERASED_AT_ONCE = 20  # a customer who books meanwhile waits for one such change
_CLOCKS_BEHIND_SECONDS = 12 * 3600  # a business with no zone is reckoned in UTC, and may lie west of it


def overdue_bookings(store: Store, service_id: str, before: float) -> list[str]:
    """Their keys."""
    shelf = Shelf(store)
    if not (Ledger(store).settle(service_id) or shelf.page(service_id, limit=1)):
        return []  # which saves reading the document of a business that has its own system
    shelf.make_ready(service := stored_service(store, service_id))
    return [booking.key for booking in shelf.every(service_id) if _over_at(booking, service) < before]


def erase_bookings(store: Store, service_id: str, before: float) -> None:
    """Whole, as any of a booking's fields may say who made it. Nobody is told."""

    def decide(service: Service, keys: list[str]) -> tuple[None, list[Write]]:
        found = (Shelf(store).get(service_id, key) for key in keys)  # each may have been moved since
        return None, [erased(own) for own in found if own and _over_at(own, service) < before]

    if overdue := overdue_bookings(store, service_id, before):
        service = stored_service(store, service_id)
        for first in range(0, len(overdue), _ERASED_AT_ONCE):
            Ledger(store).commit(
                service_id, partial(decide, service, overdue[first : first + _ERASED_AT_ONCE])
            )


def erase_letters(store: Store, service_id: str, before: float) -> None:
    """One that has failed or still waits holds a copy of its booking, and lasts no longer than that."""
    shelf, outbox = Shelf(store), Outbox(store)
    for letter in map(letters.read, every_record(store, letters.LETTERS, {"service": service_id})):
        if (
            letter.content
            and letter.booking
            and letter.queued < before
            and not shelf.get(service_id, letter.booking)
        ):
            outbox.finish(letter, "dropped")


def erase_log(store: Store, service_id: str, before: float) -> None:
    Activity(store).forget_before(service_id, before)


def erase_questions(store: Store, service_id: str, before: float) -> None:
    unanswered = Unanswered(store)
    unanswered.remove(service_id, *(one.key for one in unanswered.of(service_id) if one.at < before))


def _over_at(booking: HostedRequest, service: Service) -> float:
    """Its end, or its latest change if that is later. One that will not take place has no end to wait for."""
    changed = max((event.at for event in booking.history), default=booking.received.timestamp())
    if not booking.timing.start or booking.state in ("cancelled", "lapsed"):
        return changed
    end = booked_span(booking, service).end.timestamp()
    return max(changed, end if service.zone else end + _CLOCKS_BEHIND_SECONDS)
