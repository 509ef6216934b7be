"""Which candidates a message asks for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from chatbot.catalogue.group import MOST_PATTERNS
from chatbot.catalogue.intents import JOINT
from chatbot.catalogue.meaning import nouns_of, verb_of
from chatbot.catalogue.offers import Offer
from chatbot.catalogue.things import keeps_records
from chatbot.catalogue.voting import ENOUGH_EXAMPLES
from chatbot.dialogue.world import Intent
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.offer_facts import offer_rows, operation_of
from chatbot.understanding.decide.records.manual import Manual, manual_of
from chatbot.understanding.decide.records.operation_facts import operation_rows
from chatbot.understanding.evidence.mentions import MOMENTS, fits, named_options
from chatbot.understanding.spans import SMALL_WORDS, stems
from chatbot.understanding.values.codes import find_codes
from pptalk.spec.limits.patterns import is_small
from pptalk.spec.model import Kind, Resource, Service

MOST_RIVALS = 3
MOST_MANUALS = 2
_UPKEEP = frozenset({"cancel", "change", "delete", "get", "find"})
_OF_HAVING = frozenset({"book", "order", "request", "create", "make", "arrange", "call"})
_OF_ANY_BOOKING = stems(
    "cancel change move amend reschedule booking reservation order want need like make can't cannot "
    "another time"
) | stems(" ".join(SMALL_WORDS))


class Fit(NamedTuple):
    offer: Offer
    intent: Intent
    chance: float
    resource: Resource | None = None


class Job(NamedTuple):
    """Candidates that fit a request and do the same thing."""

    key: str  # an intent's, or several joined
    intent: Intent  # of the best fit
    chance: float
    ruled_out: tuple[str, ...]
    resource: Resource | None = None  # in a service that keeps records


def fits_of(heard: Heard, named: Service | None = None) -> list[Fit]:
    """The likeliest first. Each offer is judged for itself, so several may fit."""
    general = general_chances(heard, named)
    chances = {offer: chance for offer, chance in general.items() if not _is_of_records(offer, heard)}
    resources: dict[Offer, Resource] = {}
    for manual in manuals_for(heard, general, named):
        entries, rows = operation_rows(
            heard, manual, {offer.group: chance for offer, chance in general.items()}
        )
        resources |= {entry.offer: entry.resource for entry in entries}
        chances |= zip(
            (e.offer for e in entries), heard.decider["operation"].chances(rows)[:, 0].tolist(), strict=True
        )
    judged = ((offer, heard.scene.catalogue.intent(offer.group), chance) for offer, chance in chances.items())
    found = sorted(
        (Fit(o, intent, p, resources.get(o)) for o, intent, p in judged if intent),
        key=lambda fit: -fit.chance,
    )
    return _by_its_noun(_by_reference(found, heard), heard.text)


def general_chances(heard: Heard, named: Service | None) -> dict[Offer, float]:
    offers, rows = offer_rows(heard, named)
    return dict(zip(offers, heard.decider["offer"].chances(rows)[:, 0].tolist(), strict=True))


def manuals_for(heard: Heard, general: Mapping[Offer, float], named: Service | None) -> list[Manual]:
    """Of the services that keep records: the one in use, and those whose offers are nearest."""
    catalogue, state = heard.scene.catalogue, heard.scene.state
    nearest = (operation_of(offer, heard) for offer in sorted(general, key=lambda offer: -general[offer]))
    in_use = [catalogue.service(record.service) for record in state.records[-1:]]
    services = [named] if named else [*in_use, *(own[0] for own in nearest if own and own[1].resource)]
    kept = {service.id: service for service in services if service and keeps_records(service)}
    return [manual_of(service, heard.scene) for service in list(kept.values())[:MOST_MANUALS]]


def _is_of_records(offer: Offer, heard: Heard) -> bool:
    own = operation_of(offer, heard) if offer.members.bit_count() == 1 else None
    return own is not None and own[1].resource is not None and keeps_records(own[0])


def jobs_of(found: Sequence[Fit], *, is_named: bool = False) -> list[Job]:
    """The likeliest first."""
    jobs: list[list[Fit]] = []
    for fit in found:
        same = next((job for job in jobs if any(fit.intent is other.intent for other in job)), None)
        twin = next((job for job in jobs if _is_a_twin(fit, job)), None)
        if (job := same or twin) is None:
            jobs.append(job := [])
        job.append(fit)
    return [
        Job(
            JOINT.join(sorted({fit.intent.key for fit in job})),
            job[0].intent,
            job[0].chance,
            ()
            if is_named
            else tuple(f.offer.key for f in job if f.chance < thresholds.UNFIT * job[0].chance),
            job[0].resource,
        )
        for job in jobs
    ]


def rivals(jobs: Sequence[Job], *, has_results: bool = False, text: str = "") -> tuple[str, ...]:
    """The jobs to ask about, when none is clearly meant."""
    if jobs and jobs[0].resource:
        return _rivals_in_records(jobs, jobs[0].resource)
    possible = [job for job in jobs[:MOST_RIVALS] if job.chance >= thresholds.OFFER_TO_START]
    close = [job for job in possible if _is_close(job, possible[0])]
    if close and close[0].intent.verb in ("cancel", "change") and not (has_results or _is_taught(close[0])):
        best = close[0].intent
        theirs = [
            job for job in jobs if job.intent.verb == best.verb and not job.intent.members & best.members
        ]
        ours = stems(text) & _words_of(best) - _OF_ANY_BOOKING
        least = thresholds.OTHER_BOOKING if ours else 0
        others = (job for job in theirs if job.chance >= least and ours <= _words_of(job.intent))
        close = [*close, *(job for job in others if job not in close)][: MOST_RIVALS + 1]
    is_clear = len(close) == 1 and close[0].chance >= thresholds.START
    return () if is_clear else tuple(job.key for job in close)


def _is_taught(job: Job) -> bool:
    """Its owner's examples tell it from other businesses' tasks, which a bare summary cannot."""
    return len(job.intent.examples) >= 2 * ENOUGH_EXAMPLES and job.chance >= thresholds.PLAIN_REQUEST


def is_spoken_of(intent: Intent, text: str) -> bool:
    return bool(stems(text) & stems(f"{intent.domain} {intent.name} {intent.summary}") - _OF_ANY_BOOKING)


def _words_of(intent: Intent) -> frozenset[str]:
    return stems(" ".join([intent.domain, intent.summary, *intent.examples[:20]]))


def _is_close(job: Job, best: Job) -> bool:
    """Near certainty, a small lead is still long odds."""
    has_more_doubt = 1 - job.chance > thresholds.MORE_DOUBT * (1 - best.chance)
    return best.chance - job.chance < thresholds.CLOSE and not has_more_doubt


def _rivals_in_records(jobs: Sequence[Job], best: Resource) -> tuple[str, ...]:
    """Two ways to do one thing to one kind of record are no choice to put to the user."""
    needed = thresholds.READ_RECORDS if best.action in ("list", "read") else thresholds.CHANGE_RECORDS
    others = [
        job
        for job in jobs[1:]
        if not (job.resource and (job.resource.action, job.resource.noun) == (best.action, best.noun))
    ]
    lead = jobs[0].chance - (others[0].chance if others else 0)
    is_clear = jobs[0].chance >= needed and lead >= thresholds.CLOSE_IN_RECORDS
    possible = [job for job in jobs[: MOST_RIVALS + 1] if job.chance >= thresholds.OFFER_RECORDS]
    worded = {
        (job.intent.summary, job.resource and job.resource.nouns): job.key for job in reversed(possible)
    }
    return () if is_clear else tuple(job.key for job in possible if job.key in worded.values())


def booking_before_search(jobs: list[Job], *, is_looking: bool) -> list[Job]:
    """Of a search and its booking that fit alike, the booking is no loss: it needs a yes first."""
    close = [job for job in jobs if jobs[0].chance - job.chance < thresholds.CLOSE]
    bookings = [job for job in close if job.intent.verb in ("book", "order")]
    others = [job for job in close if job not in bookings]
    if is_looking and not (bookings[:1] == jobs[:1] and all(map(needs_a_day, others))):
        return jobs  # unlike a list of free places, which the booking shows on its way
    if len(bookings) == 1 and all(
        j.intent.verb in ("find", "get") and j.intent.members & bookings[0].intent.members for j in others
    ):
        return [job for job in jobs if job not in others]
    return jobs


def needs_a_day(job: Job) -> bool:
    return any(field.required and field.kind in MOMENTS for field in job.intent.fields.values())


def _is_a_twin(fit: Fit, job: Sequence[Fit]) -> bool:
    """Another business's words for the same job. What undoes or reads something is only ever its own."""
    best = job[0]
    verbs = {verb_of(each.offer.name) for each in (fit, best)}
    is_alike = float(fit.offer.vectors[0] @ best.offer.vectors[0]) >= thresholds.SAME_JOB
    is_its_trade = fit.offer.domain == best.offer.domain != ""
    elsewhere = max(thresholds.BOTH_FIT, 1 - thresholds.MORE_DOUBT * (1 - best.chance))
    ours, theirs = (stems(each.offer.summary.partition(" ")[2]) for each in (fit, best))
    # To rent a car is to hire one, and is not to repair one.
    if ours and ours == theirs and (len(verbs) == 1 or verbs <= _OF_HAVING):
        elsewhere = thresholds.BOTH_FIT
    return (
        fit.chance >= (max(thresholds.OFFER_TO_START, best.chance / 2) if is_its_trade else elsewhere)
        and (is_alike or is_its_trade)
        and (verbs.isdisjoint(_UPKEEP) or verbs == {"find"})
        and not any(fit.intent.members & other.intent.members for other in job)
    )


def _by_its_noun(found: list[Fit], text: str) -> list[Fit]:
    """Where the likeliest offer's own thing is named, another trade that shares no word is no candidate."""
    if not found or found[0].chance < thresholds.PLAIN_REQUEST or found[0].resource:
        return found
    best = found[0].offer
    if not stems(text) & stems(" ".join(nouns_of(best.name))) - _OF_ANY_BOOKING:
        return found
    return [
        fit
        for fit in found
        if fit.chance < thresholds.BOTH_FIT
        or fit.offer.domain == best.domain
        or float(fit.offer.vectors[0] @ best.vectors[0]) >= thresholds.SAME_THING
        or is_spoken_of(fit.intent, text)
        or any(named_options(own, text) for own in fit.intent.fields.values() if own.options)
    ]


def _by_reference(found: list[Fit], heard: Heard) -> list[Fit]:
    """Of offers that fit alike, those whose pattern takes a code in the message leave the others out."""

    def takes(fit: Fit) -> bool:
        own = operation_of(fit.offer, heard)
        fields = own[1].fields.values() if own else ()
        patterned = (f for f in fields if f.kind is Kind.REFERENCE and "pattern" in f.schema)
        return any(
            find_codes(heard.text, fits(field))
            for field in islice(patterned, MOST_PATTERNS)
            if is_small(field.schema["pattern"])
        )

    possible = [fit for fit in found if fit.chance >= thresholds.OFFER_TO_START]
    taking = [fit for fit in possible if takes(fit)] if len(possible) > 1 else []
    return [fit for fit in found if any(fit.offer.members & own.offer.members for own in taking)] or found
