"""Scores one dialogue by the calls that reached the services."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pptalk.spec.model import Json, Operation
from user_simulator.dialogue import Dialogue, Ending
from user_simulator.equality import same
from user_simulator.questions import Fault, Finding, Said, judge_questions
from user_simulator.recorder import Received
from user_simulator.world import Task, World

_HARMLESS = (Fault.REDUNDANT, Fault.UNNECESSARY, Fault.LOST, Fault.USER_ERROR)


@dataclass(frozen=True, slots=True)
class Comparison:
    """One field: what the user meant, and what the service got. None is absent."""

    field: str
    wanted: Json
    sent: Json
    right: bool


@dataclass(frozen=True, slots=True)
class Score:
    findings: Sequence[Finding]
    fields: Sequence[Comparison]
    wrong_calls: int
    filled_initially: float | None  # None where nothing could be booked

    @property
    def success(self) -> bool:
        return all(finding.fault in _HARMLESS for finding in self.findings)

    def count(self, fault: Fault) -> int:
        return sum(finding.fault is fault for finding in self.findings)


def score(dialogue: Dialogue, world: World) -> Score:
    goal, task, last = dialogue.goal, world.task(dialogue.goal.intent), len(dialogue.exchanges)
    said = Said()
    for exchange in dialogue.exchanges:
        said.add(exchange.move, task)
    tags = [tag for tag in goal.tags if said.tags.get(tag, True)]
    meant = {**goal.wishes, **{name: detail.value for name, detail in goal.details.items()}, **said.values}
    if not task.meeting(meant, tags) and dialogue.ending is not Ending.LEFT:
        # The dialogue went wrong before the user came to its fallback, which is what it should have had.
        meant |= goal.fallback
    fitting = task.meeting(meant, tags)
    fitting = [offer for offer in fitting if offer[0].name == said.business] or fitting

    calls = dialogue.calls
    call = next((each for each in calls if each.operation.intent == goal.intent), None) if fitting else None
    wanted = _wanted(meant, said, call.operation if call else fitting[0][1]) if fitting else {}
    fields = list(_compare(wanted, call, task))
    findings = list(_wrong_values(fields, last)) if call else []
    if call and all(call.service is not service for service, _ in fitting):
        detail = f"{call.service.name} was called instead of {fitting[0][0].name}."
        findings.append(Finding(Fault.WRONG_BUSINESS, last, detail))
    wrong_calls = int(bool(findings))
    for extra in (each for each in calls if each is not call):
        wrong_calls += 1
        fields += [Comparison(name, None, value, right=False) for name, value in extra.values.items()]
        detail = f"{extra.operation.id} at {extra.service.name} should not have been called."
        findings.append(Finding(Fault.UNWANTED_CALL, last, detail))
    if not calls and dialogue.ending is not Ending.LEFT:
        findings.append(Finding(Fault.UNFINISHED, last, f"No call was made: {dialogue.ending}."))
    findings += judge_questions(dialogue, task, len(world.intents))
    return Score(
        sorted(findings, key=lambda finding: finding.turn),
        fields,
        wrong_calls,
        _filled_initially(dialogue, wanted, task),
    )


def _wanted(meant: Mapping[str, Json], said: Said, operation: Operation) -> dict[str, Json]:
    """An optional detail that never came up is not held against the bot."""
    return {
        name: meant[name]
        for name, field in operation.fields.items()
        if meant.get(name) is not None and (field.required or field.offered or name in said.values)
    }


def _compare(wanted: Mapping[str, Json], call: Received | None, task: Task) -> Iterator[Comparison]:
    sent: dict[str, Json] = {}
    for name, field in call.operation.fields.items() if call else ():
        value = call.values.get(name) if call else None
        if value is None and name in wanted and field.offered and not field.required:
            # Calling this business says as much as sending its value would.
            value = next((v for v in field.offered if same(field.kind, v, wanted[name])), field.offered[0])
        # The business's own values and defaults fill what the user left open.
        own = (*field.offered, field.schema.get("default"))
        filler = name not in wanted and any(same(field.kind, value, each) for each in own)
        if value is not None and not field.internal and not filler:
            sent[name] = value
    for name in {**wanted, **sent}:
        right = name in wanted and name in sent and same(task.fields[name].kind, wanted[name], sent[name])
        yield Comparison(name, wanted.get(name), sent.get(name), right)


def _wrong_values(fields: Sequence[Comparison], turn: int) -> Iterator[Finding]:
    for each in fields:
        if each.sent is None:
            yield Finding(Fault.MISSING_VALUE, turn, f"The call lacked {each.field}: {each.wanted}.")
        elif not each.right:
            instead = "though the user gave none" if each.wanted is None else f"instead of {each.wanted}"
            yield Finding(Fault.WRONG_VALUE, turn, f"The call had {each.field}: {each.sent} {instead}.")


def _filled_initially(dialogue: Dialogue, wanted: Mapping[str, Json], task: Task) -> float | None:
    if not wanted:
        return None
    first = dialogue.exchanges[0]
    given, held = first.move.values, first.turn.values
    filled = [name for name in wanted if name in given and name in held]
    return sum(same(task.fields[name].kind, given[name], held[name]) for name in filled) / len(wanted)
