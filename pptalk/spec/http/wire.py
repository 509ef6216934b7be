"""Where a field's value goes in a request, and how it is written there."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from pptalk.spec.limits.patterns import matches
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.pointers import as_list

Step = str | None
EACH: Step = None  # in a path: every item of a list
LIST_FORMAT = "x-collectionFormat"  # Swagger's, where OpenAPI 3 has no style for it
_DELIMITERS = {"spaceDelimited": " ", "ssv": " ", "pipeDelimited": "|", "pipes": "|", "tsv": "\t"}

# `%:z` is an offset such as +01:00. A layout that ends in Z is written in UTC.
_LAYOUTS = {
    Kind.DATE: ("%Y-%m-%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y", "%d.%m.%Y", "%Y/%m/%d"),
    Kind.TIME: ("%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M%p", "%H%M", "%H.%M", "%H:%M:%S%:z"),
    Kind.DATETIME: (
        *("%Y-%m-%dT%H:%M:%S%:z", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%SZ"),
        *("%Y-%m-%dT%H:%M:%S.000Z", "%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M"),
    ),
}
_LETTERS = {"%Y": "yyyy", "%m": "mm", "%d": "dd", "%H": "hh", "%M": "mm", "%S": "ss"}
_SAMPLE = datetime(2031, 11, 23, 19, 30, tzinfo=UTC)


class Wire(NamedTuple):
    place: str  # path, query, header, cookie or body; empty for a field that is never sent
    path: tuple[Step, ...]  # the parameter's name or the body's key, then the keys inside it
    style: str = ""
    explode: bool = False
    layout: str = ""  # of a date or a time, for strftime
    reserved: bool = False  # `allowReserved`
    media_type: str = ""  # of a part of a form

    @property
    def delimiter(self) -> str:
        return _DELIMITERS.get(self.style, ",")


def layout_for(kind: Kind, keywords: Mapping[str, Json], description: str) -> str:
    """How the service writes its dates or times, by its format, pattern, description and examples."""
    if kind not in _LAYOUTS:
        return ""
    layouts = _LAYOUTS[kind]
    if isinstance(pattern := keywords.get("pattern"), str):
        layouts = tuple(one for one in layouts if matches(pattern, _written(_SAMPLE, one))) or layouts
    if keywords.get("format") in ("date", "date-time"):
        return layouts[0]
    for layout in sorted(layouts, key=len, reverse=True):
        letters = re.sub(r"%.", lambda code: _LETTERS.get(code[0], code[0]), layout).lower()
        if re.search(rf"(?<![\w:]){re.escape(letters)}(?![\w:+])", description.lower()):
            return layout
    for sample in samples_of(keywords):
        if layout := next((one for one in layouts if moment_in(sample, one)), ""):
            return layout
    return "%H:%M:%S" if keywords.get("format") == "time" and "%H:%M:%S" in layouts else layouts[0]


def samples_of(keywords: Mapping[str, Json]) -> list[str]:
    examples = keywords.get("examples")
    if isinstance(examples, dict):
        examples = [example.get("value") for example in examples.values() if isinstance(example, dict)]
    found = [*as_list(keywords.get("enum"))[:1], keywords.get("example"), *as_list(examples)]
    return [sample for sample in (*found, keywords.get("default")) if isinstance(sample, str)][:3]


def moment_in(text: str, layout: str) -> datetime | None:
    try:
        return datetime.strptime(text, layout.replace("%:z", "%z"))
    except ValueError:
        return None


def as_sent(field: Field, value: Json, zone: tzinfo = UTC) -> Json:
    """One value, in the type and layout that the service expects."""
    wanted = field.schema.get("type")
    if not isinstance(value, str | int | float):
        return value
    if field.kind in _LAYOUTS and isinstance(field.wire, Wire) and isinstance(value, str):
        try:
            day = f"{datetime.now(zone).date()}T" if field.kind is Kind.TIME else ""
            moment = datetime.fromisoformat(day + value)
            return _written(moment if moment.tzinfo else moment.replace(tzinfo=zone), field.wire.layout)
        except (ValueError, OverflowError):
            return value  # an owner's constant, already as the service wants it
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if field.kind is Kind.PHONE and isinstance(value, str):
        return _phone(value, field.schema)
    if wanted in ("integer", "number") and isinstance(value, str) and re.fullmatch(r"-?\d{1,30}", value):
        return int(value)
    if wanted == "string" and field.kind is not Kind.CHOICE and isinstance(value, int | float):
        return str(value).lower()
    return value


def _phone(number: str, schema: Mapping[str, Json]) -> Json:
    """As it was said, unless only a barer form satisfies the service."""
    bare = re.sub(r"[\s().-]", "", number)
    if schema.get("type") in ("integer", "number") and re.fullmatch(r"\+?\d{1,20}", bare):
        return int(bare)
    pattern, longest = schema.get("pattern", ""), schema.get("maxLength", len(number))
    forms = (number, bare, bare.lstrip("+"))
    return next((form for form in forms if len(form) <= longest and matches(pattern, form)), number)


def _written(moment: datetime, layout: str) -> str:
    if layout.endswith("Z"):
        moment = moment.astimezone(UTC)
    offset = moment.strftime("%z")
    layout = layout.replace("%:z", f"{offset[:3]}:{offset[3:5]}").replace("%Y", f"{moment.year:04}")
    return moment.strftime(layout.replace("%p", "AM" if moment.hour < 12 else "PM"))
