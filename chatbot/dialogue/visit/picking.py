"""An item of a business's list, and what it gives to the booking that follows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from chatbot.dialogue import binding, rules
from chatbot.dialogue.alignment import refit, sketch
from chatbot.dialogue.editing import with_value
from chatbot.dialogue.memory import own_detail
from chatbot.dialogue.state import Pin, Result, Said, State, Task
from chatbot.dialogue.visit.replies import halves, value_for
from chatbot.dialogue.visit.upkeep import makes_bookings
from chatbot.dialogue.world import Directory, Form, World
from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.spec.records import naming
from pptalk.spec.records.naming import bare, first_of
from pptalk.spec.words import root, split_name

_IDS = (*naming.IDS, "code", "ref", "reference", "number")
_ANY_OPERATIONS = frozenset({"the", "for", "api", "get", "list", "book", "fre", "day"})
_CONTACT = re.compile(r"\w@\w|(?:\d[ ()-]{0,2}){9}")
_RESULTS = frozenset({"offer", "slot", "quote", "option", "rate", "listing", "result"})
_ENDS = frozenset({"end", "ends", "until", "arrives", "arrival", "returns", "finish", "finishes"})


def on_show(state: State) -> Result | None:
    """The latest result, if it is a list to pick from. Records are picked in their own way."""
    result = state.results[-1] if state.results else None
    return result if result and result.items and not result.changed else None


def search_of(result: Result, directory: Directory) -> Operation | None:
    service, intent = directory.service(result.service), directory.intent(result.intent)
    return directory.operation(intent, service) if service and intent else None


def booking_for(result: Result, directory: Directory) -> str | None:
    """The intent that books what this list holds."""
    service, search = directory.service(result.service), search_of(result, directory)
    if service is None or search is None:
        return None
    makers = {
        key: len(_nouns(search) & _nouns(operation))
        + 2 * any(names_an_item(f, search) for f in operation.fields.values())
        for key, operation in directory.operations_of(service).items()
        if (intent := directory.intent(key)) and makes_bookings(operation, intent.verb)
    }
    best = [key for key, kinship in makers.items() if kinship == max(makers.values())]
    best = [key for key in best if (own := directory.intent(key)) and own.verb in ("book", "order")] or best
    return best[0] if len(best) == 1 else None


def names_an_item(field: Field, search: Operation) -> bool:
    """As `room_id` does for a search of rooms. Nobody knows such a value but from the list."""
    *noun, last = split_name(field.name.rpartition(".")[2]) or ("",)
    is_typed = not (field.refers or field.lookup or field.options or field.internal or field.many)
    if not (is_typed and last in _IDS):
        return False
    if not noun:  # a bare id is of what its path and the search share
        return field.wire.place == "path" and is_by_contact(search)
    is_a_result = noun[-1] in _RESULTS and not is_by_contact(search)
    return is_a_result or root(noun[-1]) in _nouns(search)


def search_before(
    task: Task, field: Field, service: Service, state: State, directory: Directory
) -> Task | None:
    """The search that lists what the field needs, with all that the user has said so far."""
    searches = (
        key
        for key, operation in directory.operations_of(service).items()
        if not operation.confirm and names_an_item(field, operation) and _can_start(operation, field)
        and (not is_by_contact(operation) or any(_CONTACT.search(said.text) for said in task.said))
    )  # fmt: skip
    key, shown = next(searches, None), on_show(state)
    listed = directory.intent(shown.intent) if shown and shown.service == service.id else None
    if key is None or task.has_searched or (listed and key in listed.groups):
        return None
    said = tuple(replace(said, shape="") for said in task.said)
    return Task(state.started + 1, key, said, pin=Pin(service.id, service.revision, picked=True, named=True))


def _can_start(search: Operation, wanted: Field) -> bool:
    """A read that needs a reference, or the very thing that is sought, lists nothing."""
    needed = [own for own in search.fields.values() if own.required]
    return not any(
        own.kind is Kind.REFERENCE or own.name == wanted.name or names_an_item(own, search) for own in needed
    )


def found_nothing(task: Task, field: Field, state: State, directory: Directory) -> bool:
    result = state.results[-1] if task.has_searched and state.results else None
    search = search_of(result, directory) if result and not result.items else None
    return search is not None and not search.confirm and names_an_item(field, search)


def with_item(task: Task, result: Result, position: int, form: Form, world: World) -> Task:
    """The search's values and the item's own. They count as said, and so outlast a second reading."""
    item, search = result.items[position], search_of(result, world.directory)
    if search is None:
        return task
    sought = {name: value for name, value in result.values.items() if name in search.fields}
    asked = Task(0, "", values=sought, sketches={name: sketch(search.fields[name]) for name in sought})
    given = {name: value for name, value in refit(asked, form).values.items() if name in form.fields}
    given |= dict(_values_of(item, search, form, given, world))
    if form.intent.verb in ("change", "cancel", "delete"):  # the rest of the item is what is to change
        given = {name: value for name, value in given.items() if names_an_item(form.fields[name], search)}
    for name, value in list(given.items()):
        if rules.objection(form.fields[name], value, form, given, world.now):
            del given[name]
        else:
            task = with_value(task, form.fields[name], value)
    said = Said(given=given, sketches={name: sketch(form.fields[name]) for name in given})
    return replace(binding.with_said(task, said), item=item)


def _values_of(
    item: Mapping[str, Json], search: Operation, form: Form, given: Mapping[str, Json], world: World
) -> Iterator[tuple[str, Json]]:
    starts = [halves(told, world.now) for key, told in item.items() if _ENDS.isdisjoint(split_name(key))]
    day, time = (next(filter(None, (each[side] for each in starts)), "") for side in (0, 1))
    sought_day = next(
        (halves(told, world.now)[0] for told in given.values() if halves(told, world.now)[0]), ""
    )
    moments = {Kind.DATE: day, Kind.TIME: time, Kind.DATETIME: f"{day or sought_day}T{time}" * bool(time)}
    for own in (
        f
        for f in form.fields.values()
        if not (own_detail(f) or f.offered or f.row or f.kind is Kind.FREE_TEXT)
    ):
        keys = [first_of([bare(own.name)], item)]
        keys += [first_of(_IDS, item)] if names_an_item(own, search) or own.lookup else []
        is_its_name = own.kind is Kind.TEXT and {*map(root, split_name(own.name))} - {
            "nam",
            "titl",
        } <= _nouns(search)
        keys += list(item) if own.kind is Kind.CHOICE else [first_of(naming.TITLES, item)] * is_its_name
        found = (value_for(own, item[key], world.now) for key in keys if key)
        value = next((one for one in found if one is not None), None)
        if value is None and not own.after:
            value = moments.pop(own.kind, "") or None
        if value is not None:
            yield own.name, value


def is_by_contact(search: Operation) -> bool:
    return any(own.required and own_detail(own) for own in search.fields.values())


def _nouns(operation: Operation) -> set[str]:
    return {
        root(word)
        for word in split_name(f"{operation.intent} {operation.path} {operation.summary}")
        if len(word) > 2
    } - _ANY_OPERATIONS
