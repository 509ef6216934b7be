"""One plain view of a schema, whatever `$ref`, `allOf` and nullable forms it was written in."""

from __future__ import annotations

from collections.abc import Sized
from dataclasses import dataclass, field

from pptalk.spec.model import Json
from pptalk.spec.pointers import Node, as_list, as_object, child, node_at, target_of

Located = tuple[Json, str]  # a schema as written, and its pointer
_MOST_PARTS = 200
_STRUCTURE = frozenset({"$ref", "allOf", "anyOf", "oneOf", "properties", "required", "items"})
_TIGHTER = {
    **dict.fromkeys(("minimum", "minLength", "minItems"), max),
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), min),
}


@dataclass(slots=True)
class Shape:
    keywords: Node = field(default_factory=dict)  # the outermost wins; of two limits, the tighter
    properties: dict[str, list[Located]] = field(default_factory=dict)
    required: set[str] = field(default_factory=set)
    items: list[Located] = field(default_factory=list)
    variants: list[Located] = field(default_factory=list)  # of `oneOf` or `anyOf`
    places: set[str] = field(default_factory=set)  # of every part, so that none is merged twice
    parent: str = ""  # the place of the part that has the discriminator
    size: int = 1  # roughly, how much was read to make it

    @property
    def property_places(self) -> set[str]:
        return {pointer for parts in self.properties.values() for _, pointer in parts}

    @property
    def type(self) -> str:
        if declared := self.keywords.get("type"):
            return str(declared)
        if self.properties:
            return "object"
        if self.items:
            return "array"
        samples = self.keywords.get("enum") or [self.keywords.get("default")]
        return json_type(samples[0]) if isinstance(samples[0], int | float) else "string"


def json_type(value: Json) -> str:
    names = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
    return names.get(type(value), "null")


def is_number(value: Json) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def shape_of(document: Node, parts: list[Located]) -> Shape:
    """What holds for a value that must satisfy all the parts."""
    shape = Shape()
    for schema, pointer in parts:
        _merge(document, shape, schema, pointer)
    return shape


def _merge(document: Node, shape: Shape, schema: Json, pointer: str) -> None:
    if not isinstance(schema, dict) or pointer in shape.places or len(shape.places) >= _MOST_PARTS:
        return
    shape.places.add(pointer)
    lengths = (len(v) // (500 if isinstance(v, str) else 20) for v in schema.values() if isinstance(v, Sized))
    shape.size += 1 + len(schema) // 20 + sum(lengths)
    if "discriminator" in schema and "discriminator" not in shape.keywords:
        shape.parent = pointer
    for key, value in schema.items():
        if key not in _STRUCTURE:
            _add_keyword(shape.keywords, key, value)
    if (target := target_of(schema)) is not None:
        _merge(document, shape, node_at(document, target), target)
    for index, part in enumerate(as_list(schema.get("allOf"))):
        _merge(document, shape, part, child(pointer, "allOf", index))
    for name, part in as_object(schema.get("properties")).items():
        shape.properties.setdefault(name, []).append((part, child(pointer, "properties", name)))
    shape.required.update(name for name in as_list(schema.get("required")) if isinstance(name, str))
    if isinstance(schema.get("items"), dict):
        shape.items.append((schema["items"], child(pointer, "items")))
    for key in ("oneOf", "anyOf"):
        if key in schema:
            branches = [(part, child(pointer, key, i)) for i, part in enumerate(as_list(schema[key]))]
            real = [branch for branch in branches if not _is_null(branch[0])]
            if len(real) < len(branches):
                shape.keywords["nullable"] = True
            # "One, or a list of them" is no choice to put to the user.
            real = [one for one in real if not any(as_object(one[0]).get("items") == b[0] for b in real)]
            if len(real) == 1:
                _merge(document, shape, *real[0])
            elif not shape.variants:
                shape.variants = real


def _is_null(schema: Json) -> bool:
    schema = as_object(schema)
    return schema.get("type", "") in ("null", ["null"]) or schema.get("enum") == [None]


def _add_keyword(keywords: Node, key: str, value: Json) -> None:
    if key == "const":
        key, value = "enum", [value]
    if key in ("type", "enum"):
        real = [item for item in as_list(value) if item is not None and (key, item) != ("type", "null")]
        if len(real) < len(as_list(value)):
            keywords["nullable"] = True
        if not real:
            return
        if key == "enum":
            if "enum" in keywords:
                allowed = set(map(repr, real))
                real = [item for item in keywords["enum"] if repr(item) in allowed] or keywords["enum"]
            keywords["enum"] = real
            return
        value = next((name for name in real if name not in ("object", "array")), real[0])
    if key in _TIGHTER and is_number(value) and is_number(keywords.get(key)):
        keywords[key] = _TIGHTER[key](value, keywords[key])
    else:
        keywords.setdefault(key, value)
