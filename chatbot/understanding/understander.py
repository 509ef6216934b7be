"""From a message to commands: picks the engine, and sends what it proposes through the gate."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from chatbot.dialogue import commands as do
from chatbot.understanding import local_engine
from chatbot.understanding.buttons import button_commands
from chatbot.understanding.details import read_about
from chatbot.understanding.gate import admit
from chatbot.understanding.plain import plain_proposal
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.scene import Scene
from pptalk.spec.model import Json


@dataclass(frozen=True, slots=True)
class Consultation:
    """What came of asking an LLM about one message."""

    proposals: list[Proposal] | None  # None when it failed
    tokens: int = 0
    requests: int = 1


LlmEngine = Callable[[str, Scene], Consultation]


@dataclass(frozen=True, slots=True)
class Understood:
    commands: list[do.Command]
    engine: str
    llm_requests: int = 0
    llm_tokens: int = 0


def understand(text: str, button: Json, scene: Scene, llm: LlmEngine | None) -> Understood:
    if button is not None:
        understood = Understood(button_commands(button, scene), "button")
    elif plain := plain_proposal(text, scene):
        understood = Understood(admit([plain], scene), "plain")
    elif llm is None:
        understood = Understood(admit(local_engine.propose(text, scene), scene), "local")
    else:
        reply = llm(text, scene)
        proposals = reply.proposals or local_engine.propose(text, scene)
        engine = "llm" if reply.proposals else "local"
        understood = Understood(admit(proposals, scene), engine, reply.requests, reply.tokens)
    return replace(
        understood, commands=[*_from_held_message(understood.commands, scene), *understood.commands]
    )


def _from_held_message(commands: list[do.Command], scene: Scene) -> list[do.Command]:
    """The details of a message that could not be used until its task was known or its user signed in."""
    state = scene.state
    if not state.held or state.question is None:
        return []
    if state.question.kind == "sign_in":
        intent = state.task.intent if state.task and scene.world.user else None
    else:
        intent = next((c.intent for c in commands if isinstance(c, do.StartTask)), None)
        intent = intent if intent in state.question.options else None
    if intent is None:
        return []
    then = replace(scene, state=replace(state, question=None))
    proposal = replace(read_about(state.held, intent, then), acts=frozenset())
    return [command for command in admit([proposal], then) if not isinstance(command, do.Aside)]
