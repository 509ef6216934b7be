"""Fetches the options of fields that take their choices from another operation."""

from __future__ import annotations

import secrets

from chatbot.calls import Call, Caller
from chatbot.dialogue.memory import list_in
from chatbot.dialogue.world import Choices, World, needs_user
from pptalk.spec.model import Json, Lookup, Operation, Service

MOST_CHOICES = 2000


def fetch_choices(service: Service, operation: Operation, world: World, caller: Caller | None) -> None:
    """Put the choices into the world, unless they are there. A preview has no caller, and so no choices."""
    bodies: dict[str, Json] = {}
    for field in operation.fields.values():
        key = (service.id, operation.id, field.name)
        if field.lookup is None or key in world.choices:
            continue
        if field.lookup.operation not in bodies:
            bodies[field.lookup.operation] = _ask(service, field.lookup.operation, world, caller)
        world.choices[key] = _choices(bodies[field.lookup.operation], field.lookup)


def _ask(service: Service, operation_id: str, world: World, caller: Caller | None) -> Json:
    source = service.operations.get(operation_id)
    # Nobody confirms a lookup, so it must be an operation that needs no confirming.
    if caller is None or source is None or source.confirm or (needs_user(source) and world.user is None):
        return None
    outcome = caller.call(Call(service, source, {}, secrets.token_hex(16), world.now, world.user))
    return outcome.body if outcome.kind == "done" else None


def _choices(body: Json, lookup: Lookup) -> Choices | None:
    items = body.get(lookup.items) if lookup.items and isinstance(body, dict) else list_in(body)
    if not isinstance(items, list):
        return None
    pairs = (
        (item.get(lookup.value), item.get(lookup.label)) if isinstance(item, dict) else (item, item)
        for item in items[:MOST_CHOICES]
    )
    return {value: str(label or value)[:200] for value, label in pairs if isinstance(value, str | int)}
