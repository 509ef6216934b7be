"""One field as a form's input: its value as text, and that text as a value again."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from pptalk.hosted.summaries import readable, sentence
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind
from pptalk.spreadsheet import as_text

_TYPES = {
    Kind.DATE: "date",
    Kind.TIME: "time",
    Kind.DATETIME: "datetime-local",
    Kind.INTEGER: "number",
    Kind.NUMBER: "number",
    Kind.PHONE: "tel",
    Kind.EMAIL: "email",
}


@dataclass(slots=True)
class Input:
    """Many values are held one to a line."""

    field: Field
    typed: str = ""
    was: str = ""  # when the form was first shown
    is_needed: bool = False
    error: str = ""

    @property
    def label(self) -> str:
        return sentence(self.field.label)

    @property
    def control(self) -> str:
        """select, checkboxes, textarea, or the type of an input."""
        if _options(self.field):
            return "checkboxes" if self.field.many else "select"
        if self.field.many or self.field.kind is Kind.FREE_TEXT or "\n" in self.typed:
            return "textarea"
        return _TYPES.get(self.field.kind, "text")

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.typed.split("\n") if line.strip()]

    @property
    def options(self) -> dict[str, str]:
        """With what the booking holds, though that be no longer on offer."""
        texts = (*_options(self.field), *self.was.split("\n"))
        return {text: sentence(readable(text)) for text in texts if text}

    @property
    def limits(self) -> dict[str, Json]:
        if self.control != "number":
            return {}
        schema, step = self.field.schema, 1 if self.field.kind is Kind.INTEGER else "any"
        return {"min": schema.get("minimum"), "max": schema.get("maximum"), "step": step}

    def read(self) -> Json:
        """None if it is empty. If it will not do, `error` says why."""
        field = replace(self.field, options=self.field.offered or self.field.options, nullable=False)
        values = [_value(field, text) for text in (self.lines if field.many else [self.typed]) if text]
        if not values:
            self.error = (why_invalid(field, None) or "") * self.is_needed
            return None
        faults = (why_invalid(field, value) for value in values)
        self.error = next(filter(None, faults), "") or _why_miscounted(field, len(values))
        return values if field.many else values[0]


def as_typed(value: Json) -> str:
    return tidied("\n".join(map(as_text, value)) if isinstance(value, list) else as_text(value))


def tidied(text: str) -> str:
    """Browsers send every line break as two characters."""
    return "\n".join(text.splitlines()).strip()


def _options(field: Field) -> dict[str, Json]:
    options = field.offered or field.options or ((True, False) if field.kind is Kind.BOOLEAN else ())
    return {as_typed(option): option for option in options}


def _value(field: Field, text: str) -> Json:
    """As the chat would hold it. What cannot be read stays text, for `why_invalid` to refuse."""
    if options := _options(field):
        return options.get(text, text)
    with suppress(ValueError):
        match field.kind:
            case Kind.INTEGER | Kind.NUMBER:
                number = int(text) if text.isdecimal() else float(text)
                return int(number) if number % 1 == 0 else number
            case Kind.DATE:
                return date.fromisoformat(text).isoformat()
            case Kind.TIME:
                return time.fromisoformat(text).isoformat()[:5]
            case Kind.DATETIME if len(text) > 10:
                return datetime.fromisoformat(text).isoformat()[:16]
    return text


def _why_miscounted(field: Field, count: int) -> str:
    if field.many and count < field.min_items:
        return f"Give at least {field.min_items}."
    if field.many and field.max_items is not None and count > field.max_items:
        return f"Give at most {field.max_items}."
    return ""
