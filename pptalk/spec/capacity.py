"""`x-capacity`: how many places a hosted operation has, and when they may be taken."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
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


def capacity_of(written: object) -> Capacity | None:
    """None unless it gives its places. Any other key that cannot be used has its default."""
    if not isinstance(written, Mapping) or not _is_in_range(written, "places"):
        return None
    counts = written.get("counts")
    numbers = {key: int(written[key]) for key in RANGES if _is_in_range(written, key)}
    return Capacity(counts=counts if isinstance(counts, str) else "", **numbers)


def faults_in(written: object, counters: list[str], *, has_an_end: bool) -> Iterator[tuple[str, str]]:
    """Each with its fix. `counters` are the operation's fields that hold a whole number."""
    if not isinstance(written, Mapping):
        yield "is not keys and values", "Write it as {places: 20, minutes: 90, counts: guests}."
        return
    for key, (least, most) in RANGES.items():
        is_needed = key == "places" or (key == "minutes" and not has_an_end)
        if (is_needed or key in written) and not _is_in_range(written, key):
            yield (
                f"has no usable {key}",
                f"Give {key} as a whole number from {least} to {most}, without quotes.",
            )
    if "counts" in written and written["counts"] not in counters:
        known = f"Name {listed(counters)}" if counters else "Add a field of type integer"
        yield "counts no whole-number field of this operation", f"{known}, or leave counts out."
    for key in (key for key in written if key not in (*RANGES, "counts")):
        near = get_close_matches(str(key), [*RANGES, "counts"], 1)
        yield f"has the unknown key {key}", f'Did you mean "{near[0]}"?' if near else "Leave it out."


def _is_in_range(written: Mapping[str, object], key: str) -> bool:
    value, (least, most) = written.get(key), RANGES[key]
    is_a_number = isinstance(value, int | float) and not isinstance(value, bool)
    return is_a_number and least <= value <= most and value % 1 == 0  # type: ignore[operator]
