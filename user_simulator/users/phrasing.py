"""The plain sentences of a simulated user, which a voice may then put its own way."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from random import Random

from user_simulator.goals import Wording
from user_simulator.world import Task

_INDIFFERENT = ("Any {} is fine", "I don't mind", "No preference", "The {} doesn't matter")
_AGREEMENTS = ("Yes", "Yes, please", "That's right", "Yes, go ahead", "Perfect, thanks")
_CHANGES = ("Actually, change the {} to {}", "Sorry, the {} should be {}", "Wait, make the {} {} instead")
_SECOND_CHOICES = ("How about {}?", "Let's try {} instead.", "Then make it {}.")
_CONCESSIONS = ("OK, {} then.", "I can live with {}.", "Let's go with {}.")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Phrasing:
    def __init__(self, task: Task, wordings: Mapping[str, Wording], rng: Random) -> None:
        self._rng = rng
        self._wordings = {
            name: Wording(field.label, [f"The {field.label} is {{}}."]) for name, field in task.fields.items()
        } | dict(wordings)

    def noun(self, name: str) -> str:
        return self._wordings[name].noun

    def request(self, requests: Sequence[str], said: Mapping[str, str], tags: Sequence[str] = ()) -> str:
        """A request for the task that also gives these values."""
        request = self._rng.choice(requests)
        adjectives = ""
        clauses: list[str] = []
        sentences: list[str] = []
        for name, words in said.items():
            wording = self._wordings[name]
            if wording.adjectives is not None and "{}" in request and self._rng.random() < 0.6:
                adjectives += f"{wording.adjectives.get(words, words)} "
            else:
                clause = self._rng.choice(wording.clauses)
                (sentences if clause[0].isupper() else clauses).append(clause.replace("{}", words))
        if re.match(r"(?!eu|un)[aeiou]", adjectives):
            request = request.replace(" a {}", " an {}")
        first = " ".join([request.replace("{}", adjectives), *clauses])
        if first[-1] not in ".?!":
            first += "?" if first.startswith(("Can ", "Could ")) else "."
        return " ".join([first, *map(self.need, tags), *sentences])

    def need(self, tag: str) -> str:
        return self._wordings[tag].clauses[0] if tag in self._wordings else f"It must offer {tag}."

    def answer(self, name: str, words: str | None) -> str:
        if words is None:
            return self._rng.choice(_INDIFFERENT).format(self.noun(name))
        return self._rng.choice(self._wordings[name].answers).replace("{}", words)

    def insistence(self, name: str, words: str | None) -> str:
        """An answer that names its field, for when the bot has not asked or has not understood."""
        if words is None:
            return f"Any {self.noun(name)} is fine."
        return f"The {self.noun(name)} should be {words.removeprefix('on ')}."

    def alternative(self, name: str, words: str | None, *, suggested: bool) -> str:
        if words is None:
            return f"Then any {self.noun(name)} will do."
        return self._rng.choice(_CONCESSIONS if suggested else _SECOND_CHOICES).format(words)

    def change(self, name: str, words: str) -> str:
        return self._rng.choice(_CHANGES).format(self.noun(name), words.removeprefix("on "))

    def pick(self, position: int, name: str) -> str:
        ways = [name, f"{name}, please", f"Number {position + 1}"]
        return self._rng.choice(ways + [f"The {word} one" for word in _ORDINALS[position : position + 1]])

    def agreement(self) -> str:
        return self._rng.choice(_AGREEMENTS)

    def yes_or_no(self, wanted: bool) -> str:
        return self._rng.choice(("Yes", "Yes, please") if wanted else ("No", "No, thanks"))
