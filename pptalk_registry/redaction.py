"""A document as the public may read it."""

from __future__ import annotations

from pptalk.spec.extensions import HIDDEN
from pptalk.spec.model import Json
from pptalk.spec.pointers import as_object
from pptalk.spec.words import holds, words_of

_VALUES = ("default", "example", "examples", "x-example", "enum", "const", "value", "x-value")


def without_secrets(node: Json, name: str = "", secret: bool = False) -> Json:
    """Hides the constants that the platform sends, and any value written on a key, token or password."""
    if isinstance(node, list):
        return [without_secrets(item, name, secret) for item in node]
    if not isinstance(node, dict):
        return node
    if "in" in node and isinstance(node.get("name"), str):
        name = node["name"]
    internal = as_object(node.get("x-internal"))
    secret = secret or internal.get("source") in ("constant", "secret") or _names_a_secret(name)
    shown: dict[str, Json] = {}
    for key, value in node.items():
        if key == "x-internal" and internal.get("source") == "constant":
            shown[key] = internal | {"value": HIDDEN}
        elif secret and key in _VALUES:
            shown[key] = [HIDDEN] if isinstance(value, list) else HIDDEN
        else:
            shown[key] = without_secrets(value, key, secret and key in ("schema", "items", "allOf"))
    return shown


def _names_a_secret(name: str) -> bool:
    words = words_of(name)
    return not name.startswith("/") and (
        holds(words, "secrets") or words[-1:] in (("token",), ("password",), ("secret",), ("authorization",))
    )
