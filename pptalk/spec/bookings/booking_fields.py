"""Which of an operation's fields say when a booking is, and who made it."""

from __future__ import annotations

from typing import NamedTuple

from pptalk.spec.model import Field, Kind, Operation

_DAYS = (Kind.DATE, Kind.DATETIME)
_TELLING = (Kind.PHONE, Kind.EMAIL, Kind.PERSON)  # the hardest to guess first


class BookingFields(NamedTuple):
    day: Field | None  # with its time, if it is of that kind
    time: Field | None
    end_day: Field | None
    end_time: Field | None

    @property
    def names(self) -> list[str]:
        return [own.name for own in self if own]

    @property
    def clock(self) -> Field | None:
        """The one that holds the time at which it starts."""
        return self.day if self.day and self.day.kind is Kind.DATETIME else self.time


def booking_fields(operation: Operation) -> BookingFields:
    own = sorted(_customers(operation), key=lambda field: bool(field.after))
    days = [field for field in own if field.kind in _DAYS and field.direction != "past"]
    if not days:
        return BookingFields(None, None, None, None)
    end_day = next((field for field in days[1:] if field.after == days[0].name), None)
    times = [field for field in own if field.kind is Kind.TIME]
    time = times.pop(0) if times and days[0].kind is Kind.DATE else None
    is_open_ended = end_day is None or end_day.kind is Kind.DATE
    end_time = next((field for field in times if is_open_ended and (field.after or end_day)), None)
    return BookingFields(days[0], time, end_day, end_time)


def first_of_kind(operation: Operation, kind: Kind) -> Field | None:
    fitting = (field for field in _customers(operation) if field.kind is kind)
    return min(fitting, key=lambda field: not field.required, default=None)


def proof_field(operation: Operation) -> Field | None:
    """What a customer must know of their booking, besides its reference."""
    fields = (first_of_kind(operation, kind) for kind in _TELLING)
    return next((field for field in fields if field and field.required and not field.only_if), None)


def proof_fields(operation: Operation) -> list[Field]:
    """The one that is asked for, then the other ways of reaching the customer. Any one of them will do."""
    fields = (proof_field(operation), *(first_of_kind(operation, kind) for kind in (Kind.PHONE, Kind.EMAIL)))
    return list({field.name: field for field in fields if field}.values())


def choice_fields(operation: Operation) -> dict[str, Field]:
    """Those of which each option could have its own places."""
    return {own.name: own for own in _customers(operation) if own.kind is Kind.CHOICE and own.options}


def _customers(operation: Operation) -> list[Field]:
    return [
        field for field in operation.fields.values() if not (field.internal or field.many or field.offered)
    ]
