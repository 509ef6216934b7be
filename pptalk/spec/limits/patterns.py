"""Owners' regular expressions, run so that none can hang a worker."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from typing import NamedTuple

import regex

from pptalk import effort
from pptalk.caching import sized_cache
from pptalk.spec.limits.ecma import translated

MAX_PATTERN_LENGTH = 2000
_MAX_UNROLLED, _LARGE = 20_000, 2000
_MOST_KEPT, _LEAST_SIZE = 100_000, 100  # unrolled too, at about 140 bytes each
_QUICK_SECONDS, _SECONDS = 0.002, 0.05
_TOKEN = re.compile(r"\\U\w{8}|\\.|\[(?:\\.|[^\]\\])*+\]|\{(\d+)(?:,\d*)?\}|.", re.S)
# Inline flags, verbose mode above all, would hide repeats from the count below. ECMA 262 has none.
_FLAGS = re.compile(r"\(\?(?:#|[a-zA-Z01]*[xV])")
# Read literally, {1-2} and {,2} would refuse everything.
_MISTYPED_REPEAT = re.compile(r"(?<!\\)\{(?:\d+(?:-|, )|,)\d+\}")


def is_usable(pattern: str) -> bool:
    return _compile(pattern).compiled is not None


def is_small(pattern: str) -> bool:
    """Quick to compile, and so fit to be tried on the messages of other businesses' customers."""
    return len(pattern) <= MAX_PATTERN_LENGTH and _unrolled(pattern) <= _LARGE


def matches(pattern: str, text: str) -> bool:
    """An unusable pattern allows everything. A search that runs out of time counts as no match.

    In a turn, such a pattern is not tried again, and only the first one gets the longer time.
    """
    effort.checkpoint()
    slow = turn.slow_patterns if (turn := effort.current()) else set()
    if pattern in slow:
        return False
    compiled = _compile(pattern).compiled if pattern else None
    # A search that lets other threads run is charged their time too, so a quick one does not let them.
    for seconds, is_concurrent in ((_QUICK_SECONDS, False), (_SECONDS, True))[: 1 if slow else 2]:
        with suppress(TimeoutError):
            return (
                not compiled or compiled.search(text, timeout=seconds, concurrent=is_concurrent) is not None
            )
    slow.add(pattern)
    effort.give_way()
    return False


class _Compiled(NamedTuple):
    compiled: regex.Pattern[str] | None
    size: int = 0


@sized_cache(_MOST_KEPT, lambda own: own.size + _LEAST_SIZE)
def _compile(pattern: str) -> _Compiled:
    if len(pattern) > MAX_PATTERN_LENGTH or _FLAGS.search(pattern) or _MISTYPED_REPEAT.search(pattern):
        return _Compiled(None, len(pattern) // 100)
    with suppress(regex.error, RecursionError, OverflowError, ValueError):
        pattern = translated(pattern)
        if (size := _unrolled(pattern)) <= _MAX_UNROLLED:
            if size > _LARGE:
                effort.give_way()
            return _Compiled(regex.compile(pattern, cache_pattern=False), int(size))
    return _Compiled(None)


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
