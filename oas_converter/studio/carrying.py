"""The keys that a draft takes from the live document when it is published, unless it has changed them."""

from __future__ import annotations

from collections.abc import Collection

from oas_converter.studio.business import put
from oas_converter.studio.faq import FAQ, entries_of, entry_of, written_faq
from oas_converter.studio.opening import HOURS, ZONE
from pptalk.spec.model import Json
from pptalk.store.contract import Document

CARRIED = (FAQ, HOURS, ZONE, "x-unlisted")


def without_carried(document: Document, changed: Collection[str] = ()) -> Document:
    info = {key: value for key, value in document["info"].items() if key not in CARRIED or key in changed}
    return document | {"info": info}


def without_known(document: Document, live: Document) -> Document:
    """A draft holds only what a newer file adds. A copy of the rest would undo later changes."""
    known = live["info"]
    info = {
        key: value for key, value in document["info"].items() if key not in CARRIED or value != known.get(key)
    }
    put(info, FAQ, _new_answers(document, live))
    return document | {"info": info}


def carry_over(document: Document, live: Document, changed: Collection[str]) -> None:
    """A newer file's hours win, and its questions follow those that the owner has answered."""
    info, added = document["info"], _new_answers(document, live)
    info.pop(FAQ, None)
    wanted = set(CARRIED) - {*info, *changed}
    info |= {key: value for key, value in live["info"].items() if key in wanted}
    if added:
        info[FAQ] = written_faq(live) + added


def _new_answers(document: Document, live: Document) -> list[Json]:
    answered = {entry.subject for entry in entries_of(live)}
    return [written for written in written_faq(document) if entry_of(written).subject not in answered]
