"""All that a business's document tells a customer, in pieces that can each answer a question."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from chatbot.dialogue.commands import Fact
from pptalk.spec.model import Field, Kind, Service
from pptalk.spec.words import listed

HOURS = Fact("hours", "opening hours")
_MOST_FACTS = 400
_MOST_OPERATIONS, _MOST_OPTIONS = 12, 40
_SENTENCES = re.compile(r"(?<=[a-z0-9)]{2}[.!?])\s+(?=[A-Z])")
_LIMITS = {"minimum": "at least", "maximum": "at most"}


def knowledge_of(service: Service) -> list[Fact]:
    return list(dict.fromkeys(islice(_facts(service), _MOST_FACTS)))


def _facts(service: Service) -> Iterator[Fact]:
    yield HOURS
    yield from (Fact("faq", question, answer) for question, answer in service.faq)
    yield from (Fact("fact", name, text) for name, text in service.facts.items())
    yield from (Fact("tag", tag.name, tag.description, tag.synonyms) for tag in service.tags)
    # What only reads or undoes something says nothing new, and a keeper of records sells nothing.
    selling = [op for op in service.operations.values() if op.chat and op.confirm and op.method != "DELETE"]
    selling = [op for op in selling if not op.resource or op.resource.action == "create"][:_MOST_OPERATIONS]
    for description in (service.description, *(operation.description for operation in selling)):
        yield from (Fact("about", "", sentence) for sentence in _SENTENCES.split(description) if sentence)
    fields = {
        f.name: f for operation in reversed(selling) for f in operation.fields.values() if not f.internal
    }
    for field in fields.values():
        if text := _described(field):
            yield Fact("field", field.label, text, (field.name,))
        for option in (o for o in (field.offered or field.options)[:_MOST_OPTIONS] if isinstance(o, str)):
            yield Fact("option", option, field.label, field.synonyms.get(option, ()))


def _described(field: Field) -> str:
    """Empty where the field only asks for something of the customer's."""
    options = [str(option).replace("_", " ") for option in field.offered or field.options]
    limits = [f"{word} {field.schema[key]}" for key, word in _LIMITS.items() if field.schema.get(key, 0) > 1]
    is_an_extra = field.kind is Kind.BOOLEAN
    if not (options or limits or is_an_extra or re.search(r"[\d£$€;:(]", field.description)):
        return ""
    details = listed(options, "and" if field.offered else "or", _MOST_OPTIONS) or " and ".join(limits)
    details = details or "you can ask for this when you book" * is_an_extra
    return ": ".join(filter(None, [field.description.rstrip(".") or field.label, details]))
