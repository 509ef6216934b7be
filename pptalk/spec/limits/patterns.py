"""Owners' regular expressions, run so that none can hang a worker."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from functools import lru_cache

import regex

from pptalk.spec.limits.ecma import translated

MAX_PATTERN_LENGTH = 2000
_MAX_UNROLLED = 20_000
_QUICK_SECONDS, _SECONDS = 0.002, 0.05
_TOKEN = re.compile(r"\\U\w{8}|\\.|\[(?:\\.|[^\]\\])*+\]|\{(\d+)(?:,\d*)?\}|.", re.S)
# Inline flags, verbose mode above all, would hide repeats from the count below. ECMA 262 has none.
_FLAGS = re.compile(r"\(\?(?:#|[a-zA-Z01]*[xV])")
# Read literally, {1-2} and {,2} would refuse everything.
_MISTYPED_REPEAT = re.compile(r"(?<!\\)\{(?:\d+(?:-|, )|,)\d+\}")


def is_usable(pattern: str) -> bool:
    return _compile(pattern) is not None


def matches(pattern: str, text: str) -> bool:
    """An unusable pattern allows everything. A search that runs out of time counts as no match."""
    compiled = _compile(pattern) if pattern else None
    # A search that lets other threads run is charged their time too, so a quick one does not let them.
    for seconds, is_concurrent in ((_QUICK_SECONDS, False), (_SECONDS, True)):
        with suppress(TimeoutError):
            return (
                not compiled or compiled.search(text, timeout=seconds, concurrent=is_concurrent) is not None
            )
    return False


@lru_cache(maxsize=512)
def _compile(pattern: str) -> regex.Pattern[str] | None:
    if len(pattern) > MAX_PATTERN_LENGTH or _FLAGS.search(pattern) or _MISTYPED_REPEAT.search(pattern):
        return None
    try:
        pattern = translated(pattern)
        return regex.compile(pattern) if _unrolled(pattern) <= _MAX_UNROLLED else None
    except (regex.error, RecursionError, OverflowError, ValueError):
        return None


def _unrolled(pattern: str) -> float:
    """The size once `{n}` is written out, as the compiler does, with no time limit."""
    groups, last = [0.0], 0.0
    for token in _TOKEN.finditer(pattern):
        if token[0] == "(":
            groups.append(0)
        elif token[0] == ")" and len(groups) > 1:
            last = groups.pop()
            groups[-1] += last
        elif token[1] or token[0] == "+":
            copies = float(token[1] or 1) + (not token[1] or "," in token[0])
            if copies > _MAX_UNROLLED:
                return math.inf
            groups[-1] += last * max(copies - 1, 0)
            last *= max(copies, 1)
        else:
            last = 1
            groups[-1] += 1
    return sum(groups)
