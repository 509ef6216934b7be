"""What the chat of a paused business says."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.dialogue import actions
from chatbot.wording import outcomes
from chatbot.wording.bounds import text_of
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import clipped
from pptalk.hosted.contacts import contacts_of
from pptalk.spec.model import Service


def refusal(business: Service) -> str:
    return text_of([f"{business.name} is paused, and is not taking bookings just now.", _in_words(business)])


def tell(business: Service, happened: Sequence[actions.Note], draft: Draft) -> None:
    if any(isinstance(note, actions.Interrupted) for note in happened):
        outcomes.unknown(business.name, draft)
    draft.say(f"Sorry, {business.name} is not taking bookings just now.")
    if actions.TaskEvent("withdrawn") in happened:
        draft.say("I can't go on with your request.")
    if rows := {contact.label: contact.text for contact in contacts_of(business)}:
        draft.show(_in_words(business), "contact", f"Reach {business.name}", rows)


def _in_words(business: Service) -> str:
    return " ".join(f"{own.label}: {clipped(own.text, 200).rstrip('.')}." for own in contacts_of(business))
