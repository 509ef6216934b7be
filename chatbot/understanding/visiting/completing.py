"""Adds to what an engine proposed what only the visit can tell: which booking, and which business."""

from __future__ import annotations

import re
from collections.abc import Sequence

from chatbot.dialogue import commands as do
from chatbot.dialogue.visit.upkeep import Deed, as_upkeep, books
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.purposes import purposes_of
from chatbot.understanding.evidence.bookings import asks_for_the_same
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import plain_words
from chatbot.understanding.values.contacts import find_references
from chatbot.understanding.visiting import lists
from chatbot.understanding.visiting.bookings import (
    about_a_booking,
    as_before,
)
from chatbot.understanding.visiting.enquiries import (
    Commands,
    answered,
)
from chatbot.understanding.visiting.leaning import (
    going_on,
    is_elsewhere_than_there,
    with_what_is_the_same,
    with_where_there_is,
)


def completed(commands: Commands, text: str, scene: Scene) -> Commands:
    state = scene.state
    if (deed := deed_of(commands, text, scene)) and state.bookings:
        heard = hear(text, scene)
        deed = "change" if deed == "cancel" and purposes_of(heard)["amend"] >= thresholds.PURPOSE else deed
        if of_a_booking := about_a_booking(deed, heard):
            return of_a_booking
    if deed == "read" and state.task and state.task.attempts and not state.bookings:
        return [do.Aside("bookings")]  # its request failed, so there is none
    if state.in_doubt and not state.tasks and _asks_what_came_of_it(commands, text):
        return [do.Aside("in_doubt")]
    is_a_request = any(isinstance(c, do.StartTask | do.WhichTask) for c in commands)
    if (
        is_a_request
        and not state.tasks
        and asks_for_the_same(text)
        and (same := as_before(hear(text, scene)))
    ):
        return same
    if (
        deed == "cancel" and purposes_of(hear(text, scene))["amend"] >= thresholds.PURPOSE
    ) or _books_anew_what_is_to_change(commands, text, scene):
        return [do.Aside("no_changes", text)]
    is_lost = all(
        isinstance(c, do.WhichTask | do.Keep)
        or (isinstance(c, do.Aside) and c.topic in ("out_of_scope", "unclear", "greet"))
        for c in commands
    )
    if commands and is_lost and (swap := lists.swapped(text, scene)):
        return swap
    may_be_a_change = commands and is_lost and state.bookings and not state.tasks
    if may_be_a_change and (change := _change_after_all(hear(text, scene))):
        return change
    is_astray = is_elsewhere_than_there(commands, text, scene)
    if commands and (is_lost or is_astray) and not state.task and (onward := going_on(commands, text, scene)):
        return onward
    commands = with_what_is_the_same(with_where_there_is(commands, text, scene), text, scene)
    asking = [c for c in commands if isinstance(c, do.Aside) and c.topic == "business"]
    replies = answered(hear(text, scene), may_yield=False) if asking else None
    return [*(c for c in commands if c not in asking), *replies] if replies else commands


def _change_after_all(heard: Heard) -> Commands | None:
    """Words that fit no task, and give a booking a new value, need only lean towards a change."""
    leans = purposes_of(heard)["amend"] >= thresholds.MAY_BE_A_CHANGE
    commands = about_a_booking("change", heard) if leans else None
    return commands if any(isinstance(c, do.SetField) for c in commands or ()) else None


def _books_anew_what_is_to_change(commands: Commands, text: str, scene: Scene) -> bool:
    """Where a business has no way to change a booking, its way to make one fits such a request best."""
    started = [
        scene.catalogue.intent(c.intent) for c in commands if isinstance(c, do.StartTask) and not c.booking
    ]
    if scene.state.tasks or len(started) != 1 or not (started[0] and books(started[0])):
        return False
    has_a_code = any(not code.weak for code in find_references(text))
    return has_a_code and purposes_of(hear(text, scene))["amend"] >= thresholds.SURE


def _asks_what_came_of_it(commands: Commands, text: str) -> bool:
    is_about_it = re.search(
        r"(?i)\b(?:do (?:i|we) have|(?:did|is|has|was) (?:it|that)|(?:am i|are we) booked)\b", text
    )
    return bool(is_about_it) and not any(isinstance(c, do.FieldCommand | do.Tell) for c in commands)


def deed_of(commands: Sequence[do.Command], text: str, scene: Scene) -> Deed | None:
    """What the task that they start, or each that they offer, does to a booking whose reference they lack."""
    state, catalogue = scene.state, scene.catalogue
    if commands == [do.Cancel()] and not (state.tasks or state.question) and "cancel" in plain_words(text):
        return "cancel"
    keys = [
        key
        for c in commands
        for key in (
            c.intents if isinstance(c, do.WhichTask) else [c.intent] if isinstance(c, do.StartTask) else ()
        )
    ]
    if sum(isinstance(c, do.StartTask) for c in commands) > 1 or (
        state.question and state.question.kind == "intent"
    ):
        return None
    deeds = set[Deed | None]()
    for intent in filter(None, map(catalogue.intent, keys)):
        service = next(catalogue.services(intent.members), None)
        operation = service and catalogue.operation(intent, service)
        upkeep = as_upkeep(service, operation, catalogue) if service and operation else None
        deeds.add(upkeep.deed if upkeep else None)
    return deeds.pop() if len(deeds) == 1 else None
