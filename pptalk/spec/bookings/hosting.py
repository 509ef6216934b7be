"""The operations that the platform gives a hosted business, beside those in its document."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pptalk.spec.bookings.booking_fields import booking_fields, proof_field, proof_fields
from pptalk.spec.bookings.deeds import DEEDS, deed_in, telling_words
from pptalk.spec.bookings.sharing import with_its_places
from pptalk.spec.bookings.supplied_wording import things_booked, wording_of
from pptalk.spec.http.wire import Wire
from pptalk.spec.model import Field, Hosting, Kind, Operation, Role, Service
from pptalk.spec.words import root, split_name

REFERENCE_FIELD = "reference"
CLOCKS_FIELD = "which_hour"
CLOCKS = ("summer time", "winter time")  # of an hour that comes twice, the first and the second

_ANY_BOOKING = frozenset(map(root, ("booking", "reservation", "details", "status")))
_METHODS: Mapping[Role, str] = {"change": "PATCH", "cancel": "DELETE", "wait": "POST", "accept": "POST"}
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
    things, by_id = things_booked(makers), {own.id: own for own in makers}
    for maker in makers:
        taken = {
            own.hosting.role for own in operations.values() if own.hosting and own.hosting.of == maker.id
        }
        family = _family(with_its_places(maker, by_id), things[maker.id], taken, service)
        operations |= {own.id: own for own in family}
    return replace(service, operations=operations)


def makers_of(service: Service) -> list[Operation]:
    """The operations of a service from `as_hosted` that take bookings."""
    return [own for own in service.operations.values() if own.hosting and own.hosting.role == "book"]


def wanted_time_field(maker: Operation) -> Field | None:
    """The one in which the free times take a time, apart from its day."""
    when = booking_fields(maker)
    if when.time or not when.clock:
        return when.time
    name = "wanted_time" if "time" in maker.fields else "time"
    return Field(
        name, Kind.TIME, "time", "At what time?", schema={"type": "string"}, wire=Wire("body", (name,))
    )


def _family(maker: Operation, thing: str, taken: set[Role], service: Service) -> Iterator[Operation]:
    def supplied(role: Role, fields: Mapping[str, Field]) -> Operation:
        return _supplied(maker, thing, role, fields)

    maker = _with_what_its_places_need(maker)
    capacity, when = maker.capacity, booking_fields(maker)
    has_limits = capacity is not None or service.hours is not None
    clocks = {CLOCKS_FIELD: _CLOCKS} if service.zone and when.clock else {}
    book = replace(maker, fields={**maker.fields, **clocks}, hosting=Hosting("book", maker.id))
    yield replace(book, check=_id(maker, "check") * has_limits)
    asked = [*when.names, *clocks, *((capacity.counts, capacity.each) if capacity else ())]
    terms = {n: replace(own, required=own is when.day) for n, own in book.fields.items() if n in asked}
    if has_limits:
        yield (check := supplied("check", terms))
        # A booking is not in its own way, which only whoever made it may find out.
        fields = _opening(_REFERENCE, maker) | _other_proofs(maker) | terms
        yield replace(check, id=f"{check.id}Change", intent=f"{check.intent}Change", fields=fields)
    if not maker.chat:
        return
    for role in (role for role in DEEDS if role not in taken):
        yield _following(supplied(role, {REFERENCE_FIELD: _REFERENCE}), role, maker, service)
    if capacity is None:
        return
    yield supplied("times", _of_the_free_times(terms, maker))
    if capacity.offer:
        yield supplied("wait", {n: own for n, own in book.fields.items() if not own.offered})
        yield _following(supplied("accept", {REFERENCE_FIELD: _REFERENCE}), "accept", maker, service)


def _of_the_free_times(terms: Mapping[str, Field], maker: Operation) -> dict[str, Field]:
    """None is needed, and a day can be given without its time."""
    fields = {
        name: replace(own, kind=Kind.DATE, schema={}, options=()) if own.kind is Kind.DATETIME else own
        for name, own in terms.items()
        if name != CLOCKS_FIELD
    }
    if time := wanted_time_field(maker):
        fields.setdefault(time.name, time)
    return {name: replace(own, required=False) for name, own in fields.items()}


def _supplied(maker: Operation, thing: str, role: Role, fields: Mapping[str, Field]) -> Operation:
    (intent, summary, examples), method = wording_of(role, maker, thing), _METHODS.get(role, "GET")
    return replace(
        maker, id=_id(maker, role), method=method, path=f"{maker.path.rstrip('/')}/{role}", intent=intent,
        summary=summary, description="", explicit_intent=False, examples=examples, fields=fields,
        confirm=method != "GET", result=None, chat=role != "check", capacity=None, check="",
        is_incidental=role in ("wait", "accept"), hosting=Hosting(role, maker.id), warning="",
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
    elif role != "note":
        others = _other_proofs(maker) | others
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


def _other_proofs(maker: Operation) -> dict[str, Field]:
    """Never asked for, but whoever gives one needs no other."""
    others = (own for own in proof_fields(maker) if own is not proof_field(maker))
    return {own.name: replace(own, required=False, required_with=None, only_if=None) for own in others}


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
    fields = (*when[: 2 if is_short else 1], maker.fields.get(capacity.each))
    needed = {own.name: replace(own, required=True) for own in fields if own}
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


def _id(maker: Operation, role: Role) -> str:
    return f"{maker.id}.{role}"


def _roots(operation: Operation) -> set[str]:
    return set(map(root, telling_words(f"{operation.intent} {operation.summary}")))
