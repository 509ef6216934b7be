"""The paper's user: a QA model answers the bot's questions about wishes from the goal's text."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from pptalk.spec.model import Json
from user_simulator.equality import mentions
from user_simulator.goals import Goal
from user_simulator.users.moves import Act, Move

_FALLBACK = re.compile(r"If there is no such[^.]*\.?")
# The corpus's workers also had to ask for facts. A model would offer those sentences as answers.
_DISTRACTIONS = re.compile(r"(Make sure you get|You want to know|Don't go for|You don't care)[^.]*\.?")
_INDIFFERENCE = re.compile(r"^any\b", re.IGNORECASE)


class QaVoice:
    def __init__(self, answer: Callable[[str, str], str], goal: Goal, nouns: Mapping[str, str]) -> None:
        """`answer` takes a context and a question. `nouns` names each discriminative field."""
        self._answer, self._goal, self._nouns = answer, goal, nouns
        self._story = " ".join(_DISTRACTIONS.sub("", goal.text).split())
        # An extractive model cannot say "I don't mind" unless the text does.
        open_wishes = [f"Any {noun} is fine." for name, noun in nouns.items() if name not in goal.wishes]
        self._context = " ".join([*_FALLBACK.sub("", self._story).split(), *open_wishes])
        self._unanswered = set(nouns)

    def say(self, move: Move, reply: str, question: str) -> Move:
        if move.act is Act.FALL_BACK and _FALLBACK.search(self._story):
            span = self._answer(self._story, "If there is no such venue, how about what?")
            spoken = replace(self._spoken(move, span, move.values), text=f"How about {span}?")
        elif move.act is Act.ANSWER and move.topic in self._unanswered:
            spoken = self._spoken(move, self._answer(self._context, question), self._goal.wishes)
        else:
            spoken = move
        # The model would only repeat itself, or miss a wish that has changed, so rules take over a field.
        self._unanswered -= {move.topic, *move.values}
        return spoken

    def _spoken(self, move: Move, span: str, wishes: Mapping[str, Json]) -> Move:
        """The span is sent as it is, right or wrong."""
        meant = move.values[move.topic]
        values = {name: wish for name, wish in wishes.items() if wish and mentions(span, wish)}
        if _INDIFFERENCE.search(span):
            # A bare "Any" is about what was asked. "Any part of town" is about the area, whatever was asked.
            about = next((name for name, noun in self._nouns.items() if mentions(span, noun)), move.topic)
            if about not in self._goal.wishes:
                values[about] = None
        slip = (
            "" if move.topic in values else f"The QA model said “{span}” for {move.topic}: {meant or 'any'}."
        )
        return replace(move, text=span, values=values, source="qa", slip=slip)
