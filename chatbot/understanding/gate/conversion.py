"""Turns the words that an engine points at into a field's value. No value comes from anywhere else."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations

import regex
from rapidfuzz import fuzz

from chatbot.dialogue import commands as do
from chatbot.dialogue.lines import Columns
from chatbot.dialogue.visit.bookings import standing
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.confidences import wishes_to_hide
from chatbot.understanding.decide.hearing import hear
from chatbot.understanding.decide.strangers import is_another_name
from chatbot.understanding.evidence.identifiers import sought_by
from chatbot.understanding.evidence.mentions import MOMENTS, WORDED_KINDS, fits, lengths, mentions
from chatbot.understanding.evidence.reading import about_field
from chatbot.understanding.evidence.roles import roles_of, value_that_hides
from chatbot.understanding.gate.moments import as_moved, lengths_kept, likeliest, on_the_local_clock, paired
from chatbot.understanding.gate.orders import Detail, with_details
from chatbot.understanding.proposals import Claim
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import overlaps, stems
from chatbot.understanding.values.codes import fitted
from chatbot.understanding.values.contacts import find_phones
from chatbot.understanding.values.quantities import find_quantities, unit_of
from chatbot.understanding.values.spelling import fold, is_english
from pptalk.spec.model import Field, Json, Kind, Service
from pptalk.spec.records.naming import SEARCHES, bare, first_of

_EDGES = ' \t\n.,;:!?"“”–—-'
_CLOSING = re.compile(r"[^\w\"“”'’)]*")  # marks and emoji, which belong to the sentence that they end
_SYMBOLS = regex.compile(
    r"^[\p{Extended_Pictographic}\ufe0f\u200d\s]+|[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d\s]+$"
)
# A list grows unless the user says otherwise, since an item too many is easily seen and one too few is not.
_REPLACES = re.compile(
    r"\b(replace|instead|only|just|set|change|swap|switch|re-?assign|re-?tag|re-?label)\b", re.I
)
_ALIKE = 70  # of 100
_WITHOUT = re.compile(r"(?i)\b(?:no|without) (?:the |an? |any )?$")
_LEAVES_OUT = re.compile(r"(?i)without|remov|exclu|omit|avoid|allerg|diet|restrict|hold|^no[_A-Z]")
_EXCEPT = re.compile(r"(?i) (?:except|but|bar|minus|besides|excluding|apart from|other than) (?!not )")
_AND = re.compile(r",? and |, ")
_NEVER_IN_A_NAME = frozenset(
    {"this", "it", "is", "what", "yes", "ok", "okay", "please", "thanks", "great", "sounds"}
)
_PARTICLES = frozenset({"van", "von", "der", "den", "de", "da", "di", "del", "la", "le", "bin", "al"})


def field_commands(
    claims: Sequence[Claim], text: str, focus: Focus, scene: Scene, *, adding: bool
) -> list[do.TaskCommand]:
    values, commands = dict(focus.task.values), list[do.TaskCommand]()
    # A check-out is read from its check-in, and a time from its day, so those come first.
    claims = [_as_worded(claim, text, focus) for claim in as_moved(claims, text, focus)]
    claimed = {claim.field for claim in claims}
    for field in sorted(
        (f for f in focus.form.fields.values() if f.name in claimed and not f.row),
        key=lambda f: (f.many, f.kind is Kind.TIME, f.after is not None),
    ):
        own = sorted((c for c in claims if c.field == field.name), key=lambda claim: claim.start)
        for command in _commands(field, own, text, focus, scene, values, adding=adding):
            if isinstance(command, do.SetField):
                values[field.name] = command.value
            commands.append(command)
    for row in dict.fromkeys(field.row for field in focus.form.fields.values() if field.row):
        commands += _line_commands(Columns.of(row, focus.form.fields), claims, text, focus, scene)
    commands = _in_order(commands, claims, focus)
    commands = on_the_local_clock([*commands, *_swapped(focus, values)], claims, text, focus, scene)
    return [*lengths_kept(commands, claims, text, focus), *commands]


def _as_worded(claim: Claim, text: str, focus: Focus) -> Claim:
    """The words "no olives" do not support olives in a list of what is wanted."""
    field = focus.form.fields.get(claim.field)
    is_of_extras = field is not None and field.many and field.kind is Kind.CHOICE and not field.row
    is_of_extras = is_of_extras and not _LEAVES_OUT.search(claim.field)
    is_denied = claim.stance == "wanted" and _WITHOUT.search(text, 0, claim.start) is not None
    is_spared = field is not None and field.many and field.lookup and text[: claim.start].endswith(" not ")
    return replace(claim, stance="refused") if (is_of_extras and is_denied) or is_spared else claim


def _in_order(commands: list[do.TaskCommand], claims: Sequence[Claim], focus: Focus) -> list[do.TaskCommand]:
    """Two days that are said in order, and would end before they start, are a range read back to front."""
    given = {c.name: c.value for c in commands if isinstance(c, do.SetField)}
    at = {claim.field: claim.start for claim in claims}
    for end in (
        f for f in focus.form.fields.values() if f.kind is Kind.DATE and not f.many and f.name in given
    ):
        start = end.after or ""
        if start in given and at[end.name] < at[start] and given[end.name] < given[start]:
            other = {start: given[end.name], end.name: given[start]}
            return [
                replace(c, value=other[c.name]) if isinstance(c, do.SetField) and c.name in other else c
                for c in commands
            ]
    return commands


def _line_commands(
    columns: Columns, claims: Sequence[Claim], text: str, focus: Focus, scene: Scene
) -> Iterator[do.TaskCommand]:
    fields, held = {field.name: field for field in columns.fields}, focus.task.values
    details: list[Detail] = []
    for claim in sorted((claim for claim in claims if claim.field in fields), key=lambda claim: claim.start):
        field = fields[claim.field]
        if claim.stance not in ("wanted", "refused"):
            yield do.AnyValue(field.name) if claim.stance == "any" else do.Revise(field.name)
        elif not (readings := _readings(field, claim, text, focus, scene, held)):
            yield from _unread(field, claim, text, focus) if claim.stance == "wanted" else ()
        else:
            readings = [_as_in_the_basket(reading, held.get(field.name, ())) for reading in readings]
            yield from (do.Doubt(field.name, reading) for reading in readings if len(reading) > 1)
            values = (reading[0] if len(reading) == 1 else None for reading in readings)
            details += (
                Detail(field, value, claim.start, claim.end, claim.stance == "refused") for value in values
            )
    before = columns.lines(held)
    if details or (before and focus.question):
        taken = [claim for claim in claims if claim.field not in fields]
        after = (
            with_details(before, details, text, columns, focus.asked, taken)
            if details or not taken
            else before
        )
        old, new = columns.values(before), columns.values(after)
        is_held = (name for name in new if name in held or any(one is not None for one in new[name]))
        yield from (do.SetField(name, new[name]) for name in is_held if new[name] != old[name])


def _as_in_the_basket(reading: tuple[Json, ...], column: Sequence[Json]) -> tuple[Json, ...]:
    """Words that fit several options mean the one that has been ordered."""
    ordered = tuple(one for one in reading if one in column)
    return ordered if len(ordered) == 1 else reading


def _swapped(focus: Focus, values: Mapping[str, Json]) -> Iterator[do.SetField]:
    """When one of two places becomes what the other was, and the other is left as it is, they trade."""
    held = focus.task.values
    places = [
        f.name for f in focus.form.fields.values() if f.kind is Kind.TEXT and f.name in held and not f.refers
    ]
    for one, other in permutations(places, 2) if len(places) == 2 else ():
        if values[one] != held[one] and values[one] == held[other] == values[other]:
            yield do.SetField(other, held[one])


def _commands(
    field: Field, claims: list[Claim], text: str, focus: Focus, scene: Scene, values: Mapping[str, Json],
    *, adding: bool,
) -> Iterator[do.TaskCommand]:  # fmt: skip
    wanted: list[Json] = []
    if field.many and focus.form.operation and focus.form.operation.resource and _REPLACES.search(text):
        yield do.Replace(field.name)
    refusing = False
    for claim in claims:
        if claim.stance in ("any", "revise"):
            yield do.AnyValue(field.name) if claim.stance == "any" else do.Revise(field.name)
            continue
        if claim.stance == "clear":
            yield do.Clear(field.name)
            continue
        readings = _readings(field, claim, text, focus, scene, values)
        if claim.stance == "refused":
            refusing = True
            yield from (do.Exclude(field.name, value) for reading in readings for value in reading)
        elif not readings:
            yield from _unread(field, claim, text, focus)
        else:
            yield from (do.Doubt(field.name, reading) for reading in readings if len(reading) > 1)
            wanted += [reading[0] for reading in readings if len(reading) == 1]
    if not wanted:
        return
    if field.lookup and field.many and (left_out := _EXCEPT.search(text, claims[0].start, claims[-1].end)):
        # One option may stand for many, and nothing can be taken out of it.
        yield do.Unusable(field.name, text[claims[0].start : max(claims[-1].end, left_out.end())][:60])
        return
    if field.refers:
        names = [part for words in wanted for part in _AND.split(words)] if field.many else wanted[-1:]
        sought = tuple(sought_by(words, field, scene.world.now.date()) for words in names)
        yield do.Refer(field.name, sought, add=adding or refusing)
        return
    if field.kind is Kind.DATETIME and field.many:
        wanted = paired(wanted, focus, values)
        if not wanted:
            return
    elif field.kind is Kind.DATETIME:
        halves = zip(*(value.split("T") for value in wanted), strict=True)
        wanted = ["T".join(next(filter(None, reversed(half)), "") for half in halves)]
    elif not field.many and (field.kind is Kind.FREE_TEXT or "notes" in roles_of(field)):
        wanted = [_with_earlier_wishes(field, wanted, focus)]
    distinct = list(dict.fromkeys(wanted))
    if field.many:
        yield do.SetField(field.name, distinct, add=adding or refusing)
    else:
        # "This or that" is a wish that either business meets.
        yield do.SetField(field.name, distinct if field.offered and len(distinct) > 1 else wanted[-1])


def _with_earlier_wishes(field: Field, said: list[str], focus: Focus) -> str:
    """A second wish joins the first. Any other text is replaced, as are notes that were asked for again."""
    held = focus.task.values.get(field.name, "")
    is_kept = "notes" in roles_of(field) and not focus.is_asked(field)
    is_kept = is_kept and not any(held.casefold() in words.casefold() for words in said)
    parts = [held, *(words for words in said if words.casefold() not in held.casefold())] if is_kept else said
    return "; ".join(parts)


def _unread(field: Field, claim: Claim, text: str, focus: Focus) -> Iterator[do.TaskCommand]:
    words = text[claim.start : claim.end].strip(_EDGES)
    if length := next((m for m in lengths(field, text, focus) if overlaps(m, claim)), None):
        yield do.SetLength(field.name, int(length.value.total_seconds() // 60))
    elif (
        words
        and claim.option is None
        and not (field.kind is Kind.REFERENCE and _is_a_phone_number(words, text))
    ):
        yield do.Unusable(field.name, words[:60])


def _readings(
    field: Field, claim: Claim, text: str, focus: Focus, scene: Scene, values: Mapping[str, Json]
) -> list[tuple[Json, ...]]:
    """Each value in the claimed words, as the readings that it allows."""
    words = text[claim.start : claim.end]
    if any((m.start, m.end) == (claim.start, claim.end) for m in lengths(field, text, focus)):
        return []
    if field.kind in WORDED_KINDS:
        is_to_the_end = field.kind is Kind.FREE_TEXT and _CLOSING.fullmatch(text, claim.end)
        value = as_written(field.kind, text[claim.start :] if is_to_the_end else words)
        is_a_search = (
            bare(field.name) in SEARCHES
            and focus.is_about_records
            and not text[: claim.start].endswith(("'", '"', "“"))
        )
        value = re.sub(r"(?i)^(the|an?) ", "", value) if is_a_search else value  # a search wants every word
        value = (fitted(value, fits(field)) or value) if value and "pattern" in field.schema else value
        value = _booked_place(field, value, scene) or value
        value = _respelt(value, focus.task.values.get(field.name)) if field.kind is Kind.PERSON else value
        return [(value,)] if value else []
    if (hides := value_that_hides(field)) is not None and claim.option is not None:
        # Whichever engine claims it, a name is shown only with the decider as a witness.
        is_witnessed = claim.option == hides or wishes_to_hide(hear(text, scene)) is False
        return [(claim.option,)] if is_witnessed and isinstance(claim.option, bool) else []
    if field.lookup and claim.option is None and is_another_name(field, claim, hear(text, scene)):
        return []
    found = mentions(field, text, focus, scene, values)
    found = [
        m for m in found if overlaps(m, claim) or (field.kind is Kind.BOOLEAN and claim.option is not None)
    ]
    if not found and field.kind in MOMENTS and not focus.is_asked(field):
        # "Not 7, 8" corrects a time with a bare number, as if it had been asked for.
        as_if_asked = focus.as_if_asking(field.name)
        found = [m for m in mentions(field, text, as_if_asked, scene, values) if overlaps(m, claim)]
    if claim.option is not None:
        is_named = any(claim.option in (m.value, *m.alternatives) for m in found)
        return [(claim.option,)] if is_named or _is_implied(field, claim, text, focus, scene) else []
    if field.kind is Kind.REFERENCE:
        typed = words.strip(_EDGES + "#()'")
        if " " in typed and not focus.is_asked(field) and _is_a_phone_number(typed, text):
            return []
        is_found = found and (field.many or field.schema.get("type") == "integer" or not _is_a_code(typed))
        whole = fitted(typed, fits(field)) if "pattern" in field.schema or not is_found else None
        codes = [whole] if whole else [fitted(m.value, fits(field)) or m.value for m in found] or [typed]
        is_number = field.schema.get("type") == "integer"
        return [(int(c) if is_number and c.isdecimal() and len(c) < 19 else c,) for c in codes if c]
    if (
        any(m.weak for m in found)
        and field.kind in (Kind.INTEGER, Kind.NUMBER)
        and _is_in_other_units(field, claim, text)
    ):
        return []
    return [likeliest(field, mention, text, focus, scene, values) for mention in found]


def _respelt(word: str, held: Json) -> str:
    """One word that is nearly a part of the name that was given corrects that part."""
    parts = held.split() if isinstance(held, str) and " " not in word else []
    near = [part for part in parts if part != word and fuzz.ratio(part.casefold(), word.casefold()) >= _ALIKE]
    return " ".join(word if part in near else part for part in parts) if len(near) == 1 else word


def _booked_place(field: Field, words: str, scene: Scene) -> str:
    """ "The hotel" is the one that was booked, by the name and address in its own document."""
    said = stems(words)
    if not said or roles_of(field).isdisjoint({"origin", "destination", "street"}):
        return ""
    for booking in reversed(standing(scene.state.bookings)):
        service = scene.catalogue.service(booking.service)
        if service and said <= stems(service.domain):
            return as_a_place(service)
    return ""


def as_a_place(service: Service) -> str:
    address = service.facts.get(first_of(("address", "location"), service.facts))
    return ", ".join(filter(None, [service.name, address]))


def _is_a_phone_number(words: str, text: str) -> bool:
    return words[0] in "0+" and any(not m.weak and text[m.start : m.end] == words for m in find_phones(text))


def _is_a_code(words: str) -> bool:
    """Whatever stands beside the part that looks like a code is no English word."""
    return all(part.isupper() or not is_english(fold(part)) or len(part) < 3 for part in words.split())


def _is_in_other_units(field: Field, claim: Claim, text: str) -> bool:
    """Dollars for a field in pounds, or litres for one in kilograms."""
    unit = unit_of(field.name, field.description)
    return unit is not None and any(m.weak and overlaps(m, claim) for m in find_quantities(text, unit))


def as_written(kind: Kind, words: str) -> str:
    if kind is Kind.FREE_TEXT:
        words = words.strip()
        is_quoted = (
            len(words) > 2 and words[0] in "\"“'‘" and words[-1] in "\"”'’" and words[0] not in words[1:-1]
        )
        return words[1:-1] if is_quoted else words
    words = " ".join(_SYMBOLS.sub("", words.strip(_EDGES)).strip(_EDGES).split())
    if kind is Kind.PERSON and not _NEVER_IN_A_NAME.isdisjoint(words.casefold().split()):
        return ""
    if kind is Kind.PERSON and words.islower():
        return " ".join(w if w in _PARTICLES and i else w.title() for i, w in enumerate(words.split()))
    return words if any(character.isalnum() for character in words) else ""


def _is_implied(field: Field, claim: Claim, text: str, focus: Focus, scene: Scene) -> bool:
    """An option that the words do not name needs the reader as a witness."""
    is_a_flag = field.kind is Kind.BOOLEAN and isinstance(claim.option, bool)
    if not is_a_flag and (field.kind is not Kind.CHOICE or claim.option not in field.options):
        return False
    answer, options = about_field(field, text, (), focus, scene)
    if not is_a_flag and claim.option not in options:
        answer, options = about_field(replace(field, options=(claim.option,)), text, (), focus, scene)
    stance = answer.options[0 if is_a_flag else options.index(claim.option)]
    is_refused = claim.option is False or claim.stance == "refused"
    return (stance.refused if is_refused else stance.wanted) >= thresholds.WITNESS_OF_AN_OPTION
