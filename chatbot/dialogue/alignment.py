"""Tells which fields of two businesses are the same thing, so that values survive a change of business."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from chatbot.dialogue.state import Sketch, Task
from chatbot.dialogue.world import Form
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import singular, words_of

_FILLER = frozenset({"a", "an", "the", "of", "for", "is", "number", "num", "no", "count", "type", "id"})
# One of these on each side is the same thing whatever it is called. Other kinds must share a word.
_SELF_EVIDENT = frozenset({Kind.DATE, Kind.TIME, Kind.DATETIME, Kind.PHONE, Kind.EMAIL, Kind.FREE_TEXT})
_EVIDENT_IF_REQUIRED = frozenset({Kind.INTEGER, Kind.PERSON, Kind.REFERENCE})


def sketch(field: Field) -> Sketch:
    words = {singular(word) for word in words_of(f"{field.name} {field.label}")} - _FILLER
    return Sketch(field.kind, tuple(sorted(words)), field.required, field.after is not None, field.many)


def align(ours: Mapping[str, Sketch], theirs: Mapping[str, Sketch]) -> dict[str, str]:
    """Our names -> their names, for the fields that mean the same."""
    pairs = {name: name for name in ours if name in theirs and _may_be(ours[name], theirs[name])}
    scored = [
        (likeness, name, other)
        for name in ours.keys() - pairs.keys()
        for other in theirs.keys() - pairs.keys()
        if (likeness := _likeness(ours[name], theirs[other]))
    ]
    for likeness, name, other in sorted(scored, reverse=True):
        rivals = [
            1 for s, n, o in scored
            if s == likeness and (n == name) != (o == other) and n not in pairs and o not in pairs.values()
        ]  # fmt: skip
        if name not in pairs and other not in pairs.values() and not rivals:
            pairs[name] = other
    return pairs


def refit(task: Task, form: Form) -> Task:
    """The task with its values under these fields' names. Values that fit none are kept for later."""
    fields, aliases = form.fields, form.intent.aliases
    strays = {name: task.sketches[name] for name in task.values if name not in fields}
    if not strays:
        return task
    vacant = {name: sketch(field) for name, field in fields.items() if name not in task.values}
    values, sketches = dict(task.values), dict(task.sketches)
    shared = {aliases[name]: name for name in vacant if name in aliases}
    pairs = {name: shared.pop(key) for name in strays if (key := aliases.get(name, name)) in shared}
    pairs |= align(
        {name: own for name, own in strays.items() if name not in pairs},
        {name: own for name, own in vacant.items() if name not in pairs.values()},
    )
    for old, new in pairs.items():
        values[new], sketches[new] = values.pop(old), vacant.pop(new)
        del strays[old], sketches[old]
    for new, value in _regrouped(strays, values, vacant).items():
        values[new], sketches[new] = value, vacant[new]
    return replace(task, values=values, sketches=sketches)


def _regrouped(
    strays: Mapping[str, Sketch], values: dict[str, Json], vacant: Mapping[str, Sketch]
) -> dict[str, Json]:
    """One business takes a date and a time, another both in one. Consumes the values that it uses."""

    def only(sketches: Mapping[str, Sketch], kind: Kind) -> str | None:
        names = [name for name, s in sketches.items() if s.kind is kind and not s.follows]
        return names[0] if len(names) == 1 else None

    halves = (Kind.DATE, Kind.TIME)
    if (whole := only(vacant, Kind.DATETIME)) and any(only(strays, kind) for kind in halves):
        return {whole: "T".join(values.pop(only(strays, kind) or "", "") for kind in halves)}
    if (whole := only(strays, Kind.DATETIME)) and any(only(vacant, kind) for kind in halves):
        parts = zip(halves, values.pop(whole).split("T"), strict=True)
        return {name: part for kind, part in parts if part and (name := only(vacant, kind))}
    return {}


def _may_be(ours: Sketch, theirs: Sketch) -> bool:
    """Fields of one name are the same unless one holds what the other cannot."""
    alike = (
        {Kind.INTEGER, Kind.NUMBER},
        {Kind.TEXT, Kind.FREE_TEXT, Kind.PERSON, Kind.CHOICE, Kind.REFERENCE},
    )
    return ours.kind is theirs.kind or any({ours.kind, theirs.kind} <= kinds for kinds in alike)


def _likeness(ours: Sketch, theirs: Sketch) -> float:
    if (ours.kind, ours.follows, ours.many) != (theirs.kind, theirs.follows, theirs.many):
        return 0.0
    shared = len(set(ours.words) & set(theirs.words)) / max(len({*ours.words, *theirs.words}), 1)
    both_required = ours.required and theirs.required
    if ours.kind in _SELF_EVIDENT or (ours.kind in _EVIDENT_IF_REQUIRED and both_required):
        return 0.1 + shared + both_required / 10
    return shared if shared >= 0.5 else 0.0
