"""A PPTalk document read into a Service. Reading is quick and forgiving; `validation` is the strict one."""

from __future__ import annotations

from pptalk import effort
from pptalk.spec.access.withholding import OWN_KEY, for_members, switched_on, without_lookups_in
from pptalk.spec.bookings.capacity import capacity_of
from pptalk.spec.bookings.hours import hours_of, is_a_zone
from pptalk.spec.documents.volume import MAX_TEXT
from pptalk.spec.http.media import reply_types
from pptalk.spec.model import Json, Operation, Service, Tag
from pptalk.spec.operations.endpoints import (
    Endpoint,
    endpoints_of,
    is_absolute,
    requirements_of,
    security_of,
    server_url,
)
from pptalk.spec.operations.fields import read_fields
from pptalk.spec.operations.leaves import Inputs, inputs_of
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts, follow
from pptalk.spec.records import with_records
from pptalk.spec.words import first_sentence, listed, plain_text


def read_service(document: Node, *, id: str = "", revision: int = 0, public: bool = False) -> Service:
    """An operation that chat cannot serve, such as a file upload, is left out.

    With `public`, so is every operation that is for members only.
    """
    info = as_object(document.get("info"))
    endpoints = list(endpoints_of(document))
    withheld = {endpoint.id for endpoint in endpoints if public and for_members(document, endpoint.node)}
    operations, written = {}, {}
    for endpoint in (endpoint for endpoint in endpoints if endpoint.id not in withheld):
        effort.checkpoint()
        inputs = inputs_of(document, endpoint)
        if not inputs.obstacle:
            operations[endpoint.id] = read_operation(document, endpoint, inputs)
            written[endpoint.id] = inputs.leaves
    operations = with_records(document, endpoints, operations, written)
    return Service(
        id=id,
        revision=revision,
        name=as_text(str(info.get("title", ""))),
        operations=without_lookups_in(withheld, operations) if withheld else operations,
        domain=as_text(info.get("x-domain")).lower(),
        description=plain_text(as_text(info.get("description"))),
        tags=business_tags(document, endpoints),
        facts=_facts(info),
        hours=hours_of(as_text(info.get("x-hours")), as_text(info.get("x-timezone"))),
        faq=_faq(info),
        is_unlisted=info.get("x-unlisted") is True,
        hosted=info.get("x-hosted") is True,
        own_key=info.get(OWN_KEY) is True,
        zone=zone if is_a_zone(zone := as_text(info.get("x-timezone"))) else "",
    )


def read_operation(document: Node, endpoint: Endpoint, inputs: Inputs) -> Operation:
    node, only_reads = endpoint.node, endpoint.only_reads
    server = server_url(document, endpoint)
    confirm = node.get("x-confirm")
    return Operation(
        id=endpoint.id,
        method=endpoint.method,
        path=endpoint.path,
        server=server.rstrip("/") if is_absolute(server) else "",
        intent=endpoint.intent,
        summary=endpoint.summary,
        fields=switched_on(read_fields(endpoint, inputs.leaves, only_reads), inputs.leaves),
        description=endpoint.description,
        explicit_intent=bool(as_text(node.get("x-intent"))),
        examples=as_texts(node.get("x-examples")),
        confirm=confirm if isinstance(confirm, bool) else not only_reads,
        result=as_text(node.get("x-result")) or None,
        warning=as_text(node.get("x-warning")),
        chat=node.get("x-chat") is not False,
        members=for_members(document, node),
        check=as_text(node.get("x-check")),
        capacity=capacity_of(node.get("x-capacity")),
        wire={
            "media_type": inputs.media_type,
            "content_type": inputs.content_type,
            "encodings": inputs.encodings,
            "reply_types": reply_types(document, node),
            "requirements": requirements_of(document, endpoint),
            "empty": tuple(inputs.empty),
            "security": security_of(document, endpoint),
        },
        replies={
            str(status): meaning
            for status, reply in as_object(node.get("responses")).items()
            if str(status).startswith(("4", "5", "default"))
            and (meaning := _meaning(follow(document, reply, "")[0]))
        },
    )


def _meaning(reply: Node) -> str:
    return first_sentence(plain_text(as_text(reply.get("description")), 200))


def business_tags(document: Node, endpoints: list[Endpoint]) -> tuple[Tag, ...]:
    """The tags that no operation uses. One name may hold several, with commas between."""
    used = {name for endpoint in endpoints for name in as_texts(endpoint.node.get("tags"))}
    tags: dict[str, Tag] = {}
    for written in as_list(document.get("tags")):
        entry = written if isinstance(written, dict) else {"name": written}
        if as_text(entry.get("name")) in used or entry.get("x-chat") is False or entry.get("x-traitTag"):
            continue
        names = as_texts(as_text(entry.get("name")).split(","))
        for name in names:
            # A question or a synonym written for several tags at once would be wrong for most of them.
            own = entry if len(names) == 1 else {}
            question = as_text(own.get("x-custom-question")) or None
            description = plain_text(as_text(own.get("description")), 200)
            tags.setdefault(
                name.casefold(), Tag(name, question, as_texts(own.get("x-synonyms")), description)
            )
    return tuple(tags.values())


def _facts(info: Node) -> dict[str, str]:
    contact = as_object(info.get("contact"))
    facts = {"email": contact.get("email"), "website": contact.get("url")} | as_object(info.get("x-facts"))
    return {name: text[:MAX_TEXT] for name, value in facts.items() if (text := _fact(value))}


def _faq(info: Node) -> tuple[tuple[str, str], ...]:
    entries = map(as_object, as_list(info.get("x-faq")))
    pairs = (
        (_fact(entry.get("question"))[:MAX_TEXT], _fact(entry.get("answer"))[:MAX_TEXT]) for entry in entries
    )
    return tuple(pair for pair in pairs if all(pair))


def _fact(value: Json) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_fact(item)}" for key, item in value.items())
    if isinstance(value, list):
        return listed(map(_fact, value), "and", most=50)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else as_text(str(value))
