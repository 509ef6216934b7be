"""Bookings that the conversation does not hold, reached by a reference or by the customer's contact."""

from __future__ import annotations

from itertools import islice, takewhile

from chatbot.dialogue import commands as do
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.state import Booking, Said
from chatbot.dialogue.visit.picking import is_by_contact
from chatbot.dialogue.visit.upkeep import Deed, Upkeep, as_upkeep, upkeep_for, upkeep_of
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.naming import names_in
from chatbot.understanding.decide.routing import fits_of
from chatbot.understanding.evidence.mentions import fits
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import Place, blanked
from chatbot.understanding.values.codes import find_codes
from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.visiting.continuing import continued
from pptalk.spec.model import Json, Service
from pptalk.spec.words import split_name

_MOST_BUSINESSES = 20  # with one pattern; more than that, and it says nothing of which
_MOST_INITIALS = 200  # businesses, among which initials may still tell


def by_reference(deed: Deed, heard: Heard) -> list[do.Command]:
    """A code that only one business's pattern takes is a booking there."""
    text, scene, catalogue = heard.text, heard.scene, heard.scene.catalogue
    if not any(map(str.isdigit, text)) and not find_references(text):
        return []
    patterns = {
        (field.schema["pattern"], who): field
        for intent in catalogue.intents()
        for field, who in intent.references
    }
    takers = 0
    for (_, who), field in patterns.items():
        takers |= (
            who
            if who & ~takers and who.bit_count() <= _MOST_BUSINESSES and find_codes(text, fits(field))
            else 0
        )
    if named := names_in(heard):
        takers &= catalogue.bit(named[0].service.id)
    found = [
        (service, upkeep, code)
        for service in catalogue.services(takers)
        for upkeep in upkeep_of(service, catalogue)
        if "pattern" in upkeep.reference.schema
        for code in find_codes(text, fits(upkeep.reference))[:1]
    ]
    found = found or _at_the_business_meant(heard)
    if len({service.id for service, _, _ in found}) != 1:
        return []
    fitting = list({each[1].key: each for each in reversed(found) if each[1].deed == deed}.values())
    service, upkeep, code = (fitting or found)[0]
    if len(fitting) > 1:
        return []  # which of them is for the usual routing to say
    if not fitting:
        unknown = Booking(service.id, service.name, upkeep.maker.id if upkeep.maker else "", code.value)
        return [do.Standing(unknown, cannot=deed)] if deed != "read" else []
    opening: list[do.Command] = [do.StartTask(upkeep.key), do.ChooseService(service.id, named=True)]
    commands = continued(opening, text, scene.idle(), corrects=False)
    is_read = any(isinstance(c, do.SetField | do.Refer) and c.name == upkeep.reference.name for c in commands)
    return (
        commands
        if is_read
        else [
            *opening,
            *_given(upkeep, code.value, blanked(text, [Place(code.start, code.end)]), opening, scene),
        ]
    )


def by_its_reference(deed: Deed, like: Booking, scene: Scene) -> list[do.Command] | None:
    """It is at the same business, and is none that is known."""
    service = scene.catalogue.service(like.service)
    upkeep = upkeep_for(service, like.operation, deed, scene.catalogue) if service else None
    if upkeep is None:
        return None
    return [
        do.StartTask(upkeep.key),
        do.ChooseService(like.service, named=True),
        do.Revise(upkeep.reference.name),
    ]


def listed_by_contact(heard: Heard) -> list[do.Command] | None:
    """The user gives an email or a phone number, and a business lists bookings by that."""
    scene, catalogue = heard.scene, heard.scene.catalogue
    if scene.state.tasks or not (find_emails(heard.text) or any(not m.weak for m in find_phones(heard.text))):
        return None
    named = [name.service for name in names_in(heard)][:1]
    likely = (s for fit in fits_of(heard)[:1] for s in islice(catalogue.services(fit.intent.members), 2))
    searches = [
        (service, key)
        for service in named or likely
        for key, operation in catalogue.operations_of(service).items()
        if not operation.confirm and is_by_contact(operation) and not as_upkeep(service, operation, catalogue)
    ]
    if len(searches) != 1:
        return None
    [(service, key)] = searches
    return continued(
        [do.StartTask(key), do.ChooseService(service.id, named=True)], heard.text, scene, corrects=False
    )


def _at_the_business_meant(heard: Heard) -> list[tuple[Service, Upkeep, Mention[str]]]:
    """With no pattern to go by: the one named, or whose references or name begin as this code does."""
    scene, catalogue = heard.scene, heard.scene.catalogue
    code = next((code for code in find_references(heard.text) if not code.weak), None)
    if code is None:
        return []
    letters, named = _letters(code.value), [name.service.id for name in names_in(heard)]
    alike = [own.service for own in scene.state.bookings if letters and _letters(own.reference) == letters]
    few = (
        catalogue.everyone(scene.hidden)
        if catalogue.everyone(scene.hidden).bit_count() <= _MOST_INITIALS
        else 0
    )
    initials = [
        s.id for s in catalogue.services(few) if len(letters) > 1 and _initials(s).startswith(letters)
    ]
    services = filter(None, map(catalogue.service, dict.fromkeys(named or alike or initials)))
    return [
        (service, upkeep, code)
        for service in services
        for upkeep in upkeep_of(service, catalogue)
        if upkeep.maker
        and "pattern" not in upkeep.reference.schema
        and upkeep.reference.schema.get("type") != "integer"
    ]


def _letters(reference: Json) -> str:
    return "".join(takewhile(str.isalpha, str(reference or ""))).upper()


def _initials(service: Service) -> str:
    return "".join(word[0] for word in split_name(service.name) if word not in ("the", "and")).upper()


def _given(upkeep: Upkeep, code: str, rest: str, opening: list[do.Command], scene: Scene) -> list[do.Command]:
    name = upkeep.reference.name
    said = Said(given={name: code}, sketches={name: sketch(upkeep.reference)})
    return [
        do.Keep(said),
        do.SetField(name, code),
        *continued(opening, rest, scene.idle(), corrects=False)[len(opening) :],
    ]
