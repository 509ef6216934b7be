"""Checks on what PPTalk adds to OpenAPI, and on whether the service can be reached by chat."""

from __future__ import annotations

import json
import re
from difflib import get_close_matches
from itertools import islice
from urllib.parse import urlsplit

from pptalk.spec.bookings.booking_fields import booking_fields, choice_fields
from pptalk.spec.bookings.capacity import faults_in
from pptalk.spec.bookings.hours import is_a_zone, why_unreadable
from pptalk.spec.bookings.sharing import holder_of
from pptalk.spec.documents.findings import Findings
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind, Operation
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of, is_absolute, server_url
from pptalk.spec.operations.fields import INTERNAL_SOURCES, KIND_NAMES
from pptalk.spec.operations.leaves import Leaf, inputs_of
from pptalk.spec.operations.reading import read_operation
from pptalk.spec.pointers import as_list, as_object, as_text, child
from pptalk.spec.words import listed

MAX_OPERATIONS = 2000
MAX_FIELDS = 20_000
MAX_NAME_LENGTH = 200
HIDDEN = "(hidden)"  # what the registry shows the public in place of a secret
_CHOICES = {"x-kind": KIND_NAMES, "x-direction": ("future", "past", "any")}
_OPERATION_KEYS = {"x-confirm": bool, "x-chat": bool, "x-intent": str, "x-result": str, "x-members": bool}
_FIELD_KEYS: dict[str, type] = {
    "x-custom-question": str,
    "x-label": str,
    "x-other-questions": list,
    "x-synonyms": dict,
    "x-chat": bool,
}
_INFO_KEYS = {
    "x-domain": str,
    "x-facts": dict,
    "x-hosted": bool,
    "x-members": bool,
    "x-own-key": bool,
    "x-records": bool,
}
_FAQ_ENTRY = '{question: "Is there parking?", answer: "Yes, behind the building."}'
_TYPE_NAMES = {bool: "true or false, without quotes", str: "text", list: "a list", dict: "keys and values"}


def check_extent(findings: Findings) -> bool:
    """Every worker reads every service, so none may take long to read."""
    endpoints = list(islice(endpoints_of(findings.document), MAX_OPERATIONS + 1))
    fix = "Keep under paths just the requests that customers make."
    if not endpoints:
        findings.refuse("/paths", "The document has no operations.", "Describe a request under paths.")
        return False
    if len(endpoints) > MAX_OPERATIONS:
        findings.refuse("/paths", f"The document has more than {MAX_OPERATIONS:,} operations.", fix)
        return False
    fields = work = 0
    for endpoint in endpoints:
        inputs = inputs_of(findings.document, endpoint)
        fields, work = fields + len(inputs.leaves), work + inputs.work
        if fields > MAX_FIELDS or work > 20 * MAX_FIELDS:
            findings.refuse("/paths", f"Unfolded, the requests hold more than {MAX_FIELDS:,} fields.", fix)
            return False
    return True


def check_extensions(findings: Findings) -> list[Operation]:
    """Gives the operations that chat can serve."""
    document = findings.document
    info = as_object(document.get("info"))
    _check_types(findings, info, _INFO_KEYS, "/info", "info")
    _check_what_is_told(findings, info)
    for pointer, node in {"": document, **{e.item_pointer: e.item for e in endpoints_of(document)}}.items():
        for key in node.keys() & {"x-members", "x-own-key"}:  # ignoring it would leave the service open
            fix = "Move it under info, or put x-members on each operation."
            findings.refuse(child(pointer, key), f"{key} has no effect here.", fix)
    served: list[tuple[Endpoint, Operation, list[Leaf]]] = []
    for endpoint in endpoints_of(document):
        _check_types(findings, endpoint.node, _OPERATION_KEYS, endpoint.pointer, endpoint.place)
        inputs = inputs_of(document, endpoint)
        if not inputs.obstacle:
            served.append((endpoint, read_operation(document, endpoint, inputs), inputs.leaves))
        elif endpoint.node.get("x-chat") is not False:
            findings.warn(endpoint.pointer, f"{endpoint.place} is left out of the chat: {inputs.obstacle}.")
    operations = {operation.id: operation for _, operation, _ in served}
    if not any(operation.chat for operation in operations.values()):
        findings.warn("/paths", "No operation is offered in chat.", "Offer one that takes JSON or a form.")
    for endpoint, operation, leaves in served:
        if info.get("x-hosted") is not True:
            _check_server(findings, server_url(document, endpoint))
        _check_availability(findings, endpoint, operation, operations)
        _check_warning(findings, endpoint, operation)
        for leaf in leaves:
            if leaf.name in operation.fields and any(key.startswith("x-") for key in leaf.keywords):
                noun = "property" if leaf.wire.place == "body" else "parameter"
                place = f'{endpoint.place}, {noun} "{leaf.name}"'
                _check_field(findings, operation.fields[leaf.name], leaf, place, operations)
                _check_values(findings, operation.fields[leaf.name], leaf, place)
                _check_summary(findings, operation.fields[leaf.name], leaf, place)
    return list(operations.values())


def _check_types(findings: Findings, node: Json, types: dict[str, type], pointer: str, place: str) -> None:
    for key, wanted in types.items():
        if node.get(key) is not None and not isinstance(node[key], wanted):
            message = f"{place}: {key} is {_shown(node[key])}, which cannot be used."
            findings.refuse(child(pointer, key), message, f"Write it as {_TYPE_NAMES[wanted]}.")


def _check_what_is_told(findings: Findings, info: Json) -> None:
    """Warnings only: documents that were registered before these keys had a meaning must stay served."""

    def warn(key: str, fault: str, fix: str) -> None:
        if info.get(key) is not None:
            findings.warn(child("/info", key), f"info: {key} is {_shown(info[key])}, {fault}.", fix)

    hours, faq = info.get("x-hours"), info.get("x-faq")
    if why := why_unreadable(as_text(hours)) if isinstance(hours, str) else "it is not text":
        fix = 'Write it as "Tu-Su 12:00-22:00; Dec 25 off". Hours in plain words can go under x-facts.'
        warn("x-hours", f"which is ignored: {why}", fix)
    if not is_a_zone(as_text(info.get("x-timezone"))):
        fix = 'Give the IANA name of the zone, such as "Europe/Madrid" or "America/New_York".'
        warn("x-timezone", "which is no known time zone, so the hours are read on the customer's clock", fix)
    if not isinstance(info.get("x-unlisted"), bool):
        warn("x-unlisted", "which is ignored, so the service is listed", f"Write it as {_TYPE_NAMES[bool]}.")
    if not isinstance(faq, list):
        warn("x-faq", "which is not a list", f"Write it as [{_FAQ_ENTRY}].")
        return
    for index, entry in enumerate(faq):
        if lacking := [
            key for key in ("question", "answer") if not _says_something(as_object(entry).get(key))
        ]:
            message = f"info: an entry of x-faq has no {' and no '.join(lacking)}, so it is ignored."
            findings.warn(child("/info/x-faq", index), message, f"Write it as {_FAQ_ENTRY}.")


def _check_availability(
    findings: Findings, endpoint: Endpoint, operation: Operation, operations: dict[str, Operation]
) -> None:
    """Warnings only, for the same reason."""

    def warn(key: str, fault: str, fix: str) -> None:
        findings.warn(child(endpoint.pointer, key), f"{endpoint.place}: {key} {fault}.", fix)

    check, when = operations.get(operation.check), booking_fields(operation)
    if "x-check" in endpoint.node and (check is None or check.confirm):
        warn("x-check", "names no operation that only reads, so it is ignored", "Give its operationId.")
    if "x-capacity" not in endpoint.node:
        return
    if as_object(findings.document.get("info")).get("x-hosted") is not True:
        warn("x-capacity", "is ignored, as your own system takes the bookings", "Set x-hosted under info.")
    elif when.day is None or not operation.confirm:
        fix = "Put it on an operation that books, and give that a date."
        warn("x-capacity", "is ignored, as no field says when the booking is", fix)
    else:
        counters = [
            name for name, own in operation.fields.items() if own.kind is Kind.INTEGER and not own.many
        ]
        has_an_end = bool(when.end_day or when.end_time)
        choices = {name: list(map(str, own.options)) for name, own in choice_fields(operation).items()}
        written = endpoint.node["x-capacity"]
        for fault, fix in faults_in(written, counters, choices, has_an_end=has_an_end):
            warn("x-capacity", fault, fix)
        if "shares" in as_object(written):
            dated = {id: own for id, own in operations.items() if own.confirm and booking_fields(own).day}
            holders = [
                id for id, own in dated.items() if own is not operation and holder_of(own, dated) is own
            ]
            holder = holder_of(operation, dated)
            if holder is None or holder is operation:
                fix = f"Name {listed(holders)}" if holders else "Give another operation places, and name it"
                warn("x-capacity", "shares with no operation that has places", f"{fix}, or leave shares out.")


def _check_warning(findings: Findings, endpoint: Endpoint, operation: Operation) -> None:
    """Warnings only, as other tools write this key too."""
    written, pointer = endpoint.node.get("x-warning"), child(endpoint.pointer, "x-warning")
    if written is not None and not operation.warning:
        message = f"{endpoint.place}: x-warning is {_shown(written)}, which is ignored."
        findings.warn(pointer, message, 'Write it as a sentence: "Your photos are deleted too."')
    elif operation.warning and not operation.confirm:
        message = f"{endpoint.place}: x-warning is not shown, as the request is sent without a summary."
        findings.warn(pointer, message, "Set x-confirm: true on the operation.")


def _check_summary(findings: Findings, field: Field, leaf: Leaf, place: str) -> None:
    """Warnings only, for the same reason."""
    if (written := leaf.keywords.get("x-summary")) is None:
        return
    if field.kind is not Kind.BOOLEAN or field.many:
        fault, fix = "is ignored, as the field is not one yes or no", "Put it on a field of type boolean."
    elif not field.summary or len(field.summary) < len(written):
        fault = f"is {_shown(written)}, {'some of which' if field.summary else 'which'} is ignored"
        fix = 'Write it as {true: "It will be wrapped.", false: "It will not be wrapped."}.'
    elif not field.required and not isinstance(field.schema.get("default"), bool):
        fault = "is shown only when the customer gives a value, as the field has no default"
        fix = "Set default to what your service assumes: true or false."
    else:
        return
    findings.warn(leaf.pointer, f"{place}: x-summary {fault}.", fix)


def _says_something(value: Json) -> bool:
    """A number, a flag or a list is told in words, as a fact is."""
    return bool(as_text(value)) if isinstance(value, str) else value not in (None, [], {})


def _check_server(findings: Findings, url: str) -> None:
    if not is_absolute(url):
        known = f'The server "{url}" is not a full address' if url else "The document names no server"
        fix = "Give the address of your API, such as https://api.example.com, under servers."
        findings.warn("/servers", f"{known}, so no request can be sent yet.", fix)
        return
    try:
        parts = urlsplit(url)
        holds_secret = parts.port != -1 and (parts.username is not None or "=" in parts.query)
    except ValueError:
        findings.warn("/servers", f'The server "{url}" is not a valid address.', "Correct its host and port.")
        return
    if holds_secret:
        message = "A server's address holds a password or a query, and anyone may read a registered document."
        findings.refuse("/servers", message, "Take it out, and store credentials in the studio.")


def _check_field(
    findings: Findings, field: Field, leaf: Leaf, place: str, operations: dict[str, Operation]
) -> None:
    keywords = leaf.keywords

    def refuse(key: str, fault: str, fix: str) -> None:
        findings.refuse(leaf.pointer, f"{place}: {key} is {_shown(keywords[key])}, {fault}.", fix)

    _check_types(findings, keywords, _FIELD_KEYS, leaf.pointer, place)
    for key, choices in _CHOICES.items():
        if key in keywords and keywords[key] not in choices:
            refuse(key, "which PPTalk does not know", f"Use {listed(choices, most=20)}.")
    for key in ("x-earliest", "x-latest"):
        if key in keywords and not re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", str(keywords[key])):
            refuse(key, "which is not a time of day", 'Write it as "09:30".')
    closed = {str(day).lower() for day in as_list(keywords.get("x-closed"))}
    if not closed < set(WEEKDAYS):
        refuse("x-closed", "which is not some of the days of the week", "Write it as [monday, tuesday].")
    if isinstance(internal := keywords.get("x-internal"), dict):
        if internal.get("source") not in INTERNAL_SOURCES:
            refuse("x-internal", "which has no known source", f"Set source to {listed(INTERNAL_SOURCES)}.")
        elif internal["source"] == "constant" and internal.get("value", HIDDEN) == HIDDEN:
            refuse("x-internal", "a constant with no value", "Add the value to send.")
    if "x-after" in keywords and field.after in (None, field.name):
        refuse("x-after", "which is no other field of this operation", "Name the date that this one follows.")
    if (
        keywords.get("x-choices", False) is not False
        and as_object(keywords["x-choices"]).get("inferred") is not True
        and as_text(as_object(keywords["x-choices"]).get("operation")) not in operations
    ):
        near = get_close_matches(field.lookup.operation if field.lookup else "", operations, 1)
        fix = (
            f'Did you mean "{near[0]}"?'
            if near
            else "Set operation to the operationId that lists the choices."
        )
        if isinstance(keywords["x-choices"], dict):  # other tools put a plain list under this key
            refuse("x-choices", "which names no operation of this document", fix)
    elif field.lookup and operations[field.lookup.operation].confirm:
        fix = "Name one that only reads, or set x-confirm: false on it."
        refuse("x-choices", "but that operation may change something, and would be called unasked", fix)


def _check_values(findings: Findings, field: Field, leaf: Leaf, place: str) -> None:
    written = leaf.keywords.get("x-value")
    if written not in (None, []) and not field.offered:
        fix = "Give a text, a number, true or false, or a list of them."
        findings.refuse(
            leaf.pointer, f"{place}: x-value is {_shown(written)}, which nobody can ask for.", fix
        )
    for value in field.offered:
        if not (reason := why_invalid(field, value)):
            continue
        if field.options:
            fault = f"but the enum allows {listed(field.options)}, so no customer could be matched to it."
            fix = f"Use one of those, or add {_shown(value)} to the enum."
        else:
            fault, fix = f"which its own schema refuses. {reason}", "Change the value or the schema."
        findings.refuse(leaf.pointer, f"{place}: x-value is {_shown(value)}, {fault}", fix)


def _shown(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else text[:79] + "…"
