"""A short noun phrase for a field, as a summary shows it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pptalk.spec.inference.descriptions import short_description
from pptalk.spec.inference.kinds import MOMENT_KINDS
from pptalk.spec.model import Kind
from pptalk.spec.words import LISTS, Words, phrase, singular

_ENDS = {"from": "start", "since": "start", "start": "start", "to": "end", "until": "end", "end": "end"}


@dataclass(frozen=True, slots=True)
class Subject:
    """All that a field's wording depends on."""

    words: Words
    kind: Kind
    description: str = ""
    parent: Words = ()
    many: bool = False
    ahead: bool = False  # the task plans something, as a booking does
    picks: bool = False  # the task picks among things that exist, and describes no new one
    label: str = ""  # the document's own
    only_reads: bool = False
    yes_or_no: bool = False  # its options are only ways of writing those two

    @property
    def moment_noun(self) -> str:
        return "date" if self.kind is Kind.DATE else "time"


@lru_cache(maxsize=8192)
def label_for(subject: Subject) -> str:
    if subject.label:
        return subject.label
    words, kind = subject.words, subject.kind
    if _is_cryptic(words) and (described := short_description(subject.description)):
        return described
    if kind is Kind.BOOLEAN and len(words) > 1 and words[0] in LISTS["flag_verbs"]:
        words = words[1:]
    parent = tuple(word for word in subject.parent if word not in LISTS["wrappers"])
    if parent and len(words) == 1 and words[0] in LISTS["vague"] and singular(parent[-1]) != words[0]:
        parent = (*parent[:-1], singular(parent[-1]))
        words = (*words, *parent) if words[0] in ("minimum", "maximum") else (*parent, *words)
    if kind in MOMENT_KINDS and len(words) > 1 and words[-1] == "utc":
        words = words[:-1]
    if kind in MOMENT_KINDS and len(words) == 2 and words[0] in ("date", "time") and words[1] in _ENDS:
        words = (_ENDS[words[1]], words[0])
    elif kind in MOMENT_KINDS and len(words) > 1 and words[-1] in ("at", "on"):
        words = (*words[:-1], subject.moment_noun)
    elif kind in MOMENT_KINDS and len(words) == 1 and words[0] in _ENDS:
        words = (_ENDS[words[0]], subject.moment_noun)
    elif kind is Kind.PHONE and words and words[-1] in LISTS["phones"]:
        words = (*words, "number")
    elif words == ("where", "to"):
        words = ("destination",)
    return phrase(words) or "value"


def _is_cryptic(words: Words) -> bool:
    return (len("".join(words)) <= 2 and words != ("id",)) or words in (("body",), ("value",), ("from",))


def reads_as_noun(label: str) -> bool:
    words = label.split()
    return words[-1] not in ("by", "to", "from", "in", "on", "for", "with") and words[0] not in ("is", "has")
