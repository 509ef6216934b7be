"""A document's operations, as an owner needs them to choose which to offer."""

from __future__ import annotations

from dataclasses import dataclass

from pptalk.spec.endpoints import Endpoint, endpoints_of
from pptalk.spec.leaves import inputs_of
from pptalk.spec.model import Operation
from pptalk.spec.pointers import Node, as_texts
from pptalk.spec.reading import read_operation
from pptalk.spec.words import LISTS, Words, holds, singular, words_of


@dataclass(frozen=True, slots=True)
class OperationOutline:
    id: str
    method: str
    path: str
    summary: str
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
    names = (endpoint.id, endpoint.path, *as_texts(node.get("tags")))
    words = tuple(singular(word) for name in names for word in words_of(name))
    said = words_of(endpoint.summary)
    if node.get("x-internal") is True or holds(words, "administration") or holds(said, "staff_only"):
        return "it looks meant for staff or for other programs"
    if not endpoint.only_reads and (endpoint.method == "DELETE" or holds((*words, *said[:1]), "destruction")):
        return "it deletes or resets something"
    if _keeps_records(endpoint, words):
        return "it changes your own records"
    if node.get("deprecated") is True:
        return "it is deprecated"
    if endpoint.method in ("HEAD", "OPTIONS", "TRACE"):
        return "it returns nothing that a customer could read"
    lists_everyone = endpoint.only_reads and holds(
        words_of(endpoint.path.rpartition("/")[2]), "private_records"
    )
    if lists_everyone and not any(leaf.needed for leaf in inputs_of(document, endpoint).leaves):
        return "it may show other customers' details"
    return ""
