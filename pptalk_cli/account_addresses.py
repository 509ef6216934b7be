"""From an owner's id, which is all that a service records, to the address of their account."""

from __future__ import annotations

from oas_converter.studio.accounts import OWNERS
from pptalk.store.contract import Store


class AccountAddresses:
    """Accounts are stored by address, so an id that is new here means reading them all. Neither changes."""

    def __init__(self, store: Store, known: dict[str, str]) -> None:
        self._store, self._known = store, known

    def __call__(self, owner_id: str) -> str:
        after = ""
        while owner_id not in self._known and (page := self._store.find(OWNERS, after=after)):
            self._known.update({record.document["id"]: record.document["email"] for record in page})
            after = page[-1].key
        return self._known.setdefault(owner_id, "")
