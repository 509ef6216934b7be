"""Whose places an operation takes, and which of its fields says of what kind."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pptalk.spec.bookings.booking_fields import choice_fields
from pptalk.spec.model import Operation, Service


def holder_of(operation: Operation, operations: Mapping[str, Operation]) -> Operation | None:
    """The one at the end of its `shares`. None if they lead to no places."""
    seen: set[str] = set()
    own: Operation | None = operation
    while own and own.capacity and own.id not in seen:
        if not own.capacity.shares:
            return own
        seen.add(own.id)
        own = operations.get(own.capacity.shares)
    return None


def with_its_places(maker: Operation, makers: Mapping[str, Operation]) -> Operation:
    """Its `shares` then names the holder itself, whose numbers it has. Keys of no use are emptied."""
    if maker.capacity is None:
        return maker
    holder, choices = holder_of(maker, makers) or maker, choice_fields(maker)
    assert holder.capacity
    places_of = holder.capacity.places_of if holder.capacity.each in choice_fields(holder) else {}
    alike = (name for name, own in choices.items() if set(map(str, own.options)) <= places_of.keys())
    named = (name for name in (maker.capacity.each, holder.capacity.each) if name in choices)
    capacity = replace(
        maker.capacity, shares=holder.id * (holder is not maker), places=holder.capacity.places,
        each=next(named, next(alike, "")) if places_of else "", places_of=places_of,
    )  # fmt: skip
    return replace(maker, capacity=capacity)


def pool_of(maker: Operation, service: Service) -> list[Operation]:
    """All that take the same places, itself among them. The service is one from `as_hosted`."""
    others = (own for own in service.operations.values() if own.capacity and _holder(own) == _holder(maker))
    return list(others) or [maker]


def _holder(maker: Operation) -> str:
    return (maker.capacity and maker.capacity.shares) or maker.id
