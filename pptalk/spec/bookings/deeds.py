"""What an owner's own task does to the booking whose reference it quotes."""

from __future__ import annotations

from collections.abc import Mapping

from pptalk.spec.model import Role
from pptalk.spec.words import split_name

DEEDS: Mapping[Role, frozenset[str]] = {
    "cancel": frozenset({"cancel", "cancellation", "delete"}),
    "change": frozenset({"change", "modify", "update", "edit", "amend", "reschedule", "move"}),
    "read": frozenset(
        {"get", "check", "look", "lookup", "view", "show", "see", "find", "retrieve", "status"}
    ),
}
_FILLING = frozenset(split_name("a an the my your i want need to for please request ask up"))


def telling_words(name: str) -> list[str]:
    return [word for word in split_name(name) if word not in _FILLING]


def deed_in(name: str) -> Role | None:
    """By its verb, or by the noun that it ends in: to ask about a cancellation fee cancels nothing."""
    words = telling_words(name)
    if not words or "about" in words or "or" in words:
        return None
    noun = words[words.index("of") - 1] if "of" in words else words[-1]
    telling = [noun] if words[0] == "cancellation" else [words[0], noun]
    return next((role for word in telling for role, verbs in DEEDS.items() if word in verbs), None)
