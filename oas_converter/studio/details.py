"""One detail of the form as a JSON schema, and back."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping

from oas_converter.studio.answers import Detail, Mistakes, items, typed_items
from oas_converter.studio.business import put
from pptalk.spec.inference.timing import WEEKDAYS
from pptalk.store.contract import Document

# What the owner picks from, and the schema that each starts with.
KINDS: Mapping[str, tuple[str, Document]] = {
    "text": ("A few words", {"type": "string"}),
    "free_text": ("A message in their own words", {"type": "string"}),
    "person": ("A person's name", {"type": "string"}),
    "phone": ("A phone number", {"type": "string"}),
    "email": ("An email address", {"type": "string", "format": "email"}),
    "date": ("A date", {"type": "string", "format": "date"}),
    "time": ("A time of day", {"type": "string"}),
    "integer": ("A whole number", {"type": "integer"}),
    "number": ("An amount, with decimals", {"type": "number"}),
    "boolean": ("Yes or no", {"type": "boolean"}),
    "choice": ("One from a list", {"type": "string"}),
    "choices": ("Several from a list", {"type": "array"}),
    "reference": ("The reference of an earlier request", {"type": "string"}),
}
DIRECTIONS = {"future": "Today or later", "past": "Today or earlier", "any": "Any day"}
_SAID_BY_TYPE = frozenset({"integer", "number", "boolean", "choice", "choices"})
TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")


def write_detail(detail: Detail, earlier: Mapping[str, str], at: str, mistakes: Mistakes) -> Document:
    """`earlier` holds the kinds of the details above this one, by name. `at` begins its inputs' names."""
    label = detail.label.strip()
    if not label:
        mistakes[f"{at}.label"] = "Say what this detail is, such as “number of people”, or remove it."
    if detail.kind not in KINDS:
        mistakes[f"{at}.kind"] = "Pick a kind of answer from the list."
        return {}
    schema = {**KINDS[detail.kind][1], "description": label[:1].upper() + label[1:], "x-label": label}
    put(schema, "x-kind", None if detail.kind in _SAID_BY_TYPE else detail.kind)
    put(schema, "x-custom-question", detail.question.strip())
    found: Mistakes = {}
    match detail.kind:
        case "integer" | "number":
            schema |= _range(detail, found)
        case "text" | "free_text":
            schema |= _length(detail, found)
        case "choice":
            schema["enum"] = _options(detail, found)
        case "choices":
            schema["items"] = {"type": "string", "enum": _options(detail, found)}
            put(schema, "minItems", 1 if detail.required else None)
        case "date":
            schema["x-direction"] = detail.direction if detail.direction in DIRECTIONS else "future"
            put(schema, "x-closed", [day for day in WEEKDAYS if detail.closed.get(day)])
            if len(schema.get("x-closed", ())) == len(WEEKDAYS):
                found["closed"] = (
                    "Every day is ticked, so nobody could book. Tick only the days to leave out."
                )
        case "time":
            schema |= _hours(detail, found)
    if detail.kind in ("date", "time") and detail.after:
        schema["x-after"] = detail.after
        if earlier.get(detail.after) != detail.kind:
            found["after"] = f"This can only follow a {detail.kind} that is asked above it. Pick again."
    mistakes.update({f"{at}.{name}": message for name, message in found.items()})
    return schema


def read_detail(name: str, schema: Document, required: bool) -> Detail:
    if schema["type"] == "array":
        kind, options = "choices", schema["items"]["enum"]
    elif "enum" in schema:
        kind, options = "choice", schema["enum"]
    else:
        kind, options = str(schema.get("x-kind", schema["type"])), []
    return Detail(
        name=name,
        label=schema["x-label"],
        kind=kind,
        question=schema.get("x-custom-question", ""),
        required=required,
        options=typed_items(options),
        minimum=str(schema.get("minimum", "")),
        maximum=str(schema.get("maximum", "")),
        earliest=schema.get("x-earliest", ""),
        latest=schema.get("x-latest", ""),
        longest=str(schema.get("maxLength", "")),
        direction=schema.get("x-direction", "future"),
        closed=dict.fromkeys(schema.get("x-closed", ()), True),
        after=schema.get("x-after", ""),
    )


def read_number(text: str, *, whole: bool) -> int | float:
    """Raises ValueError with a sentence for the owner."""
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number) or abs(number) > 2**53 or (whole and not number.is_integer()):
        example = "a whole number in digits, such as 8" if whole else "a number in digits, such as 12.50"
        raise ValueError(f"Write {example}.")
    return int(number) if number.is_integer() else number


def _range(detail: Detail, found: Mistakes) -> Document:
    limits: Document = {}
    for name, text in (("minimum", detail.minimum), ("maximum", detail.maximum)):
        try:
            if text.strip():
                limits[name] = read_number(text, whole=detail.kind == "integer")
        except ValueError as error:
            found[name] = str(error)
    if limits.get("minimum", -math.inf) > limits.get("maximum", math.inf):
        found["maximum"] = f"This is below the smallest, {limits['minimum']}, so no answer would do."
    return limits


def _length(detail: Detail, found: Mistakes) -> Document:
    text = detail.longest.strip()
    if re.fullmatch(r"[1-9][0-9]{0,5}", text):
        return {"maxLength": int(text)}
    if text:
        found["longest"] = "Write a number of characters, such as 200, or leave this empty."
    return {}


def _options(detail: Detail, found: Mistakes) -> list[str]:
    options = items(detail.options)
    if not options:
        found["options"] = "List what customers can pick from, with commas between."
    return options


def _hours(detail: Detail, found: Mistakes) -> Document:
    limits: Document = {}
    for name, text in (("earliest", detail.earliest), ("latest", detail.latest)):
        if TIME.fullmatch(text):
            limits[f"x-{name}"] = text
        elif text:
            found[name] = "Write a time on the 24-hour clock, such as 18:30."
    return limits
