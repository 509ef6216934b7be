"""Phone numbers, typed or spoken."""

from __future__ import annotations

import re

import phonenumbers

from chatbot.understanding.values.date_phrases import MONTH
from chatbot.understanding.values.dictated import DIGITS, REPEATS, ZEROS, read_aloud
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import longest_first
from chatbot.understanding.values.visible import find_visible
from chatbot.understanding.values.vocabulary import COUNTED, any_of

_FEWEST_DIGITS, _MOST_DIGITS = 7, 15  # a local number, and the limit of E.164
_FICTIONAL_WITHOUT_AREA = range(555_0100, 555_0200)
_PHONE = re.compile(
    r"(?<![\w$£€#@/+])(?<!\w-)(?<!\d[:.,])(?:\(?\+ ?)?\(?\d{1,15}"
    r"(?:(?:\) ?-?| ?\(| - |[ .–-])\d{1,15}){0,9}",
    re.ASCII,
)
_DIGIT_GROUP = re.compile(r"[0-9]+")
_NOT_PHONE = re.compile(
    r"\d{4}[-.]\d\d?[-.]\d\d?(?!\d|[-.]\d)|\d\d?([-. ])\d\d?\1(?:19|20)\d\d(?!\d)"
    r"|\d+\.\d\d?$|\d\d?\.\d\d ?[-–] ?\d"
)
_NEXT_VALUE = re.compile(
    rf"[:/]\d|\w|-[a-z]|@| ?(?:[ap]\.?m\b|o.?clock)| (?:{COUNTED}|{MONTH}\b(?! \d| I\b))", re.IGNORECASE
)
_DIGIT_WORD = any_of(" ".join([*DIGITS, *REPEATS, *ZEROS, "oh", "o"]))
_SAID = rf"(?:{_DIGIT_WORD}|\d{{1,6}})\b(?![:/.]\d| ?[ap]\.?m\b| o.?clock| {COUNTED})"
_SPOKEN_PHONE = re.compile(
    rf"(?<![\w$£€#])(?:plus |\+)?{_SAID}(?:(?:[ ,-]{{1,3}}| dash |(?<=hundred) and ){_SAID}){{2,24}}",
    re.I | re.A,
)


def find_phones(text: str) -> list[Mention[str]]:
    """A number with a country code is given in E.164 form, and any other as its digits."""
    return find_visible(text, _phones)


def _phones(text: str) -> list[Mention[str]]:
    found = [_written_phone(text, match) for match in _PHONE.finditer(text)]
    found += [_spoken_phone(match) for match in _SPOKEN_PHONE.finditer(text)]
    return longest_first(filter(None, found), lambda mention: (mention.start, mention.end))


def _spoken_phone(match: re.Match[str]) -> Mention[str] | None:
    said = re.findall(r"\w+", match[0].lower())
    spelt = [word for word in said if word.isalpha() and word != "plus"]
    international = said[0] == "plus" or match[0][0] == "+"
    # Figures that are a number already only have words beside them: "for two 07700 900461", "oh, 415…".
    in_figures = sum(len(word) for word in said if word.isdecimal()) >= 10 and not international
    if (len(spelt) < 2 or in_figures) and not any(word in REPEATS or word in ZEROS for word in spelt):
        return None
    digits = "".join(read_aloud([word for word in said if word not in ("plus", "dash")]))
    number = _dialled(digits, international) if digits.isdecimal() else None
    # "Seven thirty, eight fifteen" has as many digits as a local number.
    counted = any(len(DIGITS.get(word, "")) == 2 or word in ZEROS for word in spelt)
    return Mention(*match.span(), number, weak=counted and len(number) < 9) if number else None


def _written_phone(text: str, match: re.Match[str]) -> Mention[str] | None:
    start = match.start()
    groups = list(_DIGIT_GROUP.finditer(text, *match.span()))
    if _NEXT_VALUE.match(text, match.end()):  # the last group is the 4 of "4 people"
        last = groups.pop()
        if text[last.start() - 1 : last.start()] != " ":
            return None
    international = "+" in match[0]
    # In "for 2 07700 900123" the number starts at its zero.
    if not international and len(groups) > 1 and len(groups[0][0]) <= 2 and re.match(r"0\d{3}", groups[1][0]):
        start = groups[1].start()
        groups.pop(0)
    if not groups or _NOT_PHONE.match(text[start : groups[-1].end()]):
        return None
    end = groups[-1].end()
    if text[start] == "(" and ")" not in text[start:end]:
        start += 1
    number = _dialled("".join(_DIGIT_GROUP.findall(text, start, end)), international)
    return Mention(start, end, number, weak=len(number) < 9 and not international) if number else None


def _dialled(digits: str, international: bool) -> str | None:
    if international or digits.startswith("00"):
        try:
            number = phonenumbers.parse("+" + digits.removeprefix("00"))
        except phonenumbers.NumberParseException:
            number = None
        if number and len(digits) >= (_FEWEST_DIGITS if international else 12) and _is_possible(number):
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    # Without a country there is no numbering plan to check against.
    return digits if not international and _FEWEST_DIGITS <= len(digits) <= _MOST_DIGITS else None


def _is_possible(number: phonenumbers.PhoneNumber) -> bool:
    """Not whether it is valid: the ranges kept for fiction are not, nor are newly issued ones."""
    whole = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    return whole or (number.country_code == 1 and number.national_number in _FICTIONAL_WITHOUT_AREA)
