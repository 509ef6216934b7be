"""Which of a business's operations make bookings, and which read, change or cancel those."""

from __future__ import annotations

from typing import Literal, NamedTuple

from chatbot.dialogue.world import Directory, Intent, needs_user
from pptalk.spec.model import Field, Kind, Operation, Service
from pptalk.spec.words import LISTS, root, split_name

Deed = Literal["read", "change", "cancel"]
_MAKING = ("book", "order")
_IN_A_SUMMARY = frozenset(
    {"book", "reserve", "rent", "hire", "order", "enrol", "enroll", "books", "reserves"}
)
_OF_A_BOOKING = frozenset(map(root, {*LISTS["bookings"], "reference", "ref", "confirmation", "order"}))
_UNDER_ITS_PATH = 4
_CODES = frozenset({"no", "nr", "num", "ref"})
_MOST_OPERATIONS = 40  # a service with more keeps records, which have their own ways


class Upkeep(NamedTuple):
    key: str  # its intent's
    operation: Operation
    deed: Deed
    reference: Field
    maker: Operation | None  # where the business takes such bookings by chat


def upkeep_of(service: Service, directory: Directory) -> list[Upkeep]:
    """For each maker and deed, the likeliest first."""
    if len(service.operations) > _MOST_OPERATIONS:
        return []
    own = {
        key: (operation, intent.verb)
        for key, operation in directory.operations_of(service).items()
        if (intent := directory.intent(key)) and not needs_user(operation)
    }
    deeds = {key: _deed(operation, verb) for key, (operation, verb) in own.items()}
    makers = [op for key, (op, verb) in own.items() if not deeds[key] and _may_make(op, verb)]
    found = []
    for key, (operation, _) in own.items():
        if (deed := deeds[key]) and (reference := _reference(operation)):
            kin = [(_kinship(maker, operation, reference), maker) for maker in makers]
            # One that lies under a maker's path is that maker's alone. Any other may serve them all.
            least = _UNDER_ITS_PATH if any(kinship == _UNDER_ITS_PATH for kinship, _ in kin) else 1
            served: list[tuple[int, Operation | None]] = [pair for pair in kin if pair[0] >= least]
            if not served and _names_a_booking(operation, reference) and not reference.refers:
                served = [(0, None)]
            found += [(kinship, Upkeep(key, operation, deed, reference, maker)) for kinship, maker in served]
    return [upkeep for _, upkeep in sorted(found, key=lambda pair: -pair[0])]


def upkeep_for(service: Service, maker: str, deed: Deed, directory: Directory) -> Upkeep | None:
    """`maker` is an operation's id, or empty for a booking that was made elsewhere."""
    fitting = (own for own in upkeep_of(service, directory) if own.deed == deed)
    return next((own for own in fitting if (own.maker.id if own.maker else "") == maker), None)


def as_upkeep(service: Service, operation: Operation, directory: Directory) -> Upkeep | None:
    if _reference(operation) is None:
        return None
    return next((own for own in upkeep_of(service, directory) if own.operation.id == operation.id), None)


def makes_bookings(operation: Operation, verb: str) -> bool:
    return not needs_user(operation) and not _deed(operation, verb) and _may_make(operation, verb)


def books(intent: Intent) -> bool:
    needed = {own.kind for own in intent.fields.values() if own.required}
    return _books(intent.verb, intent.summary) and needed != {Kind.REFERENCE}  # as "bookingStatus" needs


def _books(verb: str, summary: str) -> bool:
    """An operation's name may be the programmer's, such as createTicket, where its summary is plain."""
    return verb in _MAKING or not _IN_A_SUMMARY.isdisjoint(split_name(summary)[:1])


def _may_make(operation: Operation, verb: str) -> bool:
    needed = [own for own in operation.fields.values() if own.required and operation.resource is None]
    is_for_a_day = any(own.direction == "future" for own in needed)
    is_for_an_item = any(own.kind is Kind.REFERENCE for own in needed) and any(
        own.kind is Kind.PERSON for own in needed
    )
    return operation.confirm and (_books(verb, operation.summary) or is_for_a_day or is_for_an_item)


def _deed(operation: Operation, verb: str) -> Deed | None:
    if _reference(operation) is None:
        return None
    if not operation.confirm:
        return "read"
    if verb in ("cancel", "delete") or operation.method == "DELETE":
        return "cancel"
    return "change" if verb == "change" or operation.method in ("PUT", "PATCH") else None


def _reference(operation: Operation) -> Field | None:
    needed = [
        f for f in operation.fields.values() if f.required and not (f.internal or f.lookup or f.options)
    ]
    in_path = [own for own in needed if own.wire.place == "path"]
    coded = [f for f in needed if f.kind is Kind.TEXT and _CODES.intersection(split_name(f.name)[-1:])]
    named = (f for f in needed if f.kind is Kind.REFERENCE or (f in coded and len(needed) == 1))
    return in_path[0] if len(in_path) == 1 else next(named, None)


def _kinship(maker: Operation, other: Operation, reference: Field) -> int:
    if other.path.startswith(maker.path.rstrip("/") + "/") and maker.path.strip("/"):
        return _UNDER_ITS_PATH
    shared = _roots(maker.intent, maker.path) & _roots(other.intent, other.path) - _OF_A_BOOKING - {"api"}
    is_what_is_booked = reference.name in maker.fields  # as a room is, rather than its booking
    return 0 if is_what_is_booked else _names_a_booking(other, reference) * (1 + bool(shared))


def _names_a_booking(operation: Operation, reference: Field) -> bool:
    said = _roots(operation.intent, operation.summary, reference.name, reference.description)
    return not said.isdisjoint({*_OF_A_BOOKING, "cancel"})


def _roots(*texts: str) -> set[str]:
    return {root(word) for text in texts for word in split_name(text)}
