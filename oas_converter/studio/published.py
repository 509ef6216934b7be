"""A published service of the signed-in owner, and the frame that its pages share."""

from __future__ import annotations

from dataclasses import dataclass

from flask import render_template, request

from oas_converter.studio.context import as_owner, own_listing, owner_id, studio
from pptalk.listings import Listing
from pptalk.spec.model import Service
from pptalk.spec.reading import read_service
from pptalk.spec.validation import mended
from pptalk.store.contract import Document
from pptalk.unanswered import Question, Unanswered


@dataclass(frozen=True, slots=True)
class Published:
    listing: Listing
    service: Service
    document: Document
    unanswered: list[Question]

    @property
    def chat_link(self) -> str:
        return chat_link(self.listing)

    def page(self, template: str, **context: object) -> str:
        id, hosted = self.listing.id, self.service.hosted
        tabs = {"services.overview": "Overview"}
        # Requests that came before the owner moved to a system of their own stay within reach.
        if hosted or studio().hosted.page(id, limit=1):
            tabs["inbox.show"] = "Requests"
        tabs["questions.show"] = "Questions"
        if not hosted or studio().vault.describe(id):
            tabs["keys.show"] = "Keys"
        return render_template(
            f"service/{template}.html",
            listing=self.listing,
            service=self.service,
            chat_link=self.chat_link,
            new_requests=studio().hosted.count_new(id),
            unanswered=self.unanswered,
            has_draft=studio().drafts.get(owner_id(), id) is not None,
            tabs=tabs | {"members.show": "Members", "activity.show": "Activity", "history.show": "History"},
            **context,
        )


def own_service(service_id: str) -> Published:
    """Raises UnknownService unless the signed-in owner has this service."""
    listing = own_listing(service_id)
    document = mended(studio().registry.get(service_id, by=as_owner())).document
    service = read_service(document, id=listing.id, revision=listing.revision)
    return Published(listing, service, document, Unanswered(studio().store).of(listing.id))


def chat_link(listing: Listing) -> str:
    return f"{request.host_url}?service={listing.id}"
