"""What one task leaves for the next: the user's own details, and results to refer to."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chatbot.dialogue.records.pages import MOST_LISTED, items_in
from chatbot.dialogue.state import Result, State
from chatbot.dialogue.world import Directory, Form, Intent
from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.spec.words import split_name

REFERENCE_WORDS = frozenset({"reference", "ref", "id", "code", "confirmation", "number", "uuid"})

_DETAILS = {Kind.PERSON: "name", Kind.PHONE: "phone", Kind.EMAIL: "email"}
_NAME_PARTS = {"first": 0, "given": 0, "forename": 0, "firstname": 0, "last": 1, "family": 1, "surname": 1,
               "lastname": 1}  # fmt: skip
# A field named with any other word ("recipient", "stylist") is about somebody else.
_OWN_WORDS = frozenset(_NAME_PARTS) | {
    "name", "fullname", "full", "your", "my", "user", "customer", "client", "guest", "lead", "main",
    "booking", "reservation", "order", "holder", "passenger", "rider", "visitor", "patient", "sender", "for",
    "under", "booked", "by", "phone", "telephone", "tel", "mobile", "cell", "number", "no", "email",
    "e", "mail", "contact", "address", "details", "info", "owner", "member", "applicant", "renter",
}  # fmt: skip
_SOMEBODY_ELSE = re.compile(r"recipient|receiving|receiver|friend|child|\bpet\b|emergency|\bnew\b", re.I)


def own_detail(field: Field) -> str | None:
    """Which of the user's own details the field holds, if any."""
    words = split_name(field.name)
    if field.kind not in _DETAILS or field.many or not _OWN_WORDS.issuperset(words):
        return None
    if _SOMEBODY_ELSE.search(field.description):
        return None
    part = next((_NAME_PARTS[word] for word in words if word in _NAME_PARTS), None)
    return ("first name", "last name")[part] if part is not None else _DETAILS[field.kind]


def is_the_users_own(form: Form) -> bool:
    """The name and phone in a booking are the user's. Those in a record are somebody else's."""
    return not (form.operation and form.operation.resource) or form.intent.verb in ("book", "order")


def with_details(about_user: Mapping[str, str], form: Form, values: Mapping[str, Json]) -> dict[str, str]:
    given = {d: values[name] for name, f in form.fields.items() if name in values and (d := own_detail(f))}
    if " " in given.get("name", ""):
        given["first name"], given["last name"] = given["name"].rsplit(" ", 1)
    elif "first name" in given and "last name" in given:
        given["name"] = f"{given['first name']} {given['last name']}"
    return {**about_user, **given}


def with_name(about_user: Mapping[str, str], name: str) -> dict[str, str]:
    others = {detail: value for detail, value in about_user.items() if not detail.endswith("name")}
    parts = zip(("first name", "last name"), name.rsplit(" ", 1), strict=False)
    return {**others, "name": name, **dict(parts)}


def result_for(state: State, intent: Intent, directory: Directory) -> Result | None:
    """The latest result that a new task of this intent would naturally be about."""
    for result in reversed(state.results):
        service = directory.service(result.service)
        operation = service and directory.operation(intent, service)
        done = directory.intent(result.intent)
        if operation and not (done and done.groups & intent.groups):
            refers = any(_reference_in(_facts(result), f) is not None for f in operation.fields.values())
            if refers or (result is state.results[-1] and not result.changed):
                return result
    return None


def follow_up(verb: str, state: State, directory: Directory) -> Intent | None:
    """What "cancel it" or "that one" would do with the latest result, if only one task fits."""
    for result in reversed(state.results):
        if service := directory.service(result.service):
            fitting = [intent for intent in directory.intents_of(service) if intent.verb == verb]
            latest = directory.intent(result.intent)
            if len(fitting) == 1 and latest is not fitting[0]:
                return fitting[0]
            if latest and latest.verb == "cancel":
                break
    return None


def recalled(field: Field, state: State, form: Form, directory: Directory) -> Json:
    """A value for a needed field from earlier in the conversation, or None."""
    if detail := own_detail(field):
        return state.about_user.get(detail) if is_the_users_own(form) else None
    result = result_for(state, form.intent, directory)
    if result is None or form.service is None or result.service != form.service.id:
        return None
    if form.operation and form.operation.resource and field.name != form.operation.resource.target:
        return None  # what one record holds says nothing of the next
    if field.kind is Kind.REFERENCE:
        return _reference_in(_facts(result), field)
    if field.kind is Kind.FREE_TEXT:
        return None  # a reply's "message" is not the user's
    # A search's values describe what is wanted next; a booking's are what is about to be changed.
    return None if result.changed else _facts(result).get(field.name)


def digest_reply(body: Json, operation: Operation) -> tuple[dict[str, Json], tuple[dict[str, Json], ...]]:
    """The plain values and the list in a service's reply."""
    items = [] if operation.resource else items_in(body, operation) or []  # records are kept with their type
    return _plain(body), tuple(_plain(i) if isinstance(i, dict) else {"name": i} for i in items[:MOST_LISTED])


def reference_of(facts: Mapping[str, Json], service: Service | None = None) -> Json:
    """The code by which the service knows what it just made."""
    plain = [name for name, value in facts.items() if isinstance(value, str | int)]
    named = [name for name in plain if (words := split_name(name)) and words[-1] in REFERENCE_WORDS]
    for hint in ({"reference", "ref"}, {"confirmation"}, {"id", "uuid"}, {"booking", "order", "reservation"}):
        for name in named:
            if hint.intersection(split_name(name)):
                return facts[name]
    fields = (
        field for own in (service.operations.values() if service else ()) for field in own.fields.values()
    )
    taken = {
        field.name
        for field in fields
        if field.wire.place == "path" or field.kind is Kind.REFERENCE or field.name.endswith("_no")
    }
    return next((facts[name] for name in plain if name in taken), None)


def _facts(result: Result) -> dict[str, Json]:
    picked = 0 if result.picked is None and len(result.items) == 1 else result.picked
    return {**result.values, **result.facts, **({} if picked is None else result.items[picked])}


def _reference_in(facts: Mapping[str, Json], field: Field) -> Json:
    if field.kind is not Kind.REFERENCE or not field.required or field.internal:
        return None
    found = facts.get(field.name, reference_of(facts))
    if found is not None and field.schema.get("type") != "integer":
        return str(found)
    return int(found) if isinstance(found, str) and found.isdecimal() else found


def _plain(body: Json) -> dict[str, Json]:
    if not isinstance(body, dict):
        return {}
    nested = [value for value in body.values() if isinstance(value, dict)]
    # Many services wrap their answer: {"booking": {...}}.
    merged = {**nested[0], **body} if len(nested) == 1 else body
    plain = [(str(name), value) for name, value in merged.items() if isinstance(value, str | int | float)]
    return {name: value[:2000] if isinstance(value, str) else value for name, value in plain[:20]}
