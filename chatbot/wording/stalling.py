"""Another way forward, when a question has been asked twice and nothing has come of it."""

from __future__ import annotations

from chatbot.dialogue import selection
from chatbot.dialogue.state import Question
from chatbot.wording.asides import what_fits
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import contact_of
from pptalk.spec.model import Kind

STUCK = 2  # earlier askings
_EXAMPLES = {
    Kind.PERSON: "Just type the name, such as “Sam Taylor”.",
    Kind.INTEGER: "Just type the number, such as “2”.",
    Kind.NUMBER: "Just type the number, such as “2”.",
    Kind.REFERENCE: "It is the code that you were given, in letters or digits.",
}
_RETURNS = ("Ask me anything else first, if you like.", "No hurry.", "Whenever you are ready:")
_HOW_TO_ANSWER = {
    "tag": "You can say yes, no, or that you don't mind.",
    "service": "Give me a name or a number from the list, or say “others”.",
    "confirmation": "Say “yes” to send it, tell me what to change, or say “cancel”.",
    "change": "Tell me the new detail, such as “make it 8pm”, or say “cancel”.",
}


def return_to_it(draft: Draft) -> None:
    """Someone who asks questions is not stuck."""
    draft.say(_RETURNS[draft.state.repeats % len(_RETURNS)] if draft.state.repeats >= STUCK else "")


def unstick(question: Question, draft: Draft) -> None:
    """An example first, then another business or the business itself."""
    form, task, round = draft.form, draft.state.task, draft.state.repeats - STUCK
    if round < 0 or form is None or task is None or question.kind == "sign_in":
        return
    field = form.fields.get(question.name) if question.kind == "field" else None
    if round % 2 == 0:
        example = (
            (what_fits(field, draft) or _EXAMPLES.get(field.kind, "Just type it, with nothing else."))
            if field
            else _HOW_TO_ANSWER.get(question.kind, "")
        )
        if example in draft.reply:
            draft.say(
                "Just type that, or press a button." if field and field.options else "That alone will do."
            )
        else:
            draft.say(f"{'Let me put it another way.' if round == 0 else 'Here is what I need.'} {example}")
    if round > 0 or (field is None or not field.options):
        if form.service and (contact := contact_of(form.service)):
            draft.say(f"You can also reach {form.service.name} directly: {contact}.")
        if form.service and not task.booking and selection.fitting(task, form.intent).bit_count() > 1:
            draft.say("Or I can try another business." if round % 2 else "")
            draft.offer("Try another business", type="others")
        elif round % 2:
            draft.say("Or say “cancel” to leave it.")
