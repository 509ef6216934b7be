"""One scripted user, who agrees to any summary, and the verdict on what reached the businesses."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pptalk.spec.model import Field, Json, Kind
from pptalk_cli.embedded import PPTalk
from user_simulator.equality import contains, same
from user_simulator.recorder import Received, Recorder, leaves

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
    places = ((key.partition("/"), replies) for key, replies in case.get("replies", {}).items())
    recorder.scripted = {(businesses.index(key), path): list(own) for (key, _, path), own in places}
    for _ in range(MOST_MESSAGES):
        kind, name = (turn["asking"]["kind"], turn["asking"]["name"]) if turn["asking"] else ("idle", "")
        cues = {"idle": {kind}, "field": {name, "any"}, "tag": {kind, f"tag:{name}", "any"}}.get(
            kind, {kind, "any"}
        )
        line = next((line for line in lines if cues.intersection(line["when"])), None)
        wanted = case["calls"][len(received) :][:1]
        if unprompted:
            said = unprompted.pop(0)
        elif line:
            said = lines.pop(lines.index(line))
        elif kind == "field" and wanted and name in wanted[0]["values"]:
            result.faults.append(f"{name} was asked for again")
            return result
        elif (said := _UNSCRIPTED.get(kind)) is None or (kind == "field" and case.get("says_no_more")):
            result.faults += _faults(case["calls"], received, businesses)
            return result
        said = said if isinstance(said, dict) else {"say": said}
        turn = bot.send(turn["conversation"], said["say"])
        received += (
            c for c in recorder.take() if c.operation.method != "GET" or not case.get("reads_are_free")
        )
        result.transcript += [f"> {said['say']}", turn["reply"]]
        result.faults += _faults_in_reply(said, turn["reply"])
    result.faults.append("it never ended")
    return result


def _faults_in_reply(line: Json, reply: str) -> Iterator[str]:
    if line.get("reply_has") and not any(contains(reply, str(words)) for words in line["reply_has"]):
        yield f"the reply has none of {line['reply_has']}"
    yield from (
        f"the reply matches {p}" for p in line.get("reply_lacks", ()) if re.search(p, reply, re.IGNORECASE)
    )


def _faults(wanted: Sequence[Json], received: Sequence[Received], businesses: Sequence[str]) -> Iterator[str]:
    if len(wanted) != len(received):
        yield f"{len(received)} calls, not {len(wanted)}"
    for want, call in zip(wanted, received, strict=False):
        business, path = businesses[int(call.service.id)], call.operation.path.format_map(call.values)
        if business not in want["service"] or not _is_among(Kind.TEXT, path, want["path"]):
            yield f"called {business}{path}"
            continue
        rows = {own.row: want["values"].get(own.row) for own in call.operation.fields.values() if own.row}
        values = want["values"] | leaves(rows, "")
        for name, own in call.operation.fields.items():
            sent, allowed = call.values.get(name), values.get(name, want.get("may", {}).get(name))
            sent, allowed = (
                (_as_a_column(own, sent), _as_a_column(own, allowed)) if own.row else (sent, allowed)
            )
            is_optional = name not in values and not own.row
            is_the_documents = is_optional and (own.offered or sent in (None, own.schema.get("default")))
            if not (is_the_documents or allowed == "*" or _is_among(own.kind, sent, allowed)):
                yield f"{name} is {sent!r}, not {allowed!r}"


def _as_a_column(own: Field, cells: Json) -> list[Json]:
    """Less what goes without saying on a line of an order."""
    usual: tuple[Json, ...] = (None, False, [], 1, own.schema.get("default"))
    return [sorted(cell) if isinstance(cell, list) else cell for cell in cells or () if cell not in usual]


def _is_among(kind: Kind, sent: Json, allowed: Json) -> bool:
    def loosely(value: Json) -> Json:
        if kind is Kind.PHONE:
            return "".join(filter(str.isdigit, str(value)))[-9:]
        return value.strip(" .,!?\"'") if isinstance(value, str) else value

    readings = allowed["any"] if isinstance(allowed, dict) else [allowed]
    return any(same(kind, loosely(sent), loosely(reading)) for reading in readings)
