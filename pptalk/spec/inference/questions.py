"""A question for a field whose document gives none, worded as a person would."""

from __future__ import annotations

import re
from functools import lru_cache

from pptalk.spec.inference.descriptions import ROLES, head_of, opening, owner_in, short_description
from pptalk.spec.inference.kinds import is_group_size
from pptalk.spec.inference.labels import Subject, label_for, reads_as_noun
from pptalk.spec.inference.yes_or_no import yes_or_no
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
    words_of,
)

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
    # A word that the description writes in capitals is an abbreviation.
    capitals = set(re.findall(r"\b[A-Z]{2,4}\b", sentence)) if not sentence.isupper() else set()
    return re.sub(
        r"(?<= )[a-z]{3,4}\b",
        lambda word: word[0].upper() if word[0].upper() in capitals and word[0] in subject.words else word[0],
        _worded(subject, label_for(subject)),
    )


def _worded(subject: Subject, label: str) -> str:
    if subject.kind is Kind.BOOLEAN or subject.yes_or_no:
        return yes_or_no(subject, label)
    match subject.kind:
        case Kind.PERSON | Kind.PHONE | Kind.EMAIL:
            return _contact(subject, label)
        case Kind.DATE | Kind.TIME | Kind.DATETIME:
            return _moment(subject, label)
        case Kind.INTEGER | Kind.NUMBER if things := counted(subject):
            return f"How many {things}?"
        case Kind.INTEGER if label not in STOCK_QUESTIONS and re.fullmatch(
            r"maximum (number of )?\w+s", label
        ):
            return f"How many {subject.words[-1]} at most?"
        case Kind.FREE_TEXT:
            return _own_words(subject, label)
    return STOCK_QUESTIONS.get(label) or _place(subject) or _pick(subject, label) or _what_is(subject, label)


def _what_is(subject: Subject, label: str) -> str:
    *stem, last = subject.words or ("",)
    if stem and last in LISTS["units"] and not subject.label:
        return f"What is the {phrase(stem)}, in {last if len(last) != 3 or last == 'lbs' else last.upper()}?"
    if not stem and last in LISTS["makers"] and subject.kind is Kind.TEXT:
        return f"Who is the {label}?"
    is_own = holds(subject.words[-2:], "personal") and len(stem) <= (last not in LISTS["personal"])
    noun = label if is_own else _clearest_noun(subject, label)
    if not noun:
        return f'What should I put for "{label}"?'
    head = head_of(opening(noun)[0])
    verb = "are" if is_plural(head) or head == "ids" else "is"
    if is_own or label in ("age", "breed", "species", "gender"):
        if whose := _whose(subject):
            return f"What {verb} the {whose}'s {label}?"
        if is_own and subject.ahead and not subject.parent and len(owner_in(subject.description)) == 0:
            return f"What {verb} your {label}?"
    return f"What {verb} the {noun}?"


def _clearest_noun(subject: Subject, label: str) -> str:
    """The label, unless the description says it better. Nothing when neither can follow "the"."""
    own = label if reads_as_noun(label) else ""
    if subject.label or (own and " " in own):
        return own
    described = short_description(subject.description)
    if not described or not (reads_as_noun(described) or " to " in described):
        return own
    if thing := re.fullmatch(r"(?:ID|identifier) (?:of|for) (?:the |an? )?(\w+(?: \w+)?)", described):
        return f"{thing[1]} ID"
    says_little = label.lower() in LISTS["vague"] or subject.kind is Kind.REFERENCE
    return described if says_little or _is_shorthand(label, subject.description) or not own else own


def _is_shorthand(label: str, description: str) -> bool:
    """A name such as `lvl` or `boatid`, which its own description has no use for."""
    said, word = words_of(description), label.lower()
    is_glued = any(word.startswith(other) for other in said if len(other) > 2) or word.endswith("id")
    return word not in said and len(said) <= 8 and (len(word) <= 3 or is_glued)


def _place(subject: Subject) -> str:
    """The ends of a journey."""
    *role, noun = subject.words or ("",)
    if subject.kind is Kind.TEXT and not role and noun in ("from", "to"):
        if {"sent", "sender", "recipient", "message"} & set(words_of(subject.description)):
            return f"Who should it be sent {noun}?"
        return STOCK_QUESTIONS[f"{noun} location"] if subject.ahead else ""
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
            return f"What type of {phrase(words[:1])} would you like?"
        described = (
            short_description(subject.description) if _is_shorthand(label, subject.description) else ""
        )
        return f"Which {described or label.removesuffix(' ID')} would you like?"
    if subject.kind is not Kind.TEXT or not subject.picks or subject.parent:
        return ""
    if head in LISTS["professionals"]:
        return f"Which {label} would you like?"
    if len(words) == 2 and words[1] == "type" and subject.ahead and not subject.label:
        return f"What type of {phrase(words[:1])} would you like?"
    if len(words) == 2 and words[1] == "name" and not subject.label:
        if words[0] in LISTS["companions"]:
            return f"What is the {words[0]}'s name?"
        return "" if words[0] in LISTS["sorts_of_name"] else f"Which {phrase(words[:1])}?"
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
    topic = phrase(
        w for w in subject.words if w not in (*_MOMENT_WORDS, "of", "and", "at", "preferred", "utc")
    )
    unit = when.lower().removeprefix("what ")
    if topic.endswith(("since", "until", "after", "before")) or (
        topic in ("from", "to") and not subject.ahead
    ):
        return f"{'Until what' if topic == 'to' else f'{topic} what'} {unit}?".capitalize()
    topic = {"from": "start", "to": "end"}.get(topic, topic)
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
        return STOCK_QUESTIONS["query"] if subject.only_reads else "What would you like it to say?"
    if label in ("note", "notes", "comment", "comments", "remark", "remarks"):
        return "What would you like to add?" if subject.ahead else f"What should the {singular(label)} say?"
    if head in ("instructions", "requests", "requirements", "notes", "comments"):
        return f"Do you have any {label}?"
    if head in ("question", "feedback", "complaint"):
        return f"What is your {label}?"
    return "How would you describe it?" if label == "description" else _what_is(subject, label)
