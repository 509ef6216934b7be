"""Answers probes about a message with the local model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from chatbot.understanding.reader import pairs
from chatbot.understanding.reader.pairs import Pairing, Tokens
from chatbot.understanding.reader.probes import (
    Act,
    ActProbe,
    Answer,
    FieldProbe,
    IntentProbe,
    Probe,
    Span,
    Stance,
    States,
    TagProbe,
)
from pptalk.models.encoder import PACKAGED, Encoder, Floats

# A longer message is read no further, which bounds what one message can cost.
MAX_WINDOWS = 4
_MAX_CHARACTERS = 4000
_FAINTEST_SPAN = 0.1
DECIDER = "decider"  # in a reader's folder: the weights that were fitted to it


class Reader:
    """Safe to share between threads."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._pairing = Pairing(encoder.vocabulary)
        is_fitted_to = (encoder.folder / DECIDER).is_dir()
        self.decider = (encoder.folder if is_fitted_to else PACKAGED) / DECIDER
        # A decider knows one encoder's states, so a reader that brings none borrows the packaged one's.
        self._lender = None if is_fitted_to or encoder.folder == PACKAGED else Reader(Encoder.load(PACKAGED))

    @property
    def fingerprint(self) -> str:
        return self._encoder.fingerprint

    def read(self, message: str, probes: Sequence[Probe]) -> list[Answer]:
        """An answer for each probe. No answer depends on the other probes."""
        tokens = self._pairing.tokens(message[:_MAX_CHARACTERS])
        windows = list(_windows(message, tokens))
        answers = [self._answer(tokens, windows, probe) for probe in probes]
        for at, probe in enumerate(probes):
            if self._lender and isinstance(probe, ActProbe):
                answers[at] = replace(answers[at], states=self._lender.read(message, [probe])[0].states)
        return answers

    def embed(self, texts: Sequence[str]) -> Floats:
        """A unit row for each text. Names such as bookTable are read as words."""
        return self._encoder.embed([pairs.plain_words(text, 64) for text in texts])

    def _answer(self, tokens: Tokens, windows: list[Tokens], probe: Probe) -> Answer:
        parts = list(_within_limits(probe))
        if not windows and isinstance(probe, ActProbe):
            return replace(self._acts(tokens, [tokens], probe), acts=dict.fromkeys(Act, 0.0))
        if not windows:
            return Answer(options=tuple(Stance() for part in parts for _ in pairs.probe_text(part)[1]))
        first, *others = (self._answer_part(tokens, windows, part) for part in parts)
        return replace(first, options=first.options + tuple(s for other in others for s in other.options))

    def _answer_part(self, tokens: Tokens, windows: list[Tokens], probe: Probe) -> Answer:
        if isinstance(probe, ActProbe):
            return self._acts(tokens, windows, probe)
        firsts, labels, options = [], [], []
        for window in windows:
            pair = self._pairing.pair(window, probe)
            scores = self._encoder.score(pair.ids, pair.traits)
            firsts.append(scores[0])
            labels.append(scores[1 : 1 + len(window.ids), pairs.TOKEN_COLUMNS])
            options.append(_softmax(scores[pair.markers, pairs.OPTION_COLUMNS]))
        # Each option is judged by the window that says most about it.
        clearest = [min(rows, key=lambda row: row[pairs.UNMENTIONED]) for rows in zip(*options, strict=True)]
        stances = tuple(Stance(float(row[pairs.WANTED]), float(row[pairs.REFUSED])) for row in clearest)
        if not isinstance(probe, FieldProbe):
            return Answer(options=stances)
        chances = _softmax(np.concatenate(labels))
        characters = tuple(
            (start, end, _stance(row))
            for (start, end), row in zip(tokens.offsets, chances.tolist(), strict=False)
        )
        return Answer(
            options=stances,
            spans=tuple(sorted(_spans(tokens, chances), key=lambda span: -span.score)),
            characters=characters,
            indifferent=_strongest(firsts)[pairs.INDIFFERENT_COLUMN],
        )

    def _acts(self, tokens: Tokens, windows: list[Tokens], probe: ActProbe) -> Answer:
        paired = [self._pairing.pair(window, probe) for window in windows]
        scores, states = zip(*(self._encoder.score_with_states(p.ids, p.traits) for p in paired), strict=True)
        own = np.concatenate([rows[1 : 1 + len(w.ids)] for rows, w in zip(states, windows, strict=True)])
        acts = _strongest([rows[0] for rows in scores])[pairs.ACT_COLUMNS]
        return Answer(
            acts=dict(zip(Act, acts, strict=True)),
            states=States(states[0][0], own, tokens.offsets[: len(own)]),
        )


def _strongest(firsts: list[Floats]) -> list[float]:
    """Each column's probability in the window that gives it most, by a sigmoid that cannot overflow."""
    chances: list[float] = (0.5 + 0.5 * np.tanh(np.max(firsts, axis=0) / 2)).tolist()
    return chances


def _within_limits(probe: Probe) -> Iterator[Probe]:
    """The probe, or several when it has more options than the model was trained to compare."""
    if isinstance(probe, IntentProbe) and probe.operations:
        for start in range(0, len(probe.operations), pairs.MAX_OPERATIONS):
            yield IntentProbe(probe.operations[start : start + pairs.MAX_OPERATIONS])
    elif isinstance(probe, TagProbe) and probe.tags:
        for start in range(0, len(probe.tags), pairs.MAX_OPTIONS):
            yield TagProbe(probe.tags[start : start + pairs.MAX_OPTIONS])
    elif isinstance(probe, FieldProbe) and probe.options:
        for start in range(0, len(probe.options), pairs.MAX_OPTIONS):
            yield replace(probe, options=probe.options[start : start + pairs.MAX_OPTIONS])
    else:
        yield probe


def _windows(message: str, tokens: Tokens) -> Iterator[Tokens]:
    """Consecutive parts of the message, cut after a sentence where there is one."""
    start = 0
    for _ in range(MAX_WINDOWS):
        end = start + pairs.WINDOW_TOKENS
        if end < len(tokens.ids):
            gaps = [
                i for i in range(end - pairs.WINDOW_TOKENS // 2, end) if not tokens.traits[i] & pairs.ATTACHED
            ]
            stops = [i for i in gaps if message[tokens.offsets[i - 1][0]] in ".!?"]
            end = (stops or gaps or [end])[-1]
        if start < len(tokens.ids):
            yield tokens.window(start, end)
        start = end


def _spans(tokens: Tokens, chances: Floats) -> Iterator[Span]:
    words = [list(pieces) for _, pieces in groupby(range(len(chances)), key=lambda i: tokens.words[i])]
    inside = [1 - float(chances[word, pairs.OUTSIDE].mean()) for word in words]
    for faint, group in groupby(range(len(words)), key=lambda w: inside[w] < _FAINTEST_SPAN):
        run = list(group)
        if faint:
            continue
        # Edges are judged against the run's peak, so a doubtful value still gets its likeliest extent.
        edge = max(inside[w] for w in run) / 2
        found: list[list[int]] = []
        for w in (w for w in run if inside[w] >= edge):
            row = chances[words[w][0]]
            begins = row[pairs.BEGINS_WANTED] + row[pairs.BEGINS_REFUSED] > (1 - row[pairs.OUTSIDE]) / 2
            if (
                not found
                or found[-1][-1] + 1 != words[w][0]
                or (begins and _starts_word(tokens, words[w][0]))
            ):
                found.append([])
            found[-1] += words[w]
        for pieces in found:
            stance = _stance(chances[pieces].mean(axis=0).tolist())
            start, end = tokens.offsets[pieces[0]][0], tokens.offsets[pieces[-1]][1]
            yield Span(start, end, max(stance.wanted, stance.refused), stance.refused > stance.wanted)


def _starts_word(tokens: Tokens, piece: int) -> bool:
    return not tokens.traits[piece] & pairs.ATTACHED


def _stance(row: list[float]) -> Stance:
    return Stance(
        row[pairs.BEGINS_WANTED] + row[pairs.INSIDE_WANTED],
        row[pairs.BEGINS_REFUSED] + row[pairs.INSIDE_REFUSED],
    )


def _softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return chances
