"""Reads the towns in written/, whose README describes the notation. Given files, it checks them."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import yaml

from chatbot.understanding.proposals import Stance
from pptalk.spec.model import Json, Operation, Service
from pptalk.spec.operations.reading import read_service
from training.decider.labelled import NOTE, OWN_NAME, Line, Mark, Town

FOLDER = Path(__file__).with_name("written")
_ACT_NAMES = """agree refuse unsure indifferent inform add request later cancel restart undo skip repeat
    resume others ask_options ask_why ask_business ask_progress ask_abilities ask_bot
    greet thank goodbye chat"""
ACTS = frozenset(_ACT_NAMES.split())
_MOMENTS = ("-", "done", "business", "confirm", "change")
_STANCES: dict[str, Stance] = {"*": "any", "?": "revise", "null": "clear"}
_MARKED = re.compile(r"\[([^\[\]]*)\]\(([^()]+)\)")
_FIELD = re.compile(
    r"(?P<type>[a-z-]+)(?P<many>\[\])?(?P<required>!)? *(?P<options>[^=]*?) *(?:= *(?P<own>.+))?"
)
TYPES: dict[str, Json] = {
    **{name: {"type": name} for name in ("string", "integer", "number", "boolean")},
    **{name: {"type": "string", "format": name} for name in ("date", "time", "date-time", "email")},
}


class BadNotation(ValueError):
    pass


def written_towns() -> list[Town]:
    return [read_town(file) for file in sorted(FOLDER.glob("*.yaml"))]


def members_towns() -> list[Town]:
    """Their lines have no marks, so they teach only which task is meant."""
    return [read_town(file) for file in sorted(FOLDER.with_name("members").glob("*.yaml"))]


def read_town(file: Path) -> Town:
    content = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    documents = {key: document(business) for key, business in content["businesses"].items()}
    return town_of(file.stem, documents, content["conversations"])


def town_of(name: str, documents: Mapping[str, Json], written_talk: str) -> Town:
    services = {key: read_service(written, id=key) for key, written in documents.items()}
    conversations, faults = [], []
    for block in re.split(r"\n\s*\n", written_talk.strip()):
        try:
            conversations.append(list(_conversation(block, services)))
        except BadNotation as fault:
            faults.append(f"{name}: {fault}")
    if faults:
        raise BadNotation("\n".join(faults))
    return Town(name, documents, conversations)


def document(business: Mapping[str, Json]) -> Json:
    """The OpenAPI document of a business in the notation."""
    info = {"title": business["title"], "version": "1", "x-domain": business.get("domain", "")}
    return {
        "openapi": "3.0.3",
        "info": info,
        "servers": [{"url": "https://business.invalid"}],
        "tags": [{"name": tag} for tag in business.get("tags", ())],
        "paths": {f"/{id}": {"post": _operation(id, op)} for id, op in business["operations"].items()},
    }


def _operation(id: str, written: Mapping[str, Json]) -> Json:
    body: Json = {"type": "object", "properties": {}, "required": []}
    for name, line in (written.get("fields") or {}).items():
        shape, _, description = line.partition("|")
        parts = _FIELD.fullmatch(shape.strip())
        if parts is None or parts["type"] not in TYPES:
            raise BadNotation(f"{id}.{name}: “{shape}” must start with one of {', '.join(TYPES)}")
        schema = dict(TYPES[parts["type"]])
        for key, listed in (("enum", parts["options"]), ("x-value", parts["own"])):
            if listed:
                values = [value.strip() for value in listed.split(",")]
                schema[key] = [int(value) for value in values] if parts["type"] == "integer" else values
        schema = {"type": "array", "items": schema} if parts["many"] else schema
        body["properties"][name] = schema | {"description": description.strip()}
        body["required"] += [name] if parts["required"] else []
    return {
        "operationId": id,
        "summary": written.get("summary", ""),
        "x-examples": list(written.get("examples", ())),
        "requestBody": {"required": True, "content": {"application/json": {"schema": body}}},
        "responses": {"200": {"description": "Done"}},
    }


def _conversation(block: str, services: Mapping[str, Service]) -> Iterator[Line]:
    in_hand: Operation | None = None
    for written in block.splitlines():
        try:
            asking, _, rest = written.partition(" | ")
            asking = asking.strip()
            in_hand = None if asking in ("-", "done") else in_hand
            if asking not in ("-", "done") and in_hand is None:
                raise BadNotation("no task is in hand, so the line must start with - or done")
            if in_hand and asking not in (*_MOMENTS, *in_hand.fields) and not asking.startswith("#"):
                raise BadNotation(f"{in_hand.id} has no field {asking} to ask for")
            first, _, second = rest.partition(" || ")
            then = _line("-", second, None, None, services) if second else None
            line = _line(asking, first, then, in_hand, services)
        except BadNotation as fault:
            raise BadNotation(f"{fault}: {written}") from None
        if line.operations and "later" not in line.acts:
            in_hand = _named_operation(line.operations[0], services)
        elif then and then.operations and "cancel" in line.acts:
            in_hand = _named_operation(then.operations[0], services)
        yield line


def _line(
    asking: str, written: str, then: Line | None, about: Operation | None, services: Mapping[str, Service]
) -> Line:
    message, _, labels = written.removesuffix(" |").partition(" | ")
    acts = {label for label in labels.split() if "." not in label}
    operations = tuple(label for label in labels.split() if "." in label)
    if unknown := acts - ACTS:
        raise BadNotation(f"there is no act {', '.join(unknown)}")
    about = next(iter([_named_operation(name, services) for name in operations]), about)
    text, marks = "", []
    for place, piece in enumerate(_MARKED.split(message.strip())):
        if place % 3 == 0:
            text += piece
        elif place % 3 == 1:
            start, text = len(text), text + piece
        else:
            marks += [_mark(start, len(text), label.strip(), about, services) for label in piece.split(";")]
    if "](" in text:
        raise BadNotation("a mark is broken, or lies inside another")
    acts |= {"request"} if operations and "resume" not in acts else set()
    acts |= {"inform"} if any(mark.stance in ("wanted", "refused") for mark in marks) else set()
    return Line(asking, text, tuple(marks), frozenset(acts), operations, then)


def _named_operation(name: str, services: Mapping[str, Service]) -> Operation:
    key, _, id = name.partition(".")
    if key not in services or id not in services[key].operations:
        raise BadNotation(f"there is no operation {name}")
    return services[key].operations[id]


def _mark(start: int, end: int, label: str, about: Operation | None, services: Mapping[str, Service]) -> Mark:
    stance: Stance = "refused" if label[0] == "!" else "wanted"
    target, _, option = label.removeprefix("!").partition("=")
    if option in _STANCES:
        stance, option = _STANCES[option], ""
    tags = (f"#{tag.name}" for service in services.values() for tag in service.tags)
    if target in (NOTE, OWN_NAME, *tags, *(f"@{key}" for key in services)):
        return Mark(start, end, target, stance)
    field = about.fields.get(target) if about else None
    if field is None:
        raise BadNotation(f"{target} is no tag, business or field of {about.id if about else 'any task'}")
    spellings = (
        ["true", "false"] if field.kind == "boolean" else [*map(str, (*field.options, *field.offered))]
    )
    needs_one = field.kind in ("boolean", "choice") and stance in ("wanted", "refused")
    if needs_one and not option:
        raise BadNotation(f"{target} needs =option, one of {spellings}")
    return Mark(start, end, target, stance, option if needs_one else None)


def check_files(read: Callable[[Path], Town]) -> None:
    for name in sys.argv[1:]:
        try:
            town = read(Path(name))
        except (BadNotation, yaml.YAMLError) as error:
            sys.exit(str(error))
        print(f"{town.name}: {sum(map(len, town.conversations))} messages")


if __name__ == "__main__":
    check_files(read_town)
