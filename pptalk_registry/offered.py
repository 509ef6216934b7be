"""The part of a document that is offered to the public."""

from __future__ import annotations

from collections.abc import Iterator

from pptalk.spec.access.withholding import for_members, is_switched_off
from pptalk.spec.documents.parsing import copy_document
from pptalk.spec.model import Json
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.leaves import Leaf, inputs_of
from pptalk.spec.operations.reading import business_tags
from pptalk.spec.pointers import (
    Node,
    as_list,
    as_object,
    as_text,
    as_texts,
    follow,
    keys_of,
    node_at,
    target_of,
)

_OWN_KEYS = frozenset(
    {"openapi", "info", "servers", "security", "tags", "paths", "externalDocs", "jsonSchemaDialect"}
)
_MOVED = "x-parts"


def only_offered(given: Node, repaired: Node) -> Node:
    """The document as it was given if all of it is offered. Else the rest of it, as OpenAPI 3."""
    document: Node = copy_document(repaired)
    endpoints = list(endpoints_of(document))
    kept: list[Endpoint] = []
    leaves: list[Leaf] = []
    for endpoint in endpoints:
        if endpoint.node.get("x-chat") is not False and not for_members(document, endpoint.node):
            inputs = inputs_of(document, endpoint)
            if not inputs.obstacle:
                kept.append(endpoint)
                leaves += inputs.leaves
    off = {leaf.pointer for leaf in leaves if is_switched_off(leaf)}
    off -= {leaf.pointer for leaf in leaves if not is_switched_off(leaf)}
    if len(kept) == len(endpoints) and not off and not _has_hidden_parts(document):
        return given

    _drop_fields(document, {id(node_at(document, pointer)) for pointer in off if pointer})
    public = {key: value for key, value in document.items() if key in _OWN_KEYS}
    public["paths"] = {}
    for endpoint in kept:
        shared = {key: endpoint.item[key] for key in ("servers", "parameters") if key in endpoint.item}
        public["paths"].setdefault(endpoint.path, shared)[endpoint.method.lower()] = endpoint.node
    if "tags" in public:
        used = {name for endpoint in kept for name in as_texts(endpoint.node.get("tags"))}
        public["tags"] = [
            tag
            for tag in public["tags"]
            if as_text(tag.get("name")) in used or business_tags({"tags": [tag]}, endpoints)
        ]
    _add_what_is_used(public, document, {endpoint.id for endpoint in kept})
    return public


def _objects_in(node: Json) -> Iterator[Node]:
    """Each is given before what it holds is read, so that it may be changed."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting += node.values()
        elif isinstance(node, list):
            waiting += node


def _has_hidden_parts(document: Node) -> bool:
    is_set_aside = any(key.startswith("x-") for key in document["paths"])
    has_other_requests = any(key in document for key in ("webhooks", "x-webhooks", "x-ms-paths"))
    return (
        is_set_aside
        or has_other_requests
        or any(node.get("x-internal") is True for node in _objects_in(document))
    )


def _drop_fields(document: Node, off: set[int]) -> None:
    """By identity, since dropping one parameter moves the next."""

    def is_off(node: Node, required: bool) -> bool:
        is_hidden = any(holder.get("x-internal") is True for holder in (node, as_object(node.get("schema"))))
        return id(node) in off or (is_hidden and not required and node.get("required") is not True)

    dropped: list[tuple[Node, str, Json]] = []
    for node in _objects_in(document):
        if isinstance(node.get("parameters"), list):
            left = [one for one in node["parameters"] if not is_off(follow(document, one, "")[0], False)]
            dropped.append((node, "parameters", left))
        required, properties = as_list(node.get("required")), as_object(node.get("properties"))
        gone = [
            name
            for name, one in properties.items()
            if isinstance(one, dict) and is_off(one, name in required)
        ]
        if gone:
            dropped.append((node, "properties", {n: one for n, one in properties.items() if n not in gone}))
            dropped.append((node, "required", [name for name in required if name not in gone]))
    for node, key, left in dropped:
        node[key] = left
        if key == "required" and not left:
            del node[key]


def _add_what_is_used(public: Node, document: Node, offered: set[str]) -> None:
    """Copies the components that the offered operations refer to, and cuts what points to the others."""
    waiting: list[Json] = [public["paths"], {"security": public.get("security")}]
    moved: dict[str, str] = {}
    while waiting:
        for node in _objects_in(waiting.pop()):
            _forget_the_rest(node, offered)
            used = list(_components_named_in(node))
            if (target := target_of(node)) and not target.startswith("/components/"):
                # It lies in another operation, which may have gone.
                name = moved.setdefault(target, f"part{len(moved) + 1}")
                document.setdefault("components", {}).setdefault(_MOVED, {})[name] = node_at(document, target)
                node["$ref"], used = f"#/components/{_MOVED}/{name}", [*used, (_MOVED, name)]
            for kind, name in used:
                part = as_object(as_object(document.get("components")).get(kind)).get(name)
                if part is not None and name not in public.setdefault("components", {}).setdefault(kind, {}):
                    public["components"][kind][name] = part
                    waiting.append(part)


def _components_named_in(node: Node) -> Iterator[tuple[str, str]]:
    mapping = as_object(as_object(node.get("discriminator")).get("mapping"))
    references = [
        text if "/" in text else f"#/components/schemas/{text}" for text in as_texts([*mapping.values()])
    ]
    for holder in (node, *({"$ref": reference} for reference in references)):
        keys = keys_of(target_of(holder) or "")
        if len(keys) > 2 and keys[0] == "components":
            yield keys[1], keys[2]
    if isinstance(node.get("security"), list):
        yield from (("securitySchemes", name) for way in node["security"] for name in as_object(way))


def _forget_the_rest(node: Node, offered: set[str]) -> None:
    choices = as_object(node.get("x-choices"))
    sources = (choices.get("operation"), as_object(choices.get("then")).get("operation"))
    if any(isinstance(source, str) and as_text(source) not in offered for source in sources):
        del node["x-choices"]
    if "responses" in node and not isinstance(node.get("properties"), dict):
        node.pop("callbacks", None)
    if isinstance(node.get("description"), str):  # a response, and not an object's properties
        node.pop("links", None)
    for key in [key for key in node if key.startswith("x-original-")]:
        del node[key]
