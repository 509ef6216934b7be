"""What the reader makes of a message for one field, or for the tags."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.understanding.reader.probes import Answer, TagProbe
from chatbot.understanding.scene import Focus, Scene
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import split_name

MOST_OPTIONS = 12


def about_field(
    field: Field, text: str, named: Sequence[Json], focus: Focus, scene: Scene
) -> tuple[Answer, tuple[Json, ...]]:
    """The answer, and the options that it has a stance on. Those that are `named` are among them."""
    if field.kind is Kind.BOOLEAN:
        return scene.read(text, [focus.probe(field, ("yes",))])[0], (True,)
    labels = {o: field.synonyms.get(str(o), (str(o),))[0] if field.lookup else str(o) for o in field.options}
    options = _shortlisted(labels, text, named, scene) if field.kind is Kind.CHOICE else ()
    return scene.read(text, [focus.probe(field, tuple(labels[option] for option in options))])[0], options


def about_tags(
    text: str, named: Sequence[Json], focus: Focus, scene: Scene
) -> tuple[Answer, tuple[Json, ...]]:
    labels = {name: " ".join(split_name(name)) for name in focus.form.intent.tags}
    tags = _shortlisted(labels, text, named, scene)
    return scene.read(text, [TagProbe(tuple(labels[name] for name in tags))])[0], tags


def _shortlisted(labels: dict[Json, str], text: str, named: Sequence[Json], scene: Scene) -> tuple[Json, ...]:
    options = tuple(labels)
    if len(options) <= MOST_OPTIONS:
        return options
    if own := [option for option in named if option in labels]:
        return tuple(dict.fromkeys(own))[:MOST_OPTIONS]
    return tuple(options[at] for at in scene.nearest(text, tuple(labels.values()), MOST_OPTIONS // 2))
