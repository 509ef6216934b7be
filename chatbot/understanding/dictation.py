"""Words that the user marks, with a colon or quotation marks, as a text to be passed on exactly."""

from __future__ import annotations

import re
from dataclasses import dataclass

from chatbot.understanding.proposals import Claim
from chatbot.understanding.scene import Focus
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import singular, split_name

_MARKED = re.compile(r"(?<=\w) ?:\s+(?P<rest>\S.*)|\s(?P<quoted>[\"“].+[\"”])", re.DOTALL)
_SAYS = re.compile(r"\b(say|says|saying|write|put|reads?|this|following|tell \w+)\W*$", re.IGNORECASE)
_PASSES_ON = re.compile(r"\b(send|tell|text|message|announce|notify|post|reply|write|know)\b", re.IGNORECASE)
_MOST_LEADING_WORDS = {True: 5, False: 20}  # by whether the text was asked for


@dataclass(frozen=True, slots=True)
class Dictation:
    claim: Claim
    is_named: bool  # the words before it say which field it is for


def dictation(text: str, focus: Focus) -> Dictation | None:
    marked = _MARKED.search(text)
    if marked is None:
        return None
    lead, (start, end) = text[: marked.start()], marked.span(marked.lastgroup or 0)
    fields = [f for f in focus.form.fields.values() if f.kind is Kind.FREE_TEXT and not f.many]
    named = [field for field in fields if _is_named_in(lead, field)]
    open_ = [field for field in fields if field.required and field.name not in focus.task.values]
    targets = named or [field for field in fields if focus.is_asked(field)] or open_
    if len(targets) != 1:
        return None
    is_asked = focus.is_asked(targets[0])
    if "\n" in lead or len(lead.split()) > _MOST_LEADING_WORDS[is_asked]:
        return None
    # An answer may have colons and quotations of its own: "Good: the examples".
    is_led_in = _SAYS.search(lead) or (
        marked["rest"] and (named or (not is_asked and _PASSES_ON.search(lead)))
    )
    if is_asked and marked["quoted"] and re.search(r"\w", text[end:]):
        return None
    return Dictation(Claim(targets[0].name, start, end), bool(named)) if is_led_in else None


def _is_named_in(lead: str, field: Field) -> bool:
    words = set(map(singular, split_name(lead)))
    return any(words.issuperset(map(singular, split_name(name))) for name in (field.name, field.label))
