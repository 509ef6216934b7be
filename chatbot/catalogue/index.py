"""The services that a conversation can reach."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import reduce
from itertools import islice
from operator import or_
from typing import Any, Protocol

from chatbot.catalogue import voting
from chatbot.catalogue.copying import loose_copy
from chatbot.catalogue.intents import JOINT, IntentIndex
from chatbot.catalogue.meaning import domain_of, key_of
from chatbot.catalogue.offers import Embed, Offer, OfferIndex, Vectors
from chatbot.catalogue.things import text_to_relay
from chatbot.dialogue.world import Businesses, Intent
from pptalk import effort
from pptalk.models.vectors import KnownVectors
from pptalk.spec.bookings.hours import Hours
from pptalk.spec.model import Operation, Service
from pptalk.spec.words import singular

_NOT_OF_THE_NAME = frozenset({"the", "api", "service", "ltd", "inc", "co", "and", "&", "of"})
_FEW_OPERATIONS = 2  # so few are keyed again when asked, which spares a large catalogue the room
_MOST_GOODS = 200  # options of one operation by which a request can find it


class Phrases(Protocol):
    """Finds phrases in a message, however they are spelt. Each find has the phrase as its `value`."""

    def add(self, value: str, names: Sequence[str]) -> None: ...

    def remove(self, value: str) -> None: ...

    def find(self, text: str) -> Sequence[Any]: ...


class Catalogue:
    def __init__(
        self, embed: Embed, phrases: Callable[[], Phrases], services: Iterable[Service] = ()
    ) -> None:
        self._lock = threading.Lock()
        self.vectors = embed if isinstance(embed, KnownVectors) else KnownVectors(embed)
        self._offers = OfferIndex(self.vectors)
        self._intents = IntentIndex(self._offers)
        self._services: dict[str, Service] = {}
        self._operations: dict[str, tuple[Service, Mapping[str, Operation]]] = {}
        self._positions: dict[str, int] = {}
        self._ids: list[str] = []
        self._names, self._goods = phrases(), phrases()
        self._bearers: dict[str, int] = {}  # see _packed
        self._sellers: dict[str, dict[str, Businesses]] = {}  # option -> group -> who offers it
        self._hours: dict[Hours, Businesses] = {}
        self._unlisted: Businesses = 0
        self.relaying: Businesses = 0  # those with a task that passes words on
        self.update({service.id: service for service in services})

    def update(self, services: Mapping[str, Service | None]) -> None:
        """Add, replace or (with None) remove services."""
        with self._lock:
            for service_id, service in services.items():
                if old := self._services.get(service_id):
                    self._toggle(old)
                if service is None:
                    self._services.pop(service_id, None)
                    self._operations.pop(service_id, None)
                    continue
                if service_id not in self._positions:
                    self._positions[service_id] = len(self._ids)
                    self._ids.append(service_id)
                self._services[service_id] = service
                self._operations.pop(service_id, None)
                if len(service.operations) > _FEW_OPERATIONS:
                    self._operations[service_id] = service, _offered(service)
                self._toggle(service)
            self._intents.settle()

    def copy(self) -> Catalogue:
        """One that is updated apart from this. Readers may go on meanwhile, but no update may."""
        twin = loose_copy(self)
        twin._lock = threading.Lock()
        return twin

    def intent(self, key: str) -> Intent | None:
        intent = self._intents.get(key)
        if intent is None and JOINT in key:
            with self._lock:
                return self._intents.join(key)
        return intent

    def offering(self, offer: str) -> Businesses:
        return self._intents.offering(offer)

    def offers_in(self, intent: Intent) -> list[Offer]:
        offers = [offer for key in sorted(intent.groups) for offer in self._offers.of_group(key)]
        return sorted(offers, key=lambda offer: -offer.members.bit_count())

    def offers_of(self, service: Service) -> list[Offer]:
        bit = self.bit(service.id)
        return [
            self._offers.of_business(service, operation, bit)
            for operation in self.operations_of(service).values()
        ]

    def intents(self) -> list[Intent]:
        return self._intents.all()

    def intents_of(self, service: Service) -> list[Intent]:
        keys = (key_of(service, operation) for operation in service.operations.values() if operation.chat)
        return list({intent.key: intent for key in keys if (intent := self.intent(key))}.values())

    def nearest(self, vector: Vectors, hidden: Businesses = 0) -> list[tuple[Offer, int]]:
        """The texts nearest in meaning, as offers and rows of their vectors."""
        with self._lock:
            near = (pair for pair in self._offers.nearest(vector) if pair[0].members & ~hidden)
            return list(islice(near, 2 * voting.VOTERS))

    def hours(self, businesses: Businesses) -> list[tuple[Hours, Businesses]]:
        """Equal hours are worked out once for all who keep them."""
        with self._lock:
            return [(hours, own & businesses) for hours, own in self._hours.items() if own & businesses]

    def closed(self, businesses: Businesses, day: date, time: str) -> Businesses:
        """At this time, or with none, all day."""
        moment = datetime.fromisoformat(f"{day}T{time}") if time else None
        return sum(
            own
            for hours, own in self.hours(businesses)
            if (hours.is_closed_at(moment) if moment else hours.is_closed_on(day))
        )

    def selling(self, text: str) -> list[Offer]:
        """The offers that have an option which the text names, the rarest option first."""
        with self._lock:
            found = sorted((self._sellers[m.value] for m in self._goods.find(text) if not m.weak), key=len)
            return [
                offer
                for sellers in found
                for key, businesses in islice(sellers.items(), voting.VOTERS)
                for offer in self._offers.of_group(key)
                if offer.members & businesses
            ]

    def service(self, service_id: str) -> Service | None:
        return self._services.get(service_id)

    def hidden_from(self, user: str | None) -> Businesses:
        return 0 if user or len(self._services) == 1 else self._unlisted

    def everyone(self, hidden: Businesses = 0) -> Businesses:
        return reduce(or_, (intent.members for intent in self.intents()), 0) & ~hidden

    def only_service(self) -> Service | None:
        return next(iter(self._services.values())) if len(self._services) == 1 else None

    def operation(self, intent: Intent, service: Service) -> Operation | None:
        own = self.operations_of(service)
        keys = intent.groups if len(intent.groups) == 1 else (key for key in own if key in intent.groups)
        return next((own[key] for key in keys if key in own), None)

    def an_operation(self, intent: Intent) -> Operation | None:
        """Of any one business, where it stands for them all."""
        service = next(self.services(intent.members), None)
        return self.operation(intent, service) if service else None

    def operations_of(self, service: Service) -> Mapping[str, Operation]:
        """Those on offer, by their group's key."""
        known = self._operations.get(service.id)
        return known[1] if known and known[0] is service else _offered(service)

    def bit(self, service_id: str) -> Businesses:
        return 1 << self._positions[service_id] if service_id in self._positions else 0

    def services(self, businesses: Businesses) -> Iterator[Service]:
        while businesses:
            lowest = businesses & -businesses
            businesses ^= lowest
            if service := self._services.get(self._ids[lowest.bit_length() - 1]):
                yield service

    def named(self, text: str) -> list[tuple[Any, Businesses]]:
        """Each place where the text names businesses, in full or by the name's first words."""
        with self._lock:
            return [(mention, _unpacked(self._bearers[mention.value])) for mention in self._names.find(text)]

    def _toggle(self, service: Service) -> None:
        bit = self.bit(service.id)
        for operation in self.operations_of(service).values():
            effort.checkpoint()
            self._intents.toggle(service, operation, bit)
            self._toggle_goods(key_of(service, operation), operation, bit)
        self.relaying ^= bit * any(text_to_relay(op.fields) for op in self.operations_of(service).values())
        self._unlisted ^= bit * service.is_unlisted
        if service.hours and (keepers := self._hours.pop(service.hours, 0) ^ bit):
            self._hours[service.hours] = keepers
        for name in _ways_to_name(service):
            if name not in self._bearers:
                self._names.add(name, [name])
            self._bearers[name] = _packed(_unpacked(self._bearers.get(name, 0)) ^ bit)
            if not self._bearers[name]:
                del self._bearers[name]
                self._names.remove(name)

    def _toggle_goods(self, key: str, operation: Operation, bit: Businesses) -> None:
        options = (o for f in operation.fields.values() if not f.internal for o in f.offered or f.options)
        for word in {o.casefold() for o in islice(options, _MOST_GOODS) if isinstance(o, str) and len(o) > 2}:
            if word not in self._sellers:
                self._goods.add(word, [word])
            sellers = self._sellers.setdefault(word, {})
            sellers[key] = sellers.get(key, 0) ^ bit
            if not sellers[key]:
                del sellers[key]
            if not sellers:
                del self._sellers[word]
                self._goods.remove(word)


def _packed(businesses: Businesses) -> int:
    """Most names have one bearer, whose place is far smaller than its bit."""
    return -businesses.bit_length() if businesses.bit_count() == 1 else businesses


def _unpacked(packed: int) -> Businesses:
    return 1 << (-packed - 1) if packed < 0 else packed


def _offered(service: Service) -> dict[str, Operation]:
    """Of operations with one key, the first stands for all."""
    found: dict[str, Operation] = {}
    for operation in service.operations.values():
        if operation.chat:
            found.setdefault(key_of(service, operation), operation)
    return found


def _ways_to_name(service: Service) -> set[str]:
    words = re.findall(r"[\w'’&]+", service.name.casefold())
    common = _NOT_OF_THE_NAME | set(domain_of(service).split())
    own = [word for word in words if singular(word) not in common]
    ways = {" ".join(words), " ".join(words).replace("&", "and").removeprefix("the ")}
    if own:
        ways |= {" ".join(own), " ".join(own[:2]), own[0], own[-1]}
    return {way for way in ways if len(way) > 2 and not way.isdecimal()}
