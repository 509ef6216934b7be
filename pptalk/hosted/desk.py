"""Everything that can happen to a booking. Each deed is one change in the business's ledger."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from typing import Literal

from pptalk.hosted.availability import Availability, booked_span, maker_of
from pptalk.hosted.clock import is_in_reach, joined, oddity_of, on_the_clock, timing_of, zone_of
from pptalk.hosted.ledger import Ledger, Write
from pptalk.hosted.needs import need_of
from pptalk.hosted.objecting import require_an_option, require_open_days, require_places
from pptalk.hosted.records import STANDING, Event, HostedRequest, State, Timing, What, Who, erased, written
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.search_terms import with_its_terms
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.waiting import Diary, offered, offers_after, offers_to, require_a_place_in_line
from pptalk.spec.bookings.booking_fields import proof_field
from pptalk.spec.bookings.capacity import LONGEST_DAYS
from pptalk.spec.bookings.hosting import CLOCKS_FIELD
from pptalk.spec.model import Field, Json, Operation, Service
from pptalk.store.contract import Store

# What must be sent because of a booking's latest event. It is written together with the booking.
Notices = Callable[[Service, HostedRequest], Iterable[Write]]
MOST_EVENTS = 100  # that a customer may cause on one booking
SHORT_REFERENCE = 8
_OFFERS_AT_ONCE = 20  # a change, with its letters, must fit in one record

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


def reference_for(maker: Operation, values: Mapping[str, Json], by: Who = "customer") -> str:
    """An owner reads it out on the telephone, so theirs is short, though the chat may then not open it."""
    proof = proof_field(maker)
    return new_reference(is_the_only_proof=by != "owner" and not (proof and values.get(proof.name)))


class Desk:
    """Services are those of `as_hosted`. Any deed may raise HostedRefusal, and has then changed nothing."""

    def __init__(self, store: Store, notices: Notices | None = None) -> None:
        self.shelf, self._ledger, self._notices = Shelf(store), Ledger(store), notices

    def availability(
        self, service: Service, maker: Operation, now: datetime, besides: str = ""
    ) -> Availability:
        self.shelf.make_ready(service)
        return Availability(service, maker, now, self._diary(service), besides)

    def book(
        self, service: Service, operation: Operation, values: Mapping[str, Json], act: Act, *,
        key: str = "", reference: str = "", may_wait: bool = False,
    ) -> HostedRequest:  # fmt: skip
        """The same `key` again gives the booking that it made."""
        values = _without_a_needless_hour(values, operation, service)
        key, fields = key or new_key(), [f for f in operation.fields.values() if _is_news(f, values)]
        timing = timing_of(operation, values)
        state: Literal["waiting", "booked", "received"]
        state = "waiting" if may_wait else "booked" if operation.capacity else "received"

        def decide() -> tuple[HostedRequest, list[Write]]:
            if made := self.shelf.get(service.id, key):
                return made, []
            if self.shelf.is_used(key):
                raise HostedRefusal("That booking was made, and has since been deleted.", status=410)
            free = self.availability(service, operation, act.now)
            if _takes_bookings(operation):
                require_an_option(operation, values)
                require_places(free, values, is_the_owners=act.by == "owner", may_wait=may_wait)
            code = reference
            while not code or self.shelf.by_reference(service.id, code):
                code = reference_for(operation, values, act.by)
            booking = HostedRequest(
                key, code, datetime.now(UTC), operation.id, operation.summary or operation.intent,
                {f.name: values[f.name] for f in fields}, {f.name: f.label for f in fields},
                done=act.by == "owner", service=service.id, state=state, timing=timing,
                history=(act.event(state),), token=secrets.token_urlsafe(24),
            )  # fmt: skip
            if may_wait and not free.lack_of_room(timing, need_of(values, operation)):
                booking = offered(booking, operation)
            elif may_wait:
                require_a_place_in_line(timing, self._diary(service))
            return booking, self._writes(service, booking)

        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, decide)

    def change(self, service: Service, key: str, values: Mapping[str, Json], act: Act) -> HostedRequest:
        """`values` holds what changes, with None for what is to be emptied."""

        def changed(old: HostedRequest) -> HostedRequest:
            _require(old, {*STANDING, "waiting"}, service, act)
            maker, merged, timing = self._fitting_change(service, old, values, act)
            if merged == old.values:
                raise HostedRefusal("That is how the booking already stands.", status=422)
            labels = {name: own.label for name, own in maker.fields.items()} | dict(old.labels)
            both = ((label, old.values.get(name), merged.get(name)) for name, label in labels.items())
            event = act.event("changed", [(label, was, now) for label, was, now in both if was != now])
            labels = {name: labels[name] for name in merged}
            return old.after(event, values=merged, labels=labels, timing=timing, operation=maker.id)

        return self._amend(service, key, act, changed)

    def check_change(
        self, service: Service, booking: HostedRequest, values: Mapping[str, Json], act: Act
    ) -> None:
        """Raises HostedRefusal if `change` would find no room, and changes nothing."""
        if booking.state in {*STANDING, "waiting"}:
            self._fitting_change(service, booking, values, act)

    def cancel(
        self, service: Service, key: str, act: Act, details: Sequence[tuple[str, Json, Json]] = ()
    ) -> HostedRequest:
        def cancelled(old: HostedRequest) -> HostedRequest:
            _require(old, {*STANDING, "waiting", "offered"}, service, act, is_the_last=True)
            return old.after(act.event("cancelled", details), state="cancelled")

        return self._amend(service, key, act, cancelled)

    def accept(self, service: Service, key: str, act: Act) -> HostedRequest:
        """An owner may also give a place to someone who has not been offered it."""

        def accepted(old: HostedRequest) -> HostedRequest:
            maker = maker_of(old, service)
            if act.by == "owner" and maker and old.state in ("waiting", "lapsed", "no_show"):
                free = self.availability(service, maker, act.now, key)
                require_places(free, old.values, is_the_owners=True)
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

    def lapse_overdue(self, service: Service, now: datetime) -> None:
        """So that no place stays held for want of a background worker."""
        for booking in list(self.shelf.offered(service.id)):
            if booking.offered_until <= time.time():
                self.lapse(service, booking.key, now)

    def lapse(self, service: Service, key: str, now: datetime | None = None) -> None:
        """Ends an offer whose time is up, and passes the place on."""
        act = Act("platform", now or datetime.now(UTC))

        def lapsed(old: HostedRequest) -> HostedRequest:
            is_up = old.state == "offered" and old.offered_until <= time.time()
            return old.after(act.event("lapsed"), state="lapsed") if is_up else old

        self._amend(service, key, act, lapsed)

    def offer_free_places(self, service: Service, now: datetime) -> None:
        """For room that no booking has freed, as when the owner adds places or shortens a sitting."""

        def decide() -> tuple[bool, list[Write]]:
            fitting = offers_to(self.shelf.waiting(service.id), service, self._diary(service), now)
            offers = list(islice(fitting, _OFFERS_AT_ONCE))
            return len(offers) == _OFFERS_AT_ONCE, self._writes(service, *offers)

        self.shelf.make_ready(service)
        while self._ledger.commit(service.id, decide):
            pass

    def block(
        self, service: Service, timing: Timing, reason: str, act: Act, operation: str = ""
    ) -> HostedRequest:
        """Bookings that are already in the period stand. With no `operation`, it holds for all."""
        timing = Timing(joined(timing.start, ""), joined(timing.end, ""))
        if not (timing.start and is_in_reach(timing.start)):
            raise HostedRefusal("That is not a day that can be blocked. Check its year.", "start", 422)
        start, end = (datetime.fromisoformat(own) for own in (timing.start, timing.end or timing.start))
        if end <= start:
            raise HostedRefusal("The period must end after it starts.", "end", 422)
        if end - start > timedelta(days=LONGEST_DAYS):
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
            offers = offers_after(old, replace(old, state="cancelled"), service, self._diary(service), now)
            return True, [erased(old), *self._writes(service, *offers)]

        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, decide)

    def _fitting_change(
        self, service: Service, old: HostedRequest, values: Mapping[str, Json], act: Act
    ) -> tuple[Operation, Mapping[str, Json], Timing]:
        """What was allowed when it was booked stays allowed, though it be too late to book now."""
        maker = maker_of(old, service) or service.operations.get(old.operation)
        if maker is None:
            raise HostedRefusal(f"{service.name} no longer takes this kind of booking.", status=409)
        merged = _merged(old, values, maker, service)
        timing, is_waiting = timing_of(maker, merged), old.state == "waiting"
        need, had = need_of(merged, maker), need_of(old.values, maker)
        takes_more = need.places > had.places or need.option != had.option
        if timing == timing_of(maker, old.values) and not takes_more:
            return maker, merged, old.timing  # it holds, though the fields that gave it be renamed since
        if _takes_bookings(maker) and (takes_more or not _is_within(timing, old.timing)):
            free, keeps_its_start = (
                self.availability(service, maker, act.now, old.key),
                timing.start == old.timing.start,
            )
            require_an_option(maker, merged)
            require_places(
                free, merged, may_wait=is_waiting, is_the_owners=act.by == "owner" or keeps_its_start
            )
            if keeps_its_start and timing.start and act.by != "owner":
                require_open_days(free, timing, old.timing)
        if is_waiting and timing.start[:10] != old.timing.start[:10]:
            require_a_place_in_line(timing, self._diary(service))
        return maker, merged, timing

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
            offers = offers_after(old, new, service, self._diary(service), act.now)
            revised = {own.key: own for own in (new, *offers)}  # it may be offered a place itself
            return revised[key], self._writes(service, *revised.values())

        self.shelf.make_ready(service)
        return self._ledger.commit(service.id, decide)

    def _diary(self, service: Service) -> Diary:
        return partial(self.shelf.on, service.id)

    def _writes(self, service: Service, *bookings: HostedRequest) -> list[Write]:
        notices = self._notices or (lambda *_: ())
        findable = (with_its_terms(own, service) for own in bookings)
        return [write for own in findable for write in (written(own), *notices(service, own))]


def _takes_bookings(operation: Operation) -> bool:
    return operation.hosting is not None and operation.hosting.role == "book"


def _merged(
    old: HostedRequest, values: Mapping[str, Json], maker: Operation, service: Service
) -> Mapping[str, Json]:
    news = {n: value for n, value in values.items() if n in maker.fields and not maker.fields[n].internal}
    merged = {name: value for name, value in {**old.values, **news}.items() if value is not None}
    if timing_of(maker, merged).start != old.timing.start and values.get(CLOCKS_FIELD) is None:
        merged.pop(CLOCKS_FIELD, None)
    return _without_a_needless_hour(merged, maker, service)


def _without_a_needless_hour(
    values: Mapping[str, Json], maker: Operation, service: Service
) -> Mapping[str, Json]:
    """The answer about the clocks may be left over from another time."""
    comes_twice = oddity_of(timing_of(maker, values).start, zone_of(service)) == "repeated"
    return {name: value for name, value in values.items() if comes_twice or name != CLOCKS_FIELD}


def _is_within(new: Timing, old: Timing) -> bool:
    return new == old or (new._replace(end=old.end) == old and new.start < new.end < old.end)


def _require(
    booking: HostedRequest, states: Iterable[State], service: Service, act: Act, *,
    even_if_past: bool = False, is_the_last: bool = False,
) -> None:  # fmt: skip
    if booking.state not in states:
        detail = (
            "Accept or decline the offer first." if booking.state == "offered" else "That cannot be done."
        )
        raise HostedRefusal(_OVER.get(booking.state, detail), status=409, state=booking.state)
    if act.by != "customer":
        return
    if len(booking.history) >= MOST_EVENTS and not is_the_last:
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
