"""CLINC150's requests as examples of choosing an operation, of declining, and of small talk."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

from chatbot.understanding.reader.pairs import WANTED
from chatbot.understanding.reader.probes import Act, ActProbe
from training.examples import UNKNOWN, Example, Piece, act_example, roughen, text_of
from training.intents import Intents
from training.schemas import OperationSchema

_ACTS = {
    Act.AGREE: "yes",
    Act.REFUSE: "no",
    Act.UNSURE: "maybe",
    Act.CANCEL: "cancel",
    Act.REPEAT: "repeat",
    Act.GREET: "greeting",
    Act.THANK: "thank_you",
    Act.GOODBYE: "goodbye",
    Act.ASK_ABILITIES: "what_can_i_ask_you",
    Act.ASK_BOT: "are_you_a_bot what_is_your_name who_made_you who_do_you_work_for",
    Act.CHAT: "do_you_have_pets what_are_your_hobbies meaning_of_life how_old_are_you where_are_you_from",
    Act.ASK_PROGRESS: "user_name",
}
# What else a message with that act may be doing, unlabelled.
_MAYBE = {
    Act.UNSURE: [Act.INDIFFERENT],
    Act.CANCEL: [Act.UNDO, Act.REFUSE],
    Act.GREET: [Act.CHAT],
    Act.GOODBYE: [Act.THANK, Act.CHAT],
    Act.ASK_BOT: [Act.CHAT],
    Act.CHAT: [Act.ASK_BOT],
}
_ABOUT_A_BUSINESS = (
    "how_busy",
    "accept_reservations",
    "restaurant_reviews",
    "distance",
    "directions",
    "calories",
)
# Requests for one of these may as well be served by another.
_OVERLAPS = (
    "restaurant_suggestion meal_suggestion",
    "calendar meeting_schedule",
    "reminder todo_list",
    "reminder_update todo_list_update calendar_update",
    "schedule_meeting calendar_update",
    "recipe ingredients_list",
    "calories nutrition_info",
    "apr interest_rate",
    "whisper_mode change_volume",
    "transactions spending_history",
)


class Clinc:
    def __init__(self, file: Path) -> None:
        rows = json.loads(file.read_bytes())
        self._texts: dict[str, list[str]] = defaultdict(list)
        for text, label in rows if isinstance(rows, list) else rows["train"] + rows["oos_train"]:
            self._texts[label].append(text)
        self._by_label = {}
        wordings = yaml.safe_load(
            Path(__file__).with_name("clinc_operations.yaml").read_text(encoding="utf-8")
        )
        for label, line in wordings.items():
            domain, names, summaries = (part.split(" | ") for part in line.split("; "))
            self._by_label[label] = OperationSchema(
                label, f"clinc {domain[0]}", domain, names, summaries, requests=self._texts[label]
            )
        self.operations = list(self._by_label.values())
        self._acts = {label: act for act, labels in _ACTS.items() for label in labels.split()}
        # Bookings, and what only resembles them, matter most here.
        near_bookings = [o.key for o in self.operations if o.domains[0] in ("restaurants", "hotels", "taxi")]
        self._labels = [*self._by_label, *self._acts, *["oos"] * 6, *near_bookings * 3]

    def draw(self, intents: Intents, context: ActProbe, chance: Random) -> Iterator[Example]:
        label = chance.choice(self._labels)
        message = roughen([Piece(chance.choice(self._texts[label]))], chance)
        text = text_of(message)
        if act := self._acts.get(label):
            if act in (Act.AGREE, Act.REFUSE):
                context = ActProbe("confirmation")
            if context.asking != "free_text":
                yield act_example(message, context, "clinc", [act], _MAYBE.get(act, []))
            yield intents.example(text, {}, "clinc", chance)
            return
        maybe = [Act.INFORM, Act.GREET] if re.match(r"(?i)(hi|hey|hello)\b", text) else [Act.INFORM]
        maybe += [Act.CHAT] if label in ("oos", "tell_joke", "fun_fact") else []
        maybe += [Act.ASK_BUSINESS, Act.REQUEST] if label in _ABOUT_A_BUSINESS else []
        if context.asking != "free_text":
            yield act_example(message, context, "clinc", [] if Act.REQUEST in maybe else [Act.REQUEST], maybe)
        labels = {}
        if label != "oos":
            overlapping = [other for group in _OVERLAPS if label in group.split() for other in group.split()]
            labels = {self._by_label[label]: WANTED}
            labels |= {self._by_label[other]: UNKNOWN for other in overlapping if other != label}
        stand_in = self._by_label["restaurant_reservation"] if label == "restaurant_suggestion" else None
        for _ in range(2):
            yield intents.example(text, labels, "clinc", chance, stand_in=stand_in)
