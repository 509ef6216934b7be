"""A label and a question for a field whose document gives none, worded as a person would."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from pptalk.spec.kinds import head_of, opening
from pptalk.spec.model import Kind
from pptalk.spec.words import (
    LISTS,
    STOCK_QUESTIONS,
    Words,
    first_sentence,
    holds,
    is_plural,
    lower_first,
    phrase,
    plural,
    singular,
)

_MOMENT_NOUNS = {Kind.DATE: "date", Kind.TIME: "time", Kind.DATETIME: "time"}
_THE_USER = r"(?:the )?(?:user|customer|client|guest|caller)"
_WHETHER = re.compile(
    r"(?i)(?:(?:a )?(?:boolean )?(?:flag|value) )?"
    r"(?:(?:to |that |which )?(?:indicat|specif|determin|say|show)\w* )?"
    r"(?:whether(?: or not)?|(?:set to )?true (?:if|when)|if"
    r"(?! (?:set|true|false|yes|not|present))) (.+?)(?: or not)?"
)


@dataclass(frozen=True, slots=True)
class Subject:
    """All that a field's wording depends on."""

    words: Words
    kind: Kind
    description: str = ""
    parent: Words = ()
    many: bool = False
    ahead: bool = False  # the task plans something, as a booking does
    label: str = ""  # the document's own


@lru_cache(maxsize=8192)
def label_for(subject: Subject) -> str:
    if subject.label:
        return subject.label
    words, kind = subject.words, subject.kind
    if _is_cryptic(words) and (described := short_description(subject.description)):
        return described
    if kind is Kind.BOOLEAN and len(words) > 1 and words[0] in ("is", "has", "with", "needs", "wants"):
        words = words[1:]
    parent = tuple(word for word in subject.parent if word not in LISTS["wrappers"])
    if parent and len(words) == 1 and words[0] in LISTS["vague"] and singular(parent[-1]) != words[0]:
        parent = (*parent[:-1], singular(parent[-1]))
        words = (*words, *parent) if words[0] in ("minimum", "maximum") else (*parent, *words)
    if kind in _MOMENT_NOUNS and words[-1:] in (("at",), ("on",)) and len(words) > 1:
        words = (*words[:-1], _MOMENT_NOUNS[kind])
    if kind in _MOMENT_NOUNS and words in (("from",), ("to",), ("until",), ("since",), ("start",), ("end",)):
        words = ("start" if words[0] in ("from", "since", "start") else "end", _MOMENT_NOUNS[kind])
    if kind is Kind.PHONE and words[-1:] and words[-1] in LISTS["phones"]:
        words = (*words, "number")
    return phrase(words) or "value"


def _is_cryptic(words: Words) -> bool:
    return (len("".join(words)) <= 2 and words != ("id",)) or words in (("body",), ("value",), ("from",))


def short_description(description: str) -> str:
    """The description as a noun phrase that can follow "the", or nothing when it is not one."""
    text = re.split(r"[,;:(]| - ", first_sentence(description))[0].strip()
    text = re.sub(r"(?i)^(the|an?|your) ", "", text)
    words = text.lower().split()
    verbs = LISTS["acting_verbs"] | LISTS["reading_verbs"] | LISTS["option_verbs"]
    if not 0 < len(words) <= 7 or re.search(r"[^\w\s'’/-]|_", text):
        return ""
    is_order = words[0] in verbs and words[1:2] in (["the"], ["a"], ["an"], ["by"], ["for"], ["to"], ["all"])
    if is_order or words[0] in _NO_NOUNS or {"is", "are", "must", "should", "will", "can"} & set(words[:3]):
        return ""
    return text.lower() if text.istitle() else lower_first(text)


_NO_NOUNS = frozenset(
    {"whether", "if", "when", "where", "what", "which", "who", "how", "why", "this", "it", "only", "used"}
    | {"filter", "filters", "specify", "specifies", "indicates", "returns", "please", "enter", "provide"}
    | {"optional", "required", "deprecated", "to", "for", "any", "one", "see", "use", "true", "must"}
)


@lru_cache(maxsize=8192)
def question_for(subject: Subject) -> str:
    sentence = first_sentence(subject.description)
    if sentence.endswith("?") and 2 < len(sentence.split()) <= 20:
        return sentence[0].upper() + sentence[1:]
    label = label_for(subject)
    match subject.kind:
        case Kind.BOOLEAN:
            return _yes_or_no(subject, label)
        case Kind.PERSON | Kind.PHONE | Kind.EMAIL:
            return _contact(subject, label)
        case Kind.DATE | Kind.TIME | Kind.DATETIME:
            return _moment(subject, label)
        case Kind.INTEGER | Kind.NUMBER if counted := _counted(subject):
            return f"How many {counted}?"
        case Kind.FREE_TEXT:
            return _own_words(subject, label)
    if label in STOCK_QUESTIONS and not (
        subject.parent and subject.kind is Kind.TEXT and "address" in subject.parent
    ):
        return STOCK_QUESTIONS[label]
    if subject.kind is Kind.CHOICE or (subject.many and subject.ahead and subject.kind is Kind.TEXT):
        return f"Which {label} would you like?" if _reads_as_noun(label) else _what_is(subject, label)
    if subject.kind is Kind.TEXT and subject.words[-1:] == ("name",) and len(subject.words) == 2:
        return f"Which {phrase(subject.words[:-1])}?" if subject.ahead else f"What is the {label}?"
    return _what_is(subject, label)


def _reads_as_noun(label: str) -> bool:
    words = label.split()
    return words[-1] not in ("by", "to", "from", "in", "on", "for", "with") and words[0] not in ("is", "has")


def _what_is(subject: Subject, label: str) -> str:
    described = short_description(subject.description)
    is_bare = len(subject.words) == 1 and (
        subject.words[0] in LISTS["vague"] or subject.kind is Kind.REFERENCE
    )
    if described and not subject.label and (is_bare or not _reads_as_noun(label)):
        label = described
    if not _reads_as_noun(label):
        return f'What should I put for "{label}"?'
    head = head_of(opening(label)[0])
    return f"What {'are' if is_plural(head) else 'is'} the {label}?"


def _contact(subject: Subject, label: str) -> str:
    words = subject.words
    if subject.kind is Kind.PERSON:
        noun = phrase([w for w in words if w in LISTS["name_parts"] | LISTS["person_names"]] or ["name"])
        noun += " name" if noun in LISTS["name_parts"] else ""
    elif subject.kind is Kind.PHONE:
        noun = next((f"{word} number" for word in words if word in ("mobile", "fax")), "phone number")
    else:
        noun = "email address"
    if subject.many:
        whose = [singular(w) for w in (*subject.parent, *words) if singular(w) in _ROLES]
        return f"What is the {noun} of each {whose[-1] if whose else 'person'}?"
    said, rest = opening(subject.description)
    named = (*map(singular, subject.parent[-1:]), *words)
    role = next((w for w in (*named, *said, *rest[:3]) if w in LISTS["other_roles"] - {"person"}), None)
    if role and not (role not in named and holds(named, "self_roles")):
        return f"What is the {role}'s {noun}?"
    own = (
        LISTS["self_roles"]
        | LISTS["name_parts"]
        | LISTS["person_names"]
        | LISTS["phones"]
        | LISTS["bookings"]
    )
    if set(words) - own - {"name", "number", "email", "e", "mail", "address", "of", "for", "the"}:
        return _what_is(subject, label if len(words) > 1 else f"{label} {noun}")
    return "What name should I put it under?" if noun == "name" and subject.ahead else f"What is your {noun}?"


_ROLES = LISTS["self_roles"] | LISTS["other_roles"]


def _moment(subject: Subject, label: str) -> str:
    words = set(subject.words)
    when = {Kind.DATE: "What day", Kind.TIME: "What time", Kind.DATETIME: "What day and time"}[subject.kind]
    if words & {"birth", "birthday"}:
        said, rest = opening(subject.description)
        role = next((w for w in (*subject.parent, *words, *said, *rest) if w in LISTS["other_roles"]), None)
        return f"What is the {role}'s date of birth?" if role else "What is your date of birth?"
    topic = phrase(
        w for w in subject.words if w not in ("date", "day", "time", "of", "and", "at", "preferred")
    )
    if subject.ahead and not subject.parent:
        doing = {"check-in": "check in", "check-out": "check out", "departure": "leave", "arrival": "arrive"}
        doing |= {"return": "return", "leaving": "leave", "start": "start", "end": "finish"}
        if topic in doing:
            return f"{when} would you like to {doing[topic]}?"
        if not topic or topic in LISTS["bookings"]:
            return f"{when} would you like?"
        if topic in ("pickup", "drop-off", "delivery", "collection", "visit"):
            return f"{when} would you like the {topic}?"
    if not topic and not subject.parent and not short_description(subject.description):
        return f"{when}?"
    if not {"date", "day", "time", "deadline", "timestamp"} & set(label.split()) and _reads_as_noun(label):
        label = f"{label} {_MOMENT_NOUNS[subject.kind]}"
    return _what_is(subject, label)


def _counted(subject: Subject) -> str:
    """What a number counts, in the plural, or nothing when it is no count."""
    said, rest = opening(subject.description)
    for words in (subject.words, (*said, *rest[:2]) if said[-1:] == ("number",) else said):
        if words[-1:] == ("size",) and holds(words, "groups"):
            return "people"
        if words[:1] == ("number",) and len(words) > 1:
            things = words[2:] if words[1] == "of" else words[1:]
            if things and (is_plural(things[-1]) or words is subject.words):
                return _people(
                    phrase(things if any(map(is_plural, things)) else (*things[:-1], plural(things[-1])))
                )
        if words[-1:] == ("count",) and len(words) > 1 and words[0] not in ("minimum", "maximum"):
            return _people(phrase((*words[:-2], plural(words[-2]))))
        if words and words[-1] in LISTS["counted"] and words[0] not in ("minimum", "maximum"):
            return _people(phrase(words[-1:] if words[0] in ("duration", "total", "length") else words))
        if words is subject.words and words in (("quantity",), ("count",)) and subject.many:
            return "of each"
    if len(subject.words) == 1 and is_plural(subject.words[0]) and subject.kind is Kind.INTEGER:
        return "" if subject.many else subject.words[0]
    return ""


def _people(things: str) -> str:
    return "people" if things in LISTS["headcounts"] else things


def _own_words(subject: Subject, label: str) -> str:
    head = head_of(subject.words)
    if head in ("message", "greeting", "inscription", "memo", "review"):
        return f"What should the {label} say?"
    if head in ("text", "body", "content") and len(subject.words) == 1:
        return "What would you like it to say?"
    if label in ("note", "notes", "comment", "comments", "remark", "remarks"):
        return "What would you like to add?" if subject.ahead else f"What should the {singular(label)} say?"
    if head in ("instructions", "requests", "requirements", "notes", "comments"):
        return f"Do you have any {label}?"
    if head in ("question", "feedback", "complaint"):
        return f"What is your {label}?"
    return "How would you describe it?" if label == "description" else _what_is(subject, label)


def _yes_or_no(subject: Subject, label: str) -> str:
    sentence = re.split(r"[,;(]", first_sentence(subject.description))[0].strip()
    clause = _WHETHER.fullmatch(sentence) if len(sentence.split()) <= 18 else None
    if clause and (question := _inverted(clause[1])):
        return question
    words = subject.words
    if words[:1] and words[0] in LISTS["option_verbs"]:
        return f"Would you like to {phrase(words)}?"
    last = label.split()[-1]
    if last in ("included", "required", "needed", "wanted", "requested") and " " in label:
        return f"Would you like {label.rsplit(' ', 1)[0]}?"
    if last in ("allowed", "enabled", "accepted") and " " in label:
        return f"Should {label.rsplit(' ', 1)[0]} be {last}?"
    if (
        words[:1] == ("is",)
        or last in LISTS["adjectives"]
        or re.search(r"..(ed|[ai]ble|friendly|less)$", last)
    ):
        return f"Should it be {label}?"
    return f"Would you like {label}?" if _reads_as_noun(label) else f'Should I say yes to "{label}"?'


def _inverted(clause: str) -> str:
    """`the room has a view` as a question."""
    for pattern, question in (
        (r"to (.+)", "Would you like to {0}?"),
        (rf"(?:{_THE_USER}|you) (?:wants?|would like|wish(?:es)?) (.+)", "Would you like {0}?"),
        (rf"(?:{_THE_USER}|you) (need|agree|accept|consent|require)s? (.+)", "Do you {0} {1}?"),
        (rf"(?:{_THE_USER} is|you are) (.+)", "Are you {0}?"),
        (rf"(?:{_THE_USER} has|you have) ((?:an?|any) .+)", "Do you have {0}?"),
        (r"(.+?) (?:is|are) (?:needed|required|wanted|requested)\b(.*)", "Do you need {0}{1}?"),
        (r"(.+?) (?:should|must|will) (.+)", "Should {0} {1}?"),
        (r"(.+?) (has|have) been (.+)", "{1} {0} been {2}?"),
        (r"(.+?) (?:is|are) (?:to be )?(.+)", "Should {0} be {1}?"),
        (r"(.+?) (?:has|have) (.+)", "Should {0} have {1}?"),
        (r"(.+?) (can|was|were) (.+)", "{1} {0} {2}?"),
        (
            r"(.+?) (allow|offer|include|serve|accept|provide|support|contain|need)s (.+)",
            "Should {0} {1} {2}?",
        ),
    ):
        if found := re.fullmatch(pattern, clause, re.I):
            text = question.format(*found.groups()).replace("Should there be", "Do you need")
            return text[0].upper() + text[1:]
    return ""
