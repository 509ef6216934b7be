"""The question that ends a reply, with its buttons."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlsplit

from chatbot.dialogue import rules, selection
from chatbot.dialogue.advance import request_values
from chatbot.dialogue.state import Question, Task
from chatbot.dialogue.world import Form
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, errand, numbered, shown, spaced, wishes_of
from pptalk.spec.model import Field, Json, Kind, Service, Tag
from pptalk.spec.words import listed

MOST_BUTTONS = 8
_ADJECTIVES = frozenset(
    {"cheap", "quiet", "luxury", "fast", "cosy", "lively", "modern", "halal", "kosher", "open late"}
)


def ask(question: Question, draft: Draft) -> None:
    task, form = draft.state.task, draft.form
    if question.kind == "intent":
        _which_task(question, draft)
    elif task is None or form is None:
        return
    elif question.reason == "no_match":
        _no_match(question, task, form, draft)
    elif question.kind == "field":
        _field(question, form.fields[question.name], task, form, draft)
    elif question.kind == "tag":
        _tag(form.intent.tags[question.name], draft)
    elif question.kind == "service":
        _which_business(question, task, form, draft)
    elif question.kind == "confirmation":
        _summary(question, task, form, draft)
    elif question.kind == "drop":
        draft.say("Shall I drop this?")
        draft.offer("Yes, drop it", type="cancel")
        draft.offer("No, carry on", type="carry_on")
    elif question.kind == "change":
        _what_to_change(task, form, draft)
    else:
        wanted = errand(form.operation or form.intent)
        draft.say(f"Please sign in to {wanted}. I'll carry on from here once you have.")


def rows_of(fields: Mapping[str, Field], values: Mapping[str, Json], draft: Draft) -> dict[str, str]:
    rows: dict[str, str] = {}
    for name, field in fields.items():
        if name in values:
            label = capitalised(field.label)
            rows[capitalised(spaced(name)) if label in rows else label] = shown(
                field, values[name], draft.today
            )
    return rows


def in_brief(service: Service, form: Form, draft: Draft) -> str:
    operation = draft.catalogue.operation(form.intent, service)
    fields = [f for f in operation.fields.values() if f.offered] if operation else []
    traits = [
        shown(f, f.offered, draft.today) for f in fields if f.kind is Kind.CHOICE or f.kind is Kind.TEXT
    ]
    return ", ".join([*traits, *(spaced(tag.name) for tag in service.tags)][:6])


def _field(question: Question, field: Field, task: Task, form: Form, draft: Draft) -> None:
    labels = [shown(field, option, draft.today) for option in question.options]
    held, column = task.values.get(field.name), rules.longest_column(field, form, task.values)
    if question.reason == "doubt":
        draft.say(f"Do you mean {listed(labels)}?")
    elif held and rules.is_partial(field, held):
        known = shown(field, held, draft.today)
        draft.say(f"Which day, at {known}?" if held.startswith("T") else f"What time on {known}?")
    elif len(column) > max(1, len(held or [])):
        draft.say(f"For {column[len(held or [])]}: {field.question}")
    elif held and field.many:
        draft.say(f"I need at least {field.min_items}. {field.question}")
    else:
        questions = (field.question, *field.other_questions)
        draft.say(*questions)
    if len(labels) <= MOST_BUTTONS or field.offered:
        for label, option in list(zip(labels, question.options, strict=True))[:MOST_BUTTONS]:
            draft.offer(capitalised(label), type="set", field=field.name, value=option)
    if field.kind is Kind.BOOLEAN and not labels:
        draft.offer("Yes", type="set", field=field.name, value=True)
        draft.offer("No", type="set", field=field.name, value=False)
    if field.offered and task.pin is None:
        draft.offer("I don't mind", type="any", field=field.name)


def _tag(tag: Tag, draft: Draft) -> None:
    draft.say(tag.question or tag_question(tag.name))
    for label, wanted in (("Yes", True), ("No", False), ("I don't mind", None)):
        draft.offer(label, type="tag", tag=tag.name, wanted=wanted)


def tag_question(name: str) -> str:
    words = spaced(name)
    if words.endswith((" allowed", " accepted", " included")):
        thing, _, state = words.rpartition(" ")
        return f"Should {thing} be {state}?"
    if words in _ADJECTIVES or words.endswith(
        ("friendly", "ible", "able", "free", "ed", "ian", "an", "al", "ic", "ous", "grown")
    ):
        return f"Should it be {words}?"
    return f"Would you like one with {words}?"


def _which_business(question: Question, task: Task, form: Form, draft: Draft) -> None:
    services = [service for key in question.options if (service := draft.catalogue.service(key))]
    total = selection.candidates(task, form.intent, draft.catalogue).bit_count()
    opening = f"{total} would suit, among them:" if total > len(services) else "These would suit:"
    briefs = [in_brief(service, form, draft) for service in services]
    lines = [f"{s.name} ({brief})" if brief else s.name for s, brief in zip(services, briefs, strict=True)]
    draft.reply.append(opening + numbered(lines))
    draft.lead.append(opening.replace(", among them", "").replace(":", "."))
    draft.say("Which one would you like?", "Which do you prefer?")
    for service, brief in zip(services, briefs, strict=True):
        draft.offer(service.name, brief, type="service", id=service.id)
    if total > len(services):
        draft.offer("Show me others", type="others")


def _no_match(question: Question, task: Task, form: Form, draft: Draft) -> None:
    wishes = wishes_of(task, form.intent, draft.today)
    (_, name), closest = selection.nearest(task, form.intent)
    is_unknown = not selection.wishes(task, form.intent)["tag" if question.kind == "tag" else "field", name]
    unmet = [wishes[name]] if is_unknown else list(wishes.values())
    draft.say(f"Sorry, I have nothing with {listed(unmet, 'and')}{' together' if len(unmet) > 1 else ''}.")
    if question.kind == "tag":
        names = [
            s.name
            for key in selection.short_list(closest, draft.catalogue)
            if (s := draft.catalogue.service(key))
        ]
        draft.say(f"The nearest would be {listed(names)}. Can you do without {wishes[name]}?")
        draft.offer(f"Go without {spaced(name)}", type="tag", tag=name, wanted=None)
    else:
        field = form.fields[name]
        labels = [shown(field, option, draft.today) for option in question.options]
        if labels:
            draft.say(f"The nearest I can offer is {listed(labels, most=MOST_BUTTONS)}.")
        draft.say("Would that do?" if len(labels) == 1 else f"Which {field.label} would you like instead?")
        for label, option in list(zip(labels, question.options, strict=True))[:MOST_BUTTONS]:
            draft.offer(capitalised(label), type="set", field=name, value=option)
        draft.offer(f"Any {field.label}", type="any", field=name)
    draft.offer("Cancel", type="cancel")


def _which_task(question: Question, draft: Draft) -> None:
    errands = [draft.errand(key) for key in question.options]
    draft.say(f"Would you like to {listed(errands, 'or to' if len(errands) == 2 else 'or')}?")
    for key, words in zip(question.options, errands, strict=True):
        draft.offer(capitalised(words), type="start", intent=key)
    draft.offer("Something else", type="cancel")


def _summary(question: Question, task: Task, form: Form, draft: Draft) -> None:
    if form.service is None or form.operation is None:
        return
    values, name = request_values(task, form), form.service.name
    own = {key: form.fields.get(key, f) for key, f in form.operation.fields.items()}
    rows = rows_of(own, values, draft)
    action = capitalised(clipped(form.operation.summary.rstrip(".") or errand(form.intent), 80))
    title = action if name.casefold() in action.casefold() else f"{name}: {action}"
    receiver = f"These details go to {name}{_host(form)}." if rows else f"This goes to {name}{_host(form)}."
    if any(
        r.changed and (r.service, r.intent, r.values) == (form.service.id, form.intent.key, values)
        for r in draft.state.results
    ):
        draft.say("You have already sent exactly this, so saying yes would do it a second time.")
    text = "".join([f"\n{title}\n", *(f"- {label}: {value}\n" for label, value in rows.items()), receiver])
    draft.show(text, "summary", title, rows, note=receiver)
    if task.attempts and not any(card["tone"] != "bad" for card in draft.cards[:1]):
        draft.say("Shall I try again?")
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


def _what_to_change(task: Task, form: Form, draft: Draft) -> None:
    draft.say("What would you like to change?")
    for name in [name for name in form.fields if name in task.values][:MOST_BUTTONS]:
        draft.offer(capitalised(form.fields[name].label), type="revise", field=name)
    draft.offer("Cancel", type="cancel")
