"""Conversations written out in YAML, with what the bot must ask, say and call."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest
from pathlib import Path

from pptalk.spec.model import Json, Kind
from user_simulator.client import Turn
from user_simulator.dialogue import Stage
from user_simulator.equality import contains, same
from user_simulator.recorder import Received
from user_simulator.world import World
from user_simulator.yaml_files import (
    RESPONSES,
    TEXT,
    TEXTS,
    as_list,
    list_of,
    mapping_of,
    read_file,
    read_responses,
    record,
    require_known,
)

_OTHER_QUESTIONS = ("service", "intent", "confirmation", "nothing")
_STEP = record(["say"], say=TEXT, asks=TEXT, reply_has=TEXTS, reply_lacks=TEXTS) | {
    "type": ["string", "object"]
}
_CALL = record([], service=TEXT, operation=TEXT, values=mapping_of(TEXTS))
# `calls` is required, so that a test cannot pass by expecting nothing.
_TEST = record(
    ["name", "steps", "calls"],
    name=TEXT,
    steps=list_of(_STEP),
    calls={"type": "array", "items": _CALL},
    responses=RESPONSES,
)


@dataclass(frozen=True, slots=True)
class Suite:
    world: World
    now: datetime
    timezone: str
    tests: Sequence[Mapping[str, Json]]


@dataclass(frozen=True, slots=True)
class Verdict:
    name: str
    transcript: Sequence[tuple[str, str]]
    failures: Sequence[str]


def read_suite(path: Path) -> Suite:
    content, world = read_file(path, "tests", _TEST)
    tests = [_read_test(test, world, f"{path}, test {n}") for n, test in enumerate(content["tests"], 1)]
    return Suite(world, content["now"], content["timezone"], tests)


def _read_test(test: Mapping[str, Json], world: World, where: str) -> dict[str, Json]:
    steps = [{"say": step} if isinstance(step, str) else step for step in test["steps"]]
    fields = [name for operation in world.operations for name in operation.fields]
    tags = [tag.name for service in world.services for tag in service.tags]
    for what, key, entries, known in (
        ("question", "asks", steps, [*fields, *tags, *_OTHER_QUESTIONS]),
        ("service", "service", test["calls"], [service.name for service in world.services]),
        ("operation", "operation", test["calls"], [operation.id for operation in world.operations]),
    ):
        require_known(f"{where}: `specs`", what, [entry[key] for entry in entries if key in entry], known)
    return {**test, "steps": steps, "responses": {**world.responses, **read_responses(test, world, where)}}


def run_suite(suite: Suite, stage: Stage) -> Iterator[Verdict]:
    for test in suite.tests:
        stage.recorder.responses = test["responses"]
        greeting = stage.client.open(timezone=suite.timezone, reference_time=suite.now.isoformat())
        transcript, failures = [], []
        for number, step in enumerate(test["steps"], 1):
            turn = stage.client.send(greeting.conversation, step["say"])
            transcript.append((step["say"], turn.reply))
            failures = [f"Step {number}: {failure}" for failure in _check_step(step, turn)]
            if stage.strayed(turn):
                failures.append(
                    f"Step {number}: the bot chose {turn.service['name']}, which is not in `specs`."
                )
            if failures:
                break  # The later steps answer questions that were never asked.
        calls = [call for call in stage.recorder.take() if call.operation.chat]
        yield Verdict(test["name"], transcript, failures or list(_check_calls(test["calls"], calls)))


def _check_step(step: Mapping[str, Json], turn: Turn) -> Iterator[str]:
    kind, name = turn.asking or ("nothing", "")
    asked = name if kind in ("field", "tag") else kind
    if step.get("asks", asked) != asked:
        yield f"expected the bot to ask for {step['asks']}, but it asked for {asked}."
    for words in as_list(step.get("reply_has", [])):
        if not contains(turn.reply, words):
            yield f"the reply lacks “{words}”."
    for words in as_list(step.get("reply_lacks", [])):
        if contains(turn.reply, words):
            yield f"the reply has “{words}”."


def _check_calls(expected: Sequence[Mapping[str, Json]], calls: Sequence[Received]) -> Iterator[str]:
    for number, (wanted, call) in enumerate(zip_longest(expected, calls), 1):
        if call is None:
            yield f"Call {number} was never made."
        elif wanted is None:
            yield f"Call {number} was not expected: {call.operation.id} at {call.service.name}."
        else:
            for key, actual in (("service", call.service.name), ("operation", call.operation.id)):
                if wanted.get(key, actual) != actual:
                    yield f"Call {number}: the {key} was {actual}, not {wanted[key]}."
            for name, value in wanted.get("values", {}).items():
                field = call.operation.fields.get(name)
                if name not in call.values:
                    yield f"Call {number}: no {name} was sent, only {', '.join(call.values) or 'the call'}."
                elif not same(field.kind if field else Kind.TEXT, value, call.values[name]):
                    yield f"Call {number}: {name} was {call.values[name]}, not {value}."
