"""A question for a field that is true or false."""

from __future__ import annotations

import re

from pptalk.spec.inference.labels import Subject, reads_as_noun
from pptalk.spec.words import LISTS, STOCK_FLAGS, first_sentence, is_plural, phrase, with_article

_WHETHER = re.compile(
    r"(?i)(?:(?:a )?(?:boolean )?(?:flag|value) )?"
    r"(?:(?:to |that |which )?(?:indicat|specif|determin|say|show)\w* )?"
    r"(?:whether(?: or not)?|(?:set to )?true (?:if|when)"
    r"|if(?! (?:\w+ is )?(?:set|true|false|yes|not|present)))"
    r" (.+?)(?: or not)?"
)
_EFFECT = re.compile(
    r"(?i)(?:(?:if|when) (?:set to )?true,? |(?:set to )?true to |used to )?"
    r"(return|include|exclude|show|hide|enable|disable|ignore|skip|send|get)s? (.+)"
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
    asked = (_inverted(clause[1]) if clause else "") or _about_the_customer(subject, label)
    return asked or _from_effect(subject) or _from_name(subject, label)


def _about_the_customer(subject: Subject, label: str) -> str:
    first, last = (subject.words[0], subject.words[-1]) if subject.words else ("", "")
    if label in STOCK_FLAGS:
        return STOCK_FLAGS[label]
    if label.endswith((" opt in", " consent")):
        topic = label.removesuffix(" opt in").removesuffix(" consent")
        return STOCK_FLAGS.get(topic) or f"Do you agree to {topic}?"
    agreed = [word for word in subject.words if not word.startswith(("accept", "agree")) and word != "to"]
    if agreed and agreed[-1] in LISTS["agreements"]:
        return f"Do you agree to the {phrase(agreed)}?"
    if last in LISTS["statuses"] and (first in (last, "is", "new", "existing", "returning")):
        return f"Are you {_counted(label)}?" if first != "is" or subject.ahead else ""
    if first in ("bringing", "carrying") and first != last:
        return f"Are you {first} {_counted(phrase(subject.words[1:]))}?"
    if first == "has" and subject.ahead and last in LISTS["belongings"]:
        return f"Do you have {_counted(label)}?"
    return f"Do you need {_counted(label)}?" if first == "needs" and first != last else ""


def _from_effect(subject: Subject) -> str:
    """A description such as "If true, returns only direct trains" says what a yes brings about."""
    effect = _EFFECT.fullmatch(re.split(r"[;(]", first_sentence(subject.description))[0].strip())
    if effect is None or len(effect[2].split()) > 12 or re.search(r'[_"=,]| or | if ', effect[2]):
        return ""
    return f"Should I {effect[1].lower().replace('return', 'show')} {effect[2]}?"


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
        return f"Would you like {_counted(thing)}?"
    if thing and last in ("allowed", "enabled", "accepted", "welcome"):
        return f"Should {thing} be {last}?"
    if thing and last == "only":
        return f"Should it be {thing} only?"
    if last in LISTS["adjectives"] or re.search(r"..(ed|[ai]ble|friendly|less)$", last):
        return f"Should it be {label}?"
    if first == "is":
        return f"Is it {_counted(label) if thing or last in LISTS['statuses'] else label}?"
    if first in ("in", "on", "for") and thing:
        return f"Is it {label}?"
    if len(label) <= 2:
        return f'Is it a yes to "{label}"?'
    return f"Would you like {_counted(label)}?" if reads_as_noun(label) else f'Is it a yes to "{label}"?'


def _is_countable(noun: str) -> bool:
    is_mass = noun in LISTS["mass_nouns"] or noun.endswith(("ing", "ance", "ment", "ss", "ity"))
    return noun.isalpha() and not is_mass and not is_plural(noun)


def _counted(thing: str) -> str:
    words = thing.split()
    if len(words) > 3 or not _is_countable(words[-1]) or words[0] in ("no", "a", "an", "the"):
        return thing
    return with_article(thing)
