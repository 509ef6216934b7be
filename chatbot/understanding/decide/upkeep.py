"""Tells a new booking from the change or the look-up of one, which speak of the same things."""

from __future__ import annotations

from chatbot.dialogue.visit.upkeep import books
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.purposes import purposes_of
from chatbot.understanding.decide.routing import (
    Job,
)
from chatbot.understanding.values.contacts import find_references
from pptalk.spec.model import Kind

_OF_A_BOOKING = ("amend", "review", "bookings")


def less_unasked_upkeep(heard: Heard, jobs: list[Job]) -> list[Job]:
    """Only the message's purpose tells them apart."""
    catalogue = heard.scene.catalogue
    sisters = [job for job in jobs if _may_be_taken_for_its_booking(job, heard)]
    if not sisters or any(not code.weak for code in find_references(heard.text)):
        return jobs
    if max(purposes_of(heard)[purpose] for purpose in _OF_A_BOOKING) >= thresholds.MAY_BE_UPKEEP:
        return jobs
    making = [job for job in jobs if books(job.intent) and job.intent.members & sisters[0].intent.members]
    service = next(catalogue.services(sisters[0].intent.members), None)
    own = [i for i in catalogue.intents_of(service) if books(i)] if service and service.hosted else []
    making = making or [Job(intent.key, intent, 0, ()) for intent in own if len(own) == 1]
    if not making or not (own or making[0].chance >= thresholds.OFFER_TO_START):
        return jobs
    sisters = [job for job in sisters if job.intent.members & making[0].intent.members]
    booking = making[0]._replace(chance=max(job.chance for job in (making[0], *sisters)))
    others = (job for job in jobs if job is not making[0] and job not in sisters)
    return sorted((booking, *others), key=lambda job: -job.chance)


def _may_be_taken_for_its_booking(job: Job, heard: Heard) -> bool:
    """A look-up that an owner wrote may be of anything. One that the platform supplied is of a booking."""
    service = next(heard.scene.catalogue.services(job.intent.members), None)
    needs_one = any(own.required and own.kind is Kind.REFERENCE for own in job.intent.fields.values())
    is_a_look_up = job.intent.verb == "get" and needs_one and service is not None and service.hosted
    return job.intent.verb == "change" or is_a_look_up
