"""Speaks with the turns that the corpus's crowd workers typed, wherever one fits."""

from __future__ import annotations

from dataclasses import replace

from user_simulator.goals import Goal, HumanTurn
from user_simulator.users.moves import Act, Move


class ReplayVoice:
    def __init__(self, goal: Goal) -> None:
        self._unused = list(goal.human_turns)

    def say(self, move: Move, reply: str, question: str) -> Move:
        turn = next((turn for turn in self._unused if _fits(turn, move)), None)
        if turn is None:
            return move
        self._unused.remove(turn)
        return replace(move, text=turn.text, values=turn.informs, tags={}, verbatim=(), source="human")


def _fits(turn: HumanTurn, move: Move) -> bool:
    if move.act is Act.OPEN:
        return True
    if move.act not in (Act.ANSWER, Act.FALL_BACK) or move.topic not in move.values:
        return False
    # The worker was answering another system. "I don't care" is only safe when it is about this field alone.
    meant = (move.topic, move.values[move.topic])
    return meant in turn.informs.items() and all(
        value is not None or name == move.topic for name, value in turn.informs.items()
    )
