"""Tells a request for something that nobody here offers from a request for its nearest neighbour.

Shown one kind of booking, the reader takes any booking for it. Shown the right kind too, it does not.
"""

from __future__ import annotations

from functools import lru_cache
from importlib.resources import files
from itertools import islice

import yaml

from chatbot.catalogue.intents import Vectors
from chatbot.dialogue.world import Intent
from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import IntentProbe
from chatbot.understanding.scene import Scene
from pptalk.spec.words import singular, split_name

_ERRANDS: list[tuple[str, str]] = list(
    yaml.safe_load(files(__package__).joinpath("errands.yaml").read_text("utf-8")).items()
)
_LEAD = 0.15  # in cosine similarity to the message, for a decoy to be worth showing to the reader
_LEAST_RECALLED = 0.35
_COMMON = frozenset(
    {"book", "buy", "order", "a", "an", "or", "for", "at", "the", "with", "get", "appointment"}
)


def is_another_errand(text: str, intent: Intent, scene: Scene) -> bool:
    similarities = errand_vectors(scene.reader) @ scene.vector(text)
    domain, summary = _ERRANDS[int(similarities.argmax())]
    described = f"{intent.domain} {intent.name} {intent.summary}"
    own = float(_vector(scene.reader, described) @ scene.vector(text))
    if similarities.max() < max(own + _LEAD, _LEAST_RECALLED):
        return False
    details = " ".join(str(option) for f in intent.fields.values() for option in f.options[:40])
    details += "".join(
        f" {s.name} {s.description}" for s in islice(scene.catalogue.services(intent.members), 3)
    )
    if _words(f"{domain} {summary}") & _words(f"{described} {details} {' '.join(intent.examples)}"):
        return False  # the decoy may be this very task
    probe = IntentProbe(((intent.domain, intent.name, intent.summary), (domain, summary, summary)))
    ours, theirs = scene.read(text, [probe])[0].options
    return theirs.wanted >= 0.9 and ours.wanted < 0.05


@lru_cache(maxsize=2)
def errand_vectors(reader: Reader) -> Vectors:
    return reader.embed([f"{domain} {summary}" for domain, summary in _ERRANDS])


@lru_cache(maxsize=1024)
def _vector(reader: Reader, text: str) -> Vectors:
    vector: Vectors = reader.embed([text])[0]
    return vector


def _words(text: str) -> set[str]:
    return set(map(singular, split_name(text))) - _COMMON
