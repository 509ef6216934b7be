"""Brings a corpus's spans to the conventions of written/README.md, and says what they leave in doubt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from training.decider.labelled import NOTE, OWN_NAME, Line, Mark
from training.decider.notation import ACTS

_COUNTING = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty"""
NUMBER_WORDS = _COUNTING.split()
NUMBER = rf"(?:\d+|{'|'.join(NUMBER_WORDS)})"
DAY = (
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|tomm?orr?ow|tonight|weekend|next week"
    r"|\d+(?:st|nd|rd|th)|january|february|march|april|june|july|august|september"
    r"|october|november|december)\b"
)
TIME = r"\b(?:\d{1,2}(?::\d\d)? ?[ap]\.?m\b|\d{1,2}:\d\d|noon|midday|midnight|o'? ?clock)"
YES = re.compile(
    r"(?i)\W*(yes+|yeah?|yep|yup|sure|correct|absolutely|perfect|please do|go ahead"
    r"|(that |it )?(sounds|looks) (good|great|right)|that('s| is) (right|correct|fine|great|perfect))"
    r"\b(?!.*(\b(but|actually|wait)\b))"
)
NO = re.compile(r"(?i)\W*(no+|nope|nah)\b(?! (problem|worries|idea|need|changes))")
_GREETS = re.compile(r"(?i)\W*(hi+|hello+|hey+|hiya|howdy|greetings|good (morning|afternoon|evening))\b")
_THANKS = re.compile(r"(?i)(?<!no )(?<!no, )\b(thanks|thank (you|u)|thx)\b")
_INTRODUCES = re.compile(r"(?i)\b(name|this is|call me|i'?m|i am|it'?s|here|under)\b")
_NEGATES = re.compile(
    r"(?i)(\bnot|n'?t|\binstead of|\brather than|\bexcept|\bwithout|\banything but)( \S+){0,3} $"
)
_CARRIER_WORDS = """a about am an and are around at be by called code date first for from full go going i i'm
    id im in is it it's its just last leaving m me mine my name name's number of on people person pin please
    pls s sir that's the there this time to under us we we're will would account zip city address phone
    guests hi hello hey thanks thank you"""
_CARRIERS = frozenset(_CARRIER_WORDS.split())
_LEAD_IN = re.compile(r"(?i)[\s\"'‘“]*((at|on|for|under|around|about|from|until|till)\s+)*")
_COUNTED = re.compile(
    rf"(?i)(?:the |a (?:party|group) of |party of |just |only )?({NUMBER})"
    r"(?: (?:people|persons?|guests?|adults?|kids?|child|children|rooms?|of us|seats?|diners|ppl))?"
)
_HALF_OF_DAY = re.compile(r"(?i) ?([ap]m\b|[ap]\.m\b\.?|o'? ?clock)")
# What a request may also be doing, for all that a corpus says.
_BESIDE_A_REQUEST = ("chat", "ask_business", "ask_abilities", "ask_options", "agree", "unsure")


def line(
    asking: str,
    text: str,
    marks: Iterable[Mark] = (),
    acts: Iterable[str] = (),
    operations: Iterable[str] = (),
    unknown: Iterable[str] = (),
) -> Line:
    """Rules out further acts, a note and a name only where the unmarked words could hold none.

    A caller that names acts in `unknown` vouches for all the others.
    """
    marks, operations = tuple(sorted(marks, key=lambda mark: mark.start)), tuple(operations)
    done, doubts = set(acts), set(unknown)
    done |= {"request"} if operations else set()
    done |= {"inform"} if any(mark.stance in ("wanted", "refused") for mark in marks) else set()
    done |= {act for act, cue in (("greet", _GREETS.match), ("thank", _THANKS.search)) if cue(text)}
    rest = unmarked(text, marks)
    if "request" in done:
        doubts |= {*_BESIDE_A_REQUEST, *(["inform"] if doubts else [])}
    elif not doubts & ACTS and not (done and is_bare(text, marks)):
        doubts.add("acts")
    if len([word for word in re.findall(r"[\w']+", rest.lower()) if word not in _CARRIERS]) > 1:
        doubts |= {NOTE, *([OWN_NAME] if _INTRODUCES.search(rest) else [])}
    return Line(asking, text, marks, frozenset(done), operations, unknown=frozenset(doubts - done))


def task(operation: str) -> Line:
    """Puts a task in hand without a message."""
    return Line("-", "", acts=frozenset({"request"}), operations=(operation,))


def verdict(text: str) -> list[str]:
    return ["agree"] if YES.match(text) else ["refuse"] if NO.match(text) else []


def unmarked(text: str, marks: Iterable[Mark]) -> str:
    for mark in marks:
        text = text[: mark.start] + " " * (mark.end - mark.start) + text[mark.end :]
    return text


def is_bare(text: str, marks: Iterable[Mark]) -> bool:
    """Whether the message is only values, the words that carry them, courtesies and a yes or no."""
    rest = unmarked(text, marks)
    if said := YES.match(rest) or NO.match(rest):
        rest = rest[said.end() :] if not marks else rest
    return _CARRIERS.issuperset(re.findall(r"[\w']+", rest.lower()))


def are_sound(text: str, marks: Sequence[Mark]) -> bool:
    """No two marks overlap, and none may be ruled out by the words before it."""
    spans = sorted((mark.start, mark.end) for mark in marks if mark.end)
    return all(one[1] <= other[0] for one, other in pairwise(spans)) and not any(
        start >= end or _NEGATES.search(text[:start]) for start, end in spans
    )


def tidy(text: str, start: int, end: int, target: str, *, counts: bool = False) -> Mark:
    """The value's own words: no preposition, closing punctuation or, where it `counts`, counted noun."""
    start += len(lead[0]) if (lead := _LEAD_IN.match(text[start:end])) else 0
    words = text[start:end].rstrip(" ,!?/\"'’”")
    end = start + len(words if words.lower().endswith(".m.") else words.rstrip(". "))
    if counts and (count := _COUNTED.fullmatch(text, start, end)):
        start, end = count.span(1)
    elif "time" in target.lower() and (half := _HALF_OF_DAY.match(text, end)):
        end = half.end()
    return Mark(start, end, target)


def occurrences(pattern: str, text: str) -> list[tuple[int, int]]:
    """Where the pattern stands as whole words, and not as a part of a longer number."""
    whole = rf"(?i)(?<!\w)(?<!\d[.:,/])(?:{pattern})(?!\w|[.:,/]\d)"
    return [found.span() for found in re.finditer(whole, text)]


def spelled(value: str) -> str:
    """A pattern for the value, with a small number's word."""
    is_small = value.isdecimal() and int(value) < len(NUMBER_WORDS)
    return f"{value}|{NUMBER_WORDS[int(value)]}" if is_small else re.escape(value)
