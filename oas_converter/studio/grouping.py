"""A long list of operations, in groups that an owner can take in."""

from __future__ import annotations

from collections.abc import Sequence

from oas_converter.outline import OperationOutline
from pptalk.spec.words import phrase, split_name

FEW = 12  # up to this many need no groups
_LARGEST = 30
_SMALLEST = 3


def grouped(operations: Sequence[OperationOutline]) -> dict[str, list[OperationOutline]]:
    """By title. The file's own headings come first, and the things in the paths divide what is too large."""
    if len(operations) <= FEW:
        return {"": list(operations)}
    by_heading: dict[str, list[OperationOutline]] = {}
    for one in operations:
        by_heading.setdefault(_words(one.heading), []).append(one)
    groups: dict[str, list[OperationOutline]] = {}
    for heading, members in by_heading.items():
        parts = _by_thing(members) if not heading or len(members) > _LARGEST else {"": members}
        for thing, part in parts.items():
            title = ": ".join(dict.fromkeys(filter(None, (heading, thing)))) or "other"
            groups.setdefault(title[:1].upper() + title[1:], []).extend(part)
    return dict(sorted(groups.items(), key=lambda group: (group[0] == "Other", group[0].casefold())))


def _by_thing(operations: list[OperationOutline]) -> dict[str, list[OperationOutline]]:
    """By the first word of each path that most of the others do not have in the same place."""
    paths = [[part for part in one.path.split("/") if part and "{" not in part] for one in operations]
    parts: dict[str, list[OperationOutline]] = {}
    counts: dict[tuple[str, ...], int] = {}
    for path in paths:
        for length in range(1, len(path) + 1):
            counts[tuple(path[:length])] = counts.get(tuple(path[:length]), 0) + 1
    for one, path in zip(operations, paths, strict=True):
        sizes = ((word, counts[tuple(path[: at + 1])]) for at, word in enumerate(path))
        word, size = next(
            (pair for pair in sizes if pair[1] <= max(_LARGEST, len(paths) // 2) and pair[1] < len(paths)),
            ("", 0),
        )
        parts.setdefault(_words(word) if size >= _SMALLEST else "", []).append(one)
    return parts


def _words(name: str) -> str:
    return phrase(word for word in split_name(name) if word != "controller")
