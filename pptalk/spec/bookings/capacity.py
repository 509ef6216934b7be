"""`x-capacity`: how many places a hosted operation has, and when they may be taken."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from pptalk.spec.words import listed

LONGEST_DAYS = 366  # that one booking may last
_DAY = 1440
# The least and the most of each number.
RANGES = {
    "places": (1, 1_000_000),
    "minutes": (1, 31 * _DAY),
    "gap": (0, 7 * _DAY),
    "notice": (0, LONGEST_DAYS * _DAY),
    "furthest": (0, 3650),
    "last_start": (0, _DAY),
    "offer": (0, 7 * _DAY),
}
_NAMING = ("counts", "shares", "each")
_KEYS = (*RANGES, *_NAMING, "places_of")


@dataclass(frozen=True, slots=True)
class Capacity:
    places: int
    minutes: int = _DAY  # that a booking lasts, unless it has an end
    counts: str = ""  # the field that says how many places a booking takes
    gap: int = 0  # minutes for which its places stay taken afterwards
    notice: int = 0  # minutes
    furthest: int = 3650  # days
    last_start: int = 0  # minutes before closing
    offer: int = 60  # minutes for which a freed place is held for whoever waits; 0: no waiting list
    shares: str = ""  # the operation whose places it takes
    each: str = ""  # the field of which each option has its own places
    places_of: Mapping[str, int] = field(default_factory=dict)  # by option; one that is left out has none


def capacity_of(written: object) -> Capacity | None:
    """None unless it says what its places are. Any other key that cannot be used has its default."""
    if not isinstance(written, Mapping):
        return None
    numbers = {key: int(written[key]) for key in RANGES if _is_in_range(written.get(key), *RANGES[key])}
    counts, shares, each = (name if isinstance(name := written.get(key), str) else "" for key in _NAMING)
    places_of = _places_of(written)
    if not ("places" in numbers or shares or places_of):
        return None
    # One place is the safest guess for an operation whose `shares` leads nowhere.
    numbers.setdefault("places", min(max(sum(places_of.values()), 1), RANGES["places"][1]))
    return Capacity(counts=counts, shares=shares, each=each, places_of=places_of, **numbers)


def faults_in(
    written: object, counters: list[str], choices: Mapping[str, Sequence[str]], *, has_an_end: bool
) -> Iterator[tuple[str, str]]:
    """Each with its fix. `counters` are the fields that hold a whole number, and `choices` one of a list."""
    if not isinstance(written, Mapping):
        yield "is not keys and values", "Write it as {places: 20, minutes: 90, counts: guests}."
        return
    needed = {"places": not written.keys() & {"shares", "each", "places_of"}, "minutes": not has_an_end}
    for key, (least, most) in RANGES.items():
        if (needed.get(key) or key in written) and not _is_in_range(written.get(key), least, most):
            yield (
                f"has no usable {key}",
                f"Give {key} as a whole number from {least} to {most}, without quotes.",
            )
    if "counts" in written and written["counts"] not in counters:
        known = f"Name {listed(counters)}" if counters else "Add a field of type integer"
        yield "counts no whole-number field of this operation", f"{known}, or leave counts out."
    if written.keys() & {"each", "places_of"}:
        yield from _faults_of_the_options(written, choices)
    for key in (key for key in written if key not in _KEYS):
        near = get_close_matches(str(key), _KEYS, 1)
        yield f"has the unknown key {key}", f'Did you mean "{near[0]}"?' if near else "Leave it out."


def _faults_of_the_options(
    written: Mapping[str, object], choices: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, str]]:
    each, places_of = written.get("each"), _places_of(written)
    if "shares" in written and "places_of" in written:
        yield "has places_of, which is ignored beside shares", "Put it on the operation that has the places."
    elif not isinstance(each, str) or each not in choices:
        known = (
            f"Set each to {listed(choices)}" if choices else "Add a field with an enum, and set each to it"
        )
        yield "names no field with a list of options under each", f"{known}."
    elif "shares" not in written:
        if lacking := [option for option in choices[each] if option not in places_of]:
            fix = f"Write places_of as {{{lacking[0]}: 2}}, with a whole number for each option, or 0."
            yield f"gives no usable number of places for {listed(lacking, 'and')}", fix
        if unknown := [option for option in places_of if option not in choices[each]]:
            fix = f"Its options are {listed(choices[each], 'and')}."
            yield f"has places for {listed(unknown, 'and')}, which {each} does not allow", fix


def _places_of(written: Mapping[str, object]) -> dict[str, int]:
    given, most = written.get("places_of"), RANGES["places"][1]
    pairs = given.items() if isinstance(given, Mapping) else ()
    return {str(option): int(count) for option, count in pairs if _is_in_range(count, 0, most)}


def _is_in_range(value: object, least: int, most: int) -> bool:
    is_a_number = isinstance(value, int | float) and not isinstance(value, bool)
    return is_a_number and least <= value <= most and value % 1 == 0  # type: ignore[operator]
