"""The key that signs cookies and encrypts credentials: the operator's, or one made on the first start."""

from __future__ import annotations

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from pptalk.store.contract import Conflict, Store
from pptalk_cli.settings import Settings

KEY_FILE = "secret.key"
PLATFORM, KEY_RECORD = "platform", "secret key"


def secret_key(settings: Settings, store: Store) -> bytes:
    if not settings.secret_key and generated_key(settings, store) is None:
        keep_key(settings, store, secrets.token_hex(32))
    return str(settings.secret_key or generated_key(settings, store)).encode()


def generated_key(settings: Settings, store: Store) -> str | None:
    """Beside the SQLite file, or else in MongoDB, since machines that share one share nothing else."""
    if settings.mongo_uri:
        record = store.get(PLATFORM, KEY_RECORD)
        return str(record.document["key"]) if record else None
    path = settings.data / KEY_FILE
    return path.read_text().strip() if path.exists() else None


def keep_key(settings: Settings, store: Store, key: str, *, replace: bool = False) -> None:
    """Of several processes that start together, the first wins."""
    if settings.mongo_uri:
        if replace:
            store.delete(PLATFORM, KEY_RECORD)
        with suppress(Conflict):
            store.put(PLATFORM, KEY_RECORD, {"format": 1, "key": key}, expected_version=0)
        return
    path = Path(settings.data, KEY_FILE)
    if replace:
        path.unlink(missing_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=settings.data) as draft, suppress(FileExistsError):
        draft.write(key + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)  # appears whole or not at all, and never over another's
