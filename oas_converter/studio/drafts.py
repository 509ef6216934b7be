"""Unpublished work. It lives in the store, so it outlasts a closed tab, a restart and a sign-out."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from oas_converter.studio.answers import Answers
from oas_converter.studio.merging import Displaced, merged
from oas_converter.studio.released_drafts import upgrade
from pptalk.store.contract import Conflict, Document, Record, Store

DRAFTS = "studio_drafts"
UPLOADS = "studio_uploads"  # apart from the answers, which are saved at every pause in typing
_FORMAT = 2
_TABS_REMEMBERED = 6
_MOST_DISPLACED = 50


@dataclass(frozen=True, slots=True)
class Draft:
    id: str  # also the id of the service that it changes or will become
    owner: str
    uploaded: bool  # else it is built by form
    revision: int  # of the service when the draft began; 0 for a new one
    answers: Answers
    updated: datetime
    displaced: Sequence[Displaced] = ()  # what one tab had typed where another then saved something else
    has_news: bool = False  # after a save: it holds changes that the saving tab does not show


@dataclass(frozen=True, slots=True)
class Tab:
    """One showing of a page."""

    id: str
    shown: Answers


@dataclass(frozen=True, slots=True)
class Upload:
    document: Document
    warnings: Sequence[str] = ()
    lost: Sequence[str] = ()  # what the live service has, and this newer file could not keep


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
            "format": _FORMAT,
            "owner": owner,
            "uploaded": upload is not None,
            "revision": revision,
            "answers": answers.model_dump(),
            "updated": time.time(),
        }
        with suppress(Conflict):  # a double click: the other request made the same draft
            if upload:
                notes = {"warnings": list(upload.warnings), "lost": list(upload.lost)}
                kept = {"format": 1, "spec": upload.document, **notes}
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
        kept = record.document if record else None
        return Upload(kept["spec"], kept["warnings"], kept.get("lost", ())) if kept else None

    def change(
        self, draft: Draft, edit: Callable[[Answers], None], tab: Tab | None = None, *, dismiss: bool = False
    ) -> Draft:
        """Apply `edit` to the answers as `tab` last had them, and merge that with the latest.

        `dismiss` forgets what was displaced before.
        """
        while record := self._store.get(DRAFTS, draft.id):
            latest, tabs = _draft(record), dict(record.document.get("tabs", ()))
            seen = latest.answers
            if tab:
                seen = Answers.model_validate(tabs.pop(tab.id)) if tab.id in tabs else tab.shown
            mine = seen.model_copy(deep=True)
            edit(mine)
            answers, displaced = merged(seen, mine, latest.answers)
            if tab:
                tabs[tab.id] = mine.model_dump(exclude_defaults=True)
            document = {
                **record.document,
                "format": _FORMAT,
                "answers": answers.model_dump(),
                "updated": time.time(),
                "tabs": [list(pair) for pair in tabs.items()][-_TABS_REMEMBERED:],
                "displaced": [list(one) for one in [*(() if dismiss else latest.displaced), *displaced]][
                    -_MOST_DISPLACED:
                ],
            }
            with suppress(Conflict):
                version = self._store.put(
                    DRAFTS, draft.id, document, expected_version=record.version, index={"owner": draft.owner}
                )
                saved = _draft(Record(draft.id, version, document))
                return replace(saved, has_news=latest.answers not in (seen, mine))
        return draft

    def delete(self, id: str) -> None:
        self._store.delete(DRAFTS, id)
        self._store.delete(UPLOADS, id)


def _draft(record: Record) -> Draft:
    document = record.document
    answers = Answers.model_validate(document["answers"])
    if document["format"] == 1:
        upgrade(answers)
    return Draft(
        id=record.key,
        owner=document["owner"],
        uploaded=document["uploaded"],
        revision=document["revision"],
        answers=answers,
        updated=datetime.fromtimestamp(document["updated"], UTC),
        displaced=[Displaced(*pair) for pair in document.get("displaced", ())],
    )
