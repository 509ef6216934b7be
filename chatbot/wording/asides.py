"""Answers to the user's own questions and remarks, from the specs alone."""

from __future__ import annotations

import heapq

from chatbot.catalogue.meaning import key_of
from chatbot.catalogue.things import keeps_records, prominence
from chatbot.dialogue.commands import Aside
from chatbot.dialogue.world import Intent, needs_user
from chatbot.wording import bookings
from chatbot.wording.baskets import lines_in
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, errand, sentence, shown, wishes_of
from chatbot.wording.records import facts_for, rows_of
from pptalk.spec.model import Field, Kind, Operation, Service
from pptalk.spec.words import listed, plural, singular, split_name

MOST_ERRANDS = 6
_VERBS = {
    "list": "list",
    "read": "look up",
    "create": "create",
    "update": "change",
    "link": "add",
    "unlink": "remove",
    "delete": "delete",
}
_EXAMPLES = {
    Kind.DATE: "Any day will do, such as “tomorrow” or “14 June”.",
    Kind.TIME: "Give me a time, such as “7pm” or “19:30”.",
    Kind.DATETIME: "Give me a day and a time, such as “tomorrow at 9am”.",
    Kind.PHONE: "I need the whole number, with its area code.",
    Kind.EMAIL: "I need the whole address, such as name@example.com.",
    Kind.BOOLEAN: "Just yes or no.",
}


def answer(aside: Aside, draft: Draft) -> None:
    is_idle = draft.state.question is None
    match aside.topic:
        case "options" | "abilities" if is_idle:
            abilities(draft)
        case "options":
            _options(aside.words, draft)
        case "abilities":
            abilities(draft)
            draft.say("You can also say “undo”, “cancel” or “start over” at any time.")
        case "why":
            _why(draft)
        case "business" | "which_business":
            draft.say("Which business are you asking about?")
        case "bookings":
            bookings.all_of_them(draft)
        case "in_doubt":
            draft.say("I don't know: I got no clear answer, so please check with them before you rely on it.")
        case "invitation_over":
            draft.say("That has been answered or withdrawn since.")
        case "left_alone":
            draft.say("All right: I have left that as it is.")
        case "no_changes":
            draft.say(
                "I can't change a booking there, and I won't cancel it unasked. I can make a new one "
                "first, and then cancel the old one by its reference."
            )
        case "progress":
            _progress(draft)
        case "record":
            rows = facts_for(aside.words, draft.state.results[-1], draft, most=2)
            draft.say(" ".join(sentence(f"{label}: {value}") for label, value in rows.items()))
        case "bot":
            draft.say("I'm PPTalk, an automated assistant, not a person.")
        case "greet":
            draft.say("Hello!" if not is_idle else "Hello! What can I do for you?")
        case "thank":
            draft.say("You're welcome!", "My pleasure!")
        case "goodbye":
            draft.say(
                "Goodbye for now!" if is_idle else "This request isn't finished, in case you want to go on."
            )
        case "unsure":
            draft.say("No rush." if is_idle else "No rush: nothing is sent until you say so.")
        case "repeat" if not is_idle:
            pass  # the question follows anyway
        case "unclear" if not is_idle:
            draft.say("Sorry, I didn't catch that.", "Sorry, I didn't follow.")
            if field := _asked(draft):
                draft.say(what_fits(field, draft))
        case topic:
            draft.say(_DECLINES.get(topic, "Sorry, I didn't follow."))
            if topic == "unclear" and draft.state.results and draft.state.results[-1].changed:
                draft.say("What I sent before stands as it was.")
            if is_idle or topic == "out_of_scope":
                abilities(draft, most=3)
            if topic == "out_of_scope" and draft.catalogue.hidden_from(draft.world.user):
                draft.say("Those who sign in can do more.")


_DECLINES = {
    "out_of_scope": "Sorry, that isn't something I can help with.",
    "chat": "I'm better at getting things done than at small talk.",
    "repeat": "",
}


def abilities(draft: Draft, most: int = MOST_ERRANDS) -> None:
    if (
        (alone := draft.catalogue.only_service())
        and keeps_records(alone)
        and len(alone.operations) > MOST_ERRANDS
    ):
        _by_things(alone, draft, most)
        return
    intents = _main_intents(draft)
    if not intents:
        draft.say("No business is taking requests here at the moment.")
        return
    errands = list(dict.fromkeys(errand(intent) for intent in intents))
    is_all = len(_reachable(draft)) == len(intents)
    draft.say(f"I can {listed(errands)}." if is_all else f"I can {', '.join(errands[:most])} and more.")
    if draft.state.question is None and not draft.choices:
        for intent in intents:
            if intent.examples:
                draft.offer(intent.examples[0])
            else:
                draft.offer(capitalised(errand(intent)), type="start", intent=intent.key)


def _by_things(service: Service, draft: Draft, most: int) -> None:
    ranks = prominence(service)
    nouns = sorted(ranks, key=lambda noun: (-ranks[noun], noun))
    own = [(op, op.resource) for op in service.operations.values() if op.chat and op.resource]
    if most < MOST_ERRANDS:
        more = ["more"] * (len(nouns) > MOST_ERRANDS)
        draft.say(f"I can help with {listed([*map(plural, nouns[:MOST_ERRANDS]), *more], 'and')}.")
    else:
        verbs = {
            n: [v for a, v in _VERBS.items() if any((r.noun, r.action) == (n, a) for _, r in own)]
            for n in nouns[:most]
        }
        lines = [
            f"\n- {capitalised(plural(noun))}: {listed(dict.fromkeys(verbs[noun]), 'and') or 'various tasks'}"
            for noun in verbs
        ]
        others = f"There are also {listed(map(plural, nouns[most:]), 'and', 8)}." if nouns[most:] else ""
        draft.say(f"I can help with these:{''.join(lines)}\n{others}")
    for noun in nouns[:3] if draft.state.question is None and not draft.choices else ():
        lists = [
            (len(r.parents), not r.is_mine, len(op.path), op.id)
            for op, r in own
            if (r.noun, r.action) == (noun, "list") and "search" not in r.nouns
        ]
        if lists:
            draft.offer(
                f"List {plural(noun)}",
                type="start",
                intent=key_of(service, service.operations[min(lists)[-1]]),
            )


def what_fits(field: Field, draft: Draft) -> str:
    if field.kind is Kind.REFERENCE and draft.form and draft.form.service and draft.form.service.hosted:
        return "If you have lost it, use the private link in your confirmation, or ask the business."
    question = draft.state.question
    options = (
        question.options if question and question.name == field.name and question.options else field.options
    )
    if options:
        return f"You can choose {listed([shown(field, option, draft.today) for option in options], most=25)}."
    lowest, highest = field.schema.get("minimum"), field.schema.get("maximum")
    if lowest is not None and highest is not None:
        return f"It can be from {lowest} to {highest}."
    return f"It can be up to {highest}." if highest is not None else _EXAMPLES.get(field.kind, "")


def _main_intents(draft: Draft) -> list[Intent]:
    """What people come for: making something before changing it, and one for each domain first."""

    def operation_of(intent: Intent) -> Operation | None:
        service = next(draft.catalogue.services(intent.members), None)
        return draft.catalogue.operation(intent, service) if service else None

    def needs_sign_in(intent: Intent) -> bool:
        operation = operation_of(intent)
        return draft.world.user is None and operation is not None and needs_user(operation)

    def order(intent: Intent) -> tuple[bool, bool, int, str]:
        is_upkeep = intent.verb in ("cancel", "change", "delete", "get")
        return intent.verb not in ("book", "order"), is_upkeep, -intent.members.bit_count(), intent.key

    ranked = heapq.nsmallest(10 * MOST_ERRANDS, _reachable(draft), key=order)
    ranked = [intent for intent in ranked if not ((own := operation_of(intent)) and own.is_incidental)]
    firsts = {intent.domain: intent for intent in reversed(ranked)}
    return sorted(ranked, key=lambda i: (needs_sign_in(i), firsts[i.domain] is not i))[:MOST_ERRANDS]


def _reachable(draft: Draft) -> list[Intent]:
    hidden = draft.catalogue.hidden_from(draft.world.user)
    return [intent for intent in draft.catalogue.intents() if intent.members & ~hidden]


def _asked(draft: Draft) -> Field | None:
    question, form = draft.state.question, draft.form
    return form.fields.get(question.name) if form and question and question.kind == "field" else None


def _options(words: str, draft: Draft) -> None:
    question, said = draft.state.question, set(map(singular, split_name(words)))
    fields = draft.form.fields.values() if draft.form else ()
    named = (f for f in fields if f.options and not said.isdisjoint(map(singular, split_name(f.label))))
    if field := next(named, None) or _asked(draft):
        draft.say(what_fits(field, draft) or sentence(field.description) or "It can be anything you like.")
    elif question and question.kind == "tag":
        draft.say("You can say yes, no, or that you don't mind.")
    elif question and question.kind in ("confirmation", "change"):
        draft.say("You can go ahead, change any detail, or cancel.")


def _why(draft: Draft) -> None:
    field, form, question = _asked(draft), draft.form, draft.state.question
    if question is None or form is None:
        draft.say("I only ask for what a business needs in order to do what you want.")
    elif field and form.service and not field.offered:
        draft.say(f"{form.service.name} needs it to {errand(form.operation or form.intent)}.")
        draft.say(f"They describe it as: “{clipped(field.description, 300)}”." if field.description else "")
    elif question.kind in ("confirmation", "change"):
        draft.say("I check with you before I send anything.")
    else:
        draft.say("Several businesses would suit, and this tells them apart. It's fine not to mind.")


def _progress(draft: Draft) -> None:
    task, form = draft.state.task, draft.form
    if task is None or form is None:
        draft.say("We have nothing under way.")
        return
    rows = rows_of({n: f for n, f in form.fields.items() if not f.offered}, task.values, task.records, draft)
    known = [
        *lines_in(form.fields, task.values, draft),
        *wishes_of(task, form.intent, draft.today).values(),
        *(f"{k.lower()} {v}" for k, v in rows.items()),
    ]
    place = f" with {form.service.name}" if form.service else ""
    draft.say(
        f"You want to {errand(form.operation or form.intent)}{place}.",
        f"We're about to {errand(form.operation or form.intent)}{place}.",
    )
    draft.say(f"So far I have {listed(known, 'and', 20)}." if known else "I have no details yet.")
