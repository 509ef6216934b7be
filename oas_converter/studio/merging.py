"""Two tabs on one draft. Each saves only what was changed in it, and a value that gives way is told."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from oas_converter.studio.answers import Answers
from pptalk.spec.model import Json
from pptalk.spec.pointers import Node

_UNSAID = frozenset({"business", "tasks", "details", "facts", "traits", "features", "days", "text", "value"})


class Displaced(NamedTuple):
    where: str
    text: str


def merged(seen: Answers, mine: Answers, theirs: Answers) -> tuple[Answers, list[Displaced]]:
    """`seen` is what both began from. Where both changed one thing, `mine` holds, unless it is a removal."""
    displaced: list[Displaced] = []
    # Without the defaults, a box that was left empty is the same as one that was never shown.
    sides = (answers.model_dump(exclude_defaults=True) for answers in (seen, mine, theirs))
    return Answers.model_validate(_merged(*sides, where=(), displaced=displaced)), displaced


def _merged(*sides: Json, where: tuple[str, ...], displaced: list[Displaced]) -> Json:
    seen, mine, theirs = sides
    if mine in (seen, theirs):
        return theirs
    if theirs == seen:
        return mine
    if any(isinstance(side, dict) for side in sides):
        seen, mine, theirs = (side or {} for side in sides)
        parts = {
            key: _merged(
                seen.get(key), mine.get(key), theirs.get(key), where=(*where, key), displaced=displaced
            )
            for key in theirs | mine
        }
        return {key: part for key, part in parts.items() if part is not None}
    if any(isinstance(side, list) for side in sides):
        return _merged_rows(seen or [], mine or [], theirs or [], where, displaced)
    if mine is None or theirs is None:
        return theirs if mine is None else mine
    words = (part.rpartition("/")[2].replace("_", " ") for part in where if part and part not in _UNSAID)
    displaced.append(Displaced(" › ".join(words), str(theirs)))
    return mine


def _merged_rows(
    seen: list[Json], mine: list[Json], theirs: list[Json], where: tuple[str, ...], displaced: list[Displaced]
) -> list[Json]:
    was, own, other = (_identified(rows, seen) for rows in (seen, mine, theirs))
    is_in_order = [key for key in own if key in was] == [key for key in was if key in own]
    rows = []
    for key in other | own if is_in_order else own | other:
        if key in own and key in other:
            place = (*where, _title(own[key])) if isinstance(own[key], dict) else where
            rows.append(_merged(was.get(key), own[key], other[key], where=place, displaced=displaced))
        elif (row := (own | other)[key]) != was.get(key):  # added, or changed in one tab and removed in one
            rows.append(row)
    return rows


def _identified(rows: list[Json], seen: list[Json]) -> dict[Hashable, Json]:
    """A row is known by its name, or else by its words. One that was reworded is known by its place."""
    keys, before = _keys(rows), _keys(seen)
    for index, (row, was) in enumerate(zip(rows, seen, strict=False)):
        is_reworded = isinstance(row, dict) and not (row.get("name") and was.get("name"))
        if is_reworded and keys[index] not in before and before[index] not in keys:
            keys[index] = before[index]
    return dict(zip(keys, rows, strict=True))


def _keys(rows: list[Json]) -> list[Hashable]:
    counts: Counter[str] = Counter()
    keys: list[Hashable] = []
    for row in rows:
        name = row if isinstance(row, str) else row.get("name") or _title(row)
        counts[name] += 1
        keys.append((name, counts[name]))
    return keys


def _title(row: Node) -> str:
    return next((str(row[key]) for key in ("label", "summary", "name", "first") if row.get(key)), "")
