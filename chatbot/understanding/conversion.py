"""Turns the words that an engine points at into a field's value. No value comes from anywhere else."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import permutations

from chatbot.dialogue import commands as do
from chatbot.dialogue import rules
from chatbot.understanding.mentions import WORDED_KINDS, mentions, option_names, overlaps
from chatbot.understanding.proposals import Claim
from chatbot.understanding.reader.probes import FieldProbe
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.numbers import find_durations
from chatbot.understanding.values.times import day_half
from pptalk.spec.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind

MOST_OPTIONS = 12
LEAST_SUPPORT = 0.2  # how much of the reader's belief an option needs when the words do not name it
_EDGES = ' \t\n.,;:!?"“”–—-'
_NEVER_IN_A_NAME = frozenset(
    {"this", "it", "is", "what", "yes", "ok", "okay", "please", "thanks", "great", "sounds"}
)
_PARTICLES = frozenset({"van", "von", "der", "den", "de", "da", "di", "del", "la", "le", "bin", "al"})


def field_commands(
    claims: Sequence[Claim], text: str, focus: Focus, scene: Scene, *, adding: bool
) -> Iterator[do.TaskCommand]:
    values = dict(focus.task.values)
    # A check-out is read from its check-in, and a time from its day, so those come first.
    for field in sorted(
        focus.form.fields.values(), key=lambda f: (f.many, f.kind is Kind.TIME, f.after is not None)
    ):
        own = sorted((c for c in claims if c.field == field.name), key=lambda claim: claim.start)
        for command in _commands(field, own, text, focus, scene, values, adding=adding):
            if isinstance(command, do.SetField):
                values[field.name] = command.value
            yield command
    yield from _swapped(focus, values)


def _swapped(focus: Focus, values: Mapping[str, Json]) -> Iterator[do.SetField]:
    """When one of two places becomes what the other was, and the other is left as it is, they trade."""
    held = focus.task.values
    places = [f.name for f in focus.form.fields.values() if f.kind is Kind.TEXT and f.name in held]
    for one, other in permutations(places, 2) if len(places) == 2 else ():
        if values[one] != held[one] and values[one] == held[other] == values[other]:
            yield do.SetField(other, held[one])


def option_probe(field: Field, text: str, focus: Focus, scene: Scene) -> tuple[FieldProbe, tuple[Json, ...]]:
    """The reader's question about a field, and the options in it."""
    if field.kind is Kind.BOOLEAN:
        return focus.probe(field, ("yes",)), (True,)
    if field.kind is not Kind.CHOICE:
        return focus.probe(field), ()
    options = field.options
    if len(options) > MOST_OPTIONS:
        named = [o for m in mentions(field, text, focus, scene, {}) for o in (m.value, *m.alternatives)]
        labels = tuple(option_names(field, option)[0] for option in options)
        nearest = [] if named else [options[i] for i in scene.nearest(text, labels, MOST_OPTIONS // 2)]
        options = tuple(dict.fromkeys(named + nearest))[:MOST_OPTIONS]
    return focus.probe(field, tuple(option_names(field, option)[0] for option in options)), options


def _commands(
    field: Field, claims: list[Claim], text: str, focus: Focus, scene: Scene, values: Mapping[str, Json],
    *, adding: bool,
) -> Iterator[do.TaskCommand]:  # fmt: skip
    wanted: list[Json] = []
    refusing = False
    for claim in claims:
        if claim.stance in ("any", "revise"):
            yield do.AnyValue(field.name) if claim.stance == "any" else do.Revise(field.name)
            continue
        readings = _readings(field, claim, text, focus, scene, values)
        if claim.stance == "refused":
            refusing = True
            yield from (do.Exclude(field.name, value) for reading in readings for value in reading)
        elif not readings:
            yield from _unread(field, claim, text)
        else:
            yield from (do.Doubt(field.name, reading) for reading in readings if len(reading) > 1)
            wanted += [reading[0] for reading in readings if len(reading) == 1]
    if not wanted:
        return
    if field.kind is Kind.DATETIME and field.many:
        wanted = _moments(wanted, focus, values)
        if not wanted:
            return
    elif field.kind is Kind.DATETIME:
        halves = zip(*(value.split("T") for value in wanted), strict=True)
        wanted = ["T".join(next(filter(None, reversed(half)), "") for half in halves)]
    distinct = wanted if field.row else list(dict.fromkeys(wanted))
    if field.many:
        yield do.SetField(field.name, distinct, add=adding or refusing)
    else:
        # "This or that" is a wish that either business meets.
        yield do.SetField(field.name, distinct if field.offered and len(distinct) > 1 else wanted[-1])


def _moments(halves: list[str], focus: Focus, values: Mapping[str, Json]) -> list[str]:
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


def _unread(field: Field, claim: Claim, text: str) -> Iterator[do.TaskCommand]:
    words = text[claim.start : claim.end].strip(_EDGES)
    if field.after and (lengths := [m for m in find_durations(text) if overlaps(m, claim)]):
        yield do.SetLength(field.name, int(lengths[0].value.total_seconds() // 60))
    elif words and claim.option is None:
        yield do.Unusable(field.name, words[:60])


def _readings(
    field: Field, claim: Claim, text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]
) -> list[tuple[Json, ...]]:
    """Each value in the claimed words, as the readings that it allows."""
    words = text[claim.start : claim.end]
    if field.kind in WORDED_KINDS:
        value = _as_written(field, words)
        return [(value,)] if value else []
    found = mentions(field, text, focus, scene, values)
    found = [
        m for m in found if overlaps(m, claim) or (field.kind is Kind.BOOLEAN and claim.option is not None)
    ]
    if not found and (field.name in values or field.kind is Kind.TIME) and not focus.is_asked(field):
        # "Not 7, 8" corrects a time with a bare number, as if it had been asked for.
        as_if_asked = focus.as_if_asking(field.name)
        found = [m for m in mentions(field, text, as_if_asked, scene, values) if overlaps(m, claim)]
    if claim.option is not None:
        is_named = any(claim.option in (m.value, *m.alternatives) for m in found)
        return [(claim.option,)] if is_named or _is_implied(field, claim, text, focus, scene) else []
    if field.kind is Kind.REFERENCE:
        codes = [m.value for m in found] or [words.strip(_EDGES + "#")]
        codes = [
            code.upper() if why_invalid(field, code) and not why_invalid(field, code.upper()) else code
            for code in codes
        ]
        if len(codes) == 1 and why_invalid(field, codes[0]):  # "gf 9921" for GF9921
            run = re.search(r"([a-z]{1,4}[ -]?)?$", text[: claim.start], re.IGNORECASE)
            typed = text[run.start() if run else claim.start : claim.end].strip(_EDGES).upper()
            tries = (re.sub("[ -]", joint, typed) for joint in ("", "-"))
            codes = [next((code for code in tries if not why_invalid(field, code)), codes[0])]
        is_number = field.schema.get("type") == "integer"
        return [(int(c) if is_number and c.isdecimal() and len(c) < 19 else c,) for c in codes if c]
    return [_likeliest(field, mention, text, focus, scene, values) for mention in found]


def _as_written(field: Field, words: str) -> str:
    if field.kind is Kind.FREE_TEXT:
        words = words.strip()
        is_quoted = (
            len(words) > 2 and words[0] in "\"“'‘" and words[-1] in "\"”'’" and words[0] not in words[1:-1]
        )
        return words[1:-1] if is_quoted else words
    words = " ".join(words.strip(_EDGES).split())
    if field.kind is Kind.PERSON and not _NEVER_IN_A_NAME.isdisjoint(words.casefold().split()):
        return ""
    if field.kind is Kind.PERSON and words.islower():
        return " ".join(w if w in _PARTICLES and i else w.title() for i, w in enumerate(words.split()))
    return words if any(character.isalnum() for character in words) else ""


def _is_implied(field: Field, claim: Claim, text: str, focus: Focus, scene: Scene) -> bool:
    if field.kind is Kind.BOOLEAN:
        [answer] = scene.read(text, [option_probe(field, text, focus, scene)[0]])
        stance = answer.options[0]
        return (
            isinstance(claim.option, bool)
            and (stance.wanted if claim.option else stance.refused) >= LEAST_SUPPORT
        )
    if field.kind is not Kind.CHOICE or claim.option not in field.options:
        return False
    probe, options = option_probe(field, text, focus, scene)
    if claim.option not in options:
        probe, options = focus.probe(field, option_names(field, claim.option)[:1]), (claim.option,)
    stance = scene.read(text, [probe])[0].options[options.index(claim.option)]
    return (stance.refused if claim.stance == "refused" else stance.wanted) >= LEAST_SUPPORT


def _likeliest(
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
    return readings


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
    return late if hour < 7 or (hour < 11 and scene.is_for_evenings(focus.form.intent)) else early
