"""Keeps what the user said, and binds it anew when the task comes to another operation's fields."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from chatbot.dialogue import commands as do
from chatbot.dialogue.actions import Note, Noted, Rejected, Unplaced
from chatbot.dialogue.alignment import align, refit, sketch
from chatbot.dialogue.editing import edit
from chatbot.dialogue.state import Question, Said, Task
from chatbot.dialogue.world import Form, World, own_options
from pptalk.spec.model import Field, Json

MOST_SAID = 16


def with_said(task: Task, said: Said) -> Task:
    if len(task.said) < MOST_SAID:
        return replace(task, said=(*task.said, said))
    return replace(task, said=(as_given(task),))


def as_given(task: Task) -> Said:
    """The task's values, for when the words that gave them are not kept."""
    return Said(given=dict(task.values), sketches=dict(task.sketches))


def is_bound(task: Task, form: Form) -> bool:
    return {said.shape for said in task.said if said.text} <= {form.shape}


def unbound(task: Task, form: Form, starting: Mapping[str, Json]) -> Task:
    """The task without its values, but with the wishes that led to a business that was not named."""
    intent = form.intent
    wishes = {
        name
        for name in (*task.values, *task.excluded)
        if not form.is_named and _is_a_wish(name, form) and intent.aliases.get(name, name) in intent.offers
    }
    return replace(
        task,
        values={name: value for name, value in task.values.items() if name in wishes} | dict(starting),
        excluded={name: values for name, values in task.excluded.items() if name in wishes},
        sketches={name: own for name, own in task.sketches.items() if name in wishes}
        | {name: sketch(form.fields[name]) for name in starting},
        lengths={},
        doubts={},
        revising=(),
        sought={},
        records={},
        cleared=(),
        said=tuple(replace(said, shape=form.shape) for said in task.said),
    )


def question_then(said: Said, form: Form) -> Question | None:
    """The question that these words answered, in this form's terms."""
    if not said.asked:
        return Question("confirmation") if said.at_summary else None
    own = {name: sketch(field) for name, field in form.fields.items()}
    name = align({said.asked: said.sketches[said.asked]}, own).get(said.asked)
    return Question("field", name) if name else None


def given_again(said: Said, form: Form) -> list[do.Command]:
    values = refit(Task(0, "", values=said.given, sketches=said.sketches), form).values
    return [
        do.SetField(name, _respelt(form.fields[name], v)) for name, v in values.items() if name in form.fields
    ]


def _respelt(field: Field, value: Json) -> Json:
    own = own_options(field, value)
    return value if not own else own if field.many else own[0]


def bound(task: Task, commands: Sequence[do.Command], form: Form, world: World) -> tuple[Task, list[Note]]:
    """Only values are taken again. Which business is wanted was settled by the first reading."""
    notes: list[Note] = []
    for command in commands:
        if isinstance(command, do.Wish) or (
            isinstance(command, do.FieldCommand) and not _is_settled(command, form)
        ):
            task, said = edit(task, command, form, None, world)
            notes += said
    return task, notes


def retold(before: Sequence[Note], again: Sequence[Sequence[Note]], task: Task) -> list[Note]:
    """The turn's notes, with those of the second reading in place of the first's."""
    *earlier, last = again
    standing = [
        note
        for notes in earlier
        for note in notes
        if isinstance(note, Unplaced) or (isinstance(note, Rejected) and note.field.name not in task.values)
    ]
    is_news = any(isinstance(note, Noted | Rejected | Unplaced) for note in before)
    kept = [note for note in before if not isinstance(note, Noted | Rejected | Unplaced)]
    return [*kept, *standing, *(note for note in last if is_news or not isinstance(note, Noted))]


def _is_a_wish(name: str, form: Form) -> bool:
    return name not in form.fields or bool(form.fields[name].offered)


def _is_settled(command: do.FieldCommand, form: Form) -> bool:
    if not _is_a_wish(command.name, form):
        return False
    is_offered = (
        isinstance(command, do.SetField)
        and command.name in form.fields
        and own_options(form.fields[command.name], command.value)
    )
    return not (form.is_named and is_offered)
