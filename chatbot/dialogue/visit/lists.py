"""What can be done with the latest list: more of it, fewer of it, one of it, or another like it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue.actions import Listed, Note, Picked
from chatbot.dialogue.alignment import sketch
from chatbot.dialogue.records.pages import AT_A_TIME
from chatbot.dialogue.state import Pin, Result, Said, State, Task
from chatbot.dialogue.visit.picking import on_show, search_of, with_item
from chatbot.dialogue.world import World
from pptalk.spec.model import Json


def picked(state: State, focus: int | None, position: int, world: World) -> tuple[State, list[Note]]:
    result = state.results[-1] if state.results else None
    if result is None or not 0 <= position < len(result.items):
        return state, []
    state = _showing(state, replace(result, picked=position))
    task = next((task for task in state.tasks if task.number == focus), None)
    form = world.form(task) if task else None
    if task and form and form.service and form.service.id == result.service:
        taken = with_item(task, result, position, form, world)
        state = replace(state, tasks=tuple(taken if other is task else other for other in state.tasks))
    return state, [Picked(result.items[position])]


def narrowed(state: State, positions: Sequence[int]) -> tuple[State, list[Note]]:
    result = on_show(state)
    if result is None:
        return state, []
    if positions:
        items = tuple(result.items[at] for at in positions)
        result = replace(result, items=items, picked=None, following=None, total=None, earlier=0)
        result = replace(result, start=0, shown=min(len(items), AT_A_TIME))
    return _showing(state, result), [Listed(result, len(positions))]


def more(state: State, world: World) -> tuple[State, list[Note]]:
    """What is left of the page that was fetched, then the next page."""
    if not state.results:
        return state, []
    result = state.results[-1]
    held = len(result.listed or result.items)
    following = _search(state, result, result.following, world) if result.following else None
    if result.shown < held or following is None:
        further = replace(result, start=result.shown, shown=min(held, result.shown + AT_A_TIME))
        return _showing(state, further), [Listed(further)]
    following = replace(following, earlier=result.earlier + result.shown)
    return replace(state, tasks=(*state.tasks, following), started=following.number), []


def searched_again(state: State, world: World) -> State:
    task = _search(state, state.results[-1], state.results[-1].values, world) if state.results else None
    return replace(state, tasks=(*state.tasks, task), started=task.number) if task else state


def _search(state: State, result: Result, sent: dict[str, Json], world: World) -> Task | None:
    service, operation = world.directory.service(result.service), search_of(result, world.directory)
    if service is None or operation is None:
        return None
    values = {name: value for name, value in sent.items() if name in operation.fields}
    sketches = {name: sketch(operation.fields[name]) for name in values}
    return Task(
        state.started + 1, result.intent, (Said(given=values, sketches=sketches),),
        values=values, sketches=sketches,
        pin=Pin(service.id, service.revision, picked=True, named=True), records=result.records,
    )  # fmt: skip


def _showing(state: State, result: Result) -> State:
    return replace(state, results=(*state.results[:-1], result))
