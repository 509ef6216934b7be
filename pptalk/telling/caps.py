"""How much mail one mailbox gets in a day, so that nobody can use the platform to flood it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from pptalk.store.contract import Conflict, Store
from pptalk.telling.addresses import mailbox_of
from pptalk.telling.keys import Keys
from pptalk.telling.letters import DAY, Letter

TALLIES = "mail_tallies"
FROM_ONE_BUSINESS, FROM_ALL_BUSINESSES = 10, 30  # to a customer
UNCONFIRMED, CONFIRMED = 30, 1000  # to an owner


class Caps:
    """A tally lists its letters, so that a retry finds its own place. Its day begins with the first."""

    def __init__(self, store: Store, keys: Keys, clock: Callable[[], float]) -> None:
        self._store, self._keys, self._clock = store, keys, clock

    def admits_for_a_customer(self, letter: Letter, address: str) -> bool:
        def has_room(senders: list[str]) -> bool:
            return len(senders) < FROM_ALL_BUSINESSES and senders.count(letter.service) < FROM_ONE_BUSINESS

        tally = self._keys.digest("customer", mailbox_of(address))
        return self._place(tally, letter, letter.service, has_room) is not None

    def verdict_for_an_owner(
        self, letter: Letter, address: str, *, is_confirmed: bool
    ) -> Literal["within", "first over", "over"]:
        """An address is confirmed for one business. All others that name it share the low cap."""
        most = CONFIRMED if is_confirmed else UNCONFIRMED
        tally = self._keys.digest("owner", mailbox_of(address), letter.service if is_confirmed else "")
        place = self._place(tally, letter, "", lambda senders: len(senders) <= most)
        return "over" if place is None else "within" if place < most else "first over"

    def _place(
        self, tally: str, letter: Letter, sender: str, has_room: Callable[[list[str]], bool]
    ) -> int | None:
        own = letter.key.partition("-")[2]
        while True:
            record, now = self._store.get(TALLIES, tally), self._clock()
            today = record.document if record and record.document["until"] > now else None
            until, senders = (today["until"], today["senders"]) if today else (now + DAY, {})
            if own in senders:
                return list(senders).index(own)
            if not has_room(list(senders.values())):
                return None
            document = {"format": 1, "until": until, "senders": {**senders, own: sender}}
            with suppress(Conflict):
                version = record.version if record else 0
                self._store.put(TALLIES, tally, document, expected_version=version, expires_at=until)
                return len(senders)
