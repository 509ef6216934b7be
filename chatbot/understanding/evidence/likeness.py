"""How like a message is to what businesses offer, in meaning."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

import yaml

from chatbot.catalogue import voting
from chatbot.catalogue.offers import Offer, Vectors
from chatbot.understanding.reader import Reader
from chatbot.understanding.scene import Scene
from chatbot.understanding.values.spelling import is_english, nearest
from pptalk import effort

_ERRANDS: list[tuple[str, str]] = list(
    yaml.safe_load(files(__package__).joinpath("errands.yaml").read_text("utf-8")).items()
)
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{4,}\b(?!['’@.-]\w)")
_MOST_TYPOS, _MOST_QUESTIONS = 4, 20
_DICTATED = re.compile(r"(?<=\w):\s|\s[\"“][^\"”]{20,}[\"”]|(?:(?<=\bknow that)|(?<=\bsaying))\s")


def votes(text: str, near: Sequence[tuple[Offer, int]], scene: Scene) -> dict[str, float]:
    """By offer, from the nearest examples. Words to be passed on, and names, would only blur the request."""
    if (dictated := _DICTATED.search(text)) and len(text[: dictated.start()].split()) > 1:
        text = text[: dictated.start()]
    text = voting.unnamed(text)
    vector = scene.vector(text)
    voters = [voting.Voter(o.key, (o.summary, *o.examples)[row], o.vectors[row]) for o, row in near]
    voters += [*voting.other_talk(scene.reader.embed), *_answered_by_its_owner(near[0][0], scene)]
    return voting.votes(
        text, vector, sorted(voters, key=lambda v: -float(v.vector @ vector))[: voting.VOTERS]
    )


def _answered_by_its_owner(offer: Offer, scene: Scene) -> list[voting.Voter]:
    """Members ask about a service in the words of its tasks. A question with an answer asks for no task."""
    service = next(scene.catalogue.services(offer.members & scene.catalogue.relaying), None)
    questions = [question for question, _ in service.faq[:_MOST_QUESTIONS]] if service else []
    return [voting.Voter(voting.NO_TASK, own, vector_of(scene.reader, own)) for own in questions]


def spelt_as_the_examples(text: str, scene: Scene) -> str:
    """With each slip of the fingers mended that an owner's examples have the word for."""
    typos = {word for word in _LOWER_CASE_WORD.findall(text) if not is_english(word)}
    near = scene.catalogue.nearest(scene.vector(text), scene.hidden) if 0 < len(typos) <= _MOST_TYPOS else []
    taught = (offer for offer in dict(near) if len(offer.examples) >= voting.ENOUGH_EXAMPLES)
    known = {word for offer in taught for word in _LOWER_CASE_WORD.findall(" ".join(offer.examples).lower())}
    mended = {typo: found[0] for typo in typos if (found := nearest(typo, sorted(known)))}
    return _LOWER_CASE_WORD.sub(lambda word: mended.get(word[0], word[0]), text)


def nearest_errand(text: str, scene: Scene) -> tuple[str, str, float]:
    """The domain, summary and likeness of the nearest common errand, which perhaps nobody here offers."""
    similarities = errand_vectors(scene.reader) @ scene.vector(text)
    return *_ERRANDS[int(similarities.argmax())], float(similarities.max())


@lru_cache(maxsize=2)
def errand_vectors(reader: Reader) -> Vectors:
    return reader.embed([f"{domain} {summary}" for domain, summary in _ERRANDS])


@lru_cache(maxsize=8192)
def vector_of(reader: Reader, words: str) -> Vectors:
    """For single words and documents' texts, which recur."""
    effort.checkpoint()
    vector: Vectors = reader.embed([words])[0]
    return vector
