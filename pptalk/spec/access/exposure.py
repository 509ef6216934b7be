"""What anyone who chats could do or see with a document, and perhaps should not."""

from __future__ import annotations

from dataclasses import dataclass

from pptalk.spec.access.dangers import Danger, danger_of
from pptalk.spec.access.withholding import for_members, is_switched_off
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.leaves import inputs_of
from pptalk.spec.pointers import Node, as_object, as_text


@dataclass(frozen=True, slots=True)
class Exposure:
    endpoint: Endpoint
    danger: Danger
    through: Endpoint | None = None  # it is not offered, but gives this operation its choices


def exposures_in(document: Node) -> list[Exposure]:
    reachable = {one.id: one for one in endpoints_of(document) if not for_members(document, one.node)}
    found: dict[str, Exposure] = {}
    for endpoint in (one for one in reachable.values() if one.node.get("x-chat") is not False):
        if inputs_of(document, endpoint).obstacle:
            continue
        if danger := danger_of(document, endpoint):
            found[endpoint.id] = Exposure(endpoint, danger)
        for id in lookup_sources(document, endpoint) & reachable.keys() - found.keys():
            if danger := danger_of(document, reachable[id]):
                found[id] = Exposure(reachable[id], danger, endpoint)
    return [found[id] for id in reachable if id in found]


def lookup_sources(document: Node, endpoint: Endpoint) -> set[str]:
    """The ids of the operations that give this one's fields their choices."""
    leaves = (leaf for leaf in inputs_of(document, endpoint).leaves if not is_switched_off(leaf))
    return {as_text(as_object(leaf.keywords.get("x-choices")).get("operation")) for leaf in leaves} - {""}
