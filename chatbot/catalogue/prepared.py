"""A service as it was read and embedded at registration, stored so that no worker need do that again.

It is only a cache: what other code or another model wrote is passed over, and made again from the document.
"""

from __future__ import annotations

import hashlib
import io
import logging
import pickle
import sys
import threading
import time
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

import pptalk.spec
from chatbot.catalogue.offers import texts_of
from pptalk import effort
from pptalk.listings import PREPARED, SERVICES, live_service, revision_key, stored_audience
from pptalk.models.vectors import KnownVectors, Vectors
from pptalk.previews import LIFETIME_SECONDS, PREPARED_PREVIEWS, load_preview
from pptalk.spec.model import Field, Service
from pptalk.store.contract import Conflict, Document, Record, Store, StoreUnavailable, TooLarge

_PAGE = 200
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Prepared:
    public: Service | None  # None if strangers are offered nothing
    in_full: Service | None  # None unless something is for members only
    vectors: tuple[Vectors, ...]  # known for as long as this is kept


class Preparations:
    def __init__(self, store: Store, vectors: KnownVectors, model: str) -> None:
        """`model` names what `vectors` embeds with."""
        self._store, self._vectors = store, vectors
        self._stamp = f"{_code_stamp()}-{model}"
        # Competitors mostly ask the same things, so equal fields are kept once.
        self._fields: WeakValueDictionary[bytes, Field] = WeakValueDictionary()
        self._lock = threading.Lock()

    def all_stored(self) -> dict[str, Prepared]:
        """By revision key."""
        found, after = dict[str, Prepared](), ""
        while records := self._store.find(PREPARED, after=after, limit=_PAGE):
            found |= {record.key: own for record in records if (own := self._usable(record))}
            after = records[-1].key
        return found

    def stored(self, listing: Record) -> Prepared | None:
        record = self._store.get(PREPARED, revision_key(listing.document))
        return self._usable(record) if record else None

    def made(self, listing: Record) -> Prepared:
        return self._loaded(self._written(listing))

    def keep(self, listing: Record) -> None:
        key = revision_key(listing.document)
        with suppress(Conflict, TooLarge, StoreUnavailable):  # the document is enough
            old = self._store.get(PREPARED, key)
            if old is None or old.document["stamp"] != self._stamp:
                self._store.put(
                    PREPARED, key, self._written(listing), expected_version=old.version if old else 0
                )

    def keep_afterwards(self, service_id: str) -> None:
        """For a service that was registered without, and may be deleted meanwhile."""
        if listing := self._store.get(SERVICES, service_id):
            self.keep(listing)
            key, now = revision_key(listing.document), self._store.get(SERVICES, service_id)
            if now is None or revision_key(now.document) != key:
                self._store.delete(PREPARED, key)

    def keep_preview(self, preview_id: str) -> None:
        with suppress(Conflict, TooLarge, StoreUnavailable):  # the document is enough
            written = self._record(load_preview(self._store, preview_id), None)
            end = time.time() + LIFETIME_SECONDS
            self._store.put(PREPARED_PREVIEWS, preview_id, written, expected_version=0, expires_at=end)

    def of_preview(self, preview_id: str) -> Prepared:
        record = self._store.get(PREPARED_PREVIEWS, preview_id)
        stored = self._usable(record) if record else None
        return stored or Prepared(load_preview(self._store, preview_id), None, ())

    def _written(self, listing: Record) -> Document:
        listing = Record(listing.key, listing.version, listing.document | {"paused": False})
        public = live_service(listing, store=self._store)
        is_open = stored_audience(listing.document) == "anyone"
        in_full = None if is_open else live_service(listing, as_member=True, store=self._store)
        return self._record(public, in_full)

    def _record(self, public: Service | None, in_full: Service | None) -> Document:
        whole = in_full or public
        texts = texts_of(whole) if whole else []
        return {
            "format": 1,
            "stamp": self._stamp,
            "services": b64encode(_dumped((public, in_full), _FieldsApart)).decode(),
            "texts": texts,
            "vectors": [b64encode(row.astype("<f4").tobytes()).decode() for row in self._vectors(texts)],
        }

    def _usable(self, record: Record) -> Prepared | None:
        try:
            return self._loaded(record.document) if record.document["stamp"] == self._stamp else None
        except Exception:  # unpickling has no narrower one
            _log.exception("What was prepared for %s is damaged, so its document is read again", record.key)
            return None

    def _loaded(self, written: Document) -> Prepared:
        unpickler = _OfTheModelAlone(io.BytesIO(b64decode(written["services"])))
        unpickler.persistent_load = self._field  # type: ignore[method-assign]
        public, in_full = unpickler.load()
        vectors = []
        for text, row in zip(written["texts"], written["vectors"], strict=True):
            effort.checkpoint()
            vectors.append(self._vectors.held(text, np.frombuffer(b64decode(row), "<f4")))
        return Prepared(public, in_full, tuple(vectors))

    def _field(self, apart: tuple[bytes, bytes]) -> Field:
        digest, dumped = apart
        if (known := self._fields.get(digest)) is not None:
            return known
        effort.checkpoint()
        field: Field = _OfTheModelAlone(io.BytesIO(dumped)).load()
        with self._lock:
            return self._fields.setdefault(digest, field)


class _FieldsApart(pickle.Pickler):
    def persistent_id(self, obj: object) -> tuple[bytes, bytes] | None:
        if not isinstance(obj, Field):
            return None
        effort.checkpoint()
        dumped = _dumped(obj, pickle.Pickler)
        return hashlib.blake2b(dumped, digest_size=16).digest(), dumped


def _dumped(value: object, kind: type[pickle.Pickler]) -> bytes:
    file = io.BytesIO()
    pickler = kind(file, protocol=5)
    pickler.fast = True  # so that equal values give equal bytes, whatever parts they share
    pickler.dump(value)
    return file.getvalue()


class _OfTheModelAlone(pickle.Unpickler):
    """It builds the plain records of pptalk.spec, so nothing that lies in a store can run code."""

    def find_class(self, module: str, name: str) -> Any:
        return _record_class(module, name)


@cache
def _record_class(module: str, name: str) -> type:
    found = getattr(sys.modules.get(module), name, None)
    if isinstance(found, type) and found.__module__.startswith("pptalk.spec."):
        is_frozen = is_dataclass(found) and found.__dataclass_params__.frozen  # type: ignore[attr-defined]
        if is_frozen or issubclass(found, tuple | Enum):
            return found
    raise pickle.UnpicklingError(f"{module}.{name} is no part of a service.")


@cache
def _code_stamp() -> str:
    """Of the code that reads documents."""
    folder, digest = Path(pptalk.spec.__file__).parent, hashlib.sha256(Path(__file__).read_bytes())
    for file in sorted(file for file in folder.rglob("*.*") if file.suffix != ".pyc"):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
