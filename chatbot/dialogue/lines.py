"""A list of objects, line by line. A task holds it as a column for each property, with None for a gap."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pptalk.spec.http.wire import EACH
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import split_name

Line = dict[str, Json]  # by field
_COUNTS = frozenset({"quantity", "qty", "count", "amount", "number", "units", "portions", "num"})
_LEAVING_OUT = frozenset(
    {"without", "remove", "removed", "exclude", "excluded", "omit", "hold", "no", "out", "removals"}
)
_UNLIMITED = 10_000  # options, for a field that takes any words
_NAMING = (Kind.CHOICE, Kind.TEXT, Kind.REFERENCE, Kind.PERSON)


@dataclass(frozen=True, slots=True)
class Columns:
    fields: tuple[Field, ...]

    @classmethod
    def of(cls, row: str | None, fields: Mapping[str, Field]) -> Columns:
        return cls(tuple(field for field in fields.values() if field.row == row and not field.internal))

    @property
    def head(self) -> Field:
        """What says what a line is."""
        naming = (field for field in self.fields if field.kind in _NAMING and not is_a_list(field))
        return min(
            naming, key=lambda f: (not _is_needed(f), -len(f.options) or -_UNLIMITED), default=self.fields[0]
        )

    @property
    def quantity(self) -> Field | None:
        counts = (field for field in self.fields if field.kind in (Kind.INTEGER, Kind.NUMBER))
        return next((field for field in counts if _COUNTS.issuperset(_own_words(field))), None)

    @property
    def left_out(self) -> Field | None:
        return next(
            (f for f in self.fields if is_a_list(f) and not _LEAVING_OUT.isdisjoint(_own_words(f))), None
        )

    def lines(self, values: Mapping[str, Json]) -> list[Line]:
        held = {field.name: values.get(field.name) or [] for field in self.fields}
        return [
            {
                name: column[at]
                for name, column in held.items()
                if at < len(column) and column[at] not in (None, [])
            }
            for at in range(max(map(len, held.values())))
        ]

    def values(self, lines: Sequence[Line]) -> dict[str, list[Json]]:
        return {field.name: [line.get(field.name) for line in lines] for field in self.fields}

    def lacking(self, field: Field, values: Mapping[str, Json]) -> int | None:
        """The first line that has no value for the field."""
        lines = self.lines(values)
        return next(
            (at for at, line in enumerate(lines) if field.name not in line and _applies(field, line)), None
        )

    def answered(self, field: Field, value: Json, values: Mapping[str, Json]) -> list[Json]:
        """The field's column, with this value where one was lacking, else on the last line."""
        lines, at = self.lines(values), self.lacking(field, values)
        if not lines or (at is None and field is self.head and len(lines) < field.min_items):
            lines.append({})
        lines[-1 if at is None else at][field.name] = [value] if is_a_list(field) else value
        return self.values(lines)[field.name]


def is_a_list(field: Field) -> bool:
    """Within each line."""
    return sum(step is EACH for step in field.wire.path) > 1


def _is_needed(field: Field) -> bool:
    return field.required or field.required_with is not None


def _applies(field: Field, line: Line) -> bool:
    return field.only_if is None or field.only_if[0] not in line or line[field.only_if[0]] in field.only_if[1]


def _own_words(field: Field) -> tuple[str, ...]:
    return split_name(field.name.rpartition(".")[2])
