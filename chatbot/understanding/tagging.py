"""Which business tags a message wants or refuses, by name or in other words."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.understanding.conversion import MOST_OPTIONS
from chatbot.understanding.mentions import blanked, index_of, overlaps
from chatbot.understanding.probes import TagProbe
from chatbot.understanding.proposals import Claim
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.negation import is_negated
from pptalk.spec.words import split_name

IMPLIED = 0.7


def tags_in(text: str, claims: Sequence[Claim], focus: Focus, scene: Scene) -> dict[str, bool | None]:
    tags = focus.form.intent.tags
    if not tags:
        return {}
    # Words that already fill a field ("12 Garden Row") say nothing about the business.
    text = blanked(text, claims)
    names = tuple(tags)
    named = index_of(tuple((name, (name, *tags[name].synonyms)) for name in names), "tags").find(text)
    named = [m for m in named if not any(overlaps(m, claim) for claim in claims)]
    if len(names) > MOST_OPTIONS:
        nearest = [names[position] for position in scene.nearest(text, names, MOST_OPTIONS // 2)]
        names = tuple(dict.fromkeys([*(mention.value for mention in named), *nearest]))[:MOST_OPTIONS]
    [answer] = scene.read(
        " ".join(text.split()), [TagProbe(tuple(" ".join(split_name(name)) for name in names))]
    )
    stances = dict(zip(names, answer.options, strict=True))
    found: dict[str, bool | None] = {m.value: not is_negated(text, m.start) for m in named if not m.weak}
    for name, stance in stances.items():
        if max(stance.wanted, stance.refused) >= IMPLIED:
            found[name] = stance.wanted > stance.refused
    return found
