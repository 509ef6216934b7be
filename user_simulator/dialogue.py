"""Plays one dialogue between a simulated user and the chatbot, and keeps everything that happened."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from user_simulator.client import PlatformClient, PlatformRefused, Turn
from user_simulator.goals import Goal
from user_simulator.recorder import Received, Recorder
from user_simulator.users.customer import Customer
from user_simulator.users.moves import Act, Move

MOST_TURNS = 30


class Ending(StrEnum):
    CALLED = "a service was called"
    LEFT = "the user left, as nothing fitted"
    GAVE_UP = "the user gave up"
    STRAYED = "the bot chose a business from outside the evaluation"
    CRASHED = "the bot answered with a server error"


@dataclass(frozen=True, slots=True)
class Exchange:
    move: Move
    turn: Turn  # the bot's reply to the move
    received: Sequence[Received] = ()


@dataclass(frozen=True, slots=True)
class Dialogue:
    goal: Goal
    greeting: Turn
    exchanges: Sequence[Exchange]
    ending: Ending

    @property
    def calls(self) -> list[Received]:
        """The requests that count. A lookup on the way to the task harms nobody."""
        return [call for exchange in self.exchanges for call in exchange.received if _counts(call, self.goal)]


@dataclass(frozen=True, slots=True)
class Stage:
    """A platform on which a world's businesses are registered."""

    client: PlatformClient
    recorder: Recorder
    service_ids: Collection[str]
    timezone: str

    def play(self, goal: Goal, customer: Customer) -> Dialogue:
        greeting = self.client.open(timezone=self.timezone, reference_time=goal.now.isoformat())
        exchanges: list[Exchange] = []
        move = customer.open(greeting.reply)
        while True:
            try:
                turn = self.client.send(greeting.conversation, move.text)
            except PlatformRefused as error:
                if error.status < 500:
                    raise
                exchanges.append(Exchange(move, Turn({"reply": str(error)}), self.recorder.take()))
                return Dialogue(goal, greeting, exchanges, Ending.CRASHED)
            exchanges.append(Exchange(move, turn, self.recorder.take()))
            if ending := self._ending(goal, exchanges):
                return Dialogue(goal, greeting, exchanges, ending)
            move = customer.respond(turn.reply, turn.buttons)

    def strayed(self, turn: Turn) -> bool:
        """On a shared platform the next "yes" could book a real table."""
        return bool(turn.service) and turn.service["id"] not in self.service_ids

    def _ending(self, goal: Goal, exchanges: Sequence[Exchange]) -> Ending | None:
        last = exchanges[-1]
        if any(_counts(call, goal) for call in last.received):
            return Ending.CALLED
        if self.strayed(last.turn):
            return Ending.STRAYED
        if last.move.act is Act.LEAVE:
            return Ending.LEFT
        if last.move.act is Act.GIVE_UP or len(exchanges) == MOST_TURNS:
            return Ending.GAVE_UP
        return None


def _counts(call: Received, goal: Goal) -> bool:
    return call.operation.chat and (call.operation.intent == goal.intent or call.operation.confirm)
