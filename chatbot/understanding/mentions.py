"""The places in a message that could be a field's value, found by the recogniser for its kind."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from chatbot.understanding.adjustments import adjustments
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.numbers import find_durations, find_head_counts, find_numbers
from chatbot.understanding.values.options import OptionIndex
from chatbot.understanding.values.thesaurus import Shelf, widened
from chatbot.understanding.values.times import find_times
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import singular, split_name

Found = list[Mention[Json]]
WORDED_KINDS = frozenset({Kind.TEXT, Kind.FREE_TEXT, Kind.PERSON})
UNMISTAKABLE = frozenset({Kind.PHONE, Kind.EMAIL})
MOMENTS = frozenset({Kind.DATE, Kind.TIME, Kind.DATETIME})
_UNITS = {
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "night": timedelta(days=1),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
}
_FLAG_WORDS = words(
    "has have is are need needs needed want wants with include includes included add required flag"
)
_OF_US = re.compile(r"\w+ (of us|people|in (all|total))\b", re.IGNORECASE)
_SOME_ARE_YOUNG = re.compile(
    r"\b(are|is|including|of (them|whom|which)) (\w+ )?(child|kid|infant)", re.IGNORECASE
)
_WITH = re.compile(r"\b(with|without|no|need|want)( the)? $", re.IGNORECASE)
_PHRASE_ENDS = re.compile(r"\s*($|[,.;!]|(and|please|for|on|at|from)\b)", re.IGNORECASE)
_AGE_GROUPS = re.compile(r"child|kid|infant", re.IGNORECASE)


def mentions(field: Field, text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]) -> Found:
    """Values as the dialogue holds them. A date and time gives its halves: "2026-03-05T", "T19:30"."""
    found = _outright(field, text, focus, scene, values)
    # The day "two days later" than a check-in is counted by the date recogniser.
    held = None if field.after and focus.is_asked(field) else focus.task.values.get(field.name)
    adjusted = adjustments(field, text, held)
    return sorted(adjusted + _clear_of(found, adjusted), key=lambda m: m.start) if adjusted else found


def _outright(field: Field, text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]) -> Found:
    asked = focus.is_asked(field)
    match field.kind:
        case Kind.DATE:
            return _dates(field, text, scene, values, asked=asked)
        case Kind.TIME:
            return _times(text, scene, asked=asked)
        case Kind.DATETIME:
            has_day = field.many or not values.get(field.name, "T").startswith("T")
            days = _dates(field, text, scene, values, asked=False)
            hours = _clear_of(_times(text, scene, asked=asked and has_day), days)
            return _mapped(days, "{}T".format) + _mapped(hours, "T{}".format)
        case Kind.INTEGER | Kind.NUMBER:
            return _amounts(field, text, focus, scene)
        case Kind.PHONE:
            return list(find_phones(text))
        case Kind.EMAIL:
            return list(find_emails(text))
        case Kind.REFERENCE:
            return list(find_references(text))
        case Kind.CHOICE:
            return named_options(field, text)
        case Kind.BOOLEAN:
            return owners_flags(field, text) or _flags(field, text)
    return []


def option_names(field: Field, option: Json) -> tuple[str, ...]:
    """What people may call an option. A looked-up one goes by its label, not its id."""
    synonyms = field.synonyms.get(str(option), ())
    return synonyms if field.lookup else (str(option), *synonyms)


def overlaps(one: Any, other: Any) -> bool:
    return bool(one.start < other.end and other.start < one.end)


def blanked(text: str, places: Iterable[Any]) -> str:
    """The text with spaces in these places, so that offsets into it still hold."""
    for place in places:
        text = text[: place.start] + " " * (place.end - place.start) + text[place.end :]
    return text


@lru_cache(maxsize=2048)
def index_of(
    names: tuple[tuple[Json, tuple[str, ...]], ...], shelf: Shelf | None = None
) -> OptionIndex[Json]:
    return OptionIndex(widened(names, shelf) if shelf else dict(names))


def named_options(field: Field, text: str) -> Found:
    names = tuple((option, option_names(field, option)) for option in field.options)
    found = index_of(names, None if field.lookup else "options").find(text)
    return found + _clear_of(_by_part_of_label(field, text), found) if field.lookup else found


def owners_flags(field: Field, text: str) -> Found:
    """The owner's own phrases for a yes and for a no, such as "without my name" for anonymous."""
    phrases = tuple((key.lower() == "true", names) for key, names in field.synonyms.items())
    found = index_of(phrases).find(text)
    return [replace(m, value=m.value != is_negated(text, m.start)) for m in found if not m.weak]


def _flags(field: Field, text: str) -> Found:
    """What a yes-or-no field is about, named: true unless it is ruled out."""
    name = " ".join(word for word in split_name(field.name.rsplit(".", 1)[-1]) if word not in _FLAG_WORDS)
    found = index_of(((True, (name,)),)).find(text) if len(name) > 2 else []
    if not found and len(first := name.partition(" ")[0]) > 3:  # "with drums" for a drum kit
        alone = index_of(((True, (first,)),)).find(text)
        found = [m for m in alone if _WITH.search(text, 0, m.start) and _PHRASE_ENDS.match(text, m.end)]
    return [replace(mention, value=not is_negated(text, mention.start)) for mention in found]


def _by_part_of_label(field: Field, text: str) -> Found:
    """People and things that were looked up also answer to the words that set their labels apart."""
    bearers: dict[str, list[Json]] = {}
    for option in field.options:
        for part in {w for label in option_names(field, option) for w in split_name(label) if len(w) > 1}:
            bearers.setdefault(part, []).append(option)
    found: Found = []
    for word in index_of(tuple((word, (word,)) for word in sorted(bearers) if word not in _LINKING)).find(
        text
    ):
        options = [o for value in (word.value, *word.alternatives) for o in bearers[value]]
        start = word.start
        if (
            found
            and _LINKING.issuperset(split_name(text[found[-1].end : word.start]))
            and (not field.many or not text[found[-1].end : word.start].strip())
        ):
            both = [o for o in (found[-1].value, *found[-1].alternatives) if o in options]
            if both:
                start, options = found.pop().start, both
        found.append(Mention(start, word.end, options[0], tuple(dict.fromkeys(options[1:])), weak=True))
    return found


_LINKING = words(
    "the with on at in of for to from and about by am pm an or is are was were be do does did it we you "
    "your my me this that what how which who would should could can have has too one"
)


def _dates(field: Field, text: str, scene: Scene, values: Mapping[str, Json], *, asked: bool) -> Found:
    first = str(values.get(field.after or "", ""))[:10]
    anchor = date.fromisoformat(first) if re.fullmatch(r"\d{4}-\d\d-\d\d", first) else None
    found = find_dates(text, scene.world.now.date(), direction=field.direction, anchor=anchor, asked=asked)
    return _mapped(found, date.isoformat)


def _times(text: str, scene: Scene, *, asked: bool) -> Found:
    return _mapped(find_times(text, scene.world.now.time(), asked=asked), "{:%H:%M}".format)


def _amounts(field: Field, text: str, focus: Focus, scene: Scene) -> Found:
    now = scene.world.now
    others: list[Mention[Any]] = [
        *find_dates(text, now.date()),
        *find_times(text, now.time()),
        *find_emails(text),
    ]
    others = [other for other in [*others, *find_phones(text)] if not other.weak]
    counts_by_age = any(_AGE_GROUPS.search(name) for name in focus.form.fields)
    wholes: Found = [
        count
        for count in (find_head_counts(text) if field.kind is Kind.INTEGER else [])
        if not (counts_by_age and _AGE_GROUPS.search(text[count.start : count.end]))
    ]
    units = (_UNITS.get(singular(word)) for word in split_name(f"{field.name} {field.description}"))
    if unit := next(filter(None, units), None):
        lengths = _mapped(find_durations(text), lambda length: length / unit)
        wholes += [replace(m, value=int(m.value)) if m.value.is_integer() else m for m in lengths]
    found = wholes + _clear_of(find_numbers(text), wholes)
    if counts_by_age and not focus.is_asked(field) and _SOME_ARE_YOUNG.search(text):
        found = [m for m in found if not _OF_US.match(text, m.start)]  # the whole party, of every age
    # Asked for an amount, "2025" or "5551234" is one, whatever else it looks like.
    if focus.is_asked(field) and len(found) == 1 and text.strip() == text[found[0].start : found[0].end]:
        return found
    return sorted(_clear_of(found, others), key=lambda mention: mention.start)


def _mapped(found: Iterable[Mention[Any]], convert: Callable[[Any], Json]) -> Found:
    return [
        replace(m, value=convert(m.value), alternatives=tuple(map(convert, m.alternatives))) for m in found
    ]


def _clear_of(found: Iterable[Mention[Any]], others: list[Mention[Any]]) -> Found:
    return [mention for mention in found if not any(overlaps(mention, other) for other in others)]
