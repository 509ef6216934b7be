"""An uploaded document with its owner's changes. Whatever the owner left alone stays as it was written."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from oas_converter.editing import write_keys
from oas_converter.outline import outline
from oas_converter.studio.access import needs_a_key, read_access
from oas_converter.studio.answers import (
    Answers,
    FieldReview,
    Mistakes,
    OperationReview,
    Places,
    items,
    lines,
    typed_items,
)
from oas_converter.studio.business import put, read_business, read_delivery
from oas_converter.studio.places import CAPACITY, bookable, holders_for, read_places, write_places
from pptalk.spec.access.withholding import MEMBERS, is_switched_off
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind, Operation
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.fields import held, read_fields
from pptalk.spec.operations.leaves import Leaf, inputs_of
from pptalk.spec.operations.reading import read_operation, read_service
from pptalk.spec.pointers import Node, as_list, as_object
from pptalk.spreadsheet import as_text
from pptalk.store.contract import Document

SOURCES = {
    "customer": "Ask the customer",
    "offered": "Customers choose a business by it",
    "constant": "Always the same",
    "secret": "A secret, such as a key",
    "user": "The signed-in customer",
    "now": "The present date and time",
    "timezone": "The customer's time zone",
    "off": "Nowhere: switch it off",
}


@dataclass(frozen=True, slots=True)
class Place:
    """Where a field is defined. The fields that share a place are reviewed as one."""

    pointer: str
    field: Field
    twins: tuple[str, ...]  # the names of the operation's other fields that are defined there
    is_off: bool  # the document switches it off
    choices: Node  # its `x-choices`, if any


@dataclass(frozen=True, slots=True)
class Reviewable:
    operation: Operation
    places: Sequence[Place]


def first_answers(document: Document, *, published: bool) -> Answers:
    """In a new upload, what could do harm starts unticked, and what needs a key starts as members only."""
    service, operations = read_service(document), outline(document)
    business, access = read_business(document, service), read_access(document)
    withheld = set()
    if not published:
        # For members too, or a lookup could still show strangers what an unticked list holds.
        withheld = {one.id for one in operations if one.offered and one.caution}
        if MEMBERS not in document["info"] and needs_a_key(document, service):
            access.who = "members"
        # The title was written for programmers.
        business.name = re.sub(r"(?i)(?<=\w) +(REST |Web )?API( v?[\d.]+)?$", "", business.name)
    return Answers(
        business=business,
        delivery=read_delivery(document),
        access=access,
        offered=[one.id for one in operations if one.offered and one.id not in withheld],
        for_members=[one.id for one in operations if one.members or one.id in withheld],
    )


def reviewable(document: Document, endpoint: Endpoint) -> Reviewable:
    inputs = inputs_of(document, endpoint)
    operation = read_operation(document, endpoint, inputs)
    fields = read_fields(endpoint, inputs.leaves, endpoint.only_reads)  # also those that are switched off
    leaves: dict[str, list[Leaf]] = {}
    for leaf in inputs.leaves:
        if leaf.pointer:
            leaves.setdefault(leaf.pointer, []).append(leaf)
    places = [
        Place(
            pointer,
            fields[first.name],
            tuple(leaf.name for leaf in rest),
            is_switched_off(first),
            as_object(first.keywords.get("x-choices")),
        )
        for pointer, (first, *rest) in leaves.items()
    ]
    return Reviewable(operation, places)


def operation_review(operation: Operation) -> OperationReview:
    return OperationReview(
        summary=operation.summary,
        examples="\n".join(operation.examples),
        result=operation.result or "",
        confirm=operation.confirm,
    )


def field_review(place: Place, changes: Mapping[str, str] | None = None) -> FieldReview:
    field = place.field
    source = field.internal.source if field.internal else "offered" if field.offered else "customer"
    values = list(map(as_text, as_list(field.internal.value))) if field.internal else []
    own = typed_items(values) if field.many else ", ".join(values)
    written = FieldReview(
        label=field.label,
        question=field.question,
        source="off" if place.is_off else source,
        offered=typed_items(list(map(as_text, field.offered))),
        constant=own if source == "constant" else "",
        secret=own if source == "secret" else "",
    )
    review = written.model_copy(update=changes)
    # A shared field that is switched off for one operation may be required by another.
    return (
        review.model_copy(update={"source": source}) if review.source == "off" and field.required else review
    )


def note_review(
    answers: Answers, task: Reviewable, review: OperationReview, fields: Sequence[FieldReview]
) -> None:
    answers.reviews[task.operation.id] = review
    for place, typed in zip(task.places, fields, strict=True):
        written = field_review(place).model_dump()
        changed = {key: text for key, text in typed.model_dump().items() if text != written[key]}
        if place.field.required and answers.changes.get(place.pointer, {}).get("source") == "off":
            changed.setdefault("source", "off")  # another operation's choice, which this page cannot show
        put(answers.changes, place.pointer, changed)


def write_reviews(document: Document, answers: Answers) -> dict[str, Mistakes]:
    """Change the document in place, and return the mistakes by operation id."""
    endpoints = list(endpoints_of(document))
    # All are read before any is written: a shared field must be compared with what the file said.
    tasks = {e.id: reviewable(document, e) for e in endpoints if e.id in answers.offered}
    mistakes: dict[str, Mistakes] = {}
    written: set[str] = set()
    dated = dated_places(document, answers) if answers.places else {}
    for endpoint in endpoints:
        put(endpoint.node, MEMBERS, endpoint.id in answers.for_members or None)
        if endpoint.id not in tasks:
            endpoint.node["x-chat"] = False
            continue
        if endpoint.node.get("x-chat") is False:
            del endpoint.node["x-chat"]
        task, found = tasks[endpoint.id], mistakes.setdefault(endpoint.id, {})
        if review := answers.reviews.get(endpoint.id):
            _write_operation(endpoint.node, operation_review(task.operation), review, found)
        if endpoint.id in answers.places and answers.delivery.to == "studio":
            holders = holders_for(endpoint.id, dated)
            write_places(endpoint.node, task.operation, answers.places[endpoint.id], holders, "places", found)
        for index, place in enumerate(task.places):
            if place.pointer in answers.changes and place.pointer not in written:
                written.add(place.pointer)
                keys = _field_keys(place, answers.changes[place.pointer], f"fields.{index}", found)
                write_keys(document, place.pointer, keys)
    # Also where only unticked operations have the field, so that it is off if one is ticked later.
    for pointer in (
        pointer for pointer, changes in answers.changes.items() if changes.get("source") == "off"
    ):
        write_keys(document, pointer, {"x-chat": False})
    return mistakes


def dated_places(document: Document, answers: Answers, also: str = "") -> dict[str, Places]:
    """By id, as they now stand, of the operations whose places are written or answered, and of `also`."""
    known = (e for e in endpoints_of(document) if e.id in (*answers.places, also) or CAPACITY in e.node)
    return {
        endpoint.id: answers.places.get(endpoint.id) or read_places(endpoint.node.get(CAPACITY))
        for endpoint in known
        if bookable(read_operation(document, endpoint, inputs_of(document, endpoint)))
    }


def switched_off(document: Document) -> set[tuple[str, str]]:
    """Each operation's id with each of its fields that is switched off."""
    return {
        (endpoint.id, leaf.name)
        for endpoint in endpoints_of(document)
        for leaf in inputs_of(document, endpoint).leaves
        if is_switched_off(leaf)
    }


def switch_off(document: Document, answers: Answers, fields: set[tuple[str, str]]) -> None:
    """Notes in the answers those of `fields` that the document has."""
    operations = {id for id, _ in fields}
    for endpoint in (endpoint for endpoint in endpoints_of(document) if endpoint.id in operations):
        for leaf in inputs_of(document, endpoint).leaves:
            if (endpoint.id, leaf.name) in fields and not leaf.needed:
                answers.changes[leaf.pointer] = {"source": "off"}


def _write_operation(
    node: Document, was: OperationReview, review: OperationReview, mistakes: Mistakes
) -> None:
    if not review.summary.strip():
        mistakes["review.summary"] = "Say in a few words what the customer does."
    elif review.summary != was.summary:
        node["summary"] = review.summary.strip()
    if review.examples != was.examples:
        put(node, "x-examples", lines(review.examples))
    if review.result != was.result:
        put(node, "x-result", review.result.strip())
    # Whether to confirm is otherwise guessed from the summary, so a new summary could undo the tick.
    if (review.confirm, review.summary) != (was.confirm, was.summary):
        node["x-confirm"] = review.confirm


def _field_keys(place: Place, changes: Mapping[str, str], at: str, mistakes: Mistakes) -> Document:
    field, review = place.field, field_review(place, changes)
    keys: Document = {}
    if "label" in changes:
        keys["x-label"] = review.label.strip() or None
    if "question" in changes:
        keys |= {"x-custom-question": review.question.strip() or None, "x-other-questions": None}
    if review.source not in SOURCES or changes.get("source") == "off":
        return keys
    if not {"source", review.source} & changes.keys():
        return keys
    if place.is_off:
        keys["x-chat"] = None
    # False overrules the guess that a field which looks like a key is a secret.
    keys |= {"x-value": None, "x-internal": False if field.internal else None}
    try:
        if review.source == "offered":
            values = _values(
                field, items(review.offered), "Say what you offer, or let the customer be asked."
            )
            keys["x-value"] = values[0] if len(values) == 1 else values
        elif review.source == "constant":
            texts = items(review.constant) if field.many else lines(review.constant.replace("\n", " "))
            values = _values(field, texts, "Give the value to send.")
            keys["x-internal"] = {"source": "constant", "value": values if field.many else values[0]}
        elif review.source == "secret":
            keys["x-internal"] = {"source": "secret", "value": review.secret.strip() or field.name}
        elif review.source != "customer":
            keys["x-internal"] = {"source": review.source}
    except ValueError as error:
        mistakes[f"{at}.{review.source}"] = str(error)
    return keys


def _values(field: Field, texts: list[str], when_none: str) -> list[Json]:
    if not texts:
        raise ValueError(when_none)
    known = {as_text(option).casefold(): option for option in field.options}
    if field.kind is Kind.BOOLEAN:
        known = {"yes": True, "no": False}
    values = [known.get(text.casefold(), held(field.kind, text)) for text in texts]
    for value in values:
        if reason := why_invalid(field, value):
            raise ValueError(f"Your system would not accept “{as_text(value)}”. {reason}")
    return values
