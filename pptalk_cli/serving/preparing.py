"""Reads and embeds a service or a preview where it is written, so that no worker need do that."""

from __future__ import annotations

import threading
from functools import cached_property
from typing import TYPE_CHECKING

from pptalk.store.contract import Record, Store

if TYPE_CHECKING:
    from chatbot.catalogue.prepared import Preparations


class Preparer:
    """A registry or a studio on its own has no model, and leaves it to the first worker that reads them."""

    def __init__(self, store: Store, *, has_model: bool) -> None:
        self._store, self._has_model = store, has_model
        self._loading = threading.Lock()

    def service(self, listing: Record) -> None:
        if self._has_model:
            self._loaded().keep(listing)

    def preview(self, preview_id: str) -> None:
        if self._has_model:
            self._loaded().keep_preview(preview_id)

    def _loaded(self) -> Preparations:
        with self._loading:
            return self._preparations

    @cached_property
    def _preparations(self) -> Preparations:
        from chatbot.catalogue.prepared import Preparations
        from chatbot.understanding.reader import Reader
        from pptalk.models.encoder import Encoder
        from pptalk.models.vectors import KnownVectors

        reader = Reader(Encoder.load())
        return Preparations(self._store, KnownVectors(reader.embed), reader.fingerprint)
