"""Puts the values that a message gives for a list of objects on the lines that they belong to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple

from chatbot.dialogue.lines import Columns, Line, is_a_list
from chatbot.dialogue.world import own_options
from chatbot.understanding.evidence.order_parts import Part, further_lines, lead_of, parts_of
from chatbot.understanding.spans import SMALL_WORDS, Placed, blanked, overlaps, plain_words
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.numbers import find_numbers, find_position
from pptalk.spec.model import Field, Json, Kind

_REMOVES = re.compile(
    r"\b(?:remove|cancel|drop|forget|scrap|scratch|delete|lose|skip|ditch|take (?:off|out|away)|rid of"
    r"|instead of|don'?t (?:want|need))\b(?: \w+){0,4}$"
)
_IS_TAKEN_OFF = re.compile(r"(?i) (?:off|out)\b")
_DEFINITE = re.compile(r"\b(?:the|my|that|those|both|all)(?: (?:first|second|third|last|other))?$")
_SOME_OF = re.compile(r"\b(\w+) of (?:the|my|those)$")
_CORRECTS = re.compile(
    r"(?i)\b(?:instead|make (?:it|that|them)|change|swap|switch|replace|meant|actually|i said|should be"
    r"|rather|only"
    r"|just)\b|^\W*no\b[,.]"
)
_ADDS = re.compile(r"(?i)\b(?:add|also|too|as well|another|more|plus|extra)\b|^\W*(?:oh,? )?and\b")
_OPENS = re.compile(r"\b(?:an?|another|some|and|plus)(?: \w+ of)?$")
_IS_A_PAIR = re.compile(
    r"(?i)(?:shorts|trousers|pants|jeans|leggings|tights|socks|shoes|boots|gloves|glasses|earrings|skis|curtains)$"
)
_JOINS = re.compile(r"(?i)\b(?:and|plus|also|then)\b|[,.;]")


class Detail(NamedTuple):
    field: Field
    value: Json
    start: int
    end: int
    is_refused: bool


def with_details(
    held: Sequence[Line],
    details: Sequence[Detail],
    text: str,
    columns: Columns,
    asked: Field | None,
    taken: Sequence[Placed],
) -> list[Line]:
    """`taken` are the words that went to the form's other fields."""
    return _Basket(held, details, text, columns, taken).read(asked)


class _Basket:
    def __init__(
        self,
        held: Sequence[Line],
        details: Sequence[Detail],
        text: str,
        columns: Columns,
        taken: Sequence[Placed],
    ) -> None:
        self._lines, self._text, self._columns, self._taken = deepcopy(list(held)), text, columns, taken
        self._earlier = list(self._lines)
        self._head, self._count = columns.head, columns.quantity
        self._heads = [detail for detail in details if detail.field is self._head]
        self._details = [detail for detail in details if detail.field is not self._head]
        self._options = [detail for detail in self._details if detail.field is not self._count]
        self._in_hand: list[Line] = []  # what the part before was about
        self._rest: list[Line] = []  # what "the other" would be

    def read(self, asked: Field | None) -> list[Line]:
        parts = parts_of(self._text, self._heads, self._options)
        if not parts:
            self._without_an_anchor(asked)
        zipped = self._in_parallel(parts)
        swapped = self._swapped(parts)
        for part in parts:
            counts = [d for d in self._details if d.field is self._count and not d.is_refused]
            is_an_opening = not (self._earlier or zipped or part.pointer)
            cuts = [*(further_lines(part, self._text, counts) if is_an_opening else ()), part.end]
            own = [d for d in self._details if part.start <= d.start < cuts[0] and d.field.name not in zipped]
            if part.pointer:
                self._pointed_at(
                    part, [d for d in own if not (d.field is self._count and overlaps(d, part.anchor))]
                )
            else:
                self._named(
                    part,
                    next(head for head in self._heads if overlaps(head, part.anchor)),
                    own,
                    swapped is part,
                )
            for start, end in pairwise(cuts):
                self._unnamed(start, end)
        for details in zipped.values():
            for line, detail in zip(self._lines[-len(details) :], details, strict=False):
                self._apply(line, detail)
        lines = ({name: value for name, value in line.items() if value is not None} for line in self._lines)
        return [line for line in lines if line]

    def _unnamed(self, start: int, end: int) -> None:
        """A line of the same item. If it has words that name no known item, which is asked."""
        own = [d for d in self._details if start <= d.start < end]
        unread = re.split(r"[,.;]", blanked(self._text, [*own, *self._taken])[own[0].start : end])[0]
        known = {*plain_words(self._text[:start]), *SMALL_WORDS}
        is_the_same = bool(self._in_hand) and all(word in known for word in plain_words(unread))
        self._lines.append({self._head.name: self._in_hand[-1].get(self._head.name)} if is_the_same else {})
        self._edit(self._lines[-1:], own, None)

    def _without_an_anchor(self, asked: Field | None) -> None:
        self._lines = self._lines or [{}]
        for detail in self._details:
            lacking = (
                [line for line in self._lines if detail.field.name not in line]
                if asked and asked.name == detail.field.name
                else []
            )
            having = [line for line in self._lines if detail.is_refused and _has(line, detail)]
            self._apply((lacking or having or self._lines[-1:])[0], detail)

    def _in_parallel(self, parts: Sequence[Part]) -> dict[str, list[Detail]]:
        """As in "Ann and Bob, aged 34 and 36"."""
        if len(self._heads) < 2 or len(parts) != len(self._heads):
            return {}
        columns = (
            (f, [d for d in self._details if d.field is f]) for f in self._columns.fields if not is_a_list(f)
        )
        return {
            f.name: own
            for f, own in columns
            if len(own) == len(parts) and own[0].start > parts[-1].anchor.end
        }

    def _swapped(self, parts: Sequence[Part]) -> Part | None:
        """The item that takes the place of one in the basket."""
        if not self._earlier or not _CORRECTS.search(self._text):
            return None
        held = [line.get(self._head.name) for line in self._earlier]
        new = [
            p
            for p in parts
            for head in self._heads
            if overlaps(head, p.anchor) and not head.is_refused and head.value not in held
        ]
        for part in new[:1]:
            at = parts.index(part)
            follows_its_line = at > 0 and not _JOINS.search(
                self._text, parts[at - 1].anchor.end, part.anchor.start
            )
            is_alone = not _ADDS.search(self._text) and not re.search(r"(?i)\b(?:only|just)\b", self._text)
            if follows_its_line or (is_alone and at == 0):
                return part
        return None

    def _named(self, part: Part, head: Detail, own: list[Detail], is_swapped_in: bool) -> None:
        lead = lead_of(part, self._text, self._options)
        same = [line for line in self._lines if line.get(self._head.name) == head.value]
        before = [
            d
            for d in own
            if d.end <= head.start
            and d.field is not self._count
            and not re.search(r"(?i)\b(?:the|my|on|in|to|from)\b", self._text[d.end : head.start])
        ]
        described = [line for line in same if before and all(_has(line, detail) for detail in before)]
        place = find_position(f"{lead} one", len(same)) if same and _DEFINITE.search(lead) else None
        meant = [same[place]] if place is not None else described or same
        some, count = _SOME_OF.search(lead), self._quantity(part, own)
        is_changed = (
            bool(same)
            and any(not d.is_refused and d.start > head.end for d in own)
            and _CORRECTS.search(lead)
        )
        is_removed = (
            (head.is_refused and not is_changed)
            or _REMOVES.search(lead)
            or (lead.startswith("take") and _IS_TAKEN_OFF.match(self._text, head.end))
        )
        edits = [d for d in own if d.field is not self._count and not (described and d in before)]
        if same and re.search(r"\bdouble(?: up)?(?: on)? (?:the|my)$", lead):
            self._edit(meant[-1:], [], 2 * self._how_many(meant[-1]))
        elif is_removed and not (edits and same and re.search(r"\b(?:from|on|in|off)\b", lead)):
            self._remove(meant[-1:], count if some or not _DEFINITE.search(lead) else None)
        elif is_swapped_in and all(any(old is line for line in self._lines) for old in self._earlier):
            old = [h.value for h in self._heads if h.start > head.start]
            named = [line for line in self._earlier if line.get(self._head.name) in old]
            self._in_hand = self._in_hand or named[-1:] or self._earlier[-1:]
            for line in self._in_hand:
                line[self._head.name] = head.value
            self._edit(self._in_hand, own, count if count and count > 1 else None)
        elif same and some:
            self._edit(self._split(meant, count or 1), edits, None)
        elif same and (
            _DEFINITE.search(lead)
            or (_CORRECTS.search(self._text) and not _ADDS.search(lead) and same[0] in self._earlier)
        ):
            edits = [d._replace(is_refused=True) for d in edits] if is_removed else edits
            self._edit(meant if lead.endswith(("both", "all")) else meant[-1:], edits, count)
        elif same and self._comes_back_to(same[-1], count, lead):
            self._edit(same[-1:], edits, count)
        else:
            self._add(head, own, self._for_each(part) if count is None else count, lead)

    def _comes_back_to(self, line: Line, count: Json, lead: str) -> bool:
        """The message named this item before, and now says more of it."""
        is_bare = line.keys() == {self._head.name}
        return not self._is_earlier(line) and (count is None or is_bare) and not _OPENS.search(lead)

    def _for_each(self, part: Part) -> Json:
        """As in "two each of these and those"."""
        is_shared = re.search(r"(?i)\beach of\b[^.!?]*$", self._text[: part.start])
        return (
            self._in_hand[-1].get(self._count.name) if is_shared and self._in_hand and self._count else None
        )

    def _add(self, head: Detail, own: Sequence[Detail], count: Json, lead: str) -> None:
        line = next(
            (line for line in self._lines if self._head.name not in line and self._is_open(line)), None
        )
        if line is None:
            self._lines.append(line := {})
        line[self._head.name] = head.value
        is_one = (
            self._count and self._count.required and re.search(r"\b(?:an?|another|the)(?: \w+ of)?$", lead)
        )
        self._edit([line], own, 1 if count is None and is_one else count)
        twin = next(
            (other for other in self._earlier if other is not line and self._is_alike(other, line)), None
        )
        if twin and self._count and not self._is_earlier(line):
            twin[self._count.name] = self._how_many(twin) + self._how_many(line)
            self._drop(line)
            self._in_hand = [twin]

    def _pointed_at(self, part: Part, own: list[Detail]) -> None:
        words, lead = (
            self._text[part.anchor.start : part.anchor.end],
            lead_of(part, self._text, self._options),
        )
        new = [line for line in self._lines if not self._is_earlier(line)]
        if not self._lines:
            self._lines.append({})
        match part.pointer:
            case "place":
                at = find_position(
                    words if "one" in words or not words.lower().startswith("the") else f"{words} one",
                    len(new or self._lines),
                )
                is_one_of_them = (
                    at is None
                    or (len(new) == 1 and self._how_many(new[0]) > 1)
                    or (bool(self._rest) and bool(new))
                )
                meant = (
                    self._split(self._rest or self._in_hand or self._lines, 1)
                    if is_one_of_them
                    else [(new or self._lines)[at or 0]]
                )
            case "an" if not self._rest and all(
                self._how_many(line) == 1 for line in self._in_hand or self._lines
            ):
                meant = self._in_hand or self._lines[-1:]
            case "some" | "an":
                meant = self._split(
                    self._rest or self._in_hand or self._lines,
                    next((int(n.value) for n in find_numbers(words.split()[0])), 1),
                )
            case "rest":
                meant = (
                    self._rest
                    or [line for line in self._lines if not any(line is other for other in self._in_hand)][
                        -1:
                    ]
                )
                meant = meant or self._another_like(self._lines[-1], 1)
            case "all":
                meant = (
                    self._in_hand
                    if len(new) > 1 and self._how_many(new[-1]) == 2 and "both" in words.lower()
                    else new or list(self._lines)
                )
            case "described":
                inside = [d for d in own if overlaps(d, part.anchor)]
                meant = [line for line in self._lines if all(_has(line, d) for d in inside)][-1:]
                own = [d for d in own if d not in inside] if meant else own
                meant = meant or self._lines[-1:]
            case "another":
                copy = {
                    name: value
                    for name, value in deepcopy((self._in_hand or self._lines)[-1]).items()
                    if not self._count or name != self._count.name
                }
                self._lines.append(copy)
                if self._head.name in copy:
                    self._add(
                        Detail(self._head, copy.pop(self._head.name), 0, 0, False), own, None, "another"
                    )
                return
            case _:
                meant = self._in_hand or self._lines[-1:]
        is_removed = _REMOVES.search(lead) or (
            lead.startswith("take") and _IS_TAKEN_OFF.match(self._text, part.anchor.end)
        )
        if is_removed and not own:
            self._remove(meant, None)
        else:
            self._edit(meant, [d._replace(is_refused=True) for d in own] if is_removed else own, None)

    def _edit(self, lines: list[Line], details: Sequence[Detail], count: Json) -> None:
        self._in_hand = lines
        for line in lines:
            for detail in details:
                self._apply(line, detail)
            if self._count and count is not None:
                line[self._count.name] = count

    def _apply(self, line: Line, detail: Detail) -> None:
        field, left_out = detail.field, self._columns.left_out
        is_unwanted = detail.is_refused or field is left_out
        if field.kind is Kind.CHOICE and left_out and own_options(left_out, detail.value):
            is_unwanted = (
                detail.is_refused
                or is_negated(self._text, detail.start)
                or (
                    field is left_out
                    and not _ADDS.search(self._text[max(detail.start - 8, 0) : detail.start])
                )
            )
            was_added = any(
                is_a_list(f) and f is not left_out and detail.value in line.get(f.name, ())
                for f in self._columns.fields
            )
            _toggle(
                line,
                left_out.name,
                own_options(left_out, detail.value)[0],
                is_on=is_unwanted and not was_added,
            )
            adding = (
                f
                for f in self._columns.fields
                if f is not left_out and is_a_list(f) and own_options(f, detail.value)
            )
            for own in adding:
                _toggle(line, own.name, own_options(own, detail.value)[0], is_on=not is_unwanted)
            if is_a_list(field):
                return
        if is_a_list(field):
            _toggle(line, field.name, detail.value, is_on=not detail.is_refused or field is left_out)
        elif not detail.is_refused:
            line[field.name] = detail.value
        elif field.kind is Kind.BOOLEAN:
            line[field.name] = False
        elif line.get(field.name) == detail.value:
            del line[field.name]

    def _split(self, lines: Sequence[Line], count: int) -> list[Line]:
        """So many of these, as a line of their own. The others are then the rest."""
        line = next((line for line in reversed(lines) if self._how_many(line) > count), None)
        if line is None and self._count and len(lines) == 1 and lines[0].keys() == {self._head.name}:
            lines[0][self._count.name] = count  # the item was only mentioned, and this says how many
            return list(lines)
        if line is None and lines is self._in_hand and len(lines) == 1 and not self._is_earlier(lines[0]):
            return self._another_like(lines[0], count)
        if line is None or self._count is None:
            self._rest = list(lines[count:] if len(lines) > count else ())
            return list(lines[:count])
        some = deepcopy(line) | {self._count.name: count}
        line[self._count.name] -= count
        self._lines.insert(next(at for at, own in enumerate(self._lines) if own is line), some)
        self._rest = [line]
        return [some]

    def _another_like(self, line: Line, count: int) -> list[Line]:
        """As in "one plain and one with ice", where nothing said how many in all."""
        self._lines.append({name: line[name] for name in [self._head.name] if name in line})
        self._lines[-1] |= {self._count.name: count} if self._count else {}
        return self._lines[-1:]

    def _is_open(self, line: Line) -> bool:
        """One that this message left without an item is not for the next item that it names."""
        return self._is_earlier(line) or not any(line is own for own in self._in_hand) or not line

    def _is_earlier(self, line: Line) -> bool:
        return any(line is old for old in self._earlier)

    def _remove(self, lines: Sequence[Line], count: Json) -> None:
        for line in lines:
            if self._count and count and self._how_many(line) > count:
                line[self._count.name] -= count
            else:
                self._drop(line)

    def _drop(self, line: Line) -> None:
        self._lines = [other for other in self._lines if other is not line]

    def _quantity(self, part: Part, own: Sequence[Detail]) -> Json:
        """As the engine read it, else the number that stands before the item."""
        if counts := [
            detail.value for detail in own if detail.field is self._count and not detail.is_refused
        ]:
            is_one_pair = re.search(r"(?i)\b(?:a|one) pair of\b", self._text[part.start : part.anchor.start])
            return (
                1
                if is_one_pair and _IS_A_PAIR.search(self._text, part.anchor.start, part.anchor.end)
                else counts[-1]
            )
        free = blanked(self._text, [*self._heads, *self._options, *self._taken])
        numbers = (n for n in find_numbers(free[: part.anchor.start]) if n.start >= part.start)
        last = next(reversed(list(numbers)), None)
        is_beside = last is not None and re.fullmatch(
            r"(?i)[ x,]*(?:more |of (?:the |your )?|\w+ of )?\s*", free[last.end : part.anchor.start]
        )
        return last.value if last and is_beside and self._count and isinstance(last.value, int) else None

    def _how_many(self, line: Line) -> Json:
        return line.get(self._count.name, 1) if self._count else 1

    def _is_alike(self, one: Line, other: Line) -> bool:
        name = self._count.name if self._count else ""
        return {**one, name: 0} == {**other, name: 0}


def _has(line: Line, detail: Detail) -> bool:
    held = line.get(detail.field.name)
    return detail.value in held if isinstance(held, list) else bool(held == detail.value)


def _toggle(line: Line, name: str, value: Json, *, is_on: bool) -> None:
    others = [one for one in line.pop(name, []) if one != value]
    if kept := [*others, *[value] * is_on]:
        line[name] = kept
