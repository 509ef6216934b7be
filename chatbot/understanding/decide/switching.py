"""A message that turns from the task in hand to another, or to another business."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue.step import open_task
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import LATER, Heard, hear
from chatbot.understanding.decide.requests import chosen, groups_of, started
from chatbot.understanding.decide.routing import (
    Job,
    fits_of,
    jobs_of,
)
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus


def switched(heard: Heard, focus: Focus, jobs: Sequence[Job]) -> Proposal | None:
    gives_up = heard.acts[Act.CANCEL] >= thresholds.GIVE_UP_FOR_ANOTHER
    if not jobs or jobs[0].chance < (thresholds.START if gives_up else thresholds.SWITCH):
        return None
    best, groups = jobs[0], focus.form.intent.groups
    if gives_up:  # to name the task is then no wish for it
        others = [j for j in jobs if j.chance >= thresholds.SWITCH and not groups_of(j, heard) & groups]
        best = min(
            others, key=lambda job: job.intent.verb == "delete", default=best
        )  # nor for its thing to go
    in_hand = next((job for job in jobs if groups_of(job, heard) & groups), None)
    if in_hand is best:
        going_on = read_about(heard, None)
        is_plain = Act.CANCEL not in going_on.acts and not going_on.may_cancel
        again = replace(going_on, intent=focus.task.intent, acts=going_on.acts - {Act.RESUME})
        return replace(again, ruled_out=best.ruled_out) if is_plain else None
    is_plain = best.chance >= thresholds.PLAIN_REQUEST and not gives_up
    needed = thresholds.MAY_BE_A_REQUEST if is_plain else thresholds.ACT
    is_wanted = heard.acts[Act.REQUEST] + heard.acts[Act.RESUME] >= needed
    if not is_wanted or (in_hand and not gives_up and best.chance - in_hand.chance < thresholds.CLOSE):
        return None
    is_waiting = open_task(heard.scene.state, best.key, heard.scene.world) is not None
    if is_waiting and heard.acts[Act.CANCEL] >= max(thresholds.CANCEL, heard.acts[Act.RESUME]):
        return None  # it is named in order to be dropped
    if best.intent.verb == "cancel" and gives_up:
        is_of_this_task = heard.acts[Act.CANCEL] > best.chance or not heard.scene.state.results
        return None if is_of_this_task else started(heard, best)
    proposal = started(heard, best)
    if not gives_up:
        return replace(proposal, later=heard.acts[LATER] >= thresholds.ACT)
    pin = focus.task.pin
    if (
        pin
        and pin.picked
        and not proposal.service
        and heard.scene.catalogue.bit(pin.service) & best.intent.members
    ):
        proposal = replace(proposal, service=pin.service)
    return replace(proposal, acts=proposal.acts | {Act.CANCEL})


def at_another_business(heard: Heard, focus: Focus) -> Proposal | None:
    """A business that is named, and is no candidate, takes the task over if it does what was first asked."""
    service, scene = chosen(heard), heard.scene
    opening = next((said.text for said in focus.task.said if said.text), "")
    if service is None or not opening or scene.catalogue.bit(service.id) & focus.form.intent.members:
        return None
    own = jobs_of(fits_of(hear(opening, scene.idle()), service), is_named=True)
    if focus.form.is_named or not own or own[0].chance < thresholds.SWITCH:
        return None
    return replace(started(heard, own[0]), corrects=True)
