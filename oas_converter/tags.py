"""Business tags: those the owner gives, and those that the business's own description states."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import yaml

from pptalk.spec.model import Tag
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.reading import business_tags
from pptalk.spec.pointers import Node, as_texts
from pptalk.spec.problems import refusal

MAX_TAG_LENGTH = 60
_DENIAL = re.compile(
    r"(?i)\b(no|not|non|without|never|nor|cannot|lacks?|unavailable|closed|sorry)\b|n['’]t\b"
)
_CLAUSE_END = re.compile(r"[.;!?\n]|\bbut\b|, and\b")


@cache
def _features() -> dict[str, Node]:
    features: dict[str, Node] = yaml.safe_load(
        files(__package__).joinpath("features.yaml").read_text("utf-8")
    )
    return features


def tag_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def tags_of(document: Node) -> tuple[Tag, ...]:
    return business_tags(document, list(endpoints_of(document)))


def is_stated(pattern: str, description: str) -> bool:
    """Whether the description says this, in a clause that does not deny it."""
    for clause in _CLAUSE_END.split(description):
        found = re.search(rf"(?i)\b(?:{pattern})\b", clause)
        if found and not _DENIAL.search(
            f"{clause[: found.start()]} {clause[found.end() :].partition(',')[0]}"
        ):
            return True
    return False


def features_in(description: str) -> list[str]:
    return [name for name, feature in _features().items() if is_stated(feature["found"], description)]


def add_tags(document: Node, names: Iterable[str]) -> None:
    known = {tag_key(tag.name) for tag in tags_of(document)}
    used = {name for endpoint in endpoints_of(document) for name in as_texts(endpoint.node.get("tags"))}
    for name in (name for written in names for name in as_texts(written.split(","))):
        if len(name) > MAX_TAG_LENGTH:
            message = f'The tag "{name[:30]}…" is longer than {MAX_TAG_LENGTH} characters.'
            raise refusal(message, "Name one feature in a word or two.", "/tags")
        if name in used:
            message = f'"{name}" already groups operations here, so it cannot also describe the business.'
            raise refusal(message, "Choose another word for the feature.", "/tags")
        if tag_key(name) not in known:
            known.add(tag_key(name))
            entries = [entry for entry in document.get("tags", []) if entry["name"] != name]
            document["tags"] = [*entries, {"name": name}]


def unworded_tags(document: Node) -> list[Node]:
    """The entries of business tags that have no question."""
    names = {tag.name for tag in tags_of(document) if not tag.question}
    return [entry for entry in document.get("tags", []) if entry["name"] in names]


def word_known_tags(document: Node) -> None:
    """Other tags are left without a question, and the chatbot words one from their name."""
    known = {tag_key(name): feature for name, feature in _features().items()}
    for entry in unworded_tags(document):
        if feature := known.get(tag_key(entry["name"])):
            entry["x-custom-question"] = feature["question"]
            if "synonyms" in feature:
                entry.setdefault("x-synonyms", list(feature["synonyms"]))
