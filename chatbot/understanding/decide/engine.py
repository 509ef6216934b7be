"""The local engine: which task or tasks a message is about, then their details."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.dialogue.refusals import has_failed
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.opening import opened, picked
from chatbot.understanding.decide.relaying import is_the_text_asked_for
from chatbot.understanding.decide.requests import groups_of, likely_jobs
from chatbot.understanding.decide.routing import Job, rivals
from chatbot.understanding.decide.switching import at_another_business, switched
from chatbot.understanding.decide.two_tasks import two_tasks
from chatbot.understanding.evidence.joints import joints
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene


def propose(text: str, scene: Scene) -> list[Proposal]:
    heard, focus, question = hear(text, scene), scene.focus(), scene.state.question
    if question and question.kind == "intent":
        return [picked(heard, question.options) or opened(heard, likely_jobs(heard))]
    if focus is None:
        jobs = likely_jobs(heard)
        return two_tasks(heard, jobs) or [_after_a_greeting(heard, jobs) or opened(heard, jobs)]
    proposals = _in_mid_task(heard, focus)
    is_lost = not any(p.intent or p.claims or p.service or p.tags or p.may_cancel for p in proposals)
    if is_lost and has_failed(focus.task) and Act.CANCEL not in proposals[0].acts:
        return _moving_on(text, scene, focus) or proposals
    return proposals


def _after_a_greeting(heard: Heard, jobs: Sequence[Job]) -> Proposal | None:
    """A greeting can drown what follows it, which is then heard alone."""
    if Act.GREET not in heard.likely or (jobs and jobs[0].chance >= thresholds.START):
        return None
    joint = next(iter(joints(heard.text)), None)
    rest = hear(heard.text[joint.end :], heard.scene) if joint else None
    own = likely_jobs(rest) if rest else []
    return opened(rest, own) if rest and own and own[0].chance >= thresholds.START else None


def _in_mid_task(heard: Heard, focus: Focus) -> list[Proposal]:
    if is_the_text_asked_for(heard, focus):
        return [read_about(heard, None)]
    if heard.acts[Act.REQUEST] + heard.acts[Act.RESUME] < thresholds.WORTH_ROUTING:
        return [at_another_business(heard, focus) or read_about(heard, None)]
    jobs = likely_jobs(heard)
    return two_tasks(heard, jobs) or [
        switched(heard, focus, jobs)
        or _unsure_which(heard, focus, jobs)
        or at_another_business(heard, focus)
        or read_about(heard, None)
    ]


def _unsure_which(heard: Heard, focus: Focus, jobs: Sequence[Job]) -> Proposal | None:
    """A request is no name for the record that was asked for, even if its task is in doubt."""
    asks_for_a_record = focus.asked is not None and focus.asked.refers is not None
    if not (asks_for_a_record and jobs and heard.acts[Act.REQUEST] >= thresholds.PLAIN_REQUEST):
        return None
    is_another = not groups_of(jobs[0], heard) & focus.form.intent.groups
    return Proposal(heard.text, rivals=keys) if is_another and (keys := rivals(jobs)) else None


def _moving_on(text: str, scene: Scene, focus: Focus) -> list[Proposal]:
    """A message that says nothing of a failed task is heard again, as if none were in hand."""
    heard = hear(text, scene.idle())
    jobs = likely_jobs(heard) if heard.acts[Act.REQUEST] >= thresholds.ACT else []
    if not jobs or jobs[0].chance < thresholds.SWITCH or groups_of(jobs[0], heard) & focus.form.intent.groups:
        return []
    return two_tasks(heard, jobs) or [opened(heard, jobs)]
