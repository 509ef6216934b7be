"""What an operation's name says: its kind of verb and what it acts on."""

from __future__ import annotations

from pptalk.spec.model import Operation, Service
from pptalk.spec.words import singular, split_name

# In order of precedence: "cancelBooking" cancels.
_VERBS = {
    "cancel": {"cancel", "cancellation"},
    "change": {"change", "modify", "update", "edit", "amend", "reschedule", "move"},
    "delete": {"delete", "remove"},
    "find": {"find", "search", "browse", "list"},
    "get": {"get", "check", "look", "lookup", "view", "show", "retrieve", "fetch", "info", "information"},
    "book": {"book", "reserve", "schedule", "booking", "reservation", "rent", "hire", "rental"},
    "order": {"order", "buy", "purchase"},
}
_EMPTY_WORDS = frozenset(
    {"make", "create", "new", "post", "place", "add", "a", "an", "the", "my", "up", "by"}
)


def verb_of(intent_name: str) -> str:
    words = [singular(word) for word in split_name(intent_name)]
    return next((verb for verb, forms in _VERBS.items() if forms.intersection(words)), "".join(words[:1]))


def nouns_of(intent_name: str) -> frozenset[str]:
    verb = verb_of(intent_name)
    return frozenset(map(singular, split_name(intent_name))) - _VERBS.get(verb, {verb}) - _EMPTY_WORDS


def domain_of(service: Service) -> str:
    return " ".join(map(singular, split_name(service.domain)))


def summary_of(service: Service, operation: Operation) -> str:
    """Without the business's name, so that competitors' summaries can be equal."""
    return operation.summary.replace(service.name, service.domain) if service.domain else operation.summary


def key_of(service: Service, operation: Operation) -> str:
    """Operations with the same key are the same intent without further ado."""
    return f"{domain_of(service)}/{operation.intent}"
