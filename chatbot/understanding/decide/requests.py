"""What a request asks for, given the business that it names, and the proposal that starts it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from chatbot.catalogue.things import text_to_relay
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import named_business
from chatbot.understanding.decide.relay_facts import as_a_relay
from chatbot.understanding.decide.routing import (
    Job,
    fits_of,
    jobs_of,
)
from chatbot.understanding.decide.senses import moods_of
from chatbot.understanding.decide.upkeep import less_unasked_upkeep
from chatbot.understanding.evidence import likeness
from chatbot.understanding.evidence.pleasantries import without_pleasantries
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from pptalk.spec.model import Service
from pptalk.spec.words import LISTS, split_name


def likely_jobs(heard: Heard) -> list[Job]:
    def work() -> list[Job]:
        jobs = (_for_its_harm(job, heard) for job in as_a_relay(heard, fitting_jobs(heard)))
        return less_unasked_upkeep(heard, sorted(filter(None, jobs), key=lambda job: -job.chance))

    return list(_once("likely", heard, work))


def fitting_jobs(heard: Heard) -> list[Job]:
    """Among the named business's, unless none of them fits and the name must mean something else."""

    def work() -> list[Job]:
        own = jobs_of(fits_of(heard, service), is_named=True) if (service := chosen(heard)) else []
        if own and own[0].chance >= thresholds.OFFER_TO_START:
            return own
        # Where examples decide among many like tasks, a greeting is enough to tip them.
        core = without_pleasantries(heard.text) if heard.scene.has_relays else heard.text
        texts = dict.fromkeys([core, likeness.spelt_as_the_examples(core, heard.scene)])
        found = (jobs_of(fits_of(heard if text == heard.text else hear(text, heard.scene))) for text in texts)
        return max(found, key=lambda jobs: jobs[0].chance if jobs else 0)

    return list(_once("fitting", heard, work))


def _once(name: str, heard: Heard, work: Callable[[], list[Job]]) -> list[Job]:
    # What was heard is kept beside the result, so that its identities are not reused.
    return heard.scene.once((name, id(heard.acts), id(heard.scene.state)), lambda: (heard, work()))[1]


def is_held_back(heard: Heard) -> bool:
    """The message speaks of a deletion, a switch or a message only to say that it is not wanted."""
    jobs = [job for job in fitting_jobs(heard)[:2] if job.chance >= thresholds.OFFER_TO_START]
    relaying = heard.scene.catalogue.relaying
    if not any(_harm_of(job, heard) or job.intent.members & relaying for job in jobs):
        return False
    return moods_of(heard)["forbids"] >= thresholds.FORBIDS and moods_of(heard)["relays"] < thresholds.RELAY


def _for_its_harm(job: Job, heard: Heard) -> Job | None:
    """What a question would delete or change at once is only offered, as is an unsure delete."""
    harm = _harm_of(job, heard) if job.chance >= thresholds.OFFER_TO_START else ""
    if not harm:
        return job
    moods, offered = moods_of(heard), job._replace(chance=thresholds.OFFER_TO_START)
    if moods["forbids"] >= thresholds.FORBIDS:
        return None
    if moods["asks"] >= thresholds.ONLY_ASKS:
        return None if harm == "deletes" and job.chance < thresholds.SWITCH else offered
    if harm == "acts at once" and moods["forbids"] >= thresholds.MAY_FORBID:
        return offered
    question = heard.scene.state.question
    if question and question.kind == "intent":
        return job
    if harm == "deletes":
        is_said = moods["removes"] >= thresholds.REMOVES and moods["relays"] < thresholds.MAY_RELAY
        needed = thresholds.DELETE if is_said else thresholds.DELETE_UNSAID
        return job if job.chance >= needed else offered
    return job if job.chance >= thresholds.ACT_AT_ONCE else offered


def acts_at_once(job: Job, heard: Heard) -> bool:
    return _harm_of(job, heard) == "acts at once"


def _harm_of(job: Job, heard: Heard) -> Literal["deletes", "acts at once", ""]:
    own = heard.scene.catalogue.an_operation(job.intent)
    if own is None or job.resource or own.method == "GET":
        return ""
    if job.intent.verb == "delete" or (own.warning and not text_to_relay(own.fields)):
        return "deletes"
    is_a_deed = own.method != "POST" or not LISTS["acting_verbs"].isdisjoint(split_name(own.intent)[:1])
    return "acts at once" if is_a_deed and not own.confirm else ""


def chosen(heard: Heard) -> Service | None:
    naming = named_business(heard)
    return naming.name.service if naming and not naming.refused else None


def started(heard: Heard, job: Job) -> Proposal:
    proposal = read_about(heard, job.key)
    return replace(proposal, acts=proposal.acts - {Act.CANCEL}, ruled_out=job.ruled_out)


def groups_of(job: Job, heard: Heard) -> frozenset[str]:
    return (heard.scene.catalogue.intent(job.key) or job.intent).groups
