"""Keeps an Idempotency-Key to one request. With another, a service refuses it or repeats its first reply."""

from __future__ import annotations

import hmac
import time
from contextlib import suppress

from chatbot.calls import Call
from pptalk.spec.http.request import HttpRequest
from pptalk.store.contract import Conflict, Store, StoreUnavailable

FIRST_USES = "idempotency_keys"
_KEPT_SECONDS = 30 * 86400  # far longer than services keep a key


def key_for(call: Call, request: HttpRequest, store: Store) -> str:
    """The call's key for the first request that it stands for, and one made from it for any other.

    The same values give another request once the document, a secret or an updated record has changed.
    """
    key = call.idempotency_key
    if not call.changes and request.body is None:
        return key
    sent = repr((request.method, request.url, request.headers.get("Content-Type"), request.body))
    own = _digest(key, sent)
    # Such a request is new each time, and an attempt from before first uses were kept would go unnoticed.
    if any(field.internal and field.internal.source == "now" for field in call.operation.fields.values()):
        return own
    place, first = _digest(key, call.service.id), {"format": 1, "request": own}
    with suppress(StoreUnavailable):
        with suppress(Conflict):
            store.put(FIRST_USES, place, first, expected_version=0, expires_at=time.time() + _KEPT_SECONDS)
            return key
        if (record := store.get(FIRST_USES, place)) and record.document["request"] == own:
            return key
    return own


def _digest(key: str, text: str) -> str:
    return hmac.digest(key.encode(), text.encode(errors="replace"), "sha256").hex()[:32]
