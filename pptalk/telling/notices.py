"""Who is told of what. The letters are written with the booking, and put into words only when they leave."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pptalk.hosted.ledger import Write
from pptalk.hosted.records import HostedRequest, as_document
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.summaries import customers_address
from pptalk.spec.model import Service
from pptalk.store.contract import Store
from pptalk.telling.letters import Letter, Recipient, letter_key, written
from pptalk.telling.preferences import preferences_of
from pptalk.telling.reminders import Reminders

_FOR_BOTH = frozenset({"received", "booked", "changed", "cancelled", "waiting"})
_FOR_THE_CUSTOMER = _FOR_BOTH | {"offered", "lapsed"}
_FOR_THE_OWNER = _FOR_BOTH | {"noted"}


class OutboxNotices:
    def __init__(self, store: Store, reminders: Reminders, *, has_mail: bool) -> None:
        self._store, self._reminders, self._has_mail = store, reminders, has_mail

    def __call__(self, service: Service, booking: HostedRequest) -> Iterator[Write]:
        wanted = preferences_of(self._store, service.id)
        if not (self._has_mail or wanted.webhook_url):
            return
        previous = Shelf(self._store).get(service.id, booking.key)  # the change is not written yet
        is_mailed = self._has_mail and not (previous and previous.state == "no_show")
        for step in _steps(previous, booking):
            event = step.history[-1]
            if wanted.webhook_url:
                yield _letter("webhook", step, previous)
            if is_mailed and wanted.wants_mail and event.what in _FOR_THE_OWNER and event.by != "owner":
                yield _letter("owner", step, previous)
            if step is not booking:
                previous = step
        is_news = booking.history[-1].what in _FOR_THE_CUSTOMER
        if is_mailed and is_news and customers_address(booking, service):
            yield _letter("customer", booking, previous)
            yield from self._reminders.plan(service, booking)


def _steps(previous: HostedRequest | None, booking: HostedRequest) -> list[HostedRequest]:
    """Two, for a party that joins the waiting list or changes its wish, and is offered a place at once."""
    if len(booking.history) - (len(previous.history) if previous else 0) < 2:
        return [booking]
    return [replace(booking, history=booking.history[:-1], state="waiting"), booking]


def _letter(to: Recipient, booking: HostedRequest, previous: HostedRequest | None) -> Write:
    event = booking.history[-1]
    # Later than all before it, even if the clocks of two machines disagree.
    microseconds = int(max(each.at for each in booking.history) * 1e6) + booking.sequence
    content = {"booking": as_document(booking if to == "customer" else replace(booking, token=""))}
    if previous:
        content["previous"] = as_document(replace(previous, token="", history=()))
    key = letter_key(microseconds, booking.key, booking.sequence, to)
    return written(Letter(key, booking.service, to, event.what, event.at, booking.key, content), event.at)
