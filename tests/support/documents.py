"""Small OpenAPI documents, made from just the parts that a test is about."""

from pptalk.spec.documents.validation import validate_document
from pptalk.spec.operations.reading import read_service

TEXT, WHOLE, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}


def document(
    *parameters,
    body=None,
    media="application/json",
    id="bookLesson",
    method="post",
    path="/lessons",
    schemas=None,
    title="Harbour Sailing",
    version="3.0.3",
    **operation,
):
    operation = {"operationId": id, "responses": {"200": {"description": "Done"}}, **operation}
    if parameters:
        operation["parameters"] = list(parameters)
    if body is not None:
        operation["requestBody"] = {"required": True, "content": {media: {"schema": body}}}
    return {
        "openapi": version,
        "info": {"title": title, "version": "1"},
        "servers": [{"url": "https://sailing.example.test/v1"}],
        "paths": {path: {method: {key: value for key, value in operation.items() if value is not None}}},
    } | ({"components": {"schemas": schemas}} if schemas else {})


def parameter(name, schema=TEXT, place="query", **more):
    return {"name": name, "in": place, "required": True, "schema": dict(schema), **more}


def having(**properties):
    """An object whose properties are all required."""
    return {"type": "object", "required": list(properties), "properties": properties}


def list_of(items):
    return {"type": "array", "items": items}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def operation_node(spec):
    [item] = spec["paths"].values()
    return next(node for key, node in item.items() if key != "parameters")


def only_operation(spec):
    [operation] = read_service(validate_document(spec).document).operations.values()
    return operation


def field(name, schema=TEXT, description="", **operation):
    body = having(**{name: {**schema, "description": description}})
    [found] = read_service(document(body=body, **operation)).operations.values()
    return found.fields[name]
