"""Whether whoever quotes a reference is the one who booked."""

from __future__ import annotations

import hmac
import time
import unicodedata
from collections.abc import Mapping
from functools import partial

from pptalk.hosted.availability import maker_of
from pptalk.hosted.desk import SHORT_REFERENCE
from pptalk.hosted.records import HostedRequest
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.shelf import Shelf
from pptalk.spec.booking_fields import proof_field
from pptalk.spec.hosting import REFERENCE_FIELD
from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.store.contract import Store

GUESSES = "hosted_guesses"
MOST_GUESSES = 12  # in an hour, at one reference
# A number is the same with or without its country's code, so only its last digits count.
_FEWEST_DIGITS, _MOST_DIGITS = 7, 9


def proven_booking(
    store: Store, service: Service, maker: Operation, values: Mapping[str, Json]
) -> HostedRequest:
    """Raises HostedRefusal, which does not tell a wrong reference from a wrong detail."""
    reference = _plain(values.get(REFERENCE_FIELD), Kind.REFERENCE)[:40]
    counter, proof = f"{service.id}/{reference}", proof_field(maker)
    count = partial(store.add, GUESSES, counter, expires_at=time.time() + 3600)
    # Counted before it is judged, or guesses that come together would all get past the limit.
    if count({"wrong": 1})["wrong"] > MOST_GUESSES:
        detail = (
            f"There have been too many tries at that booking. Use its private link, or ask {service.name}."
        )
        raise HostedRefusal(detail, status=429)
    booking = Shelf(store).by_reference(service.id, reference)
    if booking and (
        len(booking.reference) > SHORT_REFERENCE or (proof and _proves(proof, values, booking, service))
    ):
        count({"wrong": -1})
        return booking
    if proof is None:
        raise HostedRefusal(f"{service.name} has no booking that this reference opens.", REFERENCE_FIELD)
    detail = f"{service.name} has no booking with that reference and {proof.label}."
    raise HostedRefusal(detail, REFERENCE_FIELD, errors={proof.name: detail})


def _proves(asked: Field, values: Mapping[str, Json], booking: HostedRequest, service: Service) -> bool:
    """One kind of booking is not opened by another's proof, which may be only a name."""
    maker = maker_of(booking, service) or service.operations.get(booking.operation)
    own = proof_field(maker) if maker else None
    own = own if own and booking.values.get(own.name) else asked
    known, given = _plain(booking.values.get(own.name), own.kind), _plain(values.get(asked.name), own.kind)
    if own.kind is Kind.PHONE:
        digits = max(min(len(known), len(given), _MOST_DIGITS), _FEWEST_DIGITS)
        known, given = known[-digits:], given[-digits:]
    return own.kind is asked.kind and bool(known) and hmac.compare_digest(known.encode(), given.encode())


def _plain(value: Json, kind: Kind) -> str:
    text = unicodedata.normalize("NFKD", str(value or "")).casefold()
    if kind is Kind.PHONE:
        return "".join(filter(str.isdigit, text)).lstrip("0")
    return text.strip() if kind is Kind.EMAIL else "".join(filter(str.isalnum, text))
