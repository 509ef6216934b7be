"""Claims that follow from how a sentence is built, whatever the fields are called."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise, zip_longest

from chatbot.understanding.mentions import Found, mentions
from chatbot.understanding.proposals import Claim
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.negation import is_negated
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import singular, split_name

_UP_TO = re.compile(r"\s*,?\s*(to|until|till?|through|thru|[-–—])\s*(the\s+)?", re.IGNORECASE)
_AND = re.compile(r"\s+and\s+(the\s+)?", re.IGNORECASE)
_BETWEEN = re.compile(r"\bbetween\s+(the\s+)?$", re.IGNORECASE)
MOVES = re.compile(r"\b(mov|chang|switch|shift|push|reschedul|bring)\w*", re.IGNORECASE)
_OR_ELSE = re.compile(r"\b(or|otherwise|else|failing that|alternatively|if not)\b", re.IGNORECASE)
_REPLACES = re.compile(r"\b(not|instead|rather|from)\b", re.IGNORECASE)
_FROM = re.compile(r"\b(from|between)\s+$", re.IGNORECASE)
_AFTER_AN_HOUR = re.compile(r"\s*($|[-–,.]|(to|until|till?|and|for|on)\b)", re.IGNORECASE)
_COUNTS_ON = re.compile(r"\b(later|after that|afterwards|(next|following|same) day)\b", re.IGNORECASE)
_MOST_BETWEEN = 24  # characters from a refused value to the one that replaces it


def ranges(text: str, found: Mapping[str, Found], focus: Focus) -> Iterator[Claim]:
    """ "Friday to Sunday" gives a start and then its end."""
    ends = [f for f in focus.form.fields.values() if f.after in found]
    for end in ends:
        start = focus.form.fields[end.after or ""]
        if start.kind is not end.kind or sum(other.kind is end.kind for other in ends) > 1:
            continue
        for first, second in pairwise(found[start.name]):
            gap, before = text[first.end : second.start], text[: first.start]
            is_joined = _UP_TO.fullmatch(gap) or (_AND.fullmatch(gap) and _BETWEEN.search(before))
            is_joined = is_joined or _COUNTS_ON.search(text, second.start, second.end)
            is_a_move = (
                MOVES.search(before)
                and not _COUNTS_ON.search(text)
                and not {start.name, end.name}.isdisjoint(focus.task.values)
            )
            is_doubtful = first.weak and second.weak
            if is_joined and not is_a_move and not is_doubtful and not is_negated(text, first.start):
                yield Claim(start.name, first.start, first.end)
                yield Claim(end.name, second.start, second.end)


def bare_hours(text: str, focus: Focus, scene: Scene) -> Iterator[Claim]:
    """In a form with a start and an end time, "from 2 till 4" and "from 6 for an hour" are hours."""
    ends = [f for f in focus.form.fields.values() if f.after in focus.form.fields]
    if len(ends) != 1 or ends[0].kind is not Kind.TIME or MOVES.search(text):
        return
    start = focus.form.fields[ends[0].after or ""]
    hours = mentions(start, text, focus.as_if_asking(start.name), scene, {})
    for first, second in zip_longest(hours, hours[1:]):
        if first.weak and _FROM.search(text[: first.start]) and _AFTER_AN_HOUR.match(text, first.end):
            yield Claim(start.name, first.start, first.end)
            gap = text[first.end : second.start] if second else ""
            if _UP_TO.fullmatch(gap) or _AND.fullmatch(gap):
                yield Claim(ends[0].name, second.start, second.end)


def fallback_list(focus: Focus) -> Field | None:
    """The form's list of moments, if it also has a main one."""
    fields = focus.form.fields.values()
    lists = [f for f in fields if f.kind is Kind.DATETIME and f.many]
    has_a_main_one = any(f.kind in (Kind.DATE, Kind.DATETIME) and not f.many for f in fields)
    return lists[0] if len(lists) == 1 and has_a_main_one else None


def fallbacks(text: str, found: Mapping[str, Found], focus: Focus) -> Iterator[Claim]:
    """In "at 10, or else Thursday at 2", what follows the "or" is a second choice."""
    field = fallback_list(focus)
    if field is None or focus.is_asked(field) or not (moments := found[field.name]):
        return
    joiner = _OR_ELSE.search(text, min(moment.end for moment in moments)) or _OR_ELSE.match(text)
    own_words = set(map(singular, split_name(field.name))) - {"date", "time"}
    is_named = len(moments) <= 2 and not own_words.isdisjoint(map(singular, split_name(text)))
    if joiner or is_named:
        yield from (
            Claim(field.name, m.start, m.end) for m in moments if not joiner or m.start >= joiner.end()
        )


def replacements(text: str, focus: Focus, scene: Scene) -> Iterator[Claim]:
    """ "Not 7, 8" and "from 7 to 8" are about the one field that holds the 7."""
    pairs: list[tuple[Claim, Claim]] = []
    for name, held in focus.task.values.items() if _REPLACES.search(text) else ():
        # Bare numbers count as dates and times here, as they would if the field had been asked for.
        as_if_asked = focus.as_if_asking(name)
        for one, other in pairwise(mentions(focus.form.fields[name], text, as_if_asked, scene, {})):
            gap = text[one.end : other.start]
            is_a_move = MOVES.search(text[: one.start]) and gap.strip().casefold() == "to"
            for old, new in ((one, other), (other, one)):
                is_given_up = (is_a_move and old is one) or is_negated(text, old.start)
                is_held = held in (old.value, *old.alternatives)
                if is_held and is_given_up and len(gap) <= _MOST_BETWEEN and not is_negated(text, new.start):
                    pairs.append(
                        (Claim(name, old.start, old.end, "refused"), Claim(name, new.start, new.end))
                    )
    if len(pairs) == 1:
        yield from pairs[0]
