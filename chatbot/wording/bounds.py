"""Keeps a turn small, however long a document's or a service's text is. A part that fits is untouched."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from chatbot.wording.draft import joined
from pptalk.spec.model import Json

_Part = TypeVar("_Part")

ROOM = 6000  # characters for each part of a turn: the longest message, read back in a summary, fits
_LONGEST_COMMAND = 500
# The longest text and the longest list, tried in turn. The shortest text still holds a link or an id whole.
_CUTS = ((1200, 200), (600, 100), (300, 50), (200, 25), (200, 12), (200, 6), (200, 3))


def text_of(parts: Sequence[str], more_room: int = 0) -> str:
    """Each line of each part is cut for itself, so no long one pushes out a warning or the question."""

    def cut(longest: int, most: int) -> str:
        lines = (_ends(part.split("\n"), most, _more) for part in _ends(parts, most, _more))
        return joined(["\n".join(_elided(line, longest) for line in own) for own in lines])

    return _fitted(joined(parts), cut, ROOM + more_room)


def bounded(turn: dict[str, Any], more_room: int = 0) -> dict[str, Any]:
    turn = turn | {"choices": _buttons(turn["choices"])}
    return {key: _part(key, part, ROOM + more_room) for key, part in turn.items()}


def _buttons(choices: Sequence[Json]) -> list[Json]:
    """A command cannot be cut. A button without one sends its label, which is read as a message."""
    return [
        {key: own for key, own in choice.items() if key != "command" or _size(own) <= _LONGEST_COMMAND}
        for choice in choices
    ]


def _part(key: str, part: Json, room: int) -> Json:
    def cut(longest: int, most: int) -> Json:
        if key == "values":  # its keys are the owner's too
            return {_elided(name, longest): _cut(part[name], longest, most) for name in list(part)[:most]}
        return _cut(part, longest, most)

    return _fitted(part, cut, room)


def _fitted(part: _Part, cut: Callable[[int, int], _Part], room: int) -> _Part:
    for longest, most in _CUTS:
        if _size(part) <= room:
            break
        part = cut(longest, most)
    return part


def _cut(value: Json, longest: int, most: int) -> Json:
    match value:
        case str():
            return _elided(value, longest)
        case dict():
            return {key: own if key == "command" else _cut(own, longest, most) for key, own in value.items()}
        case [str(), *_]:
            kept = _ends(value, most, _more)
        case [{"label": _, "value": _}, *_]:
            kept = _ends(value, most, lambda count: {"label": "…", "value": f"{count:,} more"})
        case [*_]:
            kept = _ends(value, most)
        case _:
            return value
    return [_cut(item, longest, most) for item in kept]


def _ends(items: Sequence[_Part], most: int, gap: Callable[[int], _Part] | None = None) -> Sequence[_Part]:
    """The last two stay: they are the question, the way out, or where the details go."""
    if len(items) <= most + 1:
        return items
    return [*items[: most - 2], *([gap(len(items) - most)] if gap else []), *items[-2:]]


def _more(count: int) -> str:
    return f"… and {count:,} more."


def _elided(text: str, longest: int) -> str:
    """The middle goes, because our own words stand on both sides of a stranger's."""
    tail = longest // 4
    return text if len(text) <= longest else f"{text[: longest - tail - 3]} … {text[-tail:]}"


def _size(value: Json) -> int:
    if isinstance(value, dict):
        return sum(len(key) + _size(own) for key, own in value.items())
    return sum(_size(item) + 1 for item in value) if isinstance(value, list | tuple) else len(str(value))
