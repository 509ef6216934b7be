"""A function's schema as an operation, and a call's arguments as marks on the request."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pptalk.spec.model import Json
from training.decider.labelled import Line, Mark
from training.decider.public.labels import are_sound, line, occurrences, spelled, unmarked

KEY = "tools"
_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean"}
_TYPES |= {name: name for name in _TYPES.values()}
_EMPTY_WORDS = """the and for with from get find retrieve calculate compute given specific specified based
    information info detail data about that this what can you please provide using certain particular its"""
_EMPTY = frozenset(word[:5] for word in _EMPTY_WORDS.split())
_UNIT = re.compile(
    r"(?i) ?(%|(percent|dollars|usd|euros|[kcm]?m|kg|g|ml|(kilo|centi)?met(er|re)s?"
    r"|(kilo)?grams|miles|inch(es)?"
    r"|feet|lbs|pounds|lit(er|re)s|degrees|seconds|minutes|hours)(/\w+(\^\d)?)?(?![\w^/]| per\b))"
)


@dataclass(frozen=True, slots=True)
class Tool:
    id: str
    summary: str
    fields: Mapping[str, str]  # in the notation
    named: frozenset[str]  # stems of its name
    described: frozenset[str]  # and of its summary too

    def may_replace(self, other: Tool) -> bool:
        """Both corpora hold many functions that do the same under other names."""
        names, words = self.named & other.named, self.described & other.described
        return (
            self.id.lower() == other.id.lower()
            or len(names) > 0.5 * min(len(self.named), len(other.named))
            or len(words) > 0.5 * min(len(self.described), len(other.described))
        )


def stems(text: str) -> frozenset[str]:
    return frozenset(word.lower()[:5].rstrip("s") for word in re.findall(r"[A-Za-z][a-z]{2,}", text)) - _EMPTY


def tool(name: str, summary: str, parameters: Mapping[str, Json], required: Sequence[str]) -> Tool:
    """Parameters that hold objects are left out."""
    fields = {}
    for key, parameter in parameters.items():
        many = parameter.get("type") == "array"
        schema = parameter.get("items", {}) if many else parameter
        if type := _TYPES.get(schema.get("type")):
            listed = schema.get("enum", ()) if type == "string" else ()
            options = (
                ", ".join(listed) if all(re.fullmatch(r"[A-Za-z][\w -]*", one) for one in listed) else ""
            )
            shape = f"{type}{'[]' * many}{'!' * (key in required)} {options}"
            fields[key] = f"{shape} | {parameter.get('description', '')}"
    return Tool(re.sub(r"\W", "_", name), summary, fields, stems(name), stems(f"{name} {summary}"))


def request(text: str, called: Tool, arguments: Mapping[str, Sequence[Json]]) -> Line | None:
    """None unless the values stand in the text. Each argument lists its spellings, "" if it may be absent."""
    marks, unknown = [], []
    for key, spellings in arguments.items():
        shape = called.fields.get(key, "").partition("|")[0]
        found = [found for value in spellings if (found := _marks(text, key, value, shape))]
        if found:
            marks += max(found, key=lambda marks: sum(mark.end - mark.start for mark in marks))
        elif shape and ("" in spellings or shape.startswith("boolean")):
            unknown.append(key)
        else:
            return None
    if not are_sound(text, marks):
        return None
    if re.search(r"\d|[\"']\w+[\"']", unmarked(text, marks)):
        unknown += [key for key in called.fields if key not in arguments]  # calls leave out what was said
    marks = [_with_unit(text, mark, marks) for mark in marks]
    return line("-", text, marks, operations=[f"{KEY}.{called.id}"], unknown=unknown)


def _marks(text: str, key: str, value: Json, shape: str) -> list[Mark]:
    marks = []
    options = [option.strip() for option in shape.partition(" ")[2].split(",") if option.strip()]
    for item in value if isinstance(value, list) else [value]:
        if not shape or shape.startswith("boolean") or item == "" or type(item) not in (str, int, float):
            return []
        words = item if isinstance(item, str) else str(item).removesuffix(".0")
        grouped = "" if isinstance(item, str) else f"|{re.escape(f'{item:,}'.removesuffix('.0'))}|{words}\\.0"
        found = occurrences(spelled(words) + grouped, text)
        # Seal-Tools sometimes passes a parameter's own name as its value.
        if (
            len(found) != 1
            or (options and item not in options)
            or (stems(words) and stems(words) == stems(key))
        ):
            return []
        marks.append(Mark(*found[0], key, option=item if options else None))
    return marks


def _with_unit(text: str, mark: Mark, marks: Sequence[Mark]) -> Mark:
    if not re.fullmatch(r"-?[\d.,]+", text[mark.start : mark.end]):
        return mark
    unit = _UNIT.match(text, mark.end)
    is_free = unit and not any(mark.end <= other.start < unit.end() for other in marks)
    start = mark.start - text[: mark.start].endswith(("$", "£", "€"))
    return Mark(start, unit.end() if unit and is_free else mark.end, mark.target, option=mark.option)
