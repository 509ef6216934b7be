"""A file as people save it, read into plain JSON values, within stated limits."""

from __future__ import annotations

import json
import math
import re
from typing import Any, ClassVar

import yaml

from pptalk.spec.model import Json
from pptalk.spec.pointers import Node, child
from pptalk.spec.problems import SpecError, refusal
from pptalk.text import NotText, decoded

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 100
MAX_VALUES = 1_000_000  # with every YAML alias written out

# A string is matched first so that commas and slashes inside it are left alone.
_STRING = r'"(?:[^"\\]|\\.)*+(?:"|\\?\Z)'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.S)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])", re.S)
_FENCE = re.compile(r"```\w*\r?\n(.*)```", re.S)
_NO_BREAK_SPACES = re.compile(r"^[ \xa0]+(?:-\xa0)?|:\xa0", re.M)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
# A block of text that opens with a tab, and an emoji escaped as JSON escapes it.
_LIBYAML_QUIRKS = ("found a tab character where an indentation", "found invalid Unicode character escape")
_BaseLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_document(source: str | bytes) -> Node:
    """JSON or YAML 1.2. Raises SpecError."""
    if len(source) > MAX_BYTES:
        raise _too_large()
    text = _whole_characters(source) if isinstance(source, str) else _text_of(source)
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if fenced := _FENCE.fullmatch(text.strip()):
        text = "\n" + fenced[1]
    # Text copied from a web page has no-break spaces where its indentation was.
    text = (
        _NO_BREAK_SPACES.sub(lambda spaces: spaces[0].replace("\xa0", " "), text) if "\xa0" in text else text
    )
    if not text.strip():
        raise refusal("The file is empty.", "Choose the OpenAPI file, in JSON or YAML.")
    if text.lstrip().startswith("<"):
        raise refusal(
            "This is a web page or XML, not an OpenAPI document.",
            "Save the JSON or YAML file that the page links to, often called openapi.json or swagger.json.",
        )
    looks_like_json = text.lstrip().startswith(("{", "[", "//", "/*"))
    return copy_document(_load_json(text) if looks_like_json else _load_yaml(text))


def copy_document(value: Json) -> Node:
    """A copy that holds only JSON and shares no parts, checked against the limits."""
    if not isinstance(value, dict):
        raise refusal(
            "This is not an OpenAPI document: it holds no keys such as openapi, info and paths.",
            "Give the OpenAPI file itself, in JSON or YAML.",
        )
    values = characters = 0

    def copy(node: Json, trail: tuple[str | int, ...]) -> Json:
        nonlocal values, characters
        values += 1
        if values > MAX_VALUES or characters > MAX_BYTES:
            raise _too_large()
        if isinstance(node, str):
            characters += len(node)
            return node if node.isascii() else _whole_characters(node)
        if isinstance(node, dict | list | tuple):
            if len(trail) >= MAX_DEPTH:
                raise _too_deep(child("", *trail[:8]))
            if isinstance(node, dict):
                return {copy(_key(key), ()): copy(item, (*trail, key)) for key, item in node.items()}
            return [copy(item, (*trail, index)) for index, item in enumerate(node)]
        if isinstance(node, float) and not math.isfinite(node):
            return str(node)
        return node if node is None or isinstance(node, int | float) else str(node)

    document: Node = copy(value, ())
    if characters > MAX_BYTES:
        raise _too_large()
    return document


def as_yaml(document: Node) -> str:
    """Text that reads back the same as YAML 1.1 and as 1.2."""
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def _whole_characters(text: str) -> str:
    """Halves of a UTF-16 pair are joined, and a half that stands alone is replaced."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _key(key: Json) -> str:
    return json.dumps(key) if key is None or isinstance(key, bool) else str(key)


def _text_of(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")):
        raise refusal("This is not a text file.", "Unpack it if need be, and give the JSON or YAML file.")
    try:
        return decoded(data)
    except NotText as error:
        raise refusal(error.cause, error.fix) from None


def _load_json(text: str) -> Json:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError:
            tidy = _TRAILING_COMMA.sub(_blank, _COMMENT.sub(_blank, text))
            return json.loads(tidy, strict=False)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        try:
            return _load_yaml(text)  # YAML may open with a brace too
        except SpecError:
            raise refusal(
                f"The JSON breaks at line {error.lineno}, column {error.colno}: {error.msg}.",
                "Look for a missing comma, quote or bracket at or just before that place.",
            ) from None
    except ValueError:
        raise refusal("The document holds a number that is too long.", "Put it in quotes.") from None


def _blank(match: re.Match[str]) -> str:
    """Spaces take the place of what is removed, so that errors keep their line and column."""
    return match[1] or re.sub(r"[^\n]", " ", match[0])


class _Yaml12Loader(_BaseLoader):  # type: ignore[misc]
    """OpenAPI is YAML 1.2, where `no`, `18:30` and `2031-03-09` are text. PyYAML is 1.1."""

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}


class _PatientLoader(yaml.SafeLoader):
    """Much slower, but it reads two things that YAML allows and libyaml refuses."""

    yaml_implicit_resolvers = _Yaml12Loader.yaml_implicit_resolvers


class _Dumper(yaml.SafeDumper):
    """Quotes whatever either version would take for something other than text."""


for _tag, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", [*"~nN", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(?:0|[1-9][0-9]{0,99})", "-+0123456789"),
    (
        "float",
        r"[-+]?(?:(?:\.[0-9]+|[0-9]+\.[0-9]*)(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]{1,2})",
        "-+.0123456789",
    ),
    ("merge", r"<<", "<"),
):
    for _class in (_Yaml12Loader, _Dumper):
        _class.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), _first)


def _load_yaml(text: str, loader: Any = _Yaml12Loader) -> Json:
    text = _UNPRINTABLE.sub(" ", text)
    try:
        _measure_yaml(text, loader)
        documents = [found for found in yaml.load_all(text, loader) if found is not None]
    except yaml.MarkedYAMLError as error:
        if loader is not _PatientLoader and str(error.problem).startswith(_LIBYAML_QUIRKS):
            return _load_yaml(text, _PatientLoader)
        if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may notice first
            raise _too_deep() from None
        mark = error.problem_mark
        if mark and "".join(text.splitlines()[mark.line : mark.line + 1]).lstrip(" ").startswith("\t"):
            message = f"The YAML breaks at line {mark.line + 1}, which is indented with a tab."
            raise refusal(message, "Indent with spaces, not tabs.") from None
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise refusal(
            f"The YAML breaks{place}: {error.problem}.",
            "Check its indentation, and put quotes round text that holds a colon.",
        ) from None
    except SpecError:
        raise
    except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:  # a bad !!tag raises these
        raise refusal(f"The YAML cannot be read: {error}.", "Remove any !!tags from it.") from None
    if len(documents) > 1:
        raise refusal(f"The file holds {len(documents)} YAML documents.", "Put each in a file of its own.")
    return documents[0] if documents else None


def _measure_yaml(text: str, loader: Any) -> None:
    """Count before building: aliases multiply, and libyaml overflows its stack on deep nesting."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(text, loader):
        if isinstance(event, yaml.ScalarEvent):
            total += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
            if len(opened) > MAX_DEPTH:
                raise _too_deep()
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            if anchor:
                sizes[anchor] = total - start
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                raise refusal(f"The YAML alias *{event.anchor} holds itself.", "Use a $ref there instead.")
            total += sizes.get(event.anchor or "", 1)
            if total > MAX_VALUES:
                raise refusal(
                    f"The YAML aliases expand to more than {MAX_VALUES:,} values.",
                    "Use $ref, not aliases, for the parts that repeat.",
                )


def _too_large() -> SpecError:
    return refusal(
        f"The document is larger than the limit of {MAX_BYTES // 2**20} MB and {MAX_VALUES:,} values.",
        "Keep only the operations that customers need, or leave out long examples.",
    )


def _too_deep(pointer: str = "") -> SpecError:
    return refusal(
        f"The document is nested more than {MAX_DEPTH} levels deep.",
        "Move the inner schemas to components and point to them with $ref.",
        pointer,
    )
