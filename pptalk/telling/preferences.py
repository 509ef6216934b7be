"""Where a business wants to be told."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass

from pptalk.store.contract import Conflict, Record, Store

PREFERENCES = "notification_settings"


@dataclass(frozen=True, slots=True)
class Preferences:
    wants_mail: bool = True
    address: str = ""  # empty for the business's usual one
    confirmed: str = ""  # the token of the link by which an address was confirmed
    reply_address: str = ""  # what the owner agreed to show customers, where the document has no contact
    webhook_url: str = ""
    sealed_secret: str = ""


def preferences_of(store: Store, service_id: str) -> Preferences:
    return _read(store.get(PREFERENCES, service_id))


def change_preferences(store: Store, service_id: str, changed: Callable[[Preferences], Preferences]) -> None:
    while True:
        record = store.get(PREFERENCES, service_id)
        document = {"format": 1, **asdict(changed(_read(record)))}
        with suppress(Conflict):
            store.put(PREFERENCES, service_id, document, expected_version=record.version if record else 0)
            return


def _read(record: Record | None) -> Preferences:
    stored = record.document if record else {}
    return Preferences(**{name: value for name, value in stored.items() if name != "format"})
