"""Pursues a goal, deciding each message from what the bot has just said."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random

from pptalk.spec.model import Json, Kind
from user_simulator.equality import mentions, same
from user_simulator.goals import Goal
from user_simulator.users.hearing import Ear, Heard
from user_simulator.users.moves import Act, Move, Voice
from user_simulator.users.noise import SIDE_QUESTIONS, Noise, with_typos
from user_simulator.users.phrasing import Phrasing
from user_simulator.world import Task

_PATIENCE = 3  # times that a person answers the same question
_UNGUESSABLE = (Kind.PERSON, Kind.TEXT, Kind.FREE_TEXT, Kind.EMAIL, Kind.REFERENCE)


class Opening(StrEnum):
    """How much of the goal the first message gives."""

    TERSE = "terse"
    ONE_WISH = "one wish"
    ALL_WISHES = "all wishes"
    SOME_DETAILS = "some details"
    COMPLETE = "complete"


class Customer:
    def __init__(
        self,
        goal: Goal,
        task: Task,
        ear: Ear,
        phrasing: Phrasing,
        voice: Voice,
        rng: Random,
        opening: Opening,
        noise: Collection[Noise] = (),
    ) -> None:
        self._goal, self._task, self._ear, self._phrasing = goal, task, ear, phrasing
        self._voice, self._rng, self._opening = voice, rng, opening
        self._noise = set(noise)  # a change and an aside leave it once they have happened
        self._wishes: dict[str, Json] = dict(goal.wishes)
        self._details = dict(goal.details)
        self._tags = list(goal.tags)
        self._told: set[str] = set()
        self._told_last: list[str] = []
        self._asked: Counter[tuple[str, str]] = Counter()
        self._fallback = dict(goal.fallback)

    def open(self, greeting: str) -> Move:
        wishes = list(self._wishes)
        # Nobody opens with a bare "yes" or "no".
        details = [name for name in self._details if self._task.fields[name].kind is not Kind.BOOLEAN]
        names = {
            Opening.TERSE: [],
            Opening.ONE_WISH: self._rng.sample(wishes, min(1, len(wishes))),
            Opening.ALL_WISHES: wishes,
            Opening.SOME_DETAILS: wishes + details[: self._rng.randint(1, len(details) // 2 + 1)],
            Opening.COMPLETE: wishes + details,
        }[self._opening]
        tags = self._tags if self._opening is Opening.COMPLETE else []
        return self._utter(self._request(Act.OPEN, names, tags), greeting, "")

    def respond(self, reply: str, buttons: Sequence[str]) -> Move:
        heard = self._ear.hear(reply, buttons)
        move = self._interruption(heard) or self._decide(heard, reply, buttons)
        return self._utter(move, reply, heard.question)

    def _decide(self, heard: Heard, reply: str, buttons: Sequence[str]) -> Move:
        if heard.kind == "nothing fits":
            return self._compromise(heard, reply)
        self._asked[heard.kind, heard.topic] += 1
        times = self._asked[heard.kind, heard.topic]
        if times > _PATIENCE:
            return Move(Act.GIVE_UP, "This isn't working. Never mind.")
        chosen_already = heard.kind in ("list", "summary") or heard.topic in self._details
        if chosen_already and (volunteered := self._unasked_wish(heard, reply)):
            self._asked[heard.kind, heard.topic] -= 1
            return volunteered
        match heard.kind:
            case "field":
                if times > 1 and self._value(heard.topic) is None:
                    self._settle_for_a_button(heard.topic, buttons)
                return self._answer(heard.topic, insist=times > 1)
            case "tag":
                wanted = heard.topic in self._tags
                return Move(
                    Act.ANSWER, self._phrasing.yes_or_no(wanted), heard.topic, tags={heard.topic: wanted}
                )
            case "list":
                position = self._rng.randrange(len(heard.businesses))
                name = heard.businesses[position]
                text = self._phrasing.pick(position, name)
                return Move(Act.PICK, text, business=name, verbatim=[name])
            case "summary":
                # The user does not proofread, so that every misunderstanding reaches the service and counts.
                return Move(Act.AGREE, self._phrasing.agreement())
            case "doubt" if self._told_last:
                named = [
                    n for n in self._told_last if self._value(n) and mentions(heard.question, self._value(n))
                ]
                return self._answer((named or self._told_last)[0], insist=True)
            case "yes or no":
                mine = [*self._wishes.values(), *(detail.said for detail in self._details.values())]
                return Move(Act.ANSWER, self._phrasing.yes_or_no(any(mentions(reply, v) for v in mine if v)))
            case "unclear":
                return Move(Act.ANSWER, "I have no preference.")
            case _:
                return self._request(Act.RESTATE, [name for name, wish in self._wishes.items() if wish], [])

    def _request(self, act: Act, names: Sequence[str], tags: Sequence[str]) -> Move:
        said = {name: self._words(name) or "" for name in names}
        return Move(
            act,
            self._phrasing.request(self._goal.requests, said, tags),
            values={name: self._value(name) for name in names},
            tags=dict.fromkeys(tags, True),
            verbatim=[*said.values(), *tags],
        )

    def _answer(self, name: str, *, insist: bool, act: Act = Act.ANSWER) -> Move:
        words, value = self._words(name), self._value(name)
        if self._task.fields[name].kind is Kind.BOOLEAN:
            value = same(Kind.BOOLEAN, value, True)
            return Move(act, self._phrasing.yes_or_no(value), name, {name: value})
        text = (self._phrasing.insistence if insist else self._phrasing.answer)(name, words)
        return Move(act, text, name, {name: value}, verbatim=[words] if words else [])

    def _settle_for_a_button(self, name: str, buttons: Sequence[str]) -> None:
        """A business with several values needs one named, even by a user who does not mind."""
        several = [
            value for field in self._task.variants[name] if len(field.offered) > 1 for value in field.offered
        ]
        shown = [value for value in several if any(mentions(label, value) for label in buttons)]
        if shown:
            self._wishes[name] = self._rng.choice(shown)

    def _unasked_wish(self, heard: Heard, reply: str) -> Move | None:
        """The bot has narrowed the choice without a wish, and has not said that the choice meets it."""
        for name, wish in self._wishes.items():
            shown = heard.kind != "list" and mentions(reply, wish)
            if wish is not None and name in self._task.offered and name not in self._told and not shown:
                return self._answer(name, insist=True, act=Act.VOLUNTEER)
        for tag in self._tags:
            if tag not in self._told:
                return Move(Act.VOLUNTEER, self._phrasing.need(tag), tag, tags={tag: True}, verbatim=[tag])
        return None

    def _compromise(self, heard: Heard, reply: str) -> Move:
        if self._fallback:
            name = next(iter(self._fallback))
            wish = self._fallback.pop(name)
            if wish != self._wishes.get(name):
                return self._instead(Act.FALL_BACK, name, wish)
        if not self._goal.flexible:
            return Move(Act.LEAVE, "Then I'll leave it, thank you.")
        stated = [n for n in self._task.offered if n in self._told and self._wishes.get(n) is not None]
        for name in stated:
            others = [value for value in self._task.offered[name] if value != self._wishes[name]]
            if suggested := [value for value in others if mentions(reply, value)]:
                return self._instead(Act.CONCEDE, name, self._rng.choice(suggested))
        for tag in self._tags:
            if tag in self._told and (mentions(reply, tag) or not stated):
                return Move(Act.CONCEDE, f"I can do without the {tag}.", tag, tags={tag: False})
        if stated:
            named = [name for name in stated if mentions(heard.question, self._phrasing.noun(name))]
            return self._instead(Act.CONCEDE, (named or stated)[0], None)
        return Move(Act.LEAVE, "Then I'll leave it, thank you.")

    def _instead(self, act: Act, name: str, wish: Json) -> Move:
        text = self._phrasing.alternative(name, wish and str(wish), suggested=act is Act.CONCEDE)
        return Move(act, text, name, {name: wish}, verbatim=[str(wish)] if wish else [])

    def _interruption(self, heard: Heard) -> Move | None:
        """A change of mind or a side question, each once, at the summary if not before."""
        if heard.kind != "summary" and not (heard.topic in self._details and self._rng.random() < 0.3):
            return None
        changeable = [name for name in self._goal.second_thoughts if name in self._told]
        if Noise.CHANGES in self._noise and changeable:
            self._noise.remove(Noise.CHANGES)
            name = self._rng.choice(changeable)
            detail = self._details[name] = self._goal.second_thoughts[name]
            text = self._phrasing.change(name, detail.said)
            return Move(Act.CHANGE, text, name, {name: detail.value}, verbatim=[detail.said])
        if Noise.ASIDES in self._noise:
            self._noise.remove(Noise.ASIDES)
            return Move(Act.ASIDE, self._rng.choice(SIDE_QUESTIONS))
        return None

    def _utter(self, move: Move, reply: str, question: str) -> Move:
        move = self._voice.say(move, reply, question)
        if Noise.TYPOS in self._noise:
            fields = self._task.fields
            spared = [d.said for name, d in self._details.items() if fields[name].kind in _UNGUESSABLE]
            move = replace(move, text=with_typos(move.text, spared, self._rng))
        # A voice may have said more or less than was planned. What was said is what holds.
        self._told_last = [name for name in move.values if name in self._task.fields] or self._told_last
        self._told |= {*move.values, *move.tags}
        self._wishes |= {name: value for name, value in move.values.items() if name not in self._details}
        self._tags = [tag for tag in self._tags if move.tags.get(tag, True)]
        return move

    def _value(self, name: str) -> Json:
        return self._details[name].value if name in self._details else self._wishes.get(name)

    def _words(self, name: str) -> str | None:
        if name in self._details:
            return self._details[name].said
        wish = self._wishes.get(name)
        return None if wish is None else self._goal.wishes_said.get(str(wish), str(wish))
