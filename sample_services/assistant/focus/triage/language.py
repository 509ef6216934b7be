"""Is a message in English? Statistical identifiers are unsure of five words; a dictionary is not."""

from __future__ import annotations

import re
from collections.abc import Callable

from sample_services.assistant.focus.triage.sentences import plain, sentences

_NOT_WORDS = re.compile(r"\S+@\S+|https?://\S+|www\.\S+|[@#]\w+|\w*\d\w*")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
# The dictionary has no words under three letters, and few of a chat's.
_ALSO_ENGLISH = re.compile(
    r"[aikxy]|a[hmnst]|b[ey]|do|eh|go|h[aei]|i[dfmnst]|m[erys]|no|o[fhknr]|pm|so|t[ov]|u[hps]|we|yo|cv|dr|pe"
    r"|lol+|lmao|rofl|omg|btw|fyi|asap|tbh|imo|idk|np|brb|omw|ttyl|nvm|eod|eta|ppl|msg|tmrw?"
    r"|tmw|tonite|x+o*x*"
    r"|(?:ha|he){2,}h?|hm+|o+h+|aw+|ya+y|so+|ok+|kk|yep|yup|nah|hiya|cos|cuz|coz|tho|wifi|innit|ta|bday|appt"
)
# Common words of other languages that the dictionary also holds. They are evidence for neither side.
_SHARED = re.compile(
    r"die|den|hat|war|bin|was|mit|van|met|hoe|ben|pour|par|comment|con|sin|come|per|hay|dove"
)
_LEAST_ENGLISH = 0.6


def is_english(text: str, is_word: Callable[[str], bool]) -> bool:
    """A text with no words, such as a thumbs-up, counts as English."""
    text = _NOT_WORDS.sub(" ", text)
    known = unknown = 0.0
    for start, end in sentences(text):
        for position, typed in enumerate(_WORD.findall(text[start:end])):
            word = plain(typed).split()[0]
            stem = plain(re.split("['’]", typed)[0]).split()[0]
            if _SHARED.fullmatch(word):
                known += 0.01
            elif (
                _ALSO_ENGLISH.fullmatch(word)
                or _ALSO_ENGLISH.fullmatch(stem)
                or is_word(word)
                or is_word(stem)
            ):
                known += 1 if len(word) > 2 else 0.5
            elif max(word) > "ɏ":  # another script, in which one run of letters may be a whole sentence
                unknown += max(1, len(word) / 3)
            elif typed.istitle():  # perhaps a name
                unknown += 0.2 if position else 0.6
            else:
                unknown += 1
    return known >= _LEAST_ENGLISH * (known + unknown)
