"""A language model words every message, in character."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from user_simulator.equality import mentions
from user_simulator.persona import PersonaClient
from user_simulator.users.moves import Move

PERSONAS = (
    "in a hurry, and types as few words as possible",
    "chatty and warm, and adds a small personal remark",
    "formal and very polite",
    "learning English, and writes short, simple sentences",
    "typing on a phone, in lower case and without punctuation",
)
_BRIEF = (
    "You play a customer who is writing to a business's chatbot. This customer is {persona}. After each "
    "of the chatbot's messages you get a note of what the customer means to say. Write that as the customer "
    "would, in one short message. Add no wish, name, number or date of your own. Write only the message."
)


class PersonaVoice:
    def __init__(self, client: PersonaClient, rng: Random) -> None:
        self._client = client
        self._system = _BRIEF.format(persona=rng.choice(PERSONAS))
        self._seed = rng.randrange(2**31)
        self._history: list[tuple[str, str]] = []

    def say(self, move: Move, reply: str, question: str) -> Move:
        kept = [words for words in move.verbatim if mentions(move.text, words)]
        prompt = f"Chatbot: {reply}\n\nThe customer means to say: {move.text}"
        if kept:
            prompt += "\nKeep these words exactly: " + "; ".join(kept)
        text = self._client.speak(self._system, self._history, prompt, seed=self._seed)
        # A message that lost a value would be scored against the bot, so the plain one goes instead.
        if text and all(mentions(text, words) for words in kept):
            move = replace(move, text=text, source="llm")
        self._history.append((prompt, move.text))
        return move
