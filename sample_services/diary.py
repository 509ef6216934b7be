"""A business's bookings. Each holds one unit (a table, a room, a car) for a while."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from pptalk.store.contract import Conflict, Store
from pptalk.web.problems import ApiError
from sample_services.endpoints import Order, Reply

COLLECTION = "sample_diaries"
KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Hold:
    """What a business sets aside for an order."""

    unit: str
    start: datetime  # on the business's own wall clock, which is taken to be the customer's
    end: datetime
    description: str  # such as "a table for 2 on Friday 6 March at 20:00, under Ana"
    welcome: str  # what the customer is told on booking
    bill: dict[str, Any] = field(default_factory=dict)  # the total and its currency, where there is one


@dataclass(frozen=True, slots=True)
class Booking:
    reference: str
    unit: str
    start: str  # ISO times, which sort as text
    end: str
    made: str
    description: str
    welcome: str
    values: dict[str, Any]
    idempotency_key: str | None
    status: str = "confirmed"
    bill: dict[str, Any] = field(default_factory=dict)
    first_values: dict[str, Any] | None = None  # once it is changed, so that a repeated order is still known


# Given an order's values and the other bookings. It refuses by raising ApiError.
FindRoom = Callable[[Mapping[str, Any], Sequence[Booking]], Hold]


def units_taken(bookings: Sequence[Booking], start: datetime, end: datetime) -> set[str]:
    first, last = start.isoformat(), end.isoformat()
    return {
        each.unit
        for each in bookings
        if each.status == "confirmed" and each.start < last and first < each.end
    }


class Diary:
    """The whole diary is one record, so one versioned write checks for room and takes it, in any worker."""

    def __init__(
        self, store: Store, slug: str, initials: str, find_room: FindRoom, noun: str = "booking"
    ) -> None:
        self._store, self._slug, self._initials = store, slug, initials
        self._find_room, self._noun = find_room, noun

    def bookings(self) -> list[Booking]:
        return self._read()[0]

    def book(self, order: Order) -> Reply:
        while True:
            bookings, version = self._read()
            booking = _made_before(order, bookings)
            if booking is None:
                booking = self._new_booking(order, self._find_room(order.values, bookings), bookings)
                if not self._write([*bookings, booking], version):
                    continue
            return {"reference": booking.reference, **booking.bill, "message": booking.welcome}, 201

    def look_up(self, order: Order) -> Reply:
        booking = self._find(order, self.bookings())
        return _news(booking, f"This {self._noun} is {booking.status}: {booking.description}.")

    def change(self, order: Order) -> Reply:
        """Book again under the same reference. A refusal leaves the booking as it was."""
        changes = {name: value for name, value in order.values.items() if name != "reference"}
        while True:
            bookings, version = self._read()
            booking = self._find(order, bookings)
            if booking.status == "cancelled":
                raise ApiError(
                    409, f"This {self._noun} was cancelled, so it cannot be changed. Make a new one."
                )
            if not changes:
                raise ApiError(400, "Give at least one value to change.")
            values = {
                name: value for name, value in booking.values.items() if name not in order.cleared
            } | changes
            others = [each for each in bookings if each is not booking]
            held = _stored(self._find_room(values, others))
            changed = replace(
                booking, **held, values=values, first_values=booking.first_values or booking.values
            )
            if self._write([*others, changed], version):
                return _news(changed, f"We have changed your {self._noun}. {changed.welcome}")

    def cancel(self, order: Order) -> Reply:
        while True:
            bookings, version = self._read()
            booking = self._find(order, bookings)
            if booking.status == "cancelled":
                return _news(booking, f"This {self._noun} was already cancelled: {booking.description}.")
            cancelled = replace(booking, status="cancelled")
            if self._write([cancelled if each is booking else each for each in bookings], version):
                return _news(cancelled, f"We have cancelled your {self._noun}: {booking.description}.")

    def _find(self, order: Order, bookings: Sequence[Booking]) -> Booking:
        wanted = _as_spoken(order.values["reference"])
        for booking in bookings:
            if _as_spoken(booking.reference) == wanted:
                return booking
        detail = f"We have no {self._noun} with that reference. Ours begin with {self._initials}."
        raise ApiError(404, detail, field="reference")

    def _new_booking(self, order: Order, hold: Hold, others: Sequence[Booking]) -> Booking:
        return Booking(
            reference=self._new_reference({each.reference for each in others}),
            made=datetime.now().isoformat(timespec="seconds"),
            values=dict(order.values),
            idempotency_key=order.idempotency_key,
            **_stored(hold),
        )

    def _new_reference(self, used: set[str]) -> str:
        while True:
            # No 0, O, 1 or I, which people mix up; digits between the letters so that no word is spelt.
            pairs = (secrets.choice("23456789") + secrets.choice("ACDEFGHJKLMNPQRTUVWXY") for _ in range(3))
            if (reference := f"{self._initials}-{''.join(pairs)}") not in used:
                return reference

    def _read(self) -> tuple[list[Booking], int]:
        record = self._store.get(COLLECTION, self._slug)
        if record is None:
            return [], 0
        return [Booking(**each) for each in record.document["bookings"]], record.version

    def _write(self, bookings: Sequence[Booking], version: int) -> bool:
        """False when another request wrote first. Old bookings are dropped to keep the record small."""
        oldest = (datetime.now() - KEPT_FOR).isoformat()
        kept = [asdict(each) for each in bookings if max(each.end, each.made) > oldest]
        try:
            self._store.put(COLLECTION, self._slug, {"format": 1, "bookings": kept}, expected_version=version)
        except Conflict:
            return False
        return True


def _stored(hold: Hold) -> dict[str, Any]:
    return asdict(hold) | {"start": hold.start.isoformat(), "end": hold.end.isoformat()}


def _made_before(order: Order, bookings: Sequence[Booking]) -> Booking | None:
    for booking in bookings:
        if order.idempotency_key and booking.idempotency_key == order.idempotency_key:
            if (booking.first_values or booking.values) != order.values:
                raise ApiError(422, "This Idempotency-Key was used for a different booking. Send a new one.")
            return booking
    return None


def _as_spoken(reference: str) -> str:
    return re.sub(r"[\s-]", "", reference).upper()


def _news(booking: Booking, message: str) -> Reply:
    known = {"reference": booking.reference, "status": booking.status}
    return {**known, **booking.values, **booking.bill, "message": message}, 200
