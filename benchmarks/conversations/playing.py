"""One scripted user, who agrees to any summary, and the verdict on what reached the businesses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pptalk.spec.model import Json, Kind
from pptalk_cli.embedded import PPTalk
from user_simulator.equality import same
from user_simulator.recorder import Received, Recorder

MOST_MESSAGES = 30
_UNSCRIPTED = {
    "confirmation": "yes",
    "service": "the first one",
    "tag": "I don't mind",
    "field": "I don't mind",
}


@dataclass(slots=True)
class Played:
    id: str
    transcript: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def play(case: Json, bot: PPTalk, recorder: Recorder, businesses: Sequence[str]) -> Played:
    result, received = Played(case["id"]), list[Received]()
    turn = bot.open(timezone="Europe/London", reference_time="2026-03-04T10:00:00")
    unprompted, lines = list(case["say"]), list(case.get("lines", ()))
    for _ in range(MOST_MESSAGES):
        kind, name = (turn["asking"]["kind"], turn["asking"]["name"]) if turn["asking"] else ("idle", "")
        cues = {"idle": {kind}, "field": {name, "any"}, "tag": {kind, f"tag:{name}", "any"}}.get(
            kind, {kind, "any"}
        )
        line = next((line for line in lines if cues.intersection(line["when"])), None)
        wanted = case["calls"][len(received) :][:1]
        if unprompted:
            text = unprompted.pop(0)
        elif line:
            text = lines.pop(lines.index(line))["say"]
        elif kind == "field" and wanted and name in wanted[0]["values"]:
            result.faults.append(f"{name} was asked for again")
            return result
        elif (text := _UNSCRIPTED.get(kind)) is None:
            result.faults += _faults(case["calls"], received, businesses)
            return result
        turn = bot.send(turn["conversation"], text)
        received += recorder.take()
        result.transcript += [f"> {text}", turn["reply"]]
    result.faults.append("it never ended")
    return result


def _faults(wanted: Sequence[Json], received: Sequence[Received], businesses: Sequence[str]) -> Iterator[str]:
    if len(wanted) != len(received):
        yield f"{len(received)} calls, not {len(wanted)}"
    for want, call in zip(wanted, received, strict=False):
        business, path = businesses[int(call.service.id)], call.operation.path.format_map(call.values)
        if business not in want["service"] or path.casefold() != want["path"].casefold():
            yield f"called {business}{path}"
            continue
        for name, own in call.operation.fields.items():
            sent, allowed = call.values.get(name), want["values"].get(name, want.get("may", {}).get(name))
            is_optional = name not in want["values"]
            is_the_documents = is_optional and (own.offered or sent in (None, own.schema.get("default")))
            if not (is_the_documents or allowed == "*" or _is_among(own.kind, sent, allowed)):
                yield f"{name} is {sent!r}, not {allowed!r}"


def _is_among(kind: Kind, sent: Json, allowed: Json) -> bool:
    def loosely(value: Json) -> Json:
        if kind is Kind.PHONE:
            return "".join(filter(str.isdigit, str(value)))[-9:]
        return value.strip(" .,!?\"'") if isinstance(value, str) else value

    readings = allowed["any"] if isinstance(allowed, dict) else [allowed]
    return any(same(kind, loosely(sent), loosely(reading)) for reading in readings)
