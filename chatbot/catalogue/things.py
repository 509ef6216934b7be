"""The things that a service keeps, by how much of the service is about each."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping

from pptalk.spec.model import Field, Kind, Service
from pptalk.spec.words import split_name

_SUBJECTS = frozenset({"topic", "subject", "question", "poll", "survey", "category"})
_EVERYDAY = frozenset({"list", "read", "create", "update", "delete"})


def keeps_records(service: Service) -> bool:
    """A lone update, of something that cannot be listed, does not count."""
    return any(
        op.resource and op.resource.action != "update" and op.chat for op in service.operations.values()
    )


def text_to_relay(fields: Mapping[str, Field]) -> Field | None:
    """The text of a task that does nothing but pass it to somebody who is chosen from a list."""
    needed = [f for f in fields.values() if f.required and not f.internal and f.kind is not Kind.BOOLEAN]
    texts = [field for field in needed if field.kind is Kind.FREE_TEXT and not (field.many or field.lookup)]
    return (
        texts[0] if len(texts) == 1 < len(needed) and all(f.lookup or f is texts[0] for f in needed) else None
    )


def addressee_field(fields: Mapping[str, Field]) -> Field | None:
    looked_up = (field for field in fields.values() if field.required and field.lookup)
    return next((field for field in looked_up if _SUBJECTS.isdisjoint(split_name(field.name))), None)


def prominence(service: Service) -> dict[str, float]:
    """By noun, from 0 to 1. It rises with what can be done to a thing, and with what refers to it."""
    actions, depths = defaultdict[str, set[str]](set), dict[str, int]()
    referred: Counter[str] = Counter()
    for operation in service.operations.values():
        if operation.chat and (own := operation.resource):
            actions[own.noun].add(own.action)
            depths[own.noun] = min(depths.get(own.noun, len(own.nouns)), len(own.nouns))
            referred.update({f.refers.noun for f in operation.fields.values() if f.refers} - {own.noun})
    most = math.log1p(max(referred.values(), default=0)) or 1
    return {
        noun: 0.5 * len(own & _EVERYDAY) / len(_EVERYDAY)
        + 0.4 * math.log1p(referred[noun]) / most
        + 0.1 / max(depths[noun], 1)
        for noun, own in actions.items()
    }
