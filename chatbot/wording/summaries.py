"""What is about to be sent, for the user to agree to."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlsplit

from chatbot.catalogue.things import prominence
from chatbot.dialogue.advance import request_values
from chatbot.dialogue.records.facts import facts_of
from chatbot.dialogue.records.updating import Update, update_of
from chatbot.dialogue.state import Question, Task
from chatbot.dialogue.world import Form, as_list
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, errand, shown
from chatbot.wording.records import fact, named, rows_of
from pptalk.spec.model import Field, Json
from pptalk.spec.words import first_sentence, listed, plural

_MOST_CHILDREN = 4


def summary(question: Question, task: Task, form: Form, draft: Draft) -> None:
    if form.service is None or form.operation is None:
        return
    values, name = request_values(task, form), form.service.name
    own = {key: form.fields.get(key, f) for key, f in form.operation.fields.items()}
    update = update_of(task, form, draft.world)
    rows = rows_of(
        own, {n: v for n, v in values.items() if not update or n not in update.values}, task.records, draft
    )
    rows |= _changes(update, task, own, draft) if update else {}
    action = capitalised(
        clipped(first_sentence(form.operation.summary).rstrip(".") or errand(form.intent), 80)
    )
    title = action if name.casefold() in action.casefold() else f"{name}: {action}"
    receiver = f"These details go to {name}{_host(form)}." if rows else f"This goes to {name}{_host(form)}."
    receiver = " ".join(filter(None, [_warning(task, form, update), receiver]))
    if any(
        r.changed and (r.service, r.intent, r.values) == (form.service.id, form.intent.key, values)
        for r in draft.state.results
    ):
        draft.say("You have already sent exactly this, so saying yes would do it a second time.")
    text = "".join([f"\n{title}\n", *(f"- {label}: {value}\n" for label, value in rows.items()), receiver])
    draft.show(text, "summary", title, rows, note=receiver)
    if task.attempts and not any(card["tone"] != "bad" for card in draft.cards[:1]):
        draft.say("Shall I try again?")
    elif task.unused:
        draft.say(f"I found no place for “{clipped(task.unused, 80)}”. Shall I go ahead without it?")
    else:
        draft.say("Shall I go ahead?", "Is that all correct?", "Shall I confirm that?")
    draft.offer("Yes, go ahead", type="confirm", digest=question.digest)
    if rows:
        draft.offer("Change something", type="change")
    draft.offer("Cancel" if form.intent.verb != "cancel" else "No, keep it", type="cancel")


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
    if update and update.is_blind and form.operation.method == "PUT":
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
    children = f" Its {listed(map(plural, nouns), 'and')} may go with it." if nouns and own else ""
    return f"This deletes {what}{within}, and I can't undo it.{children}"
