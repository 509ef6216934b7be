"""Discriminators on a parent schema, whose children include it with `allOf`."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from pptalk.spec.model import Json
from pptalk.spec.pointers import Node, as_list, as_object, as_text, child, keys_of, node_at, target_of

_SCHEMAS = "/components/schemas"
_OWN_NAME_KEYS = ("x-discriminator-value", "x-ms-discriminator-value")


def selector_of(schema: Node) -> str:
    return as_text(as_object(schema.get("discriminator")).get("propertyName"))


def mapping_of(schema: Node) -> dict[str, str]:
    """Each value of the discriminator, and the place of its schema."""
    mapping = as_object(as_object(schema.get("discriminator")).get("mapping"))
    return {value: target_of({"$ref": to}) or child(_SCHEMAS, str(to)) for value, to in mapping.items()}


def values_for(document: Node, parent: Node, place: str) -> list[str]:
    """The values of the parent's discriminator that stand for the schema at this place."""
    mapped = [value for value, target in mapping_of(parent).items() if target == place]
    schema = as_object(node_at(document, place))
    return mapped or [
        next(filter(None, (as_text(schema.get(k)) for k in _OWN_NAME_KEYS)), keys_of(place)[-1])
    ]


class Families:
    def __init__(self, document: Node) -> None:
        self._document = document

    def choices(self, parent_place: str, included: set[str], allowed: list[Json]) -> dict[Json, str]:
        """The discriminator's values for a schema that includes these places, and the place of each one's.

        A parent may be any of its descendants. A child is itself, or one of its own descendants.
        `allowed` is the property's enum, if it has one.
        """
        parent = as_object(node_at(self._document, parent_place))
        mapped = [to for to in mapping_of(parent).values() if isinstance(node_at(self._document, to), dict)]
        family = list(dict.fromkeys([*mapped, *self._descendants(parent_place)]))
        own = [place for place in family if place in included and place != parent_place]
        if own:
            youngest = min(own, key=lambda place: len(self._descendants(place)))
            family = [youngest, *self._descendants(youngest)]
        found = {value: place for place in family for value in values_for(self._document, parent, place)}
        if not allowed:
            return dict(found)
        # Documents often list `cat` in the enum, call the schema `Cat` and give no mapping.
        by_name = {value.casefold(): place for value, place in found.items()}
        places = {value: found.get(value) or by_name.get(str(value).casefold(), "") for value in allowed}
        if own or not any(places.values()):
            return {value: place for value, place in places.items() if place}
        return {value: place or parent_place for value, place in places.items()}

    def _descendants(self, place: str) -> list[str]:
        found, seen = [place], {place}
        for member in found:  # it grows
            found += [one for one in self._children.get(member, ()) if one not in seen]
            seen.update(self._children.get(member, ()))
        return found[1:]

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for name, schema in as_object(node_at(self._document, _SCHEMAS)).items():
            parts = as_list(as_object(schema).get("allOf"))
            for parent in dict.fromkeys(filter(None, map(target_of, parts))):
                children[parent].append(child(_SCHEMAS, name))
        return children
