"""Writing PPTalk keys on a document's operations and fields, in place."""

from __future__ import annotations

from collections.abc import Mapping

from pptalk.spec.model import Json
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.leaves import Leaf, inputs_of
from pptalk.spec.operations.schemas import shape_of
from pptalk.spec.pointers import Node, as_object, node_at


def operation_node(document: Node, operation_id: str) -> Node:
    """The Operation Object, to be changed at will. Raises KeyError."""
    return _endpoint(document, operation_id).node


def field_pointers(document: Node, operation_id: str) -> dict[str, str]:
    """Where each field is defined, by its name. Fields that share a place share their keys."""
    return {leaf.name: leaf.pointer for leaf in _leaves(document, operation_id)}


def edit_field(document: Node, operation_id: str, field_name: str, changes: Mapping[str, Json]) -> None:
    """Set keys such as x-custom-question, x-value and x-internal. None removes one. Raises KeyError."""
    write_keys(document, field_pointers(document, operation_id)[field_name], changes)


def write_keys(document: Node, pointer: str, changes: Mapping[str, Json]) -> None:
    node = node_at(document, pointer) if pointer else None
    if not isinstance(node, dict):
        return
    schema = as_object(node.get("schema")) if "in" in node else {}
    for key, value in changes.items():
        on_schema = key == "x-value" and schema and "$ref" not in schema
        holder, other = (schema, node) if on_schema else (node, schema)
        other.pop(key, None)
        if value is None:
            holder.pop(key, None)
            _hide_inherited(document, node, pointer, key)
        else:
            _make_room(document, node, pointer)
            holder[key] = value


def _hide_inherited(document: Node, node: Node, pointer: str, key: str) -> None:
    """A shared schema keeps its key for its other users, so this one overrules it."""
    parts = (
        [(node["schema"], f"{pointer}/schema")] if "in" in node and "schema" in node else [(node, pointer)]
    )
    blanks: dict[str, Json] = {"x-value": [], "x-internal": False, "x-chat": True}
    if key in blanks and key in shape_of(document, parts).keywords:
        node[key] = blanks[key]


def _make_room(document: Node, node: Node, pointer: str) -> None:
    """OpenAPI 3.0 tells other tools to ignore whatever stands beside a `$ref`."""
    if "$ref" in node and "allOf" not in node and str(document.get("openapi")).startswith("3.0"):
        shape = shape_of(document, [(node, pointer)])
        if shape.type not in ("object", "array") and not shape.variants:
            node["allOf"] = [{"$ref": node.pop("$ref")}]


def _endpoint(document: Node, operation_id: str) -> Endpoint:
    return {endpoint.id: endpoint for endpoint in endpoints_of(document)}[operation_id]


def _leaves(document: Node, operation_id: str) -> list[Leaf]:
    return inputs_of(document, _endpoint(document, operation_id)).leaves
