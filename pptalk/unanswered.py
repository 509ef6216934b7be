"""What customers asked about a business that its document did not answer. Nothing says who asked."""

from __future__ import annotations

import hashlib
import re
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass

from pptalk.store.contract import Conflict, Store

UNANSWERED = "unanswered"  # one record a service, so that its size has a bound whatever workers do
KEPT_DAYS = 90
MOST_ENTRIES = 100
LONGEST = 300  # characters
_ATTEMPTS = 20
_EMAIL = re.compile(r"[\w.%+'-]+ ?@[\w-]+(?:\.[\w-]+)*|[\w.%+'-]+ ?@ [\w-]+(?:\.[\w-]+)+")
_DIGITS = re.compile(r"\+?\(?\d(?:[ ()./–-]{0,3}\d){5,}")
_DATE = re.compile(r"(?:19|20)\d\d-[01]\d-[0-3]\d|[0-3]?\d([./])[0-3]?\d\1(?:19|20)\d\d")


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    text: str  # as it was first asked
    times: int
    at: float  # when it was last asked, in seconds since the epoch


Questions = dict[str, Question]


class Unanswered:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, service_id: str, question: str) -> None:
        """One read and one write, unless another worker writes between them."""
        text = _fit_to_keep(question)
        if not (key := question_key(text)):
            return

        def count(questions: Questions) -> None:
            was = questions.get(key, Question(key, text, 0, 0))
            questions[key] = Question(key, was.text, was.times + 1, time.time())
            if len(questions) > MOST_ENTRIES:
                del questions[_least_missed(questions)]

        with suppress(Conflict):  # in a flood, a lost count is better than a failed turn
            self._change(service_id, count)

    def of(self, service_id: str) -> list[Question]:
        """The most asked first, and among those the latest."""
        questions, _ = self._read(service_id)
        return sorted(questions.values(), key=lambda one: (one.times, one.at), reverse=True)

    def remove(self, service_id: str, *keys: str) -> None:
        def drop(questions: Questions) -> None:
            for key in keys:
                questions.pop(key, None)

        self._change(service_id, drop)

    def forget(self, service_id: str) -> None:
        self._store.delete(UNANSWERED, service_id)

    def _read(self, service_id: str) -> tuple[Questions, int]:
        record = self._store.get(UNANSWERED, service_id)
        if record is None:
            return {}, 0
        oldest = time.time() - KEPT_DAYS * 86400
        stored = (Question(**entry) for entry in record.document["questions"])
        return {one.key: one for one in stored if one.at > oldest}, record.version

    def _change(self, service_id: str, edit: Callable[[Questions], None]) -> None:
        for _ in range(_ATTEMPTS):
            before, version = self._read(service_id)
            edit(questions := dict(before))
            if questions == before:
                return
            latest = max((one.at for one in questions.values()), default=time.time())
            with suppress(Conflict):
                self._store.put(
                    UNANSWERED,
                    service_id,
                    {"format": 1, "questions": [asdict(one) for one in questions.values()]},
                    expected_version=version,
                    expires_at=latest + KEPT_DAYS * 86400,
                )
                return
        raise Conflict("The unanswered questions kept changing.")


def question_key(question: str) -> str:
    """Blind to case, spacing, punctuation and accents. Empty when there are no words."""
    letters = re.sub("[\u0300-\u036f\ufe00-\ufe0f]", "", unicodedata.normalize("NFKD", question).casefold())
    bare = "".join(one for one in letters if unicodedata.category(one)[0] in "LMN")
    return hashlib.sha256(bare.encode()).hexdigest()[:16] if bare else ""


def _fit_to_keep(question: str) -> str:
    # Masked before it is clipped, or half of an address would slip through.
    words = unicodedata.normalize("NFKC", question[: 10 * LONGEST]).split()
    printable = "".join(filter(str.isprintable, " ".join(words)))
    text = _EMAIL.sub("[email]", printable) if "@" in printable else printable
    text = _DIGITS.sub(lambda run: run[0] if _DATE.fullmatch(run[0]) else "[number]", text)
    return text if len(text) <= LONGEST else text[: LONGEST - 1].rstrip() + "…"


def _least_missed(questions: Questions) -> str:
    """The newer half is spared, so that old favourites cannot keep a new question from ever being counted."""
    older = sorted(questions.values(), key=lambda one: one.at)[: len(questions) // 2]
    return min(older, key=lambda one: one.times).key
