"""Which business tags a message wants or refuses, by name or in other words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from chatbot.understanding.conversion import MOST_OPTIONS
from chatbot.understanding.mentions import Found, blanked, index_of
from chatbot.understanding.plain import plain_words
from chatbot.understanding.proposals import Claim
from chatbot.understanding.reader.probes import Stance, TagProbe
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.negation import is_negated
from chatbot.understanding.values.vocabulary import words
from pptalk.spec.words import singular, split_name

IMPLIED = 0.7
_FANCIES = re.compile(r"\b(i|we) fancy\b", re.IGNORECASE)  # wants, and says nothing of luxury
_SAYS_NOTHING = words(
    """a an the i id im we wed us me my our you it is are to at in on for of and or with that this some any
    can could would will do does like want need looking look please thank thanks hi hello get find book
    reserve make have eat go place somewhere something one people name under number there what about how
    actually instead yes no not ok okay serve serving part town priced
    be been ill well were am was then make sorry just only around say suit fine good great
    also too tell put"""
)


def tags_in(text: str, claims: Sequence[Claim], focus: Focus, scene: Scene) -> dict[str, bool | None]:
    tags = focus.form.intent.tags
    if not tags:
        return {}
    # Words that already fill a field ("12 Garden Row") say nothing about the business.
    rest = blanked(text, claims)
    names = tuple(tags)
    named = named_tags(rest, focus)
    found: dict[str, bool | None] = {
        m.value: not is_negated(rest, m.start) for m in named if not m.weak or m.end - m.start > 4
    }
    if not may_imply_more(rest, focus):
        return found
    if len(names) > MOST_OPTIONS:
        nearest = [names[position] for position in scene.nearest(rest, names, MOST_OPTIONS // 2)]
        names = tuple(dict.fromkeys([*(mention.value for mention in named), *nearest]))[:MOST_OPTIONS]
    probe = TagProbe(tuple(" ".join(split_name(name)) for name in names))
    for position, stance in enumerate(scene.read(" ".join(rest.split()), [probe])[0].options):
        # A sentence with gaps can mislead the reader, so the whole one has to agree.
        if (
            _strength(stance) >= IMPLIED
            and _strength(whole := scene.read(text, [probe])[0].options[position]) >= 0.5
        ):
            found[names[position]] = whole.wanted > whole.refused
    return found


def named_tags(text: str, focus: Focus) -> Found:
    names = tuple((name, (name, *tag.synonyms)) for name, tag in focus.form.intent.tags.items())
    return index_of(names, "tags").find(text)


def _strength(stance: Stance) -> float:
    return max(stance.wanted, stance.refused)


def may_imply_more(text: str, focus: Focus) -> bool:
    """Not if all that is left is the request itself."""
    intent = focus.form.intent
    labels = " ".join(field.label for field in focus.form.fields.values())
    own = set(map(singular, split_name(f"{intent.domain} {intent.name} {intent.summary} {labels}")))
    return any(
        word not in _SAYS_NOTHING and singular(word) not in own
        for word in plain_words(_FANCIES.sub("", text))
    )
