"""What an owner says about a task's places as `x-capacity`, and back."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import takewhile

from oas_converter.studio.answers import Allotment, Duration, Mistakes, Places
from oas_converter.studio.business import put
from oas_converter.studio.details import read_number
from pptalk.hosted import REFERENCE_FIELD
from pptalk.hosted.objecting import length_in_words
from pptalk.spec.bookings.booking_fields import booking_fields, choice_fields
from pptalk.spec.bookings.capacity import RANGES, Capacity, capacity_of
from pptalk.spec.model import Field, Json, Kind, Operation
from pptalk.spec.pointers import Node, as_object

CAPACITY = "x-capacity"
_DAY = 1440
_UNITS = {"weeks": 7 * _DAY, "days": _DAY, "hours": 60, "minutes": 1}
# By key, the units on offer. `furthest` is written in days, and the others in minutes.
UNITS = {
    "minutes": ("minutes", "hours", "days"),
    "gap": ("minutes", "hours", "days"),
    "notice": ("minutes", "hours", "days"),
    "furthest": ("days", "weeks"),
    "last_start": ("minutes", "hours"),
    "offer": ("minutes", "hours", "days"),
}
_USUAL_OFFER = Capacity(1).offer


@dataclass(frozen=True, slots=True)
class Bookable:
    """What decides which questions about places a task gets."""

    has_a_time: bool
    has_an_end: bool
    counters: Mapping[str, Field]
    lists: Mapping[str, Field]  # of which each option could have its own places


def bookable(operation: Operation) -> Bookable | None:
    """None for a task that books nothing, such as one that follows up an earlier request."""
    when, reference = booking_fields(operation), operation.fields.get(REFERENCE_FIELD)
    follows_up = reference and reference.kind is Kind.REFERENCE and not operation.capacity
    if when.day is None or not operation.confirm or follows_up:
        return None
    asked = (field for field in operation.fields.values() if not (field.many or field.internal))
    return Bookable(
        has_a_time=when.clock is not None,
        has_an_end=any(end and end.required for end in (when.end_day, when.end_time)),
        counters={field.name: field for field in asked if field.kind is Kind.INTEGER},
        lists=choice_fields(operation),
    )


def holders_for(own: str, tasks: Mapping[str, Places]) -> list[str]:
    """Of these dated tasks, those whose places it may take: the ones above it, and the one that it names."""
    above = takewhile(lambda name: name != own, tasks)
    named = [tasks[own].shares] if own in tasks else []
    holders = [*(name for name in above if not tasks[name].shares), *named]
    return [name for name in dict.fromkeys(holders) if name != own and name in tasks and tasks[name].limited]


def read_places(written: Json) -> Places:
    if (capacity := capacity_of(written)) is None:
        return Places(waiting=True)
    durations = {
        key: _duration(key, getattr(capacity, key))
        for key in UNITS
        if written.get(key) == getattr(capacity, key) and (key != "offer" or capacity.offer)
    }
    return Places(
        limited=True,
        places="" if capacity.shares else str(capacity.places),
        shares=capacity.shares,
        each="" if capacity.shares else capacity.each,
        places_of=[Allotment(name=name, places=str(count)) for name, count in capacity.places_of.items()],
        counts=capacity.counts,
        waiting=capacity.offer > 0,
        **durations,
    )


def write_places(
    node: Node, operation: Operation, places: Places, holders: Collection[str], at: str, mistakes: Mistakes
) -> None:
    """Of what the node says already, whatever the owner left alone stays as it was written."""
    task, was = bookable(operation), read_places(node.get(CAPACITY))
    if task is None or not (places.limited or was.limited):
        return
    if places.limited and places.shares and places.shares not in holders:
        mistakes[f"{at}.shares"] = "The task whose places it took is gone, or has none now. Pick again."
    if places == was:
        return
    if not places.limited:
        node.pop(CAPACITY, None)
        return
    found: Mistakes = {}
    before = _capacity(was, task, {}) if was.limited else {}
    capacity = dict(as_object(node.get(CAPACITY))) if was.limited else {}
    wanted = _capacity(places, task, found)
    if wanted["places_of"] and before.get("places_of") and int(was.places) < before["places"]:
        del wanted["places"]  # a limit on all the options together, which the form does not ask for
    for key, value in wanted.items():
        if value != before.get(key):
            put(capacity, key, value)
    node[CAPACITY] = capacity
    mistakes.update({f"{at}.{name}": message for name, message in found.items()})


def _capacity(places: Places, task: Bookable, found: Mistakes) -> Node:
    if places.counts and places.counts not in task.counters:
        found["counts"] = "That detail is gone, or is no longer a whole number. Pick again."
    capacity: Node = dict.fromkeys(("places", "shares", "each", "places_of", "minutes"))
    if places.shares:
        capacity["shares"] = places.shares
    elif places.each:
        places_of = _places_of(places, task, found)
        capacity |= {"places": sum(places_of.values()) or 1, "each": places.each, "places_of": places_of}
    else:
        capacity["places"] = _count(places, task, found)
    capacity["counts"] = places.counts or None
    asked = {"minutes": not task.has_an_end, "last_start": task.has_a_time, "offer": places.waiting}
    for key in UNITS:
        try:
            capacity[key] = _number(key, getattr(places, key)) if asked.get(key, True) else None
        except ValueError as error:
            capacity[key], found[f"{key}.amount"] = None, str(error)
    if asked["minutes"] and capacity["minutes"] is None:
        found.setdefault(
            "minutes.amount", "Say how long a booking lasts, so that its places are freed again."
        )
    if capacity["furthest"] is not None and (capacity["notice"] or 0) >= (capacity["furthest"] + 1) * _DAY:
        found["furthest.amount"] = "This is less than the notice that you need, so nobody could book."
    if places.waiting and not capacity["offer"]:
        found.setdefault("offer.amount", "Say how long the place is held, or untick the waiting list.")
    if not places.waiting:
        capacity["offer"] = 0
    elif capacity["offer"] == _USUAL_OFFER:
        capacity["offer"] = None
    return capacity


def _count(places: Places, task: Bookable, found: Mistakes) -> int | None:
    (least, most), counter = RANGES["places"], task.counters.get(places.counts)
    try:
        count = int(read_number(places.places, whole=True))
    except ValueError as error:
        found["places"] = str(error)
        return None
    if not least <= count <= most:
        found["places"] = f"Give a number from {least} to {most:,}."
    elif counter and count < (smallest := counter.schema.get("minimum", 0)):
        found["places"] = f"The smallest {counter.label} is {smallest}, so nobody could book."
    return count


def _places_of(places: Places, task: Bookable, found: Mistakes) -> dict[str, int]:
    if (field := task.lists.get(places.each)) is None:
        found["each"] = "That detail is gone, or is no longer one from a list. Pick again."
        return {}
    typed, most = {own.name: own.places for own in places.places_of}, RANGES["places"][1]
    places_of: dict[str, int] = {}
    for row, option in enumerate(map(str, field.options)):
        try:
            places_of[option] = int(read_number(typed.get(option, ""), whole=True))
        except ValueError:
            places_of[option] = -1
        if places_of[option] < 0:
            found[f"places_of.{row}.places"] = "Write how many in digits, or 0 for none."
    if min(places_of.values()) >= 0 and not 0 < sum(places_of.values()) <= most:
        found["places_of"] = f"Together they must come to between 1 and {most:,}."
    return {option: max(count, 0) for option, count in places_of.items()}


def _number(key: str, duration: Duration) -> int | None:
    """Raises ValueError with a sentence for the owner."""
    if not duration.amount.strip():
        return None
    if duration.unit not in UNITS[key]:
        raise ValueError("Pick a unit from the list.")
    try:
        amount = read_number(duration.amount, whole=False)
    except ValueError:
        raise ValueError("Write only a number in digits, such as 2 or 1.5, and pick the unit.") from None
    size, (least, most) = _size(key), RANGES[key]
    number = round(amount * _UNITS[duration.unit] / size, 6)
    if not least <= number <= most:
        raise ValueError(f"This can be from {'a minute' if least else 0} to {length_in_words(most * size)}.")
    if number % 1:
        raise ValueError(f"Make this a whole number of {UNITS[key][0]}.")
    return int(number)


def _duration(key: str, number: int) -> Duration:
    minutes = number * _size(key)
    fitting = (unit for unit in reversed(UNITS[key]) if minutes and minutes % _UNITS[unit] == 0)
    unit = next(fitting, UNITS[key][0])
    return Duration(amount=str(minutes // _UNITS[unit]), unit=unit)


def _size(key: str) -> int:
    return _UNITS[UNITS[key][0]]
