"""Gives each of a task's identifier fields its record: by name, from the things in hand, or by asking."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chatbot.dialogue import rules
from chatbot.dialogue.actions import NoSuchRecord, Note
from chatbot.dialogue.editing import with_value, without
from chatbot.dialogue.records.finding import Finder
from chatbot.dialogue.records.holding import in_hand, is_same
from chatbot.dialogue.records.matching import matches, said_in, told_of
from chatbot.dialogue.state import Question, Record, Sought, State, Task
from chatbot.dialogue.world import Form, World
from pptalk.spec.model import Field, Reference
from pptalk.spec.records.naming import IDS
from pptalk.spec.words import split_name

MOST_OFFERED = 8
_SHORT_NAME = 3  # words


def identified(
    task: Task, state: State, form: Form, world: World, notes: list[Note]
) -> tuple[Task, Question | None]:
    """Raises NotFetched."""
    if form.service is None or form.operation is None:
        return task, None
    fields = [(f, f.refers) for f in _parents_first(form) if f.refers]
    task = _pointed_at(task, state, form, fields)
    for field, reference in fields:
        parents = [r for name in _parents_of(field, form) for r in task.records.get(name, ())]
        finder = Finder(form.service, field, reference, task.values, parents, world)
        held = task.records.get(field.name, ())
        if held and not all(_is_under(record, parents) for record in held):
            task = _forgotten(task, field, reference)
        task, question = _found(task, state, form, finder, notes)
        if question:
            return task, question
        task = _with_keys(task, field, reference)
    return task, None


def fallback(task: Task, question: Question, notes: Sequence[Note], form: Form) -> Task | None:
    """The request as its next reading, if what it names does not exist, or no such parent does."""
    resource = form.operation.resource if form.operation else None
    if resource is None or not task.siblings or len(task.said) != 1:
        return None
    is_unknown = any(isinstance(note, NoSuchRecord) for note in notes)
    is_of_a_parent = question.name in resource.parents and (is_unknown or not question.records)
    if not (is_of_a_parent or (question.name == resource.target and is_unknown)):
        return None
    return Task(task.number, task.siblings[0], task.said, pin=task.pin, siblings=task.siblings[1:])


def _found(
    task: Task, state: State, form: Form, finder: Finder, notes: list[Note]
) -> tuple[Task, Question | None]:
    field, name = finder.field, finder.field.name
    resource = form.operation.resource if form.operation else None
    is_a_parent = resource is not None and name in resource.parents
    while (
        left := task.sought.get(name, ())[len(task.records.get(name, ())) :]
    ) and name not in task.revising:
        sure, possible = _sought(left[0], finder, form, _known(state, finder))
        if sure is None:
            rest = tuple(sought for sought in task.sought[name] if sought is not left[0])
            if possible == [] and left[0].how == "name" and is_a_parent:  # other words may have named it
                possible = said_in(_left_over(task), finder.records_in(finder.first_ones()))
            task = replace(task, sought={**task.sought, name: rest}, revising=(name, *task.revising))
            if possible:
                return task, Question("field", name, reason="doubt", records=tuple(possible[:MOST_OFFERED]))
            if left[0].how == "name":
                notes.append(
                    NoSuchRecord(
                        field, left[0].words, tuple(finder.parents[-1:]), is_sure=possible is not None
                    )
                )
        else:
            task = _with_record(task, name, sure)
    is_needed = field.required and name not in task.records and not rules.is_kept(field, form)
    if not is_needed and name not in task.revising:
        return task, None
    held = [r for r in in_hand(state, finder.service.id, finder.reference) if _is_under(r, finder.parents)]
    if is_a_parent and held and name not in task.revising:
        return _with_record(task, name, held[0]), None
    first = finder.first_ones()
    listed = _known(state, finder) if first.has_failed else finder.records_in(first)
    if name not in task.revising:
        named = said_in(_left_over(task), listed)
        if resource and is_a_parent and not named:
            # Its name may stand among the words for its child: "the failed nightly run".
            named = said_in([sought.words for sought in task.sought.get(resource.target, ())], listed)
            named = named or (listed if first.is_whole else [])
        if len(named) == 1:
            return _with_record(task, name, named[0]), None
    offered = [*held[:1], *(record for record in listed if not any(is_same(record, own) for own in held[:1]))]
    return task, Question("field", name, records=tuple(offered[:MOST_OFFERED]))


def _sought(
    sought: Sought, finder: Finder, form: Form, known: Sequence[Record]
) -> tuple[Record | None, list[Record] | None]:
    """The record, else those that may be meant. None for those: the service would not say."""
    reference = finder.reference
    if sought.how != "name":
        return next(iter(finder.myself() if sought.how == "me" and reference.me else ()), None), []
    found, is_sure = finder.by_name(sought)
    # Of several that fit, the user means one that they have just seen. And no list may hold it.
    if not found.exact and not found.partial and not is_sure:
        found = matches(sought, known)
        found = found if any(found) else found._replace(partial=told_of(sought, known))
    elif len(fitting := found.exact or found.partial) > 1 and (
        own := [r for r in fitting if any(is_same(r, k) for k in known)]
    ):
        found = found._replace(exact=own if found.exact else [], partial=own)
    best = found.exact or found.partial
    resource = form.operation.resource if form.operation else None
    # A part of a short name is as likely another's, and what is deleted stays so.
    is_risky = (
        resource is not None
        and resource.action in ("delete", "unlink")
        and resource.target == finder.field.name
    )
    if len(best) == 1 and (found.exact or not (is_risky and len(best[0].label.split()) <= _SHORT_NAME)):
        return best[0], []
    if best or found.near:
        return None, best or found.near
    is_a_key = sought.words.isdecimal() and reference.reader is None
    may_be_a_key = not is_sure and (
        " " not in sought.words or split_name(reference.key)[-1] not in IDS
    )  # an id is one word
    if (reference.is_open or may_be_a_key or is_a_key) and (typed := finder.as_typed(sought.words)):
        return typed, []
    return None, [] if is_sure or not reference.sources else None


def _known(state: State, finder: Finder) -> list[Record]:
    own = finder.reference
    listed = [
        r for result in state.results[-1:] for r in result.listed[: result.shown] if r.thing == own.thing
    ]
    held = (
        r for r in in_hand(state, finder.service.id, own) if not any(is_same(r, other) for other in listed)
    )
    return [
        r
        for r in (*held, *listed)
        if own.key in r.keys and r.service == finder.service.id and _is_under(r, finder.parents)
    ]


def _pointed_at(task: Task, state: State, form: Form, fields: Sequence[tuple[Field, Reference]]) -> Task:
    """A record that is pointed at brings what it belongs to."""
    assert form.service is not None
    for field, reference in fields:
        left = task.sought.get(field.name, ())[len(task.records.get(field.name, ())) :]
        if not left or left[0].how not in ("pointer", "position"):
            continue
        listed = [
            r
            for result in state.results[-1:]
            for r in result.listed[result.start : result.shown]
            if r.thing == reference.thing
        ]
        held = in_hand(state, form.service.id, reference)
        place = left[0].position
        for record in (held if left[0].how == "pointer" else listed[place:] if -len(listed) <= place else [])[
            :1
        ]:
            if reference.key in record.keys:
                task = _with_record(task, field.name, record)
                for name in (name for name in _parents_of(field, form) if not task.sought.get(name)):
                    own = form.fields[name].refers
                    for parent in [p for p in record.parents if own and p.thing == own.thing][:1]:
                        task = replace(task, records={**task.records, name: (parent,)})
    return task


def _with_record(task: Task, name: str, record: Record) -> Task:
    return replace(task, records={**task.records, name: (*task.records.get(name, ()), record)})


def _with_keys(task: Task, field: Field, reference: Reference) -> Task:
    records = task.records.get(field.name, ())
    if not records:
        return replace(task, values=without(task.values, field.name))
    keys = list(dict.fromkeys(record.keys[reference.key] for record in records))
    also = {name: records[0].keys[path] for name, path in reference.also.items() if path in records[0].keys}
    filled = with_value(task, field, keys if field.many else keys[-1])
    return replace(filled, values={**filled.values, **also}, disputed=task.disputed)


def _forgotten(task: Task, field: Field, reference: Reference) -> Task:
    """Its parent has changed, so the same words may now mean another."""
    names = tuple(sought for sought in task.sought.get(field.name, ()) if sought.how in ("name", "me"))
    values = {name: value for name, value in task.values.items() if name not in (field.name, *reference.also)}
    return replace(
        task,
        records=without(task.records, field.name),
        sought={**task.sought, field.name: names},
        values=values,
    )


def _parents_first(form: Form) -> list[Field]:
    resource = form.operation.resource if form.operation else None
    order = [*resource.parents, resource.target] if resource else []
    fields = [field for field in form.fields.values() if field.refers]
    return sorted(
        fields,
        key=lambda f: order.index(f.name) if f.name in order else len(order) + len(_parents_of(f, form)),
    )


def _parents_of(field: Field, form: Form) -> list[str]:
    """The fields whose records say where this one's is to be found."""
    assert field.refers is not None
    resource = form.operation.resource if form.operation else None
    path = [*resource.parents, resource.target] if resource else []
    scope = {name for source in field.refers.sources for name in source.scope.values()}
    earlier = path[: path.index(field.name)] if field.name in path else []
    return [
        name
        for name in dict.fromkeys([*path, *form.fields])
        if name in (*scope, *earlier) and name in form.fields and form.fields[name].refers
    ]


def _is_under(record: Record, parents: Sequence[Record]) -> bool:
    return all(
        is_same(own, parent) for parent in parents for own in record.parents if own.thing == parent.thing
    )


def _left_over(task: Task) -> list[str]:
    """The task's messages, less the words that went to a field."""
    used = [
        *(s.words for own in task.sought.values() for s in own),
        *(v for v in task.values.values() if isinstance(v, str)),
    ]
    return list(_less(task, sorted(filter(None, used), key=len, reverse=True)))


def _less(task: Task, used: Sequence[str]) -> Iterator[str]:
    for said in task.said:
        text = said.text
        for words in used:
            text = text.replace(words, " ; ")
        yield text
