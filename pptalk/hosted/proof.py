"""Whether whoever quotes a reference is the one who booked."""

from __future__ import annotations

import hmac
import time
import unicodedata
from collections.abc import Mapping

from pptalk.hosted.desk import SHORT_REFERENCE
from pptalk.hosted.records import HostedRequest
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.shelf import Shelf
from pptalk.spec.booking_fields import proof_field
from pptalk.spec.hosting import REFERENCE_FIELD
from pptalk.spec.model import Json, Kind, Operation, Service
from pptalk.store.contract import Store

GUESSES = "hosted_guesses"
MOST_GUESSES = 12  # in an hour, at one reference
_SIGNIFICANT_DIGITS = 9  # a number is the same with or without its country's code


def proven_booking(
    store: Store, service: Service, maker: Operation, values: Mapping[str, Json]
) -> HostedRequest:
    """Raises HostedRefusal, which does not tell a wrong reference from a wrong detail."""
    reference = _plain(values.get(REFERENCE_FIELD), Kind.REFERENCE)[:40]
    counter, proof = f"{service.id}/{reference}", proof_field(maker)
    if store.add(GUESSES, counter, {}).get("wrong", 0) >= MOST_GUESSES:
        detail = (
            f"There have been too many tries at that booking. Use its private link, or ask {service.name}."
        )
        raise HostedRefusal(detail, status=429)
    booking = Shelf(store).by_reference(service.id, reference)
    if booking and len(booking.reference) > SHORT_REFERENCE:
        return booking
    if booking and proof:
        known, given = (_plain(each.get(proof.name), proof.kind) for each in (booking.values, values))
        if known and hmac.compare_digest(known.encode(), given.encode()):
            return booking
    store.add(GUESSES, counter, {"wrong": 1}, expires_at=time.time() + 3600)
    if proof is None:
        raise HostedRefusal(f"{service.name} has no booking that this reference opens.", REFERENCE_FIELD)
    detail = f"{service.name} has no booking with that reference and {proof.label}."
    raise HostedRefusal(detail, REFERENCE_FIELD, errors={proof.name: detail})


def _plain(value: Json, kind: Kind) -> str:
    text = unicodedata.normalize("NFKD", str(value or "")).casefold()
    if kind is Kind.PHONE:
        return "".join(filter(str.isdigit, text))[-_SIGNIFICANT_DIGITS:]
    return text.strip() if kind is Kind.EMAIL else "".join(filter(str.isalnum, text))
