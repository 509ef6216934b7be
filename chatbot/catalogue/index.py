"""The services that a conversation can reach."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from chatbot.catalogue.intents import Embed, IntentIndex, Vectors
from chatbot.catalogue.meaning import domain_of, key_of
from chatbot.catalogue.voting import Voter
from chatbot.dialogue.world import Businesses, Intent
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.options import OptionIndex
from pptalk.spec.model import Field, Operation, Service
from pptalk.spec.words import singular

_NOT_OF_THE_NAME = frozenset({"the", "api", "service", "ltd", "inc", "co", "and", "&", "of"})


class Catalogue:
    def __init__(self, embed: Embed, services: Iterable[Service] = ()) -> None:
        self._lock = threading.Lock()
        self._intents = IntentIndex(embed)
        self._services: dict[str, Service] = {}
        self._positions: dict[str, int] = {}
        self._ids: list[str] = []
        self._fields: dict[str, Field] = {}
        self._names: OptionIndex[str] = OptionIndex({})
        self._bearers: dict[str, Businesses] = {}
        self.update({service.id: service for service in services})

    def update(self, services: Mapping[str, Service | None]) -> None:
        """Add, replace or (with None) remove services."""
        with self._lock:
            for service_id, service in services.items():
                if old := self._services.get(service_id):
                    self._toggle(old)
                if service is None:
                    self._services.pop(service_id, None)
                    continue
                if service_id not in self._positions:
                    self._positions[service_id] = len(self._ids)
                    self._ids.append(service_id)
                self._services[service_id] = service = self._interned(service)
                self._toggle(service)
            self._intents.settle()

    def intent(self, key: str) -> Intent | None:
        return self._intents.get(key)

    def intents(self) -> list[Intent]:
        return self._intents.all()

    def intents_of(self, service: Service) -> list[Intent]:
        keys = (key_of(service, operation) for operation in service.operations.values() if operation.chat)
        return list({intent.key: intent for key in keys if (intent := self.intent(key))}.values())

    def nearest(self, vector: Vectors, count: int) -> list[tuple[Intent, float]]:
        with self._lock:
            return self._intents.nearest(vector, count)

    def voters(self, vector: Vectors) -> list[Voter]:
        with self._lock:
            return self._intents.voters(vector)

    def service(self, service_id: str) -> Service | None:
        return self._services.get(service_id)

    def only_service(self) -> Service | None:
        return next(iter(self._services.values())) if len(self._services) == 1 else None

    def operation(self, intent: Intent, service: Service) -> Operation | None:
        for operation in service.operations.values():
            found = self.intent(key_of(service, operation))
            if operation.chat and found and found.key == intent.key:
                return operation
        return None

    def bit(self, service_id: str) -> Businesses:
        return 1 << self._positions[service_id] if service_id in self._positions else 0

    def services(self, businesses: Businesses) -> Iterator[Service]:
        while businesses:
            lowest = businesses & -businesses
            businesses ^= lowest
            if service := self._services.get(self._ids[lowest.bit_length() - 1]):
                yield service

    def named(self, text: str) -> list[tuple[Mention[str], Businesses]]:
        """Each place where the text names businesses, in full or by the name's first words."""
        with self._lock:
            return [(mention, self._bearers[mention.value]) for mention in self._names.find(text)]

    def _toggle(self, service: Service) -> None:
        bit = self.bit(service.id)
        offered = {key_of(service, op): op for op in reversed(list(service.operations.values())) if op.chat}
        for operation in offered.values():
            self._intents.toggle(service, operation, bit)
        for name in _ways_to_name(service):
            if name not in self._bearers:
                self._names.add(name, [name])
            self._bearers[name] = self._bearers.get(name, 0) ^ bit
            if not self._bearers[name]:
                del self._bearers[name]
                self._names.remove(name)

    def _interned(self, service: Service) -> Service:
        """Competitors mostly ask the same things, so equal fields are kept once."""
        operations = {
            key: replace(op, fields={n: self._fields.setdefault(repr(f), f) for n, f in op.fields.items()})
            for key, op in service.operations.items()
        }
        return replace(service, operations=operations)


def _ways_to_name(service: Service) -> set[str]:
    words = re.findall(r"[\w'’&]+", service.name.casefold())
    common = _NOT_OF_THE_NAME | set(domain_of(service).split())
    own = [word for word in words if singular(word) not in common]
    ways = {" ".join(words), " ".join(words).replace("&", "and").removeprefix("the ")}
    if own:
        ways |= {" ".join(own), " ".join(own[:2]), own[0], own[-1]}
    return {way for way in ways if len(way) > 2 and not way.isdecimal()}
