"""One thing that a member of the class wants done, and how to tell that it was."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pptalk.spec.model import Json
from pptalk.store.contract import Document

Changes = list[tuple[str, Document]]


@dataclass(frozen=True, slots=True)
class Detail:
    value: Json  # what the service should get
    words: str  # how it is first put: a name may be partial or misspelt
    in_full: str = ""  # how it is put when the bot asks which is meant
    fits: Callable[[Json], bool] | None = None  # where more than `value` will do

    def matches(self, held: Json) -> bool:
        return self.fits(held) if self.fits else bool(held == self.value)


@dataclass(slots=True)
class Errand:
    intent: str | None  # None for something that the assistant should not take for a task
    details: dict[str, Detail] = field(default_factory=dict)
    # Given exactly what changed in the service's data. A task that only reads must change nothing.
    is_stored: Callable[[Changes], bool] = lambda changes: not changes
    must_say: tuple[str, ...] = ()  # taken from the service's data
    if_refused: Mapping[str, Detail] = field(default_factory=dict)  # a time that turns out to be taken


def only(table: str, **wanted: Json) -> Callable[[Changes], bool]:
    """Exactly one row changed, in this table, and it holds these values or passes these tests."""
    return lambda changes: len(changes) == 1 and changes[0][0] == table and holds(changes[0][1], wanted)


def holds(row: Document, wanted: Mapping[str, Json]) -> bool:
    return all(test(row.get(key)) if callable(test) else row.get(key) == test for key, test in wanted.items())


def exact(text: str) -> Detail:
    return Detail(text, text)


def phrase(text: str) -> Detail:
    """ "In the library" and "library" are the same place."""

    def bare(words: Json) -> str:
        return re.sub(r"^((in|at|about|the|my)\s+)+", "", str(words).casefold()).strip(" .!?")

    return Detail(text, text, fits=lambda held: bare(held) == bare(text))
