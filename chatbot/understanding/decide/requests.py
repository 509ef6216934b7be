"""What a request asks for, given the business that it names, and the proposal that starts it."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import islice
from typing import Literal

from chatbot.catalogue.things import text_to_relay
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.naming import named_business
from chatbot.understanding.decide.relaying import as_a_relay
from chatbot.understanding.decide.routing import (
    Job,
    fits_of,
    jobs_of,
)
from chatbot.understanding.decide.senses import moods_of
from chatbot.understanding.evidence import likeness
from chatbot.understanding.evidence.deleting import has_a_deleting_verb
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.spans import stem, stems
from pptalk.spec.model import Service
from pptalk.spec.words import LISTS, split_name

_DO_NOT = re.compile(r"(?i)\b(?:do ?n[o'’]?t|never|no need to|not to) (?:ever |want (?:you )?to )?$")


def likely_jobs(heard: Heard) -> list[Job]:
    jobs = (_for_its_harm(job, heard) for job in as_a_relay(heard, fitting_jobs(heard)))
    return sorted(filter(None, jobs), key=lambda job: -job.chance)


def fitting_jobs(heard: Heard) -> list[Job]:
    """Among the named business's, unless none of them fits and the name must mean something else."""

    def work() -> list[Job]:
        own = jobs_of(fits_of(heard, service), is_named=True) if (service := chosen(heard)) else []
        if own and own[0].chance >= thresholds.OFFER_TO_START:
            return own
        texts = dict.fromkeys([heard.text, likeness.spelt_as_the_examples(heard.text, heard.scene)])
        found = (jobs_of(fits_of(heard if text == heard.text else hear(text, heard.scene))) for text in texts)
        return max(found, key=lambda jobs: jobs[0].chance if jobs else 0)

    return list(
        heard.scene.once(("fitting", id(heard.acts), id(heard.scene.state)), lambda: (heard, work()))[1]
    )


def _for_its_harm(job: Job, heard: Heard) -> Job | None:
    """A question deletes nothing. What it would change at once is only offered, as is an unsure delete."""
    harm = _harm_of(job, heard) if job.chance >= thresholds.OFFER_TO_START else ""
    offered = job._replace(chance=thresholds.OFFER_TO_START)
    if harm and (moods_of(heard)["asks"] >= thresholds.ONLY_ASKS or _forbids(job, heard)):
        return None if harm == "deletes" else offered
    question = heard.scene.state.question
    if harm == "deletes" and not (question and question.kind == "intent"):
        is_said = has_a_deleting_verb(heard.text, job.intent.summary)
        return job if job.chance >= (thresholds.DELETE if is_said else thresholds.DELETE_UNSAID) else offered
    return job


def acts_at_once(job: Job, heard: Heard) -> bool:
    return _harm_of(job, heard) == "acts at once"


def _forbids(job: Job, heard: Heard) -> bool:
    """Wherever a verb of its business's tasks is said, it is under a negation."""
    catalogue = heard.scene.catalogue
    tasks = [
        own
        for service in islice(catalogue.services(job.intent.members), 1)
        for own in catalogue.intents_of(service)
    ]
    verbs = stems(
        " ".join(word for own in tasks for word in (*split_name(own.name)[:1], *own.summary.split()[:1]))
    )
    said = [word for word in heard.words if stem(word.plain) in verbs]
    return bool(said) and all(_DO_NOT.search(heard.text, 0, word.start) for word in said)


def _harm_of(job: Job, heard: Heard) -> Literal["deletes", "acts at once", ""]:
    service = next(heard.scene.catalogue.services(job.intent.members), None)
    own = heard.scene.catalogue.operation(job.intent, service) if service else None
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
