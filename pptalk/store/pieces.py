"""Documents that are written once, and in pieces if they are large: SQLite has one writer at a time.

A small one is stored as it is. A large one's record is of format 2, and says how many pieces it has.
"""

from __future__ import annotations

import json
import time
from collections.abc import Iterator

from pptalk.store.contract import Document, Store

PIECES = "pieces"
PIECE_CHARACTERS = 400_000
_IN_PIECES = 2
_PAUSE_SECONDS = 0.005  # for other writers, who wait by sleeping


def put_in_pieces(store: Store, collection: str, key: str, document: Document) -> None:
    text = json.dumps(document, separators=(",", ":"))
    starts = range(0, len(text), PIECE_CHARACTERS)
    head = document if len(starts) == 1 else {"format": _IN_PIECES, "pieces": len(starts)}
    store.put(collection, key, head, expected_version=0)  # first, so that a deletion finds every piece
    for own, start in zip(_keys(collection, key, head), starts, strict=False):
        store.put(
            PIECES, own, {"format": 1, "text": text[start : start + PIECE_CHARACTERS]}, expected_version=0
        )
        time.sleep(_PAUSE_SECONDS)


def get_whole(store: Store, collection: str, key: str) -> Document | None:
    head = store.get(collection, key)
    if head is None or head.document["format"] != _IN_PIECES:
        return head.document if head else None
    pieces = [store.get(PIECES, own) for own in _keys(collection, key, head.document)]
    texts = [piece.document["text"] for piece in pieces if piece]
    return dict(json.loads("".join(texts))) if len(texts) == len(pieces) else None


def delete_whole(store: Store, collection: str, key: str) -> None:
    if head := store.get(collection, key):
        for own in _keys(collection, key, head.document):
            store.delete(PIECES, own)
            time.sleep(_PAUSE_SECONDS)
        store.delete(collection, key)


def _keys(collection: str, key: str, head: Document) -> Iterator[str]:
    count = head["pieces"] if head["format"] == _IN_PIECES else 0
    return (f"{collection}:{key}:{number}" for number in range(count))
