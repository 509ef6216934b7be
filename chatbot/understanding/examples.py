"""Weighs an owner's example requests against the reader, which sees only an operation's summary."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping

from chatbot.catalogue import voting
from chatbot.catalogue.voting import NO_TASK
from chatbot.dialogue.world import Intent
from chatbot.understanding.scene import Scene

# Log-odds for a whole vote, for each unit of the reader's log-probability, and for no task at all.
_VOTE_WEIGHT, _READER_WEIGHT, _NO_TASK_BIAS = 20.0, 0.8, 0.0
_READER_DOUBT = 0.02
_MOST_SENTENCES = 4
SENTENCE_END = re.compile(r"(?<!\b[DM][rs])(?<!\bMrs)(?<!\bProf)(?<!\b[a-zA-Z])[.!?]+\s+")
_DICTATED = re.compile(r"(?<=\w):\s|\s[\"“][^\"”]{20,}[\"”]|(?:(?<=\bknow that)|(?<=\bsaying))\s")


def is_taught(intent: Intent) -> bool:
    return len(intent.examples) >= voting.ENOUGH_EXAMPLES


def votes_on(text: str, scene: Scene) -> dict[str, float]:
    """By intent key. Words to be passed on, and sentences of small talk, would only blur the request."""
    if (dictated := _DICTATED.search(text)) and len(text[: dictated.start()].split()) > 1:
        text = text[: dictated.start()]
    text = voting.unnamed(text)
    sentences = [s for s in SENTENCE_END.split(text.strip(), _MOST_SENTENCES - 1) if s]
    if len(sentences) > 1:
        each = {sentence: _votes(sentence, scene) for sentence in sentences}
        requests = [s for s, votes in each.items() if max(votes, key=votes.__getitem__) != NO_TASK]
        text = ". ".join(requests) or text
    return _votes(text, scene)


def _votes(text: str, scene: Scene) -> dict[str, float]:
    vector = scene.vector(text)
    return voting.votes(text, vector, scene.catalogue.voters(vector))


def weighed(
    read: Mapping[str, float], votes: Mapping[str, float], taught: frozenset[str]
) -> dict[str, float]:
    """The reader's probabilities, corrected. A task with few examples loses only to one with many."""
    beliefs = {**read, NO_TASK: max(0.0, 1 - sum(read.values()))}
    odds = {
        key: math.exp(_VOTE_WEIGHT * votes.get(key, 0.0) + _NO_TASK_BIAS * (key == NO_TASK))
        * (belief + _READER_DOUBT) ** _READER_WEIGHT
        for key, belief in beliefs.items()
    }
    shares = {key: odds[key] / sum(odds.values()) for key in read}
    left = 1 - sum(shares[key] for key in taught)
    return {key: shares[key] if key in taught else max(shares[key], read[key] * left) for key in read}
