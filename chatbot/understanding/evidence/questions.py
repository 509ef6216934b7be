"""What a question about a business asks for, by its form."""

from __future__ import annotations

import re
from datetime import date, datetime

from chatbot.understanding.spans import SMALL_WORDS, plain_words
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.times import day_half, find_times
from chatbot.understanding.values.vocabulary import words

_IN_ANY_QUESTION = SMALL_WORDS | words(
    """what whats which who whos where wheres when whens how why they their them theyre have has had got get
    know tell give just also then about out so but not no dont doesnt isnt was were been being did should may
    might possible able ok okay hi hello hey thanks quick question wondering wonder way chance guys u ur r pls
    youre ive weve id ill place places one ones anywhere somewhere anyone anybody here sort kind type really
    actually still oh btw before theres s"""
)
_FORMS = {
    "yes or no": (
        r"(?:^|[,.!?:-] |\band |\bso )(?:is|are|do|does|can|could|will|would|may|have|has|any|got|am)\b"
        r"|\b(?:if|whether)\b"
    ),
    "open question": r"\b(?:what|whats|which|who|where|when|how|why)\b",
    "negative": r"\b(?:no|non|not|without|never|banned|forbidden)\b|n['’]?t\b|\w[ -]free\b",
    "of a price": (
        r"\b(?:how much|prices?|costs?|charges?|fees?|fares?|rates?|pay|extra|expensive|free|included)\b"
    ),
    "of a time": r"\b(?:when|what time|how (?:late|early|long)|until|till)\b",
    "of opening": r"\b(?:open(?:s|ing)?|clos(?:e|es|ed|ing)|shut(?:s|ting)?|hours)\b",
    "of a count": r"\b(?:how many|how (?:big|large)|max\w*|min\w*|limit|largest|biggest|most)\b",
    "of a place": r"\b(?:where\w*|address|located|find you)\b",
}
_PATTERNS = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in _FORMS.items()}
_WHICH = re.compile(
    r"(?i)^\W*(?:\w+\W+){0,3}?(?:who|which|list|what (?:\w+ )?(?:places|businesses)|any of (?:the|them|these)"
    r"|any(?:one|body|where))\b"
)
_TO_HAVE = re.compile(
    r"(?i)\b(?:book\w*|reserv\w+|order|cancel\w*|change|move|availab\w+|free|space|(?:can|could|may) (?:i"
    r"|we|you)"
    r"|(?:i|we)(?:'d| would)? (?:like|want|need))\b"
)
_LATE_HOURS = 7  # a bare hour before this is in the afternoon or evening
_PARTS_OF_A_DAY = {"breakfast": "09:00", "morning": "10:00", "lunch": "13:00", "afternoon": "15:00",
                   "dinner": "19:30",
                   "evening": "19:30", "tonight": "20:00", "night": "20:00", "late": "22:00"}  # fmt: skip


def telling_words(text: str) -> list[str]:
    return list(
        dict.fromkeys(word for word in plain_words(text) if word not in _IN_ANY_QUESTION and word.isalpha())
    )


def about_the_question(text: str, now: datetime) -> dict[str, float]:
    day, time = moment_in(text, now)
    forms = {f"is {name}": float(bool(pattern.search(text))) for name, pattern in _PATTERNS.items()}
    return forms | {
        "holds a day": day is not None,
        "holds a time": bool(time),
        "telling words": len(telling_words(text)),
    }


def looks_like_a_question(text: str) -> bool:
    return "?" in text or any(_PATTERNS[form].search(text) for form in ("yes or no", "open question"))


def speaks_of_opening(text: str) -> bool:
    return _PATTERNS["of opening"].search(text) is not None


def moment_in(text: str, now: datetime) -> tuple[date | None, str]:
    """The day and the time that are asked about. A plural, such as "Sundays", is the next one."""
    single = re.sub(r"(?i)(?<=day)s\b", " ", text)
    day = next((m.value for m in find_dates(single, now.date()) if not m.weak), None)
    for said in (m for m in find_times(single, now.time()) if not m.weak):
        is_late = (
            day_half(text) != "am"
            and said.alternatives
            and (
                said.value.hour < _LATE_HOURS
                or re.search(r"(?i)\b(still|until|till|after|past|late)\b", text)
            )
        )
        return day, f"{said.alternatives[0] if is_late else said.value:%H:%M}"
    return day, ""


def part_of_the_day(text: str) -> str:
    """A time that stands for it."""
    said = plain_words(text)
    return next(
        (time for part, time in reversed(_PARTS_OF_A_DAY.items()) if any(w.startswith(part) for w in said)),
        "",
    )


def asks_for_a_list(text: str) -> bool:
    return _WHICH.search(text) is not None


def asks_to_have(text: str) -> bool:
    """A request may be put as a question."""
    return _TO_HAVE.search(text) is not None
