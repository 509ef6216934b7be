"""Triage with the local encoder and rules. Nothing leaves the machine."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from sample_services.assistant.focus.triage import urgency
from sample_services.assistant.focus.triage.cues import (
    alarming_sentences,
    is_alarm,
    is_life_at_risk,
    sounds_alarming,
)
from sample_services.assistant.focus.triage.details import find_details, find_event, find_place, is_invitation
from sample_services.assistant.focus.triage.language import is_english
from sample_services.assistant.focus.triage.questions import is_question
from sample_services.assistant.focus.triage.sentences import sentences
from sample_services.assistant.focus.triage.timing import Moment, find_moments, main_moment, named
from sample_services.assistant.focus.triage.verdict import Recognisers, Verdict

LONGEST = 5000  # characters
_PASSAGE = 320  # characters; an embedding of more would average one alarming sentence away
_MOST_SENTENCES = 100
_SCRAP = 5  # words


class LocalTriager:
    def __init__(
        self,
        recognisers: Recognisers,
        load_embed: Callable[[], urgency.Embed],
        model: urgency.UrgencyModel | None = None,
    ) -> None:
        """`model` stands in for the packaged one."""
        self._recognisers, self._load_embed, self._given = recognisers, load_embed, model
        self._loaded: tuple[urgency.Embed, urgency.UrgencyModel] | None = None
        self._loading = threading.Lock()

    def warm_up(self) -> None:
        self._model()

    def judge(self, text: str, sent: datetime, now: datetime) -> Verdict:
        if len(text) > LONGEST or len(sentences(text)) > _MOST_SENTENCES:
            return Verdict(True, "It is too long to judge.")
        text = re.sub(r"[^\S\n]", " ", text)  # phones write no-break spaces
        if not is_english(text, self._recognisers.is_english):
            return Verdict(True, "It does not seem to be in English.", bool(re.search("[?？؟]", text)))
        if not re.search(r"[^\W_]", text):
            alarming = bool(re.search("[🆘🚨🚑🚒⚠‼❗]|[?!]{2}", text))
            return Verdict(
                alarming, "It has no words, but looks like an alarm." if alarming else "It has no words."
            )
        moments = find_moments(text, sent, now, self._recognisers)
        chance = max(self._chance(passage, sent, now) for passage in set(_passages(text)))
        if any(map(is_life_at_risk, text.splitlines())):
            chance = 1.0
        verdict = Verdict(
            chance >= urgency.THRESHOLD,
            _reason(text, moments, chance),
            is_question(text),
            find_event(text),
            location=find_place(text, moments),
            details=find_details(text),
            soon=any(moment.standing == "soon" for moment in moments),
            invitation=is_invitation(text, moments),
        )
        if moment := main_moment(text, moments):
            period = None if moment.day else text[moment.start : moment.end]
            return replace(
                verdict, date=moment.day, time=moment.clock, period=period, names_day=moment.names_day
            )
        return verdict

    def _chance(self, text: str, sent: datetime, now: datetime) -> float:
        embed, model = self._model()
        moments = find_moments(text, sent, now, self._recognisers)
        return 1.0 if is_alarm(text, moments) else model.chance(urgency.inputs_of(text, moments, embed))

    def _model(self) -> tuple[urgency.Embed, urgency.UrgencyModel]:
        with self._loading:
            if self._loaded is None:
                embed = self._load_embed()
                self._loaded = embed, self._given or urgency.load(self._recognisers, embed)
            return self._loaded


def _passages(text: str) -> list[str]:
    """A short text whole and in parts. A long one by sentences, each with the one after it."""
    if len(text) <= _PASSAGE:
        return [text, *_lines(text), *alarming_sentences(text)]
    spans = sentences(text)
    pairs = [text[start : spans[min(index + 1, len(spans) - 1)][1]] for index, (start, _) in enumerate(spans)]
    return [pair[cut : cut + _PASSAGE] for pair in pairs for cut in range(0, len(pair), _PASSAGE - 60)]


def _lines(text: str) -> list[str]:
    """A scrap such as "next Friday" belongs to the line before it. One such as "fire!" stands alone."""
    lines: list[str] = []
    for line in text.splitlines():
        if len(line.split()) >= _SCRAP or sounds_alarming(line):
            lines.append(line)
        elif lines:
            lines[-1] += f"\n{line}"
    return lines


def _reason(text: str, moments: list[Moment], chance: float) -> str:
    urgent = chance >= urgency.THRESHOLD
    moment = next((m for m in named(text, moments) if m.standing == ("soon" if urgent else "later")), None)
    if moment:
        distance = "within 24 hours" if urgent else "over 24 hours away"
        return f"“{text[moment.start : moment.end]}” is {distance}."
    if urgent:
        return "It seems to need you now." if chance >= 0.6 else "It may need you today."
    return "Nothing in it seems to need you today."
