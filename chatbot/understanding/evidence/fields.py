"""The fields of a form that a message speaks of, by their own names or everyday ones."""

from __future__ import annotations

from chatbot.dialogue.world import Form
from chatbot.understanding.spans import stem, stems, words_in
from pptalk.spec.model import Field, Kind
from pptalk.spec.words import LISTS, split_name

_BY_KIND = {
    Kind.DATE: stems("day date when"),
    Kind.TIME: stems("time hour when"),
    Kind.DATETIME: stems("day date time hour when"),
    Kind.PERSON: stems("name"),
    Kind.PHONE: stems("phone mobile telephone"),
    Kind.EMAIL: stems("email mail"),
}
_HEAD_COUNT = stems("people guests persons party size headcount numbers many")
_AROUND_A_NAME = stems(
    "change wrong both also too just only no its thats not right incorrect are were fix edit different off "
    "how and"
)


def fields_named(text: str, form: Form) -> list[Field]:
    return list({f.name: f for word in _telling(text) for f in _fields_of(word, text, form)}.values())


def names_only_fields(text: str, form: Form) -> bool:
    said = [word for word in _telling(text) if word not in _AROUND_A_NAME]
    return bool(said) and all(_fields_of(word, text, form) or word == "number" for word in said)


def _telling(text: str) -> list[str]:
    return [stem(word.plain) for word in words_in(text) if stems(word.plain)]


def _fields_of(word: str, text: str, form: Form) -> list[Field]:
    """Those whose own names the message says most of, else the first of the kind that the word stands for."""
    fields = [field for field in form.fields.values() if not (field.is_unasked or field.row)]
    if word == "number":  # of people, or of a phone
        return (
            []
            if len(stems(text) - _AROUND_A_NAME - stems("same name before")) > 1
            else [f for f in fields if f.kind is Kind.PHONE][:1]
        )
    own = {
        f.name: len(names & stems(text)) for f in fields if word in (names := stems(f"{f.name} {f.label}"))
    }
    if own:
        return [f for f in fields if own.get(f.name) == max(own.values())]
    counts = (
        f
        for f in fields
        if f.kind is Kind.INTEGER
        and not LISTS["counted_people"].isdisjoint(split_name(f"{f.name} {f.description}"))
    )
    return [*(counts if word in _HEAD_COUNT else (f for f in fields if word in _BY_KIND.get(f.kind, ())))][:1]
