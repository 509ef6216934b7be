"""Writes the lookups that were inferred into the document, where its owner can see and change them."""

from __future__ import annotations

from collections import defaultdict

from oas_converter.asking import QUESTION
from oas_converter.editing import write_keys
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.leaves import inputs_of
from pptalk.spec.operations.reading import read_service
from pptalk.spec.pointers import Node
from pptalk.spec.records.choices import as_choices


def add_lookups(document: Node) -> None:
    """A place that several operations share gets a key only if it suits them all."""
    endpoints = list(endpoints_of(document))
    if not any("{" in endpoint.path for endpoint in endpoints):
        return
    operations = read_service(document).operations
    wanted: defaultdict[str, list[Node]] = defaultdict(list)
    for endpoint in (endpoint for endpoint in endpoints if endpoint.id in operations):
        for leaf in inputs_of(document, endpoint).leaves:
            own = operations[endpoint.id].fields.get(leaf.name)
            choices = as_choices(own.refers) if own and own.refers else None
            keys = {"x-choices": choices, QUESTION: own.question} if own and choices else {}
            wanted[leaf.pointer].append({k: v for k, v in keys.items() if k not in leaf.keywords})
    for pointer, (first, *others) in wanted.items():
        write_keys(document, pointer, {k: v for k, v in first.items() if all(o.get(k) == v for o in others)})
