"""What an owner has typed, exactly as typed. Nothing here is checked, so a mistake can be saved too."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel

# By the name of the input, such as tasks.0.details.2.label, what is wrong with it.
Mistakes = dict[str, str]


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
    delivery: Delivery = Delivery()
    tasks: list[Task] = []  # built by form
    offered: list[str] = []  # uploaded: the ids of the ticked operations
    for_members: list[str] = []  # uploaded: the ids of those for members only, ticked or not
    reviews: dict[str, OperationReview] = {}  # uploaded: by operation id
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
    """A list as people type it: one on each line, or else on one line with commas between."""
    return distinct(text.splitlines() if "\n" in text else re.split("[,;]", text))


def typed_items(values: list[str]) -> str:
    """The text that `items` reads back as these values."""
    return (
        "\n".join(values) + "\n" if any(re.search("[,;]", value) for value in values) else ", ".join(values)
    )


def distinct(parts: list[str]) -> list[str]:
    found: dict[str, str] = {}
    for part in filter(None, map(str.strip, parts)):
        found.setdefault(part.casefold(), part)
    return list(found.values())
