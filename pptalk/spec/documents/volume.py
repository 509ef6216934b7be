"""How much a document may bring for chat to hold. Each limit is far above what real documents need."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pptalk.spec.documents.findings import Findings
from pptalk.spec.model import Field, Operation
from pptalk.spec.pointers import as_list, as_object, child

MAX_OPTIONS = 10_000  # of one field
MAX_OWN_VALUES = 1000  # of one field
MAX_WORDS = 100_000  # the options and synonyms of all fields
MAX_EXAMPLES = 2000
MAX_TAGS = 500
MAX_ENTRIES = 400  # facts, and answered questions
MAX_TEXT = 4000  # characters of a fact, an answer, a question, an example or an option


class _Measure(NamedTuple):
    pointer: str
    wording: str
    amount: int
    most: int
    fix: str


def check_volume(findings: Findings, operations: Collection[Operation]) -> None:
    for pointer, wording, amount, most, fix in _measures(findings, operations):
        if amount > most:
            findings.refuse(pointer, f"{wording.format(f'{amount:,}')}, and the limit is {most:,}.", fix)


def weight_of(operations: Collection[Operation]) -> int:
    """Roughly what it costs a worker to index them, where a field counts one."""
    fields = [field for operation in operations for field in operation.fields.values()]
    examples = sum(len(operation.examples) for operation in operations)
    return 2 * len(operations) + len(fields) + sum(map(_words_in, fields)) // 4 + examples // 4


def _measures(findings: Findings, operations: Collection[Operation]) -> Iterator[_Measure]:
    info, shorten = as_object(findings.document.get("info")), "Shorten it, or link to a page that says more."
    facts, faq = as_object(info.get("x-facts")), as_list(info.get("x-faq"))
    tags = as_list(findings.document.get("tags"))
    yield _Measure("/tags", "There are {} tags", len(tags), MAX_TAGS, "Keep those that customers choose by.")
    for key, entries in (("x-facts", list(facts.items())), ("x-faq", list(enumerate(faq)))):
        keep = "Keep those that customers ask most."
        yield _Measure(f"/info/{key}", f"{key} has {{}} entries", len(entries), MAX_ENTRIES, keep)
        for name, entry in entries[:MAX_ENTRIES]:
            wording, length = f"An entry of {key} has {{}} characters", len(f"{name}{entry}")
            yield _Measure(child("/info", key, name), wording, length, MAX_TEXT, shorten)
    examples = [example for operation in operations for example in operation.examples]
    fix = "Keep the most varied: chat uses 40 for an operation."
    yield _Measure("/paths", "There are {} x-examples", len(examples), MAX_EXAMPLES, fix)
    longest = max(map(len, examples), default=0)
    yield _Measure("/paths", "One of the x-examples has {} characters", longest, MAX_TEXT, "Shorten it.")
    fields, fix = [(o, f) for o in operations for f in o.fields.values()], "Look them up with x-choices."
    words = sum(_words_in(field) for _, field in fields)
    yield _Measure("/paths", "The fields have {} options and synonyms in all", words, MAX_WORDS, fix)
    for operation, field in fields:
        pointer = child("/paths", operation.path, operation.method.lower())
        place = f'The field "{field.name[:60]}"'.replace("{", "{{").replace("}", "}}")
        yield _Measure(pointer, f"{place} has {{}} options", len(field.options), MAX_OPTIONS, fix)
        yield _Measure(pointer, f"{place} has {{}} own values", len(field.offered), MAX_OWN_VALUES, fix)
        texts = (
            field.name,
            field.label,
            field.question,
            *field.other_questions,
            *field.options,
            *field.offered,
        )
        longest = max(len(str(text)) for text in texts)
        yield _Measure(pointer, f"{place} holds a text of {{}} characters", longest, MAX_TEXT, "Shorten it.")


def _words_in(field: Field) -> int:
    return len(field.options) + len(field.offered) + sum(map(len, field.synonyms.values()))
