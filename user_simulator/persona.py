"""A language model that plays a person, through any OpenAI-compatible server."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from user_simulator.errors import EvaluationError


class PersonaClient:
    def __init__(self, model: str, *, base_url: str | None = None, max_tokens: int = 120) -> None:
        import openai  # Takes a second, which runs without a persona should not pay.

        base_url = base_url or os.environ.get("OPENAI_BASE_URL")
        key = os.environ.get("OPENAI_API_KEY")
        if not (key or base_url):
            raise EvaluationError(
                "A persona needs a language model. Set OPENAI_API_KEY, or OPENAI_BASE_URL for your server."
            )
        self.model = model
        self.requests = 0
        self.tokens = 0
        self._max_tokens = max_tokens
        self._openai = openai.OpenAI(base_url=base_url, api_key=key or "unused", timeout=180)

    def speak(self, system: str, history: Sequence[tuple[str, str]], prompt: str, *, seed: int = 0) -> str:
        """The person's next message. `history` pairs each earlier reply of the bot with their answer."""
        import openai

        # The model plays the person, so the bot's words take the "user" role.
        messages: list[Any] = [{"role": "system", "content": system}]
        for bot, person in history:
            messages += [{"role": "user", "content": bot}, {"role": "assistant", "content": person}]
        messages.append({"role": "user", "content": prompt})
        try:
            completion = self._openai.chat.completions.create(
                model=self.model, messages=messages, temperature=0, seed=seed, max_tokens=self._max_tokens
            )
        except openai.OpenAIError as error:
            raise EvaluationError(
                f"The persona's model {self.model} failed: {error} "
                "Check its name, OPENAI_BASE_URL and OPENAI_API_KEY."
            ) from error
        self.requests += 1
        self.tokens += completion.usage.total_tokens if completion.usage else 0
        said = completion.choices[0].message.content if completion.choices else ""
        return (said or "").strip().strip('"')
