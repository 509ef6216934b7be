"""From a message to commands: picks the engine, and sends what it proposes through the gate."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice

from chatbot.catalogue.common import MOST_SHARED_OPTIONS
from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.things import keeps_records
from chatbot.dialogue import commands as do
from chatbot.understanding.buttons import button_commands
from chatbot.understanding.decide.details import read_about, with_a_long_texts_wish
from chatbot.understanding.decide.engine import propose
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.decide.judge import load_decider
from chatbot.understanding.decide.records.manual import manual_in
from chatbot.understanding.evidence.likeness import errand_vectors
from chatbot.understanding.evidence.mentions import named_options
from chatbot.understanding.gate import admit
from chatbot.understanding.gate.records import about_the_list
from chatbot.understanding.proposals import Consultation, Proposal
from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.rebinding import keeping
from chatbot.understanding.scene import Scene
from chatbot.understanding.shortcuts import plain_proposal
from chatbot.understanding.values import quantities
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.visiting import about_the_visit, completed
from chatbot.understanding.visiting.invitations import answered_in_words
from chatbot.understanding.visiting.lists import is_asked_for_an_item, list_in_view
from pptalk.spec.model import Json, Service

_MOST_WARMED = 4  # lists of options
LlmEngine = Callable[[str, Scene], Consultation]


@dataclass(frozen=True, slots=True)
class Understood:
    commands: list[do.Command]
    engine: str
    llm_requests: int = 0
    llm_tokens: int = 0


def warm_up(reader: Reader) -> None:
    """Loads what the first message would otherwise wait for."""
    load_decider(reader.decider)
    errand_vectors(reader)
    find_dates("tomorrow", date.min)
    quantities.warm_up()


def warm_up_for(service: Service, catalogue: Catalogue) -> None:
    """Builds what a large service's first message would otherwise wait for."""
    if keeps_records(service):
        manual_in(service, catalogue)
    fields = (field for operation in service.operations.values() for field in operation.fields.values())
    for field in islice(
        (field for field in fields if len(field.options) > MOST_SHARED_OPTIONS), _MOST_WARMED
    ):
        named_options(field, "")


def understand(text: str, button: Json, scene: Scene, llm: LlmEngine | None) -> Understood:
    """Raises ChoicesNeeded."""
    if button is not None:
        understood = Understood(keeping(button_commands(button, scene), Proposal(""), scene), "button")
    elif answering := answered_in_words(text, scene):
        understood = Understood(answering, "local")
    elif listing := about_the_list(text, scene):
        understood = Understood(listing, "plain")
    elif (plain := plain_proposal(text, scene)) and not _is_of_the_visit(plain, scene):
        plain = with_a_long_texts_wish(plain, scene)
        commands = keeping(admit(plain, scene), Proposal(""), scene)
        understood = Understood(completed(commands, text, scene), "plain")
    elif visit := about_the_visit(text, scene, lambda words: _locally(words, scene)):
        understood = Understood(visit, "local")
    elif llm and (reply := llm(text, scene)).proposals:
        # Reading the words again would not give what the model found, so its values are kept beside them.
        commands = [
            c for p in reply.proposals or () for c in keeping(admit(p, scene), replace(p, claims=()), scene)
        ]
        understood = Understood(completed(commands, text, scene), "llm", reply.requests, reply.tokens)
    else:
        commands = completed(_locally(text, scene), text, scene)
        understood = Understood(commands, "local", *((reply.requests, reply.tokens) if llm else ()))
    return replace(
        understood, commands=[*_from_held_message(understood.commands, scene), *understood.commands]
    )


def _locally(text: str, scene: Scene) -> list[do.Command]:
    def work() -> list[do.Command]:
        return [c for p in propose(text, scene) for c in keeping(admit(p, scene), p, scene)]

    return scene.once(("commands", text), work)


def _is_of_the_visit(plain: Proposal, scene: Scene) -> bool:
    """A bare yes, a place or a name may pick a booking or an item."""
    question, result = scene.state.question, list_in_view(scene)
    if plain.acts - {Act.AGREE, Act.INFORM}:
        return False
    if question and question.kind == "booking":
        return True
    return result is not None and (question is None or is_asked_for_an_item(result, scene))


def _from_held_message(commands: list[do.Command], scene: Scene) -> list[do.Command]:
    """The details of a message that could not be used until its task was known or its user signed in."""
    state = scene.state
    if not state.held or state.question is None or state.question.kind == "booking":
        return []
    named = next((c.service for c in commands if isinstance(c, do.ChooseService)), None)
    if state.question.kind == "sign_in":
        intent = state.task.intent if state.task and scene.world.user else None
    else:
        intent = next((c.intent for c in commands if isinstance(c, do.StartTask)), None)
        intent = intent if intent in state.question.options or named else None
    if intent is None:
        return []
    then = replace(scene, state=replace(state, question=None))
    proposal = replace(read_about(hear(state.held, then), intent), acts=frozenset(), was_picked=True)
    return keeping([c for c in admit(proposal, then) if not isinstance(c, do.Aside)], proposal, then)
