"""A booking in a few words, for pages and calendars."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from pptalk.hosted.availability import booked_span, maker_of
from pptalk.hosted.clock import zone_of
from pptalk.hosted.records import HostedRequest, State
from pptalk.spec.bookings.booking_fields import booking_fields, first_of_kind
from pptalk.spec.bookings.hosting import CLOCKS_FIELD
from pptalk.spec.model import Json, Kind, Operation, Service
from pptalk.spec.words import is_plural, singular
from pptalk.spreadsheet import as_text

TONES: dict[State, str] = {"booked": "good", "waiting": "warn", "offered": "warn", "no_show": "bad"}
_DAY = timedelta(days=1)
_ONE_OF = {"people": "person", "children": "child"}


class When(NamedTuple):
    day: str
    rest: str  # its times, or the day on which it ends


class Detail(NamedTuple):
    name: str
    label: str
    text: str
    kind: Kind | None  # None if the business no longer asks for it


def operation_of(booking: HostedRequest, service: Service) -> Operation | None:
    """The one whose fields it holds, though that take no dated bookings."""
    return maker_of(booking, service) or service.operations.get(booking.operation)


def name_of(booking: HostedRequest, service: Service) -> str:
    operation = operation_of(booking, service)
    field = first_of_kind(operation, Kind.PERSON) if operation else None
    return as_text(booking.values.get(field.name)) if field else ""


def customers_address(booking: HostedRequest, service: Service) -> str:
    """As they gave it."""
    operation = operation_of(booking, service)
    field = first_of_kind(operation, Kind.EMAIL) if operation else None
    return str(booking.values.get(field.name) or "").strip() if field else ""


def count_of(booking: HostedRequest, service: Service) -> str:
    """Such as "4 people". Empty where a booking always takes one place."""
    maker = maker_of(booking, service)
    name = maker.capacity.counts if maker and maker.capacity else ""
    if name not in booking.values:
        return ""
    count, things = booking.values[name], booking.labels[name].removeprefix("number of ")
    if not is_plural(things):
        return f"{things} {count}"
    return f"{count} {_ONE_OF.get(things, singular(things)) if count == 1 else things}"


def details_of(booking: HostedRequest, service: Service, *, for_the_customer: bool = False) -> list[Detail]:
    """All but when it is. A detail that is no longer asked for may have been internal, so is hidden too."""
    operation = operation_of(booking, service)
    fields = operation.fields if operation else {}
    told = [*booking_fields(operation).names, CLOCKS_FIELD] if operation and booking.timing.start else []
    return [
        Detail(
            name,
            sentence(booking.labels[name]),
            readable(value),
            fields[name].kind if name in fields else None,
        )
        for name, value in booking.values.items()
        if name not in told and not (for_the_customer and (name not in fields or fields[name].internal))
    ]


def end_of(booking: HostedRequest, service: Service) -> str:
    """As people count it: whole days end on the last of them. Empty if nobody has said how long it lasts."""
    timing, maker = booking.timing, maker_of(booking, service)
    if booking.state != "blocked" and (timing.end or not (maker and maker.capacity)):
        return timing.end
    end = booked_span(booking, service).end.astimezone(zone_of(service))
    return f"{end:%Y-%m-%dT%H:%M}" if "T" in timing.start else f"{end.date() - _DAY}"


def ends_within_a_day(start: str, end: str) -> bool:
    """Its hour then says when it ends."""
    has_times = "T" in start and "T" in end
    return has_times and datetime.fromisoformat(end) - datetime.fromisoformat(start) < _DAY


def when_of(booking: HostedRequest, service: Service) -> When:
    start, end = booking.timing.start, end_of(booking, service)
    hour = f" ({clocks})" if (clocks := booking.values.get(CLOCKS_FIELD)) else ""
    if not end or end == start:
        rest = start[11:]
    elif ends_within_a_day(start, end):
        rest = f"{start[11:]}–{end[11:]}"
    else:
        rest = f"{start[11:]} until {long_day(date.fromisoformat(end[:10]))}, {end[11:]}".strip(", ")
    return When(long_day(date.fromisoformat(start[:10])), rest + hour)


def local_time(seconds: float, service: Service) -> datetime:
    """A page cannot ask for its reader's clock, so a business with no zone gets the server's."""
    return datetime.fromtimestamp(seconds, UTC).astimezone(zone_of(service) if service.zone else None)


def stamp(seconds: float, service: Service) -> str:
    moment = local_time(seconds, service)
    return readable(f"{moment:%Y-%m-%dT%H:%M}") + f" {moment:%Z}" * (not service.zone)


def long_day(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def short_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def readable(value: Json) -> str:
    text = as_text(value)
    if written := re.fullmatch(r"\d{4}-\d\d-\d\d(T\d\d:\d\d)?", text):
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            return f"{short_day(moment)} {moment:%Y}" + (f", {moment:%H:%M}" if written[1] else "")
    return text


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def dialled(phone: str) -> str:
    """The first number in it, as a tel: link takes one."""
    number = re.search(r"\+?\(?\d[\d ().-]{3,}", phone.replace("(0)", ""))
    return re.sub(r"[^\d+]", "", number[0]) if number else ""
