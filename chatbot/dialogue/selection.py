"""Which businesses fit a task, and which question would tell them apart."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from itertools import islice
from operator import and_, or_
from typing import Literal

from chatbot.dialogue.state import Question, Task
from chatbot.dialogue.world import Businesses, Directory, Intent, as_list, comparable
from pptalk.spec.model import Json

SHORT_LIST = 4
MOST_TAG_QUESTIONS = 4
MOST_SORTED = 300

Wish = tuple[Literal["field", "tag"], str]


def wishes(task: Task, intent: Intent) -> dict[Wish, Businesses]:
    """For each thing that must hold, the businesses where it does."""
    found: dict[Wish, Businesses] = {}
    for name in intent.offers:
        if name in task.values:
            found["field", name] = _offering(intent, name, as_list(task.values[name]))
        elif refused := {comparable(value) for value in task.excluded.get(name, ())}:
            found["field", name] = _offering(intent, name, set(intent.offers[name]) - refused)
    for name, wanted in task.tags.items():
        if wanted:
            found["tag", name] = intent.tagged.get(name, 0)
    return found


def fitting(task: Task, intent: Intent) -> Businesses:
    return reduce(and_, wishes(task, intent).values(), intent.members)


def candidates(task: Task, intent: Intent, directory: Directory) -> Businesses:
    """Those that fit, less those the user would rather avoid, as long as one is left."""
    left = fitting(task, intent)
    avoided = [intent.tagged.get(name, 0) for name, wanted in task.tags.items() if wanted is False]
    for businesses in [*map(directory.bit, task.passed_over), *avoided]:
        left = left & ~businesses or left
    return left


def next_question(task: Task, intent: Intent, left: Businesses, directory: Directory) -> Question:
    """Discriminative fields, then tags, each only while it splits those left; then a short list."""
    return (
        _field_question(task, intent, left)
        or _tag_question(task, intent, left)
        or Question("service", options=short_list(left, directory))
    )


def short_list(businesses: Businesses, directory: Directory) -> tuple[str, ...]:
    services = islice(directory.services(businesses), MOST_SORTED)
    return tuple(s.id for s in sorted(services, key=lambda s: s.name.casefold())[:SHORT_LIST])


def nearest(task: Task, intent: Intent) -> tuple[Wish, Businesses]:
    """The wish to give up when nothing fits, and the businesses that then come closest."""
    held = wishes(task, intent)

    def without(wish: Wish) -> Businesses:
        left = intent.members
        for other, businesses in held.items():
            if other != wish:
                left = left & businesses or left
        return left

    def cost(wish: Wish) -> tuple[bool, bool, bool, int]:
        enough = reduce(and_, (b for other, b in held.items() if other != wish), intent.members)
        # A wish that nobody meets has to go. Otherwise give up a tag first, and keep the most particular.
        return bool(held[wish]), not enough, wish[0] != "tag", -held[wish].bit_count()

    wish = min(held, key=cost)
    return wish, without(wish)


def no_match_question(task: Task, intent: Intent) -> Question:
    (kind, name), closest = nearest(task, intent)
    options = values_among(task, intent, name, closest) if kind == "field" else ()
    return Question(kind, name, options, "no_match")


def values_among(task: Task, intent: Intent, name: str, businesses: Businesses) -> tuple[Json, ...]:
    """The field's values that these businesses offer, in the document's order."""
    offers = intent.offers[name]
    refused = {comparable(value) for value in task.excluded.get(name, ())}
    offered = [v for v in intent.fields[name].options if offers.get(comparable(v), 0) & businesses]
    return tuple([v for v in offered if comparable(v) not in refused] or offered)


def _offering(intent: Intent, name: str, values: Iterable[Json]) -> Businesses:
    offers = intent.offers[name]
    return reduce(or_, (offers.get(comparable(value), 0) for value in values), intent.takes_any.get(name, 0))


def _field_question(task: Task, intent: Intent, left: Businesses) -> Question | None:
    total = left.bit_count()
    expected_left: dict[str, float] = {}
    for name, offers in intent.offers.items():
        if name in task.values or name in task.settled:
            continue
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
        for name, businesses in intent.tagged.items()
        if name not in task.tags and 0 < (count := (businesses & left).bit_count()) < total
    }
    return Question("tag", min(sorted(imbalance), key=imbalance.__getitem__)) if imbalance else None
