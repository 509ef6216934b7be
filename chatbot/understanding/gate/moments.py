"""Which day and hour some words mean, where they allow more than one."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from chatbot.dialogue import commands as do
from chatbot.dialogue import rules
from chatbot.understanding.evidence.mentions import adjusted_in
from chatbot.understanding.proposals import Claim
from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import EveningProbe
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import overlaps
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.times import counts_from_now, day_half, find_times, is_after_midnight
from chatbot.understanding.values.vocabulary import words
from chatbot.understanding.values.zones import stated_zone
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import split_name

_MOVES = re.compile(
    r"(?i)\b(?:move|shift|push|postpone|reschedule|whole|all|everything|same length)\b(?! (?:the |my "
    r"|our )?(?:check|arriv|start))"
)
_STARTS = re.compile(r"(?i)\b(?:arriv\w+|check\w*[ -]?in|start\w*|com(?:e|ing)|pick\w*[ -]?up)\b")
_MORNINGS = words("morning breakfast brunch")
_MOVED = re.compile(r"(?i)\b(?:move|shift|push|postpone|reschedule)\b.*\bto\b")
_OF_ITS_END = re.compile(
    r"(?i)\b(?:end|finish|leav|check\w*[ -]?out|depart|until|till|return|drop|pick|collect|back|extend|last)"
)


def on_the_local_clock(
    commands: Sequence[do.TaskCommand], claims: Sequence[Claim], text: str, focus: Focus, scene: Scene
) -> list[do.TaskCommand]:
    """A time may settle its day: counted from now, in another zone, or in the small hours of a night."""
    given = {c.name: c.value for c in commands if isinstance(c, do.SetField) and isinstance(c.value, str)}
    moved: dict[str, str] = {}
    for own in (
        f for f in focus.form.fields.values() if f.kind in (Kind.TIME, Kind.DATETIME) and f.name in given
    ):
        day_field = own if own.kind is Kind.DATETIME else rules.day_of(own, focus.form)
        clock, name = given[own.name].rpartition("T")[2], day_field.name if day_field else ""
        said_day = given.get(name, "").partition("T")[0]
        day = said_day or str(focus.task.values.get(name, "")).partition("T")[0]
        if not clock:
            continue
        now = scene.world.now
        moment = datetime.combine(date.fromisoformat(day) if day else now.date(), time.fromisoformat(clock))
        said = " ".join(text[max(c.start - len("in "), 0) : c.end] for c in claims if c.field == own.name)
        if day_field and not said_day and counts_from_now(said):
            is_past_midnight = clock < f"{now:%H:%M}" and "ago" not in said
            moment = datetime.combine(now.date() + timedelta(is_past_midnight), moment.time())
            said_day = day = f"{moment:%Y-%m-%d}"
        elif said_day and is_after_midnight(text, moment.time()) and not own.after:
            moment += timedelta(days=1)
        ends = [m.end for m in find_times(text, now.time(), asked=True)]
        first = min((c.start for c in claims if c.field == own.name), default=len(text))
        if zone := next(filter(None, (stated_zone(text, end) for end in ends if end > first)), None):
            moment = moment.replace(tzinfo=zone.value).astimezone(now.tzinfo)
        new_day = f"{moment:%Y-%m-%d}" if day and f"{moment:%Y-%m-%d}" != day else said_day
        moved |= {name: new_day} if new_day else {}
        moved[own.name] = f"{new_day}T{moment:%H:%M}" if own is day_field else f"{moment:%H:%M}"
    added = [do.SetField(name, value) for name, value in moved.items() if name not in given]
    return [
        *added,
        *(
            replace(c, value=moved[c.name]) if isinstance(c, do.SetField) and c.name in moved else c
            for c in commands
        ),
    ]


def as_moved(claims: Sequence[Claim], text: str, focus: Focus) -> Sequence[Claim]:
    """To move a booking "to" a day says where it starts. An end alone needs a word for the end."""
    fields = focus.form.fields
    moments = [
        c
        for c in claims
        if c.field in fields and fields[c.field].kind in (Kind.DATE, Kind.TIME, Kind.DATETIME)
    ]
    start = fields[moments[0].field].after if len(moments) == 1 else None
    is_whole = focus.verb == "change" and _MOVED.search(text) and not _OF_ITS_END.search(text)
    return (
        [replace(c, field=start) if c is moments[0] else c for c in claims] if start and is_whole else claims
    )


def lengths_kept(
    commands: Sequence[do.TaskCommand], claims: Sequence[Claim], text: str, focus: Focus
) -> list[do.TaskCommand]:
    """A stay that is moved keeps its length. One whose start is only corrected keeps its end."""
    task, fields = focus.task, focus.form.fields
    given = {c.name: c.value for c in commands if isinstance(c, do.SetField)}
    told = {c.name for c in commands if isinstance(c, do.FieldCommand)}
    kept: list[do.TaskCommand] = []
    for end in (
        f for f in fields.values() if f.after in given and f.name not in told and f.name in task.values
    ):
        start = fields[end.after or ""]
        is_shifted = any(
            overlaps(m, c) for m in adjusted_in(start, text, focus) for c in claims if c.field == start.name
        )
        was_settled = bool(task.booking or task.attempts or start.name in task.former)
        is_moved = _MOVES.search(text) or (is_shifted and not _STARTS.search(text))
        if ((is_shifted or was_settled) and is_moved) or (
            was_settled and str(given[start.name]) >= str(task.values[end.name])
        ):
            kept.append(do.KeepLength(end.name))
    return kept


def paired(halves: list[str], focus: Focus, values: Mapping[str, Json]) -> list[str]:
    """Days and times paired in order. A half that is left out is that of the moment before."""
    pairs: list[list[str]] = []
    for half in halves:
        day, time = half.split("T")
        if not pairs or (day and pairs[-1][0]) or (time and pairs[-1][1]):
            pairs.append(["", ""])
        pairs[-1] = [day or pairs[-1][0], time or pairs[-1][1]]
    held = {f.kind: values[f.name] for f in focus.form.fields.values() if f.name in values and not f.many}
    day, time = held.get(Kind.DATETIME, f"{held.get(Kind.DATE, '')}T{held.get(Kind.TIME, '')}").split("T")
    moments = []
    for own_day, own_time in pairs:
        day, time = own_day or day, own_time or time
        moments += [f"{day}T{time}"] if day and time else []
    return moments


def likeliest(
    field: Field, mention: Mention[Json], text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]
) -> tuple[Json, ...]:
    readings = (mention.value, *mention.alternatives)
    if focus.question and focus.question.reason == "doubt" and focus.is_asked(field):
        offered = focus.question.options
        readings = (
            tuple(r for r in readings if r in offered)
            or _on_that_weekday(field, mention, text, offered)
            or readings
        )
    if len(readings) == 2 and (field.kind is Kind.TIME or str(mention.value).startswith("T")):
        return (_half_of_day(field, readings, text, focus, scene, values),)
    if len(readings) == 2 and field.kind in (Kind.DATE, Kind.DATETIME):
        one, other = (date.fromisoformat(reading[:10]) for reading in readings)
        # "Next Friday" has a usual meaning, and the date is said back, so it is not worth a question.
        return readings[:1] if abs(one - other) == timedelta(weeks=1) else readings
    return readings[:1] if field.kind in (Kind.INTEGER, Kind.NUMBER) and len(readings) == 2 else readings


def _on_that_weekday(
    field: Field, mention: Mention[Json], text: str, offered: tuple[Json, ...]
) -> tuple[Json, ...]:
    """Asked to choose between two dates, "Thursday" is the one that is a Thursday."""
    if field.kind is not Kind.DATE or not text[mention.start : mention.end].isalpha():
        return ()
    said = text[mention.start : mention.end][:3].title()
    return tuple(day for day in offered if f"{date.fromisoformat(day):%a}" == said)


def _half_of_day(
    field: Field,
    readings: tuple[Json, ...],
    text: str,
    focus: Focus,
    scene: Scene,
    values: Mapping[str, Json],
) -> Json:
    """ "At 8" with no a.m. or p.m. The summary shows the choice, so it is not worth a question."""
    early, late = sorted(readings)
    if half := day_half(text):
        return early if half == "am" else late
    if field.kind is Kind.TIME:
        possible = [r for r in readings if not rules.objection(field, r, focus.form, values, scene.world.now)]
        possible = possible or [r for r in readings if not why_invalid(field, r)]
        if len(possible) == 1:
            return possible[0]
    hour = int(early[-5:-3])
    if (before := values.get(field.name)) and before[-3:-2] == ":":
        # "Make it 9" moves the time a little, not by half a day.
        return early if abs(int(before[-5:-3]) - hour) < 6 else late
    return late if hour < 7 or (hour < 11 and _is_for_evenings(scene.reader, *focus.job)) else early


@lru_cache(maxsize=1024)
def _is_for_evenings(reader: Reader, name: str, summary: str) -> bool:
    if not _MORNINGS.isdisjoint(split_name(f"{name} {summary}")):
        return False
    [answer] = reader.read(f"{' '.join(split_name(name))}: {summary}", [EveningProbe()])
    return round(answer.options[0].wanted) == 1
