"""What a request asks for, given the business that it names, and the proposal that starts it."""

from __future__ import annotations

from dataclasses import replace

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.naming import named_business
from chatbot.understanding.decide.routing import (
    Job,
    fits_of,
    jobs_of,
)
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from pptalk.spec.model import Service


def likely_jobs(heard: Heard) -> list[Job]:
    """Among the named business's, unless none of them fits and the name must mean something else."""
    if service := chosen(heard):
        own = jobs_of(fits_of(heard, service), is_named=True)
        if own and own[0].chance >= thresholds.OFFER_TO_START:
            return own
    return jobs_of(fits_of(heard))


def chosen(heard: Heard) -> Service | None:
    naming = named_business(heard)
    return naming.name.service if naming and not naming.refused else None


def started(heard: Heard, job: Job) -> Proposal:
    proposal = read_about(heard, job.key)
    return replace(proposal, acts=proposal.acts - {Act.CANCEL}, ruled_out=job.ruled_out)


def groups_of(job: Job, heard: Heard) -> frozenset[str]:
    return (heard.scene.catalogue.intent(job.key) or job.intent).groups
