"""What a message does and what each of its words is, from one run of the reader and whatever the form."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from chatbot.catalogue.meaning import nouns_of
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.judge import Decider, Facts, Row, load_decider
from chatbot.understanding.evidence.phrases import phrases_in
from chatbot.understanding.evidence.roles import roles_of
from chatbot.understanding.reader.probes import Act, States
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import Placed, Word, stem, stems, words_in
from chatbot.understanding.values.spelling import fold, is_english
from pptalk.models.encoder import Floats

LATER = "later"  # the task that is asked for can wait
ACTS = (*Act, LATER, "wish", "two requests")  # the reader's, and some of the decider's own
PARTS = (
    "value", "answer", "refused", "option", "person", "own name", "text", "own words", "wish", "business",
    "begins", "ends", "second request",
)  # fmt: skip
_AROUND = 3  # words on each side, whose states a word is judged with
_NEEDED = {Act.AGREE: thresholds.CONSENT, Act.CANCEL: thresholds.CANCEL, Act.RESTART: thresholds.RESTART}


@dataclass(frozen=True, slots=True)
class Heard:
    text: str
    scene: Scene
    decider: Decider
    words: Sequence[Word]
    acts: Mapping[str, float]
    parts: Floats  # for each word, its chance of each of PARTS
    facts: Facts  # about the whole message

    @property
    def likely(self) -> frozenset[Act]:
        return frozenset(act for act in Act if self.acts[act] >= _NEEDED.get(act, thresholds.ACT))

    def within(self, place: Placed) -> slice:
        first = sum(word.end <= place.start for word in self.words)
        return slice(first, max(first, sum(word.start < place.end for word in self.words)))

    def part(self, name: str) -> Floats:
        return self.parts[:, PARTS.index(name)]


def hear(text: str, scene: Scene, decider: Decider | None = None) -> Heard:
    judges = decider or load_decider(scene.reader.decider)

    def work() -> tuple[list[Word], dict[str, float], Floats, Facts]:
        [acts] = judges["acts"].verdicts([act_row(text, scene)])
        facts = {**_situation(scene), **phrases_in(text), **{f"act {act}": p for act, p in acts.items()}}
        return words_in(text), acts, judges["words"].chances(word_rows(text, scene, acts)), facts

    key = text, scene.act_probe(), *_situation(scene), *_in_general(text, scene)
    return Heard(text, scene, judges, *scene.once(key, work))


def act_row(text: str, scene: Scene) -> Row:
    states, facts = _read(text, scene)
    said = ["^", *(word.plain for word in words_in(text)[:60]), "$"]
    mean = states.tokens.mean(axis=0) if len(states.tokens) else states.whole
    general = ["^", *_in_general(text, scene)[:60], "$"]
    runs = (general[at : at + length] for length in (1, 2, 3) for at in range(len(general)))
    cues = [
        *(" ".join(run) for run in runs if any(map(str.isupper, run))),
        *said,
        *map(" ".join, pairwise(said)),
    ]
    named = {f"names the {word.lower()}": 1.0 for word in general if word.isupper()}
    return Row([facts, named], cues, np.concatenate([states.whole, mean]))


def word_rows(text: str, scene: Scene, acts: Mapping[str, float]) -> list[Row]:
    states, facts = _read(text, scene)
    facts, general = (
        {**facts, **{f"act {act}": logit(p) for act, p in acts.items()}},
        _in_general(text, scene),
    )
    words, asking = words_in(text), next(iter(_situation(scene)))
    said = ["^", "^", *(word.plain for word in words), "$"]
    starts, ends = (np.array([offset[side] for offset in states.offsets]) for side in (0, 1))
    pieces = np.array([(starts < word.end) & (ends > word.start) for word in words], np.float32)
    vectors = _means(pieces.reshape(len(words), len(starts)), states.tokens)
    places = np.arange(len(words))
    around = _means((abs(places[:, None] - places[None]) <= _AROUND).astype(np.float32), vectors)
    rows = []
    for at, word in enumerate(words):
        typed = text[word.start : word.end]
        earlier, before, own, after = said[at : at + 4]
        shape = {
            "capital": typed[0].isupper(),
            "unknown word": typed.isalpha() and not is_english(fold(typed)),
            f"is the {general[at]}" if general[at].isupper() else "is any word": True,
            "first word": at == 0,
            "last word": at == len(words) - 1,
            "attached": text[word.start - 1 : word.start].strip() != "",
        }
        cues = [
            own,
            f"{before} _",
            f"_ {after}",
            f"{earlier} {before} _",
            f"{before} {own}",
            f"{own} {asking}",
        ]
        rows.append(Row([facts, shape], cues, np.concatenate([vectors[at], around[at]])))
    return rows


def _means(members: Floats, rows: Floats) -> Floats:
    means: Floats = members @ rows / np.maximum(members.sum(axis=1, keepdims=True), 1)
    return means


def logit(chance: float) -> float:
    return math.log((chance + 1e-4) / (1 + 1e-4 - chance))


def _read(text: str, scene: Scene) -> tuple[States, Facts]:
    [answer] = scene.read(text, [scene.act_probe()])
    assert answer.states is not None
    read = {f"reader {act}": logit(chance) for act, chance in answer.acts.items()}
    return answer.states, {**_situation(scene), **phrases_in(text), **read}


def _in_general(text: str, scene: Scene) -> list[str]:
    """With TASK, FIELD or OPTION for the words of the task in hand, so that cues hold at any business."""
    focus, said = scene.focus(), [word.plain for word in words_in(text)]
    if focus is None:
        return said
    general = scene.once(("in general", focus.job, *focus.form.fields), lambda: _general_words(focus))
    return [general.get(stem(word), word) for word in said]


def _general_words(focus: Focus) -> dict[str, str]:
    fields = [
        f
        for f in focus.form.fields.values()
        if not focus.form.operation or f.name in focus.form.operation.fields
    ]
    options = stems(" ".join(str(option) for f in fields for option in f.options[:12]))
    general = dict.fromkeys(options, "OPTION")
    general |= {word: "FIELD" for f in fields for word in stems(f.label)}
    name, summary = focus.job
    return general | dict.fromkeys(stems(f"{' '.join(nouns_of(name))} {summary.partition(' ')[2]}"), "TASK")


def _situation(scene: Scene) -> dict[str, float]:
    question, focus = scene.state.question, scene.focus()
    if focus and (asked := focus.asked):
        roles = {f"asking for {role}": 1.0 for role in sorted(roles_of(asked))}
        return {f"asking {asked.kind}": 1.0, "asking a field": 1.0, "busy": 1.0, **roles}
    if question is None or question.kind in ("intent", "sign_in", "booking"):
        return {"asking what else" if scene.state.results else "asking nothing": 1.0}
    kind = {"drop": "confirmation", "what": "change"}.get(question.kind, question.kind)
    return {f"asking {kind}": 1.0, "busy": 1.0}
