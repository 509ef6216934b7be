"""Codes with a set form, such as postcodes and number plates, however they are typed or spoken."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, combinations, islice, pairwise

from chatbot.understanding.values.contacts import NOT_A_CODE
from chatbot.understanding.values.dictated import (
    DIGITS,
    LETTER_NAMES,
    MARKS,
    NATO,
    REPEATS,
    ZEROS,
    read_aloud,
)
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.spelling import is_english
from chatbot.understanding.values.visible import find_visible, visible
from chatbot.understanding.values.vocabulary import COUNTED, words

Fits = Callable[[str], bool]

_MOST_CALLS = 400  # of `fits`, for one code
_MOST_CALLS_IN_A_MESSAGE = 4_000
_LONGEST = 64  # characters of a code
_MOST_WORDS = 24
_PIECE = re.compile(r"[^\W_]+|[^\w\s,–—-]|_")
_X_RAY = re.compile(r"\bx[ -]ray\b", re.IGNORECASE)
_WORD = re.compile(r"(?<![\w@$£€'’])(?<!\w[.:])#?[^\W_]+(?:[-–_/.:'’@][^\W_]+)*")
_DECIMAL = re.compile(r"\d+\.\d\d?")
_COUNTS = re.compile(rf" (?:{COUNTED}|[ap]\.?m\b)", re.IGNORECASE)
_SPOKEN = frozenset({*DIGITS, *NATO, *REPEATS, *ZEROS, *MARKS, "oh", "x-ray"})
_SMALL_WORDS = words(
    """a i am an as at be by do go he hi id if in is it me my no of ok on or pm so to up us we and are but can
    for its not now our ref the was yes you code from that this with pls plz thx"""
)


def fitted(words: str, fits: Fits) -> str | None:
    """The code that these words stand for, in a form that `fits`. No letter or digit is added or dropped."""
    return next(filter(fits, islice(_forms(words), _MOST_CALLS)), None)


def find_codes(text: str, fits: Fits) -> list[Mention[str]]:
    """The longest runs of words that make a code. One that may be a number or a word is weak."""
    return find_visible(text, lambda seen: _Search(seen, fits).mentions())


def _forms(words: str) -> Iterator[str]:
    tried = {""}
    for form in _likeliest_first(words):
        if form not in tried:
            tried.add(form)
            yield form


def _likeliest_first(words: str) -> Iterator[str]:
    yield words.strip()
    typed = visible(words)[0].strip().rstrip(".,!?;").strip("\"'“‘’() ")
    yield typed
    if len(typed) > _LONGEST * 10:
        return
    pieces = _PIECE.findall(typed)
    aloud = _PIECE.findall(_X_RAY.sub("xray", typed))
    # A lone "o" is a nought only among other spoken words.
    spoken = any(piece.lower() in _SPOKEN for piece in aloud)
    noughts = [("oh",), ("oh", "o"), ()] if spoken else [()]
    heard = [read_aloud(aloud, nought) for nought in noughts] if spoken or len(aloud) > 1 else []
    if not spoken:
        yield from (typed.upper(), typed.lower())
    readings = [*heard, pieces] if spoken else [pieces, *heard]
    # Marks that the user typed may be ones that the form lacks, or has otherwise: "#4471", "12.34.56".
    readings += [[piece for piece in reading if piece.isalnum()] for reading in readings]
    distinct = [r for r in dict.fromkeys(map(tuple, readings)) if 0 < len("".join(r)) <= _LONGEST]
    for layouts in (_usual_layouts, _one_cut, _two_cuts):
        for reading in distinct:
            for form in layouts(reading):
                yield from (form, form.upper(), form.lower()) if layouts is not _two_cuts else (form.upper(),)
        if layouts is _usual_layouts:
            yield from (typed.upper(), typed.lower())
    yield from (form.lower() for reading in distinct for form in _two_cuts(reading))


def _usual_layouts(pieces: Sequence[str]) -> Iterator[str]:
    code = "".join(pieces)
    yield code
    if not code.isalnum():
        return
    changes = [at for at in range(1, len(code)) if code[at - 1].isdigit() != code[at].isdigit()]
    layouts: list[Iterable[int]] = [list(accumulate(map(len, pieces)))[:-1], changes]
    layouts += [range(size, len(code), size) for size in (4, 3, 2, 5) if len(code) > 2 * size]
    if len(code) == 32:
        layouts.append((8, 12, 16, 20))  # a UUID
    yield from (_cut(code, cuts, mark) for cuts in layouts for mark in " -")


def _one_cut(pieces: Sequence[str]) -> Iterator[str]:
    if (code := "".join(pieces)).isalnum():
        # The user's own breaks come first, and then those nearest the end, where a postcode has its own.
        places = [*list(accumulate(map(len, pieces)))[:-1], *range(len(code) - 1, 0, -1)]
        yield from (_cut(code, [at], mark) for at in dict.fromkeys(places) for mark in " -")


def _two_cuts(pieces: Sequence[str]) -> Iterator[str]:
    if (code := "".join(pieces)).isalnum():
        for marks in ("--", "  ", " -", "- "):
            for first, second in combinations(range(1, len(code)), 2):
                yield f"{code[:first]}{marks[0]}{code[first:second]}{marks[1]}{code[second:]}"


def _cut(code: str, cuts: Iterable[int], mark: str) -> str:
    return mark.join(code[start:end] for start, end in pairwise((0, *cuts, len(code))))


class _Search:
    def __init__(self, text: str, fits: Fits) -> None:
        self.text, self.fits = text, fits
        self.words = list(_WORD.finditer(text))
        self.shouted = text.isupper() and sum(is_english(word[0].lower()) for word in self.words) > 1
        self.calls_left = _MOST_CALLS_IN_A_MESSAGE

    def mentions(self) -> list[Mention[str]]:
        found: list[Mention[str]] = []
        for first, end in self._runs():
            for mention in self._with_neighbours(first, end) or self._within(first, end):
                if not found or found[-1].end <= mention.start:
                    found.append(mention)
        return found

    def _word(self, index: int) -> str:
        return self.words[index][0] if 0 <= index < len(self.words) else ""

    def _is_aloud(self, index: int) -> bool:
        word = self._word(index).lower()
        return word in _SPOKEN or (len(word) == 1 and word.isalpha()) or set(word.split("-")) <= _SPOKEN

    def _adjoins(self, index: int) -> bool:
        """Does this word follow the one before with nothing that would end a code?"""
        if not 0 < index < len(self.words):
            return False
        gap = self.text[self.words[index - 1].end() : self.words[index].start()].strip(" ")
        if gap != ",":
            return gap in ("", "-", "–", "/")
        ends_an_example = any(index > n and self._example_after(index - 1 - n) == n for n in (2, 3))
        return ends_an_example or (self._is_aloud(index - 1) and self._is_aloud(index))

    def _may_be_part(self, index: int) -> bool:
        word = self._word(index)
        lowered = word.lower()
        if {*word} & {*":@'’"} or (
            (word.isdecimal() or lowered in DIGITS)
            and len(word) < 6
            and _COUNTS.match(self.text, self.words[index].end())
        ):
            return False
        if lowered in ("a", "i"):
            return (
                self._adjoins(index + 1)
                and self._is_aloud(index + 1)
                and self._word(index + 1).lower() not in DIGITS
            )
        if lowered == "and":
            return self._word(index - 1).lower() in ZEROS and self._word(index + 1).lower() in DIGITS
        if any(map(str.isdecimal, word)) or self._is_aloud(index):
            return True
        if lowered in _SMALL_WORDS:
            return False
        if lowered in LETTER_NAMES:
            return self._is_aloud(index - 1) or self._is_aloud(index + 1)
        if word.isupper() and not self.shouted:
            return True
        return len(word) <= 2 or (
            (len(word) == 3 or word.isupper() or len(self.words) == 1) and not is_english(lowered)
        )

    def _runs(self) -> Iterator[tuple[int, int]]:
        index = 0
        while index < len(self.words):
            first = index
            while (
                index < len(self.words)
                and (index == first or self._adjoins(index))
                and self._may_be_part(index)
            ):
                index += 1 + self._example_after(index)
            if index > first:
                yield first, index
            else:
                index += 1

    def _example_after(self, index: int) -> int:
        """How many words the "for mother" or "as in mother" after a letter takes."""
        letter, *after = (self._word(index + step).lower() for step in range(4))
        length = 2 if after[0] == "for" else 3 if after[:2] == ["as", "in"] else 0
        return length if length and letter.isalpha() and after[length - 1][:1] == letter else 0

    def _within(self, first: int, end: int) -> Iterator[Mention[str]]:
        while first < end:
            longest = min(end, first + (_MOST_WORDS if self.calls_left > 0 else 1))
            # A part of a dictated run would be a code with some of its characters dropped.
            ends = (last for last in range(longest, first, -1) if last == end or not self._splits(last))
            found = next(((code, last) for last in ends if (code := self._code(first, last))), None)
            if found:
                yield found[0]
            first = found[1] if found else first + 1
            while first < end and self._splits(first):
                first += 1

    def _splits(self, index: int) -> bool:
        return self._is_aloud(index - 1) and self._is_aloud(index)

    def _with_neighbours(self, first: int, end: int) -> list[Mention[str]]:
        """The letters of "ab12 car" may happen to be a word. Only a strict form can tell."""
        before, after = self._may_join(first - 1, first), self._may_join(end, end)
        if not (before or after) or end - first > 3 or self.calls_left <= 0 or self._code(first, end):
            return []
        if not self._looks_coded(first, end):
            return []
        for left, right in dict.fromkeys([(before, after), (before, False), (False, after)]):
            found = self._code(first - left, end + right) if left or right else None
            if found and not self._is_loose(found.value):
                return [replace(found, weak=True)]
        return []

    def _may_join(self, index: int, joint: int) -> bool:
        word = self._word(index).lower()
        small = word in _SMALL_WORDS and not (len(word) == 1 or self._word(index).isupper())
        return self._adjoins(joint) and word.isalpha() and len(word) <= 4 and not small

    def _is_loose(self, code: str) -> bool:
        """Would letters do as well in place of the digits?"""
        return self.fits(re.sub(r"\d", "x" if code.islower() else "X", code))

    def _looks_coded(self, first: int, end: int) -> bool:
        run = [self._word(index) for index in range(first, end)]
        if any(character.isdecimal() for word in run for character in word):
            return True
        aloud = [word.lower() for index, word in enumerate(run, first) if self._is_aloud(index)]
        if len(aloud) >= 3 or (len(aloud) == 2 and aloud[1] in (*DIGITS, *ZEROS) and aloud[0] != "oh"):
            return True
        return any(
            len(word) > 2 and (word.isupper() or len(self.words) == 1) and not is_english(word.lower())
            for word in run
        )

    def _code(self, first: int, end: int) -> Mention[str] | None:
        if not self._looks_coded(first, end):
            return None
        start, stop = self.words[first].start(), self.words[end - 1].end()
        typed = self.text[start:stop]
        for form in islice(_forms(typed), _MOST_CALLS if self.calls_left > 0 else 3):
            self.calls_left -= 1
            if self.fits(form):
                return self._judged(Mention(start, stop, form), range(first, end))
        return None

    def _judged(self, found: Mention[str], run: range) -> Mention[str] | None:
        """A form that takes any letters says little, so the words themselves have to look like a code."""
        typed = [self._word(index) for index in run]
        weak = found.value.isdecimal() and len(found.value) < 5
        if self._is_loose(found.value):
            if any(NOT_A_CODE.fullmatch(word[:40]) or _DECIMAL.fullmatch(word) for word in typed):
                return None  # "7pm", "the 3rd", "11.45"
            has_word = any(len(word) > 2 and word.isalpha() and not word.isupper() for word in typed)
            is_prefix = len(typed) > 1 and not any(is_english(word.lower()) for word in typed)
            weak = weak or (has_word and not is_prefix and sum(map(self._is_aloud, run)) < 3)
        return replace(found, weak=weak)
