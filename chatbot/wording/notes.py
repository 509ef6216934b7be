"""A sentence for each thing that happened during a turn."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.dialogue import actions
from chatbot.dialogue.commands import Aside, Found, Standing, Tell, WhichBooking
from chatbot.understanding.evidence.roles import roles_of
from chatbot.wording import answers, asides, baskets, bookings, outcomes, records, results
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import clipped, contact_of, sentence, shown, spaced
from chatbot.wording.questions import in_brief
from chatbot.wording.summaries import whose_clock
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import is_plural, listed

_TASK_EVENTS = {
    "queued": "After this, we'll {errand}.",
    "put_aside": "I'll keep your other request for afterwards.",
    "resumed": "Now, back to your request to {errand}.",
    "cancelled": "All right, I've dropped that request. Nothing was sent.",
    "given_up": "All right, I've dropped that request. What I sent did not go through, so nothing stands.",
    "left_as_booked": "All right, your booking stays as it was.",
    "nothing_to_recall": "I have nothing earlier to go by.",
    "retried": "The first one may have gone through, so sending it again could do it twice.",
    "withdrawn": "Sorry, no business offers that any more, so I've dropped the request.",
    "too_many": "That's more than I can keep track of. Let's finish or cancel one of these first.",
    "restarted": "All right, let's start over.",
    "undone": "I've undone that.",
    "nothing_to_undo": "There's nothing I can undo. Anything already sent stands.",
    "nothing_to_cancel": "There's nothing under way to cancel.",
}
_SERVICE_EVENTS = {
    "does_not_fit": "{name} doesn't offer that.",
    "gone": "Sorry, that business is not taking these requests just now.",
    "updated": "{name} has just changed its details, so please check once more.",
    "no_others": "There are no others that fit.",
    "lookup_failed": "Sorry, {name} isn't answering right now. Please try again in a moment.",
}
_ECHOED = frozenset({Kind.DATE, Kind.TIME, Kind.DATETIME})


def tell(notes: Sequence[actions.Note], draft: Draft) -> None:
    has_result = any(isinstance(note, actions.Answered) for note in notes)
    # "Yes, and where is it?" gets the result first.
    ordered = sorted(notes, key=lambda note: has_result and isinstance(note, Aside | Tell | Found))
    _acknowledge([] if has_result else notes, draft)
    is_resuming = any(isinstance(note, actions.TaskEvent) and note.event == "resumed" for note in notes)
    for note in ordered:
        match note:
            case actions.Rejected():
                _rejected(note, draft)
            case actions.TaskEvent("cancelled") if note.intent and draft.state.task and not is_resuming:
                draft.say(f"All right, let's {draft.errand(draft.state.task.intent)} instead.")
            case actions.TaskEvent(event, intent):
                draft.say(_TASK_EVENTS[event].format(errand=draft.errand(intent)))
            case actions.ServiceEvent("chosen") if has_result or (
                draft.state.task and draft.state.task.booking
            ):
                pass  # what follows names the business
            case actions.ServiceEvent("chosen", service) if (
                service and draft.form and (draft.catalogue.bit(service.id) & draft.form.intent.members)
            ):
                brief = in_brief(service, draft.form, draft)
                named = f"{service.name} ({brief})" if brief else service.name
                pin = draft.state.task.pin if draft.state.task else None
                draft.say(
                    *(
                        [f"{named} it is."]
                        if pin and pin.picked
                        else [f"{named} fits.", f"I've found {named}."]
                    )
                )
            case actions.ServiceEvent("lookup_failed", service) if service and (
                why := records.why_not(draft)
            ):
                draft.say(f"I couldn't read that from {service.name}. {why}")
            case actions.ServiceEvent(event, service) if event in _SERVICE_EVENTS:
                draft.say(_SERVICE_EVENTS[event].format(name=service.name if service else "That business"))
            case actions.NothingToChoose(field):
                draft.say(f"There is no {field.label} to choose from, so I can't do that right now.")
            case actions.Unplaced(words, service):
                contact = contact_of(service)
                draft.say(
                    f"{service.name} takes no notes here, so I can't pass on “{clipped(words, 120)}”. "
                    f"Please tell them yourself{f' ({contact})' if contact else ''}."
                )
            case actions.Introduced(name) if draft.state.task is None:
                draft.say(f"Hello, {name}!")
            case actions.WishKept(words):
                draft.say(f"I'll keep that in mind: “{clipped(words, 120)}”.")
            case actions.NoSuchRecord():
                records.no_such(note, draft)
            case actions.Listed(result, fitting) if result.items:
                results.listed_items(
                    result,
                    draft,
                    ""
                    if fitting is None
                    else "Several fit. Which one?"
                    if fitting
                    else "I couldn't tell which you mean. These are on offer:",
                )
            case actions.Listed(result):
                records.listed(result, draft)
            case Tell():
                answers.tell(note, draft)
            case Found():
                answers.found(note, draft)
            case actions.Closed():
                answers.closed(note, draft)
            case Standing():
                bookings.tell(note, draft)
            case WhichBooking():
                bookings.none_fits(note, draft)
            case actions.LeftStanding():
                bookings.left_standing(note, draft)
            case actions.Picked(item) if not (
                draft.state.question and draft.state.question.kind == "confirmation"
            ):
                draft.say(sentence(f"That's {results.item_text(item)}"))
            case actions.Answered():
                outcomes.tell(note, draft)
            case actions.Objected():
                outcomes.objection(note, draft)
            case actions.Interrupted(service):
                outcomes.unknown(service.name if service else "the business", draft)
            case Aside():
                asides.answer(note, draft)


def _acknowledge(notes: Sequence[actions.Note], draft: Draft) -> None:
    """Say back what a person could have meant otherwise: dates, times, changes and picks made for them."""
    values = draft.state.task.values if draft.state.task else {}
    question, form, task = draft.state.question, draft.form, draft.state.task
    rejected = {note.field.name for note in notes if isinstance(note, actions.Rejected)}
    noted = [note for note in notes if isinstance(note, actions.Noted) and note.field.name not in rejected]
    is_at_the_summary = question is not None and question.kind == "confirmation"
    if form and any(note.field.row for note in noted) and not is_at_the_summary:
        baskets.basket(form.fields, values, draft)
    # A booking has not changed until its business says so, and a time at which it is closed is not taken.
    if (task and task.booking) or any(isinstance(note, actions.Closed | actions.Objected) for note in notes):
        return
    noted = [note for note in noted if not note.field.row or note.how == "chosen_for_user"]
    said = {how: [n for n in noted if n.how == how] for how in ("given", "changed", "chosen_for_user")}
    for note in said["changed"]:
        value = clipped(shown(note.field, values.get(note.field.name, note.value), draft.today), 80)
        # A summary has a line of the owner's for such a field.
        draft.say(
            "I've changed that."
            if note.field.summary
            else sentence(f"I've changed the {_called(note.field)} to {value}")
        )
    for note in said["chosen_for_user"]:
        draft.say(f"Then I'll put {shown(note.field, note.value, draft.today)} for {note.field.label}.")
    wishes = [n for n in said["given"] if "notes" in roles_of(n.field) and not n.field.required]
    if wishes and draft.form and draft.form.service and question and question.kind != "confirmation":
        draft.say(f"I'll pass that on to {draft.form.service.name}.")
        said["given"] = [note for note in said["given"] if note not in wishes]
    if not said["given"] or question is None or question.kind == "confirmation" or question.reason:
        return
    moments = [
        n
        for n in said["given"]
        if n.field.kind in _ECHOED and n.field.name in values.keys() - {question.name}
    ]
    if moments:
        echo = listed([shown(note.field, note.value, draft.today) for note in moments], "and")
        if [note.field.kind for note in moments] == [Kind.DATE, Kind.TIME]:
            echo = echo.replace(" and ", " at ")
        draft.say(f"{echo}, noted.", f"Got it: {echo}.")
    elif len(noted) == len(notes) == len(said["given"]):
        draft.say("Thanks.", "Got it.", "Noted.", "")


def _called(field: Field) -> str:
    """ "The diners" would be the people, not how many they are."""
    if field.label in ("to", "with", "from", "for"):  # it reads well only in a summary
        return spaced(field.name)
    is_a_count = (
        field.kind is Kind.INTEGER
        and " " not in field.label
        and (is_plural(field.label) or field.label == "people")
    )
    return f"number of {field.label}" if is_a_count else field.label


def _rejected(note: actions.Rejected, draft: Draft) -> None:
    field, label = note.field, _called(note.field)
    match note.fault:
        case "schema":
            draft.say(sentence(note.detail))
        case "unusable":
            unknown = f"Sorry, “{note.detail}” isn't among the choices."
            draft.say(unknown if field.lookup else f"Sorry, I can't use “{note.detail}” as the {label}.")
            draft.say(asides.what_fits(field, draft))
        case "past":
            draft.say(f"That {label} has already passed.")
            draft.say(whose_clock(draft.form, draft) if draft.form else "")
        case "future":
            draft.say(f"The {label} has to be in the past.")
        case "order":
            draft.say(f"The {label} has to be after the {note.detail}.")
        case "too_many":
            draft.say(f"I can take at most {field.max_items} for {label}.")
        case "needed":
            draft.say(f"I'm afraid I can't go on without the {label}. You can also say “cancel”.")
    if note.kept is not None:
        draft.say(f"I've kept {clipped(shown(field, note.kept, draft.today), 80)}.")
