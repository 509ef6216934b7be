"""An ECMA-262 pattern, as OpenAPI prescribes, rewritten for the `regex` library.

The engines that read ECMA-262 themselves cannot be given a time limit. Forms of other dialects that would be
senseless in it, such as \\A, (?i) and [[:alpha:]], keep the meaning that their authors had in mind.
"""

from __future__ import annotations

import re
import sys

Ranges = tuple[tuple[int, int], ...]
_SETS: dict[str, Ranges] = {
    "d": ((0x30, 0x39),),
    "w": ((0x30, 0x39), (0x41, 0x5A), (0x5F, 0x5F), (0x61, 0x7A)),
    "s": (
        *((0x09, 0x0D), (0x20, 0x20), (0xA0, 0xA0), (0x1680, 0x1680), (0x2000, 0x200A), (0x2028, 0x2029)),
        *((0x202F, 0x202F), (0x205F, 0x205F), (0x3000, 0x3000), (0xFEFF, 0xFEFF)),
    ),
}
_CONTROLS = {"t": "\t", "n": "\n", "v": "\v", "f": "\f", "r": "\r", "b": "\b"}
_ASSERTIONS = {r"\b": r"(?a:\b)", r"\B": r"(?a:\B)", r"\A": r"\A", r"\Z": r"\Z", r"\z": r"\Z"}
_ESCAPE = (
    r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}"
    r"|[ux]\{[0-9a-fA-F]{1,6}\}|[pP](?:\{[\w=^ -]+\}|[A-Z])|c[A-Za-z]|0[0-7]{0,2}|.)"
)
_POSIX = r"\[:\^?[a-z]+:\]"
_MEMBER = re.compile(rf"{_ESCAPE}|{_POSIX}|.", re.S)
_TOKEN = re.compile(
    rf"\\(?:(?P<number>[1-9]\d?)|k<(?P<name>\w+)>)|{_ESCAPE}"
    rf"|\[(?P<negated>\^?+)(?P<members>(?:\\.|{_POSIX}|[^\]\\])*+)\]|\{{\d+(?:,\d*)?\}}|.",
    re.S,
)
_WITH_SLASHES = re.compile(r"/(\^.*\$)/([gimsu]*)", re.S)  # as JavaScript's source writes one
_INLINE_FLAGS = re.compile(r"\(\?([ims]+)[:)]")


def translated(pattern: str) -> str:
    """Raises ValueError for an escape that names no character."""
    if literal := _WITH_SLASHES.fullmatch(pattern):
        pattern = "".join(f"(?{flag})" for flag in "ims" if flag in literal[2]) + literal[1]
    flags = "".join(_INLINE_FLAGS.findall(pattern))
    signs = {"{": r"\{", "}": r"\}", **_ASSERTIONS}
    signs |= {} if "m" in flags else {"$": r"\Z"}  # Python's also matches before a last line break
    signs |= {} if "s" in flags else {".": r"[^\n\r\u2028\u2029]"}
    return "".join(signs.get(token[0]) or _token(token) for token in _TOKEN.finditer(pattern))


def _token(token: re.Match[str]) -> str:
    if group := token["number"] or token["name"]:
        return rf"(?({group})\g<{group}>|)"  # a group that took no part matches nothing, and does not fail
    if token["members"] == "":
        return r"[\s\S]" if token["negated"] else "(?!)"
    if token["members"]:
        return f"[{token['negated']}{_members(token['members'])}]"
    if token[0][0] != "\\" or len(token[0]) == 1:
        return token[0]
    return f"[{characters}]" if (characters := _set(token[0])) else _character(token[0])


def _members(written: str) -> str:
    members, parts = _MEMBER.findall(written)[::-1], []
    while members:
        first = members.pop()
        parts.append(_set(first) or _character(first))
        if len(members) > 1 and members[-1] == "-":
            _, last = members.pop(), members.pop()
            # Beside a set, as in [\w-.], a hyphen is itself.
            parts += [r"\-" if _set(first) or _set(last) else "-", _set(last) or _character(last)]
    return "".join(parts)


def _set(member: str) -> str:
    """As it is written between brackets. Empty when the member is one character."""
    if len(member) > 2 and member.startswith(("[:", r"\p", r"\P")):
        return member
    if member[0] != "\\" or not (ranges := _SETS.get(member[1:].lower())):
        return ""
    if member[1].isupper():
        starts, ends = (
            (0, *(high + 1 for _, high in ranges)),
            (*(low - 1 for low, _ in ranges), sys.maxunicode),
        )
        ranges = tuple(zip(starts, ends, strict=True))
    return "".join(rf"\U{low:08x}-\U{high:08x}" for low, high in ranges)


def _character(member: str) -> str:
    code = member[1:]
    if not code:
        character = member
    elif code[0] in "01234567":
        character = chr(int(code, 8))
    elif len(code) == 1:
        character = _CONTROLS.get(code, code)
    elif code[0] == "c":
        character = chr(ord(code[1]) % 32)
    elif "\\" in code:
        character = bytes.fromhex(member.replace("\\u", "")).decode("utf-16-be")
    else:
        character = chr(int(code[1:].strip("{}"), 16))
    return rf"\U{ord(character):08x}"
