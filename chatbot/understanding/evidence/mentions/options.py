"""Options, tags and yes-or-no fields that a message names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar
from weakref import ref

from chatbot.dialogue.world import Form
from chatbot.understanding.spans import SMALL_WORDS, overlaps
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.options import OptionIndex
from chatbot.understanding.values.thesaurus import Shelf, widened
from chatbot.understanding.values.vocabulary import words
from pptalk.caching import sized_cache
from pptalk.spec.model import Field, Json
from pptalk.spec.words import split_name

T = TypeVar("T")
Found = list[Mention[Json]]
_Names = tuple[tuple[Json, tuple[str, ...]], ...]
_FLAG_WORDS = words(
    """has have is are need needs needed want wants with include includes included add required flag
    show display enable enabled allow allowed use"""
)
_SWITCHES_OFF = re.compile(
    r"\b(?:hide|disable|disallow|deactivate|block|stop \w+ing|(?:turn|switch) off)"
    r"(?: (?:the|all|any|its|their|my|our|show|allow|enable))* $",
    re.IGNORECASE,
)
_SWITCHED_OFF = re.compile(r"\w* (?:(?:is|to|be|should be) )?(?:off|hidden|disabled|false)\b", re.IGNORECASE)
_SHORTEST_CLIPPING = 5
_MOST_NAMES = 25_000  # in the indexes that are kept, at about 1 KB each
_MOST_SHORTENED = 60  # options; in a longer list, a word of one says too little


def option_names(field: Field, option: Json) -> tuple[str, ...]:
    """What people may call an option. A looked-up one goes by its label, not its id."""
    synonyms = field.synonyms.get(str(option), ())
    return synonyms if field.lookup else (str(option), *synonyms)


def named_options(field: Field, text: str, elsewhere: Sequence[Json] = ()) -> Found:
    """Its own options, then what only other businesses call theirs, then its own by a part of their name."""
    names = tuple((option, option_names(field, option)) for option in field.options)
    found = _found(_index_of(names, None if field.lookup else "options"), text)
    found += clear_of(_by_percentage(field, text), found) if "%" in text or "cent" in text else []
    if elsewhere:
        others = _found(_index_of(tuple((word, (str(word),)) for word in elsewhere), "options"), text)
        found += clear_of(others, found)
    if field.lookup or len(names) <= _MOST_SHORTENED:
        whole = {mention.value for mention in found} if not field.lookup else set()
        found += clear_of((m for m in _by_part_of_label(field, names, text) if m.value not in whole), found)
    if field.row and len(names) <= _MOST_SHORTENED:
        found += clear_of(_by_clipping(names, text), found)
    return sorted(found, key=lambda mention: mention.start)


def named_codes(field: Field, text: str) -> Found:
    """Numbers by the words that they stand for."""
    names = tuple(
        (int(code), said) for code, said in field.synonyms.items() if code.isdecimal() and len(code) < 19
    )
    if not names:
        return []
    found = _index_of(names).find(text)
    return found + clear_of(_by_part_of_label(field, names, text), found)


def named_tags(text: str, form: Form) -> Found:
    if form.is_named and form.service:
        return _index_of(tuple((t.name, (t.name, *t.synonyms)) for t in form.service.tags), "tags").find(text)
    found = _index_of(tuple((name, (name,)) for name in form.intent.tags), "tags").find(text)
    synonyms = tuple((name, (name,)) for name in form.intent.tagged if name not in form.intent.tags)
    return found + clear_of(_index_of(synonyms).find(text), found)


def named_among(names: Sequence[tuple[T, tuple[str, ...]]], text: str) -> dict[T, Mention[Json]]:
    """Tags or options of any field, each by its own names or everyday ones."""
    shelves: tuple[Shelf, ...] = ("options", "tags")
    found = (mention for shelf in shelves for mention in _index_of(tuple(names), shelf).find(text))
    return {own: mention for mention in found for own in (mention.value, *mention.alternatives)}


def owners_flags(field: Field, text: str) -> Found:
    """The owner's own phrases for a yes and for a no, such as "without my name" for anonymous."""
    phrases = tuple((key.lower() == "true", names) for key, names in field.synonyms.items())
    found = _index_of(phrases).find(text)
    return [replace(m, value=m.value != is_negated(text, m.start)) for m in found if not m.weak]


def named_flags(field: Field, text: str) -> Found:
    """What a yes-or-no field is about, named: true unless it is ruled out. One word of its name is weak."""
    own = [word for word in split_name(field.name.rsplit(".", 1)[-1]) if word not in _FLAG_WORDS]
    found = _index_of(((True, (" ".join(own),)),)).find(text) if len("".join(own)) > 2 else []
    if not found and len(own) > 1:
        parts = tuple(word for word in own if len(word) > 2 and word not in SMALL_WORDS)
        found = [replace(m, weak=True) for m in _index_of(((True, parts),)).find(text)]
    if (
        not found and len(own) == 1 and len(own[0]) >= _SHORTEST_CLIPPING
    ):  # a name may be a clipped word, as "decaf" is
        longer = re.finditer(rf"\b{re.escape(own[0])}[a-z]{{3,}}", text, re.IGNORECASE)
        found = [Mention(*word.span(), True) for word in longer]
    return [replace(mention, value=_is_on(text, mention)) for mention in found]


def _is_on(text: str, flag: Mention[Any]) -> bool:
    is_switched_off = _SWITCHES_OFF.search(text, max(0, flag.start - 60), flag.start)
    return not (is_switched_off or _SWITCHED_OFF.match(text, flag.end) or is_negated(text, flag.start))


def clear_of(found: Iterable[Mention[Any]], others: Sequence[Mention[Any]]) -> Found:
    return [mention for mention in found if not any(overlaps(mention, other) for other in others)]


def _found(index: OptionIndex[Any], text: str) -> Found:
    return list(_found_once(ref(index), text))


@lru_cache(maxsize=64)  # the shortcut, the decider and the gate all ask
def _found_once(held: ref[OptionIndex[Any]], text: str) -> tuple[Mention[Any], ...]:
    return tuple(index.find(text)) if (index := held()) else ()


@sized_cache(_MOST_NAMES, lambda index: index.size + 8)
def _index_of(names: _Names, shelf: Shelf | None = None) -> OptionIndex[Json]:
    return OptionIndex(widened(names, shelf) if shelf else dict(names))


@sized_cache(_MOST_NAMES // 2, lambda parts: parts[1].size + sum(map(len, parts[0].values())) // 4 + 8)
def _parts_of(names: _Names, *, is_looked_up: bool) -> tuple[dict[str, list[Json]], OptionIndex[str]]:
    bearers: dict[str, list[Json]] = {}
    for option, labels in names:
        for part in {word for label in labels for word in split_name(label) if len(word) > 1} - _LINKING:
            bearers.setdefault(part, []).append(option)
    if not is_looked_up:
        whole = {label.casefold() for _, labels in names for label in labels}
        bearers = {
            w: own for w, own in bearers.items() if len(own) < len(names) and len(w) > 2 and w not in whole
        }
    return bearers, OptionIndex({word: (word,) for word in sorted(bearers)})


def _by_clipping(names: _Names, text: str) -> Iterator[Mention[Json]]:
    """People shorten what they order, to the start of a word that only one option has."""
    for said in re.finditer(r"(?i)\b[a-z]{3,}\b", text):
        start = said[0].casefold()
        own = [
            o
            for o, labels in names
            if any(w.startswith(start) and len(w) > len(start) + 2 for w in split_name(" ".join(labels)))
        ]
        if len(own) == 1 and start not in SMALL_WORDS and start not in _LINKING:
            yield Mention(*said.span(), own[0], weak=True)


def _by_percentage(field: Field, text: str) -> Iterator[Mention[Json]]:
    for said in re.finditer(r"(?i)\b(\d+) ?(?:%|per ?cent\b)", text):
        if own := [option for option in field.options if str(option).startswith(f"{said[1]}%")]:
            yield _plainest(Mention(*said.span(), own[0], tuple(own[1:])))


def _by_part_of_label(field: Field, names: _Names, text: str) -> Found:
    """Options also answer to the words that set their labels apart."""
    bearers, index = _parts_of(names, is_looked_up=field.lookup is not None)
    found: Found = []
    for word in _found(index, text):
        options = [o for value in (word.value, *word.alternatives) for o in bearers[value]]
        start = word.start
        if (
            found
            and _LINKING.issuperset(split_name(text[found[-1].end : word.start]))
            and (not field.many or not text[found[-1].end : word.start].strip(" -"))
        ):
            both = [o for o in (found[-1].value, *found[-1].alternatives) if o in options]
            if both:
                start, options = found.pop().start, both
        found.append(Mention(start, word.end, options[0], tuple(dict.fromkeys(options[1:])), weak=True))
    return found if field.lookup else [_plainest(mention) for mention in found]


def _plainest(mention: Mention[Json]) -> Mention[Json]:
    """An option that is another with a qualifier is not meant unless the qualifier is said."""
    options = {option: set(split_name(str(option))) for option in (mention.value, *mention.alternatives)}
    plain = [option for option, own in options.items() if not any(other < own for other in options.values())]
    return replace(mention, value=plain[0], alternatives=tuple(plain[1:]))


_LINKING = words(
    "the with on at in of for to from and about by am pm an or is are was were be do does did it we you "
    "your my me this that what how which who would should could can have has too one"
)
