"""Keeps a QA model's answers between runs. They depend on the model and its input alone, never on the bot."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pptalk.store.contract import Conflict, StoreUnavailable
from pptalk.store.sqlite import SqliteStore

_ANSWERS = "answers"


def remembering(answer: Callable[[str, str], str], fingerprint: str, file: Path) -> Callable[[str, str], str]:
    """`answer`, asked only what no earlier run has asked. A file that cannot be used only costs time."""
    try:
        store = SqliteStore(file)
    except StoreUnavailable:
        return answer

    def remembered(context: str, question: str) -> str:
        key = hashlib.sha256(json.dumps([fingerprint, context, question]).encode()).hexdigest()
        with suppress(StoreUnavailable):
            if record := store.get(_ANSWERS, key):
                return str(record.document["span"])
        span = answer(context, question)
        with suppress(Conflict, StoreUnavailable):
            store.put(_ANSWERS, key, {"format": 1, "span": span}, expected_version=0)
        return span

    return remembered
