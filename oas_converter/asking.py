"""A question for every parameter and body property that has none."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pptalk.spec.inference.kinds import infer_kind
from pptalk.spec.inference.labels import Subject
from pptalk.spec.inference.questions import question_for
from pptalk.spec.model import Field, Json
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of
from pptalk.spec.operations.fields import read_fields
from pptalk.spec.operations.leaves import inputs_of, parameters_of
from pptalk.spec.operations.schemas import Located, Shape, is_number, shape_of
from pptalk.spec.pointers import Node, as_object, as_text, child, follow
from pptalk.spec.words import plain_text, words_of

QUESTION = "x-custom-question"


@dataclass(slots=True)
class Gap:
    """A place in the document that lacks a question."""

    pointer: str
    question: str
    endpoint: Endpoint | None = None  # with `field`: set when a customer may be asked this
    field: Field | None = None
    others: tuple[str, ...] = ()


def gaps_in(document: Node) -> list[Gap]:
    gaps: dict[str, Gap] = {}
    endpoints = list(endpoints_of(document))
    for endpoint in endpoints:
        inputs = inputs_of(document, endpoint)
        fields = read_fields(endpoint, inputs.leaves, endpoint.only_reads)
        is_offered = not inputs.obstacle and endpoint.node.get("x-chat") is not False
        for leaf in inputs.leaves:
            field = fields[leaf.name]
            if as_text(leaf.keywords.get(QUESTION)) or not leaf.pointer:
                continue
            gap = gaps.setdefault(leaf.pointer, Gap(leaf.pointer, field.question))
            if gap.question != field.question:
                # A shared schema needs a wording that suits every use. Reading adds "For the sender, ...".
                name = leaf.names[-1]
                gap.question = question_for(Subject(words_of(name), field.kind, field.description))
            if is_offered and not field.internal and gap.field is None:
                gap.endpoint, gap.field = endpoint, field
    for name, shape, pointer in _every_input(document, endpoints):
        if pointer not in gaps and not as_text(shape.keywords.get(QUESTION)):
            gaps[pointer] = Gap(pointer, _plain_question(name, shape))
    return list(gaps.values())


def _every_input(document: Node, endpoints: list[Endpoint]) -> Iterator[tuple[str, Shape, str]]:
    """Also those that are no field today: past the limits on fields, or filled in by the platform."""
    waiting: list[Located] = []
    for endpoint in endpoints:
        for (_, name), (parameter, pointer) in parameters_of(document, endpoint).items():
            schema: Located = (parameter.get("schema", {}), child(pointer, "schema"))
            own = {key: parameter[key] for key in ("description", QUESTION) if key in parameter}
            waiting.append(schema)
            yield name, shape_of(document, [(own, ""), schema]), pointer
        body, pointer = follow(
            document, endpoint.node.get("requestBody"), child(endpoint.pointer, "requestBody")
        )
        for media_type, media in as_object(body.get("content")).items():
            waiting.append((as_object(media).get("schema"), child(pointer, "content", media_type, "schema")))
    seen: set[str] = set()
    while waiting:
        part = waiting.pop()
        if part[1] in seen:
            continue
        seen.add(part[1])
        outer = shape_of(document, [part])
        waiting += [*outer.items, *outer.variants]
        for name, parts in outer.properties.items():
            if parts[0][1] in seen:
                continue
            shape = shape_of(document, parts)
            if shape.keywords.get("readOnly") is not True:
                waiting += parts
                if not _holds_objects(document, shape):
                    yield name, shape, parts[0][1]


def _holds_objects(document: Node, shape: Shape) -> bool:
    """An object is never asked for whole: its properties are."""
    inner = shape_of(document, [*shape.items, *shape.variants])
    return bool(shape.properties or inner.properties or inner.variants)


def _plain_question(name: str, shape: Shape) -> str:
    description = plain_text(as_text(shape.keywords.get("description")), 300)
    keywords: dict[str, Json] = {k: v for k, v in shape.keywords.items() if k != "maxLength" or is_number(v)}
    kind = infer_kind(words_of(name), (), description, keywords | {"type": shape.type})
    return question_for(Subject(words_of(name) or ("value",), kind, description, many=shape.type == "array"))
