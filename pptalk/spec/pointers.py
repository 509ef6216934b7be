"""JSON Pointers and local `$ref`s. Nothing outside the document is ever opened."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import unquote

from pptalk.spec.model import Json

Node = dict[str, Any]
_LONGEST_CHAIN = 32
# Terminal colours, control characters, and the marks that make text read backwards.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")


def child(pointer: str, *keys: str | int) -> str:
    for key in keys:
        pointer += "/" + str(key).replace("~", "~0").replace("/", "~1")
    return pointer


def keys_of(pointer: str) -> list[str]:
    return [key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:]]


def node_at(document: Json, pointer: str) -> Json:
    """None when there is nothing at that place."""
    node = document
    for key in keys_of(pointer):
        if isinstance(node, dict):
            node = node.get(key)
        elif isinstance(node, list) and key.isdecimal() and len(key) < 10 and int(key) < len(node):
            node = node[int(key)]
        else:
            return None
    return node


def target_of(node: Json) -> str | None:
    """The pointer that a local `$ref` holds."""
    reference = node.get("$ref") if isinstance(node, dict) else None
    return unquote(reference[1:]) if isinstance(reference, str) and reference.startswith("#/") else None


def follow(document: Node, node: Json, pointer: str) -> tuple[Node, str]:
    """The object that a chain of `$ref`s ends at, and its place. Empty when it leads nowhere."""
    for _ in range(_LONGEST_CHAIN):
        if (target := target_of(node)) is None:
            return as_object(node), pointer
        node, pointer = node_at(document, target), target
    return {}, pointer


def as_object(value: Json) -> Node:
    return value if isinstance(value, dict) else {}


def as_list(value: Json) -> list[Json]:
    """A lone value counts as a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_text(value: Json) -> str:
    """One tidy line, or nothing when the value is not text."""
    if not isinstance(value, str):
        return ""
    return " ".join((value if value.isprintable() else _UNSEEN.sub("", value)).split())


def as_texts(value: Json) -> tuple[str, ...]:
    return tuple(text for item in as_list(value) if (text := as_text(item)))
