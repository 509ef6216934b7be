"""Reminders that are not due yet. They are kept in the order of their times, so only the first is read."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from datetime import datetime

from pptalk.hosted.clock import moment_of, zone_of
from pptalk.hosted.ledger import Write
from pptalk.hosted.records import STANDING, HostedRequest
from pptalk.hosted.shelf import Shelf
from pptalk.spec.model import Json, Service
from pptalk.store.contract import Record, Store
from pptalk.telling.letters import DAY, Letter, letter_key
from pptalk.telling.outbox import Outbox

REMINDERS = "reminders"
_HOUR = 3600
_SHORT_LEAD, _LEAST_AHEAD = 2 * _HOUR, 3 * _HOUR
_MORNING = "T09:00"  # stands in for the time of a booking that has only a day


class Reminders:
    def __init__(self, store: Store, outbox: Outbox) -> None:
        self._store, self._outbox, self._shelf = store, outbox, Shelf(store)

    def plan(self, service: Service, booking: HostedRequest) -> Iterator[Write]:
        """Its key comes from the booking's time, so a change that keeps the time plans nothing new."""
        if booking.state not in STANDING or not booking.timing.start:
            return
        start, when = _start_of(booking, service).timestamp(), _when(booking)
        ahead, due = start - booking.history[-1].at, start - DAY
        if ahead < DAY:
            # Without a zone, nobody knows the moment well enough for two hours' notice.
            if ahead <= _LEAST_AHEAD or not service.zone or self._was_planned(booking, due):
                return
            due = start - _SHORT_LEAD
        plan = {"service": service.id, "booking": booking.key, "when": when, "due": due, "start": start}
        yield Write(REMINDERS, _key(booking, due), {"format": 1, **plan}, 0, {"service": service.id}, start)

    def due(self) -> Iterator[Record]:
        after, now = "", self._outbox.clock()
        while (first := self._store.find(REMINDERS, after=after, limit=1)) and first[0].key < _stamp(now + 1):
            yield first[0]
            after = first[0].key

    def release(self, reminder: Record) -> None:
        """Into the outbox, if its time still holds."""
        plan = reminder.document
        key = _letter_key(plan["booking"], plan["when"], plan["due"])
        letter = Letter(
            key, plan["service"], "customer", "reminder", plan["due"], plan["booking"],
            {"when": plan["when"]}, good_until=plan["start"],
        )  # fmt: skip
        if self.booking_if_it_holds(letter):
            self._outbox.add(letter)
        self._store.delete(REMINDERS, reminder.key)

    def booking_if_it_holds(self, letter: Letter) -> HostedRequest | None:
        booking = self._shelf.get(letter.service, letter.booking)
        holds = booking and booking.state in STANDING and _when(booking) == letter.content["when"]
        return booking if holds and self._outbox.clock() < letter.good_until else None

    def forget(self, service_id: str) -> None:
        while found := self._store.find(REMINDERS, {"service": service_id}):
            for record in found:
                self._store.delete(REMINDERS, record.key)

    def _was_planned(self, booking: HostedRequest, due: float) -> bool:
        if self._store.get(REMINDERS, _key(booking, due)):
            return True
        letter = self._outbox.get(_letter_key(booking.key, _when(booking), due))
        return letter is not None and letter.state != "dropped"


def _start_of(booking: HostedRequest, service: Service) -> datetime:
    start = booking.timing.start
    return moment_of(start if "T" in start else start + _MORNING, zone_of(service), booking.timing.fold)


def _when(booking: HostedRequest) -> list[Json]:
    return [booking.timing.start, booking.timing.fold]


def _stamp(seconds: float) -> str:
    return f"{int(seconds):012d}"


def _key(booking: HostedRequest, due: float) -> str:
    return f"{_stamp(due)}-{hashlib.sha256(repr((booking.key, _when(booking))).encode()).hexdigest()[:16]}"


def _letter_key(booking_key: str, when: list[Json], due: float) -> str:
    return letter_key(int(due * 1e6), booking_key, when)
