"""A booking as its customer finds it: how it stands, and what they may do with it."""

from __future__ import annotations

import time
from dataclasses import dataclass
from datetime import datetime

from flask import abort, render_template

from pptalk.hosted import summaries
from pptalk.hosted.availability import booked_span
from pptalk.hosted.clock import on_the_clock
from pptalk.hosted.contacts import contacts_of
from pptalk.hosted.desk import Act
from pptalk.hosted.private_page.context import business, parts
from pptalk.hosted.records import STANDING, HostedRequest, State
from pptalk.spec.model import Service


@dataclass(frozen=True, slots=True)
class Visit:
    booking: HostedRequest
    service: Service
    is_paused: bool
    now: datetime

    @property
    def act(self) -> Act:
        return Act("customer", self.now)

    @property
    def state(self) -> State:
        """An offer is over when its time is up, though that be not yet written."""
        is_up = self.booking.state == "offered" and self.booking.offered_until <= self.now.timestamp()
        return "lapsed" if is_up else self.booking.state

    @property
    def is_past(self) -> bool:
        if not self.booking.timing.start:
            return False
        return booked_span(self.booking, self.service).end <= on_the_clock(self.now, self.service)

    @property
    def may_cancel(self) -> bool:
        return self.state in {*STANDING, "waiting", "offered"} and not self.is_past

    @property
    def may_change(self) -> bool:
        is_still_taken = summaries.operation_of(self.booking, self.service) is not None
        return self.may_cancel and self.state != "offered" and is_still_taken and self.service.hosted

    def page(self, template: str, **context: object) -> str:
        booking, service = self.booking, self.service
        return render_template(
            template,
            visit=self,
            booking=booking,
            service=service,
            token=booking.token,
            when=summaries.when_of(booking, service) if booking.timing.start else None,
            details=summaries.details_of(booking, service, for_the_customer=True),
            deadline=summaries.stamp(booking.offered_until, service),
            contacts=list(contacts_of(service)),
            **context,
        )


def visit_by(token: str) -> Visit:
    shelf = parts().hosted.desk.shelf
    found = shelf.by_token(token) or abort(404)
    service, is_paused = business(found.service)
    shelf.make_ready(service)  # which finishes any change that a dead worker left half written
    booking = shelf.get(service.id, found.key) or abort(404)
    return Visit(booking, service, is_paused, summaries.local_time(time.time(), service))
