"""The operations that the platform gives a hosted business, beside those in its document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pptalk.spec.booking_fields import booking_fields, proof_field
from pptalk.spec.deeds import DEEDS, deed_in, telling_words
from pptalk.spec.model import Field, Hosting, Kind, Operation, Role, Service
from pptalk.spec.wire import Wire
from pptalk.spec.words import root, split_name, with_article

REFERENCE_FIELD = "reference"
CLOCKS_FIELD = "which_hour"
CLOCKS = ("summer time", "winter time")  # of an hour that comes twice, the first and the second

_BOOKED = re.compile(
    r"(?i)(?:book|reserve|hire|rent|order|make|request|schedule|arrange) (?:an? |the |your )?"
    r"(\w[\w' -]{0,30}?)(?: (?:at|in|with|for|from|to|on) .*)?\.?"
)
_IS_A_BOOKING = ("appointment", "booking", "reservation", "order")
_ANY_BOOKING = frozenset(map(root, ("booking", "reservation", "details", "status")))
# By role: the verb of its name, its method, its summary, and ways of asking for it.
_WORDING: Mapping[Role, tuple[str, str, str, tuple[str, ...]]] = {
    "read": ("Get", "GET", "Look up {a_booking}", ("Can you check my {booking}?",)),
    "change": ("Change", "PATCH", "Change {a_booking}", ("I need to move my {booking}",)),
    "cancel": ("Cancel", "DELETE", "Cancel {a_booking}", ("Please cancel my {booking}",)),
    "check": ("Check", "GET", "Check that {a_booking} would fit", ()),
    "times": (
        "ListFreeTimes", "GET", "See which times are free on a day",
        ("Which slots are still available?", "When do you have space?", "Any openings that day?"),
    ),
    "wait": ("JoinWaitingList", "POST", "Join the waiting list", ("Put me on the wait list",)),
    "accept": (
        "AcceptOfferedPlace", "POST", "Accept a place offered from the waiting list",
        ("I'll take the place that you offered me",),
    ),
}  # fmt: skip
_REFERENCE = Field(
    REFERENCE_FIELD, Kind.REFERENCE, "booking reference", "What is your booking reference?",
    "Booking reference", required=True, schema={"type": "string"}, wire=Wire("body", (REFERENCE_FIELD,)),
)  # fmt: skip
_CLOCKS = Field(
    CLOCKS_FIELD, Kind.CHOICE, "hour", "Do you mean the first (summer time) or the second (winter time)?",
    schema={"type": "string"}, options=CLOCKS, wire=Wire("body", (CLOCKS_FIELD,)), is_unasked=True,
    synonyms={CLOCKS[0]: ("earlier", "before"), CLOCKS[1]: ("later", "after")},
)  # fmt: skip


def as_hosted(service: Service) -> Service:
    """With a role for each operation, and with all that a customer needs to look after a booking."""
    if not service.hosted or any(own.hosting for own in service.operations.values()):
        return service
    written = [_plain(own) for own in service.operations.values()]
    following = [own for own in written if _quotes_a_reference(own)]
    firsts = [own for own in written if not _quotes_a_reference(own)]
    makers = [own for own in firsts if _takes_bookings(own)]
    operations = {own.id: replace(own, capacity=None, hosting=Hosting("request", own.id)) for own in firsts}
    for own in following:
        maker = max(firsts or [own], key=lambda first: _kinship(own, first))
        operations[own.id] = _following(own, _role_of(own, maker), maker, service)
    for maker in makers:
        taken = {
            own.hosting.role for own in operations.values() if own.hosting and own.hosting.of == maker.id
        }
        operations |= {own.id: own for own in _family(maker, taken, service)}
    return replace(service, operations=operations)


def makers_of(service: Service) -> list[Operation]:
    """The operations of a service from `as_hosted` that take bookings."""
    return [own for own in service.operations.values() if own.hosting and own.hosting.role == "book"]


def _family(maker: Operation, taken: set[Role], service: Service) -> Iterator[Operation]:
    maker = _with_what_its_places_need(maker)
    capacity, when = maker.capacity, booking_fields(maker)
    has_limits = capacity is not None or service.hours is not None
    clocks = {CLOCKS_FIELD: _CLOCKS} if service.zone and when.clock else {}
    book = replace(maker, fields={**maker.fields, **clocks}, hosting=Hosting("book", maker.id))
    yield replace(book, check=_id(maker, "check") * has_limits)
    asked = [*when.names, *clocks, capacity.counts if capacity else ""]
    terms = {n: replace(own, required=own is when.day) for n, own in book.fields.items() if n in asked}
    if has_limits:
        yield (check := _supplied(maker, "check", terms))
        # A booking is not in its own way, which only whoever made it may find out.
        fields = _opening(_REFERENCE, maker) | terms
        yield replace(check, id=f"{check.id}Change", intent=f"{check.intent}Change", fields=fields)
    if not maker.chat:
        return
    for role in (role for role in DEEDS if role not in taken):
        yield _following(_supplied(maker, role, {REFERENCE_FIELD: _REFERENCE}), role, maker, service)
    if capacity is None:
        return
    times = {n: own for n, own in terms.items() if n != CLOCKS_FIELD and own.kind is not Kind.TIME}
    days = {
        n: replace(f, kind=Kind.DATE, schema={}, options=())
        for n, f in times.items()
        if f.kind is Kind.DATETIME
    }
    yield _supplied(maker, "times", times | days)
    if capacity.offer:
        yield _supplied(maker, "wait", {n: own for n, own in book.fields.items() if not own.offered})
        yield _following(_supplied(maker, "accept", {REFERENCE_FIELD: _REFERENCE}), "accept", maker, service)


def _supplied(maker: Operation, role: Role, fields: Mapping[str, Field]) -> Operation:
    verb, method, summary, examples = _WORDING[role]
    booking = _name_of_a_booking(maker)
    noun = booking.removesuffix(" booking") if role in ("times", "wait", "accept") else booking
    name = verb + "".join(map(str.capitalize, split_name(noun) if noun != "booking" or role in DEEDS else ()))
    return replace(
        maker, id=_id(maker, role), method=method, path=f"{maker.path.rstrip('/')}/{role}", intent=name,
        summary=summary.format(a_booking=with_article(booking)), description="", explicit_intent=False,
        examples=tuple(example.format(booking=booking) for example in examples), fields=fields,
        confirm=method != "GET", result=None, chat=role != "check", capacity=None, check="",
        is_incidental=role in ("wait", "accept"), hosting=Hosting(role, maker.id),
    )  # fmt: skip


def _following(own: Operation, role: Role, maker: Operation, service: Service) -> Operation:
    fields = _opening(own.fields[REFERENCE_FIELD], maker)
    others = {name: field for name, field in own.fields.items() if name not in fields}
    if role == "change":
        open_to_change = {
            n: f for n, f in maker.fields.items() if not (f.internal or f.offered or n in fields)
        }
        others = {name: replace(field, required=False) for name, field in open_to_change.items()}
        others |= {CLOCKS_FIELD: _CLOCKS} if service.zone and booking_fields(maker).clock else {}
    is_checked = role == "change" and _takes_bookings(maker) and bool(maker.capacity or service.hours)
    return replace(
        own, fields=fields | others, path=f"{maker.path.rstrip('/')}/{role}", hosting=Hosting(role, maker.id),
        confirm=own.confirm and role != "read", capacity=None,
        check=f"{_id(maker, 'check')}Change" * is_checked,
    )  # fmt: skip


def _opening(reference: Field, maker: Operation) -> dict[str, Field]:
    """A reference alone proves nothing, so something that the booking's maker was told is asked too."""
    fields = {REFERENCE_FIELD: replace(reference, required=True)}
    if proof := proof_field(maker):
        question = f"Which {proof.label} did you give when you booked?"
        fields[proof.name] = replace(proof, question=question, other_questions=())
    return fields


def _takes_bookings(operation: Operation) -> bool:
    """A day that may lie behind, such as that on which a coat was lost, makes no booking."""
    day = booking_fields(operation).day
    return operation.confirm and day is not None and bool(operation.capacity or day.direction == "future")


def _with_what_its_places_need(maker: Operation) -> Operation:
    """Places are held on a day, and with no time a short booking would hold them for all of it."""
    when, capacity = booking_fields(maker), maker.capacity
    if capacity is None:
        return maker
    is_short = when.end_day is None and (capacity.minutes < 1440 or when.end_time)
    needed = {own.name: replace(own, required=True) for own in when[: 2 if is_short else 1] if own}
    return replace(maker, fields={**maker.fields, **needed})


def _role_of(own: Operation, maker: Operation) -> Role:
    """What the platform cannot do by itself is noted on the booking, for the owner to read."""
    deed, words = deed_in(own.intent), telling_words(own.intent)
    asked = (name for name, field in own.fields.items() if not (field.internal or field.offered))
    known = {split_name(name) for name in (REFERENCE_FIELD, *maker.fields)}
    is_known = all(tuple(word for word in split_name(name) if word != "new") in known for name in asked)
    if deed == "cancel" or (deed == "change" and is_known):
        return deed
    # To check in, or to get a refund, is not to look a booking up.
    is_a_look = deed == "read" and (len(words) == 1 or root(words[-1]) in _ANY_BOOKING | _roots(maker))
    return "read" if (is_a_look and is_known) or (own.method == "GET" and not own.confirm) else "note"


def _kinship(own: Operation, first: Operation) -> tuple[int, bool, int]:
    shared = _roots(own) & _roots(first)
    return len(shared - _ANY_BOOKING), _takes_bookings(first), len(shared)


def _plain(own: Operation) -> Operation:
    """No server keeps records for it, whatever its paths suggest."""
    fields = {name: replace(field, refers=None) for name, field in own.fields.items()}
    return replace(own, fields=fields, resource=None, check="")


def _quotes_a_reference(operation: Operation) -> bool:
    field = operation.fields.get(REFERENCE_FIELD)
    if field is None or field.kind is not Kind.REFERENCE or operation.capacity:
        return False
    return field.required or deed_in(operation.intent) is not None  # else it is open to those with none


def _name_of_a_booking(maker: Operation) -> str:
    booked = _BOOKED.fullmatch(maker.summary.strip())
    thing = booked[1].lower() if booked else "booking"
    return thing if thing.endswith(_IS_A_BOOKING) else f"{thing} booking"


def _id(maker: Operation, role: Role) -> str:
    return f"{maker.id}.{role}"


def _roots(operation: Operation) -> set[str]:
    return set(map(root, telling_words(f"{operation.intent} {operation.summary}")))
