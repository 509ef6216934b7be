"""What an owner has typed, exactly as typed. Nothing here is checked, so a mistake can be saved too."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel

# By the name of the input, such as tasks.0.details.2.label, what is wrong with it.
Mistakes = dict[str, str]
_ITEM = re.compile(r'[ \t]*+(?:"((?:[^"]|"")*+)"|“([^“”]*+)”)[ \t]*+(?![^,;\r\n])|([^,;\r\n]+)')


class Fact(BaseModel):
    name: str = ""
    text: str = ""


class Trait(BaseModel):
    """A discriminative field: customers choose between businesses by its value."""

    name: str = ""
    label: str = ""
    question: str = ""
    value: str = ""
    options: str = ""  # everything that a customer might ask for


class Feature(BaseModel):
    """A business tag."""

    name: str = ""
    has: bool = False
    question: str = ""
    synonyms: str = ""
    description: str = ""


class Business(BaseModel):
    name: str = ""
    description: str = ""
    domain: str = ""
    email: str = ""
    facts: list[Fact] = []
    traits: list[Trait] = []
    features: list[Feature] = []
    more_features: str = ""


class Day(BaseModel):
    """A period that ends earlier than it starts runs past midnight."""

    open: bool = False
    start: str = "09:00"
    end: str = "17:00"
    twice: bool = False
    second_start: str = ""
    second_end: str = ""


class Closure(BaseModel):
    first: str = ""
    last: str = ""
    yearly: bool = False


class Opening(BaseModel):
    mode: Literal["none", "weekly", "kept"] = "none"
    days: dict[str, Day] = {}  # by day of the week
    closures: list[Closure] = []
    zone: str = ""
    written: str = ""  # hours that the grid cannot hold


class Duration(BaseModel):
    amount: str = ""
    unit: str = "minutes"


class Allotment(BaseModel):
    """The places of one option."""

    name: str = ""
    places: str = ""


class Places(BaseModel):
    """Named after the keys of `x-capacity`."""

    limited: bool = False
    places: str = ""
    shares: str = ""
    each: str = ""
    places_of: list[Allotment] = []
    counts: str = ""
    minutes: Duration = Duration()
    gap: Duration = Duration()
    notice: Duration = Duration(unit="hours")
    furthest: Duration = Duration(unit="days")
    last_start: Duration = Duration()
    waiting: bool = False
    offer: Duration = Duration(amount="1", unit="hours")


class Detail(BaseModel):
    """A field of an operation that is built by form."""

    name: str = ""
    label: str = ""
    kind: str = "text"
    question: str = ""
    required: bool = False
    options: str = ""
    minimum: str = ""
    maximum: str = ""
    earliest: str = ""
    latest: str = ""
    longest: str = ""
    direction: str = "future"
    closed: dict[str, bool] = {}  # by day of the week
    after: str = ""


class Task(BaseModel):
    """An operation that is built by form."""

    name: str = ""
    summary: str = ""
    examples: str = ""
    result: str = ""
    members: bool = False
    details: list[Detail] = []
    places: Places = Places(waiting=True)


class FieldReview(BaseModel):
    """An owner's wishes for one field of an uploaded document."""

    label: str = ""
    question: str = ""
    source: str = "customer"  # or "offered", "off", or the source of an internal field
    offered: str = ""
    constant: str = ""
    secret: str = ""


class OperationReview(BaseModel):
    summary: str = ""
    examples: str = ""
    result: str = ""
    confirm: bool = False


class Delivery(BaseModel):
    to: Literal["studio", "api"] = "studio"
    url: str = ""


class Access(BaseModel):
    who: Literal["anyone", "members"] = "anyone"
    own_key: bool = False


class Answers(BaseModel):
    access: Access = Access()
    business: Business = Business()
    opening: Opening | None = None  # until the draft is first opened
    opening_before: Opening = Opening()  # as the file or the live service had it
    guesses_zone: bool = False  # until the owner has seen the browser's zone
    delivery: Delivery = Delivery()
    tasks: list[Task] = []  # built by form
    offered: list[str] = []  # uploaded: the ids of the ticked operations
    for_members: list[str] = []  # uploaded: the ids of those for members only, ticked or not
    reviews: dict[str, OperationReview] = {}  # uploaded: by operation id
    places: dict[str, Places] = {}  # uploaded: by operation id
    # Uploaded: the parts of a FieldReview that were changed, by the place where the field is defined.
    changes: dict[str, dict[str, str]] = {}


def nested(form: Mapping[str, str]) -> dict[str, Any]:
    """Turn inputs named like `tasks.0.summary` into dictionaries and lists."""
    root: dict[str, Any] = {}
    for name, value in form.items():
        *parents, last = name.split(".", 6)
        node = root
        for parent in parents:
            if not isinstance(node.get(parent), dict):
                node[parent] = {}
            node = node[parent]
        node[last] = value.replace("\r\n", "\n")
    return {key: _with_lists(value) for key, value in root.items()}


def _with_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if all(re.fullmatch(r"[0-9]{1,5}", key) for key in node):
        return [_with_lists(node[key]) for key in sorted(node, key=int)]
    return {key: _with_lists(value) for key, value in node.items()}


def lines(text: str) -> list[str]:
    return distinct(text.splitlines())


def items(text: str) -> list[str]:
    """A list as people type it, with commas or line breaks between. In quotes, an item may hold commas."""
    return distinct([one.replace('""', '"') or other or bare for one, other, bare in _ITEM.findall(text)])


def typed_items(values: list[str]) -> str:
    """The text that `items` reads back as these values."""
    return ", ".join(
        '"{}"'.format(value.replace('"', '""')) if re.search('^["“]|[,;\r\n]', value) else value
        for value in values
    )


def distinct(parts: list[str]) -> list[str]:
    found: dict[str, str] = {}
    for part in filter(None, map(str.strip, parts)):
        found.setdefault(part.casefold(), part)
    return list(found.values())
