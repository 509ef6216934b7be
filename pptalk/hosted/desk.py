"""Everything that can happen to a booking. Each deed is one change in the business's ledger."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import cache, partial
from typing import Literal

from pptalk.hosted.availability import Availability, booked_span, maker_of, places_of
from pptalk.hosted.clock import on_the_clock, timing_of
from pptalk.hosted.ledger import Ledger, Write
from pptalk.hosted.objecting import require_room
from pptalk.hosted.records import (
    HOLDING,
    STANDING,
    Event,
    HostedRequest,
    State,
    Timing,
    What,
    Who,
    erased,
    written,
)
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.shelf import Shelf
from pptalk.spec.booking_fields import proof_field
from pptalk.spec.capacity import LONGEST_DAYS
from pptalk.spec.hosting import CLOCKS_FIELD
from pptalk.spec.model import Field, Json, Operation, Service
from pptalk.store.contract import Store

# What must be sent because of a booking's latest event. It is written together with the booking.
Notices = Callable[[Service, HostedRequest], Iterable[Write]]
MOST_EVENTS = 100  # that a customer may cause on one booking
SHORT_REFERENCE = 8

# People read references aloud: no 0/O or 1/I, and no vowels, so that none spells a word.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_DIGITS = "23456789"
_LAST_MICROSECOND = 10**17 - 1
_OVER: Mapping[State, str] = {
    "cancelled": "That booking is already cancelled.",
    "lapsed": "That offer was not taken up in time, so the place has been released.",
    "no_show": "That booking is over.",
}


@dataclass(frozen=True, slots=True)
class Act:
    """Who does something, and when by their clock."""

    by: Who
    now: datetime
    request: str = ""  # a digest of the idempotency key, so that a repeat changes nothing
    task: str = ""

    def event(self, what: What, changes: Sequence[tuple[str, Json, Json]] = ()) -> Event:
        return Event(what, time.time(), self.by, tuple(changes), self.task, self.request)


def new_key() -> str:
    """Stores list in key order, so a key that counts down puts the newest first."""
    return f"{_LAST_MICROSECOND - time.time_ns() // 1000:017d}-{secrets.token_hex(8)}"


def new_reference(*, is_the_only_proof: bool = False) -> str:
    pools = ([_LETTERS] * 4 + [_DIGITS] * 4) * (1 + is_the_only_proof)
    return "".join(map(secrets.choice, pools))


class Desk:
    """Services are those of `as_hosted`. Any deed may raise HostedRefusal, and has then changed nothing."""

    def __init__(self, store: Store, notices: Notices | None = None) -> None:
        self.shelf, self._ledger, self._notices = Shelf(store), Ledger(store), notices

    def availability(
        self, service: Service, maker: Operation, now: datetime, besides: str = ""
    ) -> Availability:
        self.shelf.make_ready(service)
        return Availability(service, maker, now, partial(self.shelf.on, service.id), besides)

    def book(
        self, service: Service, operation: Operation, values: Mapping[str, Json], act: Act, *,
        key: str = "", reference: str = "", may_wait: bool = False,
    ) -> HostedRequest:  # fmt: skip
        """The same `key` again gives the booking that it made."""
        key, fields = key or new_key(), [f for f in operation.fields.values() if _is_news(f, values)]
        is_dated = operation.hosting is not None and operation.hosting.role == "book"
        state: Literal["waiting", "booked", "received"]
        state = "waiting" if may_wait else "booked" if operation.capacity else "received"

        def decide() -> tuple[HostedRequest, list[Write]]:
            if made := self.shelf.get(service.id, key):
                return made, []
            if self.shelf.is_used(key):
                raise HostedRefusal("That booking was made, and has since been deleted.", status=410)
            if is_dated:
                free = self.availability(service, operation, act.now)
                require_room(free, values, is_the_owners=act.by == "owner", may_wait=may_wait)
            code = reference
            while not code or self.shelf.by_reference(service.id, code):
                code = new_reference(is_the_only_proof=proof_field(operation) is None)
            booking = HostedRequest(
                key, code, datetime.now(UTC), operation.id, operation.summary or operation.intent,
                {f.name: values[f.name] for f in fields}, {f.name: f.label for f in fields},
                done=act.by == "owner", service=service.id, state=state, timing=timing_of(operation, values),
                history=(act.event(state),), token=secrets.token_urlsafe(24),
            )  # fmt: skip
            if may_wait and not free.lack_of_room(booking.timing, places_of(values, operation)):
                booking = _offered(booking, operation)
            return booking, self._writes(service, booking)

        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, decide)

    def change(self, service: Service, key: str, values: Mapping[str, Json], act: Act) -> HostedRequest:
        """`values` holds what changes, with None for what is to be emptied."""

        def changed(old: HostedRequest) -> HostedRequest:
            _require(old, {*STANDING, "waiting"}, service, act)
            maker = maker_of(old, service) or service.operations.get(old.operation)
            if maker is None:
                raise HostedRefusal(f"{service.name} no longer takes this kind of booking.", status=409)
            news = {n: v for n, v in values.items() if n in maker.fields and v != old.values.get(n)}
            merged = {name: value for name, value in {**old.values, **news}.items() if value is not None}
            if timing_of(maker, merged).start != old.timing.start and values.get(CLOCKS_FIELD) is None:
                merged.pop(CLOCKS_FIELD, None)
            if merged == old.values:
                raise HostedRefusal("That is how the booking already stands.", status=422)
            timing = timing_of(maker, merged)
            if old.timing.start:
                self._require_room_to_change(service, maker, old, merged, act)
            labels = {name: maker.fields[name].label for name in news} | dict(old.labels)
            event = act.event("changed", [(labels[n], old.values.get(n), value) for n, value in news.items()])
            labels = {name: labels[name] for name in merged}
            return old.after(event, values=merged, labels=labels, timing=timing, operation=maker.id)

        return self._amend(service, key, act, changed)

    def cancel(
        self, service: Service, key: str, act: Act, details: Sequence[tuple[str, Json, Json]] = ()
    ) -> HostedRequest:
        def cancelled(old: HostedRequest) -> HostedRequest:
            _require(old, {*STANDING, "waiting", "offered"}, service, act)
            return old.after(act.event("cancelled", details), state="cancelled")

        return self._amend(service, key, act, cancelled)

    def accept(self, service: Service, key: str, act: Act) -> HostedRequest:
        """An owner may also give a place to someone who has not been offered it."""

        def accepted(old: HostedRequest) -> HostedRequest:
            maker = maker_of(old, service)
            if act.by == "owner" and maker and old.state in ("waiting", "lapsed", "no_show"):
                require_room(self.availability(service, maker, act.now, key), old.values, is_the_owners=True)
            elif old.state == "waiting":
                raise HostedRefusal(
                    "No place has come free yet. You are still on the waiting list.", status=409
                )
            elif old.state in STANDING:
                raise HostedRefusal("That booking is already confirmed.", status=409)
            elif old.state == "offered" and old.offered_until < time.time() and act.by != "owner":
                raise HostedRefusal(_OVER["lapsed"], status=409)
            else:
                _require(old, {"offered"}, service, act)
            return old.after(act.event("booked"), state="booked")

        return self._amend(service, key, act, accepted)

    def mark_no_show(self, service: Service, key: str, act: Act) -> HostedRequest:
        def missed(old: HostedRequest) -> HostedRequest:
            _require(old, STANDING, service, act)
            if not old.timing.start or booked_span(old, service).start > on_the_clock(act.now, service):
                raise HostedRefusal("That booking has not begun yet. Cancel it instead.", status=409)
            return old.after(act.event("no_show"), state="no_show")

        return self._amend(service, key, act, missed)

    def add_note(
        self, service: Service, key: str, details: Sequence[tuple[str, Json, Json]], act: Act
    ) -> HostedRequest:
        def noted(old: HostedRequest) -> HostedRequest:
            _require(old, {*STANDING, "waiting", "offered"}, service, act, even_if_past=True)
            return old.after(act.event("noted", details))

        return self._amend(service, key, act, noted)

    def lapse(self, service: Service, key: str) -> None:
        """Ends an offer whose time is up, and passes the place on."""
        act = Act("platform", datetime.now(UTC))

        def lapsed(old: HostedRequest) -> HostedRequest:
            is_up = old.state == "offered" and old.offered_until <= time.time()
            return old.after(act.event("lapsed"), state="lapsed") if is_up else old

        self._amend(service, key, act, lapsed)

    def block(
        self, service: Service, timing: Timing, reason: str, act: Act, operation: str = ""
    ) -> HostedRequest:
        """Bookings that are already in the period stand. With no `operation`, it holds for all."""
        if not timing.start < timing.end:
            raise HostedRefusal("The period must end after it starts.", "end", 422)
        if datetime.fromisoformat(timing.end) - datetime.fromisoformat(timing.start) > timedelta(
            LONGEST_DAYS
        ):
            raise HostedRefusal(f"A period can last at most {LONGEST_DAYS} days.", "end", 422)
        period = HostedRequest(
            new_key(), "", datetime.now(UTC), operation, reason, {}, {}, done=True, service=service.id,
            state="blocked", timing=timing, history=(act.event("blocked"),),
        )  # fmt: skip
        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, lambda: (period, [written(period)]))

    def erase(self, service: Service, key: str, now: datetime) -> bool:
        """A booking or a blocked period. Its customer is not told."""

        def decide() -> tuple[bool, list[Write]]:
            old = self.shelf.get(service.id, key)
            if old is None:
                return False, []
            return True, [erased(old), *self._offers(service, old, replace(old, state="cancelled"), now)]

        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, decide)

    def _require_room_to_change(
        self, service: Service, maker: Operation, old: HostedRequest, values: Mapping[str, Json], act: Act
    ) -> None:
        """What was allowed when it was booked stays allowed, though it be too late to book now."""
        timing = timing_of(maker, values)
        if timing != old.timing or places_of(values, maker) > places_of(old.values, maker):
            require_room(
                self.availability(service, maker, act.now, old.key), values, may_wait=old.state == "waiting",
                is_the_owners=act.by == "owner" or timing.start == old.timing.start,
            )  # fmt: skip

    def _amend(
        self, service: Service, key: str, act: Act, amended: Callable[[HostedRequest], HostedRequest]
    ) -> HostedRequest:
        def decide() -> tuple[HostedRequest, list[Write]]:
            old = self.shelf.get(service.id, key)
            if old is None:
                raise HostedRefusal(f"{service.name} no longer has that booking.")
            if act.request and any(event.request == act.request for event in old.history):
                return old, []
            if (new := amended(old)) is old:
                return old, []
            if act.by == "customer":
                new = replace(new, done=False, followed_by=act.task or old.followed_by)
            offers = list(self._offers(service, old, new, act.now))
            is_itself_offered = any(write.key == key for write in offers)
            return new, [*([] if is_itself_offered else self._writes(service, new)), *offers]

        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, decide)

    def _offers(
        self, service: Service, old: HostedRequest, new: HostedRequest, now: datetime
    ) -> Iterator[Write]:
        """Places that this change frees go to those who wait, in the order in which they asked."""
        if not old.timing.start or (old.state not in HOLDING and new.state != "waiting"):
            return
        stored, revised = cache(partial(self.shelf.on, service.id)), {new.key: new}

        def on(day: date) -> list[HostedRequest]:
            others = [own for own in stored(day) if own.key not in revised]
            return others + [own for own in revised.values() if day in own.timing.days]

        span, day = booked_span(old if old.state in HOLDING else new, service), timedelta(days=1)
        days = (span.start.date() + n * day for n in range(-1, (span.end - span.start).days + 3))
        waiting = {own.key: own for each in days for own in on(each) if own.state == "waiting"}
        for party in sorted(waiting.values(), key=lambda own: own.received):
            maker = maker_of(party, service)
            if maker is None or booked_span(party, service).start + day * (
                "T" not in party.timing.start
            ) <= on_the_clock(now, service):
                continue
            if not Availability(service, maker, now, on).lack_of_room(
                party.timing, places_of(party.values, maker)
            ):
                revised[party.key] = _offered(party, maker)
                yield from self._writes(service, revised[party.key])

    def _writes(self, service: Service, booking: HostedRequest) -> list[Write]:
        return [written(booking), *(self._notices(service, booking) if self._notices else ())]


def _offered(booking: HostedRequest, maker: Operation) -> HostedRequest:
    minutes = (maker.capacity and maker.capacity.offer) or 60  # the list may have been closed since
    event = Event("offered", time.time(), "platform")
    return booking.after(event, state="offered", offered_until=event.at + 60 * minutes)


def _require(
    booking: HostedRequest, states: Iterable[State], service: Service, act: Act, *, even_if_past: bool = False
) -> None:
    if booking.state not in states:
        detail = (
            "Accept or decline the offer first." if booking.state == "offered" else "That cannot be done."
        )
        raise HostedRefusal(_OVER.get(booking.state, detail), status=409, state=booking.state)
    if act.by != "customer":
        return
    if len(booking.history) >= MOST_EVENTS:
        raise HostedRefusal(
            f"That booking has been changed too often. Please ask {service.name}.", status=429
        )
    is_over = booking.timing.start and booked_span(booking, service).end <= on_the_clock(act.now, service)
    if is_over and not even_if_past:
        raise HostedRefusal(_OVER["no_show"], status=409)


def _is_news(field: Field, values: Mapping[str, Json]) -> bool:
    """A secret is never kept, and owners need not be told the one value that they themselves offer."""
    is_secret = field.internal is not None and field.internal.source == "secret"
    return values.get(field.name) is not None and len(field.offered) != 1 and not is_secret
