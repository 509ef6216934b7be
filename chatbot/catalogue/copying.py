"""A copy of an index that can change apart from it, and shares all that never changes."""

from __future__ import annotations

import copy
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def loose_copy(original: T) -> T:
    """Copies dicts, lists, sets and the chatbot's own mutable objects.

    Tuples, frozen dataclasses, arrays, locks and functions are shared, which makes this far quicker than
    `copy.deepcopy`. So an index must not keep a function that is bound to itself.
    """
    copies: dict[int, tuple[Any, Any]] = {}  # with the original, so that its id is not used again

    def copied(one: Any) -> Any:
        kind: type = type(one)
        if not _changes(kind):
            return one
        if id(one) in copies:
            return copies[id(one)][1]
        new: Any = copy.copy(one)
        copies[id(one)] = one, new
        if isinstance(one, dict | list):
            values = new.values() if isinstance(one, dict) else new
            if any(map(_changes, set(map(type, values)))):
                for key, value in new.items() if isinstance(one, dict) else enumerate(new):
                    new[key] = copied(value)
        elif not isinstance(one, set):
            for name in getattr(one, "__dict__", None) or one.__slots__:
                setattr(new, name, copied(getattr(one, name)))
        return new

    result: T = copied(original)
    return result


@cache
def _changes(kind: type) -> bool:
    if issubclass(kind, dict | list | set):
        return True
    is_frozen = issubclass(kind, tuple | str) or getattr(
        getattr(kind, "__dataclass_params__", None), "frozen", False
    )
    return kind.__module__.startswith("chatbot.") and not is_frozen
