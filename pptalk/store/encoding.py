"""How documents and their indexes are kept. Both stores share it, so both accept the same things."""

from __future__ import annotations

import json
import logging
import zlib
from collections.abc import Iterable

from pptalk.store.contract import FOLLOWED, Change, Document, Index, Record, Store, TooLarge, UnknownFormat
from pptalk.store.formats import CACHES, is_readable, require_readable

log = logging.getLogger(__name__)

Stored = tuple[str, int, bytes]  # a record's key, version and body

COMPRESS_FROM_BYTES = 256 * 1024
MAX_STORED_BYTES = 15 * 1024 * 1024  # MongoDB holds 16 MiB a document, bookkeeping included


def pack(document: Document) -> bytes:
    """JSON text is opaque to the database, so `$ref`, dotted keys and key order all survive."""
    body = json.dumps(document, separators=(",", ":")).encode()
    if len(body) >= COMPRESS_FROM_BYTES:
        body = zlib.compress(body, 1)
    if len(body) > MAX_STORED_BYTES:
        raise TooLarge(f"This is over {MAX_STORED_BYTES // 2**20} MB even when compressed. Make it smaller.")
    return body


def unpack(body: bytes) -> Document:
    document: Document = json.loads(body if body.startswith(b"{") else zlib.decompress(body))
    return document


def records_from(
    origin: Store, collection: str, rows: Iterable[Stored], *, readable_only: bool = False
) -> list[Record]:
    """Every record that a store returns comes through here, so that no reader need check a format."""
    records = [Record(key, version, unpack(body), origin) for key, version, body in rows]
    if readable_only or collection in CACHES:
        return [record for record in records if is_readable(collection, record.document)]
    for record in records:
        require_readable(collection, record.document)
    return records


def record_from(origin: Store, collection: str, row: Stored | None) -> Record | None:
    return next(iter(records_from(origin, collection, [row])), None) if row else None


def change_from(origin: Store, collection: str, key: str, version: int, body: bytes | None) -> Change:
    try:
        return Change(key, record_from(origin, collection, (key, version, body) if body else None))
    except UnknownFormat as error:
        log.error("%s is left out. %s", key, error)
        return Change(key, None)


def index_terms(index: Index | None) -> list[str]:
    """One plain string for each name and value, so that no value is ever read as a query."""
    terms = (
        json.dumps([name, value])
        for name, values in (index or {}).items()
        for value in ([values] if isinstance(values, str) else values)
    )
    return list(dict.fromkeys(terms))


def index_from(terms: Iterable[str]) -> Index:
    index: dict[str, list[str]] = {}
    for name, value in map(json.loads, sorted(terms)):
        index.setdefault(name, []).append(value)
    return index


def require_followed(collection: str) -> None:
    if collection not in FOLLOWED:
        raise ValueError(f"{collection!r} keeps no changes. Add it to pptalk.store.contract.FOLLOWED.")


def refuse_unseen_expiry(collection: str, expires_at: float | None) -> None:
    if expires_at is not None and collection in FOLLOWED:
        raise ValueError(f"Records of {collection!r} cannot expire: its followers would never hear of it.")
