"""Swagger 2.0 rewritten as OpenAPI 3.0. Schemas are moved as they are; `repair` tidies them after."""

from __future__ import annotations

from copy import deepcopy

from pptalk.spec.http.media import FORM, MULTIPART, bare
from pptalk.spec.http.wire import LIST_FORMAT
from pptalk.spec.model import Json
from pptalk.spec.operations.endpoints import METHODS
from pptalk.spec.pointers import Node, as_list, as_object, as_text, as_texts, child, follow

Moves = dict[str, str]  # old pointer: new pointer
_SCHEMA_KEYS = frozenset(
    {"type", "format", "items", "default", "enum", "pattern", "multipleOf", "properties", "uniqueItems"}
    | {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}
    | {"minLength", "maxLength", "minItems", "maxItems"}
)
_SHARED = {"definitions": "schemas", "parameters": "parameters", "responses": "responses"}
_REWRITTEN = (
    "swagger",
    "host",
    "basePath",
    "schemes",
    "consumes",
    "produces",
    "securityDefinitions",
    *_SHARED,
)
_STYLES = {"ssv": "spaceDelimited", "pipes": "pipeDelimited"}
_TYPED_AUTHORIZATION = "AuthorizationHeader"
_FLOWS = {"application": "clientCredentials", "accessCode": "authorizationCode"}


def upgrade(old: Node) -> tuple[Node, Moves]:
    """The new document, and where the parts that a `$ref` may point to have gone."""
    moves = {f"/{key}": f"/components/{section}" for key, section in _SHARED.items()}
    new = {"openapi": "3.0.3"} | {key: value for key, value in old.items() if key not in _REWRITTEN}
    if servers := _servers(old):
        new.setdefault("servers", servers)
    produces = as_texts(old.get("produces"))
    sections = {
        "schemas": as_object(old.get("definitions")),
        "parameters": {
            name: _parameter(parameter)
            for name, parameter in as_object(old.get("parameters")).items()
            if as_object(parameter).get("in") not in ("body", "formData")
        },
        "responses": {
            name: _response(reply, produces, child("/responses", name), moves)
            for name, reply in as_object(old.get("responses")).items()
        },
        "securitySchemes": {n: _scheme(s) for n, s in as_object(old.get("securityDefinitions")).items()},
    }
    if isinstance(old.get("paths"), dict):
        new["paths"] = {
            path: _path_item(old, item, child("/paths", path), moves) for path, item in old["paths"].items()
        }
        for item in map(as_object, as_object(new["paths"]).values()):
            for operation in (item[method] for method in METHODS if isinstance(item.get(method), dict)):
                _secure(old, item, operation, sections["securitySchemes"])
    if components := {name: section for name, section in sections.items() if section}:
        new["components"] = as_object(old.get("components")) | components
    return new, moves


def _servers(old: Node) -> list[Node]:
    host, base = as_text(old.get("host")).rstrip("/"), as_text(old.get("basePath")).strip("/")
    base = f"/{base}" if base else ""
    if not host or "://" in host:
        return [{"url": host + base}] if host or base else []
    schemes = as_texts(old.get("schemes"))
    return [{"url": f"{'http' if 'http' in schemes and 'https' not in schemes else 'https'}://{host}{base}"}]


def _servers_of(operation: Node, old: Node) -> list[Node]:
    """The document's, unless the operation's own schemes leave out the one that they use."""
    usual, own = _servers(old), as_texts(operation.get("schemes"))
    if {"http", "https"}.isdisjoint(own) or any(s["url"].partition(":")[0] in own for s in usual):
        return usual
    return _servers(old | {"schemes": list(own)})


def _secure(old: Node, item: Node, operation: Node, schemes: Node) -> None:
    """OpenAPI 3 ignores a parameter named Authorization, so it becomes the security scheme that it is."""
    written = (*as_list(item.get("parameters")), *as_list(operation.get("parameters")))
    headers = [found for one in written if _is_authorization(found := follow(old, one, "")[0])]
    if not headers:
        return
    ways = [as_object(way) for way in as_list(operation.get("security", old.get("security")))] or [{}]
    in_header = {n for n, s in schemes.items() if s.get("type") != "apiKey" or _is_authorization(s)}
    if any(in_header.intersection(way) for way in ways):
        return
    name = _TYPED_AUTHORIZATION
    while name in schemes and not _is_authorization(schemes[name]):
        name += "_"
    schemes.setdefault(name, {"type": "apiKey", "in": "header", "name": "Authorization"})
    with_it: list[Node] = [deepcopy(way) | {name: []} for way in ways]
    operation["security"] = with_it if headers[-1].get("required") else [*with_it, *deepcopy(ways)]


def _is_authorization(node: Node) -> bool:
    return node.get("in") == "header" and as_text(node.get("name")).lower() == "authorization"


def _path_item(old: Node, item: Json, pointer: str, moves: Moves) -> Json:
    if not isinstance(item, dict):
        return item
    new = dict(item)
    shared, shared_body = _split(old, item, pointer, moves)
    if "parameters" in item:
        new["parameters"] = shared
    for method in METHODS:
        if isinstance(operation := item.get(method), dict):
            new[method] = _operation(old, operation, shared_body, child(pointer, method), moves)
    return new


def _split(old: Node, holder: Node, pointer: str, moves: Moves) -> tuple[list[Json], list[tuple[Node, str]]]:
    """The parameters that stay parameters, and those that make the body."""
    plain: list[Json] = []
    in_body = []
    for index, written in enumerate(as_list(holder.get("parameters"))):
        here = child(pointer, "parameters", index)
        parameter, place = follow(old, written, here)
        if parameter.get("in") in ("body", "formData"):
            in_body.append((deepcopy(parameter), place))
        else:
            moves[here] = child(pointer, "parameters", len(plain))
            plain.append(_parameter(written))
    return plain, in_body


def _operation(
    old: Node, operation: Node, shared: list[tuple[Node, str]], pointer: str, moves: Moves
) -> Node:
    new = {key: value for key, value in operation.items() if key not in ("consumes", "produces", "schemes")}
    new["parameters"], own = _split(old, operation, pointer, moves)
    if not new["parameters"]:
        del new["parameters"]
    if (servers := _servers_of(operation, old)) != _servers(old):
        new.setdefault("servers", servers)
    consumes = as_texts(operation.get("consumes", old.get("consumes")))
    parts = [*deepcopy(shared), *own]
    if parts:
        new["requestBody"] = request_body([part for part, _ in parts], consumes)
        media_type = next(iter(new["requestBody"]["content"]))
        for place in [place for part, place in parts if part["in"] == "body"][-1:]:
            moves[child(place, "schema")] = child(pointer, "requestBody", "content", media_type, "schema")
    if isinstance(operation.get("responses"), dict):
        produces = as_texts(operation.get("produces", old.get("produces")))
        new["responses"] = {
            status: _response(reply, produces, child(pointer, "responses", status), moves)
            for status, reply in operation["responses"].items()
        }
    return new


def request_body(parts: list[Node], consumes: tuple[str, ...]) -> Node:
    """From the parameters that are `in` the body or the form."""
    body = next((part for part in reversed(parts) if part["in"] == "body"), None)
    if body is None:
        return _form({str(part.get("name")): part for part in parts}, consumes)
    media_types = (
        [m for m in consumes if bare(m) not in (FORM, MULTIPART)] or consumes or ["application/json"]
    )
    content = {media_type: {"schema": deepcopy(body.get("schema", {}))} for media_type in media_types}
    return {key: body[key] for key in ("description", "required") if key in body} | {"content": content}


def _form(parts: dict[str, Node], consumes: tuple[str, ...]) -> Node:
    properties = {
        name: _schema(part)
        | {k: v for k, v in part.items() if k in ("description", "value") or k[:2] == "x-"}
        for name, part in parts.items()
    }
    required = [name for name, part in parts.items() if part.get("required")]
    media: Node = {
        "schema": {"type": "object", "properties": properties} | ({"required": required} if required else {})
    }
    if encoding := {name: list_style(part) for name, part in parts.items() if part.get("type") == "array"}:
        media["encoding"] = encoding
    has_file = any(part.get("type") == "file" for part in parts.values())
    stated = {bare(media_type): media_type for media_type in reversed(consumes)}
    chosen = MULTIPART if has_file or (MULTIPART in stated and FORM not in stated) else FORM
    return {"required": bool(required), "content": {stated.get(chosen, chosen): media}}


def _schema(parameter: Node) -> Node:
    schema = as_object(parameter.get("schema")) | {k: v for k, v in parameter.items() if k in _SCHEMA_KEYS}
    if isinstance(schema.get("items"), dict):
        schema["items"] = {key: value for key, value in schema["items"].items() if key != "collectionFormat"}
    return schema | ({"type": "string", "format": "binary"} if schema.get("type") == "file" else {})


def list_style(parameter: Node) -> Node:
    """OpenAPI 3 has no style for tabs, and none but commas in a path or a header."""
    written = as_text(parameter.get("collectionFormat"))
    if parameter.get("in") not in ("query", "formData"):
        return {LIST_FORMAT: written} if written in (*_STYLES, "tsv") else {}
    style = {"style": _STYLES.get(written, "form"), "explode": written == "multi"}
    return style | ({LIST_FORMAT: written} if written == "tsv" else {})


def _parameter(parameter: Json) -> Json:
    if not isinstance(parameter, dict) or "$ref" in parameter:
        return parameter
    new = {k: v for k, v in parameter.items() if k not in _SCHEMA_KEYS and k != "collectionFormat"}
    return (
        new
        | (list_style(parameter) if parameter.get("type") == "array" else {})
        | {"schema": _schema(parameter)}
    )


def _response(reply: Json, produces: tuple[str, ...], pointer: str, moves: Moves) -> Json:
    if not isinstance(reply, dict) or "$ref" in reply:
        return reply
    new = {key: value for key, value in reply.items() if key not in ("schema", "examples")}
    if isinstance(reply.get("headers"), dict):
        new["headers"] = {name: _parameter(header) for name, header in reply["headers"].items()}
    content = {media: {"example": example} for media, example in as_object(reply.get("examples")).items()}
    if "schema" in reply:
        media_type = next(
            (m for m in produces if "json" in m), produces[0] if produces else "application/json"
        )
        content[media_type] = {"schema": reply["schema"]} | content.get(media_type, {})
        moved = "/components" + pointer if pointer.startswith("/responses") else pointer
        moves[child(pointer, "schema")] = child(moved, "content", media_type, "schema")
    return new | ({"content": content} if content else {})


def _scheme(scheme: Json) -> Json:
    scheme = as_object(scheme)
    if scheme.get("type") == "basic":
        return scheme | {"type": "http", "scheme": "basic"}
    if scheme.get("type") != "oauth2":
        return scheme
    inner = ("authorizationUrl", "tokenUrl", "scopes")
    flow = as_text(scheme.get("flow")) or "implicit"
    flows: Node = {
        _FLOWS.get(flow, flow): {"scopes": {}} | {key: scheme[key] for key in inner if key in scheme}
    }
    return {key: value for key, value in scheme.items() if key not in (*inner, "flow")} | {"flows": flows}
