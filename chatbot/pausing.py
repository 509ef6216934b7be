"""A business that its owner has paused. Only its own chat knows of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from chatbot.catalogue.index import Catalogue, Phrases
from chatbot.catalogue.offers import Embed
from chatbot.inputs import BadRequest
from pptalk.listings import SERVICES, live_service
from pptalk.spec.model import Service
from pptalk.store.contract import Store


class BusinessPaused(BadRequest):
    def __init__(self, detail: str) -> None:
        super().__init__(detail, 404)


class PausedCatalogue(Catalogue):
    """It offers nothing, and knows whose chat it is."""

    def __init__(self, embed: Embed, phrases: Callable[[], Phrases], business: Service) -> None:
        super().__init__(embed, phrases)
        self.business = business


def paused_business(store: Store, service_id: str) -> Service | None:
    """As a stranger would find it if it were live, so never one that is for members only."""
    record = store.get(SERVICES, service_id)
    if record is None or not record.document.get("paused"):
        return None
    return live_service(replace(record, document=record.document | {"paused": False}), store=store)
