"""The business that a booking's letters are from, or to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pptalk.listings import SERVICES
from pptalk.store.contract import Store
from pptalk.telling.addresses import usable_address

AccountAddress = Callable[[str], str]  # from an owner's id; empty if there is none


@dataclass(frozen=True, slots=True)
class Business:
    name: str
    contact: str  # the address in its document, which anyone may see
    usual_address: str  # where its mail goes, unless its owner chooses otherwise


def business_of(store: Store, service_id: str, account_address: AccountAddress) -> Business | None:
    record = store.get(SERVICES, service_id)
    if record is None:
        return None
    contact, owner = usable_address(record.document["email"]), record.document["owner"]
    usual = contact or usable_address(account_address(owner) if owner else "")
    return Business(record.document["name"], contact, usual)
