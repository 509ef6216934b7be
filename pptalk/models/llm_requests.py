"""What a request to a language model holds, and what can stand in for a part that its server refuses."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Set
from typing import Any

_ROOM_TO_REASON = 4  # max_completion_tokens counts the hidden reasoning as well as the answer
_ESCAPED = re.compile(r'["\\\x00-\x1f]')


def messages(system: str, user: str, schema: dict[str, Any]) -> list[Any]:
    # Some servers accept a schema and ignore it, and none shows it to the model for certain.
    shape = json.dumps(_outline(schema), ensure_ascii=False)
    system = f"{system}\n\nAnswer with one JSON object of this shape, and nothing else:\n{shape}"
    return [{"role": "system", "content": _encodable(system)}, {"role": "user", "content": _encodable(user)}]


def options(
    schema: dict[str, Any], most_tokens: int, refused: Set[str], *, at_openai: bool
) -> dict[str, Any]:
    """Of each group of parameters, the first that was not refused."""
    described = {"name": "answer", "schema": schema, "strict": _is_strict(schema)}
    # OpenAI has deprecated the first, but some servers ignore the second and would never stop.
    limits = [("max_tokens", most_tokens), ("max_completion_tokens", most_tokens * _ROOM_TO_REASON)]
    groups: list[Iterable[tuple[str, Any]]] = [
        [("response_format", {"type": "json_schema", "json_schema": described})],
        [("temperature", 0), ("reasoning_effort", "low")],  # a model that takes no temperature reasons
        reversed(limits) if at_openai else limits,
    ]
    firsts = (next((option for option in group if option[0] not in refused), None) for group in groups)
    return dict(filter(None, firsts))


def _encodable(text: str) -> str:
    """JSON from a browser can hold half a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def _outline(schema: dict[str, Any]) -> Any:
    """An answer with placeholders. Shown the schema itself, small models answer with the schema."""
    if "properties" in schema:
        return {name: _outline(part) for name, part in schema["properties"].items()}
    if "items" in schema:
        return [_outline(schema["items"])]
    choices = " | ".join(str(choice) or "empty" for choice in schema.get("enum", ()))
    return f"<{choices or schema.get('description') or schema.get('type', 'anything')}>"


def _is_strict(schema: dict[str, Any]) -> bool:
    """OpenAI enforces a schema only if its objects are closed and whole, and no name in it needs escaping."""
    properties = schema.get("properties", {})
    if any(_ESCAPED.search(str(name)) for name in (*properties, *schema.get("enum", ()))):
        return False
    if schema.get("type") == "object" and (
        set(schema.get("required", ())) != set(properties) or schema.get("additionalProperties") is not False
    ):
        return False
    parts = (*properties.values(), *schema.get("anyOf", ()), schema.get("items"))
    return all(map(_is_strict, filter(None, parts)))
