"""Unpublished work. It lives in the store, so it outlasts a closed tab, a restart and a sign-out."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from oas_converter.studio.answers import Answers
from pptalk.store.contract import Conflict, Document, Record, Store

DRAFTS = "studio_drafts"
UPLOADS = "studio_uploads"  # apart from the answers, which are saved at every pause in typing


@dataclass(frozen=True, slots=True)
class Draft:
    id: str  # also the id of the service that it changes or will become
    owner: str
    uploaded: bool  # else it is built by form
    revision: int  # of the service when the draft began; 0 for a new one
    answers: Answers
    updated: datetime


@dataclass(frozen=True, slots=True)
class Upload:
    document: Document
    warnings: Sequence[str] = ()


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(
        self, owner: str, answers: Answers, *, upload: Upload | None = None, id: str = "", revision: int = 0
    ) -> str:
        id = id or secrets.token_hex(12)
        if self._store.get(DRAFTS, id) is None:
            self._store.delete(UPLOADS, id)  # left by a request that failed halfway
        document = {
            "format": 1,
            "owner": owner,
            "uploaded": upload is not None,
            "revision": revision,
            "answers": answers.model_dump(),
            "updated": time.time(),
        }
        with suppress(Conflict):  # a double click: the other request made the same draft
            if upload:
                kept = {"format": 1, "spec": upload.document, "warnings": list(upload.warnings)}
                self._store.put(UPLOADS, id, kept, expected_version=0)
        with suppress(Conflict):
            self._store.put(DRAFTS, id, document, expected_version=0, index={"owner": owner})
        return id

    def get(self, owner: str, id: str) -> Draft | None:
        record = self._store.get(DRAFTS, id)
        return _draft(record) if record and record.document["owner"] == owner else None

    def of(self, owner: str) -> list[Draft]:
        drafts = map(_draft, self._store.find(DRAFTS, {"owner": owner}))
        return sorted(drafts, key=lambda draft: draft.updated, reverse=True)

    def upload(self, draft: Draft) -> Upload | None:
        record = self._store.get(UPLOADS, draft.id) if draft.uploaded else None
        return Upload(record.document["spec"], record.document["warnings"]) if record else None

    def change(self, draft: Draft, edit: Callable[[Answers], None]) -> Draft:
        """Apply `edit` to the latest answers, so that two open pages do not undo each other."""
        while record := self._store.get(DRAFTS, draft.id):
            latest = _draft(record)
            edit(latest.answers)
            document = {
                **record.document,
                "answers": latest.answers.model_dump(),
                "updated": time.time(),
            }
            with suppress(Conflict):
                version = self._store.put(
                    DRAFTS, draft.id, document, expected_version=record.version, index={"owner": draft.owner}
                )
                return _draft(Record(draft.id, version, document))
        return draft

    def delete(self, id: str) -> None:
        self._store.delete(DRAFTS, id)
        self._store.delete(UPLOADS, id)


def _draft(record: Record) -> Draft:
    document = record.document
    return Draft(
        id=record.key,
        owner=document["owner"],
        uploaded=document["uploaded"],
        revision=document["revision"],
        answers=Answers.model_validate(document["answers"]),
        updated=datetime.fromtimestamp(document["updated"], UTC),
    )
