"""A reply in the making."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from chatbot.catalogue.index import Catalogue
from chatbot.dialogue.state import State
from chatbot.dialogue.world import Form, World
from chatbot.wording.phrases import errand
from pptalk.spec.model import Json


@dataclass(slots=True)
class Draft:
    state: State
    world: World
    catalogue: Catalogue
    variety: int  # differs from turn to turn, and is the same when a conversation is replayed
    reply: list[str] = field(default_factory=list)
    lead: list[str] = field(default_factory=list)  # the reply less what the cards show
    cards: list[Json] = field(default_factory=list)
    choices: list[Json] = field(default_factory=list)
    listed: int = 0  # characters of a service's list, which is shown whole: an inbox gives it only once

    @property
    def today(self) -> date:
        return self.world.now.date()

    @property
    def form(self) -> Form | None:
        return self.world.form(self.state.task) if self.state.task else None

    def say(self, *wordings: str) -> None:
        """Say one of these."""
        text = wordings[self.variety % len(wordings)]
        self.reply.append(text)
        self.lead.append(text)

    def show(
        self, text: str, kind: str, title: str, rows: Mapping[str, str], *, tone: str = "neutral",
        items: Sequence[str] = (), note: str = "", start: int = 1,
    ) -> None:  # fmt: skip
        """Add a card, and the text that says the same where cards cannot be seen."""
        self.reply.append(text)
        card: Json = {"kind": kind, "title": title, "tone": tone, "items": list(items), "note": note}
        card |= {"start": start} if start > 1 else {}
        self.cards.append(
            {**card, "rows": [{"label": label, "value": value} for label, value in rows.items()]}
        )

    def offer(self, label: str, detail: str = "", **command: Json) -> None:
        self.choices.append({"label": label, "detail": detail, **({"command": command} if command else {})})

    def errand(self, intent_key: str) -> str:
        """In the words of the candidates that are left, since one intent may label several things."""
        intent = self.catalogue.intent(intent_key)
        if intent is None:
            return "that"
        task = next((task for task in self.state.tasks if task.intent == intent_key), None)
        form = self.world.form(task) if task else None
        if form and form.operation:
            return errand(form.operation)
        offers = (
            o
            for o in self.catalogue.offers_in(intent)
            if task and task.ruled_out and o.key not in task.ruled_out
        )
        return errand(next((replace(intent, summary=offer.summary) for offer in offers), intent))


def joined(parts: Sequence[str]) -> str:
    return " ".join(filter(None, parts)).replace("\n ", "\n").strip()
