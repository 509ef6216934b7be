"""A message that comes while no task is in hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue import memory
from chatbot.dialogue.visit.upkeep import books
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.confidences import wishes_to_hide
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.fallbacks import with_fallbacks
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.relaying import wish_place
from chatbot.understanding.decide.requests import chosen, is_held_back, likely_jobs, started
from chatbot.understanding.decide.routing import (
    MOST_RIVALS,
    Job,
    booking_before_search,
    fits_of,
    jobs_of,
    rivals,
)
from chatbot.understanding.evidence.questions import telling_words
from chatbot.understanding.proposals import WISH, Claim, Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.spans import blanked, stems
from chatbot.understanding.values.numbers import find_position
from pptalk.spec.model import Kind

_SHORT_PICK = 3  # telling words
_BOOKING = stems("book booking reserve reservation appointment slot")
_ASKING = stems("make like want need love new under name number phone email")


def opened(heard: Heard, jobs: Sequence[Job]) -> Proposal:
    """No task is in hand: start one, ask which, or pass on what else the message does."""
    if is_held_back(heard):
        return Proposal(heard.text, holds_back=True)
    jobs = booking_before_search(list(jobs), is_looking="says looks" in heard.facts)
    jobs, siblings = with_fallbacks(heard, jobs)
    unsure = rivals(jobs, has_results=bool(heard.scene.state.results), text=heard.text)
    if jobs and jobs[0].chance >= thresholds.START and not unsure:
        others = (job.key for job in jobs[1:MOST_RIVALS] if job.chance >= thresholds.OFFER_RECORDS / 2)
        return replace(started(heard, jobs[0]), runners_up=tuple(others), siblings=siblings)
    if following := _from_results(heard) or _the_only_booking(heard):
        return following
    if heard.scene.has_relays and _only_wishes_to_hide(heard):
        return Proposal(heard.text, claims=(Claim(WISH, 0, len(heard.text)),))  # for the next task
    if unsure:
        return Proposal(heard.text, heard.likely, rivals=unsure)
    idle = replace(heard, scene=heard.scene.idle())
    if (service := chosen(heard)) and Act.ASK_BUSINESS not in heard.likely:
        intents = heard.scene.catalogue.intents_of(service)
        main = [intent.key for intent in intents if books(intent)] or [i.key for i in intents]
        if len(main) == 1 and Act.INFORM in heard.likely:
            return read_about(heard, main[0])
        if main and not heard.likely - {Act.INFORM, Act.REQUEST, Act.GREET}:
            return Proposal(heard.text, heard.likely, rivals=tuple(main[: MOST_RIVALS + 1]))
    return read_about(idle, None)


def _only_wishes_to_hide(heard: Heard) -> bool:
    place = wish_place(heard) if wishes_to_hide(heard) else None
    return place is not None and 2 * (place.end - place.start) > len(heard.text)


def _the_only_booking(heard: Heard) -> Proposal | None:
    """In one business's own chat, people need not say what they are booking."""
    service, said = heard.scene.catalogue.only_service(), stems(heard.text)
    own = [i for i in heard.scene.catalogue.intents_of(service) if books(i)] if service else []
    if len(own) != 1 or Act.REQUEST not in heard.likely or not said & _BOOKING:
        return None
    proposal = read_about(heard, own[0].key)
    fields = own[0].fields
    sure = [
        claim
        for claim in proposal.claims
        if claim.field in fields and fields[claim.field].kind is not Kind.TEXT
    ]
    unread = stems(" ".join(telling_words(blanked(heard.text, sure))))
    return proposal if unread <= _BOOKING | _ASKING and Act.CANCEL not in proposal.acts else None


def _from_results(heard: Heard) -> Proposal | None:
    """ "Cancel it" points at what was just done."""
    state, catalogue = heard.scene.state, heard.scene.catalogue
    if (
        Act.CANCEL in heard.likely
        and not state.question
        and (intent := memory.follow_up("cancel", state, catalogue))
    ):
        return replace(read_about(heard, intent.key), acts=frozenset())
    return None


def picked(heard: Heard, keys: Sequence[str]) -> Proposal | None:
    """An answer to "which task?"."""
    scene = heard.scene
    offered = {key: intent for key in keys if (intent := scene.catalogue.intent(key))}
    if service := chosen(heard):
        own = jobs_of(fits_of(hear(scene.state.held, scene.idle()), service), is_named=True)
        if own and own[0].chance >= thresholds.START and not rivals(own):
            return started(heard, own[0])
    said = stems(heard.text) - {"one"}
    named = [key for key, i in offered.items() if said and said <= stems(f"{i.domain} {i.name} {i.summary}")]
    if len(named) == 1:
        return replace(read_about(heard, named[0]), claims=())  # its words are all the task's own
    jobs = likely_jobs(hear(heard.text, scene.idle()))
    best = jobs[0].chance if jobs else 0
    if heard.acts[Act.CANCEL] >= max(thresholds.CANCEL, best):
        return Proposal(heard.text, frozenset({Act.CANCEL}))
    # A few words that pick need only lean one way. A request in full must stand as any other does.
    is_in_full = heard.acts[Act.REQUEST] >= thresholds.PLAIN_REQUEST and len(said) > _SHORT_PICK
    needed = max(thresholds.START if is_in_full else thresholds.PICK_AMONG_OFFERED, best / 2)
    if best < thresholds.START and (position := find_position(heard.text, len(keys))) is not None:
        return Proposal(heard.text, position=position)
    for job in jobs:
        key = next((key for key, intent in offered.items() if intent.groups & job.intent.groups), None)
        if key and job.chance >= needed and Act.REFUSE not in heard.likely:
            return replace(read_about(heard, key), acts=frozenset())
    if len(keys) == 1 and best < thresholds.START and not heard.likely & {Act.REFUSE, Act.CANCEL}:
        going_on = read_about(heard, keys[0])
        if going_on.claims or Act.AGREE in heard.likely:  # a detail of the task on offer says yes to it
            return going_on
    return None
