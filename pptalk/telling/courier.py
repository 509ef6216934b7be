"""The thread in each worker that does what is due: it finishes changes, tends offers and sends letters."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal

from pptalk.hosted.desk import Desk
from pptalk.hosted.ledger import Ledger
from pptalk.hosted.republishing import Republished
from pptalk.listings import stored_service
from pptalk.store.contract import Store, StoreUnavailable
from pptalk.telling.lanes import Lanes
from pptalk.telling.letters import (
    SOON_SECONDS,
    Carrier,
    Channel,
    Letter,
    Needless,
    Refused,
    State,
    Undelivered,
    Withheld,
)
from pptalk.telling.outbox import Outbox
from pptalk.telling.reminders import Reminders

log = logging.getLogger(__name__)

ROUND_SECONDS = 1.0
PARTING_SECONDS = 5.0  # for letters that are on their way when it is told to stop
_MAIL_LANES = 4  # and so the connections that one worker has to the mail server
_SET_ASIDE_SECONDS = 60


class Courier:
    def __init__(self, store: Store, outbox: Outbox, desk: Desk, carriers: Mapping[Channel, Carrier]) -> None:
        self._store, self._outbox, self._desk, self._carriers = store, outbox, desk, carriers
        self._reminders, self._republished = Reminders(store, outbox), Republished(store, desk)
        self._lanes = Lanes(lambda key: self._despite_faults(key, partial(self._send_line, key)))
        self._thread = threading.Thread(target=self._run, name="pptalk-courier", daemon=True)
        self._stopped = threading.Event()
        self._next_long_look = self._quiet_until = 0.0
        self._set_aside: dict[str, float] = {}  # what raised, and when to try it again

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Before the store is closed. What is left stays in the outbox."""
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join(PARTING_SECONDS)
        self._lanes.wait(PARTING_SECONDS)

    def flush(self, seconds: float = PARTING_SECONDS) -> None:
        """One round now, and a wait of at most so long for its letters."""
        self._round()
        self._lanes.wait(seconds)

    def send_now(self, letter: Letter, seconds: float) -> None:
        """Ahead of the next round, with a wait of at most so long."""
        if letter.channel in self._carriers:
            lane = _lane(letter.channel, letter.service, letter.booking or letter.key)
            self._lanes.add(lane, letter.key)
            self._lanes.wait(seconds, lane)

    def _run(self) -> None:
        while not self._stopped.wait(ROUND_SECONDS):
            self._round()

    def _round(self) -> None:
        self._despite_faults("changes", Ledger(self._store).settle_all)
        self._despite_faults("offers", self._end_offers)
        self._despite_faults("places", self._offer_new_places)
        if "mail" in self._carriers:
            self._despite_faults("reminders", self._release_reminders)
        paces: list[Literal["soon", "later"]] = ["soon"]
        if (now := self._outbox.clock()) >= self._next_long_look:
            self._next_long_look = now + SOON_SECONDS
            paces.insert(0, "later")
        for channel in self._carriers:
            for pace in paces:
                self._despite_faults(f"{channel} {pace}", partial(self._hand_out, channel, pace))

    def _end_offers(self) -> None:
        def end(service_id: str, key: str) -> None:
            self._desk.lapse(stored_service(self._store, service_id), key)

        for offer in self._desk.shelf.offered():
            if offer.offered_until <= time.time():
                self._despite_faults(offer.key, partial(end, offer.service, offer.key))

    def _offer_new_places(self) -> None:
        self._republished.catch_up()
        for service_id in self._republished.unseen:
            self._despite_faults(f"places {service_id}", partial(self._republished.offer_places, service_id))

    def _release_reminders(self) -> None:
        for reminder in self._reminders.due():
            self._despite_faults(reminder.key, partial(self._reminders.release, reminder))

    def _hand_out(self, channel: Channel, pace: Literal["soon", "later"]) -> None:
        for record in self._outbox.due(channel, pace):
            service_id, about = record.document.get("service"), record.document.get("booking") or record.key
            self._lanes.add(_lane(channel, str(service_id), str(about)), record.key)

    def _send_line(self, key: str) -> None:
        """Once a letter is out of the way, those that waited behind it go at once."""
        letter = self._outbox.get(key)
        if letter is None or letter.due > self._outbox.clock():  # another worker has tried it meanwhile
            return
        while letter and not self._stopped.is_set() and (claimed := self._outbox.claim(letter)):
            state, reason = self._attempt(claimed)
            letter = self._outbox.first_in_line(claimed) if self._record(claimed, state, reason) else None

    def _attempt(self, letter: Letter) -> tuple[State, str]:
        try:
            self._carriers[letter.channel](letter)
        except Needless:
            return "dropped", ""
        except Withheld as reason:
            return "withheld", str(reason)
        except Undelivered as reason:
            is_final = isinstance(reason, Refused) or letter.kind == "test"
            return "failed" if is_final else "pending", str(reason)
        except StoreUnavailable:
            return "pending", "The database did not answer."
        except Exception as error:
            if not letter.reason:
                log.error("A letter could not be written", exc_info=error)
            return "pending", "Something went wrong on our side."
        return "sent", ""

    def _record(self, letter: Letter, state: State, reason: str) -> bool:
        """Whether it is finished. Until the store has heard so, a sent letter would be sent again."""
        while True:
            try:
                if state != "pending" or not self._outbox.retry(letter, reason):
                    state = "failed" if state == "pending" else state
                    self._outbox.finish(letter, state, reason)
                break
            except StoreUnavailable:
                if self._stopped.wait(ROUND_SECONDS):
                    raise
        if state != "pending" or reason != letter.reason:
            facts = {"service": letter.service, "channel": letter.channel, "kind": letter.kind}
            outcome = {"outcome": "failing" if state == "pending" else state, "detail": reason}
            log.log(logging.WARNING if reason else logging.INFO, "letter", extra={"facts": facts | outcome})
        return state != "pending"

    def _despite_faults(self, name: str, step: Callable[[], None]) -> None:
        now = self._outbox.clock()
        if self._stopped.is_set() or self._set_aside.get(name, 0) > now:
            return
        self._set_aside.pop(name, None)
        try:
            step()
        except StoreUnavailable as error:
            if now >= self._quiet_until and not self._stopped.is_set():
                self._quiet_until = now + _SET_ASIDE_SECONDS
                log.warning("The outbox waits for the store: %s", error)
        except Exception as error:
            self._set_aside[name] = now + _SET_ASIDE_SECONDS
            log.error("The courier failed at one of its steps", exc_info=error)


def _lane(channel: Channel, service_id: str, about: str) -> str:
    """Each business's webhook has one to itself."""
    return f"{channel} {hash(about) % _MAIL_LANES if channel == 'mail' else service_id}"
