"""What each mail says."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from pptalk.hosted.clock import zone_of
from pptalk.hosted.reasons import reason_of
from pptalk.hosted.records import STANDING, HostedRequest
from pptalk.hosted.replies import private_link
from pptalk.hosted.summaries import details_of, long_day, name_of, operation_of, readable, sentence
from pptalk.spec.bookings.booking_fields import booking_fields
from pptalk.spec.bookings.hosting import CLOCKS_FIELD
from pptalk.spec.model import Json, Service
from pptalk.telling.addresses import one_line
from pptalk.telling.caps import CONFIRMED, UNCONFIRMED


class Words(NamedTuple):
    subject: str
    text: str


# By kind of letter: the subject, and the first sentences.
_TO_THE_CUSTOMER = {
    "booked": Words("Booked: {business}{on}", "You are booked at {business}{for_when}."),
    "received": Words("Request received: {business}{on}", "{business} has received your request{for_when}."),
    "changed": Words("Changed: {business}{on}", "{before_the_deed} changed{after_the_deed}."),
    "cancelled": Words("Cancelled: {business}{on}", "{before_the_deed} cancelled{after_the_deed}."),
    "waiting": Words(
        "On the waiting list: {business}{on}",
        "You are on the waiting list at {business}{for_when}. This is not a booking yet: "
        "if a place comes free, we will write to offer it to you.",
    ),
    "offered": Words(
        "A place is free: {business}{on}",
        "A place has come free at {business}{for_when}. It is held for you until {deadline}, "
        "and is yours only if you accept it by then.",
    ),
    "lapsed": Words(
        "Offer ended: {business}{on}",
        "The place that {business} held for you was not accepted in time, so it has been released. "
        "You are no longer on the waiting list, and are welcome to book again.",
    ),
    "reminder": Words(
        "Reminder: {business}{on}", "This is a reminder of your {thing} at {business}{for_when}."
    ),
}
_TO_THE_OWNER = {
    "booked": Words("New booking: {customer}{on}", "{customer} has booked at {business}{for_when}."),
    "received": Words("New request: {customer}{on}", "{customer} has sent {business} a request{for_when}."),
    "changed": Words("Changed: {customer}{on}", "{customer} has changed their {thing} at {business}."),
    "cancelled": Words("Cancelled: {customer}{on}", "{customer} has cancelled their {thing} at {business}."),
    "waiting": Words(
        "Waiting list: {customer}{on}", "{customer} has joined the waiting list at {business}{for_when}."
    ),
    "noted": Words("Follow-up: {customer}{on}", "{customer} has written about their {thing} at {business}."),
}
_CONTACT_FACTS = ("address", "phone", "telephone", "phone number")
_LONGEST_VALUE = 4000


def to_the_customer(
    kind: str, booking: HostedRequest, previous: HostedRequest | None, service: Service, public_url: str
) -> Words:
    subject, opening = (
        text.format_map(_facts(booking, previous, service)) for text in _TO_THE_CUSTOMER[kind]
    )
    name = one_line(name_of(booking, service), 60)
    facts = {name.casefold(): text for name, text in service.facts.items()}
    signature = [service.name, *(facts[name] for name in _CONTACT_FACTS if name in facts)]
    text = _paragraphs(
        f"Hello {name}," if name else "Hello,",
        opening,
        _news(kind, booking, previous, service),
        _details(booking, service, for_the_customer=True),
        _next_step(booking, private_link(booking, public_url) if public_url else ""),
        "\n".join(map(one_line, signature)),
    )
    return Words(subject, text)


def to_the_owner(
    kind: str, booking: HostedRequest, previous: HostedRequest | None, service: Service, *,
    studio_link: str, confirming_link: str,
) -> Words:  # fmt: skip
    subject, opening = (text.format_map(_facts(booking, previous, service)) for text in _TO_THE_OWNER[kind])
    text = _paragraphs(
        opening,
        _news(kind, booking, previous, service),
        _details(booking, service, for_the_customer=False),
        studio_link and f"See it in the studio:\n{studio_link}",
        _confirming(service, confirming_link),
    )
    return Words(subject, text)


def about_the_cap(service: Service, *, studio_link: str, confirming_link: str) -> Words:
    name = one_line(service.name)
    text = _paragraphs(
        f"This address has had all the emails that it gets in one day. {name} is still taking bookings, "
        "and the rest of today's are in the diary." + f"\n{studio_link}" * bool(studio_link),
        _confirming(service, confirming_link),
    )
    return Words(f"{name}: the rest of today's bookings are in the diary", text)


def about_the_address(service: Service, confirming_link: str) -> Words:
    name = one_line(service.name)
    text = _paragraphs(f"{name} sends news of its bookings here.", _confirming(service, confirming_link))
    return Words(f"Confirm your address: {name}", text)


def _facts(booking: HostedRequest, previous: HostedRequest | None, service: Service) -> dict[str, str]:
    business, state = one_line(service.name), (previous or booking).state
    thing = "request" if state == "received" else "booking" if state == "booked" else "waiting-list place"
    is_the_owners = booking.history[-1].by == "owner"
    deadline = datetime.fromtimestamp(booking.offered_until, zone_of(service))
    start = _moment(booking.timing.start) if booking.timing.start else ""
    return {
        "business": business,
        "customer": one_line(name_of(booking, service), 60) or "A customer",
        "thing": thing,
        "before_the_deed": f"{business} has" if is_the_owners else f"Your {thing} at {business} has been",
        "after_the_deed": f" your {thing}" * is_the_owners,
        "on": f", {start}" if start else f" ({booking.reference})",
        "for_when": f" for {start}" * bool(start),
        "deadline": f"{_moment(f'{deadline:%Y-%m-%dT%H:%M}')} ({service.zone or 'UTC'} time)",
    }


def _news(kind: str, booking: HostedRequest, previous: HostedRequest | None, service: Service) -> str:
    """What the event itself brought: the old beside the new, or the words that came with it."""
    if kind == "cancelled" and booking.history[-1].by == "owner":
        return (
            reason := reason_of(booking)
        ) and f"They gave this reason: “{one_line(reason, _LONGEST_VALUE)}”"
    if kind in ("cancelled", "noted"):
        return _pairs((label, new) for label, _, new in booking.history[-1].changes)
    if kind != "changed" or previous is None:
        return ""
    labels, of_its_time = {**previous.labels, **booking.labels}, _time_fields(booking, service)
    moved = [("Was", _when(previous, service)), ("Now", _when(booking, service))]
    others = [
        (label, f"was {readable(old) or 'empty'}, now {readable(new) or 'empty'}")
        for name, label in labels.items()
        if name not in of_its_time and (old := previous.values.get(name)) != (new := booking.values.get(name))
    ]
    return "What changed\n" + _pairs([*moved * (booking.timing != previous.timing), *others])


def _details(booking: HostedRequest, service: Service, *, for_the_customer: bool) -> str:
    given = [(own.label, own.text) for own in details_of(booking, service, for_the_customer=for_the_customer)]
    pairs = [("Reference", booking.reference), ("When", _when(booking, service)), *given]
    return f"{one_line(booking.task)}\n{_pairs(pairs)}".lstrip("\n")


def _next_step(booking: HostedRequest, link: str) -> str:
    if booking.state not in {*STANDING, "waiting", "offered"}:
        return ""
    if booking.state == "offered":
        by_chat = "To accept it, say so in the chat and give your reference."
        return f"Accept or decline it here:\n{link}" if link else by_chat
    if not link:
        return "Please quote your reference if you get in touch, as you should if any detail above is wrong."
    return (
        "To see, change or cancel it, use this private link. It is also where you correct your own details, "
        f"such as a mistyped phone number. Please keep it to yourself.\n{link}"
    )


def _confirming(service: Service, link: str) -> str:
    return link and (
        f"Is {one_line(service.name)} your business? Confirm this address to get up to {CONFIRMED:,} "
        f"of these emails a day, rather than {UNCONFIRMED}. If it is not yours, do nothing.\n{link}"
    )


def _time_fields(booking: HostedRequest, service: Service) -> set[str]:
    operation = operation_of(booking, service)
    return {*booking_fields(operation).names, CLOCKS_FIELD} if operation and booking.timing.start else set()


def _when(booking: HostedRequest, service: Service) -> str:
    start, end, _ = booking.timing
    if not start:
        return ""
    until = f" until {end[11:] if end[:10] == start[:10] and 'T' in end else _moment(end)}" if end else ""
    notes = [booking.values.get(CLOCKS_FIELD), service.zone and "T" in start + end and f"{service.zone} time"]
    return _moment(start) + until + "".join(f" ({note})" for note in notes if note)


def _moment(written: str) -> str:
    """With its year, which a conversation can leave out and a mail that is kept cannot."""
    moment = datetime.fromisoformat(written)
    return long_day(moment) + f" at {moment:%H:%M}" * ("T" in written)


def _pairs(pairs: Iterable[tuple[str, Json]]) -> str:
    return "\n".join(line for label, value in pairs for line in _pair(one_line(label), readable(value)))


def _pair(label: str, value: str) -> Iterator[str]:
    """Further lines are set in, so that nothing a customer types can pass for the mail's own words."""
    for number, line in enumerate(value.strip().splitlines()):
        shown = one_line(line, _LONGEST_VALUE)
        yield f"      {shown}" if number else f"  {sentence(label)}: {shown}"


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs)) + "\n"
