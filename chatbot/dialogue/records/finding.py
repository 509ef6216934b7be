"""Looks for a record in a service's lists. What has not been fetched yet is only asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from chatbot.dialogue.actions import Look
from chatbot.dialogue.records.facts import record_of
from chatbot.dialogue.records.matching import Matches, matches
from chatbot.dialogue.state import Record, Sought
from chatbot.dialogue.world import Found, World
from pptalk.spec.model import Field, Json, Reference, Service, Source
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare

MOST_PAGES = 10


class NotFetched(Exception):
    def __init__(self, look: Look) -> None:
        self.look = look


def fetched(
    service: Service, operation: str, values: Mapping[str, Json], world: World, pages: int = 1
) -> Found:
    """Raises NotFetched."""
    if operation not in service.operations:  # the user may not use it
        return Found(has_failed=True)
    look = Look(service, service.operations[operation], dict(values), pages)
    if look.key not in world.found:
        raise NotFetched(look)
    return world.found[look.key]


@dataclass(frozen=True, slots=True)
class Finder:
    """For one field of one task. Every method may raise NotFetched."""

    service: Service
    field: Field
    reference: Reference
    values: Mapping[str, Json]
    parents: Sequence[Record]
    world: World

    def by_name(self, sought: Sought) -> tuple[Matches, bool]:
        """Also whether every list answered, so that a name which is not among them is nobody's."""
        direct = self._by_key(sought.words)
        if direct and not (sought.words.isdecimal() and _has_another_number(direct[0], self.reference.key)):
            return Matches(direct, [], []), True
        seen, is_sure = list[Record](), bool(self.reference.sources)
        for found in self._lists(sought):
            is_sure = is_sure and not found.has_failed
            seen += (record for record in self.records_in(found) if record not in seen)
            best = matches(sought, seen)
            if best.exact or (best.partial and found.is_whole and len(self.reference.sources) == 1):
                return best, True
        return Matches(direct, [], []) if direct else matches(sought, seen), is_sure

    def first_ones(self) -> Found:
        sources = (source for source in self.reference.sources if not self._needs_words(source))
        lists = (self._ask(source) for source in sources)
        return next((found for found in lists if not found.has_failed), Found(has_failed=True))

    def myself(self) -> list[Record]:
        return self.records_in(fetched(self.service, self.reference.me, {}, self.world))

    def records_in(self, found: Found) -> list[Record]:
        own = self.reference
        records = (
            record_of(item, self.service.id, own.thing, self.parents, label=own.label) for item in found.items
        )
        pairs = zip(records, found.items, strict=True)
        keyed = (_with_keys(record, item, own) for record, item in pairs)
        return [record for record in keyed if own.key in record.keys]

    def as_typed(self, words: str) -> Record | None:
        """A key that no list bears out. The service will say if it is wrong."""
        own, parts = self.reference, words.split("/") if self.reference.also else [words]
        is_a_number = self.field.schema.get("type") == "integer"
        if len(parts) != len(own.also) + 1 or not all(parts) or (is_a_number and not words.isdecimal()):
            return None
        key = int(words[:30]) if is_a_number else parts[-1]
        keys = {**dict(zip(own.also.values(), parts, strict=False)), own.key: key}
        return Record(
            self.service.id,
            own.thing,
            "" if is_a_number else words,
            (words,),
            keys,
            parents=tuple(self.parents),
        )

    def _by_key(self, words: str) -> list[Record]:
        reader, own = self.reference.reader, self.reference
        typed = self.as_typed(words) if " " not in words else None
        is_a_key = bare(own.key) not in naming.IDS or any(map(str.isdigit, words))
        if reader is None or typed is None or not is_a_key or words.strip(".") == "":
            return []
        keys = {
            self.field.name: typed.keys[own.key],
            **{name: typed.keys[path] for name, path in own.also.items()},
        }
        return self.records_in(replace(self, values={**self.values, **keys})._ask(reader))[:1]

    def _lists(self, sought: Sought) -> Iterator[Found]:
        for place, source in enumerate(self.reference.sources):
            if not source.search or not (place or self._needs_words(source)):
                yield (found := self._ask(source, pages=1 if source.search else MOST_PAGES))
                if found.is_whole:
                    continue
            # A search may want the very words, and the user's are often not those.
            longest = sorted(sought.terms, key=len)[-1:]
            for words in dict.fromkeys([sought.words.rpartition("/")[2], *longest] if source.search else []):
                yield self._ask(source, {source.search: words})

    def _needs_words(self, source: Source) -> bool:
        giving = self.service.operations.get(source.operation)
        return bool(giving and source.search and giving.fields[source.search].required)

    def _ask(self, source: Source, more: Mapping[str, Json] | None = None, pages: int = 1) -> Found:
        if any(name not in self.values for name in source.scope.values()):
            return Found(has_failed=True)
        scope = {theirs: self.values[ours] for theirs, ours in source.scope.items()}
        return fetched(
            self.service, source.operation, {**source.fixed, **scope, **(more or {})}, self.world, pages
        )


def _with_keys(record: Record, item: Json, reference: Reference) -> Record:
    """With the properties that the document names, which may lie deeper."""
    keys = dict(record.keys)
    for path in (reference.key, *reference.also.values()):
        held = item
        for step in path.split("."):
            held = held.get(step) if isinstance(held, dict) else held  # a record may be given by its id alone
        keys |= {path: held} if isinstance(held, str | int) else {}
    return replace(record, keys=keys)


def _has_another_number(record: Record, key: str) -> bool:
    """People mean the number on an invoice, not its row in a database."""
    return bare(key) in naming.IDS and any(name.isdecimal() for name in record.names)
