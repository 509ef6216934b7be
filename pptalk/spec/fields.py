"""The leaves of an operation, read into fields."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import replace
from typing import get_args

from pptalk.spec.endpoints import Endpoint
from pptalk.spec.kinds import MOMENT_KINDS, Direction, infer_direction, infer_kind, infer_order
from pptalk.spec.leaves import Leaf
from pptalk.spec.model import Field, Internal, Json, Kind, Lookup
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts
from pptalk.spec.questions import Subject, label_for, question_for, short_description
from pptalk.spec.schemas import is_number
from pptalk.spec.wire import EACH, layout_for, samples_of
from pptalk.spec.words import LISTS, Words, holds, lower_first, phrase, plain_text, singular, words_of

KIND_NAMES = tuple(kind.value for kind in Kind)
INTERNAL_SOURCES = ("constant", "secret", "user", "now", "timezone")
_LIMITS = (
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
)
_TEXTS = ("type", "format", "pattern", "x-earliest", "x-latest")
_PLACES = {"path": "address", "query": "request", "header": "header", "cookie": "cookie", "body": "details"}


def read_fields(endpoint: Endpoint, leaves: list[Leaf], only_reads: bool) -> dict[str, Field]:
    task = (*endpoint.words, *words_of(endpoint.summary))
    fields = {leaf.name: _read(leaf, endpoint, task, only_reads) for leaf in leaves}
    moments = [(f.name, words_of(f.name), f.kind) for f in fields.values() if f.kind in MOMENT_KINDS]
    for name, earlier in infer_order(moments).items():
        if fields[name].after is None:
            # What follows a day ahead lies ahead too.
            ahead = fields[earlier].direction == "future" and fields[name].direction == "any"
            fields[name] = replace(
                fields[name], after=earlier, direction="future" if ahead else fields[name].direction
            )
    for leaf in leaves:
        if (after := fields[leaf.name].after) is not None and after not in fields:
            sibling = ".".join((*leaf.names[:-1], after))
            fields[leaf.name] = replace(fields[leaf.name], after=sibling if sibling in fields else None)
    return _told_apart(fields, leaves)


def _read(leaf: Leaf, endpoint: Endpoint, task: Words, only_reads: bool) -> Field:
    keywords = leaf.keywords
    schema = _schema(keywords)
    description = plain_text(as_text(keywords.get("description")), 300)
    words, parent = _words(leaf, endpoint)
    options = [option for option in keywords.get("enum", ()) if not isinstance(option, dict | list)]
    kind = infer_kind(words, parent, description, keywords | schema | {"enum": options})
    if keywords.get("x-kind") in KIND_NAMES and (options or keywords["x-kind"] != "choice"):
        kind = Kind(keywords["x-kind"])
    elif (
        kind is Kind.PERSON
        and words == ("name",)
        and not (parent or description)
        and _names_a_thing(endpoint)
    ):
        kind = Kind.TEXT
    many = EACH in leaf.wire.path
    direction: Direction = "any"
    if keywords.get("x-direction") in get_args(Direction):
        direction = keywords["x-direction"]
    elif kind in (Kind.DATE, Kind.DATETIME):
        direction = infer_direction((*parent, *words), description, task, only_reads)
    ahead = direction == "future" or (not only_reads and holds(task, "plans") and direction != "past")
    subject = Subject(words, kind, description, parent, many, ahead, as_text(keywords.get("x-label")))
    if (
        kind is Kind.INTEGER
        and not options
        and "minimum" not in schema
        and question_for(subject).startswith("How many")
    ):
        # Nobody books for no people, though a party may well have no children.
        schema.setdefault("minimum", 1 if question_for(subject) in _AT_LEAST_ONE else 0)
    if "default" in schema:
        schema["default"] = held(kind, schema["default"])
    offered = _distinct(
        [held(kind, value) for value in as_list(keywords.get("x-value", keywords.get("value")))]
    )
    fewest, most = (int(limit) if is_number(limit) else None for limit in leaf.limits)
    return Field(
        name=leaf.name,
        kind=kind,
        label=label_for(subject),
        question=as_text(keywords.get("x-custom-question")) or question_for(subject),
        other_questions=as_texts(keywords.get("x-other-questions")),
        description=description,
        required=leaf.needed,
        many=many,
        schema=schema,
        min_items=fewest or 0,
        max_items=most,
        options=()
        if kind is Kind.BOOLEAN and len(options) != 1
        else _distinct([held(kind, o) for o in options]),
        synonyms={str(key): as_texts(said) for key, said in as_object(keywords.get("x-synonyms")).items()},
        offered=offered,
        internal=_internal(leaf, words, options, bool(offered)),
        lookup=_lookup(as_object(keywords.get("x-choices"))),
        direction=direction,
        after=as_text(keywords.get("x-after")) or None,
        row=leaf.row,
        required_with=leaf.required_with if leaf.required else None,
        only_if=leaf.only_if,
        nullable=keywords.get("nullable") is True,
        wire=leaf.wire._replace(layout=layout_for(kind, keywords | schema, description)),
    )


_AT_LEAST_ONE = frozenset(f"How many {things}?" for things in LISTS["never_none"])


def _words(leaf: Leaf, endpoint: Endpoint) -> tuple[Words, Words]:
    """The field's own name and its parent's. A bare `id` in a path is named by the segment before it."""
    keys = [key for key in leaf.wire.path if key is not None]
    if not keys:
        is_text = leaf.keywords.get("type") == "string" and len(endpoint.words) > 1
        return endpoint.words[-1:] if is_text and holds(endpoint.words[-1:], "free_text") else ("body",), ()
    parent = words_of(keys[-2]) if len(keys) > 1 else ()
    if leaf.wire.place == "path" and not parent:
        before = endpoint.path.partition(f"/{{{keys[0]}}}")[0].rpartition("/")[2]
        if not before.startswith("{") and words_of(keys[0]) in (
            ("id",),
            ("number",),
            ("name",),
            ("reference",),
        ):
            parent = words_of(before)[-2:]
    return words_of(keys[-1]) or ("value",), parent


def _names_a_thing(endpoint: Endpoint) -> bool:
    """In createProject, an undescribed `name` is the project's. In bookRoom it is the user's."""
    verb, noun = endpoint.words[0], singular(endpoint.words[-1])
    people = (
        LISTS["self_roles"] | LISTS["other_roles"] | LISTS["bookings"] | LISTS["plans"] | LISTS["memberships"]
    )
    return verb in LISTS["record_verbs"] and noun not in people and len(endpoint.words) > 1


def _schema(keywords: Node) -> Node:
    """Only what checks one value, so that equal fields of different services are equal."""
    schema: Node = {key: keywords[key] for key in _LIMITS if is_number(keywords.get(key))}
    for bound in ("Minimum", "Maximum"):  # OpenAPI 3.0 writes these as flags
        if keywords.get(f"exclusive{bound}") is True and bound.lower() in schema:
            schema[f"exclusive{bound}"] = schema.pop(bound.lower())
    schema |= {key: keywords[key] for key in _TEXTS if as_text(keywords.get(key))}
    if as_text(keywords.get("x-pattern")):
        schema["pattern"] = keywords["x-pattern"]
    if keywords.get("default") is not None:
        schema["default"] = keywords["default"]
    if "pattern" in schema and (samples := samples_of(keywords)):
        schema["example"] = samples[0][:80]
    return schema


def held(kind: Kind, value: Json) -> Json:
    """A value from the document as the chatbot holds it: "3" for a number of stars is 3."""
    if isinstance(value, str) and kind in (Kind.INTEGER, Kind.NUMBER, Kind.BOOLEAN):
        try:
            parsed = json.loads(value.lower()[:40], parse_constant=str)
        except ValueError:
            return value
        fits = isinstance(parsed, bool) if kind is Kind.BOOLEAN else is_number(parsed)
        return parsed if fits else value
    if isinstance(value, str) and kind is Kind.TIME and value.count(":") == 2:
        return value[:5]
    return value


def _distinct(values: list[Json]) -> tuple[Json, ...]:
    return tuple(dict.fromkeys(value for value in values if isinstance(value, str | int | float)))


def _internal(leaf: Leaf, words: Words, options: list[Json], discriminative: bool) -> Internal | None:
    written = leaf.keywords.get("x-internal")
    if as_object(written).get("source") in INTERNAL_SOURCES:
        source = as_object(written)["source"]
        return Internal(
            source, as_object(written).get("value", leaf.names[-1] if source == "secret" else None)
        )
    if discriminative or not leaf.required or written is False:
        return None
    if len(options) == 1 and not leaf.keywords.get("nullable") and options[0] is not True:
        return Internal("constant", options[0])
    if leaf.wire.place in ("header", "cookie") and leaf.keywords.get("default") is not None:
        return Internal("constant", leaf.keywords["default"])
    about = as_text(leaf.keywords.get("description")).lower()
    is_token = words == ("token",) and (leaf.wire.place == "header" or about.startswith("auth"))
    # No customer should be asked for the business's API key.
    return (
        Internal("secret", leaf.names[-1]) if leaf.needed and (holds(words, "secrets") or is_token) else None
    )


def _lookup(written: Node) -> Lookup | None:
    if not (operation := as_text(written.get("operation"))):
        return None
    value = as_text(written.get("value")) or "id"
    return Lookup(operation, value, as_text(written.get("label")) or value, as_text(written.get("items")))


def _told_apart(fields: dict[str, Field], leaves: list[Leaf]) -> dict[str, Field]:
    """Two fields that can be asked in one conversation never share a label or a question."""
    labels = Counter((field.label, field.only_if) for field in fields.values())
    questions = Counter((field.question, field.only_if) for field in fields.values())
    if len(labels) == len(questions) == len(fields):
        return fields
    described = Counter(short_description(field.description) for field in fields.values())
    for leaf in leaves:
        field = fields[leaf.name]
        own = short_description(field.description)
        own = own if described[own] == 1 else ""
        outer = phrase(
            word for key in leaf.wire.path[:-1] if key and key != leaf.names[-1] for word in words_of(key)
        )
        label, question = field.label, field.question
        if labels[label, field.only_if] > 1:
            if outer:
                label = label if label.startswith(outer) else f"{outer} {label}"
            elif own or len(leaf.names) > 1:
                label = own or f"{label} in the {_PLACES.get(leaf.wire.place, 'details')}"
        if questions[question, field.only_if] > 1:
            if outer:
                question = f"For the {outer}, {lower_first(question)}"
            elif label != field.label or labels[label, field.only_if] == 1:
                question = (
                    f"What is the {label}?"
                    if field.kind is not Kind.BOOLEAN
                    else f"{question[:-1]} ({label})?"
                )
        fields[leaf.name] = replace(field, label=label, question=question)
    return fields
