"""The bookings that no longer fit once a business is published anew, as its owner is shown them."""

from __future__ import annotations

import time
from typing import NamedTuple

from oas_converter.studio.context import as_owner, studio
from pptalk.hosted.misfits import misfits
from pptalk.hosted.records import HostedRequest
from pptalk.hosted.summaries import local_time, name_of, when_of
from pptalk.listings import UnknownService
from pptalk.spec.bookings.hosting import as_hosted
from pptalk.spec.documents.validation import mended
from pptalk.spec.model import Service
from pptalk.spec.operations.reading import read_service

_WHY = {
    "closed": "you are closed then",
    "closure": "it runs into your closed dates",
    "last_start": "it starts too near closing",
    "full": "more is booked then than you have places for",
}


class Misfitting(NamedTuple):
    booking: HostedRequest
    name: str
    when: str
    why: str


def misfitting_since(revision: int, after: Service) -> list[Misfitting]:
    """Of the signed-in owner's service. `after` is from `as_hosted`, and need not be published yet."""
    if not (revision > 0 and after.hosted):
        return []
    try:
        document = studio().registry.get(after.id, by=as_owner(), revision=revision)
    except UnknownService:  # it has dropped out of the history
        return []
    before = as_hosted(read_service(mended(document).document, id=after.id, revision=revision))
    found = misfits(studio().hosted.desk.shelf, before, after, local_time(time.time(), after))
    return [
        Misfitting(
            own, name_of(own, after) or own.task, ", ".join(filter(None, when_of(own, after))), _WHY[why]
        )
        for own, why in found
    ]
