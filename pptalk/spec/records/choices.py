"""A reference as `x-choices`, which the converter writes and an owner may change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pptalk.spec.model import Field, Json, Operation, Reference, Source
from pptalk.spec.pointers import Node, as_object, as_text


def as_choices(reference: Reference) -> Node | None:
    if not reference.sources:
        return None
    first, *others = map(_described, reference.sources)
    optional = {"label": reference.label, "also": dict(reference.also), "then": next(iter(others), None)}
    return {**first, "value": reference.key, **{k: v for k, v in optional.items() if v}, "inferred": True}


def as_written(
    written: Json,
    own: Field,
    inferred: Reference | None,
    asking: Operation,
    operations: Mapping[str, Operation],
) -> Reference | None:
    """What is written goes before what was inferred. `x-choices: false` says that it is no reference."""
    if written is False:
        return None
    written = as_object(written)
    listed = (written, as_object(written.get("then")))
    sources = tuple(filter(None, (_source(each, inferred, asking, operations) for each in listed)))
    needs_nothing = not any(source.scope or source.search or source.fixed for source in sources)
    if own.lookup and needs_nothing and len(sources) < 2:
        return None  # a short list that is fetched whole, as options
    if not sources or (inferred is None and written.get("inferred") is True):
        return inferred
    known = inferred or Reference(sources[0].operation, own.label.removesuffix(" ID"), "id")
    also = {
        name: as_text(path) for name, path in as_object(written.get("also")).items() if name in asking.fields
    }
    key = as_text(written.get("value")) or "id"
    return replace(
        known, key=key, label=as_text(written.get("label")), sources=sources, also=also or known.also,
        reader=known.reader if key == known.key else None,
    )  # fmt: skip


def _described(source: Source) -> Node:
    renamed = {theirs: ours for theirs, ours in source.scope.items() if theirs != ours}
    optional = {"search": source.search, "with": dict(source.fixed), "scope": renamed}
    return {"operation": source.operation, **{key: value for key, value in optional.items() if value}}


def _source(
    written: Node, inferred: Reference | None, asking: Operation, operations: Mapping[str, Operation]
) -> Source | None:
    """None unless it can work for this operation, since several may share the schema that holds it."""
    giving = operations.get(as_text(written.get("operation")))
    if giving is None or giving.confirm or (written.get("inferred") is True and not giving.chat):
        return None
    search = as_text(written.get("search"))
    fixed = {name: value for name, value in as_object(written.get("with")).items() if name in giving.fields}
    known = next((s.scope for s in (inferred.sources if inferred else ()) if s.operation == giving.id), {})
    needed = [
        n for n, f in giving.fields.items() if f.required and not f.internal and n not in (*fixed, search)
    ]
    stated = {name: as_text(ours) for name, ours in as_object(written.get("scope")).items()}
    scope = (
        {name: name for name in needed}
        | {n: ours for n, ours in stated.items() if ours in asking.fields}
        | dict(known)
    )
    is_usable = all(theirs in giving.fields and ours in asking.fields for theirs, ours in scope.items())
    return Source(giving.id, scope, fixed, search if search in giving.fields else "") if is_usable else None
