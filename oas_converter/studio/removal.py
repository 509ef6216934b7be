"""What must go when a service is deleted, besides its documents. The registry is given this to call."""

from __future__ import annotations

from oas_converter.studio.drafts import Drafts
from oas_converter.studio.spreadsheet import forget_columns
from pptalk.call_troubles import CallTroubles
from pptalk.hosted import HostedRequests
from pptalk.hosted.feeds import forget_feed
from pptalk.retention.periods import PERIODS
from pptalk.store.contract import Store
from pptalk.telling.telling import forget_telling
from pptalk.usage import USAGE
from pptalk.vault import Vault


def forget_service(store: Store, vault: Vault, service_id: str) -> None:
    vault.delete(service_id)
    HostedRequests(store).delete_all(service_id)
    forget_feed(store, service_id)
    forget_columns(store, service_id)
    forget_telling(store, service_id)
    CallTroubles(store).forget(service_id)
    Drafts(store).delete(service_id)
    store.delete(USAGE, service_id)
    store.delete(PERIODS, service_id)
