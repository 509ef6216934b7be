"""Repairs to schemas, above all where one version of OpenAPI is written in the words of another."""

from __future__ import annotations

import json
import re
import warnings
from copy import deepcopy

import jsonschema_rs
from openapi_schema_validator import (
    OAS30Validator,
    OAS31Validator,
    oas30_format_checker,
    oas31_format_checker,
)

from pptalk.spec.documents.findings import Findings
from pptalk.spec.documents.object_repairs import rename_value
from pptalk.spec.limits import patterns
from pptalk.spec.model import Json
from pptalk.spec.operations.inheritance import selector_of, values_for
from pptalk.spec.operations.schemas import Located, is_number, json_type, shape_of
from pptalk.spec.pointers import Node, as_list, as_object, child, follow, target_of

_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
_OTHER_TYPES = {
    **dict.fromkeys(("int", "long", "int32", "int64"), ("integer", "")),
    **dict.fromkeys(("float", "double", "decimal"), ("number", "")),
    **dict.fromkeys(("str", "text", "enum"), ("string", "")),
    **{name: ("string", name) for name in ("date", "time", "date-time", "email", "uuid")},
    **{"datetime": ("string", "date-time"), "file": ("string", "binary"), "bool": ("boolean", "")},
    **{"list": ("array", ""), "dict": ("object", "")},
}
_ECMA_PATTERN = jsonschema_rs.Draft4Validator({"format": "regex"}, validate_formats=True)
# Patterns are left out: the validator would run them with no time limit.
_PLAIN_RULES = (
    *("type", "enum", "format", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("minLength", "maxLength", "minItems", "maxItems", "minProperties"),
)


def mend(findings: Findings, schema: Node, pointer: str) -> None:
    """Before the schema's keys are checked."""
    rename_value(findings, schema, pointer)
    if isinstance(schema.get("items"), list):
        schema["items"] = schema["items"][0] if len(schema["items"]) == 1 else {"anyOf": schema["items"]}
        findings.warn(child(pointer, "items"), '"items" was a list, and was rewritten as one schema.')
    if isinstance(schema.get("required"), bool):
        del schema["required"]
    for name, part in as_object(schema.get("properties")).items():
        if isinstance(as_object(part).get("required"), bool):
            if part.pop("required"):
                schema["required"] = [*as_list(schema.get("required")), name]
            findings.warn(
                child(pointer, "properties", name), '"required" was moved from a property to its list.'
            )
    if "type" in schema and (schema["type"] not in _TYPES or schema["type"] == "null"):
        _mend_type(findings, schema, pointer)
    for bound in ("minimum", "maximum"):
        if f"exclusive{bound.title()}" in schema:
            _mend_bound(findings, schema, bound, pointer)
    if findings.is_3_0:
        if "const" in schema:
            schema["enum"] = [schema.pop("const")]
        if isinstance(schema.get("examples"), list) and schema["examples"]:
            schema.setdefault("example", schema["examples"][0])
        if schema.pop("x-nullable", False) is True:
            schema["nullable"] = True


def _mend_type(findings: Findings, schema: Node, pointer: str) -> None:
    written = schema["type"]
    types = []
    for name in (str(name if name is not None else "null").lower() for name in as_list(written)):
        name, text_format = _OTHER_TYPES.get(name, (name, ""))
        if text_format:
            schema.setdefault("format", text_format)
        types.append(name)
    if not types or not set(types) <= set(_TYPES):
        fix = "Use string, integer, number, boolean, array or object."
        findings.set_aside(
            schema, "type", pointer, f"is {json.dumps(written)[:60]}, which is not a type", fix
        )
        return
    types = list(dict.fromkeys(types))
    if findings.is_3_0 and "null" in types:
        types.remove("null")
        schema |= {"nullable": True} if types else {"nullable": True, "enum": [None]}
    if len(types) == 1 and (findings.is_3_0 or not isinstance(written, list)):
        schema["type"] = types[0]
    elif not findings.is_3_0:
        schema["type"] = types
    else:
        del schema["type"]
        if types:
            schema.setdefault("anyOf", [{"type": name} for name in types])
    if schema.get("type") != written:
        findings.warn(child(pointer, "type"), "A type was rewritten in the form of this version of OpenAPI.")


def _mend_bound(findings: Findings, schema: Node, bound: str, pointer: str) -> None:
    key = f"exclusive{bound.title()}"
    written = schema[key]
    is_flag = isinstance(written, bool) and is_number(schema.get(bound))
    if is_flag if findings.is_3_0 else is_number(written):
        return
    del schema[key]
    if is_number(written):
        schema |= {bound: written, key: True}
    elif is_flag and written:
        schema[key] = schema.pop(bound)
    findings.warn(child(pointer, key), f'"{key}" was rewritten in the form of this version of OpenAPI.')


def tidy(findings: Findings, schema: Node, pointer: str) -> None:
    """After the schema's keys are checked."""
    for key in ("required", "enum", "allOf", "oneOf", "anyOf", "prefixItems"):
        if schema.get(key) == []:
            del schema[key]
    if "required" in schema:
        schema["required"] = list(dict.fromkeys(schema["required"]))
    if "enum" in schema:
        distinct = list({_identity(option): option for option in schema["enum"]}.values())
        if len(distinct) < len(schema["enum"]):
            schema["enum"] = distinct
            findings.warn(child(pointer, "enum"), "An option that was listed twice is now listed once.")
    if schema.get("multipleOf", 1) <= 0:
        findings.set_aside(schema, "multipleOf", pointer, "is not above zero")
    if "pattern" in schema and not patterns.is_usable(schema["pattern"]):
        fix = "Correct the regular expression, or make it simpler."
        findings.set_aside(schema, "pattern", pointer, "is not a regular expression that can be run", fix)
    elif "pattern" in schema and not _validators_read(schema["pattern"]):
        schema["x-pattern"] = schema.pop("pattern")
        message = (
            'A pattern that validators reject, as they do \\p{L}, was moved to "x-pattern". It still applies.'
        )
        findings.warn(child(pointer, "pattern"), message)


def _identity(option: Json) -> object:
    """As JSON Schema compares: 1 equals 1.0, but not true."""
    return option if is_number(option) else json.dumps(option, sort_keys=True)


def _validators_read(pattern: str) -> bool:
    with warnings.catch_warnings(action="ignore"):
        try:
            re.compile(pattern)
        except (re.error, RecursionError, OverflowError):
            return False
    return _ECMA_PATTERN.is_valid(pattern)


def mend_in_context(findings: Findings, schema: Node, pointer: str) -> None:
    """What can be judged only once every `$ref` leads somewhere."""
    if "allOf" in schema:
        _cut_inheritance_loop(findings, schema, pointer)
        if "required" in schema:
            shape = shape_of(findings.document, [(schema, pointer)])
            known = {*shape.properties, *shape_of(findings.document, shape.variants).properties}
            for name in (name for name in schema["required"] if name not in known):
                schema.setdefault("properties", {})[name] = {}
                findings.warn(pointer, f'"{name}" was required but not described, and is taken as text.')
    if "default" in schema and not _fits(findings, [(schema, pointer)], schema["default"]):
        written = schema["default"]
        for reading in _other_readings(written):
            if _fits(findings, [(schema, pointer)], reading):
                schema["default"] = reading
                findings.warn(child(pointer, "default"), "A default was rewritten in its schema's type.")
                return
        findings.set_aside(schema, "default", pointer, "is not a value that its schema allows")


def _cut_inheritance_loop(findings: Findings, schema: Node, pointer: str) -> None:
    """A parent lists its children under oneOf, and each child includes it: validators never return."""
    for index, part in enumerate(schema["allOf"]):
        parent, _ = follow(findings.document, part, "")
        children = [*as_list(parent.get("oneOf")), *as_list(parent.get("anyOf"))]
        if parent is not part and any(target_of(one) == pointer for one in children):
            shared = {k: v for k, v in parent.items() if k not in ("oneOf", "anyOf", "discriminator")}
            schema["allOf"][index] = deepcopy(shared)
            if selector := selector_of(parent):
                _name_child(findings.document, (schema, pointer), selector, parent)
            message = (
                "A schema included a parent that lists it in turn, so the parent's own part was copied in."
            )
            findings.warn(child(pointer, "allOf", index), message)


def _name_child(document: Node, located: Located, selector: str, parent: Node) -> None:
    """Cut off from the discriminator, a child must say for itself which value of it stands for it."""
    known = shape_of(document, shape_of(document, [located]).properties.get(selector, []))
    values = values_for(document, parent, located[1])
    allowed = known.keywords.get("enum", values)
    if known.type == "string" and all(value in allowed for value in values):
        located[0]["allOf"].append({"properties": {selector: {"enum": values}}, "required": [selector]})


def _other_readings(written: Json) -> list[Json]:
    if written is None:
        return []
    if not isinstance(written, str):
        return [json.dumps(written), [written]] if isinstance(written, int | float) else []
    try:
        return [json.loads(written.lower()[:40], parse_constant=str), [written]]
    except ValueError:
        return [[written]]


def _fits(findings: Findings, parts: list[Located], value: Json, depth: int = 0) -> bool:
    shape = shape_of(findings.document, parts)
    keywords = shape.keywords
    if value is None:
        declared = as_object(parts[0][0])
        if findings.is_3_0:
            return declared.get("nullable") is True or not (
                shape.variants or keywords.keys() & {"type", "enum"}
            )
        allows = (declared.get("type", "null"), declared.get("enum", [None]))
        open_to_it = "null" in allows[0] and None in allows[1]
        return open_to_it and bool(keywords.get("nullable") or not keywords.keys() & {"type", "enum"})
    if depth > 3:
        return True
    if shape.variants and not any(_fits(findings, [one], value, depth + 1) for one in shape.variants[:30]):
        return False
    rules = {key: keywords[key] for key in _PLAIN_RULES if key in keywords and keywords[key] != "regex"}
    if json_type(value) in as_list(as_object(parts[0][0]).get("type")):
        rules.pop("type", None)
    validator, formats = (
        (OAS30Validator, oas30_format_checker) if findings.is_3_0 else (OAS31Validator, oas31_format_checker)
    )
    if not validator(rules, format_checker=formats).is_valid(value):
        return False
    if isinstance(value, dict):
        known = (name for name in value if name in shape.properties)
        return shape.required <= value.keys() and all(
            _fits(findings, shape.properties[name], value[name], depth + 1) for name in known
        )
    if isinstance(value, list):
        return not shape.items or all(_fits(findings, shape.items, item, depth + 1) for item in value[:30])
    return not isinstance(value, str) or patterns.matches(keywords.get("pattern", ""), value)
