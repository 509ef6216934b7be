"""Which services a conversation reaches."""

from __future__ import annotations

from chatbot.catalogue.follower import Follower
from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.offers import Embed
from chatbot.understanding.values.options import OptionIndex
from pptalk.store.contract import Store


class Reach:
    def __init__(self, store: Store, embed: Embed) -> None:
        self._follower = Follower(store, embed, OptionIndex)

    def warm_up(self) -> None:
        self._follower.current()

    def catalogue(self, user: str | None, service: str | None, preview: str | None) -> Catalogue:
        if preview:
            return self._follower.of_preview(preview)
        return self._follower.of_service(service) if service else self._follower.current()
