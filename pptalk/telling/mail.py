"""Sends a letter as mail: finds the address, minds the caps, and hands the message to a server."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from email.headerregistry import Address
from email.message import EmailMessage

from pptalk.hosted.records import STANDING
from pptalk.hosted.shelf import Shelf
from pptalk.hosted.summaries import customers_address, name_of
from pptalk.listings import stored_service
from pptalk.spec.bookings.hosting import makers_of
from pptalk.store.contract import Store
from pptalk.telling import wording
from pptalk.telling.addresses import named, usable_address
from pptalk.telling.caps import Caps
from pptalk.telling.confirming import PREFIX
from pptalk.telling.keys import Keys, Locked
from pptalk.telling.letters import Letter, Needless, Refused, Withheld, letter_key
from pptalk.telling.messages import attach_calendar, message_of
from pptalk.telling.outbox import Outbox
from pptalk.telling.owners import Owner, Owners
from pptalk.telling.reminders import Reminders


@dataclass(frozen=True, slots=True)
class Mail:
    sender: Address
    send: Callable[[EmailMessage], None]  # raises Undelivered


class MailCarrier:
    def __init__(
        self, store: Store, outbox: Outbox, keys: Keys, owners: Owners, mail: Mail, public_url: str
    ) -> None:
        self._store, self._outbox, self._keys, self._owners = store, outbox, keys, owners
        self._caps, self._reminders = Caps(store, keys, outbox.clock), Reminders(store, outbox)
        self._send, self._public_url = mail.send, public_url
        self._sender = named(mail.sender.addr_spec, mail.sender.display_name or "PPTalk")

    def __call__(self, letter: Letter) -> None:
        if letter.to == "anyone":
            self._send(self._plain(letter))
            return
        owner = self._owners.of(letter.service)
        if owner is None or self._is_about_nothing(letter):
            raise Needless
        self._send((self._to_the_owner if letter.to == "owner" else self._to_the_customer)(letter, owner))

    def _is_about_nothing(self, letter: Letter) -> bool:
        """An owner who cancels a booking and deletes it at once still wants its customer to know."""
        if not letter.booking or letter.kind == "cancelled":
            return False
        return Shelf(self._store).get(letter.service, letter.booking) is None

    def _plain(self, letter: Letter) -> EmailMessage:
        try:
            address, subject, text = self._keys.unseal(letter.key, letter.content["sealed"])
        except Locked:
            raise Needless from None
        if self._outbox.clock() >= letter.good_until:
            raise Needless
        self._count(letter, address)
        return message_of(letter, wording.Words(subject, text), self._sender, address)

    def _to_the_customer(self, letter: Letter, owner: Owner) -> EmailMessage:
        is_a_reminder = letter.kind == "reminder"
        booking = self._reminders.booking_if_it_holds(letter) if is_a_reminder else letter.snapshot()
        service, previous = stored_service(self._store, letter.service), letter.snapshot("previous")
        if booking is None or not (given := customers_address(booking, service)):
            raise Needless
        if not (address := usable_address(given)):
            raise Refused("What the customer gave is not an email address.")
        self._count(letter, address)
        words = wording.to_the_customer(letter.kind, booking, previous, service, self._public_url)
        sender = named(self._sender.addr_spec, f"{service.name[:40]} via {self._sender.display_name}")
        business = named(owner.reply_address, service.name) if owner.reply_address else None
        message = message_of(letter, words, sender, address, business)
        is_in_their_calendar = any(each and each.state in STANDING for each in (booking, previous))
        if is_in_their_calendar and booking.timing.start and not is_a_reminder:
            customer = named(address, name_of(booking, service))
            attach_calendar(message, booking, service, business or sender, customer)
        return message

    def _to_the_owner(self, letter: Letter, owner: Owner) -> EmailMessage:
        if not (owner.wants_mail and owner.address):
            raise Needless
        service, booking, root = (
            stored_service(self._store, letter.service),
            letter.snapshot(),
            self._public_url,
        )
        has_a_diary = bool(makers_of(service))
        links = {
            "studio_link": root and f"{root}/studio/services/{service.id}" + "/diary" * has_a_diary,
            "confirming_link": ""
            if owner.is_confirmed
            else root and f"{root}{PREFIX}/{service.id}/{owner.token}",
        }
        if booking is None:
            if owner.token != letter.content["mailbox"]:  # or changing the address would get round its cap
                raise Needless
            if letter.kind == "capped":
                words = wording.about_the_cap(service, **links)
            elif owner.is_confirmed:
                raise Needless
            else:
                self._count_for_the_owner(letter, owner)
                words = wording.about_the_address(service, links["confirming_link"])
            return message_of(letter, words, self._sender, owner.address)
        self._count_for_the_owner(letter, owner)
        words = wording.to_the_owner(letter.kind, booking, letter.snapshot("previous"), service, **links)
        theirs = usable_address(customers_address(booking, service))
        customer = named(theirs, name_of(booking, service)) if theirs else None
        return message_of(letter, words, self._sender, owner.address, customer)

    def _count(self, letter: Letter, address: str) -> None:
        if not self._caps.admits_for_a_customer(letter, address):
            raise Withheld("The customer's address has had as much mail as one address gets in a day.")

    def _count_for_the_owner(self, letter: Letter, owner: Owner) -> None:
        verdict = self._caps.verdict_for_an_owner(letter, owner.address, is_confirmed=owner.is_confirmed)
        if verdict == "first over":
            key, content = letter_key(int(letter.queued * 1e6), letter.key), {"mailbox": owner.token}
            self._outbox.add(Letter(key, letter.service, "owner", "capped", letter.queued, content=content))
        if verdict != "within":
            fix = " To get more, confirm it by the link in any of those emails." * (not owner.is_confirmed)
            raise Withheld(f"Your address has had as much mail as it gets in a day.{fix}")
