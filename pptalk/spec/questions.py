"""A question for a field whose document gives none, worded as a person would."""

from __future__ import annotations

from functools import lru_cache

from pptalk.spec.descriptions import ROLES, head_of, opening, owner_in, short_description
from pptalk.spec.kinds import is_group_size
from pptalk.spec.labels import Subject, label_for, reads_as_noun
from pptalk.spec.model import Kind
from pptalk.spec.words import (
    LISTS,
    STOCK_QUESTIONS,
    Words,
    first_sentence,
    holds,
    is_plural,
    phrase,
    plural,
    singular,
)
from pptalk.spec.yes_or_no import yes_or_no

_WHEN = {Kind.DATE: "What day", Kind.TIME: "What time", Kind.DATETIME: "What day and time"}
_DOING = {"check-in": "check in", "check-out": "check out", "departure": "leave", "leaving": "leave"}
_DOING |= {"arrival": "arrive", "return": "return", "start": "start", "end": "finish", "travel": "travel"}
_MOMENT_WORDS = frozenset({"date", "dates", "day", "time", "deadline", "timestamp"})
_OF_ONESELF = frozenset({"name", "number", "email", "e", "mail", "address", "of", "for", "the"}).union(
    *(LISTS[name] for name in ("self_roles", "name_parts", "person_names", "phones", "bookings"))
)


@lru_cache(maxsize=8192)
def question_for(subject: Subject) -> str:
    sentence = first_sentence(subject.description)
    if sentence.endswith("?") and 2 < len(sentence.split()) <= 20:
        return sentence[0].upper() + sentence[1:]
    label = label_for(subject)
    match subject.kind:
        case Kind.BOOLEAN:
            return yes_or_no(subject, label)
        case Kind.PERSON | Kind.PHONE | Kind.EMAIL:
            return _contact(subject, label)
        case Kind.DATE | Kind.TIME | Kind.DATETIME:
            return _moment(subject, label)
        case Kind.INTEGER | Kind.NUMBER if things := counted(subject):
            return f"How many {things}?"
        case Kind.FREE_TEXT:
            return _own_words(subject, label)
    return STOCK_QUESTIONS.get(label) or _place(subject) or _pick(subject, label) or _what_is(subject, label)


def _what_is(subject: Subject, label: str) -> str:
    says_little = len(subject.words) == 1 and (
        subject.words[0] in LISTS["vague"] or subject.kind is Kind.REFERENCE
    )
    if not subject.label and (says_little or not reads_as_noun(label)):
        label = short_description(subject.description) or label
    if not reads_as_noun(label):
        return f'What should I put for "{label}"?'
    head = head_of(opening(label)[0])
    return f"What {'are' if is_plural(head) or head == 'ids' else 'is'} the {label}?"


def _place(subject: Subject) -> str:
    """The ends of a journey."""
    *role, noun = subject.words or ("",)
    if subject.kind is not Kind.TEXT or noun not in LISTS["places"] or not role:
        return ""
    where = "Where" if noun in ("location", "place", "point", "address") else f"Which {noun}"
    match phrase(role):
        case "origin" | "from" | "departure":
            return f"{where} are you leaving from?"
        case "destination" | "to" | "arrival":
            return f"{where} are you going to?"
        case "pickup" | "drop-off" | "collection" as step if where == "Where":
            return f"Where would you like the {step}?"
        case "delivery" | "shipping" if where == "Where":
            return "Where should it be delivered?"
    return ""


def _pick(subject: Subject, label: str) -> str:
    """A preference, as against a fact such as one's nationality."""
    words, head = subject.words, head_of(subject.words)
    if not reads_as_noun(label) or head in LISTS["stated_facts"]:
        return ""
    if subject.kind is Kind.CHOICE or (subject.kind is Kind.TEXT and subject.many and subject.ahead):
        if head == "type" and len(words) == 2 and not subject.label:
            return f"What type of {words[0]} would you like?"
        return f"Which {label} would you like?"
    if subject.kind is not Kind.TEXT or not subject.picks or subject.parent:
        return ""
    if len(words) == 2 and words[1] == "name" and not subject.label:
        return f"Which {phrase(words[:1])}?"
    return (
        f"Which {phrase(words[:1]) if words[1:2] == ('of',) else label}?" if head in LISTS["picked"] else ""
    )


def _whose(subject: Subject) -> str:
    """The other person whom a detail is about, or nothing when it is the user."""
    named = (*map(singular, subject.parent[-1:]), *subject.words)
    described = () if holds(named, "self_roles") else owner_in(subject.description)[-1:]
    others = LISTS["other_roles"] | LISTS["companions"]
    return next((word for word in (*named, *described) if word in others and word != "person"), "")


def _contact(subject: Subject, label: str) -> str:
    words = subject.words
    if subject.kind is Kind.PERSON:
        noun = phrase([w for w in words if w in LISTS["name_parts"] | LISTS["person_names"]] or ["name"])
        noun += " name" if noun in LISTS["name_parts"] else ""
        if "card" in (*words, *subject.parent, *owner_in(subject.description)):
            return "What is the name on the card?"
    elif subject.kind is Kind.PHONE:
        noun = next((f"{word} number" for word in words if word in ("mobile", "fax")), "phone number")
    else:
        noun = "email address"
    if subject.many:
        each = [singular(word) for word in (*subject.parent, *words) if singular(word) in ROLES]
        return f"What is the {noun} of each {each[-1] if each else 'person'}?"
    if whose := _whose(subject):
        return f"What is the {whose}'s {noun}?"
    if not _OF_ONESELF.issuperset(words):
        return _what_is(subject, label if noun.split()[0] in label or " " in label else f"{label} {noun}")
    return "What name should I put it under?" if noun == "name" and subject.ahead else f"What is your {noun}?"


def _moment(subject: Subject, label: str) -> str:
    when = _WHEN[subject.kind]
    if {"birth", "birthday"} & set(subject.words):
        whose = _whose(subject)
        return f"What is the {whose}'s date of birth?" if whose else "What is your date of birth?"
    topic = phrase(w for w in subject.words if w not in (*_MOMENT_WORDS, "of", "and", "at", "preferred"))
    if subject.many and not topic:
        return f"Which {'times' if subject.kind is Kind.TIME else 'days'}?"
    if subject.ahead and not subject.parent:
        if topic in _DOING:
            return f"{when} would you like to {_DOING[topic]}?"
        if not topic or topic in LISTS["bookings"]:
            return f"{when} would you like?"
        if topic in ("pickup", "drop-off", "delivery", "collection", "visit"):
            return f"{when} would you like the {topic}?"
    if not topic and not subject.parent:
        described = short_description(subject.description)
        return f"What is the {described}?" if " of the " in described else f"{when} is it for?"
    if _MOMENT_WORDS.isdisjoint(label.split()) and reads_as_noun(label):
        label = f"{label} {subject.moment_noun}"
    return _what_is(subject, label)


def counted(subject: Subject) -> str:
    """What a number counts, in the plural, or nothing when it is no count."""
    words = subject.words
    if subject.many and words in (("quantity",), ("count",)):
        return "of each"
    said, rest = opening(subject.description)
    described = (*said, *rest[:2]) if said == ("number",) else said
    things = _counted_in(words) or (_counted_in(described) if is_plural("".join(described[-1:])) else ())
    if not things and len(words) == 1 and is_plural(words[0]) and not subject.many:
        things = words if subject.kind is Kind.INTEGER else ()
    if is_group_size(words) or phrase(things) in LISTS["headcounts"]:
        return "people"
    return phrase(things)


def _counted_in(words: Words) -> Words:
    if not words or words[0] in ("minimum", "maximum"):
        return ()
    things: Words = ()
    if words[0] == "number":
        things = words[2:] if words[1:2] == ("of",) else words[1:]
    elif words[-1] in ("count", "quantity"):
        things = words[:-1]
    elif words[-1] in LISTS["counted"] | LISTS["measures"]:
        things = words[-1:] if words[-1] in LISTS["measures"] or words[0] == "total" else words
    return things if not things or any(map(is_plural, things)) else (*things[:-1], plural(things[-1]))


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
