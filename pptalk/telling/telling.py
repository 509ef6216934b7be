"""Mail and webhooks as the rest of the platform sees them."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import get_args

from pptalk.hosted import HostedRequests
from pptalk.store.contract import Store
from pptalk.telling.addresses import checked_address
from pptalk.telling.caps import CONFIRMED, UNCONFIRMED
from pptalk.telling.courier import Courier
from pptalk.telling.keys import Keys, Locked
from pptalk.telling.letters import Carrier, Channel, Letter, letter_key
from pptalk.telling.mail import Mail, MailCarrier
from pptalk.telling.notices import OutboxNotices
from pptalk.telling.outbox import Outbox
from pptalk.telling.owners import Owners
from pptalk.telling.parties import AccountAddress
from pptalk.telling.preferences import PREFERENCES, Preferences, change_preferences, preferences_of
from pptalk.telling.reminders import Reminders
from pptalk.telling.reports import Delivery, Health, delivery_of, health_of
from pptalk.telling.webhooks import Poster, WebhookCarrier, new_secret


@dataclass(frozen=True, slots=True)
class NotificationSettings:
    wants_mail: bool
    chosen_address: str  # empty for the usual one
    usual_address: str  # the document's contact, else the account's; empty if there is neither
    is_confirmed: bool  # the one in use
    mails_a_day: int
    webhook_url: str
    contact: str  # the document's, which takes customers' replies if there is one
    reply_address: str  # empty if their replies reach nobody at the business

    @property
    def address(self) -> str:
        return self.chosen_address or self.usual_address


class Telling:
    """It does not ask whose a service is. A ValueError from any method holds a sentence for the owner."""

    def __init__(
        self, store: Store, key: bytes, poster: Poster, *, mail: Mail | None = None, public_url: str = "",
        account_address: AccountAddress = lambda owner: "", clock: Callable[[], float] = time.time,
    ) -> None:  # fmt: skip
        """Nothing leaves until `courier` is started."""
        self._store, self._poster, self._keys, self._outbox = store, poster, Keys(key), Outbox(store, clock)
        self.has_mail, self.public_url = mail is not None, public_url
        self.owners = Owners(store, self._keys, account_address)
        notices = OutboxNotices(store, Reminders(store, self._outbox), has_mail=self.has_mail)
        self.hosted = HostedRequests(store, notices, public_url, has_mail=self.has_mail)
        carriers: dict[Channel, Carrier] = {"webhook": WebhookCarrier(store, self._keys, poster)}
        if mail:
            carriers["mail"] = MailCarrier(store, self._outbox, self._keys, self.owners, mail, public_url)
        self.courier = Courier(store, self._outbox, self.hosted.desk, carriers)

    def settings(self, service_id: str) -> NotificationSettings:
        wanted, owner = preferences_of(self._store, service_id), self.owners.of(service_id)
        usual, is_confirmed = (owner.business.usual_address, owner.is_confirmed) if owner else ("", False)
        most = CONFIRMED if is_confirmed else UNCONFIRMED
        contact, replies = (owner.business.contact, owner.reply_address) if owner else ("", "")
        return NotificationSettings(
            wanted.wants_mail, wanted.address, usual, is_confirmed, most, wanted.webhook_url, contact, replies
        )

    def set_owner_mail(
        self, service_id: str, address: str = "", *, wanted: bool = True, takes_replies: bool = False
    ) -> None:
        """With no `address`, it goes to the usual one. Customers see it only with `takes_replies`."""
        address = checked_address(address) if address.strip() else ""
        shown = (address or self.settings(service_id).usual_address) if takes_replies else ""
        change_preferences(
            self._store,
            service_id,
            lambda old: replace(old, address=address, wants_mail=wanted, reply_address=shown),
        )
        self._hurry(service_id, "mail")

    def send_confirming_link(self, service_id: str) -> str:
        """The key of its delivery. Asking again within the minute sends no second one."""
        self._require_mail()
        if not self.public_url:
            raise ValueError("This site's email has no links. Whoever runs it can set PPTALK_PUBLIC_URL.")
        owner = self.owners.of(service_id)
        if owner is None or not (owner.wants_mail and owner.address):
            raise ValueError("Say where your email is to go first.")
        if owner.is_confirmed:
            raise ValueError(f"{owner.address} is confirmed already.")
        now, content = self._outbox.clock(), {"mailbox": owner.token}
        minute = int(now // 60)
        key = letter_key(minute * 60_000_000, minute, owner.token)
        self._outbox.add(Letter(key, service_id, "owner", "confirming", now, content=content))
        return key

    def set_webhook(self, service_id: str, url: str) -> None:
        """Another address keeps the secret, and gets the events that are waiting. An empty one ends both."""
        if url := url.strip():
            self._poster.check(url)

        def changed(old: Preferences) -> Preferences:
            sealed = url and (old.sealed_secret or self._keys.seal(service_id, new_secret()))
            return replace(old, webhook_url=url, sealed_secret=sealed)

        change_preferences(self._store, service_id, changed)
        self._hurry(service_id, "webhook")

    def webhook_secret(self, service_id: str) -> str:
        """Empty with no webhook, and also if the platform's secret key has changed: then roll it."""
        try:
            return str(self._keys.unseal(service_id, preferences_of(self._store, service_id).sealed_secret))
        except Locked:
            return ""

    def roll_webhook_secret(self, service_id: str) -> str:
        """The old one signs nothing more."""
        self._require_a_webhook(service_id)
        sealed = self._keys.seal(service_id, secret := new_secret())
        change_preferences(self._store, service_id, lambda old: replace(old, sealed_secret=sealed))
        return secret

    def send_test_event(self, service_id: str) -> str:
        """The key of its delivery, which is tried once."""
        self._require_a_webhook(service_id)
        now = self._outbox.clock()
        self._outbox.add(Letter(key := _new_key(now), service_id, "webhook", "test", now))
        return key

    def send_plain_mail(self, address: str, subject: str, text: str, *, good_for: float = 3600) -> None:
        """For mail that belongs to no booking. It waits encrypted, and vanishes after `good_for` seconds."""
        self._require_mail()
        key = _new_key(now := self._outbox.clock())
        content = {"sealed": self._keys.seal(key, [checked_address(address), subject, text])}
        self._outbox.add(Letter(key, "", "anyone", "plain", now, content=content, good_until=now + good_for))

    def health(self, service_id: str) -> Health:
        return Health(*(health_of(self._outbox, service_id, channel) for channel in get_args(Channel)))

    def deliveries(self, service_id: str, *, after: str = "", limit: int = 50) -> list[Delivery]:
        """The newest first, from the one past the key `after`."""
        return list(map(delivery_of, self._outbox.recent(service_id, after=after, limit=limit)))

    def send_again(self, service_id: str, key: str) -> None:
        letter = self._outbox.get(key)
        if letter is None or letter.service != service_id or not delivery_of(letter).can_be_sent_again:
            raise ValueError("That message is no longer waiting to be sent again.")
        if letter.state == "failed" and letter.to == "customer" and (then := letter.snapshot()):
            now = self.hosted.desk.shelf.get(service_id, letter.booking)
            if now and (now.state, now.values) != (then.state, then.values):
                raise ValueError("The booking has changed since, so that email would mislead the customer.")
        first = self._outbox.first_in_line(letter) if letter.state == "pending" else None
        self._outbox.hurry(first or letter)

    def outcome(self, service_id: str, key: str, *, patience: float) -> Delivery | None:
        """Tries it at once if it is due, and waits at most so many seconds. None if it proved needless."""
        letter = self._outbox.get(key)
        if letter is None or letter.service != service_id:
            return None
        if letter.state == "pending":
            self.courier.send_now(self._outbox.first_in_line(letter) or letter, patience)
            letter = self._outbox.get(key) or letter
        return None if letter.state == "dropped" else delivery_of(letter)

    def dismiss_warnings(self, service_id: str, only: Channel | None = None) -> None:
        """What has failed or been withheld so far no longer counts in `health`, and stays in `deliveries`."""
        for channel in (only,) if only else get_args(Channel):
            for trouble in ("failed", "withheld"):
                for letter in self._outbox.troubled(service_id, channel, trouble):
                    self._outbox.dismiss(letter)

    def _hurry(self, service_id: str, channel: Channel) -> None:
        for letter in self._outbox.troubled(service_id, channel, "failing"):
            if letter.to != "customer":
                self._outbox.hurry(letter)

    def _require_mail(self) -> None:
        if not self.has_mail:
            raise ValueError("This site sends no email. Whoever runs it can set PPTALK_SMTP_URL.")

    def _require_a_webhook(self, service_id: str) -> None:
        if not preferences_of(self._store, service_id).webhook_url:
            raise ValueError("Give the webhook's address first.")


def forget_telling(store: Store, service_id: str) -> None:
    """Its letters, reminders and settings. The caps go on counting, or deleting would be a way round them."""
    outbox = Outbox(store)
    Reminders(store, outbox).forget(service_id)
    outbox.forget(service_id)
    store.delete(PREFERENCES, service_id)


def _new_key(now: float) -> str:
    return letter_key(int(now * 1e6), secrets.token_hex())
