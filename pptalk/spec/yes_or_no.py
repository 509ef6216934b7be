"""A question for a field that is true or false."""

from __future__ import annotations

import re

from pptalk.spec.labels import Subject, reads_as_noun
from pptalk.spec.words import LISTS, first_sentence, is_plural, phrase

_WHETHER = re.compile(
    r"(?i)(?:(?:a )?(?:boolean )?(?:flag|value) )?"
    r"(?:(?:to |that |which )?(?:indicat|specif|determin|say|show)\w* )?"
    r"(?:whether(?: or not)?|(?:set to )?true (?:if|when)|if(?! (?:set|true|false|yes|not|present)))"
    r" (.+?)(?: or not)?"
)
_USER = r"(?:the )?(?:user|customer|client|guest|caller|passenger)"
_HAVING = "allow|offer|include|serve|accept|provide|support|contain|need"
# A clause such as "the room has a view", and the question that it becomes.
_INVERSIONS = (
    (r"to (.+)", "Would you like to {0}?"),
    (rf"(?:{_USER}|you) (?:wants?|would like|wish(?:es)?) (.+)", "Would you like {0}?"),
    (rf"(?:{_USER}|you) (need|agree|accept|consent|require)s? (.+)", "Do you {0} {1}?"),
    (rf"(?:{_USER} is|you are) (.+)", "Are you {0}?"),
    (rf"(?:{_USER} has|you have) ((?:an?|any) .+)", "Do you have {0}?"),
    (rf"(?:{_USER} has|you have) (\w+(?:ed|en) .+)", "Have you {0}?"),
    (r"(.+?) (?:is|are) (?:needed|required)\b(.*)", "Do you need {0}{1}?"),
    (r"(.+?) (?:is|are) (?:wanted|requested|desired)\b(.*)", "Would you like {0}{1}?"),
    (r"there (?:is|are|should be) (.+)", "Should there be {0}?"),
    (r"((?:this|it)(?: \w+)?) (is) (.+)", "{1} {0} {2}?"),
    (r"(.+?) (?:should|must|will) (.+)", "Should {0} {1}?"),
    (r"(.+?) (has|have) (been .+|had .+)", "{1} {0} {2}?"),
    (r"(.+?) (?:is|are) (?:to be )?(.+)", "Should {0} be {1}?"),
    (r"(.+?) (?:has|have) (.+)", "Should {0} have {1}?"),
    (r"(.+?) (can|was|were) (.+)", "{1} {0} {2}?"),
    (rf"(.+?) ({_HAVING})s (.+)", "Should {0} {1} {2}?"),
)


def yes_or_no(subject: Subject, label: str) -> str:
    sentence = re.split(r"[,;(]", first_sentence(subject.description))[0].strip()
    clause = _WHETHER.fullmatch(sentence) if len(sentence.split()) <= 18 else None
    return (_inverted(clause[1]) if clause else "") or _from_name(subject, label)


def _inverted(clause: str) -> str:
    first, _, rest = clause.partition(" ")
    if rest.startswith(("is ", "has ")) and _is_countable(first) and first not in ("this", "it", "there"):
        clause = f"the {clause}"  # descriptions are often written without articles
    for pattern, question in _INVERSIONS:
        if found := re.fullmatch(pattern, clause, re.I):
            text = question.format(*found.groups())
            return text[0].upper() + text[1:]
    return ""


def _from_name(subject: Subject, label: str) -> str:
    first = subject.words[0] if subject.words else ""
    if len(subject.words) > 1 and not subject.label:
        if first in LISTS["option_verbs"]:
            return f"Would you like to {phrase(subject.words)}?"
        if re.fullmatch(rf"({_HAVING})s", first) and first != "needs":
            return f"Should it {first[:-1]} {phrase(subject.words[1:])}?"
    thing, _, last = label.rpartition(" ")
    if thing and last in ("included", "required", "needed", "wanted", "requested"):
        return f"Would you like {_with_article(thing)}?"
    if thing and last in ("allowed", "enabled", "accepted", "welcome"):
        return f"Should {thing} be {last}?"
    if last in LISTS["adjectives"] or re.search(r"..(ed|[ai]ble|friendly|less)$", last):
        return f"Should it be {label}?"
    if first == "is":
        return f"Is it {_with_article(label) if thing else label}?"
    return f"Would you like {_with_article(label)}?" if reads_as_noun(label) else f'Is it a yes to "{label}"?'


def _is_countable(noun: str) -> bool:
    is_mass = noun in LISTS["mass_nouns"] or noun.endswith(("ing", "ance", "ment", "ss", "ity"))
    return noun.isalpha() and not is_mass and not is_plural(noun)


def _with_article(thing: str) -> str:
    words = thing.split()
    if len(words) > 3 or not _is_countable(words[-1]) or words[0] in ("no", "a", "an", "the"):
        return thing
    return f"{'an' if thing[0].lower() in 'aeiou' else 'a'} {thing}"
