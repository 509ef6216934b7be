"""A document's operations, as an owner needs them to choose which to offer."""

from __future__ import annotations

from dataclasses import dataclass

from pptalk.spec.access.dangers import danger_of
from pptalk.spec.access.withholding import MEMBERS
from pptalk.spec.model import Operation
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.leaves import inputs_of
from pptalk.spec.operations.reading import read_operation
from pptalk.spec.pointers import Node, as_texts
from pptalk.spec.words import LISTS, Words, holds, singular, words_of


@dataclass(frozen=True, slots=True)
class OperationOutline:
    id: str
    method: str
    path: str
    summary: str
    heading: str  # its first tag, under which the API's documentation lists it
    members: bool  # it has `x-members` of its own
    offered: bool  # it can be served, and `x-chat` does not turn it off
    obstacle: str  # why chat cannot serve it, as in "it takes a file upload"; empty when it can
    caution: str  # why it should start unticked, as in "it deletes something"; empty when it is harmless
    operation: Operation | None  # None when there is an obstacle


def outline(document: Node) -> list[OperationOutline]:
    outlines = []
    for endpoint in endpoints_of(document):
        inputs = inputs_of(document, endpoint)
        operation = None if inputs.obstacle else read_operation(document, endpoint, inputs)
        outlines.append(
            OperationOutline(
                id=endpoint.id,
                method=endpoint.method,
                path=endpoint.path,
                summary=endpoint.summary,
                heading=next(iter(as_texts(endpoint.node.get("tags"))), ""),
                members=endpoint.node.get(MEMBERS) is True,
                offered=operation is not None and operation.chat,
                obstacle=inputs.obstacle,
                caution=caution_about(document, endpoint),
                operation=operation,
            )
        )
    return outlines


def _keeps_records(endpoint: Endpoint, words: Words) -> bool:
    """Adding a dish or editing a price, as against making or moving a booking."""
    verb, noun = endpoint.words[0], singular(endpoint.words[-1])
    if endpoint.only_reads or holds(words, "customers_own"):
        return False
    is_new_stock = verb in ("add", "create", "new", "post") and noun in LISTS["stock"]
    return is_new_stock or verb in LISTS["editing_verbs"]


def caution_about(document: Node, endpoint: Endpoint) -> str:
    node = endpoint.node
    if danger := danger_of(document, endpoint):
        return danger.value
    names = (endpoint.id, endpoint.path, *as_texts(node.get("tags")))
    words = tuple(singular(word) for name in names for word in words_of(name))
    if _keeps_records(endpoint, words):
        return "it changes your own records"
    if node.get("deprecated") is True:
        return "it is deprecated"
    if endpoint.method in ("HEAD", "OPTIONS", "TRACE"):
        return "it returns nothing that a customer could read"
    return ""
