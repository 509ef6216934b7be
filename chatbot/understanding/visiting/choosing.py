"""To ask for what competitors differ by is to choose among them, which is a step in the task."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.dialogue import commands as do
from chatbot.dialogue.world import Intent
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.requests import likely_jobs
from chatbot.understanding.decide.routing import Job
from chatbot.understanding.evidence.questions import asks_for_a_list
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.rebinding import keeping


def as_a_choice(found: do.Found, usual: Sequence[do.Command], heard: Heard) -> list[do.Command] | None:
    """None where a list of businesses is the better reply. `usual` is what the engine makes of the words."""
    scene, focus = heard.scene, heard.scene.focus()
    steps = [c for c in usual if not isinstance(c, do.Aside | do.WhichTask)]
    started = next((scene.catalogue.intent(c.intent) for c in steps if isinstance(c, do.StartTask)), None)
    is_choosing = focus is not None and not (focus.task.pin and focus.task.pin.picked)
    if found.when or (focus and not is_choosing) or (focus is None and asks_for_a_list(heard.text)):
        return None
    intent = focus.form.intent if focus else started or scene.catalogue.intent(found.intent)
    wishes = {name: value for name, value in found.wishes if intent and name in intent.discriminative}
    if intent is None or not (wishes or (started and started.discriminative and not found.services)):
        return None
    if not (focus or started or any(_may_be_for(job, intent) for job in likely_jobs(heard))):
        return None  # a guitar may be cheap too
    if focus and focus.task.pin and not any(isinstance(c, do.SetField) for c in steps):
        return None  # a business has been found, so this is a question about it
    given = {c.name for c in steps if isinstance(c, do.FieldCommand)}
    opening: list[do.Command] = [] if focus or started else [do.StartTask(intent.key)]
    more = [do.SetField(name, value) for name, value in wishes.items() if name not in given]
    commands = [*opening, *steps, *more]
    return keeping(commands, Proposal(heard.text), scene) if opening else commands


def _may_be_for(job: Job, intent: Intent) -> bool:
    return job.chance >= thresholds.OFFER_TO_START and bool(job.intent.members & intent.members)
