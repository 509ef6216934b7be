"""Reads confidences/, dictations/, labels/, moods/ and flags/, whose READMEs describe them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random

import yaml

from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.meaning import key_of
from chatbot.dialogue.state import Pin, Question, State, Task
from chatbot.understanding.decide.senses import MOODS, SEGMENTS
from chatbot.understanding.reader import Reader
from chatbot.understanding.values.options import OptionIndex
from pptalk.spec.model import Json
from pptalk.spec.operations.reading import read_service
from training.decider.labelled import Line, Mark
from training.decider.notation import BadNotation
from training.decider.replay import Case

HERE = Path(__file__).parent
SOURCE = "senses"
_MARK = re.compile(r"\[([^\[\]]+)\]\((\w+)\)")
_WISH = re.compile(r"\[[^]]+\]\((?:hidden|shown)\)")
_BARE_TEXT = re.compile(
    r"(?i)\b(?:tell|remind|warn|let|announce to) \[[^]]+\]\((?:to|label)\) (?:know )?"
    r"(?=\[(?!that )[^]?]+\]\(text\))"
)
_OF_AN_INVITATION = {"accepts", "declines"}
_ASKED = {
    "asked_hidden": {"name": "anonymous", "description": "Whether to send it anonymously"},
    "asked_shown": {"name": "show_name", "description": "Whether the sender's name is shown"},
}
_OF_A_DEED = {"asks", "forbids", "removes"}
# What each kind of line shows to be so or not, of the moods and the segments.
_KNOWN = {
    "confidences": {"wish"},
    "dictations": {"relays", "text", "to", "wish"},
    "labels": {"relays", "text", "label", "wish"},
    "asks": {"relays", "text", "to", "wish", *_OF_A_DEED, *_OF_AN_INVITATION},
    "forbids": {"relays", "text", "to", "wish", "forbids", "removes"},
    "removes": {"relays", "text", "to", "wish", *_OF_A_DEED},
    "spares": {"wish", *_OF_A_DEED},
    "does": {"wish", "asks", "forbids"},
    "ignores": {"wish", *_OF_AN_INVITATION},
    "content": {"dictates", "wish"},
    "steers": {"dictates", "relays", "text"},
    **{side: {"wish", "asks", "forbids", *_OF_AN_INVITATION} for side in _OF_AN_INVITATION},
}
_IMPLIED = {"text": "relays", "content": "dictates"}


def mood_cases(reader: Reader, most: int | None = None) -> Iterator[list[Case]]:
    """File by file."""
    nothing = Catalogue(reader.embed, OptionIndex)
    asked = {moment: _asking(field, reader) for moment, field in _ASKED.items()}
    for folder in ("confidences", "dictations", "labels", "moods"):
        for moments in _files(folder, most):
            cases = []
            for moment, lines in moments.items():
                state, catalogue = asked.get(moment, (State(), nothing))
                for written in _varied(lines):
                    text, marks = _marked(written.strip())
                    acts = {moment, *(mark.target for mark in marks)}
                    acts |= {mood for own, mood in _IMPLIED.items() if own in acts}
                    known = _KNOWN[moment if folder == "moods" else folder]
                    unknown = {*MOODS, *SEGMENTS} - known - (_OF_A_DEED if "text" in acts else set())
                    line = Line(SOURCE, text, marks, frozenset(acts), unknown=frozenset(unknown))
                    cases.append(Case(line, state, catalogue, reader, state.task, ()))
            yield cases


def flag_cases(reader: Reader, most: int | None = None) -> Iterator[list[Case]]:
    """File by file."""
    for fields in _files("flags", most):
        cases = []
        for field in fields:
            state, catalogue = _asking(field, reader)
            for written in filter(str.strip, field["answers"].splitlines()):
                text, _, label = written.strip().rpartition(" | ")
                if label not in ("yes", "no", "-"):
                    raise BadNotation(f"an answer ends in yes, no or -: {written}")
                marks = (
                    () if label == "-" else (Mark(0, 0, field["name"], option=str(label == "yes").lower()),)
                )
                cases.append(Case(Line(field["name"], text, marks), state, catalogue, reader, state.task, ()))
        yield cases


def _files(folder: str, most: int | None) -> Iterator[Json]:
    for file in sorted((HERE / folder).glob("*.yaml"))[:most]:
        yield yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)


def _varied(lines: str) -> Iterator[str]:
    """Each line, and again with the "that" which its writer left out, and with another line's wish."""
    wishes, chance = _WISH.findall(lines), Random(lines)
    for written in filter(str.strip, lines.splitlines()):
        led_in = _BARE_TEXT.sub(r"\g<0>that ", written)
        yield from dict.fromkeys([written, led_in])
        if wishes and written.endswith("](text)") and not _WISH.search(written) and chance.random() < 0.5:
            yield f"{led_in}{chance.choice((', ', ', but ', ' and '))}{chance.choice(wishes)}"


def _marked(written: str) -> tuple[str, tuple[Mark, ...]]:
    marks = []
    while found := _MARK.search(written):
        marks.append(Mark(found.start(), found.start() + len(found[1]), found[2]))
        written = f"{written[: found.start()]}{found[1]}{written[found.end() :]}"
    return written, tuple(marks)


def _asking(field: Mapping[str, str], reader: Reader) -> tuple[State, Catalogue]:
    """A business with this one field, and the moment at which it has been asked for."""
    schema = {
        "type": "boolean",
        "description": field.get("description"),
        "x-custom-question": field.get("question"),
    }
    parameter = {"name": field["name"], "in": "query", "required": True, "schema": schema}
    operation = {"operationId": "sendRequest", "parameters": [parameter]}
    service = read_service({"info": {"title": "Own"}, "paths": {"/": {"post": operation}}}, id="own")
    task = Task(1, key_of(service, service.operations["sendRequest"]), pin=Pin("own", 0))
    state = State(tasks=(task,), question=Question("field", field["name"]))
    return state, Catalogue(reader.embed, OptionIndex, [service])
