"""The local engine: which task or tasks a message is about, then their details."""

from __future__ import annotations

from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.decide.opening import opened, picked
from chatbot.understanding.decide.requests import likely_jobs
from chatbot.understanding.decide.switching import at_another_business, switched
from chatbot.understanding.decide.two_tasks import two_tasks
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene


def propose(text: str, scene: Scene) -> list[Proposal]:
    heard, focus, question = hear(text, scene), scene.focus(), scene.state.question
    if question and question.kind == "intent":
        return [picked(heard, question.options) or opened(heard, likely_jobs(heard))]
    if focus is None:
        jobs = likely_jobs(heard)
        return two_tasks(heard, jobs) or [opened(heard, jobs)]
    if heard.acts[Act.REQUEST] + heard.acts[Act.RESUME] < thresholds.WORTH_ROUTING:
        return [at_another_business(heard, focus) or read_about(heard, None)]
    jobs = likely_jobs(heard)
    return two_tasks(heard, jobs) or [
        switched(heard, focus, jobs) or at_another_business(heard, focus) or read_about(heard, None)
    ]
