"""Which businesses fit a task, and which question would tell them apart."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from itertools import islice
from operator import and_, or_
from typing import Literal

from chatbot.dialogue.state import Question, Task
from chatbot.dialogue.world import Businesses, Directory, Intent, as_list, comparable
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Json, Kind

SHORT_LIST = 4
MOST_TAG_QUESTIONS = 4
MOST_SORTED = 300

Wish = tuple[Literal["field", "tag"], str]


def wishes(task: Task, intent: Intent) -> dict[Wish, Businesses]:
    """For each thing that must hold, the businesses where it does."""
    found: dict[Wish, Businesses] = {}
    for name, refused in task.excluded.items():
        if (key := intent.aliases.get(name, name)) in intent.discriminative:
            allowed = {comparable(value) for value in intent.fields[key].options} - set(
                map(comparable, refused)
            )
            found["field", name] = _offering(intent, key, allowed)
    for name, value in task.values.items():
        if (key := intent.aliases.get(name, name)) in intent.discriminative:
            found["field", name] = _offering(intent, key, as_list(value))
    for name, wanted in task.tags.items():
        if wanted:
            found["tag", name] = intent.tagged.get(name, 0)
    return found


def fitting(task: Task, intent: Intent) -> Businesses:
    return reduce(and_, wishes(task, intent).values(), intent.members)


def suiting(task: Task, intent: Intent) -> Businesses:
    """Those that fit, less those that lack an option or cannot take a reference, as long as one is left."""
    left = fitting(task, intent)
    for name, value in task.values.items():
        key, own = intent.aliases.get(name, name), task.sketches.get(name)
        if key in intent.offers and key not in intent.discriminative and value is not False:
            for one in as_list(value):
                left = left & _offering(intent, key, [one]) or left
        elif own and own.kind is Kind.REFERENCE and isinstance(value, str):
            taking = (businesses for field, businesses in intent.references if not why_invalid(field, value))
            left = left & reduce(or_, taking, 0) or left
    return left


def candidates(task: Task, intent: Intent, directory: Directory, closed: Businesses = 0) -> Businesses:
    """Those that suit, less those that are closed or that the user would rather avoid, while one is left."""
    left = suiting(task, intent)
    left = left & ~closed or left
    left = left & sum(map(directory.bit, task.among)) or left
    avoided = [intent.tagged.get(name, 0) for name, wanted in task.tags.items() if wanted is False]
    for businesses in [
        *map(directory.bit, task.passed_over),
        *map(directory.offering, task.ruled_out),
        *avoided,
    ]:
        left = left & ~businesses or left
    return left


def takes(task: Task, intent: Intent, name: str, value: Json) -> bool:
    """Whether some business that fits the task's wishes offers this option."""
    key, left = intent.aliases.get(name, name), fitting(task, intent)
    return key in intent.offers and bool(
        reduce(and_, (_offering(intent, key, [v]) for v in as_list(value)), left)
    )


def next_question(task: Task, intent: Intent, left: Businesses, directory: Directory) -> Question:
    """Discriminative fields, then tags, each only while it splits those left; then a short list."""
    # Someone who has a booking knows where, and someone who asked for a list has seen it.
    is_known = intent.verb in ("cancel", "change") or (intent.verb == "get" and _takes_a_reference(intent))
    is_listed = (is_known or bool(task.among)) and left.bit_count() <= SHORT_LIST
    return (
        (None if is_listed else _field_question(task, intent, left))
        or (None if is_listed or is_known else _tag_question(task, intent, left))
        or Question("service", options=short_list(left, directory))
    )


def _takes_a_reference(intent: Intent) -> bool:
    return any(field.kind is Kind.REFERENCE and field.required for field in intent.fields.values())


def short_list(businesses: Businesses, directory: Directory, most: int = SHORT_LIST) -> tuple[str, ...]:
    services = islice(directory.services(businesses), MOST_SORTED)
    return tuple(s.id for s in sorted(services, key=lambda s: s.name.casefold())[:most])


def nearest(task: Task, intent: Intent) -> tuple[Wish, Businesses]:
    """The wish to give up when nothing fits, and the businesses that then come closest."""
    held = wishes(task, intent)

    def without(wish: Wish) -> Businesses:
        left = intent.members
        for other, businesses in held.items():
            if other != wish:
                left = left & businesses or left
        return left

    def cost(wish: Wish) -> tuple[bool, bool, bool, bool, int]:
        enough = reduce(and_, (b for other, b in held.items() if other != wish), intent.members)
        # A wish that nobody meets has to go. Otherwise give up a tag first, and keep the most particular.
        return (
            bool(held[wish]),
            wish[1] in task.insisted,
            not enough,
            wish[0] != "tag",
            -held[wish].bit_count(),
        )

    wish = min(held, key=cost)
    return wish, without(wish)


def no_match_question(task: Task, intent: Intent) -> Question:
    (kind, name), closest = nearest(task, intent)
    options = values_among(task, intent, name, closest) if kind == "field" else ()
    return Question(kind, name, options, "no_match")


def values_among(task: Task, intent: Intent, name: str, businesses: Businesses) -> tuple[Json, ...]:
    """The field's values that these businesses offer, in the document's order."""
    key = intent.aliases.get(name, name)
    offers = intent.offers[key]
    refused = {comparable(value) for value in task.excluded.get(name, ())}
    offered = [v for v in intent.fields[key].options if offers.get(comparable(v), 0) & businesses]
    return tuple([v for v in offered if comparable(v) not in refused] or offered)


def _offering(intent: Intent, name: str, values: Iterable[Json]) -> Businesses:
    offers = intent.offers[name]
    return reduce(or_, (offers.get(comparable(value), 0) for value in values), intent.takes_any.get(name, 0))


def _field_question(task: Task, intent: Intent, left: Businesses) -> Question | None:
    total = left.bit_count()
    expected_left: dict[str, float] = {}
    answered = {intent.aliases.get(name, name) for name in (*task.values, *task.settled)}
    for name in (name for name in intent.offers if name in intent.discriminative - answered):
        offers = intent.offers[name]
        flexible = intent.takes_any.get(name, 0) & left
        groups = {businesses & left | flexible for businesses in offers.values() if businesses & left}
        sizes = [group.bit_count() for group in groups]
        if any(size < total for size in sizes):
            unplaced = total - reduce(or_, groups).bit_count()
            expected_left[name] = (sum(s * s for s in sizes) + unplaced * total) / (sum(sizes) + unplaced)
    if not expected_left:
        return None
    name = min(expected_left, key=expected_left.__getitem__)
    return Question("field", name, values_among(task, intent, name, left))


def _tag_question(task: Task, intent: Intent, left: Businesses) -> Question | None:
    if sum(wanted is not True for wanted in task.tags.values()) >= MOST_TAG_QUESTIONS:
        return None
    total = left.bit_count()
    imbalance = {
        name: abs(total - 2 * count)
        for name in intent.tags
        if name not in task.tags and 0 < (count := (intent.tagged[name] & left).bit_count()) < total
    }
    return Question("tag", min(sorted(imbalance), key=imbalance.__getitem__)) if imbalance else None
