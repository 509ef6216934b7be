"""The parts of a message that are each about one line of an order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from chatbot.understanding.spans import Place, Placed, blanked, overlaps

_COUNT = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
_TO_AN_ITEM = rf"(?: {_COUNT})? +(?:[\0]+ +)*(?:\w+ of +)?(?:[\0]+ +)*\x01"
_POINTERS = {
    "place": (
        r"the (?:first|second|third|fourth|fifth|last|1st|2nd|3rd|4th|5th)(?: one)?\b(?! (?!with|to|a|an"
        r"|in|is|should)\w+ *$)|(?:line|item|number) \d"
    ),
    "some": (
        rf"{_COUNT} of (?:them|those|these|which|em)|{_COUNT}(?=,? (?:with|without|no)\b"
        r"|(?: \0+)+(?: \w+)?(?: *[,.?!]| and| *$| please))"
        r"|(?<!the )(?<!that )(?<!this )(?<!\0 )(?<!just )(?<!only )(?<!it )one(?! more)"
        r"(?=(?: \w+){0,4} \0+(?![ \0]*\x01))"
    ),
    "rest": r"the (?:other(?:s| ones?| two)?|rest)",
    "another": rf"another(?: one)?(?!{_TO_AN_ITEM})|one more(?!{_TO_AN_ITEM})|the same again",
    "an": r"an?(?=(?: \0+)+(?: one)?(?: *[,.?!]| and| *$| please))",
    "all": (
        r"both(?: of them)?|all(?: of them)?(?= [\w\0]|$)(?<!that's all)(?<!thats all)(?<!be all)"
        r"|each(?: of them)?|everything|them|those"
    ),
    "described": r"the (?:[\0]+ )+ones?",
    "latest": (
        r"(?:(?<=make )|(?<=change )|(?<=remove )|(?<=swap )|(?<=drop )|(?<=take ))(?:it|that(?: one)?)"
    ),
}  # fmt: skip
_POINTER = re.compile(rf"(?i)\b(?:{'|'.join(f'(?P<{name}>{own})' for name, own in _POINTERS.items())})(?!\w)")
_JOINT = re.compile(r"(?i)(?:(?:[,;.!?&+\n]| -|\b(?:and|plus|also|then|but|as well as|along with|n)\b) *)+")
_OPENER = re.compile(rf"(?i)(?<!\w)(?:an?|another|some|the|my|{_COUNT}x?)(?!\w)")
_ONLY_OPTIONS = re.compile(r"(?i)\w+(?:[ ,\0]|and\b)*")


class Part(NamedTuple):
    start: int
    end: int
    anchor: Place  # the item's name, or the words that point at a line
    pointer: str = ""  # how they point


def parts_of(text: str, heads: Sequence[Placed], options: Sequence[Placed]) -> list[Part]:
    """Empty when nothing names or points at a line."""
    masked = _masked(_masked(text, options, "\0"), heads, "\x01")
    pointers = [(Place(*found.span()), found.lastgroup or "") for found in _POINTER.finditer(masked)]
    anchors = sorted([*((Place(head.start, head.end), "") for head in heads), *pointers])
    anchors = [
        (place, how)
        for (place, how), (following, kind) in zip(
            anchors, [*anchors[1:], (Place(len(text), 0), "end")], strict=False
        )
        if not (
            how in ("place", "some", "rest", "all", "an")
            and not kind
            and re.fullmatch(
                r"(?i)[ \0]*(?:(?:\w+ )?of )?(?:the )?[ \0]*", masked[place.end : following.start]
            )
        )
    ]
    cuts = [_cut(masked, one.end, other.start) for (one, _), (other, _) in pairwise(anchors)]
    return [
        Part(start, end, *anchor)
        for anchor, start, end in zip(anchors, [0, *cuts], [*cuts, len(text)], strict=False)
    ]


def further_lines(part: Part, text: str, counts: Sequence[Placed]) -> list[int]:
    """Where another line begins inside a part, as a second quantity after a joint does."""
    cuts = []
    for one, other in pairwise(own for own in counts if part.start <= own.start < part.end):
        joints = list(_JOINT.finditer(text, one.end, other.start))
        cuts += [joints[-1].start()] if joints and joints[-1].start() >= part.anchor.end else []
    return cuts


def lead_of(part: Part, text: str, options: Sequence[Placed]) -> str:
    """The words before its anchor, less its options, in lower case."""
    before = blanked(text, [own for own in options if overlaps(own, part)])[part.start : part.anchor.start]
    return " ".join(before.casefold().replace("’", "'").replace(",", " ").split())


def _cut(masked: str, start: int, end: int) -> int:
    joints = list(_JOINT.finditer(masked, start, end))
    openers = list(_OPENER.finditer(masked, start, end))
    if not joints:
        return (
            openers[-1].start()
            if openers
            else start + len(masked[start:end].rstrip(" \0"))
            if "with" not in masked[start:end]
            else end
        )
    # In "and an iced, decaf mocha" the comma is inside the second line.
    if (
        openers
        and openers[-1].start() < joints[-1].start()
        and _ONLY_OPTIONS.fullmatch(masked, openers[-1].start(), end)
    ):
        return next(
            (joint.start() for joint in reversed(joints) if joint.end() <= openers[-1].start()),
            joints[-1].start(),
        )
    return joints[-1].start()


def _masked(text: str, places: Sequence[Placed], mark: str) -> str:
    for place in places:
        text = text[: place.start] + mark * (place.end - place.start) + text[place.end :]
    return text
