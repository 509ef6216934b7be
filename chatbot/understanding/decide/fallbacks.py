"""Readings of a request that only the service's records can tell apart, to be tried in turn."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.routing import MOST_RIVALS, Job
from chatbot.understanding.spans import stems
from pptalk.spec.model import Resource

_DEEDS = {"read": "read", "update": "change", "do": "change"}  # no record is deleted on a guess at its kind


def with_fallbacks(heard: Heard, jobs: list[Job]) -> tuple[list[Job], tuple[str, ...]]:
    """The jobs that still compete, and what to try should the first not find what the request names."""
    if not jobs or not (best := jobs[0].resource):
        return jobs, ()
    likely = [job for job in jobs[1:] if job.resource and job.chance >= thresholds.OFFER_RECORDS / 2]
    kinds = _of_other_kinds(heard, jobs[0], best, likely)[:MOST_RIVALS]
    keys = [job.key for job in (*_under_other_parents(heard, jobs[0], best, likely), *kinds)][:MOST_RIVALS]
    any_of_them = jobs[0]._replace(chance=min(1, sum(job.chance for job in (jobs[0], *kinds))))
    # The first comes round again last, so that it is the one to say that nothing was found.
    return [any_of_them, *(job for job in jobs[1:] if job not in kinds)], (*keys, jobs[0].key) if keys else ()


def _under_other_parents(heard: Heard, job: Job, best: Resource, others: Sequence[Job]) -> list[Job]:
    """ "In Atlas" may mean a team or a project."""
    focus = heard.scene.focus(job.key)
    if focus is None or all(_is_said(focus.form.fields[name].label, heard) for name in best.parents):
        return []
    return [
        j for j in others if j.resource and (j.resource.action, j.resource.noun) == (best.action, best.noun)
    ]


def _of_other_kinds(heard: Heard, job: Job, best: Resource, others: Sequence[Job]) -> list[Job]:
    """ "Pause Atlas" does not say what Atlas is."""
    if best.action not in _DEEDS or not best.target or _is_said(best.noun, heard):
        return []
    alike = {
        own.noun: other
        for other in reversed(others)
        if (own := other.resource) and own.target and not own.parents and own.noun != best.noun
        and _DEEDS.get(own.action) == _DEEDS[best.action] and other.chance >= thresholds.OFFER_RECORDS
    }  # fmt: skip
    names_one = alike and any(claim.field == best.target for claim in read_about(heard, job.key).claims)
    return [other for other in others if names_one and other in alike.values()]


def _is_said(noun: str, heard: Heard) -> bool:
    said = [word for word in stems(heard.text) if len(word) > 2]
    return any(own.startswith(word) for own in stems(noun) for word in said)
