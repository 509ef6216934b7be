"""Whether a value suits a field, and if not why, in words for the person who gave it."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from datetime import date, datetime, time
from fractions import Fraction

from pptalk.spec.http.wire import as_sent
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.spec.limits.patterns import matches
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.operations.schemas import is_number
from pptalk.spec.words import is_plural, listed

MAX_TEXT_LENGTH = 4000
_MOMENTS: dict[Kind, tuple[Callable[[str], object], str]] = {
    Kind.DATE: (date.fromisoformat, "be a real date"),
    Kind.TIME: (time.fromisoformat, "be a time of day"),
    Kind.DATETIME: (datetime.fromisoformat, "be a date with a time"),
}
_FORMATS = {
    "uuid": (
        r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
        "be a UUID: 32 letters and digits in five groups",
    ),
    "uri": (r"(?i)[a-z][a-z0-9+.-]*:\S+", "be a full link, starting with https://"),
    "url": (r"(?i)https?://\S+", "be a full link, starting with https://"),
}


def why_invalid(field: Field, value: Json) -> str | None:
    """None when the value will do. For a field with many values, give one at a time."""
    need = _unmet(field, value)
    if need is None:
        return None
    counts = field.kind is Kind.INTEGER and is_plural(field.label) and "number" not in field.label
    return f"The {'number of ' if counts else ''}{field.label} must {need}."


def _unmet(field: Field, value: Json) -> str | None:
    if value is None:
        return None if field.nullable else "be given"
    if field.options:
        fits = any(value == o and isinstance(value, bool) == isinstance(o, bool) for o in field.options)
        return None if fits else f"be {listed(field.options)}"
    if field.kind is Kind.BOOLEAN:
        return None if isinstance(value, bool) else "be yes or no"
    if field.kind in (Kind.INTEGER, Kind.NUMBER):
        return _unmet_by_number(field, value)
    if field.kind is Kind.REFERENCE and is_number(value):
        value = str(value)
    if not isinstance(value, str) or not value.strip():
        return "be given in words" if value != "" else "be given"
    return _unmet_by_kind(field, value) or _unmet_as_sent(field, as_sent(field, value))


def _unmet_by_number(field: Field, value: Json) -> str | None:
    if not is_number(value) or abs(value) > _largest(value) or math.isnan(value):
        return "be a number of ordinary size" if is_number(value) else "be a number"
    if (field.kind is Kind.INTEGER or field.schema.get("type") == "integer") and value != int(value):
        return "be a whole number"
    schema = field.schema
    low, high = schema.get("minimum"), schema.get("maximum")
    if (low is not None and value < low) or (high is not None and value > high):
        if low is None or high is None:
            return f"be at least {_figure(low)}" if high is None else f"be at most {_figure(high)}"
        return f"be between {_figure(low)} and {_figure(high)}" if low != high else f"be {_figure(low)}"
    if value <= schema.get("exclusiveMinimum", -math.inf):
        return f"be more than {_figure(schema['exclusiveMinimum'])}"
    if value >= schema.get("exclusiveMaximum", math.inf):
        return f"be less than {_figure(schema['exclusiveMaximum'])}"
    if (step := schema.get("multipleOf")) and Fraction(str(value)) % Fraction(str(step)):
        return f"be a multiple of {_figure(step)}"
    return None


def _largest(number: float) -> float:
    """Whole numbers are exact, so any 64-bit identifier will do."""
    return 2**64 - 1 if isinstance(number, int) else 1e18


def _figure(number: Json) -> str:
    return str(int(number) if number == int(number) else number)


def _unmet_by_kind(field: Field, text: str) -> str | None:
    longest = min(field.schema.get("maxLength", MAX_TEXT_LENGTH), MAX_TEXT_LENGTH)
    if len(text) > MAX_TEXT_LENGTH:
        return f"be at most {longest} characters long"
    if field.kind in _MOMENTS:
        read, need = _MOMENTS[field.kind]
        try:
            read(text)
        except ValueError:
            return need
        if field.kind is Kind.DATETIME:
            return (
                need if len(text) <= 10 else _unmet_by_day(field, text) or _unmet_by_hours(field, text[11:16])
            )
        return _unmet_by_hours(field, text[:5]) if field.kind is Kind.TIME else _unmet_by_day(field, text)
    if field.kind is Kind.EMAIL and not re.fullmatch(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+", text):
        return "look like name@example.com"
    if field.kind is Kind.PHONE and not 5 <= sum(map(str.isdigit, text)) <= 20:
        return "have between 5 and 20 digits"
    pattern, need = _FORMATS.get(field.schema.get("format", ""), ("", ""))
    return need if pattern and not re.fullmatch(pattern, text) else None


def _unmet_by_day(field: Field, text: str) -> str | None:
    closed = field.schema.get("x-closed", ())
    if closed and WEEKDAYS[datetime.fromisoformat(text).weekday()] in closed:
        return f"not be a {listed(day.title() for day in closed)}, when they are closed"
    return None


def _unmet_by_hours(field: Field, clock: str) -> str | None:
    earliest, latest = field.schema.get("x-earliest", "00:00"), field.schema.get("x-latest", "23:59")
    past_midnight = latest < earliest
    if (clock >= earliest or clock <= latest) if past_midnight else earliest <= clock <= latest:
        return None
    if "x-earliest" in field.schema and "x-latest" in field.schema:
        return f"be between {earliest} and {latest}"
    return f"be {earliest} or later" if clock < earliest else f"be {latest} or earlier"


def _unmet_as_sent(field: Field, sent: Json) -> str | None:
    schema = field.schema
    if schema.get("type") in ("integer", "number"):
        return _unmet_by_number(field, sent)
    text = str(sent)
    shortest, longest = schema.get("minLength", 0), schema.get("maxLength", MAX_TEXT_LENGTH)
    if not shortest <= len(text) <= longest:
        limit = f"at least {shortest}" if len(text) < shortest else f"at most {longest}"
        return f"be {shortest if shortest == longest else limit} characters long"
    if not matches(schema.get("pattern", ""), text):
        if "example" in schema:
            return f"look like {schema['example']}"
        hint = f" ({field.description.rstrip('.')})" if 0 < len(field.description) <= 160 else ""
        return f"be in the form that the business expects{hint}"
    return None
