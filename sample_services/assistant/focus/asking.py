"""A request to the LLM that nobody waits too long for."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from pptalk.models.llm import Llm, LlmFailed

_POOL = ThreadPoolExecutor(8, "focus")


def ask(llm: Llm, system: str, user: str, schema: dict[str, Any], patience: float | None) -> dict[str, Any]:
    """Empty when there is no usable answer within `patience` seconds."""
    asking = _POOL.submit(llm.ask_json, system, user, schema)
    with suppress(LlmFailed, TimeoutError):
        return asking.result(patience).data
    asking.cancel()
    return {}


def closed_object(**properties: Any) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
