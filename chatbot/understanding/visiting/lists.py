"""Messages about a list that a business has given."""

from __future__ import annotations

from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Result
from chatbot.dialogue.visit.picking import booking_for, names_an_item, on_show, search_of
from chatbot.dialogue.visit.upkeep import books
from chatbot.understanding.evidence.items import Pointed, items_meant
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import blanked
from chatbot.understanding.visiting.continuing import continued


def list_in_view(scene: Scene) -> Result | None:
    """The list on show, unless the user has gone on to something that it has no part in."""
    result, focus = on_show(scene.state), scene.focus()
    if result is None or focus is None:
        return result
    is_its_business = focus.form.service is not None and focus.form.service.id == result.service
    is_its_own = booking_for(result, scene.catalogue) in focus.form.intent.groups
    return result if is_its_business and (is_its_own or is_asked_for_an_item(result, scene)) else None


def is_asked_for_an_item(result: Result, scene: Scene) -> bool:
    focus, search = scene.focus(), search_of(result, scene.catalogue)
    return bool(focus and focus.asked and search and names_an_item(focus.asked, search))


def pointed_at(text: str, result: Result, scene: Scene) -> Pointed:
    shown = range(result.start, result.shown) or range(
        min(result.shown, len(result.items)) or len(result.items)
    )
    return items_meant(text, result.items, shown, result.earlier, scene.world.now)


def picking(position: int, result: Result, scene: Scene) -> list[do.Command]:
    key = booking_for(result, scene.catalogue) if scene.state.task is None else None
    start: list[do.Command] = [do.StartTask(key), do.ChooseService(result.service, named=True)] if key else []
    return [*start, do.PickResult(position)]


def picked(text: str, pointed: Pointed, result: Result, scene: Scene) -> list[do.Command]:
    positions = pointed.positions or [0] * (len(result.items) == 1)
    if len(positions) != 1:
        return [do.Narrow(tuple(positions))]
    opening = picking(positions[0], result, scene)
    return continued(opening, blanked(text, pointed.places), scene, corrects=False)


def swapped(text: str, scene: Scene) -> list[do.Command] | None:
    """After a pick, words that do nothing else and describe one item are for that item."""
    result, task = list_in_view(scene), scene.state.task
    pointed = pointed_at(text, result, scene) if result and task and task.item else None
    is_one = pointed is not None and len(pointed.positions) == 1 and bool(pointed.places)
    return picked(text, pointed, result, scene) if result and pointed and is_one else None


def refined(text: str, scene: Scene) -> list[do.Command] | None:
    commands = continued([do.SearchAgain()], text, scene, corrects=True)
    return commands if any(isinstance(command, do.FieldCommand) for command in commands) else None


def picked_already(scene: Scene) -> list[do.Command]:
    """A request to change or cancel something may have said which, before the list of them came."""
    result, focus = list_in_view(scene), scene.focus()
    if not (result and focus and focus.task.has_searched and is_asked_for_an_item(result, scene)):
        return []
    if books(focus.form.intent) or focus.task.item:
        return []
    positions = pointed_at(" ".join(said.text for said in focus.task.said), result, scene).positions
    return [do.PickResult(positions[0])] if len(positions) == 1 else []
