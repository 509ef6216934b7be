"""Legal documents that are costly. Those with the restaurants' task compete for the visitor's request."""

from __future__ import annotations

import random
from base64 import b64encode

from benchmarks.scale import city
from benchmarks.scale.city import Document

_ACTIONS = (("get", "Show"), ("put", "Update"), ("delete", "Delete"), ("post", "Archive"), ("patch", "Label"))


def name_of(number: int) -> str:
    return city.restaurant_name(50_000 + number).split()[0]


def rival(number: int, url: str, fields: Document) -> Document:
    operation = city.operation("bookTable", "Book a table", fields, list(fields))
    return city.document(f"{name_of(number)} Diner", "restaurants", url, operation)


def many_operations(url: str, count: int = 500) -> Document:
    paths: dict[str, Document] = {}
    for number in range(count):
        thing, (method, verb) = city.THINGS[number // len(_ACTIONS) % len(city.THINGS)], _ACTIONS[number % 5]
        fields = {name: {"type": "string"} for name in ("title", "owner", f"{thing}_colour")}
        operation = city.operation(f"{verb.lower()}{thing.title()}{number}", f"{verb} a {thing}", fields, [])
        operation["parameters"] = [
            {"name": "id", "in": "path", "required": True, "schema": {"type": "integer"}}
        ]
        if method in ("get", "delete"):
            del operation["requestBody"]
        paths.setdefault(f"/{thing}s/{{id}}", {})[method] = operation
    return city.document("Depot Records", "", url, {}) | {"paths": paths}


def many_examples(url: str, count: int = 1200) -> Document:
    document = many_operations(url, count // 40)
    operations = (operation for item in document["paths"].values() for operation in item.values())
    for operation in operations:
        operation["x-examples"] = [f"{operation['summary']} beside the {thing}" for thing in city.THINGS[:40]]
    return document | {"info": {"title": "Depot Examples", "version": "1"}}


def long_list(number: int, url: str, count: int) -> Document:
    options = [f"{city.restaurant_name(number * count + at)} {city.THINGS[at % 100]}" for at in range(count)]
    return rival(number, url, {"dish": {"type": "string", "enum": options}})


def patterned(number: int, url: str, pattern: str) -> Document:
    """`pattern` has N for a number, so that no two are the same."""
    patterns = (pattern.replace("N", str(19_000 + at)) for at in range(100))
    fields = {f"booking_code_{at}": {"type": "string", "pattern": own} for at, own in enumerate(patterns)}
    return rival(number, url, fields)


def with_lookups(number: int, url: str, count: int = 20) -> Document:
    things = city.THINGS[:count]
    document = rival(
        number, url, {t: {"type": "string", "x-choices": {"operation": f"list_{t}"}} for t in things}
    )
    for thing in things:
        listing = {
            "operationId": f"list_{thing}",
            "x-chat": False,
            "responses": {"200": {"description": "All"}},
        }
        document["paths"][f"/{thing}"] = {"get": listing}
    return document


def with_a_fact(number: int, url: str, characters: int) -> Document:
    document = rival(number, url, {"name": {"type": "string"}})
    document["info"]["x-facts"] = {"parking": "There is room to park. " * (characters // 23)}
    return document


def bulky(number: int, url: str, megabytes: int = 9) -> Document:
    """Of text that no store can compress."""
    chance = random.Random(number)
    notes = (b64encode(chance.randbytes(3000)).decode() for _ in range(megabytes * 250))
    schemas = {f"Note{at}": {"type": "string", "description": note} for at, note in enumerate(notes)}
    return rival(number, url, {"name": {"type": "string"}}) | {"components": {"schemas": schemas}}
