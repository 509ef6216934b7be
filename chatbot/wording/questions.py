"""The question that ends a reply, with its buttons."""

from __future__ import annotations

from chatbot.dialogue import rules, selection
from chatbot.dialogue.lines import Columns
from chatbot.dialogue.marks import mark_of
from chatbot.dialogue.records.updating import changeable
from chatbot.dialogue.refusals import offered_instead
from chatbot.dialogue.state import Question, Task
from chatbot.dialogue.visit.opening import closed_for
from chatbot.dialogue.visit.picking import names_an_item, on_show, search_of
from chatbot.dialogue.world import Form
from chatbot.wording import bookings
from chatbot.wording.baskets import line_text
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, errand, numbered, shown, spaced, wishes_of
from chatbot.wording.records import in_a_line, named
from chatbot.wording.results import offer_items
from chatbot.wording.summaries import summary
from pptalk.spec.model import Field, Json, Kind, Service, Tag
from pptalk.spec.records.naming import LABELS, bare
from pptalk.spec.words import listed, with_article

MOST_BUTTONS = 8
_ADJECTIVES = frozenset(
    {"cheap", "quiet", "luxury", "fast", "cosy", "lively", "modern", "halal", "kosher", "open late"}
)


def ask(question: Question, draft: Draft) -> None:
    task, form = draft.state.task, draft.form
    if question.kind == "intent":
        _which_task(question, draft)
    elif question.kind == "booking":
        bookings.which(question, draft)
    elif task is None or form is None:
        return
    elif question.reason == "no_match":
        _no_match(question, task, form, draft)
    elif question.kind == "field" and form.fields[question.name].refers:
        _which_record(question, form.fields[question.name], draft)
    elif question.kind == "what":
        _what_should_change(form, draft)
    elif question.kind == "field":
        _field(question, form.fields[question.name], task, form, draft)
    elif question.kind == "tag":
        _tag(form.intent.tags[question.name], draft)
    elif question.kind == "service":
        _which_business(question, task, form, draft)
    elif question.kind == "confirmation":
        summary(question, task, form, draft)
    elif question.kind == "drop":
        draft.say("Shall I drop this?")
        draft.offer("Yes, drop it", type="cancel")
        draft.offer("No, carry on", type="carry_on")
    elif question.kind == "change":
        _what_to_change(task, form, draft)
    else:
        wanted = errand(form.operation or form.intent)
        draft.say(f"Please sign in to {wanted}. I'll carry on from here once you have.")


def in_brief(service: Service, form: Form, draft: Draft) -> str:
    operation = draft.catalogue.operation(form.intent, service)
    fields = [f for f in operation.fields.values() if f.offered] if operation else []
    traits = [
        shown(f, f.offered, draft.today) for f in fields if f.kind is Kind.CHOICE or f.kind is Kind.TEXT
    ]
    return ", ".join([*traits, *(spaced(tag.name) for tag in service.tags)][:6])


def _field(question: Question, field: Field, task: Task, form: Form, draft: Draft) -> None:
    labels = [shown(field, option, draft.today) for option in question.options]
    held, columns = task.values.get(field.name), Columns.of(field.row, form.fields)
    lines, result = columns.lines(task.values) if field.row else [], on_show(draft.state)
    search = search_of(result, draft.catalogue) if result else None
    if question.reason == "doubt":
        draft.say(f"Do you mean {listed(labels)}?")
    elif field.name in task.suggested:
        draft.say(
            f"They suggest {listed(labels)}. Would {'that' if len(labels) == 1 else 'one of those'} do, or "
            f"another {field.label}?"
        )
    elif result and search and names_an_item(field, search):
        draft.say("Which one would you like?")
        offer_items(result, draft)
    elif held and rules.is_partial(field, held):
        known = shown(field, held, draft.today)
        draft.say(f"Which day, at {known}?" if held.startswith("T") else f"What time on {known}?")
    elif lines and (at := columns.lacking(field, task.values)) is not None:
        draft.say(
            f"For {line_text(lines[at], columns, draft)}: {field.question}"
            if len(lines) > 1
            else field.question
        )
    elif held and field.many:
        draft.say(f"I need at least {field.min_items}. {field.question}")
    else:
        questions = (field.question, *field.other_questions)
        draft.say(*questions)
    if len(labels) <= MOST_BUTTONS or field.offered:
        for label, option in list(zip(labels, question.options, strict=True))[:MOST_BUTTONS]:
            draft.offer(capitalised(label), type="set", field=field.name, value=_for_a_page(option))
    if field.kind is Kind.BOOLEAN and not labels:
        draft.offer("Yes", type="set", field=field.name, value=True)
        draft.offer("No", type="set", field=field.name, value=False)
    if key := offered_instead(task, form, draft.catalogue):
        draft.say(f"Or you can {draft.errand(key)}.")
        draft.offer(capitalised(draft.errand(key)), type="start", intent=key)
    if field.offered and task.pin is None:
        draft.offer("I don't mind", type="any", field=field.name)


def _which_record(question: Question, field: Field, draft: Draft) -> None:
    names = [named(record, 80) for record in question.records]
    names = [
        name if record.label and names.count(name) == 1 else in_a_line(record, draft)
        for name, record in zip(names, question.records, strict=True)
    ]
    if question.reason == "doubt":
        draft.say(f"Do you mean {listed(names)}?")
    else:
        draft.say(field.question, *field.other_questions)
        draft.reply.append(f"For example: {listed(names[:4])}." if names else "")
    for name, record in zip(names, question.records, strict=True):
        draft.offer(name, type="record", field=field.name, id=mark_of(record))


def _what_should_change(form: Form, draft: Draft) -> None:
    fields = sorted(
        changeable(form), key=lambda f: (bare(f.name) not in LABELS, "." in f.name, len(f.label))
    )[:MOST_BUTTONS]
    draft.say(f"What should change: the {listed([field.label for field in fields])}?")
    for field in fields:
        draft.offer(capitalised(field.label), type="revise", field=field.name)
    draft.offer("Cancel", type="cancel")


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
    total = selection.candidates(
        task, form.intent, draft.catalogue, closed_for(task, form, draft.world)
    ).bit_count()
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
    errands = [
        words + _whose(key, draft) * (errands.count(words) > 1)
        for key, words in zip(question.options, errands, strict=True)
    ]
    draft.say(f"Would you like to {listed(errands, 'or to' if len(errands) == 2 else 'or')}?")
    for key, words in zip(question.options, errands, strict=True):
        draft.offer(capitalised(words), type="start", intent=key)
    draft.offer("Something else", type="cancel")


def _whose(key: str, draft: Draft) -> str:
    """Documents word the same deed alike under every kind of parent."""
    form = draft.world.form(Task(0, key))
    resource = form.operation.resource if form and form.operation else None
    nouns = [form.fields[name].label for name in resource.parents[-1:]] if form and resource else []
    return "".join(f" of {with_article(noun)}" for noun in nouns)


def _what_to_change(task: Task, form: Form, draft: Draft) -> None:
    draft.say("What would you like to change?")
    held = (f for f in form.fields.values() if f.name in task.values and not (f.is_unasked or f.row))
    for field in [f for f in held if not (task.booking and f.kind is Kind.REFERENCE)][:MOST_BUTTONS]:
        draft.offer(capitalised(field.label), type="revise", field=field.name)
    draft.offer("Cancel", type="cancel")


def _for_a_page(option: Json) -> Json:
    """JavaScript would round a number past 53 bits."""
    return str(option) if type(option) is int and abs(option) >= 2**53 else option
