"""Which fields identify a record, and of which collection."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pptalk.spec.model import Field, Kind
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare
from pptalk.spec.records.routes import Collection, Layout, Route
from pptalk.spec.words import singular, words_of

_NO_IDENTIFIERS = (Kind.DATE, Kind.TIME, Kind.DATETIME, Kind.BOOLEAN, Kind.CHOICE, Kind.PHONE, Kind.EMAIL)
_PEOPLE = ("user", "member", "agent", "account", "person", "employee", "staff")
_ROLES = frozenset(
    {"assignee", "owner", "author", "reviewer", "manager", "reporter", "lead", "assigned", "creator"}
)


class Slot(NamedTuple):
    """What a field says of a record."""

    collection: Collection
    part: int = 0  # in an address of several parameters, counted back from the last
    noun: str = ""


class Slots:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._by_noun: dict[str, Collection] = {}
        kept = [c for c in layout.collections.values() if c.is_addressed or any(r.lists for r in c.routes)]
        for collection in sorted(
            kept, key=lambda c: (not c.is_addressed, layout.is_of_links(c), len(c.path))
        ):
            for noun in (collection.noun, collection.thing, singular("".join(collection.path[-1:]))):
                self._by_noun.setdefault(noun, collection)

    def of(self, route: Route) -> Iterator[tuple[str, Slot]]:
        fields, in_path = route.operation.fields, set[str]()
        for address in route.addresses:
            collection = self._layout.collections[address.collection]
            for part, name in enumerate(reversed(address.fields)):
                in_path.add(name)
                if name in fields and collection.path and not (fields[name].options or fields[name].internal):
                    yield name, Slot(collection, part, collection.noun)
        for own in (f for f in fields.values() if f.name not in in_path and f.kind not in _NO_IDENTIFIERS):
            is_plain = not (own.internal or own.offered or own.options or own.synonyms or own.row)
            if is_plain and own.wire.place in ("body", "query") and (slot := self._slot(own, route)):
                yield own.name, slot

    def _slot(self, own: Field, route: Route) -> Slot | None:
        words = [singular(word) for word in words_of(own.name.removeprefix("body.").removeprefix("query."))]
        here = self._layout.collections[route.collection]
        has_a_suffix = bool(words) and words[-1] in (
            "id",
            "ids",
            "uid",
            "uids",
            "uuid",
            "identifier",
            "slug",
            "username",
            "name",
        )
        stem = words[:-1] if has_a_suffix else words
        is_a_link = self._layout.action_of(route) == "link" and not route.is_item
        if not stem:
            is_its_key = words == ["id"] and self._layout.action_of(route) == "update" and not route.addresses
            is_linked = is_a_link and words in (["id"], ["ids"], ["username"])
            return Slot(here, 0, here.noun) if is_its_key or is_linked else None
        if "new" in stem or bare(own.name) in (
            *naming.SIZES,
            *naming.PAGES,
            *naming.SEARCHES,
            *naming.CURSORS,
        ):
            return None
        noun = " ".join(stem)
        if noun == "parent" and has_a_suffix:
            return Slot(here, 0, f"parent {here.noun}")
        held = next(
            (p for name, p in here.properties.items() if singular(" ".join(words_of(name))) == noun), None
        )
        named = self._by_noun.get(noun) or (self._by_noun.get(stem[-1]) if has_a_suffix else None)
        is_an_id = (has_a_suffix and words[-1] != "name") or own.schema.get("type") == "integer"
        if held and held.thing and held.thing in self._layout.of_thing:
            named = named if named and named.thing == held.thing else self._layout.of_thing[held.thing][0]
        elif named is None and stem[0] in _ROLES and (is_an_id or stem[0] == "assignee"):
            named = next((self._by_noun[word] for word in _PEOPLE if word in self._by_noun), None)
        elif named and not (is_an_id or (is_a_link and named.thing == here.thing)):
            return None  # text that only shares a word with a collection, as `notes` may
        is_its_own_id = named is here and has_a_suffix and noun in (here.noun, here.thing) and not is_a_link
        return Slot(named, 0, noun) if named and not is_its_own_id else None
