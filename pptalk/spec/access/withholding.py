"""What an owner keeps back: operations that are for members only, and fields that are switched off."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pptalk.spec.model import Field, Operation
from pptalk.spec.operations.leaves import Leaf
from pptalk.spec.pointers import Node, as_object

MEMBERS, OWN_KEY = "x-members", "x-own-key"


def for_members(document: Node, operation: Node | None = None) -> bool:
    """Whether the whole service, or else this Operation Object, is for members only."""
    return any(as_object(node).get(MEMBERS) is True for node in (document.get("info"), operation))


def is_switched_off(leaf: Leaf) -> bool:
    return leaf.keywords.get("x-chat") is False and not leaf.needed


def switched_on(fields: dict[str, Field], leaves: Sequence[Leaf]) -> dict[str, Field]:
    """An optional object goes with any part that it requires, and a variant with the field that picks it."""
    off = [leaf for leaf in leaves if is_switched_off(leaf)]
    if not off:
        return fields
    objects = tuple(f"{leaf.required_with}." for leaf in off if leaf.required and leaf.required_with)
    gone = {leaf.name for leaf in off} | {name for name in fields if name.startswith(objects)}
    return {
        name: replace(field, after=None) if field.after in gone else field
        for name, field in fields.items()
        if name not in gone and not (field.only_if and field.only_if[0] in gone)
    }


def without_lookups_in(
    withheld: Collection[str], operations: Mapping[str, Operation]
) -> dict[str, Operation]:
    """A field whose choices come from a withheld operation has none, and its value is typed."""

    def plain(field: Field) -> Field:
        return replace(field, lookup=None) if field.lookup and field.lookup.operation in withheld else field

    return {
        id: replace(operation, fields={name: plain(field) for name, field in operation.fields.items()})
        for id, operation in operations.items()
    }
