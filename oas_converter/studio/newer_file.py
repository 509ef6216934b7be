"""A developer's newer file knows nothing of what the owner has said, so that is put into it again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from oas_converter.editing import write_keys
from oas_converter.outline import outline
from oas_converter.studio.answers import Answers
from oas_converter.studio.carrying import without_known
from oas_converter.studio.drafts import Upload
from oas_converter.studio.places import CAPACITY
from oas_converter.studio.reviewing import first_answers, switch_off, switched_off
from pptalk.spec.access.withholding import for_members, is_switched_off
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.fields import read_fields
from pptalk.spec.operations.leaves import Leaf, inputs_of
from pptalk.spec.pointers import as_list, as_object
from pptalk.spreadsheet import as_text
from pptalk.store.contract import Document

_OF_A_TASK = {
    CAPACITY: "places",
    "x-examples": "example requests",
    "x-result": "closing words",
    "x-confirm": "choice of whether to wait for a yes",
}
_SOURCE_KEYS = ("x-value", "x-internal")
_SOURCES = {
    "secret": "a secret",
    "user": "the signed-in customer",
    "now": "the present time",
    "timezone": "the customer's time zone",
}


class _Input(NamedTuple):
    leaf: Leaf
    field: Field


def renewed(upload: Upload, given: Document, live: Document) -> tuple[Answers, Upload]:
    """`given` is the file before its questions were worded. Whatever it says itself wins."""
    document = upload.document
    successors, stated = _successors(live, document), {one.id: one for one in endpoints_of(given)}
    for old, new in successors:
        if new:
            said = _inputs(given, stated[new.id]) if new.id in stated else _inputs(document, new)
            _keep(old, _inputs(live, old), document, new, said)
    lost = [sentence for old, new in successors for sentence in _losses(live, old, document, new)]
    ids = {old.id: new.id for old, new in successors if new}
    for old, new in successors:
        kept = as_object(old.node.get(CAPACITY))
        if new and new.node.get(CAPACITY) is kept and (holder := ids.get(as_text(kept.get("shares")))):
            new.node[CAPACITY] = kept | {"shares": holder}  # which may have been given another id
    return _answers(document, live, ids), Upload(without_known(document, live), upload.warnings, lost)


def _successors(live: Document, document: Document) -> list[tuple[Endpoint, Endpoint | None]]:
    """An operation is the same if its id is, or else its method and path."""
    known = {old.id for old in endpoints_of(live)}
    by_id = {new.id: new for new in endpoints_of(document)}
    by_place = {new.place: new for new in by_id.values() if new.id not in known}
    return [(old, by_id.get(old.id) or by_place.get(old.place)) for old in endpoints_of(live)]


def _answers(document: Document, live: Document, ids: Mapping[str, str]) -> Answers:
    was, answers = first_answers(live, published=True), first_answers(document, published=False)
    answers.business, answers.delivery, answers.access = was.business, was.delivery, was.access
    operations, old_ids = outline(document), {new: old for old, new in ids.items()}

    def is_among(id: str, old: list[str], new: list[str]) -> bool:
        return old_ids[id] in old if id in old_ids else id in new

    answers.offered = [
        one.id for one in operations if one.offered and is_among(one.id, was.offered, answers.offered)
    ]
    answers.for_members = [
        one.id for one in operations if one.members or is_among(one.id, was.for_members, answers.for_members)
    ]
    if for_members(document):
        answers.access.who = "members"
    switch_off(document, answers, {(ids.get(id, id), name) for id, name in switched_off(live)})
    return answers


def _inputs(document: Document, endpoint: Endpoint) -> dict[str, _Input]:
    leaves = inputs_of(document, endpoint).leaves
    fields = read_fields(endpoint, leaves, endpoint.only_reads)
    return {leaf.name: _Input(leaf, fields[leaf.name]) for leaf in leaves}


def _keep(
    old: Endpoint, was: Mapping[str, _Input], document: Document, new: Endpoint, said: Mapping[str, _Input]
) -> None:
    now = _inputs(document, new)
    for key in _OF_A_TASK:
        if key in old.node:
            new.node.setdefault(key, old.node[key])
    for name in (name for name in was if name in now and name in said):
        before, stated = was[name].leaf.keywords, said[name].leaf.keywords
        keys: Document = {}
        if not stated.keys() & _SOURCE_KEYS and not _why_unfit(was[name].field, now[name].field):
            keys |= {key: before[key] for key in _SOURCE_KEYS if key in before}
        if before.get("description") == stated.get("description"):  # else it may mean something else now
            if "x-label" in before.keys() - stated.keys():
                keys["x-label"] = before["x-label"]
            if "x-custom-question" in before.keys() - stated.keys() and _is_alike(was[name], now[name]):
                keys |= {key: before.get(key) for key in ("x-custom-question", "x-other-questions")}
        write_keys(document, now[name].leaf.pointer, keys)


def _is_alike(was: _Input, now: _Input) -> bool:
    """A question may name the options or the limits."""
    first, second = ((f.kind, f.many, f.options, f.schema) for f in (was.field, now.field))
    return first == second


def _why_unfit(was: Field, now: Field) -> str:
    if (was.schema.get("type"), was.many) != (now.schema.get("type"), now.many):
        return "It now takes another kind of value."
    for value in _values(was):
        if reason := why_invalid(now, value):
            return f"The new file does not accept “{as_text(value)}”. {reason}"
    return ""


def _losses(live: Document, old: Endpoint, document: Document, new: Endpoint | None) -> Iterator[str]:
    task = f"“{old.summary}”"
    if new is None:
        if old.node.get("x-chat") is not False:
            yield f"{task} is not in the new file, and goes with all that you set for it."
        return
    if new.summary != old.summary:
        yield f"{task} is called “{new.summary}” in the new file."
    for key, words in _OF_A_TASK.items():
        if key in old.node and new.node[key] != old.node[key]:
            yield f"{task}: the new file replaces your {words}."
    now = _inputs(document, new)
    if (counts := as_object(new.node.get(CAPACITY)).get("counts")) and as_text(counts) not in now:
        yield f"{task}: its places were counted by {counts}, which is gone. Each booking now takes one."
    if (each := as_object(new.node.get(CAPACITY)).get("each")) and as_text(each) not in now:
        yield f"{task}: each option of {each} had its own places. It is gone, so they are now all alike."
    for name, (leaf, field) in _inputs(live, old).items():
        detail, source = f"{task}, {field.label}", _source(field)
        if name not in now:
            if source:
                yield f"{detail}: was {source}. The new file does not have this detail."
        elif source and source != (instead := _source(now[name].field)):
            why = f"In the new file it is {instead}." if instead else _why_unfit(field, now[name].field)
            yield f"{detail}: was {source}. {why or 'The new file has customers asked for it.'}"
        elif is_switched_off(leaf) and now[name].leaf.needed:
            yield f"{detail}: was switched off. The new file requires it, so customers are asked."
        elif not field.internal and "x-custom-question" in leaf.keywords:
            question = now[name].field.question
            if question != field.question:
                yield f"{detail}: the question “{field.question}” is now “{question}”"


def _values(field: Field) -> list[Json]:
    is_fixed = field.internal is not None and field.internal.source == "constant"
    return list(as_list(field.internal.value) if field.internal and is_fixed else field.offered)


def _source(field: Field) -> str:
    """Empty when the customer is simply asked."""
    if field.internal and field.internal.source != "constant":
        return _SOURCES[field.internal.source]
    values = ", ".join(f"“{as_text(value)}”" for value in _values(field))
    return values and (f"always {values}" if field.internal else f"offered as {values}")
