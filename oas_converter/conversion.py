"""OpenAPI in, PPTalk out. Converting the result again changes nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from oas_converter.asking import QUESTION, gaps_in
from oas_converter.editing import write_keys
from oas_converter.llm_wording import LlmWording
from oas_converter.lookups import add_lookups
from oas_converter.outline import caution_about
from oas_converter.tags import add_tags, features_in, tag_key, tags_of, unworded_tags, word_known_tags
from pptalk.models.llm import Llm
from pptalk.spec.documents.findings import Findings
from pptalk.spec.documents.validation import judged, mended
from pptalk.spec.model import Field, Json
from pptalk.spec.operations.endpoints import endpoints_of, is_absolute
from pptalk.spec.operations.fields import held, read_fields
from pptalk.spec.operations.leaves import inputs_of
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts
from pptalk.spec.problems import Problem
from pptalk.spec.words import listed, plain_text


@dataclass(frozen=True, slots=True)
class Conversion:
    spec: Node
    warnings: list[Problem]


def convert(
    spec: Node | str | bytes,
    *,
    domain: str | None = None,
    tags: Sequence[str] | None = None,
    values: Mapping[str, Json] | None = None,
    operations: Sequence[str] | None = None,
    server: str | None = None,
    llm: Llm | None = None,
) -> Conversion:
    """Raises SpecError with every problem. `spec` itself is never changed.

    `tags` are added to the document's own; with None, some may be suggested. `values` are this business's
    own, by field name. `operations` are those to offer, by id or as "POST /path"; with None, all stay as
    they are. `server` is where the API lives: a bare origin keeps the document's base path.
    """
    findings = mended(spec, may_name=True)
    document = findings.document
    if domain and domain.strip():
        document["info"]["x-domain"] = as_text(domain)
    if server:
        _set_server(findings, server.strip())
    _choose_operations(findings, operations)
    _set_values(findings, values or {})
    add_tags(document, tags or ())
    add_lookups(document)
    _add_wording(findings, None if findings.problems else llm, suggest_tags=tags is None)
    validated = judged(findings)
    return Conversion(validated.document, validated.warnings)


def _set_server(findings: Findings, server: str) -> None:
    if not is_absolute(server):
        message = f'The server "{server[:200]}" is not a full address.'
        findings.refuse("/servers", message, "Start it with https://, as in https://api.example.com.")
        return
    server = server.rstrip("/")
    first = as_object(next(iter(findings.document.get("servers", [])), None))
    written = first.get("url", "")
    base = written.split("/", 3)[3:] if "//" in written else [written.lstrip("./")]
    if server.count("/") == 2 and any(base):
        server = f"{server}/{base[0]}"
    for endpoint in endpoints_of(findings.document):
        # One that differs by its scheme alone, as Swagger's `schemes` make it, moves with the document's.
        own = [as_text(one.get("url")).partition("://")[2] for one in endpoint.node.get("servers", [])]
        if "://" in written and own == [written.partition("://")[2]]:
            del endpoint.node["servers"]
    findings.document["servers"] = [(first if "{" in server else {}) | {"url": server}]


def _choose_operations(findings: Findings, chosen: Sequence[str] | None) -> None:
    endpoints = list(endpoints_of(findings.document))
    known = {name for endpoint in endpoints for name in (endpoint.id, endpoint.place, endpoint.path)}
    for name in (name for name in chosen or () if name not in known):
        fix = _suggestion(name, [endpoint.id for endpoint in endpoints], "operations")
        findings.refuse("/paths", f'The document has no operation "{name[:200]}".', fix)
    risky = []
    for endpoint in endpoints:
        if "operationId" not in endpoint.node:
            # The made-up id says less than it seems to, so what was decided without it is written down.
            only_reads = endpoint.only_reads
            endpoint.node["operationId"] = endpoint.id
            if endpoint.only_reads != only_reads:
                endpoint.node.setdefault("x-confirm", not only_reads)
        if chosen is None:
            is_offered = endpoint.node.get("x-chat") is not False
            if is_offered and "cancel" not in endpoint.words and caution_about(findings.document, endpoint):
                risky.append(endpoint.id)
        elif {endpoint.id, endpoint.place, endpoint.path}.isdisjoint(chosen):
            endpoint.node["x-chat"] = False
        elif endpoint.node.get("x-chat") is False:
            del endpoint.node["x-chat"]
    if risky:
        message = f"Anyone who chats could use {listed(risky, 'and', most=6)}, which may be for staff only."
        findings.warn(
            "/paths", message, "Choose the operations to offer, or set x-chat: false on the others."
        )


def _set_values(findings: Findings, values: Mapping[str, Json]) -> None:
    if not values:
        return
    document = findings.document
    places: list[tuple[Field, str]] = []
    for endpoint in endpoints_of(document):
        leaves = inputs_of(document, endpoint).leaves
        fields = read_fields(endpoint, leaves, endpoint.only_reads)
        places += [(fields[leaf.name], leaf.pointer) for leaf in leaves]
    for name, value in values.items():
        found = [place for place in places if place[0].name == name]
        found = found or [p for p in places if tag_key(p[0].name.rpartition(".")[2]) == tag_key(name)]
        if not found:
            fix = _suggestion(name, [field.name for field, _ in places], "fields")
            findings.refuse("/paths", f'No operation has a field "{name[:200]}" to give a value to.', fix)
        for field, pointer in found:
            own = [_as_in_schema(field, one) for one in as_list(value)]
            write_keys(document, pointer, {"x-value": own[0] if len(own) == 1 else own or None})


def _as_in_schema(field: Field, value: Json) -> Json:
    alike = (option for option in field.options if str(option).casefold() == str(value).casefold())
    return next(alike, held(field.kind, value))


def _suggestion(name: str, known: Iterable[str], noun: str) -> str:
    names = list(dict.fromkeys(known))
    near = get_close_matches(name[:100], names, 1)
    return f'Did you mean "{near[0]}"?' if near else f"Its {noun} are {listed(names, 'and') or 'none'}."


def _add_wording(findings: Findings, llm: Llm | None, *, suggest_tags: bool) -> None:
    document = findings.document
    writer = LlmWording(llm, document["info"]) if llm else None
    gaps = gaps_in(document)
    # A document with every question in place has been converted, and its owner has settled its tags.
    if suggest_tags and gaps and not tags_of(document):
        _suggest_tags(findings, writer)
    word_known_tags(document)
    if writer and (gaps or not suggest_tags):
        entries = unworded_tags(document)
        questions = writer.tag_questions([entry["name"] for entry in entries])
        for entry in (entry for entry in entries if entry["name"] in questions):
            entry[QUESTION] = questions[entry["name"]]
        writer.reword(gaps)
        if writer.stopped:
            findings.warn("", f"Some wording is not the language model's but PPTalk's own: {writer.stopped}.")
    for gap in gaps:
        others = {"x-other-questions": list(gap.others)} if gap.others else {}
        write_keys(document, gap.pointer, {QUESTION: gap.question} | others)


def _suggest_tags(findings: Findings, writer: LlmWording | None) -> None:
    document = findings.document
    names = features_in(plain_text(as_text(document["info"].get("description")), 3000))
    names += [name for name in (writer.features() if writer else ()) if not features_in(f"with {name}")]
    used = {name for endpoint in endpoints_of(document) for name in as_texts(endpoint.node.get("tags"))}
    if names := [name for name in names if name not in used]:
        add_tags(document, names)
        message = f"These tags were suggested from the description: {listed(names, 'and')}."
        findings.warn("/tags", message, "Remove any that is not true of the business.")
