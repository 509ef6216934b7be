"""Phone numbers, email addresses and reference codes."""

from __future__ import annotations

import re

from chatbot.understanding.values.date_phrases import MONTH
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import longest_first
from chatbot.understanding.values.spelled import CARDINALS
from chatbot.understanding.values.vocabulary import COUNTED, any_of, words

_FEWEST_DIGITS, _MOST_DIGITS = 7, 15  # a local number, and the limit of E.164
_PHONE = re.compile(
    r"(?<![\w$£€#@/+])(?<!\w-)(?<!\d[:.,])(?:\(?\+ ?)?\(?\d{1,15}"
    r"(?:(?:\) ?-?| ?\(| - |[ .\u00a0–-])\d{1,15}){0,9}",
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
_SPOKEN_DIGITS = {word: str(value) for word, value in CARDINALS.items() if value < 10} | {"oh": "0", "o": "0"}
_SPOKEN_DIGIT = rf"(?:(double|triple) )?({'|'.join(_SPOKEN_DIGITS)})\b"
_SPOKEN_PHONE = re.compile(
    rf"\b(?:plus )?{_SPOKEN_DIGIT}(?:[ ,-]{{1,2}}{_SPOKEN_DIGIT}){{4,15}}", re.I | re.A
)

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
_NOT_A_CODE = re.compile(
    rf"(?:\d+(?:{_MEASURE})?[-/]?){{1,3}}(?<!\d)|\d\d?h\d\d|x\d\d?|\d+-(?:{COUNTED}|night|way)(?:-old)?"
    rf"|\d\d?-?{MONTH}(?:-?\d+)?|{MONTH}-?\d\d?|\d{{1,4}}[-/]\d\d?(?:[-/]\d{{1,4}})?(?:t\d\d)?",
    re.IGNORECASE,
)
_ANNOUNCED = re.compile(r"\b(?:ref|reference|code|id|confirmation)(?: number)?(?: is|:|\.)? $", re.IGNORECASE)


def find_phones(text: str) -> list[Mention[str]]:
    """Values hold digits only, after a leading + where one was given."""
    found = [phone for match in _PHONE.finditer(text) if (phone := _written_phone(text, match))]
    for match in _SPOKEN_PHONE.finditer(text):
        said = match[0].lower()
        digits = "".join(
            _SPOKEN_DIGITS[word] * {"double": 2, "triple": 3}.get(times, 1)
            for times, word in re.findall(rf"\b{_SPOKEN_DIGIT}", said)
        )
        if _FEWEST_DIGITS <= len(digits) <= _MOST_DIGITS:
            found.append(Mention(*match.span(), "+" * said.startswith("plus") + digits))
    return _without_overlaps(found)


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
    written = text[start:end].replace("(0)", "") if international else text[start:end]
    digits = "".join(_DIGIT_GROUP.findall(written))
    if not _FEWEST_DIGITS <= len(digits) <= _MOST_DIGITS:
        return None
    return Mention(start, end, "+" * international + digits, weak=len(digits) < 9 and not international)


def find_emails(text: str) -> list[Mention[str]]:
    """Typed or spoken. The domain is put in lower case; the part before the @ is kept."""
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
    found = []
    for match in _CODE.finditer(text):
        code = match["code"]
        if code.isalpha() and not (code.isupper() and len(code) >= 4):
            continue
        marked = bool(match["hash"] or _ANNOUNCED.search(text, max(0, match.start() - 30), match.start()))
        if not _DIGIT_GROUP.search(code):
            if marked and code.isupper():
                found.append(Mention(*match.span(), code))
        elif marked or not _NOT_A_CODE.fullmatch(code[:40]):
            found.append(Mention(*match.span(), code, weak=not marked and not re.search("[A-Za-z]", code)))
    return found


def _without_overlaps(found: list[Mention[str]]) -> list[Mention[str]]:
    return longest_first(found, lambda mention: (mention.start, mention.end))
