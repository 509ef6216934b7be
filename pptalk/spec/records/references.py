"""Where the record that a field identifies can be found by its name."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pptalk.spec.model import Field, Json, Kind, Reference, Source
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of
from pptalk.spec.records.routes import Collection, Layout, Route
from pptalk.spec.records.slots import Slot, Slots
from pptalk.spec.words import singular, words_of

_SAYS_A_HANDLE = re.compile(r"\b(user ?name|login|slug|name)s?\b", re.IGNORECASE)
_PAGE_SIZE = 100
_MOST_COLLECTIONS = 40  # of one type, the shortest paths first


class References:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        slots = Slots(layout)
        self._slots = {route.operation.id: dict(slots.of(route)) for route in layout.routes}

    def of(self, route: Route) -> dict[str, Reference]:
        slots = self._slots[route.operation.id]
        return {name: self._reference(route, name, slot) for name, slot in slots.items() if not slot.part}

    def key_of(self, collection: Collection) -> str:
        home = collection if collection.is_addressed else self._layout.home(collection.thing)
        route = next((route for route in home.routes if route.is_item), None) if home else None
        own = route.operation.fields.get(route.addresses[-1].fields[-1]) if route else None
        return (
            _key(own, collection) if own else first_of(naming.ids_of(collection.thing), collection.properties)
        )

    def source(self, giving: Route, asking: Route, *, without: str = "") -> Source | None:
        """None unless the asking operation has all that the other needs."""
        ours, theirs = self._slots[asking.operation.id], self._slots[giving.operation.id]
        known = {(s.collection.thing, s.part): name for name, s in reversed(ours.items()) if name != without}
        scope = {}
        for own in giving.operation.fields.values():
            if not own.required or own.internal or bare(own.name) in naming.SEARCHES:
                continue
            slot = theirs.get(own.name)
            same = own.name if own.name in asking.operation.fields and own.name != without else None
            is_the_same_path = own.wire.place == "path" and asking.endpoint.path.startswith(
                giving.endpoint.path
            )
            if (
                name := same
                if is_the_same_path or not slot
                else known.get((slot.collection.thing, slot.part))
            ):
                scope[own.name] = name
            elif "default" not in own.schema:
                return None
        if giving.operation.server != asking.operation.server:
            return None
        fields = {
            name: f for name, f in giving.operation.fields.items() if not f.internal and name not in scope
        }
        return Source(giving.operation.id, scope, _widest(fields), first_of(naming.SEARCHES, fields))

    def _reference(self, route: Route, name: str, slot: Slot) -> Reference:
        own, collection, layout = route.operation.fields[name], slot.collection, self._layout
        in_path = own.wire.place == "path"
        is_linked = collection.path == route.collection and layout.action_of(route) == "link"
        home = layout.home(collection.thing)
        # What is about to be linked is not in the collection yet.
        fills_a_list = not (in_path or route.is_item) and layout.action_of(route) in ("link", "update")
        excluded = layout.collections[route.collection] if fills_a_list or (is_linked and in_path) else None
        key = _key(own, collection)
        address = next((a.fields for a in route.addresses if a.fields[-1] == name), (name,))
        readers = (c.reader for c in (collection if in_path else None, home) if c and c.reader)
        readers = (r for r in readers if r.operation.chat and _key_in(r, collection) == key)
        labels = (*["fullname"] * (len(address) > 1), *naming.labels_of(collection.thing))
        return Reference(
            thing=collection.thing,
            noun=slot.noun,
            key=key,
            label=first_of(labels, collection.properties),
            sources=self._sources(route, name, slot, excluded),
            reader=next(filter(None, (self._reader(r, route, name) for r in readers)), None),
            me=self._me(collection.thing),
            also={part: first_of([bare(part)], collection.properties) or part for part in address[:-1]},
            is_open=own.schema.get("type") == "string" and bare(key) not in naming.IDS
            and (not in_path or (is_linked and not layout.is_of_links(collection))),
        )  # fmt: skip

    def _reader(self, reader: Route, route: Route, name: str) -> Source | None:
        source = self.source(reader, route)
        scope = {**source.scope, reader.addresses[-1].fields[-1]: name} if source else {}
        return Source(reader.operation.id, scope) if source else None

    def _sources(
        self, route: Route, name: str, slot: Slot, excluded: Collection | None
    ) -> tuple[Source, ...]:
        """The nearest list, then a search where that list may not hold them all."""
        home, in_path = (
            self._layout.home(slot.collection.thing),
            route.operation.fields[name].wire.place == "path",
        )
        nouns = {slot.noun, slot.collection.thing, home.noun if home else ""}
        found: list[tuple[tuple[int, ...], Route, Source]] = []
        for collection in dict.fromkeys([slot.collection, *self._kept(slot.collection.thing)]):
            word = singular(" ".join(words_of("".join(collection.path[-1:]))))
            is_its_own = in_path and collection is slot.collection
            is_apt = is_its_own or any(noun.startswith(word) and word for noun in nouns)
            for listing in (
                r for r in collection.routes if r.lists and is_apt and collection is not excluded
            ):
                source = self.source(listing, route, without=name)
                if source and listing.operation.chat and _comes_before(source, route, name):
                    is_a_search = listing.path != collection.path
                    rank = (
                        is_a_search,
                        not is_its_own,
                        word != slot.noun,
                        -len(source.scope),
                        len(listing.path),
                    )
                    found.append((rank, listing, source))
        found.sort(key=lambda each: each[0])
        if not found:
            return ()
        (_, first, source), *rest = found
        is_whole = first.collection == slot.collection.path or (source.scope and not first.is_mine)
        wider = [s for _, r, s in rest if not r.is_mine and len(s.scope) <= len(source.scope)]
        searches = [s for s in wider if s.search and (not is_whole or s.scope == source.scope)]
        return (source, *([] if is_whole and source.search else searches or ([] if is_whole else wider))[:1])

    def _kept(self, thing: str) -> list[Collection]:
        return self._layout.of_thing[thing][:_MOST_COLLECTIONS]

    def _me(self, thing: str) -> str:
        routes = (route for collection in self._kept(thing) for route in collection.routes)
        own = (
            r for r in routes if r.reads_one and not r.addresses and bare("".join(r.path[-1:])) in naming.MINE
        )
        return next((route.operation.id for route in own if route.operation.chat), "")


def _comes_before(source: Source, route: Route, name: str) -> bool:
    """A parent is never looked up through its own child."""
    in_order = [each for address in route.addresses for each in address.fields]
    earlier = in_order[: in_order.index(name)] if name in in_order else in_order or route.operation.fields
    own = next((address.fields for address in route.addresses if name in address.fields), ())
    return all(each in earlier and each not in own for each in source.scope.values())


def _key_in(route: Route, collection: Collection) -> str:
    own = route.operation.fields.get(route.addresses[-1].fields[-1])
    return _key(own, collection) if own else ""


def _key(own: Field, collection: Collection) -> str:
    """The record's property that this field takes."""
    words, properties = words_of(own.name.rpartition(".")[2]), collection.properties
    last = singular(words[-1]).replace("ids", "id") if words else ""
    holder = first_of(["".join(words[:-1])], properties) if last in naming.IDS else ""
    is_anothers = holder not in ("", collection.thing) and not first_of([bare(own.name)], properties)
    if is_anothers and own.wire.place == "path":
        return f"{holder}.id"  # a membership goes by its user's
    is_text = own.schema.get("type") == "string" and own.schema.get("format") != "uuid"
    wanted = [bare(own.name)] if own.wire.place == "path" or last == "id" else []
    wanted += [*naming.NUMBERS, last] if last in naming.NUMBERS else []
    wanted += [last] if last in (*naming.IDS, *naming.HANDLES) else []
    wanted += ["login", "handle"] if last == "username" else []
    id = first_of(naming.IDS, properties)
    has_a_worded_id = id and properties[id].type == "string" and not _SAYS_A_HANDLE.search(own.description)
    if is_text and last not in naming.IDS and not has_a_worded_id:
        wanted += naming.HANDLES
    plain = [name for name, held in properties.items() if held.type != "object" and not held.many]
    guess = last if last in (*naming.NUMBERS, *naming.HANDLES) and not properties else "id"
    return first_of([*wanted, *naming.ids_of(collection.thing)], plain) or guess


def _widest(fields: Mapping[str, Field]) -> dict[str, Json]:
    """What makes a list hold the most: closed records too, and long pages."""
    fixed: dict[str, Json] = {
        name: f.schema["default"] for name, f in fields.items() if f.required and "default" in f.schema
    }
    for name, own in fields.items():
        is_a_state = bare(name) in ("state", "status") and not own.many
        if is_a_state and (
            "all" in own.options or (not own.options and re.search(r"\ball\b", own.description))
        ):
            fixed[name] = "all"
    if (
        (size := first_of(naming.SIZES, fields))
        and fields[size].kind is Kind.INTEGER
        and not fields[size].options
    ):
        fixed[size] = int(min(_PAGE_SIZE, fields[size].schema.get("maximum", _PAGE_SIZE)))
    return fixed
