"""The document that a draft stands for, whichever way it was begun, and what is still wrong with it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from oas_converter.studio.access import write_access
from oas_converter.studio.answers import Answers, Mistakes
from oas_converter.studio.building import build
from oas_converter.studio.business import write_business, write_delivery
from oas_converter.studio.drafts import Upload
from oas_converter.studio.opening import write_opening
from oas_converter.studio.reviewing import write_reviews
from pptalk.spec.documents.parsing import copy_document
from pptalk.store.contract import Document

_STEP_OF_INPUT = {
    "business": "business",
    "opening": "business",
    "tasks": "tasks",
    "offered": "operations",
    "delivery": "publish",
}


class Page(NamedTuple):
    step: str
    task: str = ""  # the questions have a page for each operation


@dataclass(frozen=True, slots=True)
class Composed:
    document: Document
    mistakes: dict[Page, Mistakes]  # only the pages that have any


def compose(answers: Answers, upload: Upload | None) -> Composed:
    pages: dict[Page, Mistakes] = {}
    if upload is None:
        document, mistakes = build(answers)
    else:
        document, mistakes = copy_document(upload.document), {}
        write_business(document, answers.business, mistakes)
        write_opening(document["info"], answers, mistakes)
        if not answers.offered:
            mistakes["offered"] = "Tick at least one thing that customers can do."
        reviews = write_reviews(document, answers)
        pages = {Page("questions", task): found for task, found in reviews.items() if found}
        write_delivery(document, answers.delivery, mistakes)
        write_access(document, answers.access)
    for name, message in mistakes.items():
        pages.setdefault(Page(_STEP_OF_INPUT[name.partition(".")[0]]), {})[name] = message
    return Composed(document, pages)
