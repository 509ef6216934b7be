"""Assembles the turn that the API returns."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any

from chatbot.dialogue import actions, selection
from chatbot.dialogue import commands as do
from chatbot.dialogue.state import Question
from chatbot.dialogue.world import as_list
from chatbot.pausing import PausedCatalogue
from chatbot.understanding.understander import Understood
from chatbot.wording import asides, bookings, notes, paused, questions, stalling
from chatbot.wording.bounds import bounded, text_of
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import capitalised, clipped, spaced
from pptalk.spec.model import Json, Service
from pptalk.spec.words import listed

Turn = dict[str, Any]
MOST_NAMES = 8


def greeting(draft: Draft, alone: Service | None) -> Turn:
    draft.say(f"Hello, and welcome to {alone.name}!" if alone else "Hello!")
    asides.abilities(draft, most=3)
    if draft.choices:
        draft.say("What would you like to do?")
    return bounded(_turn(draft, [], Understood([], "none")) | {"service": _named(alone)})


def reply(draft: Draft, happened: Sequence[actions.Note], understood: Understood) -> Turn:
    if isinstance(draft.catalogue, PausedCatalogue):
        paused.tell(business := draft.catalogue.business, happened, draft)
        stopped = {"asking": None, "service": _named(business), "paused": True}
        return bounded(_turn(draft, [], understood) | stopped)
    notes.tell(happened, draft)
    if draft.state.question:
        if any(isinstance(note, do.Tell | do.Found) or note == do.Aside("bookings") for note in happened):
            stalling.return_to_it(draft)
        else:
            stalling.unstick(draft.state.question, draft)
        offered, draft.choices = draft.choices, []  # the question's own buttons come first
        questions.ask(draft.state.question, draft)
        draft.choices += [choice for choice in offered if choice not in draft.choices]
    elif not draft.choices and not any(
        isinstance(note, do.Aside | do.Tell | do.Found | actions.Listed) for note in happened
    ):
        is_fresh = (
            not happened
            or happened[-1] == actions.TaskEvent("restarted")
            or isinstance(happened[-1], actions.Introduced | actions.WishKept)
        )
        draft.say(
            *(
                ["What would you like to do?"]
                if is_fresh
                else ["Anything else?", "Can I help with anything else?"]
            )
        )
    return bounded(_turn(draft, happened, understood), draft.listed)


def _turn(draft: Draft, happened: Sequence[actions.Note], understood: Understood) -> Turn:
    question, task, form = draft.state.question, draft.state.task, draft.form
    answered = [note for note in happened if isinstance(note, actions.Answered)]
    intent, service, values, left = None, None, {}, 0
    if task and form and not (question and question.kind in ("intent", "booking")):
        intent, service = form.intent, form.service if task.pin else None
        values = {name: value for name, value in task.values.items() if name in form.fields}
        left = (
            draft.catalogue.bit(service.id)
            if service
            else selection.candidates(task, intent, draft.catalogue)
        )
    elif answered:
        request = answered[-1].request
        intent, service, values = draft.catalogue.intent(request.intent), request.service, request.values
    elif started := [c.intent for c in understood.commands if isinstance(c, do.StartTask)]:
        intent = draft.catalogue.intent(started[-1])
    return {
        "reply": text_of(draft.reply, draft.listed),
        "asking": _asking(question, draft),
        "choices": draft.choices,
        "intent": intent.name if intent else None,
        "service": _named(service),
        "values": values,
        "calls": [
            {
                "service": note.request.service.id,
                "operation": note.request.operation.id,
                "status": note.outcome.status,
            }
            for note in answered
            if note.outcome.status or note.outcome.kind not in ("preview", "blocked")
        ],
        "lead": text_of(draft.lead),
        "cards": draft.cards,
        "sign_in": question is not None and question.kind == "sign_in",
        "why": {
            "engine": understood.engine,
            "understood": [
                _described(command, draft)
                for command in understood.commands
                if not isinstance(command, do.Keep)
            ],
            "candidates": left.bit_count(),
            "names": sorted(s.name for s in islice(draft.catalogue.services(left), MOST_NAMES)),
        },
        "usage": {"llm_requests": understood.llm_requests, "llm_tokens": understood.llm_tokens},
    }


def _named(service: Service | None) -> Json:
    return {"id": service.id, "name": service.name} if service else None


def _asking(question: Question | None, draft: Draft) -> Json:
    if question is None or question.kind == "sign_in":
        return None
    if question.kind == "booking":
        return {"kind": "field", "name": bookings.reference_field(question, draft)}
    return {
        "kind": {"change": "confirmation", "drop": "confirmation", "what": "intent"}.get(
            question.kind, question.kind
        ),
        "name": question.name or None,
    }


def _described(command: do.Command, draft: Draft) -> str:
    """For the panel that shows people how their message was read."""
    match command:
        case do.StartTask(intent):
            return f"Wants to {draft.errand(intent)}"
        case do.SetField(name, value) | do.Exclude(name, value):
            negation = "not " if isinstance(command, do.Exclude) else ""
            given = listed([one for one in as_list(value) if one is not None], "and")
            return f"{capitalised(spaced(name))}: {negation}{clipped(given, 80)}"
        case do.Refer(name, sought):
            return (
                f"{capitalised(spaced(name))}: {clipped(listed((each.words for each in sought), 'and'), 80)}"
            )
        case do.SetTag(name, wanted):
            return f"{capitalised(spaced(name))}: { {True: 'yes', False: 'no', None: 'either'}[wanted] }"
        case do.Wish(words) | do.EarlyWish(words) | do.Introduce(words):
            return f"{'Wish' if isinstance(command, do.Wish) else 'Name'}: {clipped(words, 80)}"
        case do.Tell() | do.Found():
            return "Asks about a business" if isinstance(command, do.Tell) else "Asks which businesses fit"
        case do.Aside(topic):
            return f"Aside: {spaced(topic)}"
        case do.AnyValue(name) | do.Doubt(name) | do.Unusable(name) | do.Revise(name) | do.SetLength(name):
            return f"{capitalised(spaced(name))}: {spaced(type(command).__name__)}"
    return capitalised(spaced(type(command).__name__))
