"""Repairs to each kind of OpenAPI object but the schema."""

from __future__ import annotations

import re

from pptalk.spec.documents.findings import Findings
from pptalk.spec.documents.swagger import list_style, request_body
from pptalk.spec.model import Json
from pptalk.spec.operations.endpoints import METHODS, PLACEHOLDER, Endpoint, endpoints_of
from pptalk.spec.operations.leaves import offered_by
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts, child, follow

_STYLES = {
    "query": ("form", "spaceDelimited", "pipeDelimited", "deepObject"),
    "path": ("simple", "label", "matrix"),
    "header": ("simple",),
    "cookie": ("form",),
}
_NEEDS = {"docs": "url", "license": "name", "server": "url", "tag": "name", "discriminator": "propertyName"}
_SHORT_FORMS = {**_NEEDS, "response": "description", "schema": "type", "contact": "name"}
_SCHEME_KEYS = {
    "apiKey": ("name", "in"),
    "http": ("scheme",),
    "oauth2": ("flows",),
    "openIdConnect": ("openIdConnectUrl",),
    "mutualTLS": (),
}
_FLOW_URLS = {
    "implicit": ("authorizationUrl",),
    "password": ("tokenUrl",),
    "clientCredentials": ("tokenUrl",),
    "authorizationCode": ("authorizationUrl", "tokenUrl"),
}
_SCHEMA_KEYS = ("type", "format", "enum", "items", "default", "minimum", "maximum", "pattern")
_STATUS = re.compile(r"[1-5](\d\d|XX)|default|x-.*")


def spelled_out(value: Json, kind: str) -> Json:
    """An object from the short forms that people write, such as `license: MIT`."""
    if kind == "example" and not (
        isinstance(value, dict) and value.keys() & {"value", "externalValue", "$ref"}
    ):
        is_bare = isinstance(value, dict) and all(
            k in ("summary", "description") or k[:2] == "x-" for k in value
        )
        return value if is_bare else {"value": value}
    if value is None and kind in ("schema", "response", "media", "path"):
        return {}
    if isinstance(value, str) and kind in _SHORT_FORMS:
        return {"email" if kind == "contact" and "@" in value else _SHORT_FORMS[kind]: value}
    return value


def rename_value(findings: Findings, node: Node, pointer: str) -> None:
    # An object under this key is a property that has slipped out of its list, and is set aside later.
    if "value" in node and all(isinstance(one, str | int | float) for one in as_list(node["value"])):
        node.setdefault("x-value", node.pop("value"))
        findings.warn(
            child(pointer, "value"), '"value" is not valid OpenAPI, so it was rewritten as "x-value".'
        )


def prepare(findings: Findings, node: Node, kind: str, pointer: str) -> None:
    """Before the object's keys are checked: move what is misplaced to where it will be understood."""
    if kind in ("parameter", "header"):
        rename_value(findings, node, pointer)
        if "collectionFormat" in node and node.keys().isdisjoint({"style", "explode", "content"}):
            node |= list_style(node)
            del node["collectionFormat"]
            findings.warn(pointer, "A collectionFormat, as in Swagger 2.0, was rewritten as a style.")
        if "content" not in node and (loose := {key: node.pop(key) for key in _SCHEMA_KEYS if key in node}):
            node["schema"] = loose | as_object(node.get("schema"))
            findings.warn(pointer, "A type or limits were written beside the schema, and were moved into it.")
    elif kind == "operation":
        _gather_body(findings, node, pointer)
    elif kind == "path":
        for key in [key for key in node if key != key.lower() and key.lower() in METHODS]:
            node.setdefault(key.lower(), node.pop(key))
            findings.warn(child(pointer, key), "A method was rewritten in lower case.")
    elif kind == "document" and isinstance(paths := node.get("paths"), dict):
        if loose_paths := [path for path in paths if not path.startswith(("/", "x-", "$ref"))]:
            node["paths"] = {
                f"/{path}" if path in loose_paths else path: item for path, item in paths.items()
            }
            findings.warn(child("/paths", loose_paths[0]), "A path was given the / that it must start with.")
    elif kind == "components":
        for section, members in node.items():
            if isinstance(members, dict) and not section.startswith("x-"):
                _rename_components(findings, members, child(pointer, section))


def _gather_body(findings: Findings, operation: Node, pointer: str) -> None:
    """A document that was upgraded by hand often still lists its body among the parameters."""
    parameters = as_list(operation.get("parameters"))
    parts = [one for one in parameters if as_object(one).get("in") in ("body", "formData")]
    if parts and "requestBody" not in operation:
        operation["requestBody"] = request_body(parts, as_texts(operation.get("consumes")))
        operation["parameters"] = [one for one in parameters if one not in parts]
        findings.warn(
            child(pointer, "parameters"), "A body written as in Swagger 2.0 was moved to requestBody."
        )


def _rename_components(findings: Findings, members: Node, pointer: str) -> None:
    for name in [name for name in members if not re.fullmatch(r"[\w.-]+", name, re.ASCII)]:
        plain = re.sub(r"[^\w.-]+", "_", name, flags=re.ASCII).strip("_") or "_"
        while plain in members:
            plain += f"_{len(members)}" if plain[-1] != "_" else "0"
        members[plain] = members.pop(name)
        findings.moves[child(pointer, name)] = child(pointer, plain)
        findings.warn(child(pointer, name), "A component's name held characters that OpenAPI forbids there.")


def complete(findings: Findings, node: Node, kind: str, pointer: str) -> bool:
    """After its keys are checked: supply what the object lacks. False when it is of no use."""
    if kind in ("parameter", "header", "media", "example", "license", "link"):
        for kept, other in _EXCLUSIVE:
            if kept in node and other in node:
                findings.set_aside(node, other, pointer, f'cannot stand beside "{kept}"')
    match kind:
        case "info" if "version" not in node:
            node["version"] = "1"
            findings.warn(pointer, 'The document has no version, so it was given "1".')
        case "document" if "tags" in node:
            node["tags"] = list({tag.get("name"): tag for tag in reversed(node["tags"])}.values())[::-1]
        case "response" if "description" not in node:
            node["description"] = "The reply"
            findings.warn(pointer, "A response had no description, so it was given one.")
        case "body":
            node.setdefault("content", {})
        case "operation":
            _complete_responses(findings, node, pointer)
        case "parameter" if not as_text(node.get("name")) and not node.get("required"):
            return False
        case "parameter" | "header":
            _complete_parameter(findings, node, kind, pointer)
        case "variable":
            if options := node.pop("enum", None):
                node["enum"] = list(dict.fromkeys(options))
            node.setdefault("default", node.get("enum", [""])[0])
        case "scheme":
            return _complete_scheme(findings, node, pointer)
        case "flows":
            for name in _FLOW_URLS.keys() & node.keys():
                others = {"authorizationUrl", "tokenUrl"} - set(_FLOW_URLS[name])
                flow = {key: value for key, value in node[name].items() if key not in others}
                node[name] = flow | {url: flow.get(url, "/") for url in _FLOW_URLS[name]}
                node[name].setdefault("scopes", {})
        case "link":
            return "operationId" in node or "operationRef" in node
    return kind not in _NEEDS or _NEEDS[kind] in node


_EXCLUSIVE = (
    *(("examples", "example"), ("schema", "content"), ("value", "externalValue")),
    *(("identifier", "url"), ("operationId", "operationRef")),
    *(("content", key) for key in ("style", "explode", "allowReserved")),
)


def _complete_responses(findings: Findings, operation: Node, pointer: str) -> None:
    responses = operation.setdefault("responses", {})
    for status in [status for status in responses if not _STATUS.fullmatch(status)]:
        if _STATUS.fullmatch(status.upper()):
            responses[status.upper()] = responses.pop(status)
        else:
            findings.set_aside(responses, status, child(pointer, "responses"), "is not an HTTP status")
    if all(status.startswith("x-") for status in responses):
        responses["200"] = {"description": "The reply"}
        findings.warn(pointer, "An operation described no response, so a plain 200 was added.")


def _complete_parameter(findings: Findings, node: Node, kind: str, pointer: str) -> None:
    place = node.get("in", "").strip().lower() if kind == "parameter" else "header"
    if kind == "parameter":
        if not as_text(node.get("name")):
            findings.refuse(pointer, "A parameter has no name.", 'Add "name", as the service expects it.')
        if place not in _STYLES:
            is_old = place in ("body", "formdata")
            findings.refuse(
                child(pointer, "in"),
                f'The parameter "{node.get("name", "")}" is not in the query, path, header or cookie.',
                "OpenAPI 3 describes this under requestBody." if is_old else 'Set "in" to one of those.',
            )
            return
        node["in"] = place
    if place == "path" and node.get("required") is not True:
        node["required"] = True
        findings.warn(pointer, "A path parameter is always required, so it was marked as that.")
    if node.get("style", _STYLES[place][0]) not in _STYLES[place]:
        findings.set_aside(node, "style", pointer, f"is not one that a {place} value can have")
    for key in ("allowEmptyValue", "allowReserved"):
        if key in node and place != "query":
            del node[key]
    if content := node.pop("content", None):
        node["content"] = dict([next(iter(content.items()))])
    elif "schema" not in node:
        node["schema"] = {"type": "string"}
        findings.warn(pointer, "A parameter had no schema, so it is taken to be text.")


def _complete_scheme(findings: Findings, node: Node, pointer: str) -> bool:
    needed = _SCHEME_KEYS.get(node.get("type", ""))
    if needed is None or not all(key in node for key in needed) or (findings.is_3_0 and not needed):
        return False
    allowed = {"type", "description", *needed}
    if node.get("scheme", "").lower() == "bearer" and "scheme" in needed:
        allowed.add("bearerFormat")
    for key in [key for key in node if key not in allowed and not key.startswith("x-")]:
        findings.set_aside(node, key, pointer, "does not belong in this type of security scheme")
    return node.get("in", "header") in ("header", "query", "cookie")


def mend_operations(findings: Findings) -> None:
    """What can be judged only once every `$ref` leads somewhere."""
    for endpoint in endpoints_of(findings.document):
        if endpoint.node.get("operationId", endpoint.id) != endpoint.id:
            if as_text(endpoint.node["operationId"]) not in ("", endpoint.id):
                findings.warn(endpoint.pointer, f'An operationId was used twice; one is now "{endpoint.id}".')
            endpoint.node["operationId"] = endpoint.id
        declared = _mend_parameters(findings, endpoint, endpoint.item, endpoint.item_pointer)
        declared |= _mend_parameters(findings, endpoint, endpoint.node, endpoint.pointer)
        for name in dict.fromkeys(PLACEHOLDER.findall(endpoint.path)):
            if ("path", name) not in declared:
                parameter = {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
                endpoint.node.setdefault("parameters", []).append(parameter)
                findings.warn(
                    endpoint.pointer, f"{{{name}}} in a path was not described, and is taken as text."
                )


def _mend_parameters(
    findings: Findings, endpoint: Endpoint, holder: Node, place: str
) -> set[tuple[str, str]]:
    kept: dict[tuple[str, str], tuple[Json, Node]] = {}
    for index, written in enumerate(holder.get("parameters", [])):
        here = child(place, "parameters", index)
        parameter, _ = follow(findings.document, written, here)
        key = (as_text(parameter.get("in")), str(parameter.get("name")))
        if key[0] == "path" and f"{{{key[1]}}}" not in endpoint.path:
            findings.warn(here, f'The path has no place for its parameter "{key[1]}", which was left out.')
        elif key in kept:
            first = kept[key][1]
            values = offered_by(first)
            if more := [value for value in offered_by(parameter) if value not in values]:
                first["x-value"] = values + more
            findings.warn(here, f'The parameter "{key[1]}" was listed twice, and the two were joined.')
        else:
            kept[key] = written, parameter
    if "parameters" in holder:
        holder["parameters"] = [written for written, _ in kept.values()]
    return set(kept)
