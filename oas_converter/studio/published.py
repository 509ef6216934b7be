"""A published service of the signed-in owner, and the frame that its pages share."""

from __future__ import annotations

import time
from dataclasses import dataclass
from datetime import datetime

from flask import render_template, request

from oas_converter.studio.alarms import alarms_of
from oas_converter.studio.context import as_owner, own_listing, owner_id, studio
from oas_converter.studio.diary.misfitting import misfitting_since
from pptalk.hosted.summaries import local_time
from pptalk.listings import Listing
from pptalk.spec.bookings.hosting import as_hosted, makers_of
from pptalk.spec.documents.validation import mended
from pptalk.spec.model import Operation, Service
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import Document
from pptalk.unanswered import Question, Unanswered


@dataclass(frozen=True, slots=True)
class Published:
    listing: Listing
    service: Service
    document: Document
    unanswered: list[Question]
    bookable: Service  # as the desk takes it, with the operations that a hosted business is given

    @property
    def makers(self) -> list[Operation]:
        """The kinds of booking in its diary. With none, it has no diary."""
        return makers_of(self.bookable)

    @property
    def now(self) -> datetime:
        return local_time(time.time(), self.service)

    @property
    def chat_link(self) -> str:
        return chat_link(self.listing)

    def page(self, template: str, **context: object) -> str:
        id, hosted = self.listing.id, self.service.hosted
        tabs = {"services.overview": "Overview"}
        if self.makers:
            tabs["diary.show"] = "Diary"
        # Requests that came before the owner moved to a system of their own stay within reach.
        if hosted or studio().hosted.page(id, limit=1):
            tabs["inbox.show"] = "Requests"
        tabs["questions.show"] = "Questions"
        if "inbox.show" in tabs:
            tabs["notifications.show"] = "Notifications"
        if not hosted or studio().vault.describe(id):
            tabs["keys.show"] = "Keys"
        return render_template(
            f"service/{template}.html",
            listing=self.listing,
            service=self.service,
            makers=self.makers,
            alarms=alarms_of(id),
            misfits=misfitting_since(request.args.get("since", 0, type=int), self.bookable),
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
    return Published(
        listing, service, document, Unanswered(studio().store).of(listing.id), as_hosted(service)
    )


def public_address() -> str:
    """What a link begins with that is opened from elsewhere."""
    return studio().hosted.public_url or request.host_url.rstrip("/")


def chat_link(listing: Listing) -> str:
    return f"{request.host_url}?service={listing.id}"
