"""A record is deleted only on a verb for that, and its own noun or a word that points at it."""

from __future__ import annotations

import re

from chatbot.understanding.evidence.deleting import has_a_deleting_verb
from chatbot.understanding.evidence.identifiers import speaks_of_many
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import blanked, chunks_in, plain_words, stem, stems
from pptalk.spec.model import Operation, Resource, Service


def is_asked_for(proposal: Proposal, intent: str, scene: Scene) -> bool:
    """True of any task that deletes no record."""
    deletion = _deletion(intent, scene)
    if deletion is None or proposal.was_picked or any(task.intent == intent for task in scene.state.tasks):
        return True
    _, operation, resource = deletion
    said = _undictated(proposal.text)
    has_its_verb = has_a_deleting_verb(said, operation.summary)
    is_claimed = any(claim.field == resource.target for claim in proposal.claims)
    is_pointed_at = is_claimed and (proposal.later or _is_in_hand(resource, scene))
    if resource.is_bulk and not speaks_of_many(proposal.text):
        return False
    return has_its_verb and (is_pointed_at or _is_the_object(resource, said))


def may_be_offered(text: str, intent: str, scene: Scene) -> bool:
    """Someone who wants one thing gone is not offered the deletion of what it is in."""
    deletion = _deletion(intent, scene)
    if deletion is None:
        return True
    (service, _, resource), said = deletion, _undictated(text)
    if resource.is_bulk and not speaks_of_many(text):
        return False
    resources = (operation.resource for operation in service.operations.values())
    others = {own.noun: own for own in resources if own and own.noun != resource.noun}
    is_of_another = any(
        _is_the_object(own, said) for own in others.values() if stems(own.noun) <= stems(said)
    )
    is_a_place = not stems(resource.noun).isdisjoint(stems(said))
    return _is_the_object(resource, said) or not (is_of_another or is_a_place)


def _deletion(intent: str, scene: Scene) -> tuple[Service, Operation, Resource] | None:
    own = scene.catalogue.intent(intent)
    service = next(scene.catalogue.services(own.members), None) if own else None
    operation = scene.catalogue.operation(own, service) if own and service else None
    if service and operation and operation.resource and operation.resource.action == "delete":
        return service, operation, operation.resource
    return None


def _is_the_object(resource: Resource, said: str) -> bool:
    """ "The label in my project" is no wish to be rid of the project."""
    nouns = stems(f"{resource.noun} {' '.join(resource.nouns[-1:])}") & set(map(stem, plain_words(said)))
    places = (rf"(?i)\b(in|from|on|of|off)(?<!rid of) ([^\s,;]+ ){{0,3}}{re.escape(noun)}" for noun in nouns)
    return bool(nouns) and not any(re.search(place, said) for place in places)


def _is_in_hand(resource: Resource, scene: Scene) -> bool:
    listed = (record for result in scene.state.results[-1:] for record in result.listed)
    return any(record.thing == resource.thing for record in (*scene.state.records[-1:], *listed))


def _undictated(text: str) -> str:
    return blanked(text, [chunk for chunk in chunks_in(text) if chunk.is_dictated])
