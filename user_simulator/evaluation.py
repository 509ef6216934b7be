"""Runs a scenario's goals against a platform."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random

from user_simulator.client import PlatformClient
from user_simulator.dialogue import Dialogue, Stage
from user_simulator.errors import EvaluationError
from user_simulator.goals import Goal, Prospect, Scenario
from user_simulator.persona import PersonaClient
from user_simulator.recorder import Recorder
from user_simulator.scoring import Score, score
from user_simulator.users.customer import Customer, Opening
from user_simulator.users.hearing import Ear
from user_simulator.users.moves import RuleVoice, Voice
from user_simulator.users.noise import Noise
from user_simulator.users.persona_voice import PersonaVoice
from user_simulator.users.phrasing import Phrasing
from user_simulator.users.qa_memory import remembering
from user_simulator.users.qa_model import QaModel
from user_simulator.users.qa_voice import QaVoice
from user_simulator.users.replay_voice import ReplayVoice
from user_simulator.world import World


@dataclass(frozen=True, slots=True)
class User:
    """A kind of simulated user. `voice` takes the goal, the nouns of its wishes and a random source."""

    description: str
    voice: Callable[[Goal, dict[str, str], Random], Voice]
    words_own_opening: bool = False


@dataclass(frozen=True, slots=True)
class Plan:
    dialogues: int
    seed: int = 0
    trials: int = 1
    noise: Sequence[Noise] = ()


@dataclass(frozen=True, slots=True)
class Result:
    case: int  # from 1; the trials of one goal share it
    trial: int
    opening: str
    prospect: Prospect
    dialogue: Dialogue
    score: Score

    @property
    def label(self) -> str:
        return str(self.case) if self.trial == 1 else f"{self.case}.{self.trial}"


def rule_user() -> User:
    return User("rules alone, with no model", lambda goal, nouns, rng: RuleVoice())


def qa_user(name: str, memory: Path | None = None) -> User:
    """`memory` is a file in which to keep the model's answers for later runs."""
    model = QaModel(name)
    answer = cache(remembering(model.answer, model.fingerprint, memory) if memory else model.answer)
    return User(f"BERT question answering ({name})", lambda goal, nouns, rng: QaVoice(answer, goal, nouns))


def replay_user(scenario: Scenario) -> User:
    if not any(goal.human_turns for goal in scenario.goals):
        raise EvaluationError(
            "Only CamRest676 has human turns to replay. Choose another --user for these goals."
        )
    return User("replay of the corpus's human turns", lambda goal, nouns, rng: ReplayVoice(goal), True)


def persona_user(client: PersonaClient) -> User:
    return User(f"LLM personas ({client.model})", lambda goal, nouns, rng: PersonaVoice(client, rng))


@contextmanager
def staged(world: World, client: PlatformClient, timezone: str, host: str = "127.0.0.1") -> Iterator[Stage]:
    with Recorder(world).listening(host) as recorder, client.registered(recorder.documents()) as ids:
        yield Stage(client, recorder, ids, timezone)


def run(scenario: Scenario, user: User, plan: Plan, stage: Stage) -> Iterator[Result]:
    """Play the dialogues in turn. A shorter run with the same seed is the start of a longer one."""
    goals = Random(plan.seed).sample(list(scenario.goals), len(scenario.goals))
    tasks = {intent: scenario.world.task(intent) for intent in {goal.intent for goal in goals}}
    ears = {intent: Ear(task) for intent, task in tasks.items()}
    openings = list(Opening)
    for index, goal in enumerate(islice(cycle(goals), plan.dialogues)):
        # A goal that comes round again gets the next kind of opening.
        lap, place = divmod(index, len(goals))
        opening, task = openings[(lap + place) % len(openings)], tasks[goal.intent]
        for trial in range(1, plan.trials + 1):
            rng = Random(f"{plan.seed}/{index}/{trial}")
            phrasing = Phrasing(task, scenario.wordings, rng)
            voice = user.voice(goal, {name: phrasing.noun(name) for name in task.offered}, rng)
            customer = Customer(goal, task, ears[goal.intent], phrasing, voice, rng, opening, plan.noise)
            dialogue = stage.play(goal, customer)
            kind = "human" if user.words_own_opening else opening.value
            yield Result(
                index + 1, trial, kind, goal.prospect(task), dialogue, score(dialogue, scenario.world)
            )
