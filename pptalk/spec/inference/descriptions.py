"""The little grammar that names and descriptions need: what a phrase is about, and whose it is."""

from __future__ import annotations

import re

from pptalk.spec.words import LISTS, Words, first_sentence, singular, spelled, words_of

ROLES = LISTS["self_roles"] | LISTS["other_roles"]
_VERBS = LISTS["acting_verbs"] | LISTS["reading_verbs"] | LISTS["option_verbs"] | {"limit"}
_PREAMBLE = re.compile(r"(?i)^[\"“]?(?:(?:advanced|beta|deprecated|optional|required): )?")
# What the program will do with a thing is nothing to the person who names it.
_PURPOSE = re.compile(
    r" (?:(?:that|which) (?:needs?|is|are|will|should|has|you)\b|you (?:want|would|wish)\b"
    r"|to (?:be|delete|fetch|get|retrieve|return|update|uniquely)\b).*"
)


def head_of(words: Words) -> str:
    """The noun that a name is about: `date` in both `pickup_date` and `date_of_birth`."""
    words = tuple(word for word in words if not word.isdigit() and word not in ("utc", "local"))
    for index, word in enumerate(words[:-1]):
        if index and word in ("of", "for"):
            return words[index - 1]
    return words[-1] if words else ""


def first_clause(description: str) -> str:
    sentence = _PREAMBLE.sub("", first_sentence(description))
    return re.split(r"[,;:(]| - | e\.?g\b", sentence)[0].strip()


def opening(description: str) -> tuple[Words, Words]:
    """The noun phrase that a description opens with, and the rest of its first clause."""
    words = words_of(first_clause(description))
    while words and words[0] in LISTS["fillers"]:
        words = words[1:]
    links = (i for i, word in enumerate(words) if i and word in LISTS["links"] and words[i - 1] != "check")
    end = next(links, len(words))
    return words[:end], words[end:]


def owner_in(description: str) -> Words:
    """`lead guest`, in both "Lead guest's name" and "Name of the lead guest who pays"."""
    said, rest = opening(description)
    after = (
        [word for word in rest[1:] if word not in LISTS["fillers"]] if rest[:1] in (("of",), ("for",)) else []
    )
    if after[:2] == ["birth", "of"]:
        after = after[2:]
    stops = (i for i, word in enumerate(after) if i and (word in LISTS["links"] or word.endswith("ing")))
    return tuple(map(singular, (*said[:-1], *after[: next(stops, len(after))])))


def short_description(description: str) -> str:
    """The description as a noun phrase that can follow "the", or nothing when it is not one."""
    text = re.sub(r"(?i)^((the|an?|your|unique|valid|single) )+", "", first_clause(description))
    text = _PURPOSE.sub("", text)
    words = text.lower().split()
    if not 0 < len(words) <= 7 or re.search(r"[^\w\s'’/-]|_", text):
        return ""
    is_order = words[0] in _VERBS and words[1:2] in (["the"], ["a"], ["an"], ["by"], ["for"], ["to"], ["all"])
    is_sentence = {"is", "are", "must", "should", "will", "can"} & set(words[:3])
    if is_order or is_sentence or words[0] in LISTS["no_nouns"]:
        return ""
    plain = (word.lower() if word[1:].islower() or len(word) == 1 else word for word in text.split())
    return " ".join(map(spelled, plain))
