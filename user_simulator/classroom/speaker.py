"""Plays one errand against the bot: asks for it once, answers questions, and checks the summary."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from pptalk.spec.words import split_name
from user_simulator.classroom.errand import Errand
from user_simulator.classroom.script import Script, script
from user_simulator.client import Turn

MOST_MESSAGES, MOST_CORRECTIONS, MOST_ASKINGS = 14, 2, 3
_OWN_WORDS = frozenset({"message", "announcement", "question", "feedback"})
_OPTIONAL = frozenset({"duration", "alternatives"})
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

# Given the plain message, the words that must survive, and the bot's last reply.
Voice = Callable[[str, Sequence[str], str], str]


@dataclass(slots=True)
class Attempt:
    transcript: list[tuple[str, str]] = field(default_factory=list)
    corrections: int = 0
    notifications: int = 0
    fault: str = ""
    left_open: bool = False  # the bot is still waiting for something


class Speaker:
    def __init__(
        self,
        errand: Errand,
        send: Callable[[str], Turn],
        voice: Voice,
        rng: Random,
        words: Script | None = None,
    ) -> None:
        self._words = words or script()
        self._errand, self._send, self._voice, self._rng = errand, send, voice, rng
        self._attempt = Attempt()
        self._told: set[str] = set()
        self._asked: Counter[str] = Counter()

    def play(self) -> Attempt:
        attempt, message = self._attempt, self._request()
        while message:
            kept = [detail.words for detail in self._errand.details.values() if detail.words in message]
            is_dictated = any(self._errand.details[n].words == message for n in _OWN_WORDS & self._told)
            last_reply = attempt.transcript[-1][1] if attempt.transcript else ""
            text = message if is_dictated else self._voice(message, kept, last_reply)
            turn = self._send(text)
            attempt.transcript.append((text, turn.reply))
            attempt.notifications += len(turn.raw["notifications"])
            attempt.left_open = turn.asking is not None
            message = self._respond(turn)
        return attempt

    def _request(self) -> str:
        details, words = self._errand.details, self._words
        possible = [
            request
            for request in words["requests"][self._errand.intent or "none"]
            if details.keys() >= set(_PLACEHOLDER.findall(request))
        ]
        request: str = self._rng.choice(possible)
        self._told = set(_PLACEHOLDER.findall(request))
        text = request.format_map({name: detail.words for name, detail in details.items()})
        closing = "" if self._told & _OWN_WORDS else self._rng.choice(words["closings"])
        full_stop = "." if closing and text[-1] not in ".?!" else ""
        return f"{self._rng.choice(words['openings'])}{text[0].upper()}{text[1:]}{full_stop}{closing}"

    def _respond(self, turn: Turn) -> str:
        """The next message, or nothing when the errand is over."""
        wanted, (kind, name) = self._errand.intent, turn.asking or ("", "")
        if len(self._attempt.transcript) >= MOST_MESSAGES:
            return self._fail("it took too many turns")
        if kind == "intent":
            return self._pick_task(turn)
        if turn.raw["intent"] != wanted and (len(self._attempt.transcript) == 1 or turn.raw["intent"]):
            return self._fail(f"it took the request for {turn.raw['intent'] or 'no task'}")
        if any(call["status"] == 409 for call in turn.raw["calls"]):
            self._errand.details |= self._errand.if_refused
            self._asked.clear()
            self._told -= self._errand.if_refused.keys()
        if kind == "confirmation":
            return self._check_summary(turn)
        return self._answer(name) if kind else ""

    def _pick_task(self, turn: Turn) -> str:
        """The thesis does not hold it against the bot that it asks, so long as it offers the right task."""
        if self._errand.intent is None:
            return ""
        offered = (
            c for c in turn.raw["choices"] if c["command"].get("intent", "").endswith(self._errand.intent)
        )
        return next((str(choice["label"]) for choice in offered), "") or self._fail("it offered other tasks")

    def _answer(self, name: str) -> str:
        detail = self._errand.details.get(name)
        self._asked[name] += 1
        if detail is None or self._asked[name] > MOST_ASKINGS:
            return self._fail(f"it {'kept asking' if detail else 'asked'} for {' '.join(split_name(name))}")
        is_again = name in self._told
        self._told.add(name)
        if detail.in_full and (is_again or name == "anonymous"):
            return detail.in_full
        return str(self._rng.choice(self._words["answers"][name][0]).format(detail.words))

    def _check_summary(self, turn: Turn) -> str:
        details = self._errand.details
        wrong = [name for name, detail in details.items() if not detail.matches(turn.values.get(name))]
        if not wrong:
            return str(self._rng.choice(self._words["agreements"]))
        name, detail = wrong[0], details[wrong[0]]
        # The bot never asks for an optional detail, so adding one at the summary corrects nothing.
        self._attempt.corrections += name in self._told or name not in _OPTIONAL
        if self._attempt.corrections > MOST_CORRECTIONS:
            return self._fail(f"the summary kept the wrong {' '.join(split_name(name))}")
        self._told.add(name)
        words = detail.words if name in ("anonymous", "topic", "given") else detail.in_full or detail.words
        return str(self._words["answers"][name][1].format(words))

    def _fail(self, fault: str) -> str:
        self._attempt.fault = fault
        return ""
