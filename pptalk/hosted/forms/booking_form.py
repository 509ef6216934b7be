"""The form that makes or changes a booking. A refusal keeps all that was typed."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from werkzeug.datastructures import MultiDict

from pptalk.hosted.clock import timing_of
from pptalk.hosted.desk import Act, Desk, new_key
from pptalk.hosted.forms.choices import Choice, as_choice, as_typed_into, nearest
from pptalk.hosted.forms.inputs import Input, as_typed, tidied
from pptalk.hosted.needs import need_of
from pptalk.hosted.records import HostedRequest, Who
from pptalk.hosted.refusals import HostedRefusal
from pptalk.spec.bookings.booking_fields import booking_fields, first_of_kind
from pptalk.spec.bookings.hosting import CLOCKS_FIELD
from pptalk.spec.model import Field, Json, Kind, Operation, Service

YEARS = range(1970, 2200)  # any other is a slip of the hand
_KEY = re.compile(r"[0-9]{17}-[0-9a-f]{16}")
_HOURS = ("x-closed", "x-earliest", "x-latest")


class BookingForm:
    def __init__(
        self, service: Service, operation: Operation, by: Who, booking: HostedRequest | None = None, *,
        may_move: bool = True,
    ) -> None:  # fmt: skip
        """With no `booking`, it makes one. Without `may_move`, the times and the count stay as they are."""
        self.service, self.operation, self.by, self.booking = service, operation, by, booking
        self.key, self.refusal, self.may_wait = new_key(), "", False
        self.choices: list[Choice] = []
        self._when = booking_fields(operation)
        capacity = operation.capacity
        self._each = capacity.each if capacity else ""
        self._placing = [*self._when.names, capacity.counts if capacity else "", self._each]
        fixed = () if may_move else (*self._placing, CLOCKS_FIELD)
        self._inputs = {
            name: self._input(field)
            for name, field in operation.fields.items()
            if not field.internal and len(field.offered) != 1 and name not in fixed
            if by == "owner" or not field.offered
        }

    @property
    def placing(self) -> list[Input]:
        """When it is, for how many, and of which kind."""
        return [self._inputs[name] for name in self._placing if name in self._inputs]

    @property
    def clocks(self) -> Input | None:
        """Shown only for the hour that comes twice."""
        own = self._inputs.get(CLOCKS_FIELD)
        return own if own and (own.typed or own.error) else None

    @property
    def others(self) -> list[Input]:
        return [own for name, own in self._inputs.items() if name not in (*self._placing, CLOCKS_FIELD)]

    @property
    def has_errors(self) -> bool:
        return any(own.error for own in self._inputs.values())

    def start_at(self, start: str, option: str = "") -> None:
        self._type(as_typed_into(self._when, start) | {self._each: option})

    def submit(self, sent: MultiDict[str, str], desk: Desk, now: datetime) -> HostedRequest | None:
        """None if it was not taken, and the form then says why. The same form twice has its effect once."""
        self._fill(sent)
        values = self._read(now)
        if self.has_errors:
            return None
        # The values count too, so that a form which is brought back and filled anew is no repeat.
        digest = hashlib.sha256(json.dumps([self.service.id, self.key, values]).encode()).hexdigest()[:16]
        desk.lapse_overdue(self.service, now)
        try:
            if self.booking:
                return desk.change(self.service, self.booking.key, values, Act(self.by, now, digest))
            return desk.book(
                self.service, self.operation, self._constants() | values, Act(self.by, now),
                key=f"{self.key.partition('-')[0]}-{digest}", may_wait="_wait" in sent,
            )  # fmt: skip
        except HostedRefusal as refusal:
            self._explain(refusal, self._merged(values), desk, now)
            return None

    def _input(self, field: Field) -> Input:
        was = as_typed(self.booking.values.get(field.name)) if self.booking else ""
        is_a_start = field.name in (own.name for own in self._when[:2] if own)
        if self.by == "owner":
            is_a_name = field is first_of_kind(self.operation, Kind.PERSON)
            is_needed = is_a_start or is_a_name or (field.required and field.name in self._placing)
            field = replace(field, schema={k: v for k, v in field.schema.items() if k not in _HOURS})
        else:
            is_needed = is_a_start or field.required
        # What a telephone booking left out need not be given in order to change the rest.
        return Input(field, was, was, is_needed and bool(was or not self.booking))

    def _fill(self, sent: MultiDict[str, str]) -> None:
        self.key = key if _KEY.fullmatch(key := sent.get("_key", "")) else self.key
        for name, own in self._inputs.items():
            own.was = tidied(sent.get(f"_was.{name}", own.was)) if self.booking else ""
            own.typed = tidied("\n".join(sent.getlist(name))) if name in sent else own.was
        if choice := sent.get("_instead"):
            self._type(as_typed_into(self._when, choice))

    def _type(self, texts: Mapping[str, str]) -> None:
        for name in texts.keys() & self._inputs.keys():
            self._inputs[name].typed = texts[name]

    def _read(self, now: datetime) -> dict[str, Json]:
        """Only what was touched, so that a change made elsewhere meanwhile stands. A move is sent whole."""
        touched = {name for name, own in self._inputs.items() if own.typed != own.was or not self.booking}
        timed = {*self._when.names, CLOCKS_FIELD}
        touched |= timed if touched & timed else set()
        values = {name: own.read() for name, own in self._inputs.items() if name in touched}
        for own in (self._inputs[name] for name, value in values.items() if value is not None):
            own.error = own.error or self._why_odd(own.field, self._merged(values), now)
        return values if self.booking else self._merged(values)

    def _why_odd(self, field: Field, values: Mapping[str, Json], now: datetime) -> str:
        """What `why_invalid` cannot know: today's date, and the other fields."""
        value, fields = values[field.name], self.operation.fields
        if field.row:
            column = (values.get(own.name) for own in fields.values() if own.row == field.row)
            is_short = any(isinstance(other, list) and len(other) > len(value) for other in column)
            return f"Give the {field.label} for each line." * is_short
        if field.many or field.kind not in (Kind.DATE, Kind.DATETIME):
            return ""
        if field.name in self._when.names:
            return f"Check the year of the {field.label}." * (int(value[:4]) not in YEARS)
        if field.direction == "past" and value[:10] > f"{now:%Y-%m-%d}":
            return f"The {field.label} cannot be in the future."
        if field.after and value < str(values.get(field.after, "")):
            return f"The {field.label} cannot be before the {fields[field.after].label}."
        return ""

    def _merged(self, values: Mapping[str, Json]) -> dict[str, Json]:
        merged = {**(self.booking.values if self.booking else {}), **values}
        return {name: value for name, value in merged.items() if value is not None}

    def _constants(self) -> dict[str, Json]:
        internals = ((name, field.internal) for name, field in self.operation.fields.items())
        return {name: own.value for name, own in internals if own and own.source == "constant"}

    def _explain(self, refusal: HostedRefusal, values: Mapping[str, Json], desk: Desk, now: datetime) -> None:
        body, old = refusal.body, self.booking
        if "alternatives" not in body and body.get("field") in self._inputs:
            self._inputs[body["field"]].error = body["detail"]
            return
        self.refusal, self.may_wait = body["detail"], "instead" in body
        if "alternatives" in body:
            free = desk.availability(self.service, self.operation, now, old.key if old else "")
            wanted, need = timing_of(self.operation, values), need_of(values, self.operation)
            as_it_is = old.timing if old and need == need_of(old.values, self.operation) else None
            self.choices = [as_choice(own, wanted) for own in nearest(free, wanted, need) if own != as_it_is]
