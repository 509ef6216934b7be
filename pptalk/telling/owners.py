"""Where an owner's mail goes, and whether whoever reads it there has agreed to that."""

from __future__ import annotations

import hmac
from dataclasses import dataclass, replace

from pptalk.store.contract import Store
from pptalk.telling.addresses import mailbox_of
from pptalk.telling.keys import Keys
from pptalk.telling.parties import AccountAddress, Business, business_of
from pptalk.telling.preferences import change_preferences, preferences_of


@dataclass(frozen=True, slots=True)
class Owner:
    business: Business
    address: str  # empty if none is known
    wants_mail: bool
    is_confirmed: bool
    token: str  # holds for this business and this mailbox alone, and is only ever sent there
    reply_address: str  # customers see it, so it is never one that the owner did not mean them to


class Owners:
    def __init__(self, store: Store, keys: Keys, account_address: AccountAddress) -> None:
        self._store, self._keys, self._account_address = store, keys, account_address

    def of(self, service_id: str) -> Owner | None:
        business = business_of(self._store, service_id, self._account_address)
        if business is None:
            return None
        wanted = preferences_of(self._store, service_id)
        address = wanted.address or business.usual_address
        token = self._keys.digest("confirm", service_id, mailbox_of(address))
        reply_address = business.contact or wanted.reply_address
        return Owner(business, address, wanted.wants_mail, wanted.confirmed == token, token, reply_address)

    def by_link(self, service_id: str, token: str) -> Owner | None:
        owner = self.of(service_id)
        return owner if owner and hmac.compare_digest(owner.token.encode(), token.encode()) else None

    def confirm(self, service_id: str, owner: Owner) -> None:
        change_preferences(self._store, service_id, lambda old: replace(old, confirmed=owner.token))
