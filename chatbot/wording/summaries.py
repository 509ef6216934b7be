"""What is about to be sent, for the user to agree to."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlsplit

from chatbot.catalogue.things import prominence
from chatbot.clocks import at_the_business
from chatbot.dialogue.records.facts import facts_of
from chatbot.dialogue.records.updating import Update
from chatbot.dialogue.rules import applies
from chatbot.dialogue.sending import change_of, request_values
from chatbot.dialogue.state import Booking, Question, Task
from chatbot.dialogue.visit.bookings import as_booked
from chatbot.dialogue.world import Form, as_list
from chatbot.wording import bookings
from chatbot.wording.baskets import lines_in
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, errand, sentence, shown
from chatbot.wording.records import fact, named, rows_of
from chatbot.wording.results import item_rows
from pptalk.spec.model import Field, Json, Kind, Operation
from pptalk.spec.words import first_sentence, listed, plural

_MOST_CHILDREN = 4


def summary(question: Question, task: Task, form: Form, draft: Draft) -> None:
    if form.service is None or form.operation is None:
        return
    values, name = request_values(task, form), form.service.name
    own = {key: form.fields.get(key, f) for key, f in form.operation.fields.items()}
    update, lines = change_of(task, form, draft.world), lines_in(own, values, draft)
    stated = _stated(task, form.operation, values, update)
    plain = {name: value for name, value in values.items() if name not in stated}
    if task.booking:
        rows, lines = (
            _with_its_booking(task, task.booking, form, own, draft),
            lines or bookings.lines_about(task.booking, draft),
        )
    elif task.item:
        rows = item_rows(task.item, own, plain, draft)
    else:
        others = {name: value for name, value in plain.items() if not update or name not in update.values}
        rows = rows_of(own, others, task.records, draft) | (
            _changes(update, task, own, draft) if update else {}
        )
    lines = [*lines, *stated.values()]
    if task.booking and task.booking.operation == form.operation.id:
        draft.say(bookings.how_it_is_replaced(task.booking, draft))
    action = capitalised(
        clipped(first_sentence(form.operation.summary).rstrip(".") or errand(form.intent), 80)
    )
    title = action if name.casefold() in action.casefold() else f"{name}: {action}"
    receiver = f"These details go to {name}{_host(form)}." if rows else f"This goes to {name}{_host(form)}."
    notes = (
        _warning(task, form, update),
        whose_clock(form, draft),
        receiver,
        sentence(form.operation.warning),
    )
    receiver = " ".join(filter(None, notes))
    if any(
        r.changed and (r.service, r.intent, r.values) == (form.service.id, form.intent.key, values)
        for r in draft.state.results
    ):
        draft.say("You have already sent exactly this, so saying yes would do it a second time.")
    text = "".join(
        [f"\n{title}\n", *(f"- {line}\n" for line in (*lines, *map(": ".join, rows.items()))), receiver]
    )
    draft.show(text, "summary", title, rows, items=lines, note=receiver)
    if task.attempts and not any(card["tone"] != "bad" for card in draft.cards[:1]):
        draft.say("Shall I try again?")
    elif task.unused:
        draft.say(f"I found no place for “{clipped(task.unused, 80)}”. Shall I go ahead without it?")
    else:
        draft.say("Shall I go ahead?", "Is that all correct?", "Shall I confirm that?")
    draft.offer("Yes, go ahead", type="confirm", digest=question.digest)
    if (rows or lines) and not (task.booking and form.intent.verb == "cancel"):
        draft.offer("Change something", type="change")
    draft.offer("Cancel" if form.intent.verb != "cancel" else "No, keep it", type="cancel")


def _stated(
    task: Task, operation: Operation, values: Mapping[str, Json], update: Update | None
) -> dict[str, str]:
    """The owner's line for each yes or no. A change keeps what was not said, so no default holds."""
    is_a_change = (
        update is not None
        or operation.method == "PATCH"
        or (task.booking is not None and task.booking.operation != operation.id)
    )
    lines = {}
    for name, field in operation.fields.items():
        if field.summary and not field.internal and applies(field, task.values):
            value = values.get(name, None if is_a_change else field.schema.get("default"))
            if isinstance(value, bool) and (line := field.summary.get(str(value).lower())):
                lines[name] = line
    return lines


def _with_its_booking(
    task: Task, booking: Booking, form: Form, fields: Mapping[str, Field], draft: Draft
) -> dict[str, str]:
    """What the booking is, with old and new for whatever changes."""
    old, known = as_booked(task, form), bookings.rows_about(booking, draft)
    before, after = (rows_of(fields, values, task.records, draft) for values in (old, task.values))
    changed = {
        label: f"{before[label]} → {said}" if label in before else said
        for label, said in after.items()
        if said != before.get(label) and said not in (str(booking.reference), known.get(label))
    }
    changed |= {label: f"{said} → none" for label, said in before.items() if label not in after}
    stale = {before[label] for label in changed if label in before} - {
        said for label, said in before.items() if label not in changed
    }
    rows = {label: said for label, said in known.items() if label in changed or said not in stale} | changed
    is_replaced = form.operation is not None and booking.operation == form.operation.id
    return {
        ("Replaces" if is_replaced and label == "Reference" else label): said for label, said in rows.items()
    }


def whose_clock(form: Form, draft: Draft) -> str:
    there = at_the_business(draft.world.now, form.service)
    is_dated = any(own.kind in (Kind.DATE, Kind.TIME, Kind.DATETIME) for own in form.fields.values())
    if (
        not is_dated
        or there.utcoffset() == there.astimezone(draft.world.users_zone or there.tzinfo).utcoffset()
    ):
        return ""
    place = str(there.tzinfo).rpartition("/")[2].replace("_", " ")
    return f"Days and times are {place} time, where it is now {there:%A %H:%M}."


def _host(form: Form) -> str:
    """Anyone can pick a business name, so the summary also says where the details really go."""
    server = form.operation.server if form.operation and form.service and not form.service.hosted else ""
    return f" ({host})" if (host := urlsplit(server).hostname) else ""


def _changes(update: Update, task: Task, fields: Mapping[str, Field], draft: Draft) -> dict[str, str]:
    rows = {}
    for name, value in update.values.items():
        field, old = fields[name], update.old.get(name)
        new = ", ".join(
            _item(field, one, task, old, draft) for one in as_list(value) if one not in (None, "")
        )
        was = fact(facts_of({"old": old}).get("old", "none"), draft)
        rows[capitalised(field.label)] = (
            f"{clipped(was, 200)} → {new or 'none'}" if name in update.old else new or "none"
        )
    return rows


def _item(field: Field, value: Json, task: Task, old: Json, draft: Draft) -> str:
    if field.refers is None:
        return shown(field, value, draft.today)
    found = (named(r) for r in task.records.get(field.name, ()) if r.keys.get(field.refers.key) == value)
    held = (item for item in as_list(old) if isinstance(item, dict) and item.get(field.refers.key) == value)
    return next(found, None) or str(facts_of({"old": next(held, value)}).get("old", value))


def _warning(task: Task, form: Form, update: Update | None) -> str:
    """What will be gone, by name."""
    assert form.service and form.operation
    resource = form.operation.resource
    if resource is None:
        return ""
    if update and update.is_blind and not task.booking and form.operation.method == "PUT":
        return "This replaces what is there, so whatever is not listed may be lost."
    is_of_all = (
        not resource.target and plural(resource.noun) in form.operation.path.casefold().rpartition("}")[2]
    )
    if resource.action == "update" and is_of_all and not resource.parents:
        return f"This is not about one {resource.noun}: it may change many {plural(resource.noun)}."
    if resource.action not in ("delete", "unlink"):
        return ""
    within = "".join(
        f" from {named(r)}" for name in resource.parents[-1:] for r in task.records.get(name, ())
    )
    own = [named(record) for record in task.records.get(resource.target, ())]
    what = (
        f"the {resource.noun} “{own[0]}”"
        if own
        else f"all the {plural(resource.noun)}"
        if is_of_all
        else f"the {resource.noun}"
    )
    if resource.action == "unlink":
        return f"This removes {what}{within}." if within else ""
    inside = [
        op.resource
        for op in form.service.operations.values()
        if op.resource and op.resource.action == "create" and op.path.startswith(form.operation.path + "/")
    ]
    ranks = prominence(form.service) if inside else {}
    nouns = sorted({each.noun for each in inside}, key=lambda noun: (-ranks.get(noun, 0), noun))[
        :_MOST_CHILDREN
    ]
    is_guessed = nouns and own and not form.operation.warning
    children = f" Its {listed(map(plural, nouns), 'and')} may go with it." if is_guessed else ""
    return f"This deletes {what}{within}, and I can't undo it.{children}"
