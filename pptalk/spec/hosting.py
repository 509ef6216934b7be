"""The operations that the platform gives a hosted business, beside those in its document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pptalk.spec.booking_fields import booking_fields, proof_field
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
_DEEDS: Mapping[Role, set[str]] = {
    "cancel": {"cancel", "cancellation", "delete"},
    "change": {"change", "modify", "update", "edit", "amend", "reschedule", "move"},
    "read": {"get", "check", "look", "lookup", "view", "show", "find", "status"},
}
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
    makers = [own for own in firsts if own.confirm and booking_fields(own).day]
    operations = {own.id: replace(own, capacity=None, hosting=Hosting("request", own.id)) for own in firsts}
    for own in following:
        maker = max(makers or firsts or [own], key=lambda first: len(_roots(first) & _roots(own)))
        role = next((role for role, verbs in _DEEDS.items() if verbs & set(split_name(own.intent))), None)
        operations[own.id] = _following(own, role or ("note" if own.confirm else "read"), maker, service)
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
    capacity, when = maker.capacity, booking_fields(maker)
    has_limits = capacity is not None or service.hours is not None
    clocks = {CLOCKS_FIELD: _CLOCKS} if service.zone and when.clock else {}
    book = replace(maker, fields={**maker.fields, **clocks}, hosting=Hosting("book", maker.id))
    yield replace(book, check=_id(maker, "check") * has_limits)
    if not maker.chat:
        return
    for role in (role for role in _DEEDS if role not in taken):
        yield _following(_supplied(maker, role, {REFERENCE_FIELD: _REFERENCE}), role, maker, service)
    asked = [*when.names, *clocks, capacity.counts if capacity else ""]
    terms = {n: replace(own, required=own is when.day) for n, own in book.fields.items() if n in asked}
    if has_limits:
        yield _supplied(maker, "check", {**terms, REFERENCE_FIELD: replace(_REFERENCE, required=False)})
    if capacity is None:
        return
    times = {n: own for n, own in terms.items() if n != CLOCKS_FIELD and own.kind is not Kind.TIME}
    days = {n: replace(f, kind=Kind.DATE, schema={}) for n, f in times.items() if f.kind is Kind.DATETIME}
    yield _supplied(maker, "times", times | days)
    if capacity.offer:
        yield _supplied(maker, "wait", {n: own for n, own in book.fields.items() if not own.offered})
        yield _following(_supplied(maker, "accept", {REFERENCE_FIELD: _REFERENCE}), "accept", maker, service)


def _supplied(maker: Operation, role: Role, fields: Mapping[str, Field]) -> Operation:
    verb, method, summary, examples = _WORDING[role]
    booking = _name_of_a_booking(maker)
    noun = booking.removesuffix(" booking") if role in ("times", "wait", "accept") else booking
    name = verb + "".join(
        map(str.capitalize, split_name(noun) if noun != "booking" or role in _DEEDS else ())
    )
    return replace(
        maker, id=_id(maker, role), method=method, path=f"{maker.path.rstrip('/')}/{role}", intent=name,
        summary=summary.format(a_booking=with_article(booking)), description="", explicit_intent=False,
        examples=tuple(example.format(booking=booking) for example in examples), fields=fields,
        confirm=method != "GET", result=None, chat=role != "check", capacity=None, check="",
        is_incidental=role in ("wait", "accept"), hosting=Hosting(role, maker.id),
    )  # fmt: skip


def _following(own: Operation, role: Role, maker: Operation, service: Service) -> Operation:
    """A reference alone proves nothing, so the operation also asks for something that its maker was told."""
    fields, proof = {REFERENCE_FIELD: replace(own.fields[REFERENCE_FIELD], required=True)}, proof_field(maker)
    if proof:
        question = f"Which {proof.label} did you give when you booked?"
        fields[proof.name] = replace(proof, question=question, other_questions=())
    others = {name: field for name, field in own.fields.items() if name not in fields}
    if role == "change" and not others.keys() <= maker.fields.keys():
        role = "note"  # what it asks for cannot be put into the booking, so the owner must read it
    elif role == "change":
        open_to_change = {
            n: f for n, f in maker.fields.items() if not (f.internal or f.offered or n in fields)
        }
        others = {name: replace(field, required=False) for name, field in open_to_change.items()}
        others |= {CLOCKS_FIELD: _CLOCKS} if service.zone and booking_fields(maker).clock else {}
    is_checked = role == "change" and (maker.capacity is not None or service.hours is not None)
    return replace(
        own, fields=fields | others, path=f"{maker.path.rstrip('/')}/{role}", hosting=Hosting(role, maker.id),
        confirm=own.confirm and role != "read", capacity=None, check=_id(maker, "check") * is_checked,
    )  # fmt: skip


def _plain(own: Operation) -> Operation:
    """No server keeps records for it, whatever its paths suggest."""
    fields = {name: replace(field, refers=None) for name, field in own.fields.items()}
    return replace(own, fields=fields, resource=None, check="")


def _quotes_a_reference(operation: Operation) -> bool:
    field = operation.fields.get(REFERENCE_FIELD)
    return field is not None and field.kind is Kind.REFERENCE and operation.capacity is None


def _name_of_a_booking(maker: Operation) -> str:
    booked = _BOOKED.fullmatch(maker.summary.strip())
    thing = booked[1].lower() if booked else "booking"
    return thing if thing.endswith(_IS_A_BOOKING) else f"{thing} booking"


def _id(maker: Operation, role: Role) -> str:
    return f"{maker.id}.{role}"


def _roots(operation: Operation) -> set[str]:
    return set(map(root, split_name(f"{operation.intent} {operation.summary}")))
