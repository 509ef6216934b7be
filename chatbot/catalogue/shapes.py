"""Fields that differ only in wording and limits count as one, however many businesses word them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import reduce
from operator import attrgetter

from chatbot.catalogue.tally import Tally
from pptalk.spec.model import Field, Json

_LEFT_OUT = ("label", "question", "description", "other_questions", "summary", "schema", "wire")
_shape_of = attrgetter(*(own.name for own in fields(Field) if own.name not in _LEFT_OUT))


class Shapes:
    def __init__(self) -> None:
        self._wordings: dict[str, Tally[Field]] = {}
        self._schemas: dict[str, dict[str, tuple[int, Mapping[str, Json]]]] = {}
        self._typical: dict[str, Field] = {}

    def count(self, field: Field, change: int) -> str:
        """Counts the field in (1) or out (-1), and names its shape."""
        shape = repr(_shape_of(field))
        wordings, schemas = self._wordings.setdefault(shape, Tally()), self._schemas.setdefault(shape, {})
        before = [*map(id, wordings.leaders()), len(schemas)]
        wordings.count(repr((field.question, field.label, field.description)), field, change)
        limits = repr(field.schema)
        if count := schemas.pop(limits, (0, None))[0] + change:
            schemas[limits] = count, field.schema
        if before != [*map(id, wordings.leaders()), len(schemas)]:
            self._typical.pop(shape, None)
        if not wordings:
            del self._wordings[shape], self._schemas[shape]
        return shape

    def agreeing(self, shape: str) -> int:
        """How many businesses use the commonest wording."""
        return self._wordings[shape].lead()[0]

    def typical(self, shape: str) -> Field:
        """The commonest wording, with the widest limits."""
        if shape not in self._typical:
            schema = reduce(loosest, (schema for _, schema in self._schemas[shape].values()))
            self._typical[shape] = replace(self._wordings[shape].leaders()[0], schema=schema)
        return self._typical[shape]


def loosest(ours: Mapping[str, Json], theirs: Mapping[str, Json]) -> Mapping[str, Json]:
    schema = {key: value for key, value in ours.items() if theirs.get(key) == value}
    for key, widest in (("minimum", min), ("maximum", max)):
        if key in ours and key in theirs:
            schema[key] = widest(ours[key], theirs[key])
    return schema
