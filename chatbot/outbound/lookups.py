"""The reads that nobody confirms: a field's options, and records."""

from __future__ import annotations

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from chatbot.calls import Call, Caller, Outcome
from chatbot.dialogue.actions import Look
from chatbot.dialogue.records import pages
from chatbot.dialogue.world import Choices, Found, World, needs_user
from pptalk import effort
from pptalk.call_reasons import Fault, Reason
from pptalk.spec.model import Json, Lookup, Operation, Service

MOST_CHOICES = 2000
MOST_LOOKS = 24  # in one turn
READING_SECONDS = 10.0  # after which a turn starts no more reads
_AT_ONCE = 20


class Reads:
    """One turn's. A preview has no caller, and so finds nothing."""

    def __init__(self, caller: Caller | None) -> None:
        self.caller = caller
        self._deadline = time.monotonic() + READING_SECONDS

    def choices(self, service: Service, operation: Operation, world: World) -> None:
        """Put the choices into the world, unless they are there."""
        keyed = {(service.id, operation.id, name): own.lookup for name, own in operation.fields.items()}
        wanted = {key: lookup for key, lookup in keyed.items() if lookup and key not in world.choices}
        ids = dict.fromkeys(lookup.operation for lookup in wanted.values())
        sources = [service.operations[id] for id in ids if id in service.operations]
        with effort.waiting(), ThreadPoolExecutor(_AT_ONCE) as pool:
            each = pool.map if len(sources) > 1 else map
            outcomes = each(lambda source: self._ask(service, source, {}, world), sources)
            found = {source.id: outcome for source, outcome in zip(sources, outcomes, strict=True)}
        for key, lookup in wanted.items():
            effort.checkpoint()
            outcome, source = found.get(lookup.operation), service.operations.get(lookup.operation)
            world.choices[key] = (
                _choices(outcome.body, lookup, source)
                if source and outcome and outcome.kind == "done"
                else None
            )

    def records(self, look: Look, world: World) -> None:
        """Put what the look finds into the world."""
        items, values = list[Json](), look.values if len(world.found) < MOST_LOOKS else None
        found = Found(has_failed=True)
        for _ in range(look.pages):
            outcome = None if values is None else self._ask(look.service, look.operation, values, world)
            if values is None or outcome is None or outcome.kind != "done" or outcome.is_clipped:
                found = found if items else _nothing(outcome, self.caller)
                found = replace(found, refusal=outcome) if outcome and outcome.kind == "refused" else found
                break
            page = pages.items_in(outcome.body, look.operation)
            items += [pages.item_in(outcome.body, look.operation) or {}] if page is None else page
            values = pages.following(look.operation, values, outcome, len(items))
            is_cut_short = (pages.total_of(outcome) or 0) > len(items) if page else False
            found = Found(tuple(items[:MOST_CHOICES]), is_whole=values is None and not is_cut_short)
        world.found[look.key] = found

    def _ask(
        self, service: Service, source: Operation, values: dict[str, Json], world: World
    ) -> Outcome | None:
        # Nobody confirms a lookup, so it must be an operation that needs no confirming.
        if self.caller is None or source.confirm or (needs_user(source) and world.user is None):
            return None
        if time.monotonic() > self._deadline:
            return Outcome("unavailable", detail=Reason(Fault.LATE))
        return self.caller.call(Call(service, source, values, secrets.token_hex(16), world.now, world.user))


def fetch_choices(service: Service, operation: Operation, world: World, caller: Caller | None) -> None:
    """Outside a turn."""
    Reads(caller).choices(service, operation, world)


def _nothing(outcome: Outcome | None, caller: Caller | None) -> Found:
    if outcome is None:
        return Found(has_failed=True, why="" if caller else Reason(Fault.PREVIEW))
    if outcome.status == 404:
        return Found(is_whole=True)
    return Found(
        has_failed=True, why=outcome.detail, is_barred=outcome.kind == "blocked" and bool(outcome.detail)
    )


def _choices(body: Json, lookup: Lookup, source: Operation) -> Choices | None:
    items = (
        body.get(lookup.items) if lookup.items and isinstance(body, dict) else pages.items_in(body, source)
    )
    if not isinstance(items, list):
        return None
    pairs = (
        (item.get(lookup.value), item.get(lookup.label)) if isinstance(item, dict) else (item, item)
        for item in items[:MOST_CHOICES]
    )
    return {value: str(label or value)[:200] for value, label in pairs if isinstance(value, str | int)}
