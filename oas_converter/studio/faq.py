"""The questions and answers under `info.x-faq`. An entry stays as it was written until it is changed."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass

from oas_converter.studio.answers import Mistakes
from oas_converter.studio.business import put
from pptalk.spec.model import Json
from pptalk.spec.pointers import as_list, as_text
from pptalk.store.contract import Document
from pptalk.unanswered import LONGEST, question_key

FAQ = "x-faq"
LONGEST_ANSWER = 2000
MOST_ANSWERS = 200


@dataclass(frozen=True, slots=True)
class Entry:
    key: str  # from what it says, not its place, so that a stale page cannot change another entry
    question: str
    answer: str

    @property
    def subject(self) -> str:
        return question_key(self.question) or self.key


def written_faq(document: Document) -> list[Json]:
    return list(as_list(document["info"].get(FAQ)))


def entry_of(written: Json) -> Entry:
    """One in the wrong shape is shown too, so that it can be mended or removed."""
    key = hashlib.sha256(json.dumps(written).encode()).hexdigest()[:16]
    if isinstance(written, dict) and written.keys() & {"question", "answer"}:
        return Entry(key, _text(written.get("question")), _text(written.get("answer")))
    return Entry(key, _text(written), "")


def entries_of(document: Document) -> list[Entry]:
    return [entry_of(written) for written in written_faq(document)]


def write_answer(document: Document, question: str, answer: str, *, replacing: str = "") -> Mistakes:
    """Add an entry, or change the one with that key. With any mistake, the document is left alone."""
    question, answer = as_text(question), answer.replace("\r\n", "\n").strip()
    if mistakes := _mistakes_in(question, answer):
        return mistakes
    faq, entries = written_faq(document), entries_of(document)
    place = next((index for index, entry in enumerate(entries) if entry.key == replacing), None)
    subject = question_key(question)
    twins = [entry for entry in entries if entry.subject == subject]
    if place is None and any(twin.answer == answer for twin in twins):
        return {}  # a double click
    if replacing and place is None:
        return {
            "answer": "This answer was changed or removed somewhere else. What you typed is not saved yet."
        }
    if twins and (place is None or entries[place].subject != subject):
        return {"question": "This is already among your answers. Change it there, or ask something else."}
    if place is not None:
        was = faq[place] if entries[place].answer else {}  # which may hold keys of the owner's own
        faq[place] = was | {"question": question, "answer": answer}
    elif len(faq) >= MOST_ANSWERS:
        return {"answer": f"There is room for {MOST_ANSWERS} answers. Remove one first."}
    else:
        faq.append({"question": question, "answer": answer})
    document["info"][FAQ] = faq
    return {}


def remove_answer(document: Document, key: str) -> Mistakes:
    faq, keys = written_faq(document), [entry.key for entry in entries_of(document)]
    if key not in keys:
        return {"answer": "That answer was already changed or removed."}
    del faq[keys.index(key)]
    put(document["info"], FAQ, faq)
    return {}


def _mistakes_in(question: str, answer: str) -> Mistakes:
    mistakes: Mistakes = {}
    if not question_key(question):
        mistakes["question"] = "Write the question as a customer would ask it, such as “Is there parking?”"
    elif len(question) > LONGEST:
        mistakes["question"] = f"Keep the question to {LONGEST} characters. It has {len(question):,}."
    if not as_text(answer):
        mistakes["answer"] = "Write the answer that customers should get."
    elif len(answer) > LONGEST_ANSWER:
        mistakes["answer"] = f"Keep the answer to {LONGEST_ANSWER:,} characters. It has {len(answer):,}."
    return mistakes


def _text(value: Json) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
