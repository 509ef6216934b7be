"""Which services a conversation reaches."""

from __future__ import annotations

from threading import Event

from chatbot.catalogue.follower import Follower
from chatbot.catalogue.index import Catalogue
from chatbot.catalogue.offers import Embed
from chatbot.understanding.understander import warm_up_for
from chatbot.understanding.values.options import OptionIndex
from pptalk.members import Members
from pptalk.store.contract import Store


class Reach:
    def __init__(self, store: Store, embed: Embed, model: str = "") -> None:
        self._follower = Follower(store, embed, OptionIndex, model, warm_up_for)
        self._members = Members(store)

    def warm_up(self) -> None:
        self._follower.current()

    def keep_up(self, stopped: Event) -> None:
        self._follower.keep_up(stopped)

    def catalogue(self, user: str | None, service: str | None, preview: str | None) -> Catalogue:
        """Membership is read for each message, so that a removal holds from the next one in every worker."""
        if preview:
            return self._follower.of_preview(preview)
        memberships = self._members.services_of(user) if user else []
        if service:
            return self._follower.of_service(service, as_member=service in memberships)
        return self._follower.of_member(memberships)
