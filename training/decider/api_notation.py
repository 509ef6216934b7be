"""Reads the APIs in apis/, whose README describes the notation. Given files, it checks them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

import yaml

from pptalk.spec.model import Json
from training.decider.labelled import Town
from training.decider.notation import TYPES, BadNotation, check_files, town_of

FOLDER = Path(__file__).with_name("apis")
SOURCE = "apis"
_PROPERTY = re.compile(
    r"(?P<name>[\w.-]+)(?::(?P<type>[\w-]+))?(?P<many>\[\])?(?P<required>!)?"
    r"(?: ?\((?P<options>[^()]*)\))?(?: +\"(?P<description>.*)\")?"
)
_PARAMETER = re.compile(r"\{([\w-]+)(?::(\w+))?\}")
_REPLY = re.compile(r"(?:(?P<key>\w+):)?(?P<thing>\w+)(?P<many>\[\])?")


def written_apis() -> list[Town]:
    return [read_api(file) for file in sorted(FOLDER.glob("*.yaml"))]


def read_api(file: Path) -> Town:
    content = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    return town_of(f"{SOURCE}/{file.stem}", {"api": document(content)}, content["conversations"])


def document(content: Mapping[str, Json]) -> Json:
    things, paths = content["things"], dict[str, Json]()
    for line in filter(str.strip, content["routes"].splitlines()):
        try:
            place, id, summary, fields, reply = (part.strip() for part in line.split("|"))
            method, path = place.split()
        except ValueError:
            raise BadNotation(f"a route is METHOD path | id | summary | fields | reply: {line}") from None
        operation = _operation(method, path, _object(fields, things), _reply(reply, things))
        item = paths.setdefault(_PARAMETER.sub(r"{\1}", path), {})
        item[method.lower()] = {"operationId": id, "summary": summary, **operation}
    return {
        "openapi": "3.0.3",
        "info": {"title": content["title"], "version": "1"},
        "servers": [{"url": "https://business.invalid"}],
        "paths": paths,
        "components": {"schemas": {name: _object(written, things) for name, written in things.items()}},
    }


def _operation(method: str, path: str, fields: Json, reply: Json) -> Json:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": type or "string"}}
        for name, type in _PARAMETER.findall(path)
    ]
    operation: Json = {"parameters": parameters, "responses": {"200": {"description": "Done"}}}
    if reply:
        operation["responses"]["200"]["content"] = {"application/json": {"schema": reply}}
    if method in ("GET", "DELETE"):
        parameters += [
            {"name": name, "in": "query", "required": name in fields["required"], "schema": schema}
            for name, schema in fields["properties"].items()
        ]
    elif fields["properties"]:
        operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": fields}}}
    return operation


def _object(written: str, things: Mapping[str, str]) -> Json:
    found: Json = {"type": "object", "properties": {}, "required": []}
    for each in (each.strip() for each in written.split(";") if each.strip() not in ("", "-")):
        if (parts := _PROPERTY.fullmatch(each)) is None:
            raise BadNotation(f'“{each}” is not name:type[]!(options) "description"')
        schema = _schema(parts["type"] or "string", things)
        schema |= {"enum": [o.strip() for o in parts["options"].split(",")]} if parts["options"] else {}
        schema = {"type": "array", "items": schema} if parts["many"] else schema
        described = {"description": parts["description"]} if parts["description"] else {}
        found["properties"][parts["name"]] = schema | described
        found["required"] += [parts["name"]] if parts["required"] else []
    return found


def _reply(written: str, things: Mapping[str, str]) -> Json:
    if written in ("", "-"):
        return None
    if (parts := _REPLY.fullmatch(written)) is None:
        raise BadNotation(f"the reply “{written}” is not Thing, Thing[], key:Thing[] or -")
    schema = _schema(parts["thing"], things)
    schema = {"type": "array", "items": schema} if parts["many"] else schema
    return {"type": "object", "properties": {parts["key"]: schema}} if parts["key"] else schema


def _schema(name: str, things: Mapping[str, str]) -> Json:
    if name not in things and name not in TYPES:
        raise BadNotation(f"{name} is neither a thing nor one of {', '.join(TYPES)}")
    return {"$ref": f"#/components/schemas/{name}"} if name in things else dict(TYPES[name])


if __name__ == "__main__":
    check_files(read_api)
