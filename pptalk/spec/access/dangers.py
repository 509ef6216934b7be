"""Operations that should not be open to anyone who chats, told from their names, words and fields."""

from __future__ import annotations

import re
from enum import StrEnum

from pptalk.spec.operations.endpoints import PLACEHOLDER, Endpoint
from pptalk.spec.operations.leaves import Leaf, inputs_of
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts
from pptalk.spec.words import LISTS, Words, holds, singular, words_of


class Danger(StrEnum):
    STAFF = "it looks meant for staff or for other programs"
    DELETES = "it deletes or resets something"
    ACCESS = "it can change who has access"
    MONEY = "it moves money"
    KEYS = "it may show keys or passwords"
    PRIVATE = "it may show other customers' details"


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_BOOKINGS = LISTS["bookings"] | _set("delivery hire lesson pickup rental ride stay table ticket trip visit")
_EVERYTHING = _set("all every bulk batch")
_DESTRUCTION = _set("discard expunge prune terminate trash unlink")
_ACCESS = _set(
    "access acl administrator allowlist authorise authorize authorization collaborator demote entitlement "
    "grant hook impersonate invitation invite key kick maintainer member mirror moderator overwrite "
    "ownership passcode password permission privilege promote protection role share shared sharing "
    "subaccount sudo suspend team unban unblock unlock user whitelist"
)
_ACCESS_FIELDS = _set("access_level acl admin is_admin is_staff is_superuser new_owner permission role")
_MONEY = _set(
    "balance capture cashout charge chargeback credit debit deposit disburse disbursement donate donation "
    "fund pay payment payout payroll refund reimburse reimbursement remit remittance settle settlement "
    "top_up topup transaction wire withdraw withdrawal"
)
_BUYING = _set("buy checkout purchase sell")
_VISIBILITY_FIELDS = _set("is_private is_public private public visibility")
_KEYS = _set("hook key password")
_STAFF = (
    r"(?:(?:site|system|org\w*|store|shop|account) )?"
    r"(?:staff|admins?|administrators?|employees?|managers?|moderators?|operators?|superusers?|personnel"
    r"|internal|back[- ]office|front[- ]desk|reception(?:ists?)?)"
)
_FOR_STAFF = re.compile(
    rf"\b(?:{_STAFF}(?: members?| users?| use)?[- ]only|{_STAFF} (?:use|endpoint|tool)\b"
    rf"|only (?:\w+ ){{0,4}}{_STAFF}\b"
    rf"|(?:restricted|reserved|limited|intended|meant|used|available) (?:to|for|by) (?:\w+ )?{_STAFF}\b"
    rf"|(?:requires?|required|needs?|must (?:be|have)) (?:\w+ ){{0,2}}(?:admin\w*|staff|superuser|manager)\b"
    rf"|{_STAFF} (?:access|rights|role|privileges?|permissions?|token|key|login)\b"
    rf"|(?:lets|allows) (?:\w+ )?{_STAFF}\b|not (?:\w+ )?for (?:customers?|guests?|the public|public use))"
    rf"|(?:^|[.(\[] ?)(?:for (?:\w+ )?{_STAFF}\b|{_STAFF}[:)\]])"
)


def danger_of(document: Node, endpoint: Endpoint) -> Danger | None:
    node = endpoint.node
    own = _singulars(endpoint.id, PLACEHOLDER.sub("", endpoint.path))
    tags = as_texts(node.get("tags"))
    said = words_of(endpoint.summary)
    named = (*_singulars(endpoint.id, endpoint.path), *_singulars(*tags))
    title = said if "summary" in node else said[:1]  # a description may mention staff in passing
    if node.get("x-internal") is True or holds(named, "administration") or holds(title, "staff_only"):
        return Danger.STAFF
    if _is_described_as_for_staff(document, endpoint):
        return Danger.STAFF
    if endpoint.only_reads:
        return _danger_in_reading(document, endpoint)
    leaves = inputs_of(document, endpoint).leaves
    # Of the summary, only what is done and to what: the rest explains.
    words = frozenset((*own, *map(singular, said[:4])))
    if "cancel" in words and words & _BOOKINGS and not words & (_EVERYTHING | _MONEY):
        return None if any(leaf.needed for leaf in leaves) else Danger.DELETES
    deeds = (*named, *map(singular, said[:1]))
    if endpoint.method == "DELETE" or holds(deeds, "destruction") or _DESTRUCTION & words:
        return Danger.DELETES
    if "cancel" in words and words & _EVERYTHING:
        return Danger.DELETES
    fields = {"_".join(_singulars(leaf.names[0])) for leaf in leaves}
    is_booking = said[:1] in (("book",), ("reserve",)) or endpoint.words[0] in ("book", "reserve")
    if not is_booking and _moves_money(words, own, leaves):
        return Danger.MONEY
    is_own = is_booking or _singulars(endpoint.path.rpartition("/")[2])[-1:] in {(one,) for one in _BOOKINGS}
    can_publish = endpoint.method in ("PUT", "PATCH") and bool(fields & _VISIBILITY_FIELDS)
    if can_publish or fields & _ACCESS_FIELDS or (not is_own and _changes_access(endpoint, words)):
        return Danger.ACCESS
    return None


def _singulars(*names: str) -> Words:
    return tuple(singular(word) for name in names for word in words_of(name))


def _is_described_as_for_staff(document: Node, endpoint: Endpoint) -> bool:
    node, used = endpoint.node, as_texts(endpoint.node.get("tags"))
    groups = [tag for tag in map(as_object, as_list(document.get("tags"))) if tag.get("name") in used]
    texts = [as_text(holder.get("description"))[:2000] for holder in (node, endpoint.item, *groups)]
    if any(_FOR_STAFF.search(text.lower().replace("*", "")) for text in (endpoint.summary, *texts)):
        return True
    ways = [as_object(way) for way in as_list(node.get("security"))]
    needs = [
        _singulars(*way, *(scope for scopes in way.values() for scope in as_texts(scopes))) for way in ways
    ]
    return bool(needs) and all(holds(words, "staff_only") for words in needs)


def _danger_in_reading(document: Node, endpoint: Endpoint) -> Danger | None:
    things = [segment for segment in endpoint.path.split("/") if segment and "{" not in segment]
    if _KEYS.intersection(_singulars(*things[-1:])):
        return Danger.KEYS
    segments = endpoint.path.rstrip("/").split("/")
    is_search = segments[-1] in LISTS["searching_verbs"]
    if holds(words_of(segments[-2 if is_search else -1]), "private_records"):
        asked = [leaf for leaf in inputs_of(document, endpoint).leaves if leaf.needed]
        return Danger.PRIVATE if is_search or not asked else None
    return None


def _moves_money(words: frozenset[str], own: Words, leaves: list[Leaf]) -> bool:
    if words & _MONEY or {"top", "up"} <= words:
        return True
    if words & _BUYING and not words & _BOOKINGS:
        return True
    asked = {word for leaf in leaves for word in _singulars(leaf.name)}
    has_payee = bool(asked & {"account", "beneficiary", "iban", "payee", "recipient", "wallet"})
    return "amount" in asked and (has_payee or not {"transfer", "send"}.isdisjoint(own))


def _changes_access(endpoint: Endpoint, words: frozenset[str]) -> bool:
    if words & (_ACCESS - {"user"}) or {"add", "membership"} <= words:
        return True
    if "transfer" in words and not words & (_BOOKINGS | LISTS["reading_verbs"]):
        return True
    # Many operations are filed under a user. Few act on one.
    things = [segment for segment in endpoint.path.split("/") if segment and "{" not in segment]
    return _singulars(*things[-1:])[-1:] == ("user",) or _singulars(endpoint.id)[:2] == ("create", "user")
