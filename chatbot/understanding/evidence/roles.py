"""What part a field plays in its form, by its name and description."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from chatbot.dialogue.memory import own_detail
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import LISTS, singular, split_name, words_of

_BY_NAME = {
    "origin": words("from origin pickup pick source departure start collection sender"),
    "destination": words("to destination dropoff drop arrival target delivery end"),
    "least": words("minimum min lowest low least"),
    "most": words("maximum max highest high most budget"),
    "first name": words("first given forename firstname"),
    "last name": words("last family surname lastname"),
    "street": words("street line1 address"),
    "city": words("city town suburb"),
    "region": words("country state province county region"),
    "postcode": words("postcode zip postal zipcode"),
    "young": words("child children kid infant"),
    "pet": words("pet dog cat animal"),
    "title": words("title subject query keyword topic"),
}
_BY_DESCRIPTION = {
    "origin": re.compile(r"\b(starts?|leaves?|depart\w*|pick(ed)?[ -]?up|origin|from)\b", re.I),
    "destination": re.compile(r"\b(goes|going|ends?|arriv\w*|drop(ped)?[ -]?off|destination)\b", re.I),
}
_NOTES = words(
    """note comment remark request requirement instruction wish need allergy allergen dietary diet
    accessibility access special anything additional extra info information"""
)
_GENERAL_NOTES = words("note comment remark request requirement anything wish")
_NOT_NOTES = words("gift card greeting inscription code id payment")
_FOR_THE_BUSINESS = re.compile(r"\b(anything|should know|to know|special|notes?|allerg\w+|requests)\b", re.I)
_WHO = r"(my |your )?(real |full |sender |author |donor )?(name|identity|author|sender)$"
_HIDES = re.compile(rf"\b(anon|anonymous|anonymously|incognito)\b|\b(hide|withhold|conceal) {_WHO}")
_SHOWS = re.compile(rf"\b(show|reveal|include|publish|share|disclose) {_WHO}")


def roles_of(field: Field) -> frozenset[str]:
    roles = _roles(field.name, field.description, field.kind)
    if field.kind is Kind.PERSON:
        roles |= {"own" if own_detail(field) else "other"}
    return roles | {"end"} if field.after else roles


def anonymity_field(fields: Iterable[Field]) -> Field | None:
    return next((field for field in fields if value_that_hides(field) is not None), None)


def value_that_hides(field: Field) -> bool | None:
    """None unless the field says whether the user is named."""
    if field.kind is not Kind.BOOLEAN or field.many:
        return None
    name = " ".join(split_name(field.name.rpartition(".")[2]))
    return True if _HIDES.search(name) else False if _SHOWS.search(name) else None


def notes_field(fields: Iterable[Field]) -> Field | None:
    """Where a wish goes that no other field is for."""
    notes = [field for field in fields if "notes" in roles_of(field) and not field.many]
    return min(notes, key=lambda field: "general notes" not in roles_of(field), default=None)


@lru_cache(maxsize=4096)
def _roles(name: str, description: str, kind: Kind) -> frozenset[str]:
    named = set(map(singular, words_of(name)))
    described = set(map(singular, words_of(description)))
    roles = {role for role, own in _BY_NAME.items() if not own.isdisjoint(named)}
    if kind is not Kind.PERSON:
        roles -= {"first name", "last name"}
    if not roles & _BY_DESCRIPTION.keys():
        roles |= {role for role, pattern in _BY_DESCRIPTION.items() if pattern.search(description)}
    if kind is Kind.INTEGER and not LISTS["counted_people"].isdisjoint(named | described):
        roles.add("people")
    is_for_notes = not _NOTES.isdisjoint(named) or _FOR_THE_BUSINESS.search(description)
    if kind in (Kind.FREE_TEXT, Kind.TEXT) and is_for_notes and _NOT_NOTES.isdisjoint(named | described):
        roles |= {"notes"} if _GENERAL_NOTES.isdisjoint(named) else {"notes", "general notes"}
    return frozenset(roles)
