"""Which keys each OpenAPI object takes, and what each holds, so that a repair knows where it is.

`name` is text, `name:kind` is one of a kind, `name:[kind` a list of them and `name:{kind` a map of them.
"""

from __future__ import annotations

from pptalk.spec.operations.endpoints import METHODS

_PARAMETER = (
    "description style required:flag deprecated:flag allowEmptyValue:flag explode:flag allowReserved:flag "
    "schema:schema content:{media example:any examples:{example"
)
_BOTH = {
    "document": "openapi info:info externalDocs:docs servers:[server security:[requirement tags:[tag "
    "paths:{path components:components",
    "info": "title description termsOfService contact:contact license:license version",
    "contact": "name url email",
    "license": "name url",
    "docs": "description url",
    "server": "url description variables:{variable",
    "variable": "enum:[text default description",
    "tag": "name description externalDocs:docs",
    "components": "schemas:{schema responses:{response parameters:{parameter examples:{example "
    "requestBodies:{body headers:{header securitySchemes:{scheme links:{link callbacks:{callback",
    "path": "summary description servers:[server parameters:[parameter "
    + " ".join(f"{method}:operation" for method in METHODS),
    "operation": "tags:[text summary description externalDocs:docs operationId parameters:[parameter "
    "requestBody:body responses:{response callbacks:{callback deprecated:flag security:[requirement "
    "servers:[server",
    "parameter": f"name in {_PARAMETER}",
    "header": _PARAMETER,
    "body": "description content:{media required:flag",
    "media": "schema:schema example:any examples:{example encoding:{encoding",
    "encoding": "contentType headers:{header style explode:flag allowReserved:flag",
    "response": "description headers:{header content:{media links:{link",
    "example": "summary description value:any externalValue",
    "link": "operationId operationRef parameters:{any requestBody:any description server:server",
    "scheme": "type description name in scheme bearerFormat flows:flows openIdConnectUrl",
    "flows": "implicit:flow password:flow clientCredentials:flow authorizationCode:flow",
    "flow": "authorizationUrl tokenUrl refreshUrl scopes:{text",
    "discriminator": "propertyName mapping:{text",
    "xml": "name namespace prefix attribute:flag wrapped:flag",
    "schema": "title description format pattern type:any enum:[any default:any example:any required:[text "
    "multipleOf:number maximum:number minimum:number exclusiveMaximum:any exclusiveMinimum:any "
    "maxLength:count minLength:count maxItems:count minItems:count maxProperties:count minProperties:count "
    "uniqueItems:flag nullable:flag readOnly:flag writeOnly:flag deprecated:flag not:schema items:schema "
    "allOf:[schema oneOf:[schema anyOf:[schema properties:{schema additionalProperties:schema "
    "discriminator:discriminator externalDocs:docs xml:xml",
}
_SINCE_3_1 = {
    "document": "webhooks:{path",
    "info": "summary",
    "license": "identifier",
    "components": "pathItems:{path",
    "schema": "const:any examples:[any $comment $anchor $defs:{schema definitions:{schema if:schema "
    "then:schema else:schema prefixItems:[schema contains:schema minContains:count maxContains:count "
    "patternProperties:{schema propertyNames:schema dependentSchemas:{schema dependentRequired:{any "
    "unevaluatedItems:schema unevaluatedProperties:schema contentMediaType contentEncoding "
    "contentSchema:schema",
}
# Maps with no fixed keys.
MAPS = {"callback": "{path", "requirement": "{[text"}
REFERABLE = frozenset(
    {"schema", "response", "parameter", "example", "body", "header", "scheme", "link", "callback", "path"}
)


def _read(*tables: dict[str, str]) -> dict[str, dict[str, str]]:
    grammar: dict[str, dict[str, str]] = {}
    for table in tables:
        for kind, keys in table.items():
            pairs = (key.partition(":") for key in keys.split())
            grammar.setdefault(kind, {}).update({name: holds or "text" for name, _, holds in pairs})
    return grammar


GRAMMAR_3_0 = _read(_BOTH)
GRAMMAR_3_1 = _read(_BOTH, _SINCE_3_1)
