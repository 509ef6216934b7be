"""python -m benchmarks.operations times the same requests at a service of 10 operations and at one of 450."""

from __future__ import annotations

import sys
from contextlib import closing
from statistics import median
from time import perf_counter
from typing import Any

import click

from benchmarks.client import Client
from benchmarks.figures import Figure, ms, print_table
from benchmarks.scale.city import THINGS
from pptalk.spec.words import plural
from testbed.recorder import Answer, Received, Recorder
from testbed.server import Server

FEW, MANY, MOST_RATIO = 10, 450, 1.5
NAMES = ["Aster", "Birch", "Comet", "Dune", "Ember", "Fjord", "Gale", "Heron", "Iris", "Juno"]
SCRIPT = [
    "What colour is the {thing} {name}?",
    "Which {things} are on loan?",
    "Change the colour of the {thing} called {name} to dark green",
    "Add a new {thing} named {name} Two",
    "Please delete the {thing} {name}",
    "rename {thing} 3 to Old {name}",
]
_PROPERTIES = {
    "name": {"type": "string"},
    "colour": {"type": "string"},
    "status": {"type": "string", "enum": ["in store", "on loan", "broken"]},
}


@click.command()
def main() -> None:
    """Print a Markdown table. Exits with 1 if the target is missed."""
    busy: list[float] = []

    def answer(request: Received) -> Answer:
        started, last = perf_counter(), request.path.rpartition("/")[2]
        records = [
            {"id": n, "name": name, "colour": "red", "status": "on loan"} for n, name in enumerate(NAMES)
        ]
        busy.append(perf_counter() - started)
        return Answer(200, records[int(last)] if last.isdecimal() else records)

    with closing(Recorder()) as service, Server("serve") as small, Server("serve") as large:
        service.answer = answer
        clients, turns, right = [Client(small), Client(large)], (list[float](), list[float]()), [0, 0]
        for client, count in zip(clients, (FEW, MANY), strict=True):
            client.register(_document(count, service.url))
            client.talk([f"List the {plural(THINGS[0])}"])
        for number, name in enumerate(NAMES):
            for line in SCRIPT:
                thing = THINGS[number % 2]
                for side, client in enumerate(clients):
                    conversation, text = (
                        client.open(),
                        line.format(thing=thing, things=plural(thing), name=name),
                    )
                    busy.clear()
                    turn = client.say(conversation, text)
                    turns[side].append(turn.seconds - sum(busy))
                    right[side] += thing in (turn.answer["intent"] or "").lower()
    few, many = map(median, turns)
    name, share = f"Median turn, {MANY} operations against {FEW}", min(right) / len(turns[0])
    figures = [
        Figure(
            name,
            f"{ms(many)} against {ms(few)}",
            f"{many / few:.2f}",
            f"≤ {MOST_RATIO}",
            many / few <= MOST_RATIO,
        ),
        Figure(
            "… share that reached the right thing",
            f"{right[1]} and {right[0]} of {len(turns[0])}",
            f"{share:.2f}",
            "≥ 0.8",
            share >= 0.8,
        ),
    ]
    sys.exit(not print_table(figures))


def _document(operations: int, url: str) -> dict[str, Any]:
    paths: dict[str, Any] = {}
    written = {"type": "object", "properties": _PROPERTIES}
    record = {"type": "object", "properties": {"id": {"type": "integer"}, **_PROPERTIES}}
    body = {"requestBody": {"content": {"application/json": {"schema": written}}}}
    for thing in THINGS[: operations // 5]:
        status = {"name": "status", "in": "query", "schema": _PROPERTIES["status"]}
        paths[f"/{plural(thing)}"] = {
            "get": _operation("List", plural(thing), {"type": "array", "items": record})
            | {"parameters": [status]},
            "post": _operation("Create", thing, record) | body,
        }
        paths[f"/{plural(thing)}/{{id}}"] = {
            "parameters": [{"name": "id", "in": "path", "required": True, "schema": {"type": "integer"}}],
            "get": _operation("Get", thing, record),
            "patch": _operation("Update", thing, record) | body,
            "delete": _operation("Delete", thing, record),
        }
    return {
        "openapi": "3.0.3",
        "info": {"title": "Prop Store", "version": "1"},
        "servers": [{"url": url}],
        "paths": paths,
    }


def _operation(verb: str, thing: str, reply: dict[str, Any]) -> dict[str, Any]:
    answered = {"description": "Done", "content": {"application/json": {"schema": reply}}}
    return {
        "operationId": f"{verb.lower()}{thing.title()}",
        "summary": f"{verb} {thing}",
        "responses": {"200": answered},
    }


if __name__ == "__main__":
    main()
