"""Words and a booking, as a message that any mail program can read."""

from __future__ import annotations

from datetime import UTC, datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP

from icalendar import vCalAddress

from pptalk.hosted.calendars import calendar_of, event_of
from pptalk.hosted.records import HostedRequest
from pptalk.spec.model import Service
from pptalk.telling.addresses import named, one_line
from pptalk.telling.letters import Letter
from pptalk.telling.wording import Words

_POLICY = SMTP.clone(cte_type="7bit")  # not every server takes eight


def message_of(
    letter: Letter, words: Words, sender: Address, to: str, reply_to: Address | None = None
) -> EmailMessage:
    """A second attempt has the same Message-ID, by which mail programs know a copy."""
    message = EmailMessage(_POLICY)
    message["From"], message["To"] = sender, named(to)
    if reply_to and reply_to.username and reply_to.addr_spec.isascii():
        message["Reply-To"] = reply_to
    message["Subject"] = one_line(words.subject)
    message["Date"] = datetime.fromtimestamp(letter.queued, UTC)
    message["Message-ID"] = f"<{letter.key}@{sender.domain}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(words.text.encode(errors="replace").decode())
    return message


def attach_calendar(
    message: EmailMessage, booking: HostedRequest, service: Service, organizer: Address, attendee: Address
) -> None:
    method = "CANCEL" if booking.state == "cancelled" else "REQUEST"
    # Calendars get shared, so the private link stays out of them.
    description = f"{one_line(booking.task)}\nReference: {booking.reference}"
    event = event_of(booking, service, one_line(service.name), description)
    event.add("organizer", vCalAddress(f"mailto:{organizer.addr_spec}"), _name(organizer))
    taking_part = {"partstat": "ACCEPTED", "role": "REQ-PARTICIPANT", "rsvp": "FALSE"}
    event.add("attendee", vCalAddress(f"mailto:{attendee.addr_spec}"), _name(attendee) | taking_part)
    message.add_attachment(
        calendar_of([event], method=method), "text", "calendar", filename="booking.ics",
        params={"method": method, "charset": "utf-8"},
    )  # fmt: skip


def _name(address: Address) -> dict[str, str]:
    return {"cn": address.display_name} if address.display_name else {}
