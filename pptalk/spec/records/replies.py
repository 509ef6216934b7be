"""What an operation answers with: one record or a list of them, and of which type."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pptalk.spec.operations.endpoints import Endpoint
from pptalk.spec.operations.schemas import Located, Shape, shape_of
from pptalk.spec.pointers import Node, as_object, child, follow
from pptalk.spec.records.naming import bare, first_of, ids_of
from pptalk.spec.words import singular, split_name

_SCHEMAS = "/components/schemas/"
_VIEWS = frozenset(
    str.split("""out read response dto schema public model summary detail base view full resource
    representation object entity db in output brief simple short api serializer""")
)
_OF_AN_ENVELOPE = re.compile(
    "total|count|page|size|limit|offset|next|prev|cursor|more|first|last$|sort|empty|number|status|success"
    "|message|error|meta|link|token|request|^(ok|object|type|kind|url|code|took|start|etag)$"
)
_FACTS_OF_ONE, _FACTS_OF_ANY = (
    3,
    7,
)  # that make a record of a reply with a list: at one's address, and anywhere
_MOST_PROPERTIES = 120


class Property(NamedTuple):
    type: str
    many: bool
    thing: str  # its type of record, if it is one


@dataclass(frozen=True, slots=True)
class Reply:
    thing: str = ""  # from the schema's name, if it has one
    many: bool = False
    items: str = ""  # the key that it is wrapped in
    properties: Mapping[str, Property] = field(default_factory=dict)


class Replies:
    """Operations share their schemas, so each is read once."""

    def __init__(self, document: Node) -> None:
        self._document = document
        self._properties: dict[frozenset[str], dict[str, Property]] = {}

    def of(self, endpoint: Endpoint) -> Reply | None:
        """None where the document does not say."""
        is_addressed = endpoint.path.rstrip("/").endswith("}")
        for status, written in sorted(
            as_object(endpoint.node.get("responses")).items(), key=lambda r: str(r[0])
        ):
            reply = follow(self._document, written, child(endpoint.pointer, "responses", status))
            if str(status).startswith("2") and (
                found := self._unwrapped(
                    self._content(*reply), _FACTS_OF_ONE if is_addressed else _FACTS_OF_ANY
                )
            ):
                return found
        return None

    def taken_by(self, endpoint: Endpoint) -> dict[str, Property]:
        """The properties of the request's body that may be written."""
        body = follow(
            self._document, endpoint.node.get("requestBody"), child(endpoint.pointer, "requestBody")
        )
        shape = self._content(*body)
        return {
            name: self._property(parts)
            for name, parts in shape.properties.items()
            if not shape_of(self._document, parts).keywords.get("readOnly")
        }

    def _content(self, holder: Node, pointer: str) -> Shape:
        content = as_object(holder.get("content"))
        media = min(content, key=lambda name: "json" not in name, default="")
        schema = as_object(content.get(media)).get("schema")
        return shape_of(self._document, [(schema, child(pointer, "content", media, "schema"))])

    def _unwrapped(self, shape: Shape, enough_facts: int) -> Reply | None:
        if shape.type == "array":
            return self._reply(shape_of(self._document, shape.items), many=True)
        if not shape.properties:
            return None
        own = self._reply(shape)
        facts = [
            n for n, held in own.properties.items() if not (held.many or _OF_AN_ENVELOPE.search(bare(n)))
        ]
        if len(facts) >= enough_facts or first_of(
            (*ids_of(own.thing), "name", "title", "slug"), own.properties
        ):
            return own
        inner = {name: shape_of(self._document, parts) for name, parts in list(shape.properties.items())[:20]}
        lists = {n: shape_of(self._document, s.items) for n, s in inner.items() if s.type == "array"}
        objects = {name: one for name, one in inner.items() if one.properties}
        for many, found in ((True, lists), (False, objects if len(inner) <= 3 else {})):
            key = max(found, key=lambda name: len(found[name].properties), default="")
            if key and found[key].properties and key not in ("errors", "links"):
                return self._reply(found[key], key, many=many)
        return own

    def _reply(self, shape: Shape, items: str = "", *, many: bool = False) -> Reply:
        key = frozenset(shape.property_places)
        if key not in self._properties:
            listed = list(shape.properties.items())[:_MOST_PROPERTIES]
            self._properties[key] = {name: self._property(parts) for name, parts in listed}
        return Reply(_thing(shape), many, items, self._properties[key])

    def _property(self, parts: list[Located]) -> Property:
        shape = shape_of(self._document, parts)
        one = shape_of(self._document, shape.items) if shape.type == "array" else shape
        return Property(one.type, one is not shape, _thing(one))


def _thing(shape: Shape) -> str:
    """`CustomerOut` and `models.Customer` are both a customer."""
    names = [p.removeprefix(_SCHEMAS) for p in shape.places if p.startswith(_SCHEMAS) and p.count("/") == 3]
    named = ([w for w in split_name(name.rpartition(".")[2]) if w not in _VIEWS] for name in sorted(names))
    return (
        singular(" ".join(max(named, key=lambda words: len(words), default=[]))) if shape.properties else ""
    )
