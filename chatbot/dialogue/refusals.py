"""What a service's refusal is about, and what becomes of a task whose request has failed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce

from chatbot.calls import Outcome
from chatbot.dialogue import commands as do
from chatbot.dialogue import rules
from chatbot.dialogue.actions import Request
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.complaints import Complaint, complaints_in, plain_key, reason_in
from chatbot.dialogue.editing import revise
from chatbot.dialogue.state import Pin, Said, State, Task
from chatbot.dialogue.visit.opening import visit_fields
from chatbot.dialogue.visit.replies import suggested, suggested_moments
from chatbot.dialogue.world import Directory, Form, World, as_list
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import singular, split_name

_THAT_DAY = re.compile(r"(?i)\b(?:all(?: that)?|that|the whole) (?:day|date)\b(?! (?:is|at) \d)(?!.*\d:\d)")
_THAT_TIME = re.compile(r"(?i)\b(?:at|for) that (?:time|hour)\b")
_NOT_THERE = (404, 410)


@dataclass(frozen=True, slots=True)
class Blame:
    said: Mapping[str, str] = field(default_factory=dict)  # by field: what the service said of it
    to_change: tuple[str, ...] = ()  # the fields to ask for again
    not_found: tuple[str, ...] = ()  # the fields that name what is not there, the likeliest first

    @property
    def is_beyond_the_user(self) -> bool:
        return bool(self.said) and not self.to_change


def blame(request: Request, outcome: Outcome) -> Blame:
    fields = request.operation.fields
    said: dict[str, str] = {}
    for complaint in complaints_in(outcome.body):
        own = _field_at(complaint, request)
        if own and not _is_a_value(complaint, request.values.get(own.name), outcome):
            said.setdefault(own.name, complaint.text)
    given = {
        n: v for n, v in request.values.items() if n in fields and _is_the_users(fields[n]) and v is not None
    }
    named = tuple(n for n in said if _is_the_users(fields[n]) and rules.applies(fields[n], request.values))
    reason = reason_in(outcome.body)[:500]
    if outcome.status in _NOT_THERE:
        suspects = tuple(n for n in named if n in given) or _suspects(request, given, reason)
        return Blame(said, named or suspects[:1] or _lacking(request, reason), suspects)
    return Blame(
        said,
        named
        if said
        else _taken(request, given, reason) or _mentioned(given, reason) or _lacking(request, reason),
    )


def after_refusal(task: Task, request: Request, outcome: Outcome, form: Form, now: datetime) -> Task | None:
    """The task, waiting for other values. None when no answer of the user's could help."""
    found = blame(request, outcome)
    instead = outcome.body.get("instead") if isinstance(outcome.body, dict) else None
    is_on_offer = isinstance(instead, str) and instead in request.service.operations
    task = replace(
        task, attempts=task.attempts + request.operation.confirm, instead=str(instead) * is_on_offer
    )
    fields = request.operation.fields
    starts = (
        fields[n] for n in request.values if n in fields and not fields[n].after and _is_the_users(fields[n])
    )
    offers = {
        own.name: others
        for own in sorted(starts, key=lambda own: own.kind is Kind.DATE)
        if (others := suggested(own, task.values.get(own.name), outcome.body, now))
        and (others := tuple(o for o in others if not rules.objection(own, o, form, task.values, now)))
    }
    task = replace(task, lengths=task.lengths | _lengths_of(task, form, offers))
    day, time = visit_fields(form)
    if (
        day
        and time
        and day is not time
        and (moments := suggested_moments(task.values.get(day.name), outcome.body, now))
    ):
        both = (day.name, time.name)
        return as_failed(replace(reduce(revise, both, task), revising=both, suggested={day.name: moments}))
    if to_change := found.to_change or tuple(offers)[:1]:
        return as_failed(replace(reduce(revise, to_change, task), revising=to_change, suggested=offers))
    is_second_time = task.failed_with == task.values
    is_as_booked = task.booking is not None and form.intent.verb in ("cancel", "delete")
    if found.is_beyond_the_user or is_second_time or is_as_booked or not request.values:
        return None
    return as_failed(replace(task, disputed=True))


def _lengths_of(task: Task, form: Form, starts: Mapping[str, Json]) -> dict[str, int]:
    """Another start is suggested for a stay of the same length."""
    ends = (own for own in form.fields.values() if own.after in starts)
    lengths = {
        end.name: rules.minutes_between(end, task.values.get(end.after or ""), task.values.get(end.name))
        for end in ends
    }
    return {name: minutes for name, minutes in lengths.items() if minutes}


def as_failed(task: Task) -> Task:
    return replace(task, failed_with=task.values)


def has_failed(task: Task) -> bool:
    """Its request failed, and the user has changed nothing since."""
    return task.failed_with == task.values


def making_way(state: State, commands: Sequence[do.Command], world: World) -> State:
    """A new request takes the place of a task that has failed, unless the same message mends that task."""
    task = state.task
    at = next((i for i, command in enumerate(commands) if isinstance(command, do.StartTask)), None)
    start = None if at is None else commands[at]
    if task and isinstance(start, do.StartTask) and (other := _in_its_place(task, start, state, world)):
        return replace(state, tasks=(*state.tasks[:-1], other), started=other.number)
    if task is None or not has_failed(task) or not isinstance(start, do.StartTask) or start.corrects:
        return state
    if any(
        isinstance(c, do.TaskCommand | do.Cancel) and not isinstance(c, do.Dispute) for c in commands[:at]
    ):
        return state
    own, wanted = world.directory.intent(task.intent), world.directory.intent(start.intent)
    if not (own and wanted and own.groups & wanted.groups):
        return state if start.later else replace(state, tasks=state.tasks[:-1])
    if not _stands_alone(task, commands[at:], world):
        return state
    afresh = Task(state.started + 1, task.intent, ruled_out=task.ruled_out, pin=task.pin)
    return replace(state, tasks=(*state.tasks[:-1], afresh), started=afresh.number)


def offered_instead(task: Task, form: Form, directory: Directory) -> str | None:
    """The intent of what the business offered when it refused."""
    own = directory.operations_of(form.service) if form.service and task.instead and task.revising else {}
    return next((key for key, operation in own.items() if operation.id == task.instead), None)


def _in_its_place(task: Task, start: do.StartTask, state: State, world: World) -> Task | None:
    """It is for just what was refused."""
    form, wanted = world.form(task) if task.instead else None, world.directory.intent(start.intent)
    key = offered_instead(task, form, world.directory) if form else None
    if form is None or form.service is None or wanted is None or key not in wanted.groups:
        return None
    values = {name: value for name, value in (task.former | task.values).items() if name in form.fields}
    sketches = {name: sketch(form.fields[name]) for name in values}
    pin = Pin(form.service.id, form.service.revision, picked=True, named=True)
    said = (Said(given=values, sketches=sketches),)
    return Task(state.started + 1, start.intent, said, values=values, sketches=sketches, pin=pin)


def _stands_alone(task: Task, commands: Sequence[do.Command], world: World) -> bool:
    """A request of the failed task's own kind corrects it, unless it gives every value or none."""
    if not any(isinstance(command, do.TaskCommand) for command in commands):
        return task.disputed  # else a question is open, and asking it again is an answer
    form = world.form(task)
    given = {command.name for command in commands if isinstance(command, do.SetField | do.Refer)}
    fields = form.fields.values() if form else ()
    return bool(given) and all(own.name in given for own in fields if own.required and not own.offered)


def _is_the_users(own: Field) -> bool:
    return not own.internal and not own.offered


def _is_a_value(complaint: Complaint, sent: Json, outcome: Outcome) -> bool:
    """A refusal may repeat the request, and a failure that comes as a 2xx may hold the whole record."""
    body = outcome.body
    if complaint.text in map(str, as_list(sent)):
        return True
    if not isinstance(body, dict) or (outcome.status or 400) >= 300 or body.get("status") == "fail":
        return False  # JSend's failures keep their complaints under `data`
    records = [body, *(value for key, value in body.items() if "error" not in key.lower())]
    pairs = (pair for record in records if isinstance(record, dict) for pair in record.items())
    return any((plain_key(key),) == complaint.path[-1:] and text == complaint.text for key, text in pairs)


def _field_at(complaint: Complaint, request: Request) -> Field | None:
    """The field whose keys end most like the complaint's, which may start with wrappers and type names."""
    path = complaint.path
    place = path[0] if len(path) > 1 else None
    scores: dict[tuple[int, bool, bool, bool], list[Field]] = {}
    for own in request.operation.fields.values():
        keys = tuple(key for step in own.wire.path for key in map(plain_key, (step or "").split(".")) if key)
        for spelling in dict.fromkeys([keys, tuple(map(plain_key, own.name.split(".")))]):
            if shared := _overlap(spelling, path, may_skip=not complaint.is_guess):
                score = (shared, own.wire.place == place, shared == len(spelling), own.name in request.values)
                if own not in scores.setdefault(score, []):
                    scores[score].append(own)
    best = scores[max(scores)] if scores else []
    return best[0] if len(best) == 1 else None


def _overlap(keys: tuple[str, ...], path: tuple[str, ...], *, may_skip: bool) -> int:
    """How many keys the two share, in order, from the field's last one outwards."""
    # Validators add a step after a field, such as the branch of a union, and call `owner_id` the owner.
    for steps in (path, path[:-1]) if may_skip else (path,):
        if keys and steps and keys[-1] in (steps[-1], f"{steps[-1]}id", f"{singular(steps[-1])}ids"):
            outer = iter(reversed(steps[:-1]))
            return 1 + sum(key in outer for key in reversed(keys[:-1]))
    return 0


def _taken(request: Request, given: Mapping[str, Json], reason: str) -> tuple[str, ...]:
    """What is said to be taken "that day" or "at that time" wants another, whatever else is named."""
    kinds = (
        (Kind.DATE,)
        if _THAT_DAY.search(reason)
        else (Kind.TIME, Kind.DATETIME) * bool(_THAT_TIME.search(reason))
    )
    fields = request.operation.fields
    return tuple(name for name in given if fields[name].kind in kinds and not fields[name].after)[:1]


def _mentioned(given: Mapping[str, Json], reason: str) -> tuple[str, ...]:
    words = set(split_name(reason))
    by_name = [name for name in given if words.issuperset(split_name(name))]
    return next((tuple(names) for names in (_quoted(given, reason, 3), by_name) if len(names) == 1), ())


def _lacking(request: Request, reason: str) -> tuple[str, ...]:
    """A record that the document calls optional and the service, by its noun, asks for."""
    unsent = {
        own.refers.noun: name
        for name, own in request.operation.fields.items()
        if own.refers and name not in request.values and not own.is_unasked
    }
    return tuple(unsent[word] for word in split_name(reason) if word in unsent)[:1]


def _quoted(given: Mapping[str, Json], reason: str, shortest: int) -> list[str]:
    def is_quoted(value: Json) -> bool:
        text = "" if isinstance(value, bool) else str(value)
        fits = shortest <= len(text) <= len(reason)
        return fits and re.search(rf"(?<![\w-]){re.escape(text)}(?![\w-])", reason) is not None

    return [name for name, value in given.items() if any(map(is_quoted, as_list(value)))]


def _suspects(request: Request, given: Mapping[str, Json], reason: str) -> tuple[str, ...]:
    fields, address = request.operation.fields, request.operation.path
    in_path = [name for name in given if fields[name].wire.place == "path"]
    in_path.sort(key=lambda name: -address.find(f"{{{fields[name].wire.path[0]}}}"))
    references = [
        n
        for n in given
        if n not in in_path and (fields[n].kind is Kind.REFERENCE or fields[n].lookup or fields[n].refers)
    ]
    naming = {name: given[name] for name in (*in_path, *references)}
    words = set(map(singular, split_name(reason)))
    by_noun = [name for name in naming if not words.isdisjoint(_nouns(fields[name], address))]
    for names in (_quoted(naming, reason, 1), by_noun):
        if len(names) == 1:
            return tuple(names)
    # A value that was picked from the service's own list is the least likely to be unknown to it.
    likeliest = sorted(
        in_path or references, key=lambda name: bool(fields[name].lookup or request.records.get(name))
    )
    return tuple(likeliest) or _mentioned(given, reason)


def _nouns(own: Field, address: str) -> set[str]:
    """What a value identifies, by its name and by the segment before it."""
    before, found, _ = address.partition(f"/{{{own.wire.path[0] if own.wire.path else ''}}}")
    segment = before.rpartition("/")[2] if found and not before.endswith("}") else ""
    return set(map(singular, split_name(f"{own.name} {segment}"))) - {"id", "name", "number", "no"}
