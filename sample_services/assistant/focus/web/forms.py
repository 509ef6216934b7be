"""The pages' forms. `current_user` has refused another site's post before any of them is read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from flask import request
from wtforms import (
    BooleanField,
    DateField,
    Field,
    Form,
    HiddenField,
    RadioField,
    SelectChoice,
    SelectField,
    StringField,
    TextAreaField,
    TimeField,
)
from wtforms.validators import AnyOf, DataRequired, Length, Optional, StopValidation

from pptalk.web.problems import ApiError
from sample_services.assistant.focus.network import FACT_KINDS, Fact

Posted = TypeVar("Posted", bound=Form)
LONGEST_LINE, LONGEST_REPLY = 200, 1500
GROUPS = {"friend": "Friends", "family": "Family", "work": "Work", "unknown": "Unknown"}


def _tidy(text: str | None) -> str:
    return (text or "").replace("\r\n", "\n").strip()


def _line(label: str, what: str, *, required: bool = True) -> StringField:
    message = f"Give {what}, in at most {LONGEST_LINE} characters."
    checks = [DataRequired(message) if required else Optional(), Length(max=LONGEST_LINE, message=message)]
    return StringField(label, checks, filters=[lambda text: " ".join(_tidy(text).split())])


def _choice(label: str, options: Mapping[str, str], kind: type[SelectField] = SelectField) -> SelectField:
    check = AnyOf(list(options), f"Choose one of these as the {label.lower()}: {', '.join(options)}.")
    choices = [SelectChoice(value, name) for value, name in options.items()]
    return kind(label, [check], choices=choices, validate_choice=False)


def _readable(message: str) -> Callable[[Any, Field], None]:
    """The library's own message for a date or a time does not say how to write one."""

    def check(_form: object, field: Field) -> None:
        if field.process_errors:
            field.errors = []
            raise StopValidation(message)

    return check


class ContactForm(Form):
    name = _line("Name", "a name")
    relationship = _choice("Group", GROUPS)


class NewContactForm(ContactForm):
    messenger = _choice("Messenger", {"assistant": "This assistant", "other": "Another messenger"})


class FactForm(Form):
    kind = _choice("Kind", {kind: kind.capitalize() for kind in FACT_KINDS})
    words = _line("Fact", "the fact")
    date = DateField("Day", [Optional(), _readable("Write the day as 2027-03-01, or leave it empty.")])
    time = TimeField(
        "Time",
        [Optional(), _readable("Write the time as 14:30, or leave it empty.")],
        format=["%H:%M", "%H:%M:%S"],
    )
    place = _line("Place", "the place", required=False)
    shared = BooleanField("Replies may use this")

    def filled(self, fact: Fact) -> Fact:
        given: dict[str, Any] = self.data | {"place": self.place.data or None}
        return replace(fact, **given, corrected=fact.source is not None)


class DraftForm(Form):
    """The digest is one form with one of these for each draft, so that any button saves every edit."""

    reply = TextAreaField(
        "Draft",
        [Length(1, LONGEST_REPLY, f"Give the reply, in at most {LONGEST_REPLY:,} characters.")],
        filters=[_tidy],
    )
    shown = HiddenField(filters=[_tidy])  # tells an edit from a draft that has changed since


class UrgencyForm(Form):
    urgent = _choice("Urgency", {"yes": "Urgent", "no": "Not urgent"})


class SwitchForm(Form):
    focus = _choice("State", {"on": "On", "off": "Off"})


class RepliesForm(Form):
    replies = _choice(
        "Replies", {"draft": "Keep replies as drafts", "send": "Answer questions at once"}, RadioField
    )


class DeleteForm(Form):
    sure = BooleanField(validators=[DataRequired("Tick the box to confirm. Nothing was deleted.")])


def posted(kind: type[Posted], prefix: str = "") -> Posted:
    """For a form that a browser cannot get wrong. The others are shown again, with their errors."""
    form = kind(request.form, prefix=prefix)
    if not form.validate():
        raise ApiError(400, " ".join(str(error) for field in form for error in field.errors))
    return form
