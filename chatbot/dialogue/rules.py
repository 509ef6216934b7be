"""Whether a value may stand, by its schema, the clock and the other values; and what is still missing."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import datetime, timedelta

from chatbot.dialogue.actions import Rejected
from chatbot.dialogue.lines import Columns
from chatbot.dialogue.world import Form, as_list
from pptalk.spec.limits.checking import why_invalid
from pptalk.spec.model import Field, Json, Kind

Values = Mapping[str, Json]
_PATTERNS = {Kind.DATE: "%Y-%m-%d", Kind.TIME: "%H:%M", Kind.DATETIME: "%Y-%m-%dT%H:%M"}
_NOT_THE_SAME_DAY = re.compile(r"check.?out|night|\bafter\b", re.IGNORECASE)


def objection(field: Field, value: Json, form: Form, values: Values, now: datetime) -> Rejected | None:
    if field.refers:
        return None  # the value is a record's own
    if field.many != isinstance(value, list) and not field.offered:
        return Rejected(field, "unusable", str(value))
    if field.many and field.max_items is not None and len(value) > field.max_items:
        return Rejected(field, "too_many")
    for one in (one for cell in as_list(value) if cell is not None for one in as_list(cell)):
        if field.lookup and one not in field.options:
            return Rejected(field, "unusable", str(one))
        if not is_partial(field, one) and not field.lookup and (reason := why_invalid(field, one)):
            return Rejected(field, "schema", reason)
        if rejected := _against_the_clock(field, one, form, values, now):
            return rejected
    return _out_of_order(field, value, form, values)


def is_partial(field: Field, value: Json) -> bool:
    """A date and time of which one half is known: "2026-03-05T" or "T19:30"."""
    return field.kind is Kind.DATETIME and isinstance(value, str) and "" in value.split("T")


def applies(field: Field, values: Values) -> bool:
    return field.only_if is None or any(
        one in field.only_if[1] for one in as_list(values.get(field.only_if[0]))
    )


def is_needed(field: Field, form: Form, values: Values) -> bool:
    if not applies(field, values) or field.is_unasked or is_kept(field, form):
        return False
    if field.required_with is not None:
        return any(name.startswith(field.required_with + ".") for name in values if name in form.fields)
    return field.required


def is_kept(field: Field, form: Form) -> bool:
    """Whether an update takes the field from the record, unless the user changes it."""
    resource = form.operation.resource if form.operation else None
    if (
        resource is None
        or resource.action != "update"
        or field.wire.place != "body"
        or field.name == resource.target
    ):
        return False
    target = form.fields.get(resource.target)
    return resource.reader is not None or bool(target and target.refers and target.refers.sources)


def is_missing(field: Field, form: Form, values: Values) -> bool:
    if field.name not in values:
        return is_needed(field, form, values)
    value = values[field.name]
    if field.row:
        columns = Columns.of(field.row, form.fields)
        has_a_gap = is_needed(field, form, values) and columns.lacking(field, values) is not None
        return has_a_gap or (field is columns.head and len(value) < field.min_items)
    return len(value) < field.min_items if field.many else is_partial(field, value)


def later(end: Field, start: str | None, minutes: int) -> str | None:
    """The value that lies so many minutes after the start, once the start is fully known."""
    pattern = _PATTERNS.get(end.kind, "")
    try:
        return (datetime.strptime(start or "?", pattern) + timedelta(minutes=minutes)).strftime(pattern)
    except (ValueError, OverflowError):
        return None


def minutes_between(end: Field, start: Json, finish: Json) -> int | None:
    pattern = _PATTERNS.get(end.kind, "")
    try:
        length = datetime.strptime(finish, pattern) - datetime.strptime(start, pattern)
    except (TypeError, ValueError):
        return None
    return max(length // timedelta(minutes=1), 0)


def _against_the_clock(
    field: Field, value: Json, form: Form, values: Values, now: datetime
) -> Rejected | None:
    present = now.strftime("%Y-%m-%dT%H:%M")
    if field.kind in (Kind.DATE, Kind.DATETIME) and not value.startswith("T"):
        moment = value.rstrip("T")
        if field.direction == "future" and moment < present[: len(moment)]:
            return Rejected(field, "past")
        if field.direction == "past" and moment > present[: len(moment)]:
            return Rejected(field, "future")
    if field.kind is Kind.TIME and (day := day_of(field, form)) and day.direction == "future":
        changes_something = form.operation is None or form.operation.confirm
        if changes_something and values.get(day.name) == present[:10] and value < present[11:]:
            return Rejected(field, "past")
    return None


def day_of(time: Field, form: Form) -> Field | None:
    """The date that a time belongs to, where that is beyond doubt."""
    days, times = ([f for f in form.fields.values() if f.kind is kind] for kind in (Kind.DATE, Kind.TIME))
    return days[0] if len(days) == 1 and times[0].name == time.name else None


def _out_of_order(field: Field, value: Json, form: Form, values: Values) -> Rejected | None:
    first = form.fields.get(field.after or "")
    if first is None or first.kind is not field.kind or field.many or first.name not in values:
        return None
    start = values[first.name]
    if is_partial(field, value) or is_partial(first, start):
        return None
    if field.kind is Kind.TIME and sum(f.kind is Kind.DATE for f in form.fields.values()) > 1:
        return None  # the two times may be on different days
    if field.kind is Kind.TIME and start >= "18:00" and value < "05:00":
        return None  # it runs past midnight
    may_be_equal = field.kind is Kind.DATE and not _NOT_THE_SAME_DAY.search(
        f"{field.name} {field.description}"
    )
    in_order = value >= start if may_be_equal else value > start
    return None if in_order else Rejected(field, "order", first.label)
