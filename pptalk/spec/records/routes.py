"""The collections in a document's paths, and what each operation does to one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pptalk.spec.model import Action, Kind, Operation
from pptalk.spec.operations.endpoints import PLACEHOLDER, Endpoint
from pptalk.spec.records.naming import MINE, bare
from pptalk.spec.records.replies import Property, Replies, Reply
from pptalk.spec.words import LISTS, is_plural, singular, split_name, words_of

Path = tuple[str, ...]  # with "" for each run of parameters
_NOISE = re.compile(r"api|rest|v\d+(\.\d+)*|\d+(\.\d+)*|", re.IGNORECASE)
_KIND_OF_KEY = re.compile(
    r"(?<=\w)/(?:by[-_]?)?(?:u?u?id|slug)/(?=\{)", re.IGNORECASE
)  # as in /books/id/{id}
_SEARCHING = frozenset({"search", "find", "query", "list", "all", "lookup", "filter"})
_MARKS = frozenset({"star", "favourite", "favorite", "pin", "like", "follow", "bookmark", "watch"})
_MAKING = frozenset({"create", "add", "new", "register", "insert"})
_CHANGING = frozenset({"update", "edit", "modify", "change", "set", "replace", "patch", "rename"})


class Address(NamedTuple):
    """The parameters that pick one record of a collection: {id}, or {team}/{board}."""

    collection: Path
    fields: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Route:
    endpoint: Endpoint
    operation: Operation
    path: Path
    addresses: tuple[Address, ...]
    reply: Reply | None

    @property
    def is_item(self) -> bool:
        return self.path[-1:] == ("",)

    @property
    def has_a_body(self) -> bool:
        return any(field.wire.place == "body" for field in self.operation.fields.values())

    @property
    def is_mine(self) -> bool:
        return any(bare(step) in MINE and after != "" for step, after in pairwise((*self.path, ".")))

    @property
    def collection(self) -> Path:
        is_a_search = len(self.path) > 1 and not _SEARCHING.isdisjoint(split_name(self.path[-1])[:1])
        return self.path[:-1] if self.is_item or (is_a_search and self.path[-2]) else self.path

    @property
    def lists(self) -> bool:
        if self.operation.confirm:
            return False
        is_of_many = self.collection != self.path or is_plural("".join(self.path[-1:]))
        return self.reply.many if self.reply else is_of_many and not self.is_item

    @property
    def reads_one(self) -> bool:
        return self.operation.method == "GET" and not self.operation.confirm and not self.lists


@dataclass(slots=True, eq=False)
class Collection:
    path: Path
    routes: list[Route] = field(default_factory=list)
    thing: str = ""
    properties: Mapping[str, Property] = field(default_factory=dict)

    @property
    def noun(self) -> str:
        """The path's word, written out where the schema's name is the same word at length."""
        own = singular(" ".join(words_of(next((step for step in reversed(self.path) if step), ""))))
        is_clipped = self.thing.startswith(own) and " " not in self.thing
        is_mine = len(self.path) > 1 and bare(self.path[0]) in MINE and own in _MARKS
        is_a_participle = own.endswith(("ed", "ing")) and not is_plural("".join(self.path[-1:]))
        is_no_noun = is_mine or is_a_participle or own in MINE
        return self.thing if self.thing and (is_clipped or is_no_noun) else own or "record"

    @property
    def is_addressed(self) -> bool:
        return any(route.is_item for route in self.routes)

    @property
    def reader(self) -> Route | None:
        return next(
            (r for r in self.routes if r.is_item and r.reads_one and (r.reply or not self.properties)), None
        )


class Layout:
    def __init__(
        self, endpoints: Sequence[Endpoint], operations: Mapping[str, Operation], replies: Replies
    ) -> None:
        self.routes = [_route(e, operations[e.id], replies) for e in endpoints if e.id in operations]
        self.collections: dict[Path, Collection] = {}
        for route in self.routes:
            self.collections.setdefault(route.collection, Collection(route.collection)).routes.append(route)
            for address in route.addresses:
                self.collections.setdefault(address.collection, Collection(address.collection))
        self.of_thing: dict[str, list[Collection]] = {}
        for collection in self.collections.values():
            _describe(collection)
        self._name_the_undescribed()
        self._join_views()
        for collection in sorted(self.collections.values(), key=lambda own: len(own.path)):
            self.of_thing.setdefault(collection.thing, []).append(collection)
        self._homes = {thing: _home(thing, own) for thing, own in self.of_thing.items()}

    @property
    def keeps_records(self) -> bool:
        """Something can be both listed and addressed. Undescribed, one such path may be a chance."""
        kept = [c for c in self.collections.values() if c.is_addressed and any(r.lists for r in c.routes)]
        return len(kept) > 1 or any(collection.properties for collection in kept)

    def home(self, thing: str) -> Collection | None:
        """Where such records are kept, as against where they are only linked to."""
        return self._homes.get(thing)

    def is_of_links(self, collection: Collection) -> bool:
        home = self.home(collection.thing)
        if (
            home is None
            or home is collection
            or (home.reader is None and len(home.path) >= len(collection.path))
        ):
            return False
        writes = [r for r in collection.routes if r.operation.confirm and r.operation.method != "DELETE"]
        holds_its_own = any(
            r.operation.method == "PATCH"
            or (r.has_a_body and not r.is_item and not self._only_refers(r, collection))
            for r in writes
        )
        is_joined = any(route.is_item and not route.has_a_body for route in writes)
        return not holds_its_own and (collection.reader is None or is_joined)

    def action_of(self, route: Route) -> Action:
        method, own = route.operation.method, self.collections[route.collection]
        if not route.operation.confirm:
            return "list" if route.lists else "read"
        is_a_link = self.is_of_links(own)
        if method == "DELETE":
            return "unlink" if is_a_link else "delete"
        if method == "PATCH":
            return "update"
        has_a_body = route.has_a_body
        said = {*route.endpoint.words, *split_name(route.operation.summary)[:1]}
        if route.is_item:
            is_made_so = not said.isdisjoint(_MAKING) and own.reader is None
            return "link" if is_a_link or is_made_so or not has_a_body else "update"
        if not said.isdisjoint(_CHANGING) and said.isdisjoint(_MAKING) and has_a_body:
            return "update"
        is_a_verb = (
            set(split_name("".join(route.path[-1:]))[:1]) <= LISTS["acting_verbs"] - LISTS["acting_nouns"]
        )
        is_of_many = own.is_addressed or (is_plural("".join(route.path[-1:])) and not is_a_verb)
        if method == "GET" or not (is_of_many or not said.isdisjoint(_MAKING)):
            return "update" if method == "PUT" and has_a_body else "do"
        return "link" if is_a_link and self._only_refers(route, own) else "create"

    def _only_refers(self, route: Route, own: Collection) -> bool:
        named = {*own.noun.split(), *own.thing.split(), "id", "ids", "username"}
        body = [f for f in route.operation.fields.values() if f.wire.place == "body"]
        return len(body) <= 3 and any(
            singular(words_of(f.name)[-1]) in named for f in body if words_of(f.name)
        )

    def _name_the_undescribed(self) -> None:
        described = {c.noun: c for c in self.collections.values() if c.thing}
        for collection in (c for c in self.collections.values() if not c.thing):
            known = described.get(collection.noun)
            collection.thing = known.thing if known else collection.noun
            collection.properties = collection.properties or (known.properties if known else {})

    def _join_views(self) -> None:
        """`/tasks` may give a `GridTask` and `/projects/{id}/tasks` a `Task`, and their ids are the same."""
        homes = {c.noun: c for c in self.collections.values() if len(c.path) == 1 and c.is_addressed}
        for own in (c for c in self.collections.values() if not c.is_addressed and c.noun in homes):
            home = homes[own.noun]
            if all(each.thing.endswith(home.noun) for each in (own, home)):
                own.thing = home.thing


def _home(thing: str, collections: Sequence[Collection]) -> Collection | None:
    kept = (collection for collection in collections if collection.is_addressed)
    return min(kept, key=lambda c: (c.reader is None, c.noun != thing, len(c.path)), default=None)


def _route(endpoint: Endpoint, operation: Operation, replies: Replies) -> Route:
    path, addresses = list[str](), list[Address]()
    days = {name for name, own in operation.fields.items() if own.kind in (Kind.DATE, Kind.DATETIME)}
    for step, names in _steps(endpoint.path):
        if names and days.issuperset(names) and not operation.confirm:
            continue  # a day sifts a list, as it would in a query
        if not names:
            path.append(step)
        elif path[-1:] == [""]:
            addresses[-1] = addresses[-1]._replace(fields=(*addresses[-1].fields, *names))
        else:
            addresses.append(Address(tuple(path), names))
            path.append("")
    return Route(endpoint, operation, tuple(path), tuple(addresses), replies.of(endpoint))


def _steps(path: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    steps = _KIND_OF_KEY.sub("/", re.sub(r"\.json$", "", path)).split("/")
    for step in (step for step in steps if not _NOISE.fullmatch(step)):
        names = tuple(PLACEHOLDER.findall(step))
        yield step, names[:1]
        if (names and (rest := PLACEHOLDER.sub("", step).strip(".:-_"))) or names[1:]:
            yield rest or names[-1], ()  # as in {id}:cancel and {id}.{format}


def _describe(collection: Collection) -> None:
    """By what reading one gives, else listing, else any write."""
    described = [
        (route, route.reply) for route in collection.routes if route.reply and route.reply.properties
    ]
    ranked = sorted(
        described, key=lambda pair: (not (pair[0].is_item and pair[0].reads_one), not pair[0].lists)
    )
    for route, reply in ranked[:1]:
        # A write under a parent may well answer with the parent.
        is_the_parents = reply.thing in {singular(" ".join(words_of(step))) for step in collection.path[:-1]}
        if not (route.operation.confirm and is_the_parents):
            collection.thing, collection.properties = reply.thing, reply.properties
