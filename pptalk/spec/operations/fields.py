"""The leaves of an operation, read into fields."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import replace
from typing import NamedTuple, get_args

from pptalk.spec.http.wire import EACH, layout_for, samples_of
from pptalk.spec.inference.codes import codes_in
from pptalk.spec.inference.descriptions import ROLES, short_description
from pptalk.spec.inference.kinds import MOMENT_KINDS, infer_kind
from pptalk.spec.inference.labels import Subject, label_for
from pptalk.spec.inference.questions import counted, question_for
from pptalk.spec.inference.timing import WEEKDAYS, Direction, Moment, infer_direction, infer_order
from pptalk.spec.model import Field, Internal, Json, Kind, Lookup
from pptalk.spec.operations.endpoints import Endpoint
from pptalk.spec.operations.leaves import Leaf
from pptalk.spec.operations.schemas import is_number
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts
from pptalk.spec.words import LISTS, Words, holds, lower_first, phrase, plain_text, singular, words_of

KIND_NAMES = tuple(kind.value for kind in Kind)
INTERNAL_SOURCES = ("constant", "secret", "user", "now", "timezone")
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_NUMBERS = (*_BOUNDS, "multipleOf", "minLength", "maxLength")
_TEXTS = ("type", "format", "pattern", "x-earliest", "x-latest")
_YES_AND_NO = frozenset({"yes", "no", "y", "n", "true", "false", "0", "1"})
_PLACES = {"path": "address", "query": "request", "header": "header", "cookie": "cookie"}


class _Task(NamedTuple):
    path: str
    id: Words
    words: Words  # of the id and the summary
    only_reads: bool


def read_fields(endpoint: Endpoint, leaves: list[Leaf], only_reads: bool) -> dict[str, Field]:
    id = endpoint.words
    task = _Task(endpoint.path, id, (*id, *words_of(endpoint.summary)), only_reads)
    fields = {leaf.name: _read(leaf, task) for leaf in leaves}
    moments = [Moment(f.name, words_of(f.name), f.kind) for f in fields.values() if f.kind in MOMENT_KINDS]
    inferred = infer_order(moments, task.words)
    for leaf in leaves:
        if written := leaf.keywords.get("x-after", inferred.get(leaf.name)):
            names = (as_text(written), ".".join((*leaf.names[:-1], as_text(written))))
            fields[leaf.name] = replace(
                fields[leaf.name], after=next((n for n in names if n in fields), None)
            )
    return _told_apart(fields, leaves)


def _read(leaf: Leaf, task: _Task) -> Field:
    keywords = leaf.keywords
    schema = _schema(keywords)
    options = [option for option in keywords.get("enum", ()) if not isinstance(option, dict | list)]
    subject, direction = _subject(leaf, task, keywords | schema | {"enum": options})
    kind, written = subject.kind, as_object(keywords.get("x-synonyms"))
    codes = codes_in(as_text(keywords.get("description"))) if schema.get("type") == "integer" else {}
    kind = Kind.INTEGER if codes and kind is Kind.REFERENCE else kind
    if kind is Kind.INTEGER and not options and "minimum" not in schema and (things := counted(subject)):
        # Nobody books for no people, though a party may well have no children.
        schema["minimum"] = 1 if things in LISTS["never_none"] and not task.only_reads else 0
    if "default" in schema:
        schema["default"] = held(kind, schema["default"])
    offered = _distinct(kind, as_list(keywords.get("x-value", keywords.get("value"))))
    fewest, most = (int(limit) if is_number(limit) else None for limit in leaf.limits)
    return Field(
        name=leaf.name,
        kind=kind,
        label=label_for(subject),
        question=as_text(keywords.get("x-custom-question")) or question_for(subject),
        other_questions=as_texts(keywords.get("x-other-questions")),
        description=subject.description,
        required=leaf.needed,
        many=subject.many,
        schema=schema,
        min_items=fewest or 0,
        max_items=most,
        options=() if kind is Kind.BOOLEAN and len(options) != 1 else _distinct(kind, options),
        synonyms=codes | {str(key): as_texts(said) for key, said in written.items()},
        offered=offered,
        internal=_stated_internal(leaf) or (None if offered else _evident_internal(leaf, subject, options)),
        lookup=_lookup(as_object(keywords.get("x-choices"))),
        direction=direction,
        row=leaf.row,
        required_with=leaf.required_with if leaf.required else None,
        only_if=leaf.only_if,
        nullable=keywords.get("nullable") is True,
        wire=leaf.wire._replace(layout=layout_for(kind, keywords | schema, subject.description)),
        summary=_summary_lines(keywords.get("x-summary"))
        if kind is Kind.BOOLEAN and not subject.many
        else {},
    )


def _summary_lines(written: Json) -> dict[str, str]:
    lines = {str(key).lower(): as_text(line) for key, line in as_object(written).items()}
    return {key: line for key, line in lines.items() if line and key in ("true", "false")}


def _subject(leaf: Leaf, task: _Task, keywords: Node) -> tuple[Subject, Direction]:
    description = plain_text(as_text(keywords.get("description")), 300)
    words, parent = _names(leaf, task)
    kind = infer_kind(words, parent, description, keywords)
    if keywords.get("x-kind") in KIND_NAMES and (keywords["enum"] or keywords["x-kind"] != "choice"):
        kind = Kind(keywords["x-kind"])
    elif (
        kind is Kind.PERSON and words == ("name",) and not (parent or description) and _is_about_a_thing(task)
    ):
        kind = Kind.TEXT
    direction: Direction = "any"
    if keywords.get("x-direction") in get_args(Direction):
        direction = keywords["x-direction"]
    elif kind in (Kind.DATE, Kind.DATETIME):
        direction = infer_direction((*parent, *words), description, task.words, task.only_reads)
    plans = holds(task.words, "availability") if task.only_reads else holds(task.words, "plans")
    subject = Subject(
        words=words,
        kind=kind,
        description=description,
        parent=parent,
        many=EACH in leaf.wire.path,
        ahead=direction == "future" if kind in (Kind.DATE, Kind.DATETIME) else plans,
        picks=plans or task.only_reads or task.id[0] not in LISTS["record_verbs"],
        label=as_text(keywords.get("x-label")),
        only_reads=task.only_reads,
        yes_or_no=kind is Kind.CHOICE and {str(option).lower() for option in keywords["enum"]} <= _YES_AND_NO,
    )
    return subject, direction


def _names(leaf: Leaf, task: _Task) -> tuple[Words, Words]:
    """The field's own name and its parent's. A bare `id` in a path is named by the segment before it."""
    keys = [key for key in leaf.wire.path if key is not EACH and key]
    if not keys:
        is_text = leaf.keywords.get("type") == "string" and holds(task.id[1:][-1:], "free_text")
        return task.id[-1:] if is_text else ("body",), ()
    words, parent = words_of(keys[-1]) or ("value",), words_of(keys[-2]) if len(keys) > 1 else ()
    if leaf.wire.place == "path" and not parent and phrase(words) in ("ID", "number", "name", "reference"):
        before = task.path.partition(f"/{{{keys[0]}}}")[0].rpartition("/")[2]
        parent = () if before.startswith("{") else words_of(before)[-2:]
    return words, parent


def _is_about_a_thing(task: _Task) -> bool:
    """In createProject, an undescribed `name` is the project's. In bookRoom it is the user's."""
    people = ROLES | LISTS["bookings"] | LISTS["plans"] | LISTS["memberships"]
    return len(task.id) > 1 and task.id[0] in LISTS["record_verbs"] and singular(task.id[-1]) not in people


def _schema(keywords: Node) -> Node:
    """Only what checks one value, so that equal fields of different services are equal."""
    schema: Node = {key: keywords[key] for key in _NUMBERS if is_number(keywords.get(key))}
    for bound in ("Minimum", "Maximum"):  # OpenAPI 3.0 writes these as flags
        if keywords.get(f"exclusive{bound}") is True and bound.lower() in schema:
            schema[f"exclusive{bound}"] = schema.pop(bound.lower())
    schema |= {key: keywords[key] for key in _TEXTS if as_text(keywords.get(key))}
    if as_text(keywords.get("x-pattern")):
        schema["pattern"] = keywords["x-pattern"]
    if closed := {day.lower() for day in as_texts(keywords.get("x-closed"))}:
        schema["x-closed"] = tuple(day for day in WEEKDAYS if day in closed)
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
        fits = isinstance(parsed, bool) if kind is Kind.BOOLEAN else is_number(parsed) and abs(parsed) < 1e18
        return parsed if fits else value
    if isinstance(value, str) and kind is Kind.TIME and value.count(":") == 2:
        return value[:5]
    return value


def _distinct(kind: Kind, values: list[Json]) -> tuple[Json, ...]:
    return tuple(dict.fromkeys(held(kind, value) for value in values if isinstance(value, str | int | float)))


def _stated_internal(leaf: Leaf) -> Internal | None:
    written = as_object(leaf.keywords.get("x-internal"))
    if written.get("source") not in INTERNAL_SOURCES:
        return None
    own_name = leaf.names[-1] if written["source"] == "secret" else None
    return Internal(written["source"], written.get("value", own_name))


def _evident_internal(leaf: Leaf, subject: Subject, options: list[Json]) -> Internal | None:
    """What no customer should be asked for, though the document does not say so."""
    keywords, is_technical = leaf.keywords, leaf.wire.place in ("header", "cookie")
    if not leaf.required or keywords.get("x-internal") is False:
        return None
    # A flag that must be true is a consent, and only the customer can give that.
    if len(options) == 1 and options[0] is not True and not keywords.get("nullable"):
        return Internal("constant", options[0])
    if is_technical and keywords.get("default") is not None:
        return Internal("constant", keywords["default"])
    is_token = subject.words == ("token",) and (
        is_technical or subject.description.lower().startswith("auth")
    )
    if leaf.needed and (is_token or holds(subject.words, "secrets")):
        return Internal("secret", leaf.names[-1])
    return None


def _lookup(written: Node) -> Lookup | None:
    if not (operation := as_text(written.get("operation"))) or written.get("inferred") is True:
        return None
    value = as_text(written.get("value")) or "id"
    return Lookup(operation, value, as_text(written.get("label")) or value, as_text(written.get("items")))


def _told_apart(fields: dict[str, Field], leaves: list[Leaf]) -> dict[str, Field]:
    """Fields that can be asked in one conversation do not share a label or a question."""
    labels = Counter((field.label, field.only_if) for field in fields.values())
    questions = Counter((field.question, field.only_if) for field in fields.values())
    if len(labels) == len(questions) == len(fields):
        return fields
    described = Counter(short_description(field.description) for field in fields.values())
    endings = Counter(leaf.names[-length:] for leaf in leaves for length in range(2, len(leaf.names) + 1))
    for leaf in leaves:
        field = fields[leaf.name]
        label, question = field.label, field.question
        outer = _telling_parents(leaf, endings)
        if labels[label, field.only_if] > 1:
            own = short_description(field.description)
            if outer:
                label = label if label.startswith(outer) else f"{outer} {label}"
            elif own and described[own] == 1:
                label = own
            elif len(leaf.names) > 1:
                label = f"{label} in the {_PLACES.get(leaf.wire.place, 'details')}"
        if questions[question, field.only_if] > 1:
            if outer:
                question = f"For the {outer}, {lower_first(question)}"
            elif label != field.label or labels[label, field.only_if] == 1:
                is_flag = field.kind is Kind.BOOLEAN
                question = f"{question.rstrip('?')} ({label})?" if is_flag else f"What is the {label}?"
        fields[leaf.name] = replace(field, label=label, question=question)
    return fields


def _telling_parents(leaf: Leaf, endings: Counter[tuple[str, ...]]) -> str:
    """As few of the objects round a field as tell it from its namesakes."""
    parents = [key for key in leaf.wire.path if key][:-1]
    length = next((n for n in range(1, len(parents)) if endings[leaf.names[-n - 1 :]] == 1), len(parents))
    words = [word for key in parents[len(parents) - length :] for word in words_of(key)]
    return phrase(dict.fromkeys(word for word in words if word not in LISTS["wrappers"]))
