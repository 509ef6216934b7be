"""Email addresses and reference codes, and the reader of phone numbers."""

from __future__ import annotations

import re

from chatbot.understanding.values.date_phrases import MONTH
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.phones import find_phones
from chatbot.understanding.values.plain import longest_first
from chatbot.understanding.values.visible import find_visible
from chatbot.understanding.values.vocabulary import COUNTED, any_of, words

__all__ = ["find_emails", "find_phones", "find_references"]

_EMAIL = re.compile(r"(?<![\w.%+-])\w[\w.%+'-]{0,63}@(?:[^\W_][\w-]{0,62}\.){1,8}[^\W\d_]{2,24}(?![\w@])")
_DOT = r"(?: dot | ?[(\[]dot[)\]] ?|\.)"
_JOINERS = {" underscore ": "_", " dash ": "-", " hyphen ": "-", " plus ": "+"}
_SPOKEN_EMAIL = re.compile(
    rf"(?<![\w.@+-])(?P<local>[\w+-]{{1,40}}(?:(?:{_DOT}|{'|'.join(_JOINERS)})[\w+-]{{1,40}}){{0,4}})"
    r"(?P<at> at | ?[(\[]at[)\]] ?| ?@ ?)"
    rf"(?P<domain>(?:[a-z0-9-]{{1,40}}(?: (?:dash|hyphen) [a-z0-9]{{1,40}})?{_DOT}){{1,4}}"
    r"(?P<top>[a-z]{2,12}))\b(?!@|\.\w)",
    re.IGNORECASE,
)
_COMMON_ENDINGS = words("com org net edu gov io co uk us ca au nz ie de fr es nl eu info biz dev example")
_NOT_A_MAILBOX = words("me us it is look looked online site website found them you book booked menu are work")

_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_CODE = re.compile(
    rf"(?<![\w@$£€+/-])(?<!\w[.:,'’])(?P<hash>#)?(?P<code>{_UUID}|[a-z0-9]{{1,40}}(?:[-_/][a-z0-9]{{1,40}}){{0,6}})"
    r"(?![\w@]|[.:,]\d|\.\w+@)",
    re.IGNORECASE | re.ASCII,
)
_MEASURE = any_of("st nd rd th am pm ish h hrs? mins? k kg g lbs? km m cm mm ml l oz x p s day moro nite")
NOT_A_CODE = re.compile(
    rf"(?:\d+(?:{_MEASURE})?[-/]?){{1,3}}(?<!\d)|\d\d?h\d\d|x\d\d?|\d+-(?:{COUNTED}|night|way)(?:-old)?"
    rf"|\d\d?-?{MONTH}(?:-?\d+)?|{MONTH}-?\d\d?|\d{{1,4}}[-/]\d\d?(?:[-/]\d{{1,4}})?(?:t\d\d)?",
    re.IGNORECASE,
)
_ANNOUNCED = re.compile(r"\b(?:ref|reference|code|id|confirmation)(?: number)?(?: is|:|\.)? $", re.IGNORECASE)


def find_emails(text: str) -> list[Mention[str]]:
    """Typed or spoken. The domain is put in lower case; the part before the @ is kept."""
    return find_visible(text, _emails)


def _emails(text: str) -> list[Mention[str]]:
    found = []
    for match in _EMAIL.finditer(text):
        local, domain = match[0].split("@")
        if ".." not in local and not local.endswith("."):
            found.append(Mention(*match.span(), f"{local}@{domain.lower()}"))
    for match in _SPOKEN_EMAIL.finditer(text):
        if match["at"] == "@" and " " not in match[0]:
            continue
        if match["at"].lower() == " at ":
            known_ending = match["top"].lower() in _COMMON_ENDINGS
            if match["local"].lower() in _NOT_A_MAILBOX or not (
                known_ending or "dot" in match["domain"].lower().split()
            ):
                continue
            if match["domain"].lower().startswith("www"):
                continue
        address = re.sub(_DOT, ".", f"{match['local']}@{match['domain']}".lower())
        for spoken, sign in _JOINERS.items():
            address = address.replace(spoken, sign)
        # "A table at example.com" has the same shape.
        found.append(Mention(*match.span(), address, weak=match["at"] == " at " and "." in match["domain"]))
    return _without_overlaps(found)


def find_references(text: str) -> list[Mention[str]]:
    """Codes as typed, without a leading #. Digits alone are weak unless marked as a code."""
    return find_visible(text, _references)


def _references(text: str) -> list[Mention[str]]:
    found = []
    for match in _CODE.finditer(text):
        code = match["code"]
        if code.isalpha() and not (code.isupper() and len(code) >= 4):
            continue
        marked = bool(match["hash"] or _ANNOUNCED.search(text, max(0, match.start() - 30), match.start()))
        if not re.search("[0-9]", code):
            if marked and code.isupper():
                found.append(Mention(*match.span(), code))
        elif marked or not NOT_A_CODE.fullmatch(code[:40]):
            found.append(Mention(*match.span(), code, weak=not marked and not re.search("[A-Za-z]", code)))
    return found


def _without_overlaps(found: list[Mention[str]]) -> list[Mention[str]]:
    return longest_first(found, lambda mention: (mention.start, mention.end))
