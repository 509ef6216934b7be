"""Finds the names of options in a message, however they are spelt, spaced or inflected."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import WORD, longest_first
from chatbot.understanding.values.spelling import SHORTEST_TYPO, fold, is_english, nearest
from chatbot.understanding.values.vocabulary import words
from chatbot.understanding.values.word_forms import Forms, forms
from pptalk import effort

T = TypeVar("T", bound=Hashable)

_TOKEN = re.compile(rf"{WORD}|\d+|&|(?<=[\w+])\+|(?<=[A-Za-z])(?:#|-(?![\w-]))|[$£€]+(?![$£€]* ?\d)")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_PAUSE = re.compile(r"[,;:!?\n]|(?<=\w{3})\. ")  # the dot of "St. Ives" is none
_NON = re.compile(r"^[Nn]on[-_ ]?(?=\w{4})")  # "no smoking" asks for the option non-smoking
_LONGEST_TOKEN = 64
_LONGEST_NAME = 500  # nobody types a longer one
_MOST_WORDS = 12
_MOST_WORDS_WITH_TYPO = 5
_MOST_TYPOS = 12  # in one message; beyond that it is not English with slips
_HEAD = 3  # letters that a run must share with some name before it is extended
# An option may be spelt like one of these (size "M", state "OR"), but the word is rarely the option.
_SMALL_WORDS = words(
    "a i am an as at be by do go he hi id if ill in is it me my no of oh ok on or so to us we well"
)


class _Word(NamedTuple):
    start: int
    end: int
    forms: Forms


@dataclass(frozen=True, slots=True)
class _Name(Generic[T]):
    value: T
    text: str
    words: int


def find_options(text: str, names: Mapping[T, Sequence[str]]) -> list[Mention[T]]:
    """For names that are searched more than once, keep an `OptionIndex`."""
    return OptionIndex(names).find(text)


class OptionIndex(Generic[T]):
    """Names are keyed with their spaces removed, so that finding one is a dictionary lookup."""

    def __init__(self, names: Mapping[T, Sequence[str]] | None = None) -> None:
        # Tuples are replaced and never changed, so that a search may run beside `add` and `remove`.
        self._exact: dict[str, tuple[_Name[T], ...]] = {}
        self._inflected: dict[str, tuple[_Name[T], ...]] = {}
        self._by_initial_and_length: dict[tuple[str, int], tuple[str, ...]] = {}
        self._heads: Counter[str] = Counter()
        self._keys: dict[T, list[tuple[str, str]]] = {}
        for value, own in (names or {}).items():
            effort.checkpoint()
            self.add(value, own)

    @property
    def size(self) -> int:
        return len(self._exact) + 1

    def add(self, value: T, names: Sequence[str]) -> None:
        """Give the option these names, besides any it has."""
        names = [name for name in names if len(name) <= _LONGEST_NAME]
        for text in dict.fromkeys([*names, *(_NON.sub("no ", name) for name in names)]):
            parts = [word.forms for word in _words(_CAMEL_HUMP.sub(" ", text))]
            exact = _key([part.exact for part in parts])
            if not exact:
                continue
            inflected = _key([part.singular for part in parts])
            name = _Name(value, text, len(parts))
            if exact not in self._exact:
                shelf = exact[0], len(exact)
                self._by_initial_and_length[shelf] = (*self._by_initial_and_length.get(shelf, ()), exact)
            self._exact[exact] = (*self._exact.get(exact, ()), name)
            self._inflected[inflected] = (*self._inflected.get(inflected, ()), name)
            self._heads.update((exact[:_HEAD], inflected[:_HEAD]))
            self._keys.setdefault(value, []).append((exact, inflected))

    def remove(self, value: T) -> None:
        """Forget the option, if it is there."""
        for exact, inflected in self._keys.pop(value, ()):
            self._heads.subtract((exact[:_HEAD], inflected[:_HEAD]))
            for table, key in ((self._exact, exact), (self._inflected, inflected)):
                if others := tuple(name for name in table.get(key, ()) if name.value != value):
                    table[key] = others
                else:
                    table.pop(key, None)
            if exact not in self._exact:
                shelf = exact[0], len(exact)
                self._by_initial_and_length[shelf] = tuple(
                    key for key in self._by_initial_and_length[shelf] if key != exact
                )

    def find(self, text: str) -> list[Mention[T]]:
        """The longest match wins. A misspelt name is weak, and options that tie are alternatives."""
        if not self._exact:
            return []
        message = _message(text)
        spelt_right = list(self._spelt_right(text, message))
        covered = {position for found in spelt_right for position in range(found.start, found.end)}
        misspelt = self._misspelt(text, message, covered)
        return longest_first([*spelt_right, *misspelt], lambda found: (found.start, found.end))

    def _spelt_right(self, text: str, message: list[_Word]) -> Iterator[Mention[T]]:
        for first in range(len(message)):
            own = message[first].forms
            heads = own.exact[:_HEAD], own.singular[:_HEAD], own.base[:_HEAD]
            if len(own.singular) >= _HEAD and not any(map(self._heads.get, heads)):
                continue
            exact = singular = ""
            for last in range(first, min(first + _MOST_WORDS, len(message))):
                word = message[last].forms
                base = _key([singular, word.base])
                exact, singular = _key([exact, word.exact]), _key([singular, word.singular])
                names = self._exact.get(exact) or self._inflected.get(singular) or self._inflected.get(base)
                if names and (found := _mention(text, message[first : last + 1], names)):
                    yield found
                if len(singular) >= _HEAD and not (
                    self._heads[exact[:_HEAD]] or self._heads[singular[:_HEAD]]
                ):
                    break

    def _misspelt(self, text: str, message: list[_Word], covered: set[int]) -> Iterator[Mention[T]]:
        unknown = [index for index in _possible_typos(text) if message[index].start not in covered][
            :_MOST_TYPOS
        ]
        runs = {
            (first, end)
            for index in unknown
            for first in range(max(0, index - _MOST_WORDS_WITH_TYPO + 1), index + 1)
            for end in range(index + 1, min(first + _MOST_WORDS_WITH_TYPO, len(message)) + 1)
        }
        for first, end in sorted(runs):
            run = message[first:end]
            typed = _key([word.forms.exact for word in run])
            if len(typed) < SHORTEST_TYPO - 1 or _PAUSE.search(text, run[0].start, run[-1].end):
                continue
            # Only the unknown words may be wrong: "south indain" is not "north indian".
            sound = [message[index].forms.exact for index in range(first, end) if index not in unknown]
            names = [
                name
                for key in nearest(typed, self._similar_keys(typed))
                if _only_slips(typed, key, sound, run)
                for name in self._exact.get(key, ())
            ]
            if names:
                yield _tied(run, names, weak=True)

    def _similar_keys(self, typed: str) -> list[str]:
        lengths = range(len(typed) - 2, len(typed) + 3)
        shelves = [(initial, length) for initial in dict.fromkeys(typed[:2]) for length in lengths]
        return [key for shelf in shelves for key in self._by_initial_and_length.get(shelf, ())]


@lru_cache(maxsize=8)  # one message is searched for many fields
def _message(text: str) -> list[_Word]:
    return _words(text)


@lru_cache(maxsize=8)
def _possible_typos(text: str) -> list[int]:
    return [index for index, word in enumerate(_message(text)) if _may_be_typo(text[word.start : word.end])]


def _words(text: str) -> list[_Word]:
    return [_Word(*token.span(), forms(token[0][:_LONGEST_TOKEN])) for token in _TOKEN.finditer(text)]


def _key(parts: Sequence[str]) -> str:
    key = ""
    for part in parts:
        key += f" {part}" if key[-1:].isdigit() and part[:1].isdigit() else part  # "1 2" is not "12"
    return key


def _may_be_typo(typed: str) -> bool:
    word = fold(typed)
    return len(word) >= 3 and word.isalpha() and not is_english(word)


def _only_slips(typed: str, key: str, sound: list[str], run: list[_Word]) -> bool:
    if re.findall(r"\d+", typed) != re.findall(r"\d+", key) or not all(word in key for word in sound):
        return False
    # A short word beside a misspelt name is not a part of it: "a itallian".
    first, last = run[0].forms.exact, run[-1].forms.exact
    return (first not in sound or key.startswith(first)) and (last not in sound or key.endswith(last))


def _mention(text: str, run: list[_Word], names: Sequence[_Name[T]]) -> Mention[T] | None:
    typed = text[run[0].start : run[-1].end]
    # Words are not run together over a pause ("sea, food") or from a lone letter ("I ran").
    if _PAUSE.search(typed):
        names = [name for name in names if _PAUSE.search(name.text)]
    if len(run) > 1 and run[0].forms.exact in ("a", "i"):
        initials = all(word.end - word.start == 1 for word in run)
        names = [name for name in names if name.words == len(run) or initials]
    if not names:
        return None
    as_named = [name for name in names if name.text == typed]
    if len({name.text for name in names}) > 1:  # "Basic" and "BASIC" share a key
        names = as_named or names
    shouted = typed.isupper() and len(typed) > 1
    doubtful = (fold(typed) in _SMALL_WORDS or typed == "one") and not shouted
    return _tied(run, names, weak=doubtful and len(text.strip(" .!")) > len(typed))


def _tied(run: list[_Word], names: Sequence[_Name[T]], *, weak: bool) -> Mention[T]:
    value, *others = dict.fromkeys(name.value for name in names)
    return Mention(run[0].start, run[-1].end, value, tuple(others), weak)
