"""A document without its secrets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pptalk.spec.access.stray_keys import names_a_secret, without_keys
from pptalk.spec.documents.extensions import HIDDEN
from pptalk.spec.model import Json
from pptalk.spec.pointers import as_list, as_object

_VALUES = ("default", "example", "examples", "x-example", "enum", "const", "value", "x-value")
# Hiding part of one of these would break the document, or keep back what was written to be told.
_AS_WRITTEN = (
    "$ref",
    "operationId",
    "pattern",
    "x-pattern",
    "required",
    "name",
    "enum",
    "tags",
    "x-facts",
    "x-faq",
    "x-hours",
    "x-timezone",
)
_SHORTEST_SECRET = 6  # hiding anything shorter would blank out ordinary words


def without_secrets(document: Json, known: Iterable[str] = ()) -> Json:
    """Hides the constants that the platform sends, values written on a key or password, and keys in text.

    The `known` secrets are hidden wherever they stand.
    """
    secrets = {text for text in (*known, *_written_secrets(document)) if len(text) >= _SHORTEST_SECRET}
    # A header's value is stored with its scheme, as in "token 5f2…", and may be quoted without.
    secrets |= {last for text in secrets if len(last := text.rpartition(" ")[2]) >= 2 * _SHORTEST_SECRET}
    return _without_copies(_hidden(document), sorted(secrets, key=len, reverse=True)[:100])


def _hidden(node: Json, name: str = "", secret: bool = False) -> Json:
    if isinstance(node, list):
        return [_hidden(item, name, secret) for item in node]
    if not isinstance(node, dict):
        return without_keys(node) if isinstance(node, str) and name not in _AS_WRITTEN else node
    name, internal = _own_name(node, name), as_object(node.get("x-internal"))
    secret = secret or internal.get("source") in ("constant", "secret") or names_a_secret(name)
    shown: dict[str, Json] = {}
    for key, value in node.items():
        if key == "x-internal" and internal.get("source") == "constant":
            shown[key] = internal | {"value": HIDDEN}
        elif key in ("x-facts", "x-faq"):
            shown[key] = value
        elif secret and key in _VALUES:
            shown[key] = [HIDDEN] if isinstance(value, list) else HIDDEN
        elif isinstance(value, str) and _holds_a_secret(key, value):
            shown[key] = HIDDEN
        else:
            shown[key] = _hidden(value, key, secret and key in ("schema", "items", "allOf"))
    return shown


def _own_name(node: Json, key: str) -> str:
    return str(node["name"]) if "in" in node and isinstance(node.get("name"), str) else key


def _holds_a_secret(key: str, value: str) -> bool:
    """As in an example, {"api_key": "…"}, and unlike an OAuth scope or a discriminator's mapping."""
    return names_a_secret(key) and ":" not in key and not value.startswith("#/")


def _written_secrets(node: Json, name: str = "", secret: bool = False) -> Iterator[str]:
    """A key that is a field's default is often in a description too."""
    if isinstance(node, list):
        for item in node:
            yield from _written_secrets(item, name, secret)
    elif isinstance(node, dict):
        secret = secret or names_a_secret(_own_name(node, name))
        internal = as_object(node.get("x-internal"))
        if secret:
            values = [
                node.get("default"),
                internal.get("value") if internal.get("source") == "constant" else "",
            ]
            texts = (text for value in values for text in as_list(value) if isinstance(text, str))
            yield from (text for text in texts if not text.isalpha())
        for key, value in node.items():
            yield from _written_secrets(value, key, secret and key in ("schema", "items", "allOf"))


def _without_copies(node: Json, secrets: list[str]) -> Json:
    if not secrets:
        return node
    if isinstance(node, dict):
        return {key: _without_copies(value, secrets) for key, value in node.items()}
    if isinstance(node, list):
        return [_without_copies(item, secrets) for item in node]
    for secret in secrets if isinstance(node, str) else ():
        node = node.replace(secret, HIDDEN)
    return node
