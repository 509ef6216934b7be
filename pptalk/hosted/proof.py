"""Whether whoever quotes a reference is the one who booked."""

from __future__ import annotations

import hmac
import time
import unicodedata
from collections.abc import Mapping
from functools import partial

from pptalk.hosted.contacts import contacts_of
from pptalk.hosted.desk import SHORT_REFERENCE
from pptalk.hosted.records import HostedRequest
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.summaries import operation_of
from pptalk.spec.bookings.booking_fields import proof_field, proof_fields
from pptalk.spec.bookings.hosting import REFERENCE_FIELD
from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.spec.words import listed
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
        len(booking.reference) > SHORT_REFERENCE
        or any(proves(asked, values, booking, service) for asked in proof_fields(maker))
    ):
        count({"wrong": -1})
        return booking
    detail = _not_opened(service, maker)
    raise HostedRefusal(detail, REFERENCE_FIELD, 404, **({"errors": {proof.name: detail}} if proof else {}))


def proves(asked: Field, values: Mapping[str, Json], booking: HostedRequest, service: Service) -> bool:
    known, given = (
        _plain(_held(asked, booking, service), asked.kind),
        _plain(values.get(asked.name), asked.kind),
    )
    if asked.kind is Kind.PHONE:
        digits = max(min(len(known), len(given), _MOST_DIGITS), _FEWEST_DIGITS)
        known, given = known[-digits:], given[-digits:]
    return bool(known) and hmac.compare_digest(known.encode(), given.encode())


def _held(asked: Field, booking: HostedRequest, service: Service) -> Json:
    """One kind of booking is not opened by another's proof, if that is only a name."""
    maker = operation_of(booking, service)
    alike = (
        booking.values.get(own.name)
        for own in (proof_fields(maker) if maker else ())
        if own.kind is asked.kind
    )
    is_weaker = asked.kind is Kind.PERSON and maker is not None and proof_field(maker) is not None
    return next(filter(None, alike), None if is_weaker else booking.values.get(asked.name))


def _not_opened(service: Service, maker: Operation) -> str:
    """The same words for a wrong reference, a wrong detail, and a detail that the booking lacks."""
    proof, name = proof_field(maker), service.name
    phone = next((f" on {own.text}" for own in contacts_of(service) if own.label == "Phone"), "")
    others = listed(own.label for own in proof_fields(maker) if own is not proof)
    besides = f" The {others} that you gave will do too." * bool(others)
    ways = f"use your private link to it, or ask {name}{phone}"
    if proof is None:
        return f"{name} has no booking that this reference opens.{besides} If the reference is right, {ways}."
    return (
        f"{name} has no booking with that reference and {proof.label}.{besides} If your booking has no "
        f"{proof.label}, or a wrong one, {ways}: either way you can correct it."
    )


def _plain(value: Json, kind: Kind) -> str:
    text = unicodedata.normalize("NFKD", str(value or "")).casefold()
    if kind is Kind.PHONE:
        return "".join(filter(str.isdigit, text)).lstrip("0")
    return text.strip() if kind is Kind.EMAIL else "".join(filter(str.isalnum, text))
