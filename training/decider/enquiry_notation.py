"""Reads the businesses in enquiries/, whose README describes the notation. Given files, it checks them."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from chatbot.dialogue.commands import Fact
from pptalk.spec.model import Json
from training.decider.labelled import Line, Mark, Town
from training.decider.notation import BadNotation, document

FOLDER = Path(__file__).with_name("enquiries")
SOURCE = "enquiries"


def written_enquiries() -> list[Town]:
    return [town for file in sorted(FOLDER.glob("*.yaml")) for town in read_enquiries(file)]


def read_enquiries(file: Path) -> Iterator[Town]:
    """Each business is a town of its own. A mark's target is what answers, and its option the "yes"."""
    for business in yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader):
        written = document(business)
        written["info"] |= {
            "description": " ".join(business.get("about", ())),
            "x-hours": business.get("hours", ""),
            "x-facts": business.get("facts", {}),
            "x-faq": [
                {"question": question, "answer": answer} for question, answer in business.get("faq", ())
            ],
        }
        lines = [_line(line, business) for line in business["questions"].splitlines() if line.strip()]
        yield Town(f"{SOURCE}/{business['title']}", {"business": written}, [[line] for line in lines])


def mark_for(fact: Fact, line: Line) -> Mark | None:
    names = {"field": fact.synonyms, "about": (fact.text,), "hours": ("",)}.get(fact.kind, (fact.name,))
    for mark in line.marks:
        kind, _, own = mark.target.partition(":")
        if kind == fact.kind and any(name == own or (kind == "about" and name in own) for name in names):
            return mark
    return None


def _line(written: str, business: Mapping[str, Json]) -> Line:
    text, _, labels = written.strip().rpartition(" | ")
    numbered = {
        "faq": [question for question, _ in business.get("faq", ())],
        "about": business.get("about", ()),
    }
    marks = []
    for label in (label.strip() for label in labels.split(";") if label.strip() != "-"):
        kind, _, name = label.removesuffix(" yes").partition(":")
        try:
            name = numbered[kind][int(name) - 1] if kind in numbered else name
        except (ValueError, IndexError):
            raise BadNotation(f"{business['title']} has no {label}: {written}") from None
        marks.append(Mark(0, 0, f"{kind}:{name}", option="yes" if label.endswith(" yes") else None))
    return Line("-", text, tuple(marks))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(f"{name}: {sum(len(town.conversations) for town in read_enquiries(Path(name)))} questions")
